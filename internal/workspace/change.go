package workspace

import "strings"

// Within reports whether path is dir or lies below it.
func Within(path, dir string) bool {
	rest, ok := strings.CutPrefix(path, dir)
	return ok && (rest == "" || rest[0] == '/' || dir == "/")
}

// Touches reports whether the change is at, below or above one of the paths.
func (c Change) Touches(paths []string) bool {
	for _, path := range paths {
		if Within(c.Path, path) || Within(path, c.Path) {
			return true
		}
	}
	return false
}
