package common

import (
	"strings"

	"fairlead/internal/guard"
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

// Encode is any answer in Claude Code's shape.
func Encode(event *host.Event, answer host.Answer) []byte {
	if answer.Reply == guard.Silence {
		return Messages(event.Name, answer)
	}
	var w wire.Writer
	w.Object("hookSpecificOutput", func() {
		w.String("hookEventName", BeforeTool)
		w.String("permissionDecision", answer.Reply.String())
		w.String("permissionDecisionReason", answer.Reason)
		w.String("additionalContext", answer.Advice)
	})
	return w.Line()
}

// DecisionPath is where [Encode] puts the decision.
const DecisionPath = "hookSpecificOutput.permissionDecision"

// Behavior is the answer to a host that is about to prompt.
func Behavior(answer host.Answer) []byte {
	var w wire.Writer
	w.Object("hookSpecificOutput", func() {
		w.String("hookEventName", Approval)
		w.Object("decision", func() {
			w.String("behavior", answer.Reply.String())
			w.String("message", answer.Reason)
		})
	})
	return w.Line()
}
