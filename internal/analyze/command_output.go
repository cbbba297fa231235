package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// product is what the program makes of its input, whether it prints it or writes it to a file.
func (c *command) product() shell.Data {
	made := c.input.Derive(effect.Hole)
	switch c.Output {
	case "copy":
		if c.Program() == "tee" || !slices.ContainsFunc(c.Args, func(arg catalog.Arg) bool { return arg.Flag != "" }) {
			made = c.input
		}
	case "lines":
		made = c.someLines()
	case "word":
		if c.Traits.Has(catalog.Reshapes|catalog.Help) || c.mayRepeatPath() {
			return shell.Unknown()
		}
		return shell.Text(effect.NameHole + "\n")
	case "decoded":
		made.Flow |= effect.FromDecoding
		c.a.add(effect.Effect{Action: effect.Read, Part: c.Part, Flow: effect.FromDecoding, Note: "decodes its input"})
	case "secret":
		made.Absorb(shell.Data{Flow: effect.FromSecretValue, Origin: "credential of " + c.Program(), From: c.Part})
	case "setup":
		return shell.Data{Text: effect.Hole, Is: shell.Setup}
	}
	if c.Traits.Has(catalog.Endless) {
		made.Is |= shell.Endless
	} else if size, _ := c.valueOf("-c", "--bytes"); c.Program() == "head" && byteCount(size.Text) <= fillsDisk || c.Does != "" || c.Has("-m", "--max-count") {
		made.Is &^= shell.Endless
	}
	if c.does(effect.Query) || c.does(effect.QueryContent) || c.does(effect.Remote) || c.does(effect.Login) {
		made.Flow |= effect.FromDownload
	}
	for _, arg := range c.Args {
		word := c.word(arg)
		switch arg.Role {
		case catalog.Header, catalog.Env, catalog.URL, catalog.Host, catalog.Data, catalog.Form, catalog.Pattern, catalog.Command, catalog.Tool:
		default:
			// A client's or a build's arguments are not echoed, but a text tool's are.
			if word.Flow.Has(effect.FromSecretFile) || word.Flow != 0 && c.Does == "" && arg.Role == catalog.Value {
				made.Absorb(shell.Data{Flow: word.Flow, Origin: word.Origin, From: word.From})
			}
		}
	}
	return made
}

// mayRepeatPath reports whether a program that prints plain words is given a path, which it may print among them.
func (c *command) mayRepeatPath() bool {
	return slices.ContainsFunc(c.Args, func(arg catalog.Arg) bool {
		leavesFolder := strings.HasPrefix(arg.Text, "/") || slices.Contains(strings.Split(arg.Text, "/"), "..")
		namesFile := arg.Role == catalog.Load && arg.Text != "-"
		return namesFile || leavesFolder || arg.Text == "."
	})
}

