package analyze

import (
	"fmt"

	"fairlead/internal/effect"
)

// The analysis is bounded by counts and sizes. docs/reference/limits.md states them for users.
const (
	// maxNesting bounds wrappers, scripts and tasks inside one another.
	maxNesting = 32
	// maxFollowed bounds the scripts and task files that one call opens.
	maxFollowed = 200
	// maxInlined is how many entries of a listing are put into code one by one.
	maxInlined = 32
	// maxToolArguments bounds the paths, addresses and pieces of code of one MCP call.
	maxToolArguments = 1000
)

func (a *analyzer) limit(part int, what string, limit int, unit string) {
	a.Report(part, effect.Limit, fmt.Sprintf("%s past the limit of %d %s", what, limit, unit))
}
