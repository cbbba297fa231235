package copilot

import (
	"cmp"
	"path/filepath"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

const (
	homeVariable   = "COPILOT_HOME"
	transcriptName = "events.jsonl"
)

func sessionsDir(env host.Environment) string {
	return cmp.Or(filepath.ToSlash(env.Getenv(homeVariable)), env.Home()+"/.copilot") + "/session-state"
}

// transcriptOf builds the path that payloads leave out. An id that is not a plain name has none.
func transcriptOf(env host.Environment, conversation string) string {
	if conversation == "" || strings.ContainsAny(conversation, `/\.:`) {
		return ""
	}
	return sessionsDir(env) + "/" + conversation + "/" + transcriptName
}

// Transcripts implements [host.TranscriptReader].
func (Host) Transcripts(env host.Environment) []string {
	return common.FilesBelow(sessionsDir(env), transcriptName)
}

// Recent implements [host.TranscriptReader].
func (Host) Recent(transcript string, count int) []host.Message {
	return common.Recent(transcript, count, messageOf)
}

func messageOf(row wire.Object) host.Message {
	data := row.Object("data")
	switch kind := row.String("type"); {
	case row.Has("agentId"), data.Has("parentToolCallId"):
		// Subagents write to their parent's file.
	case kind == "user.message" && cmp.Or(data.String("source"), "user") == "user":
		return host.Message{FromPerson: true, Text: data.String("content")}
	case kind == "assistant.message":
		return host.Message{Text: data.String("content")}
	}
	return host.Message{}
}

// Calls implements [host.TranscriptReader].
func (Host) Calls(_ workspace.OS, transcript string, visit func(host.PastCall)) error {
	return ReadCalls(transcript, callOf, visit)
}

// ReadCalls is [Host.Calls] for any agent that writes these rows, given the reading of its own tools.
func ReadCalls(
	transcript string,
	callOf func(tool string, input wire.Object, patch string) (effect.Call, error),
	visit func(host.PastCall),
) error {
	past := common.PastCalls{MessageOf: messageOf}
	return past.Read(transcript, func(row wire.Object) {
		data := row.Object("data")
		switch id := data.String("toolCallId"); row.String("type") {
		case "session.start", "session.resume":
			past.Conversation = cmp.Or(past.Conversation, data.String("sessionId"))
			past.StartDir = cmp.Or(data.Object("context").String("cwd"), past.StartDir)
		case "session.context_changed":
			past.StartDir = cmp.Or(data.String("cwd"), past.StartDir)
		case "tool.execution_start":
			input, patch := inputOf(data, "arguments")
			if call, err := callOf(data.String("toolName"), input, patch); err == nil {
				call.Input = rawInput(data, "arguments", input)
				past.Add(host.PastCall{Call: call, ID: id}, row.String("timestamp"))
			}
		case "tool.execution_complete":
			past.Settle(id, outcomeOf(data.Object("error").String("code")))
		}
	}, visit)
}

func outcomeOf(errorCode string) host.Outcome {
	switch errorCode {
	case "rejected":
		return host.Rejected
	case "denied":
		return host.Blocked
	default:
		return host.Ran
	}
}
