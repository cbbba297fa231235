package overlay

import (
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace"
)

// Glob returns the matches of a pattern as a shell would spell them, and whether that is all of them.
// A ** crosses folders, as it does in zsh.
func (v *View) Glob(dir, pattern string, hidden bool) (matches []string, complete bool) {
	startsAtUnknown := !workspace.IsAbs(pattern) && !effect.Known(dir)
	if startsAtUnknown || strings.Contains(pattern, effect.Hole) {
		return nil, true
	}
	if len(pattern) > MaxPathBytes {
		return nil, false
	}
	g := globber{files: v, dir: dir, hidden: hidden, complete: true}
	g.expand("", strings.Split(strings.ReplaceAll(pattern, effect.NameHole, "*"), "/"))
	return g.matches, g.complete
}

type globber struct {
	files    *View
	dir      string
	hidden   bool
	matches  []string
	complete bool
}

// expand matches the names below a prefix, which is empty or ends in a slash.
func (g *globber) expand(prefix string, names []string) {
	name, last := names[0], len(names) == 1
	step := func(spelled string) {
		switch {
		case len(g.matches) >= MaxMatches || g.files.Exhausted():
			g.complete = false
		case !last:
			g.expand(spelled+"/", names[1:])
		case wild.Has(name) || g.exists(spelled):
			g.matches = append(g.matches, spelled)
		}
	}
	if !wild.Has(name) {
		step(prefix + wild.Unquote(name))
		return
	}
	entries, complete := g.files.ReadDir(g.files.Locate(g.dir, prefix+".", true).Real)
	g.complete = g.complete && complete
	if name == "**" && !last {
		g.expand(prefix, names[1:])
	}
	for _, entry := range entries {
		switch {
		case strings.HasPrefix(entry.Name, ".") && !g.hidden && !strings.HasPrefix(wild.Unquote(name), "."):
		case !last && entry.Type == workspace.File:
		case name == "**" && !last && entry.Type == workspace.Dir && g.complete:
			g.expand(prefix+entry.Name+"/", names)
		case wild.Match(name, entry.Name):
			step(prefix + entry.Name)
		}
	}
}

func (g *globber) exists(spelled string) bool {
	kind := g.files.Kind(g.files.Locate(g.dir, spelled, false).Real)
	return kind == workspace.Dir || kind != workspace.Missing && !strings.HasSuffix(spelled, "/")
}
