package common

import (
	"strings"

	"fairlead/internal/host"
	"fairlead/internal/text/wire"
)

// Messages is the answer to an event that wants no verdict, in the shape that most hosts share.
func Messages(event string, answer host.Answer) []byte {
	var w wire.Writer
	w.String("systemMessage", answer.Notice)
	if answer.Advice != "" {
		w.Object("hookSpecificOutput", func() {
			w.String("hookEventName", event)
			w.String("additionalContext", answer.Advice)
		})
	}
	return w.Line()
}

// WordAfter is the id that follows the first marker in a tool's text, or "".
func WordAfter(text, marker string) string {
	_, rest, _ := strings.Cut(text, marker)
	return rest[:strings.IndexAny(rest+" ", " \n.,)>")]
}
