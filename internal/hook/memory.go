package hook

import (
	"cmp"
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/store/conversation"
	"fairlead/internal/view/taint"
)

// memory reads the conversation's record on first use, which most calls never reach.
func (t *turn) memory() *conversation.Conversation {
	if t.conversation != nil {
		return t.conversation
	}
	t.conversation = t.open(cmp.Or(t.event.Conversation, t.event.Transcript))
	if t.event.Parent != "" {
		parent := t.open(t.event.Parent)
		// Without the link this event still names its parent, and so will the next.
		_ = t.conversation.Join(parent)
		t.conversation = parent
	}
	t.findParent()
	return t.conversation
}

func (t *turn) open(id string) *conversation.Conversation {
	return conversation.NewStore(t.Workspace).Open(t.Host.Name(), id, t.event.Call.Dir)
}

// callID ties a call's events together, even for a host that gives it no id.
func (t *turn) callID() string {
	const longest = 100
	if id := t.event.CallID; id != "" && len(id) <= longest {
		return id
	}
	call := &t.event.Call
	return conversation.Digest(t.event.CallID, call.Tool, call.Dir, call.Subject(), strings.Join(call.URLs, " "))
}

// start leaves a record of every conversation, so that a clean one can be told from one whose past is lost.
func (t *turn) start() {
	memory := t.memory()
	known := memory.Known
	_ = memory.Change(func(r *conversation.Record) bool {
		switch origin := t.event.Origin; {
		case origin == host.Cleared && t.event.Parent == "":
			r.Unlock()
		case origin == host.Resumed && !known:
			r.Lock(conversation.Source{What: "it was resumed and its past cannot be found", At: t.now})
		case origin == host.Forked && !known:
			r.ForkedAt = t.now
		}
		return true
	})
	t.findParent()
}

// findParent settles a fork. It is tried at each event until it succeeds,
// because the transcript may not exist yet when the fork starts.
func (t *turn) findParent() {
	forker, ok := t.Host.(host.Forker)
	if !ok || t.conversation.ForkedAt.IsZero() {
		return
	}
	id := forker.ForkedFrom(t.event.Transcript, t.event.Conversation)
	if parent := t.open(id); id != "" && parent.Known {
		_ = t.conversation.Change(func(r *conversation.Record) bool {
			unsettled := !r.ForkedAt.IsZero()
			if unsettled {
				r.Inherit(&parent.Record)
			}
			return unsettled
		})
	}
}

// prompt notes the addresses that the person typed. It always writes, which keeps a live conversation from being pruned.
func (t *turn) prompt() {
	typed := addressDigests(t.event.Typed)
	_ = t.memory().Change(func(r *conversation.Record) bool {
		r.Typed.Add(typed...)
		return true
	})
}

// wasTyped also looks in the transcript, which has the prompts that came in the middle of a turn.
func (t *turn) wasTyped(url string) bool {
	const recentMessages = 20
	if url == "" || !effect.Known(url) {
		return false
	}
	if historian, ok := t.Host.(host.Historian); ok && t.recentlyTyped == nil {
		t.recentlyTyped = []string{}
		for _, message := range historian.Recent(t.event.Transcript, recentMessages) {
			if message.FromPerson {
				t.recentlyTyped = append(t.recentlyTyped, addressDigests(message.Text)...)
			}
		}
	}
	digest := conversation.Digest(taint.Address(url))
	return t.memory().Typed.Has(digest) || slices.Contains(t.recentlyTyped, digest)
}

// addressDigests keeps no address as it is, since one may hold a credential.
func addressDigests(message string) []string {
	digests := taint.Addresses(message)
	for i, address := range digests {
		digests[i] = conversation.Digest(address)
	}
	return digests
}

// catchUp reads on in the transcripts of a host with tools that fire no hook.
// A subagent has a transcript of its own, so each one that has been named is followed.
func (t *turn) catchUp() {
	watcher, ok := t.Host.(host.Watcher)
	if !ok {
		return
	}
	known := conversation.Record{Bookmarks: slices.Clone(t.memory().Bookmarks)}
	isOwn := func(b conversation.Bookmark) bool { return b.Transcript == t.event.Transcript }
	if t.event.Transcript != "" && !slices.ContainsFunc(known.Bookmarks, isOwn) {
		known.Mark(conversation.Bookmark{Transcript: t.event.Transcript})
	}
	for _, mark := range known.Bookmarks {
		var calls []effect.Call
		calls, mark.Offset = watcher.UnhookedCalls(mark.Transcript, mark.Offset)
		sources := t.sourcesAmong(calls)
		_ = t.memory().Change(func(r *conversation.Record) bool {
			changed := r.Mark(mark)
			for _, source := range sources {
				changed = r.Lock(source) || changed
			}
			return changed
		})
	}
}

func (t *turn) sourcesAmong(calls []effect.Call) []conversation.Source {
	var sources []conversation.Source
	for i := range calls {
		call := &calls[i]
		call.Dir = cmp.Or(call.Dir, t.event.Call.Dir)
		result := t.guard.Check(call)
		if what := lockSource(result, t.stepsOf(result)); what != "" {
			sources = append(sources, conversation.Source{What: what, At: t.now})
		}
	}
	return sources
}
