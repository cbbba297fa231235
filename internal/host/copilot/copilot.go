// Package copilot speaks Copilot CLI's hook protocol, and reads its settings and transcripts.
package copilot

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/text/wire"
)

const (
	beforeTool   = "preToolUse"
	afterTool    = "postToolUse"
	afterFailure = "postToolUseFailure"
	prompt       = "userPromptSubmitted"
	start        = "sessionStart"
)

// Host is Copilot CLI.
type Host struct{}

var subscriptions = [...]host.Subscription{
	{Name: beforeTool, Kind: host.BeforeTool},
	{Name: afterTool, Kind: host.AfterTool},
	{Name: afterFailure, Kind: host.AfterTool},
	{Name: prompt, Kind: host.Prompt},
	{Name: start, Kind: host.Start},
}

// Name implements [host.Host].
func (Host) Name() string { return "copilot" }

// Subscriptions implements [host.Host].
func (Host) Subscriptions() []host.Subscription { return subscriptions[:] }

// Abilities implements [host.Host]. With nobody attending, an ask is a refusal.
func (Host) Abilities(*host.Event, config.Hosts) host.Abilities {
	return host.Abilities{Ask: true, Grant: true}
}

// Sent implements [host.Borrower]. Claude Code sends no time, and VS Code sends a call id or a transcript with it.
func (Host) Sent(entry string, payload wire.Object, env host.Environment) bool {
	isOthers := payload.Has("transcript_path") || payload.Has("tool_use_id") || payload.Has("permission_mode")
	isLoaded := entry == "claude" || entry == "vscode"
	return isLoaded && env.Getenv("COPILOT_CLI") != "" && payload.Has("timestamp") && !isOthers
}

// Decode implements [host.Host]. It also takes the snake_case dialect,
// which an event registered as "PreToolUse" is sent.
func (Host) Decode(payload wire.Object, env host.Environment, event *host.Event) error {
	event.Name = cmp.Or(payload.String("hook_event_name"), event.Name, guessEvent(payload))
	if event.Name == "UserPromptSubmit" {
		event.Name = prompt
	}
	name := strings.ToLower(event.Name[:1]) + event.Name[1:]
	event.Kind = common.KindOf(subscriptions[:], name)
	event.Conversation = cmp.Or(payload.String("sessionId"), payload.String("session_id"))
	event.Parent = payload.String("parentAgentId")
	event.Transcript = transcriptOf(env, cmp.Or(event.Parent, event.Conversation))
	event.Failed = name == afterFailure

	var err error
	switch event.Kind {
	case host.BeforeTool, host.AfterTool:
		err = decodeTool(payload, event)
	case host.Prompt:
		// A subagent's prompt was written by the model that started it, and a notification by the client.
		if text := payload.String("prompt"); event.Parent == "" && !strings.HasPrefix(text, "<system_notification>") {
			event.Typed = text
		}
	case host.Start:
		event.Origin = common.OriginOf(payload.String("source"))
	case host.Approval, host.Other:
	}
	event.Call.StartDir = filepath.ToSlash(payload.String("cwd"))
	event.Call.Dir = common.Below(event.Call.StartDir, event.Call.Dir)
	return cmp.Or(err, payload.CheckStrings("sessionId", "parentAgentId", "cwd"))
}

// guessEvent goes by a payload's members, since it does not name its event.
func guessEvent(payload wire.Object) string {
	switch tool := payload.Has("toolName") || payload.Has("toolArgs"); {
	case payload.Has("hookName"):
		return cmp.Or(payload.String("hookName"), beforeTool)
	case tool && payload.Has("toolResult"):
		return afterTool
	case tool && payload.Has("error"):
		return afterFailure
	case tool:
		return beforeTool
	case payload.Has("prompt"):
		return prompt
	case payload.Has("source"):
		return start
	case payload.Has("reason"), payload.Has("stopReason"):
		return "stop"
	default:
		return beforeTool
	}
}

func decodeTool(payload wire.Object, event *host.Event) error {
	toolKey, inputKey := "toolName", "toolArgs"
	if payload.Has("tool_name") {
		toolKey, inputKey = "tool_name", "tool_input"
	}
	tool, err := payload.Require(toolKey)
	if err != nil {
		return err
	}
	input, patch := inputOf(payload, inputKey)
	event.Failed = event.Failed || exitedBadly(payload)
	event.Background = input.String("mode") == "async" || input.Bool("detach")
	event.LeavesSandbox = input.Bool("requestSandboxBypass") || input.Bool("requestSandboxPermissive")
	event.NewText = func() string { return cmp.Or(common.NewText(input), common.AddedText(patch)) }
	event.Call, err = callOf(tool, input, patch)
	event.Call.Input = rawInput(payload, inputKey, input)
	if event.Kind == host.AfterTool {
		decodeOutput(payload, event)
	}
	return err
}

func decodeOutput(payload wire.Object, event *host.Event) {
	event.Output = host.Output(cmp.Or(payload.Raw("toolResult"), payload.Raw("tool_result"), payload.Raw("error")))
	if event.Background {
		event.Task = common.WordAfter(event.Output.Text(), "background with shellId: ")
	}
	if event.Call.Kind == effect.WebSearch {
		// The text is itself JSON, with the citations in it.
		if _, err := wire.Parse(event.Output.Text()); err == nil {
			event.Found = host.Output(event.Output.Text()).Links()
		}
	}
}

