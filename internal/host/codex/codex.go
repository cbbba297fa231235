// Package codex speaks Codex CLI's hook protocol, and reads its settings and transcripts.
package codex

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
	"fairlead/internal/workspace"
)

const patchTool = "apply_patch"

// Host is Codex CLI.
type Host struct{}

var subscriptions = [...]host.Subscription{
	{Name: common.BeforeTool, Kind: host.BeforeTool},
	{Name: common.Approval, Kind: host.Approval},
	{Name: common.AfterTool, Kind: host.AfterTool},
	{Name: common.Prompt, Kind: host.Prompt},
	{Name: common.Start, Kind: host.Start},
	// A subagent that only searched the web fires nothing else that names its transcript.
	{Name: "SubagentStop", Kind: host.Other},
}

// Name implements [host.Host].
func (Host) Name() string { return "codex" }

// Subscriptions implements [host.Host].
func (Host) Subscriptions() []host.Subscription { return subscriptions[:] }

// Abilities implements [host.Host]. Before a tool, Codex takes "ask" and "allow" for
// errors and runs the call. Once it is about to prompt, saying nothing is an ask.
func (Host) Abilities(event *host.Event, optIn config.Hosts) host.Abilities {
	prompting := event.Kind == host.Approval
	return host.Abilities{Ask: prompting, Grant: prompting && optIn.CodexApprove}
}

// Decode implements [host.Host].
func (Host) Decode(payload wire.Object, env host.Environment, event *host.Event) error {
	event.Name = payload.String("hook_event_name")
	event.Kind = common.KindOf(subscriptions[:], event.Name)
	event.Conversation = payload.String("session_id")
	event.Transcript = cmp.Or(payload.String("agent_transcript_path"), payload.String("transcript_path"))
	event.Mode = payload.String("permission_mode")

	var err error
	switch event.Kind {
	case host.BeforeTool, host.Approval, host.AfterTool:
		err = decodeTool(payload, env.OS(), event)
	case host.Prompt:
		// A subagent's prompt was written by the model that started it.
		if !payload.Has("agent_id") {
			event.Typed = payload.String("prompt")
		}
	case host.Start:
		event.Origin = common.OriginOf(payload.String("source"))
	case host.Other:
	}
	// The model chooses "cwd" for each call, so it cannot decide the project.
	// The hook starts in the session's directory.
	event.Call.Dir = common.Below(payload.String("cwd"), event.Call.Dir)
	event.Call.StartDir = cmp.Or(filepath.ToSlash(payload.String("workspace_cwd")), ".")
	return cmp.Or(err, payload.CheckStrings("hook_event_name", "session_id", "cwd", "permission_mode"))
}

func decodeTool(payload wire.Object, system workspace.OS, event *host.Event) error {
	event.CallID, event.NoStatus = payload.String("tool_use_id"), true
	tool, err := payload.Require("tool_name")
	if err != nil {
		return err
	}
	input := payload.Object("tool_input")
	event.NewText = func() string { return common.AddedText(input.String("command")) }
	event.Call, err = callOf(system, tool, input, "command")
	event.Call.Input, event.Output = effect.Input(payload.Raw("tool_input")), host.Output(payload.Raw("tool_response"))
	return err
}

// callOf takes the key of the command or patch, which differs between hooks and transcripts.
func callOf(system workspace.OS, tool string, input wire.Object, key string) (effect.Call, error) {
	call := effect.Call{Tool: tool}
	var err error
	switch tool {
	case "":
		err = errors.New("names no tool")
	case "Bash":
		if patch, ok := shellPatch(input.String(key)); ok {
			return patch, nil
		}
		err = common.Command(&call, system, input, key)
	case patchTool:
		err = common.Patch(&call, input.String(key))
	case "view_image":
		err = common.File(&call, effect.Read, input, "path")
	case "web_search":
		call.Kind, call.Pattern = effect.WebSearch, input.String("query")
	case "spawn_agent", "send_input", "send_message", "wait", "wait_agent", "resume_agent", "close_agent",
		"list_agents", "list_agent_models", "update_plan", "tool_search", "request_user_input",
		"get_goal", "create_goal", "update_goal",
		"followup_task", "interrupt_agent", "request_user_input_async", "get_context_remaining", "wait_for_environment":
		call.Kind = effect.Bookkeeping
	default:
		if strings.HasPrefix(tool, "mcp__") || strings.Contains(tool, "mcp_resource") {
			call.Kind = effect.MCP
		}
		common.OtherTool(&call, input)
	}
	return call, err
}

// Encode implements [host.Host]. One key that Codex does not know voids a denial.
func (Host) Encode(event *host.Event, answer host.Answer) []byte {
	switch prompting := event.Kind == host.Approval; {
	case answer.Reply == guard.Silence:
		return common.Messages(event.Name, answer)
	case prompting && answer.Reply != guard.Ask:
		return common.Behavior(answer)
	case answer.Reply == guard.Deny:
		return common.Encode(event, host.Answer{Reply: guard.Deny, Reason: answer.Reason})
	default:
		return nil
	}
}
