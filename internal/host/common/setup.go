package common

import (
	"fmt"

	"fairlead/internal/host"
	"fairlead/internal/host/setup"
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

// Probe makes [ToolEvent] for a host whose events have Claude Code's names.
func Probe(tool string) func(conversation, dir, command string) string {
	return func(conversation, dir, command string) string {
		return ToolEvent(BeforeTool, conversation, dir, tool, command)
	}
}

// Handler is the JSON that runs a command line, with a time-out in seconds. Hosts run a call after any failure
// of its hook but exit status 2, so where one waits, a binary that has gone missing is made to give that.
func Handler(command string, callWaits bool) string {
	if callWaits {
		command += " || exit 2"
	}
	return fmt.Sprintf(`{"type":"command","command":%s,"timeout":%d}`, setup.Quote(command), TimeoutSeconds)
}

// Entry is a group of one [Handler] for every tool, for a host whose events have Claude Code's names.
func Entry(event, command string) string {
	return `{"hooks":[` + Handler(command, event == BeforeTool) + `]}`
}
