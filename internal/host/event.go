package host

import (
	"fairlead/internal/effect"
	"fairlead/internal/guard"
)

// Kind sorts events by what the hook does about them.
type Kind uint8

// The kinds of event.
const (
	// BeforeTool asks for a verdict. A payload that cannot be read is taken for one, so that it fails closed.
	BeforeTool Kind = iota
	// Approval comes after BeforeTool, when the host is about to prompt. An ask should leave that prompt.
	Approval
	// AfterTool says that a call ran, whether or not it succeeded.
	AfterTool
	// Prompt carries a message to the agent.
	Prompt
	// Start opens a conversation.
	Start
	// Other is any further event.
	Other
)

// Origin says where a conversation's context comes from at a [Start].
type Origin uint8

// The origins.
const (
	// Fresh is a launch, or anything else that brings in no context from elsewhere, such as compaction.
	Fresh Origin = iota
	// Cleared has dropped its context.
	Cleared
	// Resumed has earlier context under the same id.
	Resumed
	// Forked has earlier context under another id.
	Forked
)

// Event is one message from a host. A host leaves empty what it is not told.
type Event struct {
	Kind Kind
	// Name is the host's own name for the event.
	Name string

	Conversation string
	// Parent is the conversation that started this one, where a subagent has an id of its own.
	Parent string
	// Transcript is the path of the conversation's transcript.
	Transcript string
	// Mode is the permission mode, in Claude Code's words.
	Mode string
	// Unattended says that nobody is there to answer a prompt.
	Unattended bool

	// Call has its directories filled in for every kind of event, and the rest for those about a tool.
	Call effect.Call
	// CallID ties the events of one call together.
	CallID string
	// LeavesSandbox says that the call asks to run outside the host's sandbox.
	LeavesSandbox bool
	// Failed says that the call of an AfterTool ended in an error.
	Failed bool
	// NoStatus says that the host does not tell a failure from a success.
	NoStatus bool
	// Background says that the call returns before its command ends.
	Background bool
	// NewText returns what a file tool would write. It may be nil.
	NewText func() string
	// Output is what the call of an AfterTool returned, or its error.
	Output Output
	// Found lists the addresses that a web search returned as its results.
	Found []string
	// Task is the host's id for a command that goes on in the background. On some hosts it is the process id.
	Task string

	// Typed is the text of a Prompt, if a person wrote it.
	Typed string
	// Origin belongs to a Start.
	Origin Origin
}

// Answer is a reply with its words.
type Answer struct {
	Reply guard.Reply
	// Reason is never empty for an ask or a deny.
	Reason string
	// Advice is for the agent, which does not see the reason for an ask. It may also follow an AfterTool.
	Advice string
	// Notice is for the person, after a call.
	Notice string
}

// IsEmpty reports whether there is nothing to tell the host.
func (a Answer) IsEmpty() bool { return a == Answer{} }
