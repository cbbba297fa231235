package common

import (
	"fairlead/internal/host"
	"fairlead/internal/text/wire"
)

// TimeoutSeconds is how long a host is told to wait. Every deadline within the hook is well inside it.
const TimeoutSeconds = 30

// Events names the subscriptions.
func Events(subscriptions []host.Subscription) []string {
	names := make([]string, len(subscriptions))
	for i, subscription := range subscriptions {
		names[i] = subscription.Name
	}
	return names
}

// ToolEvent is a payload for a shell tool, in the shape that most hosts share.
func ToolEvent(event, conversation, dir, tool, command string) string {
	var w wire.Writer
	w.String("hook_event_name", event)
	w.String("session_id", conversation)
	w.String("cwd", dir)
	w.String("tool_name", tool)
	w.Object("tool_input", func() { w.String("command", command) })
	return string(w.Line())
}
