package claude

import (
	"cmp"
	"path/filepath"
	"strings"
	"time"

	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/text/lines"
	"fairlead/internal/text/wire"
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
func (Host) Calls(transcript string, visit func(host.PastCall)) error {
	past := history{index: map[string]int{}}
	_, err := lines.Forward(transcript, 0, past.read)
	for _, call := range past.calls {
		visit(call)
	}
	return err
}

// history gathers calls until the end, because a result may come many rows after its call.
type history struct {
	calls          []host.PastCall
	index          map[string]int
	mode, startDir string
	typed          string
}

func (h *history) read(line string) {
	row, _ := wire.Parse(line)
	h.mode = cmp.Or(strings.Clone(row.String("permissionMode")), h.mode)
	h.startDir = cmp.Or(h.startDir, row.String("cwd"))
	if message := messageOf(row); message.FromPerson {
		h.typed += message.Text + "\n"
	}
	kind := row.String("type")
	if kind != "user" && kind != "assistant" {
		return
	}
	for _, block := range row.Object("message").Objects("content") {
		switch block.String("type") {
		case "tool_use":
			h.add(row, block)
		case "tool_result":
			if at, ok := h.index[block.String("tool_use_id")]; ok {
				settle(&h.calls[at], row, block)
			}
		}
	}
}

func (h *history) add(row, block wire.Object) {
	id := block.String("id")
	call, err := callOf(block.String("name"), block.Object("input"))
	call.Input = effect.Input(block.Raw("input"))
	if _, repeated := h.index[id]; err != nil || repeated && id != "" {
		return
	}
	call.Dir, call.StartDir = filepath.ToSlash(row.String("cwd")), filepath.ToSlash(h.startDir)
	when, _ := time.Parse(time.RFC3339, row.String("timestamp"))
	h.index[id] = len(h.calls)
	past := host.PastCall{Call: call, ID: id, Conversation: row.String("sessionId"), Mode: h.mode, Time: when}
	past.Typed, h.typed = h.typed, ""
	h.calls = append(h.calls, past)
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
