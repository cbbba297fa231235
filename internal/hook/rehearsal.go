package hook

import (
	"cmp"
	"time"

	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/store/conversation"
	"fairlead/internal/workspace"
)

// Rehearsal takes one conversation down the hook's own path, with its journal in memory. It writes nothing,
// takes no checkpoint, asks no judge and knows of no other conversation.
type Rehearsal struct {
	hook    Hook
	guards  func(startDir string) *guard.Guard
	journal *conversation.Conversation
}

// Rehearse begins a conversation. Guards gives the guard of an agent started in a folder.
func Rehearse(h host.Host, ws workspace.Workspace, guards func(startDir string) *guard.Guard) *Rehearsal {
	return &Rehearsal{hook: Hook{Host: h, Workspace: ws}, guards: guards, journal: conversation.Unsaved(h.Name())}
}

func (r *Rehearsal) turn(event *host.Event, kind host.Kind, now time.Time) *turn {
	t := &turn{Hook: &r.hook, event: *event, now: now, guard: r.guards(cmp.Or(event.Call.StartDir, event.Call.Dir))}
	// The transcript would tell of what is still to come.
	t.event.Kind, t.event.Transcript = kind, ""
	t.journal = journal{turn: t, conversation: r.journal}
	return t
}

// Prompt is the event of a message that the person typed.
func (r *Rehearsal) Prompt(event *host.Event, now time.Time) {
	r.turn(event, host.Prompt, now).journal.prompt()
}

// Facts are those that a call is judged with.
func (r *Rehearsal) Facts(event *host.Event, now time.Time) *guard.Facts {
	return r.turn(event, host.BeforeTool, now).conversationFacts()
}

// Before is the event before a call.
func (r *Rehearsal) Before(event *host.Event, now time.Time) *guard.Result {
	t := r.turn(event, host.BeforeTool, now)
	result := t.guard.Decide(&t.event.Call, t.conversationFacts())
	t.journal.expect(result)
	return result
}

// After is the event that says that a call ran.
func (r *Rehearsal) After(event *host.Event, now time.Time) {
	t := r.turn(event, host.AfterTool, now)
	t.guard = &guard.Guard{Workspace: withoutGit{t.Workspace}, Config: t.guard.Config}
	t.settleJournal()
}
