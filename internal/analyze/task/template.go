package task

import (
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// fill replaces each {{action}} of a template.
func (r *resolver) fill(template string, evaluate func(action string) string) string {
	if !r.enter() {
		return effect.Hole
	}
	defer r.leave()
	var out strings.Builder
	for out.Len() <= maxText {
		before, rest, _ := strings.Cut(template, "{{")
		action, after, closed := strings.Cut(rest, "}}")
		if !closed {
			break
		}
		if strings.HasPrefix(action, "- ") {
			before = strings.TrimRight(before, " \t\n")
		}
		if strings.HasSuffix(action, " -") {
			after = strings.TrimLeft(after, " \t\n")
		}
		action = strings.Trim(action, "- ")
		if keyword, _ := firstWord(action); text.Among(keyword, "if range with") {
			r.unclear("uses template logic that is not followed")
		}
		out.WriteString(before + evaluate(action))
		template = after
	}
	return r.bounded(out.String() + template)
}
