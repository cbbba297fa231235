// Package guest answers the agents that run Claude Code's hooks and have no entry of their own.
// Each can only be refused a call.
package guest

import (
	"cmp"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

var tools = [...]common.Tool{
	{Names: "exec run_terminal_command", Kind: effect.Shell, Subject: "command", Dir: "workdir cwd"},
	{Names: "read", Kind: effect.FileTool, Action: effect.Read, Subject: "file_path path"},
	{Names: "write", Kind: effect.FileTool, Action: effect.Write, Subject: "file_path path"},
	{Names: "edit", Kind: effect.FileTool, Action: effect.Edit, Subject: "file_path path"},
	{Names: "glob", Kind: effect.FileTool, Action: effect.List, Subject: "path", Glob: "pattern"},
	{Names: "grep", Kind: effect.Search, Subject: "path file_path", Glob: "glob glob_pattern"},
	{Names: "web_search", Kind: effect.WebSearch, Subject: "query"},
}

func callOf(system workspace.OS, tool string, input wire.Object) (effect.Call, error) {
	return common.CallOf(tools[:], system, tool, input)
}

// guest is what they have in common.
type guest struct{}

// Subscriptions implements [host.Host].
func (guest) Subscriptions() []host.Subscription { return common.Subscriptions[:] }

// Abilities implements [host.Host].
func (guest) Abilities(*host.Event, config.Hosts) host.Abilities { return host.Abilities{} }

// RefusesByStatus implements [host.StatusReader].
func (guest) RefusesByStatus() {}

func refusal(word string, answer host.Answer) []byte {
	if answer.Reply != guard.Deny {
		return nil
	}
	var w wire.Writer
	w.String("decision", word)
	w.String("reason", answer.Reason)
	return w.Line()
}

// Devin is Devin CLI and Devin Local.
type Devin struct{ guest }

const devinProject = "DEVIN_PROJECT_DIR"

// Name implements [host.Host].
func (Devin) Name() string { return "devin" }

// Sent implements [host.Borrower]. The variable alone proves nothing: Claude Code may have been started by Devin,
// and a project's settings can set it. Claude Code always sends its directory.
func (Devin) Sent(entry string, payload wire.Object, env host.Environment) bool {
	isMarked := env.Getenv(devinProject) != "" || payload.String("tool_name") == "exec"
	return entry == "claude" && isMarked && payload.String("cwd") == ""
}

// Decode implements [host.Host].
func (Devin) Decode(payload wire.Object, env host.Environment, event *host.Event) error {
	err := common.Decode(payload, env.OS(), common.Subscriptions[:], callOf, event)
	common.Place(&event.Call, env.Getenv(devinProject))
	return err
}

// Encode implements [host.Host].
func (Devin) Encode(_ *host.Event, answer host.Answer) []byte { return refusal("block", answer) }

// Grok is Grok CLI.
type Grok struct{ guest }

// Name implements [host.Host].
func (Grok) Name() string { return "grok" }

// Sent implements [host.Borrower].
func (Grok) Sent(entry string, payload wire.Object, _ host.Environment) bool {
	isMarked := payload.Has("toolInput") || payload.Has("workspaceRoot")
	return entry == "claude" && payload.Has("hookEventName") && isMarked
}

// Decode implements [host.Host].
func (Grok) Decode(payload wire.Object, env host.Environment, event *host.Event) error {
	payload = payload.Renamed("hookEventName", "hook_event_name").Renamed("sessionId", "session_id")
	payload = payload.Renamed("toolName", "tool_name").Renamed("toolInput", "tool_input")
	err := common.Decode(payload, env.OS(), common.Subscriptions[:], callOf, event)
	event.Call.StartDir = cmp.Or(payload.String("workspaceRoot"), event.Call.StartDir)
	return err
}

// Encode implements [host.Host].
func (Grok) Encode(_ *host.Event, answer host.Answer) []byte { return refusal("deny", answer) }
