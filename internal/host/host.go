// Package host is what fairlead needs to know about an agent, in no one agent's
// terms. Each agent has a package below this one, and a line in package all.
package host

import (
	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

// JudgingVariable is set for an agent that acts as the judge. A hook that sees it
// denies every call and consults no judge, so that agent has no tools and cannot
// start another review. A project that sets it loosens nothing.
const JudgingVariable = "FAIRLEAD_JUDGING"

// Host speaks one agent's hook protocol. It may also be a [TranscriptReader], a
// [Permitter], a [Borrower], a [StatusReader], a [Forker] or a [Watcher].
type Host interface {
	// Name is the word after `fairlead hook`.
	Name() string
	// Subscriptions lists the events for which the hook must be registered.
	Subscriptions() []Subscription
	// Decode fills in an event from a payload. The event arrives as a BeforeTool,
	// with the Name from --event if there was one. An error completes "The
	// payload ...", and whatever was filled in by then is still used.
	Decode(payload wire.Object, env Environment, event *Event) error
	// Abilities says which answers the host would honour for an event.
	Abilities(event *Event, optIn config.Hosts) Abilities
	// Encode is the text for stdout. It is not called for an empty answer.
	Encode(event *Event, answer Answer) []byte
}

// Environment is the hook's variables, the person's home and the operating system. A workspace is one.
type Environment interface {
	Getenv(name string) string
	Home() string
	OS() workspace.OS
}

// Subscription is one event to register.
type Subscription struct {
	// Name is the host's own name for the event.
	Name string
	Kind Kind
}

// Abilities are the answers that a host honours besides deny and silence.
type Abilities struct {
	// Ask is false where an ask would run the call or hang. Grave asks then become denials.
	Ask   bool
	Grant bool
}

// Permitter is a host with permission settings of its own.
type Permitter interface {
	// Permissions reads them. The hook calls it only when it is about to object.
	Permissions(ws workspace.Workspace, event *Event) guard.AgentSettings
}

// Borrower is a host that also runs the hooks that were registered for another.
type Borrower interface {
	// Sent reports whether this host sent a payload that came by the entry of the named one. The payload must
	// decide: an answer in the wrong format lets a call run, and a project may be able to set variables.
	Sent(entry string, payload wire.Object, env Environment) bool
}

// StatusReader is a host that is refused a call by exit status 2, beside the answer.
type StatusReader interface{ RefusesByStatus() }

// Forker is a host whose conversations can be copied under a new id.
type Forker interface {
	// ForkedFrom finds the id of the conversation that was copied, or "".
	ForkedFrom(transcript, conversation string) string
}

// Watcher is a host with calls that no event follows, and that show only in its transcript.
type Watcher interface {
	// UnhookedCalls lists those calls from a byte offset on, and returns the offset to go on from.
	UnhookedCalls(system workspace.OS, transcript string, offset int64) (calls []effect.Call, next int64)
}