// exitedBadly reads the line with which the shell tool ends its text: "<shellId: 0 completed with exit code 1>".
func exitedBadly(payload wire.Object) bool {
	result := host.Output(cmp.Or(payload.Raw("toolResult"), payload.Raw("tool_result"))).Text()
	_, code, found := strings.Cut(result[strings.LastIndexByte(result, '\n')+1:], " completed with exit code ")
	return found && code != "0>"
}

// inputOf reads a tool's arguments: an object, an object inside a string, or a bare patch.
func inputOf(holder wire.Object, key string) (input wire.Object, patch string) {
	if input = holder.Object(key); input == nil {
		if input, _ = wire.Parse(holder.String(key)); input == nil {
			return nil, holder.String(key)
		}
	}
	return input, cmp.Or(input.String("input"), input.String("patch"))
}

// rawInput is the JSON text of what inputOf has read. A bare patch has none.
func rawInput(holder wire.Object, key string, input wire.Object) effect.Input {
	if input == nil {
		return ""
	}
	return effect.Input(cmp.Or(holder.String(key), holder.Raw(key)))
}

func callOf(tool string, input wire.Object, patch string) (effect.Call, error) {
	call := effect.Call{Tool: tool}
	var err error
	switch tool {
	case "":
		err = errors.New("names no tool")
	case "bash", "Bash":
		call.Kind = effect.Shell
		call.Command, err = input.Require("command")
	case "powershell":
		call.Kind = effect.PowerShell
		call.Command, err = input.Require("command")
	case "write_bash", "write_powershell":
		// This is typed into a program that is running, which may be a shell.
		call.Command = strings.ReplaceAll(input.String("input"), "{enter}", "\n")
	case "str_replace_editor":
		call, err = callOf(editorTool(input.String("command")), input, patch)
		call.Tool = tool
	case "view", "Read", "show_file":
		err = common.File(&call, effect.Read, input, "path")
	case "create", "Write":
		err = common.File(&call, common.WriteAction(input, "file_text"), input, "path")
	case "edit", "Edit", "apply_patch":
		if tool == "apply_patch" || input == nil {
			return call, common.Patch(&call, patch)
		}
		err = common.File(&call, effect.Edit, input, "path")
	case "glob", "Glob":
		call.Kind, call.Glob, call.Files = effect.FileTool, input.String("pattern"), searched(effect.List, input)
	case "grep", "rg", "Grep":
		call.Kind, call.Pattern, call.Glob = effect.Search, input.String("pattern"), input.String("glob")
		call.Files = searched(effect.Read, input)
		call.NamesOnly = input.Has("output_mode") && input.String("output_mode") != "content"
	case "web_fetch", "WebFetch":
		call.Kind, call.URLs = effect.WebFetch, []string{""}
		call.URLs[0], err = input.Require("url")
	case "web_search", "WebSearch":
		call.Kind, call.Pattern = effect.WebSearch, input.String("query")
	default:
		otherTool(&call)
		common.OtherTool(&call, input)
	}
	return call, err
}

// editorTool names the tool that does what one command of the combined editor does.
func editorTool(command string) string {
	if command == "view" || command == "create" {
		return command
	}
	return "edit"
}

// searched takes "paths", which is one folder or a list.
func searched(action effect.Action, input wire.Object) []effect.FileAccess {
	paths := append(input.Strings("paths"), input.String("paths"), input.String("path"))
	if files := common.Files(action, paths...); len(files) > 0 {
		return files
	}
	return common.Files(action, ".")
}

func otherTool(call *effect.Call) {
	switch call.Tool {
	case "task", "Agent", "skill", "ask_user", "report_intent", "update_todo", "task_complete", "exit_plan_mode",
		"read_agent", "list_agents", "write_agent",
		"read_bash", "stop_bash", "list_bash", "read_powershell", "stop_powershell", "list_powershell",
		"fetch_copilot_cli_documentation", "sql", "session_store_sql":
		// The two SQL tools reach only the client's own notes.
		call.Kind = effect.Bookkeeping
		return
	}
	// Only an MCP tool has a hyphen in its name. Where the server's name ends is a guess, except for the built-in one.
	const builtIn = "github-mcp-server"
	if tool, ok := strings.CutPrefix(call.Tool, builtIn+"-"); ok {
		common.MCP(call, builtIn, tool)
	} else if server, tool, ok := strings.Cut(call.Tool, "-"); ok {
		common.MCP(call, server, tool)
	}
}

// Encode implements [host.Host].
func (Host) Encode(_ *host.Event, answer host.Answer) []byte {
	if answer.Reply == guard.Silence {
		return messages(answer)
	}
	var w wire.Writer
	w.String("permissionDecision", answer.Reply.String())
	w.String("permissionDecisionReason", answer.Reason)
	return w.Line()
}

// messages reaches the person with a line of progress, which the client takes out before it reads the answer.
func messages(answer host.Answer) (lines []byte) {
	if answer.Notice != "" {
		var progress wire.Writer
		progress.String("type", "progress")
		progress.String("message", answer.Notice)
		lines = progress.Line()
	}
	var w wire.Writer
	w.String("additionalContext", answer.Advice)
	return append(lines, w.Line()...)
}
