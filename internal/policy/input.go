package policy

import (
	"slices"

	"fairlead/internal/catalog/mcp"
	"fairlead/internal/text/wild"
)

// Argument picks a tool's argument by its value. A dot in the name leads into an object.
type Argument struct {
	Name     string
	Patterns []string
}

// inputHolds objects to a list if any element matches, in any letter case, and grants one only if all do.
func (s *scene) inputHolds(want []Argument) bool {
	if s.call == nil {
		return false
	}
	input, match := mcp.ParseInput(s.call.Input), wild.MatchFold
	if s.granting {
		match = wild.Match
	}
	return !slices.ContainsFunc(want, func(argument Argument) bool {
		values, matching := input.Values(argument.Name), 0
		for _, value := range values {
			if slices.ContainsFunc(argument.Patterns, func(pattern string) bool { return match(pattern, value) }) {
				matching++
			}
		}
		return matching == 0 || s.granting && matching < len(values)
	})
}
