package grammar

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace"
)

// fd lists by name, and runs a command for what it finds.
func (c *Command) fd() shell.Data {
	roots := c.WordsOf(catalog.List)
	for _, root := range roots {
		c.Host.Read(effect.List, root)
	}
	tests := c.fdTests()
	l := &overlay.Listing{Files: c.Files, Dir: c.Dir(), Roots: roots, FollowsLinks: c.Has("-L", "--follow")}
	l.Everything = len(tests.extensions) == 0 && strings.Trim(tests.pattern, ".*") == ""
	l.Visit = func(i overlay.Item) (yields, descends bool) {
		taken := i.Depth == 0 || c.Search.Takes(i)
		return taken && i.Depth > 0 && tests.mayPass(i), taken
	}
	words := c.Wrapped()
	if len(words) == 0 {
		return l.Data()
	}
	line := strings.Join(shell.Texts(words), " ")
	endsEarly := slices.Contains(shell.Texts(words), ";")
	hasOwnFlag := len(words) > 1 && strings.Contains(line, " -H")
	if endsEarly || hasOwnFlag {
		c.Report(effect.Obscured, "has more words after the command that it runs")
	}
	found := shell.Data{Text: effect.Hole, Is: shell.Listed, Listing: l}
	if !strings.Contains(line, "{") {
		words = append(slices.Clip(words), found)
	}
	for _, marker := range []string{"{/}", "{//}", "{.}", "{/.}"} {
		words = substitute(words, marker, found.Derive(effect.Hole))
	}
	return c.Host.RunRepeatedly(c.Invocation, substitute(words, "{}", found))
}

// fdTests are what fd picks by. A test that is not understood in full lets every name through.
type fdTests struct {
	pattern            string
	isGlob, onFullPath bool
	extensions, types  []string
}

func (c *Command) fdTests() fdTests {
	tests := fdTests{isGlob: c.Has("-g", "--glob"), onFullPath: c.Has("-p", "--full-path")}
	if len(c.Search.Patterns) > 0 {
		tests.pattern = c.Search.Patterns[0]
	}
	for _, arg := range c.Args {
		switch arg.Flag {
		case "-e", "--extension":
			tests.extensions = append(tests.extensions, "."+strings.ToLower(strings.TrimPrefix(arg.Text, ".")))
		case "-t", "--type":
			tests.types = append(tests.types, arg.Text)
		}
	}
	return tests
}

func (t *fdTests) mayPass(i overlay.Item) bool {
	name := path.Base(i.Real)
	if i.Kind == workspace.Dir && t.wantsOnlyFiles() {
		return false
	}
	mayEndIn := func(extension string) bool {
		return !effect.Known(extension) || strings.HasSuffix(strings.ToLower(name), extension)
	}
	endsRight := len(t.extensions) == 0 || slices.ContainsFunc(t.extensions, mayEndIn)
	return endsRight && t.mayMatch(name)
}

// wantsOnlyFiles looks at every type, since fd lists what is of any of them.
func (t *fdTests) wantsOnlyFiles() bool {
	isOther := func(kind string) bool { return !strings.HasPrefix(kind, "f") }
	return len(t.types) > 0 && !slices.ContainsFunc(t.types, isOther)
}

// mayMatch holds whether or not fd minds the letter case, which depends on the pattern and on flags.
func (t *fdTests) mayMatch(name string) bool {
	switch {
	case !effect.Known(t.pattern), t.onFullPath:
		return true
	case t.isGlob && t.pattern != "" && !strings.ContainsAny(t.pattern, "/{"):
		return wild.Match(t.pattern, name) || wild.MatchFold(t.pattern, name)
	case strings.ContainsAny(t.pattern, `\^$.|?*+([{`):
		return true
	default:
		return strings.Contains(strings.ToLower(name), strings.ToLower(t.pattern))
	}
}
