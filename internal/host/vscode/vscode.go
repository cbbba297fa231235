// Package vscode speaks the hook protocol of VS Code's Local agent, and reads its settings and transcripts.
package vscode

import (
	"cmp"
	"errors"
	"net/url"
	"path"
	"slices"
	"strings"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

const shellTool = "run_in_terminal"

// Host is VS Code.
type Host struct{}

var subscriptions = [...]host.Subscription{
	{Name: common.BeforeTool, Kind: host.BeforeTool},
	{Name: common.AfterTool, Kind: host.AfterTool},
	{Name: common.Prompt, Kind: host.Prompt},
	{Name: common.Start, Kind: host.Start},
}

var tools = [...]common.Tool{
	{Names: shellTool, Kind: effect.Shell, Subject: "command"},
	{
		Names: "read_file view_image read_notebook_cell_output",
		Kind:  effect.FileTool, Action: effect.Read, Subject: "filePath",
	},
	{Names: "create_file", Kind: effect.FileTool, Action: effect.Write, Subject: "filePath"},
	{Names: "create_directory", Kind: effect.FileTool, Action: effect.Create, Subject: "dirPath"},
	{
		Names: "replace_string_in_file insert_edit_into_file edit_notebook_file",
		Kind:  effect.FileTool, Action: effect.Edit, Subject: "filePath",
	},
	{Names: "apply_patch", Patch: true, Subject: "input"},
	{Names: "list_dir file_search", Kind: effect.FileTool, Action: effect.List, Subject: "path", Glob: "query"},
	{Names: "grep_search", Kind: effect.Search, Glob: "includePattern"},
	{Names: "fetch_webpage", Kind: effect.WebFetch, Subject: "urls"},
	{Names: "github_repo", Kind: effect.WebSearch, Subject: "query"},
	{Names: "runTests", Kind: effect.Acting, Action: effect.Check},
	{Names: "run_task run_notebook_cell", Kind: effect.Acting, Action: effect.RunProject},
	{Names: "install_extension", Kind: effect.Acting, Action: effect.InstallGlobal, Note: "installs an extension"},
	{Names: "run_vscode_command", Kind: effect.Acting, Action: effect.Unknown, Note: "runs a command of the editor"},
	{
		Kind: effect.Bookkeeping,
		Names: "semantic_search search_workspace_symbols get_vscode_api get_errors get_changed_files test_failure " +
			"test_search read_project_structure get_project_setup_info get_search_view_results " +
			"copilot_getNotebookSummary vscode_askQuestions " +
			"memory resolve_memory_file_uri manage_todo_list get_terminal_output get_task_output terminal_selection " +
			"terminal_last_command runSubagent search_subagent execution_subagent switch_agent tool_search " +
			"vscode_get_confirmation vscode_get_confirmation_with_options vscode_get_terminal_confirmation",
	},
}

// Name implements [host.Host].
func (Host) Name() string { return "vscode" }

// Subscriptions implements [host.Host].
func (Host) Subscriptions() []host.Subscription { return subscriptions[:] }

// Abilities implements [host.Host]. An "allow" would be honoured, but a terminal keeps its directory and variables
// from one command to the next, and the hook is told neither.
func (Host) Abilities(*host.Event, config.Hosts) host.Abilities { return host.Abilities{Ask: true} }

// Sent implements [host.Borrower]. Claude Code sends a mode and no time, and Copilot CLI no call id or transcript.
func (Host) Sent(entry string, payload wire.Object, _ host.Environment) bool {
	isLoaded := entry == "claude" || entry == "copilot"
	if !isLoaded || payload.Has("permission_mode") || payload.Has("toolName") {
		return false
	}
	isMarked := payload.Has("tool_use_id") || payload.Has("transcript_path") || payload.Has("hookEventName")
	if payload.Has("timestamp") && isMarked {
		return true
	}
	return payload.String("tool_name") == shellTool || payload.Object("tool_input").Has("filePath")
}

// Decode implements [host.Host]. The documentation spells two members otherwise than the source does.
func (Host) Decode(payload wire.Object, env host.Environment, event *host.Event) error {
	payload = payload.Renamed("hookEventName", "hook_event_name").Renamed("sessionId", "session_id")
	err := common.Decode(payload, env.OS(), subscriptions[:], callOf, event)
	input := payload.Object("tool_input")
	event.Background = input.Bool("isBackground") || input.String("mode") == "async"
	// A command's exit status is not in its result.
	event.NoStatus = true
	return err
}

func callOf(system workspace.OS, tool string, input wire.Object) (call effect.Call, err error) {
	switch name, isMCP := strings.CutPrefix(tool, "mcp_"); {
	case isMCP:
		// Where the server's name ends is a guess.
		server, name, _ := strings.Cut(name, "_")
		return common.CallOf(nil, system, common.MCPName(server, name), input)
	case tool == "multi_replace_string_in_file":
		call, err = replacements(tool, input)
	case tool == "create_and_run_task":
		task := input.Object("task")
		line := strings.Join(append([]string{task.String("command")}, task.Strings("args")...), " ")
		call = effect.Call{Tool: tool, Command: line, Dir: input.String("workspaceFolder")}
	default:
		call, err = common.CallOf(tools[:], system, tool, input)
	}
	if call.Kind == effect.Search {
		narrow(&call)
	}
	if tool == "run_vscode_command" {
		// One of the editor's commands types its argument into the terminal.
		for _, arg := range input.Objects("args") {
			call.Command += arg.String("text")
		}
	}
	common.AddPathForms(&call, addressedPath)
	if changesHookSettings(&call, input) {
		call.Kind, call.Act = effect.Acting, effect.Act{Action: effect.EditSettings, Note: "changes which hooks run"}
	}
	return call, err
}

// changesHookSettings picks out one kind of edit to a workspace's settings. Most are ordinary, so the file as a
// whole is no guard place.
func changesHookSettings(call *effect.Call, input wire.Object) bool {
	isSettings := func(file effect.FileAccess) bool {
		return path.Base(file.Path) == "settings.json" || path.Ext(file.Path) == ".code-workspace"
	}
	if !slices.ContainsFunc(call.Files, isSettings) {
		return false
	}
	written := common.NewText(input)
	return strings.Contains(written, "chat.useHooks") || strings.Contains(written, "chat.hook")
}

func replacements(tool string, input wire.Object) (effect.Call, error) {
	call := effect.Call{Tool: tool, Kind: effect.FileTool}
	for _, replacement := range input.Objects("replacements") {
		call.Files = append(call.Files, common.Files(effect.Edit, replacement.String("filePath"))...)
	}
	if len(call.Files) == 0 {
		return call, errors.New("has no replacement that names a file")
	}
	return call, nil
}

// narrow splits a search's pattern of files, which may be a whole path, into a folder and a name.
func narrow(call *effect.Call) {
	switch wildcard := strings.IndexAny(call.Glob, "*?[{"); {
	case !path.IsAbs(call.Glob):
	case wildcard < 0:
		call.Files, call.Glob = common.Files(effect.Read, call.Glob), ""
	default:
		call.Files, call.Glob = common.Files(effect.Read, path.Dir(call.Glob[:wildcard+1])), path.Base(call.Glob)
	}
}

// addressedPath is the path in an address such as vscode-remote://box/etc/hosts, which the tools take for a file.
func addressedPath(file string) []string {
	if address, err := url.Parse(file); err == nil && len(address.Scheme) > len("c") {
		return []string{cmp.Or(address.Path, file)}
	}
	return nil
}

// Encode implements [host.Host].
func (Host) Encode(event *host.Event, answer host.Answer) []byte { return common.Encode(event, answer) }
