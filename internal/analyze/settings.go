package analyze

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// holdsOnlySettings reports whether a file is a .env in which no value runs on over several lines, as a key may.
func (a *analyzer) holdsOnlySettings(file string) bool {
	if !place.IsEnvFile(path.Base(file)) || !effect.Known(file) {
		return false
	}
	for _, v := range a.files.versions(file) {
		if v.err != nil || !v.Known() || !utf8.ValidString(v.Text) {
			return false
		}
		for line := range strings.Lines(strings.TrimPrefix(v.Text, "\ufeff")) {
			line = strings.TrimSpace(line)
			_, value, assigns := strings.Cut(line, "=")
			if line != "" && line[0] != '#' && (!assigns || opensQuote(strings.TrimSpace(value))) {
				return false
			}
		}
	}
	return true
}

func opensQuote(value string) bool {
	return value != "" && strings.Contains("\"'`", value[:1]) && !strings.Contains(value[1:], value[:1])
}

// narrowSettings works out how much of its secret input a filter leaves in its output: only the
// names, only some settings that it names, or whole lines still.
func (c *command) narrowSettings(output shell.Data) shell.Data {
	if !output.Flow.Has(effect.FromSecret) {
		return output
	}
	f := c.filter()
	if c.input.Is.Has(shell.Settings) && f.keepsOnlyNames() {
		return shell.Unknown()
	}
	if place.IsEnvFile(path.Base(c.input.Origin)) && c.input.Is.Has(shell.Settings|shell.Copy) && f.picksByName() {
		output.Picked = true
	}
	if c.Output == "lines" && f.hasOnly("-v -E -F -i -e -h -n -u -s -w --invert-match --color") {
		output.Is |= c.input.Is & shell.Settings
	}
	return output
}

// filter is a text tool with its patterns or its code.
type filter struct {
	*command
	scripts []string
}

func (c *command) filter() filter {
	f := filter{command: c}
	for _, arg := range c.Args {
		if role, _ := arg.Role.Split(); role == catalog.Code || role == catalog.Pattern {
			f.scripts = append(f.scripts, arg.Text)
		}
	}
	return f
}

func (f filter) hasOnly(flags string) bool {
	return !slices.ContainsFunc(f.Args, func(arg catalog.Arg) bool {
		return arg.Flag != "" && !slices.Contains(strings.Fields(flags), arg.Flag)
	})
}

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

func (f filter) keepsOnlyNames() bool {
	switch f.Key {
	case "cut":
		delimiter, _ := f.valueOf("-d", "--delimiter")
		fields, _ := f.valueOf("-f", "--fields")
		return delimiter.Text == "=" && fields.Text == "1" && f.hasOnly("-d -f -s --delimiter --fields --only-delimited")
	case "grep", "rg":
		return f.Has("-o", "--only-matching") && f.hasOnly(grepFlags) &&
			f.scriptsAre(`\^(?:\\s\*)?(?:\(export \)\?)?`+nameRun+`(?:=|\(\?==\))?`)
	case "awk":
		const test = `(?:!?\s*` + lineTest + `|NF(?:\s*>=?\s*\d)?)`
		const printsName = `(?:` + test + `(?:\s*&&\s*` + test + `)*)?[ \t]*\{\s*print *\$1(?: *,? *"[^"\\]*")?[\s;]*\}`
		separator, _ := f.valueOf("-F", "--field-separator")
		return f.hasOnly("-F --field-separator") && (separator.Text == "=" && f.scriptsAre(printsName) ||
			f.scriptsAre(`BEGIN *\{ *FS *= *"="[ ;]*\}\s*`+printsName))
	case "sed":
		f.scripts = []string{strings.Join(f.scripts, ";")}
		return f.hasOnly(sedFlags) && f.scriptsAre(f.sedKeepingNames())
	default:
		return false
	}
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

// picksByName reports whether a filter passes only the lines that hold a name.
func (f filter) picksByName() bool {
	const name = `[A-Za-z_]\w{2,}`
	const line = `\^?(?:\\s\*|\[\[:space:\]\]\*| \*)?(?:export |\(export \)\?)?(?:` + name + `|\(` + name + `(?:\|` + name + `)*\))`
	switch f.Key {
	case "grep", "rg":
		return f.hasOnly(grepFlags+" -F -w -s -m --max-count") && f.scriptsAre(`(?:\(\?<=)?`+line+`(?:[^|?*{\n][^|\n]*)?`)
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
