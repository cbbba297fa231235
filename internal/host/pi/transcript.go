package pi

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

// Transcripts implements [host.TranscriptReader].
func (Host) Transcripts(env host.Environment) []string {
	usual := cmp.Or(env.Getenv(homeVariable), env.Home()+"/.pi/agent") + "/sessions"
	return common.FilesBelow(filepath.ToSlash(cmp.Or(env.Getenv("PI_CODING_AGENT_SESSION_DIR"), usual)), "*.jsonl")
}

// Recent implements [host.TranscriptReader].
func (Host) Recent(transcript string, count int) []host.Message {
	return common.Recent(transcript, count, messageOf)
}

func messageOf(row wire.Object) host.Message {
	message := row.Object("message")
	role := message.String("role")
	if role != "user" && role != "assistant" {
		return host.Message{}
	}
	text := common.Text(message, "content")
	// The files named with @, and a skill's text, come before what was typed.
	for _, end := range [...]string{"</file>", "</skill>"} {
		if at := strings.LastIndex(text, end); at >= 0 {
			text = text[at+len(end):]
		}
	}
	return host.Message{FromPerson: role == "user", Text: text}
}

// Calls implements [host.TranscriptReader].
func (Host) Calls(system workspace.OS, transcript string, visit func(host.PastCall)) error {
	past := common.PastCalls{Mode: mode, MessageOf: messageOf}
	return past.Read(transcript, func(row wire.Object) {
		if row.String("type") == "session" {
			past.Conversation, past.StartDir = row.String("id"), row.String("cwd")
		}
		message := row.Object("message")
		for _, block := range message.Objects("content") {
			if call, err := callOf(system, block.String("name"), block.Object("arguments")); err == nil {
				call.Input = effect.Input(block.Raw("arguments"))
				past.Add(host.PastCall{Call: call, ID: block.String("id")}, row.String("timestamp"))
			}
		}
		// A call that was blocked and one that failed leave the same mark, unless a command's exit status is in it.
		if !message.Bool("isError") || strings.Contains(common.Text(message, "content"), "Command exited with code") {
			past.Settle(message.String("toolCallId"), host.Ran)
		}
	}, visit)
}

// ForkedFrom implements [host.Forker]. A fork's first row names the transcript that it was copied from.
func (Host) ForkedFrom(transcript, _ string) string {
	return common.FirstRow(common.FirstRow(transcript).String("parentSession")).String("id")
}
