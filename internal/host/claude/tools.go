package claude

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/host/common"
	"fairlead/internal/text/wire"
)

// Call converts a tool's name and its JSON input. The caller fills in the directories.
func Call(tool, input string) (effect.Call, error) {
	members, err := wire.Parse(cmp.Or(input, "{}"))
	call := effect.Call{Tool: tool}
	if err == nil {
		call, err = callOf(tool, members)
	}
	call.Input = effect.Input(input)
	if err != nil {
		return call, fmt.Errorf("the input of %s %w", tool, err)
	}
	return call, nil
}

func callOf(tool string, input wire.Object) (effect.Call, error) {
	call := effect.Call{Tool: tool}
	var err error
	switch tool {
	case "":
		err = errors.New("names no tool")
	case "Bash":
		call.Kind = effect.Shell
		call.Command, err = input.Require("command")
	case "PowerShell":
		call.Kind = effect.PowerShell
		call.Command, err = input.Require("command")
	case "Monitor":
		err = monitor(&call, input)
	case "Read":
		err = common.File(&call, effect.Read, input, "file_path")
	case "Write":
		err = common.File(&call, common.WriteAction(input, "content"), input, "file_path")
	case "Edit", "MultiEdit":
		err = common.File(&call, effect.Edit, input, "file_path")
	case "NotebookEdit":
		err = common.File(&call, effect.Edit, input, "notebook_path")
	case "NotebookRead":
		err = common.File(&call, effect.Read, input, "notebook_path")
	case "Glob", "LS":
		call.Kind, call.Glob = effect.FileTool, input.String("pattern")
		call.Files = common.Files(effect.List, cmp.Or(input.String("path"), "."))
		err = input.CheckStrings("pattern", "path")
	case "Grep":
		err = grep(&call, input)
	case "WebFetch":
		err = fetch(&call, input)
	case "WebSearch":
		call.Kind, call.Pattern = effect.WebSearch, input.String("query")
	default:
		if call.Kind = kindOfTool(tool); ownAct(&call, input) {
			call.Kind = effect.Acting
		}
		common.OtherTool(&call, input)
	}
	return call, err
}

func monitor(call *effect.Call, input wire.Object) (err error) {
	if socket := input.Object("ws"); socket != nil && !input.Has("command") {
		return fetch(call, socket)
	}
	call.Kind = effect.Shell
	call.Command, err = input.Require("command")
	return err
}

func fetch(call *effect.Call, input wire.Object) error {
	url, err := input.Require("url")
	call.Kind, call.URLs = effect.WebFetch, []string{url}
	return err
}

func grep(call *effect.Call, input wire.Object) error {
	call.Kind, call.Pattern, call.Glob = effect.Search, input.String("pattern"), input.String("glob")
	// With no mode given the client prints names, but that default is its own to change.
	mode := input.String("output_mode")
	call.NamesOnly = mode == "files_with_matches" || mode == "count"
	if path := input.String("path"); path != "" {
		call.Files = []effect.FileAccess{{Action: effect.Read, Path: filepath.ToSlash(path)}}
	}
	return input.CheckStrings("pattern", "path", "glob")
}

// kindOfTool goes by the name alone. Some of these tools act with certain input, which ownAct finds.
func kindOfTool(tool string) effect.CallKind {
	switch tool {
	case "Agent", "Task", "Skill", "SlashCommand", "Workflow", "ToolSearch", "DeferredToolPlaceholder",
		"TodoWrite", "TodoRead", "TaskCreate", "TaskGet", "TaskUpdate", "TaskList", "TaskOutput", "TaskStop",
		"BashOutput", "KillShell", "KillBash", "CronCreate", "CronDelete", "CronList", "ScheduleWakeup",
		"ExitWorktree", "EnterPlanMode", "ExitPlanMode", "AskUserQuestion", "ListAgents",
		"SendMessage", "ReportFindings", "McpTaskCheck", "RefreshMcpTools", "LSP", "StructuredOutput",
		"ProposeGoal", "ProposeSkills", "ReadNotifications", "ShowOnboardingRolePicker", "OfferChromeSetup":
		return effect.Bookkeeping
	}
	if strings.HasPrefix(tool, "mcp__") || strings.Contains(tool, "McpResource") {
		return effect.MCP
	}
	return effect.OtherTool
}
