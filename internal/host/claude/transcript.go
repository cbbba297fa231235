package claude

import (
	"cmp"
	"path/filepath"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/text/lines"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

// configDir is the folder of the person's settings and transcripts.
func configDir(env host.Environment) string {
	return cmp.Or(filepath.ToSlash(env.Getenv("CLAUDE_CONFIG_DIR")), env.Home()+"/.claude")
}

// Transcripts implements [host.TranscriptReader].
func (Host) Transcripts(env host.Environment) []string {
	return common.FilesBelow(configDir(env)+"/projects", "*.jsonl")
}

// Recent implements [host.TranscriptReader].
func (Host) Recent(transcript string, count int) []host.Message {
	return common.Recent(transcript, count, messageOf)
}

// messageOf goes by the row's own type, because other rows repeat the conversation under message.role.
func messageOf(row wire.Object) host.Message {
	switch row.String("type") {
	case "assistant":
		if !row.Bool("isSidechain") && !row.Bool("isApiErrorMessage") {
			return host.Message{Text: textOf(row.Object("message"), "content")}
		}
	case "user":
		if mayBeTyped(row) {
			return typed(row.Object("message"), "content")
		}
	case "attachment":
		// This is how a prompt typed in the middle of a turn is recorded.
		queued := row.Object("attachment")
		if queued.String("type") == "queued_command" && mayBeTyped(row) && mayBeTyped(queued) {
			return typed(queued, "prompt")
		}
	}
	return host.Message{}
}

func mayBeTyped(row wire.Object) bool {
	if row.Bool("isSidechain") || row.Bool("isMeta") || row.Bool("isCompactSummary") ||
		row.Has("toolUseResult") || row.Has("sourceToolUseID") || row.String("rowSource") == "harness" {
		return false
	}
	return !row.Has("origin") || row.Object("origin").String("kind") == "human"
}

func typed(holder wire.Object, key string) host.Message {
	if text := textOf(holder, key); !isMachineText(text) {
		return host.Message{FromPerson: true, Text: text}
	}
	return host.Message{}
}

// textOf reads content that is either a string or a list of blocks.
func textOf(holder wire.Object, key string) string {
	if holder.IsString(key) {
		return strings.TrimSpace(holder.String(key))
	}
	var texts []string
	for _, block := range holder.Objects(key) {
		switch text := block.String("text"); block.String("type") {
		case "tool_result":
			return ""
		case "text":
			if !isMachineText(text) {
				texts = append(texts, text)
			}
		}
	}
	return strings.TrimSpace(strings.Join(texts, "\n"))
}

// ForkedFrom implements [host.Forker]. /branch names the parent on each row that
// it copies. After --fork-session the old id survives only on assistant rows.
func (Host) ForkedFrom(transcript, conversation string) string {
	parent := ""
	_ = lines.Backward(transcript, common.TailWindow, func(line string) bool {
		row, _ := wire.Parse(line)
		named := row.Object("forkedFrom").String("sessionId")
		for _, id := range []string{named, row.String("requestSessionId"), row.String("sessionId")} {
			if id != "" && id != conversation {
				parent = id
				break
			}
		}
		return parent == ""
	})
	return parent
}

// Calls implements [host.TranscriptReader].
func (Host) Calls(_ workspace.OS, transcript string, visit func(host.PastCall)) error {
	past := pastCalls{common.PastCalls{MessageOf: messageOf}}
	return past.Read(transcript, past.read, visit)
}

type pastCalls struct{ common.PastCalls }

func (h *pastCalls) read(row wire.Object) {
	h.Mode = cmp.Or(strings.Clone(row.String("permissionMode")), h.Mode)
	h.Conversation, h.StartDir = row.String("sessionId"), cmp.Or(h.StartDir, row.String("cwd"))
	kind := row.String("type")
	if kind != "user" && kind != "assistant" {
		return
	}
	for _, block := range row.Object("message").Objects("content") {
		switch block.String("type") {
		case "tool_use":
			if call, err := callOf(block.String("name"), block.Object("input")); err == nil {
				call.Dir, call.Input = row.String("cwd"), effect.Input(block.Raw("input"))
				h.Add(host.PastCall{Call: call, ID: block.String("id")}, row.String("timestamp"))
			}
		case "tool_result":
			if past := h.Find(block.String("tool_use_id")); past != nil {
				settle(past, row, block)
			}
		}
	}
}

// settle reads a call's result, which the row holds as the hook is sent it.
func settle(past *host.PastCall, row, result wire.Object) {
	const longestKept = 8 << 10
	event := host.Event{Call: past.Call}
	readOutput(cmp.Or(row.Raw("toolUseResult"), result.Raw("content")), &event)
	past.Outcome, past.Failed = outcomeOf(row, result), result.Bool("is_error")
	past.Found, past.Task = event.Found, strings.Clone(event.Task)
	if len(event.Output) <= longestKept {
		past.Output = host.Output(strings.Clone(string(event.Output)))
	}
}

func outcomeOf(row, result wire.Object) host.Outcome {
	decision := row.Object("permissionDecision")
	switch {
	case row.String("toolDenialKind") == "user-rejected",
		result.Bool("is_error") && strings.HasPrefix(result.String("content"), "The user doesn't want to proceed"):
		return host.Rejected
	case row.Has("toolDenialKind") || decision.String("decision") == "reject":
		return host.Blocked
	case strings.HasPrefix(decision.String("source"), "user"):
		return host.Approved
	default:
		return host.Ran
	}
}
