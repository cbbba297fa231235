// Package cursor speaks the hook protocol of Cursor's editor and CLI, and reads their settings.
package cursor

import (
	"cmp"
	"path/filepath"
	"strings"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

const (
	beforeTool   = "preToolUse"
	beforeMCP    = "beforeMCPExecution"
	beforeShell  = "beforeShellExecution"
	beforeRead   = "beforeReadFile"
	afterFailure = "postToolUseFailure"
	shellTool    = "Shell"
)

// Host is Cursor.
type Host struct{}

var subscriptions = [...]host.Subscription{
	{Name: beforeTool, Kind: host.BeforeTool},
	// Only this event names an MCP tool's server.
	{Name: beforeMCP, Kind: host.BeforeTool},
	{Name: "postToolUse", Kind: host.AfterTool},
	{Name: afterFailure, Kind: host.AfterTool},
	{Name: "beforeSubmitPrompt", Kind: host.Prompt},
	{Name: "sessionStart", Kind: host.Start},
}

const pathKeys = "file_path path target_file target_notebook target_directory"

var tools = [...]common.Tool{
	{Names: shellTool + " Bash", Kind: effect.Shell, Subject: "command", Dir: "working_directory cwd"},
	{Names: "Read ReadFile", Kind: effect.FileTool, Action: effect.Read, Subject: pathKeys},
	{Names: "Write", Kind: effect.FileTool, Action: effect.Write, Subject: pathKeys},
	{Names: "Edit StrReplace EditNotebook", Kind: effect.FileTool, Action: effect.Edit, Subject: pathKeys},
	{Names: "Delete", Kind: effect.FileTool, Action: effect.Delete, Subject: pathKeys},
	{Names: "List LS Glob", Kind: effect.FileTool, Action: effect.List, Subject: pathKeys},
	{Names: "Grep", Kind: effect.Search, Subject: pathKeys, Glob: "glob"},
	{Names: "WebFetch Fetch", Kind: effect.WebFetch, Subject: "url"},
	{Names: "WebSearch", Kind: effect.WebSearch, Subject: "search_term query"},
	{Names: "ListMcpResources FetchMcpResource", Kind: effect.MCP},
	{Names: "Task TodoWrite ReadLints SemanticSearch AskQuestion SwitchMode CreatePlan", Kind: effect.Bookkeeping},
}

// Name implements [host.Host].
func (Host) Name() string { return "cursor" }

// Subscriptions implements [host.Host].
func (Host) Subscriptions() []host.Subscription { return subscriptions[:] }

// Abilities implements [host.Host]. Only a denial is known to hold: preToolUse does not enforce an ask,
// and on the other events the CLI's own allowlist is reported to overrule one.
func (Host) Abilities(*host.Event, config.Hosts) host.Abilities { return host.Abilities{} }

// Sent implements [host.Borrower].
func (Host) Sent(entry string, payload wire.Object, _ host.Environment) bool {
	hasItsShape := payload.Has("conversation_id") && payload.Has("workspace_roots")
	return entry == "claude" && (payload.Has("cursor_version") || hasItsShape)
}

// Decode implements [host.Host]. It also takes the events for commands and reads, which a person may have registered.
func (Host) Decode(payload wire.Object, env host.Environment, event *host.Event) (err error) {
	event.Name = payload.String("hook_event_name")
	event.Kind = common.KindOf(subscriptions[:], event.Name)
	event.Conversation = cmp.Or(payload.String("conversation_id"), payload.String("session_id"))
	event.CallID = payload.String("tool_use_id")
	switch {
	case event.Name == beforeShell:
		event.Kind = host.BeforeTool
		event.Call, err = common.CallOf(tools[:], env.OS(), shellTool, payload)
	case event.Name == beforeRead:
		event.Kind = host.BeforeTool
		event.Call, err = common.CallOf(tools[:], env.OS(), "Read", payload)
	case payload.String("failure_type") == "permission_denied":
		// The call did not run.
		event.Kind = host.Other
	case event.Kind == host.BeforeTool, event.Kind == host.AfterTool:
		err = decodeTool(payload, env.OS(), event)
	case event.Kind == host.Prompt:
		event.Typed = payload.String("prompt")
	}
	place(&event.Call, payload, env)
	return cmp.Or(err, payload.CheckStrings("hook_event_name", "conversation_id", "cwd"))
}

func decodeTool(payload wire.Object, system workspace.OS, event *host.Event) error {
	event.Failed = event.Name == afterFailure
	event.Output = host.Output(cmp.Or(payload.Raw("tool_output"), payload.Raw("error_message")))
	// A result is JSON inside a string.
	if result, err := wire.Parse(payload.String("tool_output")); err == nil {
		event.Output, event.Failed = host.Output(payload.String("tool_output")), result.Int("exitCode") != 0
	}
	read := func(system workspace.OS, tool string, input wire.Object) (effect.Call, error) {
		if name, isMCP := strings.CutPrefix(tool, "MCP:"); isMCP || event.Name == beforeMCP {
			tool = common.MCPName(cmp.Or(payload.String("mcp_server_name"), "unnamed"), name)
		}
		return common.CallOf(tools[:], system, tool, input)
	}
	return common.DecodeTool(payload, system, read, event)
}

// place goes by the workspace, since the CLI leaves "cwd" empty and the person's hooks start in ~/.cursor.
func place(call *effect.Call, payload wire.Object, env host.Environment) {
	roots := payload.Strings("workspace_roots")
	for i, root := range roots {
		// On Windows a root is spelled /c:/work.
		if roots[i] = filepath.ToSlash(root); strings.Index(root, ":/") == len("/c") {
			roots[i] = roots[i][1:]
		}
	}
	cwd := filepath.ToSlash(payload.String("cwd"))
	if len(roots) == 0 {
		roots = []string{cmp.Or(env.Getenv("CURSOR_PROJECT_DIR"), cwd, env.Home())}
	}
	call.Dir, call.ExtraDirs = cmp.Or(call.Dir, cwd), roots[1:]
	common.Place(call, roots[0])
}

// Encode implements [host.Host]. After a call there is no way to reach the person but through the agent.
func (Host) Encode(_ *host.Event, answer host.Answer) []byte {
	var w wire.Writer
	if answer.Reply == guard.Silence {
		w.String("additional_context", answer.Advice)
		return w.Line()
	}
	w.String("permission", answer.Reply.String())
	w.String("user_message", answer.Reason)
	w.String("agent_message", answer.Reason)
	return w.Line()
}
