package overlay

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace"
)

// Search narrows what a recursive read takes in.
type Search struct {
	Patterns, Include, Exclude []string
	SkipsHidden                bool
}

// Harmless reports whether the search looks for something other than credentials.
func (s *Search) Harmless() bool {
	return len(s.Patterns) > 0 && !slices.ContainsFunc(s.Patterns, place.SeeksCredentials)
}

// Takes reports whether the search would open a file, or enter a folder.
func (s *Search) Takes(i Item) bool {
	name := path.Base(i.Real)
	matches := func(glob string) bool {
		glob = strings.Trim(strings.TrimPrefix(strings.TrimPrefix(glob, "./"), "**/"), "/")
		return wild.Match(glob, name) || wild.Match("*/"+glob, "/"+i.Spelled)
	}
	wanted, included := false, false
	for _, glob := range s.Include {
		if negated, ok := strings.CutPrefix(glob, "!"); ok && matches(negated) {
			return false
		} else if !ok {
			wanted, included = true, included || !effect.Known(glob) || slices.ContainsFunc(alternatives(glob), matches)
		}
	}
	if slices.ContainsFunc(s.Exclude, matches) || s.SkipsHidden && i.Hidden() && !included {
		return false
	}
	return i.Kind == workspace.Dir || !wanted || included
}

// alternatives opens one pair of braces in a glob.
func alternatives(glob string) []string {
	before, rest, opened := strings.Cut(glob, "{")
	inner, after, closed := strings.Cut(rest, "}")
	if !opened || !closed {
		return []string{glob}
	}
	globs := strings.Split(inner, ",")
	for i := range globs {
		globs[i] = before + globs[i] + after
	}
	return globs
}
