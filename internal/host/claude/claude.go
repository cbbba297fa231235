// Package claude speaks Claude Code's hook protocol, and reads its settings and transcripts.
package claude

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/text/wire"
)

// Host is Claude Code.
type Host struct{}

// Name implements [host.Host].
func (Host) Name() string { return "claude" }

// Subscriptions implements [host.Host].
func (Host) Subscriptions() []host.Subscription { return common.Subscriptions[:] }

// Abilities implements [host.Host]. With nobody attending, an ask is a refusal whose reason the model reads.
func (Host) Abilities(*host.Event, config.Hosts) host.Abilities {
	return host.Abilities{Ask: true, Grant: true}
}

// Decode implements [host.Host].
func (Host) Decode(payload wire.Object, env host.Environment, event *host.Event) error {
	event.Name = payload.String("hook_event_name")
	event.Kind = common.KindOf(common.Subscriptions[:], event.Name)
	event.Conversation = payload.String("session_id")
	event.Transcript = payload.String("transcript_path")
	event.Mode = payload.String("permission_mode")
	event.Unattended = env.Getenv("CLAUDE_CODE_SESSION_ATTENDED") == "0"

	var err error
	switch event.Kind {
	case host.BeforeTool, host.AfterTool:
		err = decodeTool(payload, event)
	case host.Prompt:
		if prompt := payload.String("prompt"); !payload.Has("agent_id") && !isMachineText(prompt) {
			event.Typed = prompt
		}
	case host.Start:
		event.Origin = common.OriginOf(payload.String("source"))
	case host.Approval, host.Other:
	}
	event.Call.Dir = common.Below(payload.String("cwd"), event.Call.Dir)
	event.Call.StartDir = filepath.ToSlash(env.Getenv("CLAUDE_PROJECT_DIR"))
	if err != nil {
		return err
	}
	return payload.CheckStrings("hook_event_name", "session_id", "cwd", "permission_mode")
}

func decodeTool(payload wire.Object, event *host.Event) error {
	event.CallID = payload.String("tool_use_id")
	tool, err := payload.Require("tool_name")
	if err != nil {
		return err
	}
	input := payload.Object("tool_input")
	event.Call, err = callOf(tool, input)
	if input == nil && payload.Has("tool_input") {
		return errors.New("has a tool_input that is not an object")
	}
	event.LeavesSandbox = common.MayBeTrue(input, "dangerouslyDisableSandbox")
	event.Failed, event.Background = event.Name == common.AfterFailure, tool == "Monitor" || input.Bool("run_in_background")
	event.NewText = func() string { return common.NewText(input) }
	event.Call.Input = effect.Input(payload.Raw("tool_input"))
	if event.Kind == host.AfterTool {
		readOutput(cmp.Or(payload.Raw("tool_response"), payload.Raw("error")), event)
	}
	return err
}

// readOutput takes what a call returned as JSON text.
func readOutput(output string, event *host.Event) {
	event.Output = host.Output(output)
	if event.Call.Kind == effect.WebSearch {
		event.Found = event.Output.Links()
	}
	if event.Call.Kind.RunsCommands() {
		// A command that outlasts its time is moved to the background unasked.
		response, _ := wire.Parse(output)
		event.Task = cmp.Or(response.String("backgroundTaskId"), response.String("taskId"))
	}
}

// isMachineText recognises the notices and echoes that the client passes off as
// prompts. No field marks them, but each opens with a hyphenated tag.
func isMachineText(prompt string) bool {
	prompt = strings.TrimSpace(prompt)
	if tag, ok := strings.CutPrefix(prompt, "<"); ok {
		name := tag[:len(tag)-len(strings.TrimLeft(tag, "abcdefghijklmnopqrstuvwxyz-_"))]
		return strings.ContainsAny(name, "-_")
	}
	return strings.HasPrefix(prompt, "[Request interrupted") || strings.Contains(prompt, "<task-notification>")
}

// Encode implements [host.Host].
func (Host) Encode(event *host.Event, answer host.Answer) []byte { return common.Encode(event, answer) }
