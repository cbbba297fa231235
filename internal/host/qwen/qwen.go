// Package qwen speaks Qwen Code's hook protocol, and reads its settings and transcripts.
package qwen

import (
	"strings"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

const shellTool = "run_shell_command"

// Host is Qwen Code.
type Host struct{}

var subscriptions = [...]host.Subscription{
	{Name: common.BeforeTool, Kind: host.BeforeTool},
	// The client prompts before it fires PreToolUse, so only this event can skip a prompt.
	{Name: common.Approval, Kind: host.Approval},
	{Name: common.AfterTool, Kind: host.AfterTool},
	{Name: common.AfterFailure, Kind: host.AfterTool},
	{Name: common.Prompt, Kind: host.Prompt},
	{Name: common.Start, Kind: host.Start},
}

var tools = [...]common.Tool{
	{Names: shellTool + " monitor", Kind: effect.Shell, Subject: "command", Dir: "directory"},
	{Names: "read_file", Kind: effect.FileTool, Action: effect.Read, Subject: "file_path absolute_path"},
	{Names: "write_file", Kind: effect.FileTool, Action: effect.Write, Subject: "file_path"},
	{Names: "edit replace", Kind: effect.FileTool, Action: effect.Edit, Subject: "file_path"},
	{Names: "notebook_edit", Kind: effect.FileTool, Action: effect.Edit, Subject: "notebook_path"},
	{Names: "glob list_directory", Kind: effect.FileTool, Action: effect.List, Subject: "path", Glob: "pattern"},
	{Names: "grep_search search_file_content", Kind: effect.Search, Subject: "path", Glob: "glob"},
	{Names: "web_fetch", Kind: effect.WebFetch, Subject: "url"},
	{Names: "web_search", Kind: effect.WebSearch, Subject: "query"},
	{Names: "read_mcp_resource", Kind: effect.MCP},
	{Names: "enter_worktree", Kind: effect.Acting, Action: effect.GitLocal},
	{Names: "artifact", Kind: effect.Acting, Action: effect.Remote, Note: "publishes a page", Subject: "file_path"},
	{
		Kind: effect.Bookkeeping,
		Names: "agent skill workflow todo_write save_memory enter_plan_mode exit_plan_mode ask_user_question lsp " +
			"tool_search cron_create cron_list cron_delete loop_wakeup exit_worktree create_sub_session list_agents " +
			"task_create task_update task_list task_stop " +
			"team_create team_plan_approval request_shutdown send_message " +
			"structured_output record_artifact record_source report_findings get_goal update_goal propose_goal",
	},
}

// Name implements [host.Host].
func (Host) Name() string { return "qwen" }

// Subscriptions implements [host.Host].
func (Host) Subscriptions() []host.Subscription { return subscriptions[:] }

// Abilities implements [host.Host]. With nobody attending, an ask is a refusal.
func (Host) Abilities(event *host.Event, _ config.Hosts) host.Abilities {
	return host.Abilities{Ask: true, Grant: event.Kind == host.Approval}
}

// Permissions implements [host.Permitter]. In a mode that prompts, the client's own rules or the person have
// let a command through before PreToolUse, and a lesser objection would only prompt a second time.
func (Host) Permissions(_ workspace.Workspace, event *host.Event) guard.AgentSettings {
	prompts := event.Mode == "default" || event.Mode == "acceptEdits"
	return guard.AgentSettings{Allows: func(string) bool { return prompts }}
}

// Decode implements [host.Host].
func (Host) Decode(payload wire.Object, env host.Environment, event *host.Event) error {
	err := common.Decode(payload, env.OS(), subscriptions[:], callOf, event)
	event.Mode = modeOf(payload.String("permission_mode"))
	// The event also fires for each tool result, with the text that the model is sent.
	if event.Typed = payload.String("submitted_prompt"); event.Kind == host.Prompt && event.Typed == "" {
		event.Kind = host.Other
	}
	event.Background = event.Call.Tool == "monitor" || common.MayBeTrue(payload.Object("tool_input"), "is_background")
	if event.Background {
		event.Task = common.WordAfter(event.Output.Text(), "started.\nid: ")
	}
	return err
}

func modeOf(mode string) string {
	switch mode {
	case "auto_edit", "auto-edit":
		return "acceptEdits"
	case "yolo":
		return "bypassPermissions"
	default:
		return mode
	}
}

func callOf(system workspace.OS, tool string, input wire.Object) (effect.Call, error) {
	// This tool reaches those that are not listed up front.
	if tool == "tool_call" {
		call, err := directCall(system, input.String("name"), input.Object("arguments"))
		call.Input = effect.Input(input.Raw("arguments"))
		return call, err
	}
	return directCall(system, tool, input)
}

func directCall(system workspace.OS, tool string, input wire.Object) (effect.Call, error) {
	call, err := common.CallOf(tools[:], system, tool, input)
	switch tool {
	case "exit_worktree":
		call.Act = common.LeaveWorktree(input)
	case "cron_create":
		call.Act = common.Schedule(input)
	}
	if call.Act.Action != "" {
		call.Kind = effect.Acting
	}
	common.AddPathForms(&call, unescaped)
	return call, err
}

// unescaped is a path as the client reads it: without the backslash before a character that a shell would need one for.
func unescaped(path string) []string {
	for _, special := range " \t()[]{};|*?$`'\"#&<>!~," {
		path = strings.ReplaceAll(path, `\`+string(special), string(special))
	}
	return []string{path}
}

// Encode implements [host.Host]. An objection waits for PreToolUse, which shows its reason and logs it.
func (Host) Encode(event *host.Event, answer host.Answer) []byte {
	switch {
	case event.Kind != host.Approval:
		return common.Encode(event, answer)
	case answer.Reply == guard.Grant:
		return common.Behavior(answer)
	default:
		return nil
	}
}
