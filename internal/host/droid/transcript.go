package droid

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/text/lines"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

// Transcripts implements [host.TranscriptReader].
func (Host) Transcripts(env host.Environment) []string {
	home := cmp.Or(filepath.ToSlash(env.Getenv(homeVariable)), env.Home())
	return common.FilesBelow(home+"/.factory/sessions", "*.jsonl")
}

// Recent implements [host.TranscriptReader].
func (Host) Recent(transcript string, count int) []host.Message {
	return common.Recent(transcript, count, messageOf)
}

func messageOf(row wire.Object) host.Message {
	message := row.Object("message")
	text := common.Text(message, "content")
	// What the client adds by itself is shown to only one side, or is in a tag.
	if message.Has("visibility") || strings.Contains(text, "<system-") {
		return host.Message{}
	}
	return host.Message{FromPerson: message.String("role") == "user", Text: text}
}

// Calls implements [host.TranscriptReader].
func (Host) Calls(system workspace.OS, transcript string, visit func(host.PastCall)) error {
	past := common.PastCalls{MessageOf: messageOf}
	refused := map[string]bool{}
	return past.Read(transcript, func(row wire.Object) {
		if row.String("type") == "session_start" {
			past.Conversation, past.StartDir = row.String("id"), row.String("cwd")
		}
		message := row.Object("message")
		if hookRefused(message) {
			refused[message.String("hookToolCallId")] = true
		}
		for _, block := range message.Objects("content") {
			id := block.String("tool_use_id")
			switch call, err := callOf(system, block.String("name"), block.Object("input")); {
			case err == nil:
				call.Input = effect.Input(block.Raw("input"))
				past.Add(host.PastCall{Call: call, ID: block.String("id")}, row.String("timestamp"))
			case refused[id]:
				past.Settle(id, host.Blocked)
			case id != "":
				past.Settle(id, host.Ran)
			}
		}
	}, visit)
}

// hookRefused reads the row in which the client records a run of hooks.
func hookRefused(message wire.Object) bool {
	refuses := func(result wire.Object) bool {
		answer, _ := wire.Parse(result.String("stdout"))
		return result.Int("exitCode") == 2 || answer.Object("hookSpecificOutput").String("permissionDecision") == "deny"
	}
	results := message.Objects("hookResults")
	return message.String("hookEventName") == common.BeforeTool && slices.ContainsFunc(results, refuses)
}

// hookSawEnd reports whether the row is of hooks that were told of a call's result.
func hookSawEnd(message wire.Object) bool {
	results := message.Objects("hookResults")
	failed := func(result wire.Object) bool { return result.Raw("exitCode") != "0" }
	allRan := len(results) > 0 && !slices.ContainsFunc(results, failed)
	return message.String("hookEventName") == common.AfterTool && allRan
}

// UnhookedCalls implements [host.Watcher]. No event follows a call that fails, yet the model reads its output.
func (Host) UnhookedCalls(system workspace.OS, transcript string, offset int64) (calls []effect.Call, next int64) {
	// open holds the calls of the latest round that have no result yet, and the next reading starts at that round.
	open := map[string]effect.Call{}
	at, round := offset, offset
	next, _ = lines.Forward(transcript, offset, func(line string) {
		row, _ := wire.Parse(line)
		message := row.Object("message")
		if message.String("role") == "assistant" {
			clear(open)
			round = at
		}
		at += int64(len(line) + len("\n"))
		if hookRefused(message) || hookSawEnd(message) {
			delete(open, message.String("hookToolCallId"))
		}
		for _, block := range message.Objects("content") {
			if call, err := callOf(system, block.String("name"), block.Object("input")); err == nil {
				open[block.String("id")] = call
			} else if call, ok := open[block.String("tool_use_id")]; ok {
				calls = append(calls, call)
				delete(open, block.String("tool_use_id"))
			}
		}
	})
	if len(open) > 0 {
		return calls, round
	}
	return calls, next
}
