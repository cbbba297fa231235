package gemini

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/host/setup"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

// homeVariable stands in for the home folder, not for .gemini itself.
const homeVariable = "GEMINI_CLI_HOME"

// Transcripts implements [host.TranscriptReader].
func (Host) Transcripts(env host.Environment) []string {
	root := cmp.Or(filepath.ToSlash(env.Getenv(homeVariable)), env.Home()) + "/.gemini/tmp"
	return slices.DeleteFunc(common.FilesBelow(root, "*.jsonl"), func(file string) bool {
		return !strings.Contains(file[len(root):], "/chats/")
	})
}

// Recent implements [host.TranscriptReader]. A message is written again each time it changes, and the last copy counts.
func (Host) Recent(transcript string, count int) []host.Message {
	return common.Recent(transcript, count, messageReader())
}

// messageReader reads the messages in the rows of one transcript.
func messageReader() func(row wire.Object) host.Message {
	seen := map[string]bool{}
	return func(row wire.Object) host.Message {
		id, kind := row.String("id"), row.String("type")
		if seen[id] || kind != "user" && kind != "gemini" {
			return host.Message{}
		}
		seen[id] = id != ""
		if kind == "gemini" {
			return host.Message{Text: common.Text(row, "content")}
		}
		return host.Message{FromPerson: true, Text: typedText(row)}
	}
}

// typedText leaves out tool results, the opening context and the content of files named with @.
func typedText(row wire.Object) string {
	isResult := func(part wire.Object) bool { return part.Has("functionResponse") }
	if slices.ContainsFunc(row.Objects("content"), isResult) {
		return ""
	}
	text := cmp.Or(common.Text(row, "displayContent"), common.Text(row, "content"))
	for _, marker := range []string{
		"<session_context>", "<hook_context>", "<state_snapshot>", "--- Content from referenced files ---",
	} {
		text, _, _ = strings.Cut(text, marker)
	}
	return text
}

// Calls implements [host.TranscriptReader].
func (Host) Calls(system workspace.OS, transcript string, visit func(host.PastCall)) error {
	past := common.PastCalls{StartDir: projectOf(transcript), MessageOf: messageReader()}
	return past.Read(transcript, func(row wire.Object) {
		past.Conversation = cmp.Or(past.Conversation, row.String("sessionId"))
		for _, record := range row.Objects("toolCalls") {
			if call, err := callOf(system, record.String("name"), record.Object("args")); err == nil {
				call.Input = effect.Input(record.Raw("args"))
				past.Add(host.PastCall{Call: call, ID: record.String("id")}, record.String("timestamp"))
				past.Settle(record.String("id"), outcomeOf(record))
			}
		}
	}, visit)
}

// projectOf reads the marker beside the chats folder, as a transcript names its project only by a hash.
func projectOf(transcript string) string {
	at := strings.LastIndex(filepath.ToSlash(transcript), "/chats/")
	if at < 0 {
		return ""
	}
	root, _ := setup.ReadFile(transcript[:at] + "/.project_root")
	return strings.TrimSpace(string(root))
}

func outcomeOf(record wire.Object) host.Outcome {
	switch status := record.String("status"); {
	case status == "cancelled":
		return host.Rejected
	case status == "error" && strings.Contains(record.Raw("result"), "Tool execution blocked"):
		return host.Blocked
	case status == "success", status == "error":
		return host.Ran
	default:
		return host.Unrecorded
	}
}
