package doctor

import (
	"time"

	"fairlead/internal/store/unread"
	"fairlead/internal/text"
	"fairlead/internal/workspace/xdg"
)

// unreadEvent fails while an event that could not be read is the latest, and is a note once a call has followed.
func (e *examination) unreadEvent(env xdg.Environment, lastCall time.Time) {
	const remembered = 7 * 24 * time.Hour
	event, ok := unread.Latest(env, e.agent.Name)
	if !ok || time.Since(event.At) > remembered {
		return
	}
	what := "an event could not be read " + text.Ago(time.Since(event.At)) + ": its payload " + event.Cause
	fix := "The agent may have changed its protocol, or another agent may run this entry. Update fairlead, then delete " +
		unread.File(env, e.agent.Name) + "."
	if lastCall.After(event.At) {
		e.note(what, fix)
	} else {
		e.fail(what, fix)
	}
}
