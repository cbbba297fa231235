package analyze

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// product is what the program makes of its input, whether it prints it or writes it to a file.
func (c *command) product() shell.Data {
	made := c.input.Derive(effect.Hole)
	switch c.Output {
	case "copy":
		if c.Traits.Has(catalog.PassesInput) || !c.HasFlags() {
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
	} else if c.TakesLittle() || c.Does != "" || c.Has("-m", "--max-count") {
		made.Is &^= shell.Endless
	}
	if c.Performs(effect.Query) || c.Performs(effect.QueryContent) || c.Performs(effect.Remote) ||
		c.Performs(effect.Login) {
		made.Flow |= effect.FromDownload
	}
	for _, arg := range c.Args {
		word := c.Word(arg)
		switch arg.Role {
		case catalog.Header, catalog.Env, catalog.URL, catalog.Hostname, catalog.Data, catalog.Form, catalog.Pattern,
			catalog.Command, catalog.Tool:
		default:
			// A client's or a build's arguments are not echoed, but a text tool's are.
			isEchoed := word.Flow != 0 && c.Does == "" && arg.Role == catalog.Value
			if isEchoed || word.Flow.Has(effect.FromSecretFile) {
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

// someLines is the output of a filter, which keeps a list of files a list of files.
func (c *command) someLines() shell.Data {
	lines := c.input.Derive(effect.Hole)
	switch {
	case c.Traits.Has(catalog.Reshapes | catalog.Help):
	case c.Has("-o", "--only-matching", "-c", "--count", "--bytes", "-r", "--replace") &&
		!c.Traits.Has(catalog.Reorders):
	case shell.IsProcessIDs(c.input.Text) && c.inputs == 0 && (c.KeepsLinesWhole() || c.TakesLittle()):
		// Some of the ids of some processes are still ids of those.
		return c.input
	case c.input.Is.Has(shell.Listed) && strings.Trim(c.input.Text, effect.Hole+"\n") == "":
		lines.Text, lines.Is = effect.Hole+"\n", lines.Is|shell.Listed
		if l, ok := lines.Listing.(*overlay.Listing); ok && (l.Everything || l.JustRoots) &&
			!c.Traits.Has(catalog.Reorders) {
			narrowed := *l
			narrowed.Everything, narrowed.JustRoots = false, false
			lines.Listing = &narrowed
		}
	case c.input.Known() && c.input.Text != "" && c.inputs <= 1:
		lines.Text, lines.Is = effect.Hole+"\n", shell.Listed
		lines.Listing = &shell.Lines{Items: strings.Split(strings.TrimSuffix(c.input.Text, "\n"), "\n")}
	}
	return lines
}

func (c *command) output() shell.Data {
	if known, ok := c.KnownOutput(); ok {
		return known
	}
	if found := c.lookedUp(); found != nil {
		return c.a.idsOf(found)
	}
	if root := c.git().TopLevel(); root != "" {
		return shell.Text(root + "\n")
	}
	writes := slices.ContainsFunc(c.Args, func(arg catalog.Arg) bool {
		return arg.Role == catalog.Write && arg.Text != "-"
	})
	switch {
	case len(c.inner) > 0:
		return shell.Join(c.inner, "")
	case c.git().Is("diff") && c.Output != "names" && !writes:
		diff := c.product()
		diff.Is |= shell.Changes
		if slices.Contains(shell.Texts(c.Words), "-R") {
			diff.Is |= shell.Reversed
		}
		return diff
	case c.input.Origin == shell.WholeEnvironment && c.inputs == 0 && c.KeepsNoValues():
		return shell.Unknown()
	case c.git().ShowsStoredFile() && !writes:
		// `git show HEAD:f > f` puts another version of a file in its place.
		stored := c.product()
		stored.Is |= shell.Copy
		stored.File = effect.Hole
		return stored
	case c.Output == "names" && c.Traits.Has(catalog.Reshapes):
		return shell.Unknown()
	case c.Output == "names":
		return c.names(c.WordsOf(catalog.List, catalog.Revision))
	case c.Traits.Has(catalog.Quiet) && len(c.Search.Patterns) > 0 &&
		c.Has("-l", "--files-with-matches", "-L", "--files-without-match"):
		return c.names(c.WordsOf(catalog.Read))
	case c.Traits.Has(catalog.Quiet) && c.Has("-c", "--count") && len(c.WordsOf(catalog.Read)) <= 1 && !c.Recursive:
		return shell.Text(effect.NameHole + "\n")
	case c.Traits.Has(catalog.Quiet) && c.Output != "word", writes && c.Output != "copy":
		return shell.Unknown()
	default:
		return c.product()
	}
}
