package analyze

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// names is the output of a program that lists the paths at or below some roots.
func (c *command) names(roots []shell.Data) shell.Data {
	if c.git().IsGit() {
		return c.git().Names(roots).Data()
	}
	if len(roots) == 0 {
		roots = []shell.Data{shell.Text(".")}
	}
	if len(roots) == 1 && roots[0].Is.Has(shell.Listed) {
		return shell.Data{Text: effect.Hole + "\n", Is: shell.Listed, Listing: roots[0].Listing}
	}
	if l := c.FolderListing(roots); l != nil {
		return l.Data()
	}
	return c.Files.Tree(c.Dir(), roots, c.mayMatch).Data()
}

// mayMatch narrows the files that a search names. A hidden file is opened to
// see, since such files decide verdicts and seldom match.
func (c *command) mayMatch(i overlay.Item) bool {
	skipsLink := i.Kind == workspace.Symlink && !c.Has("-R", "--dereference-recursive", "-L", "--follow")
	skipsBulk := overlay.IsBulk(i) && c.Search.Harmless()
	if skipsLink || skipsBulk || !c.Search.Takes(i) {
		return false
	}
	listsMisses := c.Has("-L", "--files-without-match")
	if i.Kind != workspace.File || listsMisses || !c.Search.Harmless() || c.a.places.Marks(i.Real) == 0 {
		return true
	}
	content, err := c.a.ws.ReadFile(i.Real, overlay.MaxFileBytes)
	content = strings.ToLower(content)
	return err != nil ||
		slices.ContainsFunc(c.Search.Patterns, func(pattern string) bool { return mayOccur(pattern, content) })
}

// mayOccur reports whether lower-case text holds every plain piece of a pattern, or the pattern is too rich to tell.
func mayOccur(pattern, content string) bool {
	if !effect.Known(pattern) || strings.ContainsAny(pattern, `|*?[{\`) {
		return true
	}
	isOperator := func(r rune) bool { return strings.ContainsRune(".^$+()", r) }
	for piece := range strings.FieldsFuncSeq(strings.ToLower(pattern), isOperator) {
		if !strings.Contains(content, piece) {
			return false
		}
	}
	return true
}
