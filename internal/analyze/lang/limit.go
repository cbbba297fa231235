package lang

import (
	"fmt"
	"strings"

	"fairlead/internal/effect"
)

// PastLimit is the step for code that outgrew one of a reader's limits, which it names.
func PastLimit(what string, limit int, unit string) Step {
	return Step{Action: effect.Limit, Note: fmt.Sprintf("%s past the limit of %d %s", what, limit, unit)}
}

// Append adds a step to a list of at most limit. Past that it says so once, and
// keeps as many again of the steps that may be catastrophic, so that they are still denied.
func Append(steps []Step, step Step, limit int) []Step {
	if len(steps) == limit {
		steps = append(steps, PastLimit("runs commands", limit, "steps"))
	}
	absolute := strings.HasPrefix(step.Target, "/") || strings.HasPrefix(step.Target, "~") || strings.Contains(step.Target, ":/")
	grave := step.Recursive && absolute || step.Action == effect.Disk
	if len(steps) < limit || grave && len(steps) < 2*limit {
		steps = append(steps, step)
	}
	return steps
}
