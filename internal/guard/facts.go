package guard

import (
	"time"

	"fairlead/internal/analyze"
	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/store/conversation"
	"fairlead/internal/view/risk"
)

// Facts are what is known beyond the call, the workspace and the configuration. With none, the rules alone speak.
type Facts struct {
	// Fault says why the call cannot be examined, completing "The call ...".
	Fault string
	// Abridged says that, despite the fault, the call holds both ends of its command, which may be enough to deny it.
	Abridged bool
	// Language is that of a command which is not the shell's.
	Language string

	// Agent is who waits for an answer. Nil means that nobody does, and so nothing is locked or approved.
	Agent *Agent
	// Journal is nil outside a conversation, where nothing is locked, approved or owned.
	Journal Journal
	// Others finds the work of other conversations in the same checkout. It may be nil.
	Others effect.Others
	// Now is when the call was made. The lock's reasons count from it.
	Now time.Time
	// Evidence gathers what the risk is rated from, given the rules' result. Nil leaves the risk unrated.
	Evidence func(*Result) risk.Facts
	// Judge is nil where no model is asked.
	Judge Reviewer
}

// Agent is the program that makes a call, in the mode that it is in.
type Agent struct {
	// Mode is the permission mode, in Claude Code's words, or "" if the agent names none.
	Mode string
	// Unattended says that nobody is there to answer a prompt.
	Unattended bool
	// CanAsk is false where an ask would run the call or hang. Grave asks then become denials.
	CanAsk   bool
	CanGrant bool
	// Settings reads the agent's own. That would slow every call, so it is called only once a rule objects.
	// It may be nil.
	Settings func() *AgentSettings
	// NewText returns what a file tool would write. It may be nil.
	NewText func() string
}

// AgentSettings are what the person has already told the agent.
type AgentSettings struct {
	// ExtraDirs are the additional working directories, absolute.
	ExtraDirs []string
	// Allows reports whether the agent would run one simple command without a prompt. It may be nil.
	Allows func(command string) bool
}

func (a *Agent) settings() *AgentSettings {
	if a == nil || a.Settings == nil {
		return &AgentSettings{}
	}
	return a.Settings()
}

// Journal is what a conversation has done so far.
type Journal interface {
	analyze.Work
	// Record is called only when it could matter, so it may be read on first use.
	Record() *conversation.Record
	// WasTyped reports whether an address, given as its [AddressDigest], came from the person word for word.
	WasTyped(digest string) bool
	// Writable says why a lock could not be recorded, or is nil.
	Writable() error
}

// Reviewer is the judge.
type Reviewer interface {
	// Review is given a result that lacks only its own opinion and the answer.
	// It returns the zero value if nothing is due.
	Review(*Result) Review
}

// Review is what the judge makes of a call.
type Review struct {
	policy.Opinion
	// Dimensions are its rating of the risk, or nil.
	Dimensions *risk.Dimensions
	// Note says what came of the review, for a reason that is not the judge's own.
	Note string
}
