package analyze

import (
	"fmt"

	"fairlead/internal/effect"
)

// The analysis is bounded by counts and sizes. docs/limits.md states them for users.
const (
	// maxNesting bounds wrappers, scripts and tasks inside one another.
	maxNesting = 32
	// maxFollowed bounds the scripts and task files that one call opens.
	maxFollowed = 200
	// maxFileBytes bounds one script, task file or file of code.
	maxFileBytes = 1 << 20
	// maxEntries bounds the names that one call looks at for globs and listings.
	maxEntries = 200_000
	// maxMatches bounds the paths that one glob or listing yields.
	maxMatches = 10_000
	// maxCounted is where counting the files in a folder stops.
	maxCounted = 10_000
	// maxLinks is where a chain of symlinks counts as a loop.
	maxLinks = 40
	// maxPathBytes is above every system's own limit.
	maxPathBytes = 4096
	// maxPathDepth bounds the names in one path, each of which is looked up with all that is above it.
	maxPathDepth = 128
	// maxInlined is how many entries of a listing are put into code one by one.
	maxInlined = 32
)

func (a *analyzer) limit(part int, what string, limit int, unit string) {
	a.Report(part, effect.Limit, fmt.Sprintf("%s past the limit of %d %s", what, limit, unit))
}