// keepsNoValues reports whether a filter leaves no secret in a dump of the
// environment: it keeps only the names, or only variables that it names exactly.
func (c *command) keepsNoValues() bool {
	if c.input.Origin != shell.WholeEnvironment || c.inputs > 0 {
		return false
	}
	if c.Key == "cut" {
		delimiter, _ := c.valueOf("-d", "--delimiter")
		fields, _ := c.valueOf("-f", "--fields")
		return delimiter.Text == "=" && fields.Text == "1" && len(c.Args) == 2
	}
	if len(c.search.patterns) != 1 || slices.ContainsFunc(c.Args, func(arg catalog.Arg) bool { return arg.Flag != "" && arg.Flag != "-E" }) {
		return false
	}
	names, anchored := strings.CutPrefix(c.search.patterns[0], "^")
	names, closed := strings.CutSuffix(names, "=")
	if grouped, ok := strings.CutPrefix(names, "("); ok {
		names = strings.ReplaceAll(strings.TrimSuffix(grouped, ")"), "|", " ")
	}
	return anchored && closed && names != "" && !slices.ContainsFunc(strings.Fields(names), func(name string) bool {
		return strings.Trim(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") != "" || c.a.variables(c.Invocation, name).Flow != 0
	})
}

// someLines is the output of a filter, which keeps a list of files a list of files.
func (c *command) someLines() shell.Data {
	lines := c.input.Derive(effect.Hole)
	switch {
	case c.Traits.Has(catalog.Reshapes | catalog.Help):
	case c.Has("-o", "--only-matching", "-c", "--count", "--bytes", "-r", "--replace") && c.Program() != "sort":
	case c.input.Is.Has(shell.Listed) && strings.Trim(c.input.Text, effect.Hole+"\n") == "":
		lines.Text, lines.Is = effect.Hole+"\n", lines.Is|shell.Listed
		if l, ok := lines.Listing.(*listing); ok && (l.everything || l.justRoots) && c.Program() != "sort" {
			narrowed := *l
			narrowed.everything, narrowed.justRoots = false, false
			lines.Listing = &narrowed
		}
	case c.input.Known() && c.input.Text != "" && c.inputs <= 1:
		lines.Text, lines.Is = effect.Hole+"\n", shell.Listed
		lines.Listing = &shell.Lines{Items: strings.Split(strings.TrimSuffix(c.input.Text, "\n"), "\n")}
	}
	return lines
}

func (c *command) output() shell.Data {
	if known, ok := c.knownOutput(); ok {
		return known
	}
	switch writes := slices.ContainsFunc(c.Args, func(arg catalog.Arg) bool { return arg.Role == catalog.Write && arg.Text != "-" }); {
	case len(c.inner) > 0:
		return shell.Join(c.inner, "")
	case c.isGit("diff") && c.Output != "names" && !writes:
		diff := c.product()
		if diff.Is |= shell.Changes; slices.ContainsFunc(c.Words, func(word shell.Data) bool { return word.Text == "-R" }) {
			diff.Is |= shell.Reversed
		}
		return diff
	case c.keepsNoValues():
		return shell.Unknown()
	case c.showsStoredFile() && !writes:
		// `git show HEAD:f > f` puts another version of a file in its place.
		stored := c.product()
		stored.Is |= shell.Copy
		stored.File = effect.Hole
		return stored
	case c.Output == "names" && c.Traits.Has(catalog.Reshapes):
		return shell.Unknown()
	case c.Output == "names":
		return c.names(c.wordsOf(catalog.List, catalog.Revision))
	case c.Traits.Has(catalog.Quiet) && len(c.search.patterns) > 0 && c.Has("-l", "--files-with-matches", "-L", "--files-without-match"):
		return c.names(c.wordsOf(catalog.Read))
	case c.Traits.Has(catalog.Quiet) && c.Has("-c", "--count") && len(c.wordsOf(catalog.Read)) <= 1 && !c.recursive:
		return shell.Text(effect.NameHole + "\n")
	case c.Traits.Has(catalog.Quiet) && c.Output != "word", writes && c.Output != "copy":
		return shell.Unknown()
	default:
		return c.product()
	}
}

// knownOutput works out the text of the few programs that scripts build paths with.
func (c *command) knownOutput() (shell.Data, bool) {
	args := c.Words[1:]
	line := func(from shell.Data, text string) (shell.Data, bool) { return from.Derive(text + "\n"), true }
	last := c.Words[len(c.Words)-1]
	if operands := c.operandWords(); len(operands) > 0 {
		// Flags may follow the path.
		last = operands[len(operands)-1]
	}
	switch {
	case c.Key == "echo":
		return shell.Echo(args), true
	case c.Key == "printf":
		return shell.Printf(args), true
	case c.Key == "true" || c.Key == "test" || c.Key == "sleep" || c.Key == "mkdir":
		return shell.Data{}, true
	case c.Words[0].Text == "jobs" && c.Has("-p"):
		return line(shell.Data{}, shell.OwnJob)
	case c.Key == "go env" && len(args) == 2 && last.Text == "GOPATH":
		return line(shell.Data{}, c.a.Getenv("HOME").Text+"/go")
	case c.Key == "pwd":
		return line(shell.Data{}, c.dir)
	case c.isGit("rev-parse") && c.asksOnlyForTopLevel() && c.repository() != "":
		return line(shell.Data{}, c.repository())
	case c.Key == "which" && len(args) == 1 && last.Known() && !strings.Contains(last.Text, "/"):
		return line(last, "/usr/bin/"+last.Text)
	case c.Key == "whoami" && len(args) == 0 && c.a.ws.Getenv("USER") != "":
		return line(shell.Data{}, c.a.ws.Getenv("USER"))
	case len(args) == 0 || strings.Contains(last.Text, effect.Hole) || len(c.Operands()) > 2:
		return shell.Join(args, "").Derive(effect.Hole), c.Key == "basename" || c.Key == "dirname" || c.Key == "realpath" || c.Key == "readlink"
	case c.Key == "dirname" && len(c.Operands()) == 1:
		return line(last, dirname(last.Text))
	case c.Key == "basename" && len(args) == 1:
		return line(last, path.Base(last.Text))
	case c.Key == "basename" && len(c.Args) == 2 && len(c.Operands()) == 2:
		return line(args[0], strings.TrimSuffix(path.Base(args[0].Text), last.Text))
	case (c.Key == "realpath" && len(c.Args) == 1 || c.Key == "readlink" && c.Has("-f", "-e", "-m")) && len(c.Operands()) == 1:
		return line(last, c.a.locate(c.dir, last.Text, true).real)
	default:
		return shell.Data{}, false
	}
}

func (c *command) asksOnlyForTopLevel() bool {
	asked := slices.DeleteFunc(shell.Texts(c.Words[c.SubcommandAt+2:]), func(word string) bool {
		return word == "--path-format=absolute" || word == "-q" || word == "--quiet"
	})
	return slices.Equal(asked, []string{"--show-toplevel"})
}

// dirname differs from path.Dir in that it leaves ".." alone, which may follow a symlink.
func dirname(file string) string {
	dir, _ := path.Split(strings.TrimRight(file, "/"))
	switch dir = strings.TrimRight(dir, "/"); {
	case dir != "":
		return dir
	case strings.HasPrefix(file, "/"):
		return "/"
	default:
		return "."
	}
}
