package common

import (
	"cmp"
	"errors"
	"path/filepath"

	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

// The names of Claude Code's events, which most hosts have taken over.
const (
	BeforeTool   = "PreToolUse"
	Approval     = "PermissionRequest"
	AfterTool    = "PostToolUse"
	AfterFailure = "PostToolUseFailure"
	Prompt       = "UserPromptSubmit"
	Start        = "SessionStart"
)

// Subscriptions are the events that Claude Code is registered for, and that the hosts which copy it send.
var Subscriptions = [...]host.Subscription{
	{Name: BeforeTool, Kind: host.BeforeTool},
	{Name: AfterTool, Kind: host.AfterTool},
	// The model reads the output of a call that failed, too.
	{Name: AfterFailure, Kind: host.AfterTool},
	{Name: Prompt, Kind: host.Prompt},
	{Name: Start, Kind: host.Start},
}

// Reader makes a call of a tool's name and input. It sets Input only where the tool wraps another's.
type Reader func(system workspace.OS, tool string, input wire.Object) (effect.Call, error)

// Decode reads a payload in the shape that most hosts have taken from Claude Code. The project is that of "cwd".
func Decode(
	payload wire.Object, system workspace.OS, subscriptions []host.Subscription, read Reader, event *host.Event,
) (err error) {
	event.Name = payload.String("hook_event_name")
	event.Kind = KindOf(subscriptions, event.Name)
	event.Conversation = payload.String("session_id")
	event.Transcript = payload.String("transcript_path")
	switch event.Kind {
	case host.BeforeTool, host.Approval, host.AfterTool:
		event.CallID, event.Failed = payload.String("tool_use_id"), event.Name == AfterFailure
		event.Output = host.Output(cmp.Or(payload.Raw("tool_response"), payload.Raw("error")))
		err = DecodeTool(payload, system, read, event)
	case host.Prompt:
		event.Typed = payload.String("prompt")
	case host.Start:
		event.Origin = OriginOf(payload.String("source"))
	case host.Other:
	}
	Place(&event.Call, payload.String("cwd"))
	return cmp.Or(err, payload.CheckStrings("hook_event_name", "session_id", "cwd", "permission_mode"))
}

// DecodeTool reads the call in a payload. Its input may be an object, or an object inside a string.
func DecodeTool(payload wire.Object, system workspace.OS, read Reader, event *host.Event) error {
	const inputKey = "tool_input"
	tool, err := payload.Require("tool_name")
	if err != nil {
		return err
	}
	raw, input := payload.Raw(inputKey), payload.Object(inputKey)
	if payload.IsString(inputKey) {
		raw = payload.String(inputKey)
		input, _ = wire.Parse(raw)
	}
	if event.Call, err = read(system, tool, input); input == nil && raw != "" {
		return errors.New("has a " + inputKey + " that is not an object")
	}
	event.Call.Input = cmp.Or(event.Call.Input, effect.Input(raw))
	event.NewText = func() string { return NewText(input) }
	return err
}

// Place settles a call's directory against the one in which the agent was started, or else the hook's own.
func Place(call *effect.Call, start string) {
	call.StartDir = cmp.Or(filepath.ToSlash(start), ".")
	call.Dir = Within(call.StartDir, call.Dir)
}
