package qwen

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

// Transcripts implements [host.TranscriptReader].
func (Host) Transcripts(env host.Environment) []string {
	folder := cmp.Or(env.Getenv("QWEN_RUNTIME_DIR"), env.Getenv(homeVariable), env.Home()+"/.qwen")
	root := filepath.ToSlash(folder) + "/projects"
	return slices.DeleteFunc(common.FilesBelow(root, "*.jsonl"), func(file string) bool {
		return !strings.Contains(file[len(root):], "/chats/") && !strings.Contains(file[len(root):], "/subagents/")
	})
}

// Recent implements [host.TranscriptReader].
func (Host) Recent(transcript string, count int) []host.Message {
	return common.Recent(transcript, count, messageOf)
}

func messageOf(row wire.Object) host.Message {
	message := row.Object("message")
	switch parts := message.Objects("parts"); {
	case row.String("type") == "assistant":
		return host.Message{Text: common.Text(message, "parts")}
	case row.String("provenance") == "real_user" && len(parts) > 0:
		// Further parts hold the files named with @, and what hooks added.
		return host.Message{FromPerson: true, Text: parts[0].String("text")}
	default:
		return host.Message{}
	}
}

// Calls implements [host.TranscriptReader].
func (Host) Calls(system workspace.OS, transcript string, visit func(host.PastCall)) error {
	past := common.PastCalls{MessageOf: messageOf}
	return past.Read(transcript, func(row wire.Object) {
		past.Conversation, past.StartDir = row.String("sessionId"), cmp.Or(row.String("cwd"), past.StartDir)
		for _, part := range row.Object("message").Objects("parts") {
			use := part.Object("functionCall")
			if call, err := callOf(system, use.String("name"), use.Object("args")); err == nil {
				call.Input = cmp.Or(call.Input, effect.Input(use.Raw("args")))
				past.Add(host.PastCall{Call: call, ID: use.String("id")}, row.String("timestamp"))
			}
		}
		if result := row.Object("toolCallResult"); result != nil {
			past.Settle(result.String("callId"), outcomeOf(result))
		}
	}, visit)
}

func outcomeOf(result wire.Object) host.Outcome {
	switch {
	case result.String("status") == "cancelled":
		return host.Rejected
	case result.String("errorType") == "execution_denied":
		return host.Blocked
	default:
		return host.Ran
	}
}
