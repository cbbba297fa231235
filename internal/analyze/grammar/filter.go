package grammar

import (
	"regexp"
	"slices"
	"strings"

	"fairlead/internal/analyze/lang/sed"
	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// filter is a text tool with its patterns or its code.
type filter struct {
	*Command
	scripts []string
}

func (c *Command) filter() filter {
	f := filter{Command: c}
	for _, arg := range c.Args {
		if role, _ := arg.Role.Split(); role == catalog.Code || role == catalog.Pattern {
			f.scripts = append(f.scripts, arg.Text)
		}
	}
	return f
}

func (f filter) hasOnly(flags string) bool { return !f.HasFlags(strings.Fields(flags)...) }

// scriptsAre reports whether there are scripts, and each has the shape from end to end.
func (f filter) scriptsAre(shape string) bool {
	whole := regexp.MustCompile(`^\s*(?:` + shape + `)\s*$`)
	return len(f.scripts) > 0 && !slices.ContainsFunc(f.scripts, func(script string) bool {
		return !effect.Known(script) || !whole.MatchString(script)
	})
}

// Pieces of the shapes below. Each is a pattern over the text of a pattern or a program.
const (
	// nameClass is a set of characters that lacks "=", and nameRun is some of those in a row.
	nameClass = `(?:\[(?:A-Z|a-z|0-9|[_.]|\[:(?:alnum|alpha|upper|digit):\])+\]|\[\^[#\s]*=[#\s]*\]|\\w)`
	nameRun   = `(?:` + nameClass + `(?:\*|\\?\+)?)+`
	lineTest  = `/(?:[^/\\\n]|\\[^/\n])*/`
	sedFlags  = "-e -E -r -n --expression --regexp-extended --quiet --silent"
	grepFlags = "-e -E -P -i -h -n -o --only-matching --extended-regexp --perl-regexp --color"
)

// KeepsOnlyNames reports whether a filter cuts the value off each NAME=value line that it prints.
func (c *Command) KeepsOnlyNames() bool {
	f := c.filter()
	switch f.own() {
	case "cut":
		return f.cutsAtEquals() && f.hasOnly("-d -f -s --delimiter --fields --only-delimited")
	case "grep":
		return f.Has("-o", "--only-matching") && f.hasOnly(grepFlags) &&
			f.scriptsAre(`\^(?:\\s\*)?(?:\(export \)\?)?`+nameRun+`(?:=|\(\?==\))?`)
	case "awk":
		const test = `(?:!?\s*` + lineTest + `|NF(?:\s*>=?\s*\d)?)`
		const printsName = `(?:` + test + `(?:\s*&&\s*` + test + `)*)?[ \t]*\{\s*print *\$1(?: *,? *"[^"\\]*")?[\s;]*\}`
		separator, _ := f.ValueOf("-F", "--field-separator")
		splitsByFlag := separator.Text == "=" && f.scriptsAre(printsName)
		splitsInCode := f.scriptsAre(`BEGIN *\{ *FS *= *"="[ ;]*\}\s*` + printsName)
		return f.hasOnly("-F --field-separator") && (splitsByFlag || splitsInCode)
	case "sed":
		f.scripts = []string{strings.Join(f.scripts, ";")}
		return f.hasOnly(sedFlags) && f.scriptsAre(f.sedKeepingNames())
	default:
		return false
	}
}

// cutsAtEquals reports whether cut is asked for what comes before the first "=".
func (c *Command) cutsAtEquals() bool {
	delimiter, _ := c.ValueOf("-d", "--delimiter")
	fields, _ := c.ValueOf("-f", "--fields")
	return delimiter.Text == "=" && fields.Text == "1"
}

// sedKeepingNames is the shape of a script that may drop lines, and cuts the value off those that it prints.
func (f filter) sedKeepingNames() string {
	open, shut, rest, name := `\\\(`, `\\\)`, `\.\*\$?`, `\[\^=\](?:\*|\\\+)`
	if f.Has("-E", "-r", "--regexp-extended") {
		open, shut, rest, name = `\(`, `\)`, `\.[*+]\$?`, `\[\^=\][*+]`
	}
	if f.Has("-n", "--quiet", "--silent") {
		// A line that the name does not match is then not printed.
		name = nameRun
	}
	var cuts []string
	for _, mark := range []string{"/", `\|`, "#"} {
		plain := `[^&\\\n` + mark + `]*`
		captured := `\^?` + open + name + `(?:` + shut + `=|=` + shut + `)` + rest + mark + `\\1`
		cuts = append(cuts, `s`+mark+`(?:=`+rest+mark+`|`+captured+`)`+plain+mark+`[gp]*`)
	}
	const drop = lineTest + `!?d`
	return `(?:` + drop + `\s*;\s*)*(?:` + strings.Join(cuts, "|") + `)(?:\s*;\s*` + drop + `)*;?`
}

// PicksByName reports whether a filter passes only the lines that hold a name.
func (c *Command) PicksByName() bool {
	f := c.filter()
	const name = `[A-Za-z_]\w{2,}`
	const line = `\^?(?:\\s\*|\[\[:space:\]\]\*| \*)?(?:export |\(export \)\?)?(?:` + name + `|\(` + name + `(?:\|` +
		name + `)*\))`
	switch f.own() {
	case "grep":
		return f.hasOnly(grepFlags+" -F -w -s -m --max-count") &&
			f.scriptsAre(`(?:\(\?<=)?`+line+`(?:[^|?*{\n][^|\n]*)?`)
	case "sed":
		return f.Has("-n", "--quiet", "--silent") && f.hasOnly(sedFlags) &&
			f.scriptsAre(`s[/|#]`+line+`[^;\n]*p|/`+line+`[^/|]*/ *(?:p|s[^;\n]*p|\{[^{}]*\})`)
	case "awk":
		return f.hasOnly("-F --field-separator") &&
			f.scriptsAre(`(?:/`+line+`[^/|]*/|\$1 *== *"`+name+`") *(?:\{[^{}]*\})?`)
	default:
		return false
	}
}

// KeepsNoValues reports whether a filter leaves no secret in a dump of the
// environment: it keeps only the names, or only variables that it names exactly.
func (c *Command) KeepsNoValues() bool {
	if c.own() == "cut" {
		return c.cutsAtEquals() && len(c.Args) == 2
	}
	if len(c.Search.Patterns) != 1 || c.HasFlags("-E") {
		return false
	}
	names, anchored := strings.CutPrefix(c.Search.Patterns[0], "^")
	names, closed := strings.CutSuffix(names, "=")
	if grouped, ok := strings.CutPrefix(names, "("); ok {
		names = strings.ReplaceAll(strings.TrimSuffix(grouped, ")"), "|", " ")
	}
	return anchored && closed && names != "" && !slices.ContainsFunc(strings.Fields(names), func(name string) bool {
		return strings.Trim(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") != "" || c.Host.Variable(name).Flow != 0
	})
}

// NarrowListing applies a grep for endings or folders, such as `\.(js|ts)$`, to the listing that it filters.
func (c *Command) NarrowListing(output shell.Data) shell.Data {
	l, onDisk := output.Listing.(*overlay.Listing)
	if !onDisk || c.own() != "grep" || len(c.WordsOf(catalog.Read)) > 0 || !output.Is.Has(shell.Listed) {
		return output
	}
	f := c.filter()
	// These mean the same to every kind of grep as they do to Go.
	shape := `\^?(?:[\w/-]|\\?\.)+\$?`
	if c.Has("-E") {
		shape = `(?:[\w/^$|()?-]|\\?\.)+`
	}
	plainGrep := c.Words[0].Text == "grep" && f.hasOnly("-E -e -v")
	if !plainGrep || !f.scriptsAre(shape) || l.BareNames {
		return output
	}
	pattern, err := regexp.Compile(strings.Join(f.scripts, "|"))
	if err != nil {
		return output
	}
	inverted := c.Has("-v")
	output.Listing = l.Only(func(i overlay.Item) bool {
		// Some programs print the leading "./" and some do not.
		return pattern.MatchString(i.Spelled) != inverted ||
			pattern.MatchString(strings.TrimPrefix(i.Spelled, "./")) != inverted
	})
	return output
}

// EditsToNothing finds the slip of an edit in place that prints no line and keeps no backup.
func (c *Command) EditsToNothing() bool {
	var code []shell.Data
	for _, arg := range c.Args {
		if role, _ := arg.Role.Split(); role == catalog.File {
			return false
		} else if role == catalog.Code {
			code = append(code, c.Word(arg))
		}
	}
	script := shell.Join(code, "\n")
	if backup, _ := c.ValueOf("-i", "-I", "--in-place"); backup.Text != "" || len(code) == 0 {
		return false
	}
	switch c.own() {
	case "sed":
		return sed.PrintsNothing(script.Text, c.Has("-n", "--quiet", "--silent"))
	case "perl":
		return script.Known() && !c.Has("-p") && !strings.Contains(script.Text, "print") &&
			!strings.Contains(script.Text, "say")
	default:
		return false
	}
}

// KeepsLinesWhole reports whether a filter prints each line from its start, or not at all.
func (c *Command) KeepsLinesWhole() bool {
	return c.Output == "lines" && c.filter().hasOnly("-v -E -F -i -e -h -n -u -s -w --invert-match --color")
}
