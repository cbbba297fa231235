package analyze

import (
	"path"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace"
)

// Glob implements shell.Host. A ** crosses folders, as it does in zsh.
func (a *analyzer) Glob(dir, pattern string, hidden bool) (matches []string, complete bool) {
	if strings.Contains(pattern, effect.Hole) || len(pattern) > maxPathBytes || !place.IsAbs(pattern) && !effect.Known(dir) {
		return nil, true
	}
	g := globber{a: a, dir: dir, hidden: hidden, complete: true}
	g.expand("", strings.Split(strings.ReplaceAll(pattern, effect.NameHole, "*"), "/"))
	if !g.complete {
		a.limit(-1, "matches files", maxMatches, "paths")
	}
	return g.matches, g.complete
}

type globber struct {
	a        *analyzer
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
		case len(g.matches) >= maxMatches || g.a.files.entries > maxEntries:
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
	entries, complete := g.a.files.readDir(g.a.locate(g.dir, prefix+".", true).real)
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
	kind := g.a.files.kind(g.a.locate(g.dir, spelled, false).real)
	return kind == workspace.Dir || kind != workspace.Missing && !strings.HasSuffix(spelled, "/")
}

// sweptFolder is the folder of a pattern that takes everything in it, such as ~/* or /tmp/.[!.]*.
func sweptFolder(dir, pattern string) (string, bool) {
	pattern = strings.TrimRight(pattern, "/")
	swept := false
	for pattern != "" && strings.Contains(path.Base(pattern), "*") && strings.Trim(path.Base(pattern), "*?.[!^]") == "" {
		pattern, swept = path.Dir(pattern), true
	}
	return place.Join(dir, wild.Unquote(pattern)), swept
}

// Chdir implements shell.Host.
func (a *analyzer) Chdir(dir string, to shell.Data, physical bool) (resolved string, sure bool) {
	if to.Text == "" {
		return dir, true
	}
	if strings.Contains(to.Text, effect.Hole) && !place.IsAbs(to.Text) || len(dir) > maxPathBytes || a.files.tooDeep && !place.IsAbs(to.Text) {
		return effect.Hole, false
	}
	if resolved = join(dir, to.Text); physical {
		resolved = a.locate(dir, to.Text, true).real
	}
	return resolved, a.files.surelyDir(a.files.resolve(resolved, true))
}

// join is place.Join that never lets a ".." cancel unknown text.
func join(dir, file string) string {
	joined := place.Join(dir, file)
	if unknown := strings.Contains(file, effect.Hole) || !place.IsAbs(file) && strings.Contains(dir, effect.Hole); unknown &&
		(strings.HasPrefix(file, effect.Hole) || !strings.Contains(joined, effect.Hole)) {
		return effect.Hole + afterLastHole(file)
	}
	return joined
}

func afterLastHole(file string) string {
	if at := strings.LastIndex(file, effect.Hole); at >= 0 {
		return file[at+len(effect.Hole):]
	}
	return "/" + file
}
