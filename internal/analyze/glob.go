package analyze

import (
	"path"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace"
)

// Glob implements shell.System.
func (a *analyzer) Glob(dir, pattern string, hidden bool) (matches []string, complete bool) {
	if matches, complete = a.files.Glob(dir, pattern, hidden); !complete {
		a.limit(-1, "matches files", overlay.MaxMatches, "paths")
	}
	return matches, complete
}

// sweptFolder is the folder of a pattern that takes everything in it, such as ~/* or /tmp/.[!.]*.
func sweptFolder(dir, pattern string) (string, bool) {
	pattern = strings.TrimRight(pattern, "/")
	swept := false
	for pattern != "" && strings.Contains(path.Base(pattern), "*") &&
		strings.Trim(path.Base(pattern), "*?.[!^]") == "" {
		pattern, swept = path.Dir(pattern), true
	}
	return workspace.Join(dir, wild.Unquote(pattern)), swept
}

// Chdir implements shell.System.
func (a *analyzer) Chdir(dir string, to shell.Data, physical bool) (resolved string, sure bool) {
	if to.Text == "" {
		return dir, true
	}
	losesTrack := strings.Contains(to.Text, effect.Hole) || a.files.TooDeep()
	if losesTrack && !workspace.IsAbs(to.Text) || len(dir) > overlay.MaxPathBytes {
		return effect.Hole, false
	}
	if resolved = overlay.Join(dir, to.Text); physical {
		resolved = a.locate(dir, to.Text, true).Real
	}
	return resolved, a.files.SurelyDir(a.files.Resolve(resolved, true))
}
