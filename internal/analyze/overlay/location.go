package overlay

import (
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// Location is a path both as it was spelled and with its symlinks followed. Marks of either count.
type Location struct{ Spelled, Real string }

// Locate resolves a word. A trailing slash follows a final symlink, as the kernel does.
func (v *View) Locate(dir, word string, followLast bool) Location {
	at := Location{Spelled: Join(dir, word)}
	full := at.Spelled
	if strings.Contains(word, "..") && effect.Known(at.Spelled) && !workspace.HasDrive(word) {
		if full = word; !workspace.IsAbs(word) {
			full = dir + "/" + word
		}
	}
	at.Real = v.Resolve(full, followLast || strings.HasSuffix(word, "/") || strings.HasSuffix(word, "/.") ||
		word == ".")
	return at
}

// Join is workspace.Join that never lets a ".." cancel unknown text.
func Join(dir, file string) string {
	joined := workspace.Join(dir, file)
	startsUnknown := !workspace.IsAbs(file) && strings.Contains(dir, effect.Hole)
	unknown := startsUnknown || strings.Contains(file, effect.Hole)
	lostHole := strings.HasPrefix(file, effect.Hole) || !strings.Contains(joined, effect.Hole)
	if unknown && lostHole {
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
