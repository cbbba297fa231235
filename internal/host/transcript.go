package host

import (
	"time"

	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// TranscriptReader is a host whose transcripts fairlead can read.
type TranscriptReader interface {
	// Transcripts lists the paths of all the person's transcripts, those of subagents too.
	Transcripts(env Environment) []string
	// Recent returns up to count of the latest messages, oldest first. It reads a
	// bounded stretch from the end, and finds nothing in a file that it cannot read.
	Recent(transcript string, count int) []Message
	// Calls visits every tool call in a transcript, in order. The system decides which shell ran its commands.
	Calls(system workspace.OS, transcript string, visit func(PastCall)) error
}

// Message is text that the person typed or the agent said: never a tool's result, a summary or a notice.
type Message struct {
	FromPerson bool
	Text       string
}

// PastCall is a call that a transcript records.
type PastCall struct {
	Call effect.Call
	// ID stays the same where a fork repeats the call in another transcript.
	ID           string
	Conversation string
	Mode         string
	Time         time.Time
	Outcome      Outcome
	// Typed is what the person typed since the call before.
	Typed string
	// These are as in an [Event], where the transcript has them. A long Output is left out.
	Output Output
	Found  []string
	Task   string
	Failed bool
}

// Outcome is what became of a past call.
type Outcome uint8

// The outcomes.
const (
	// Unrecorded means that the transcript has no result for the call.
	Unrecorded Outcome = iota
	// Ran means that the call ran, and the transcript shows no prompt before it.
	Ran
	// Approved means that it ran after the person said yes.
	Approved
	// Rejected means that the person turned it down.
	Rejected
	// Blocked means that a rule or a hook stopped it.
	Blocked
)
