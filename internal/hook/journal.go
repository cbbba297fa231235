package hook

import (
	"cmp"
	"slices"

	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/store/conversation"
	"fairlead/internal/view/taint"
)

// journal is the record of an event's conversation.
type journal struct {
	*turn
	conversation  *conversation.Conversation
	caughtUp      bool
	recentlyTyped []string
}

// Record implements [guard.Journal].
func (j *journal) Record() *conversation.Record {
	j.catchUp()
	return &j.open().Record
}

// Writable implements [guard.Journal] by writing. The record that this leaves is also the one that can be emptied,
// should the disk fill before the call has run. A lock that is stored already needs no such proof.
func (j *journal) Writable() error {
	if j.event.Kind == host.Approval || len(j.open().Sources) > 0 {
		return nil
	}
	return j.open().Change(func(*conversation.Record) bool { return true })
}

// expect saves what must follow if the call runs. The event after it cannot
// work all of that out, since by then the call has changed the files.
func (j *journal) expect(result *guard.Result) {
	reply := result.Answer.Reply
	if reply == guard.Deny || j.event.Kind == host.Approval {
		return
	}
	pending := conversation.Pending{
		Asked: reply == guard.Ask, Locks: result.LockSource(), Private: result.PrivateData(),
	}
	pending.Creates, pending.Displaces = j.newFiles(result.Analysis)
	pending.Builds = allStamped(result.Analysis.Leaves.Programs)
	leavesMarks := pending.Locks != "" || len(pending.Creates)+len(pending.Displaces)+len(pending.Builds) > 0
	isFirstPrivate := pending.Private != "" && j.open().Private == ""
	if !pending.Asked && !leavesMarks && !isFirstPrivate {
		return
	}
	pending.Call = j.callID()
	if pending.Locks != "" || len(j.open().Causes()) > 0 {
		pending.Approves = result.Answer.Approves
	} else {
		pending.ApprovesUnlocked = result.Answer.Approves
	}
	// A lock and private data are worked out again after the call. All else that is lost here only costs a prompt.
	_ = j.open().Change(func(r *conversation.Record) bool {
		r.Expect(pending)
		if pending.Asked {
			r.Offer = conversation.Offer{
				At: j.now, Project: result.Analysis.Project, Subject: result.Subject(), Scopes: result.Answer.Lasting,
			}
		}
		return true
	})
}

// open reads the conversation's record on first use, which most calls never reach.
func (j *journal) open() *conversation.Conversation {
	if j.conversation != nil {
		return j.conversation
	}
	j.conversation = j.load(cmp.Or(j.event.Conversation, j.event.Transcript))
	if j.event.Parent != "" {
		parent := j.load(j.event.Parent)
		// Without the link this event still names its parent, and so will the next.
		_ = j.conversation.Join(parent)
		j.conversation = parent
	}
	j.findParent()
	return j.conversation
}

func (j *journal) load(id string) *conversation.Conversation {
	return conversation.NewStore(j.Workspace).Open(j.Host.Name(), id, j.event.Call.Dir)
}

// start leaves a record of every conversation, so that a clean one can be told from one whose past is lost.
func (j *journal) start() {
	record := j.open()
	known := record.Known
	_ = record.Change(func(r *conversation.Record) bool {
		switch origin := j.event.Origin; {
		case origin == host.Cleared && j.event.Parent == "":
			r.Clear()
			r.Began = j.now
		case origin == host.Resumed && !known:
			r.LosePast(conversation.Source{What: "it was resumed and its past cannot be found", At: j.now})
		case origin == host.Resumed:
			// Its processes ended with it, and their ids and ports may be others' by now.
			r.Started = nil
		case origin == host.Forked && !known:
			r.ForkedAt = j.now
		}
		return true
	})
	j.findParent()
}

// findParent settles a fork. It is tried at each event until it succeeds,
// because the transcript may not exist yet when the fork starts.
func (j *journal) findParent() {
	forker, ok := j.Host.(host.Forker)
	if !ok || j.conversation.ForkedAt.IsZero() {
		return
	}
	id := forker.ForkedFrom(j.event.Transcript, j.event.Conversation)
	if parent := j.load(id); id != "" && parent.Known {
		_ = j.conversation.Change(func(r *conversation.Record) bool {
			unsettled := !r.ForkedAt.IsZero()
			if unsettled {
				r.Inherit(&parent.Record)
			}
			return unsettled
		})
	}
}

// prompt notes the addresses that the person typed.
// It always writes, which keeps a live conversation from being pruned.
func (j *journal) prompt() {
	typed := addressDigests(taint.Addresses(j.event.Typed))
	_ = j.open().Change(func(r *conversation.Record) bool {
		r.Typed.Add(typed...)
		return true
	})
}

// WasTyped implements [guard.Journal].
// It also looks in the transcript, which has the prompts that came in the middle of a turn.
func (j *journal) WasTyped(digest string) bool {
	const recentMessages = 20
	if transcriptReader, ok := j.Host.(host.TranscriptReader); ok && j.recentlyTyped == nil {
		j.recentlyTyped = []string{}
		for _, message := range transcriptReader.Recent(j.event.Transcript, recentMessages) {
			if message.FromPerson {
				j.recentlyTyped = append(j.recentlyTyped, addressDigests(taint.Addresses(message.Text))...)
			}
		}
	}
	return j.open().Typed.Has(digest) || slices.Contains(j.recentlyTyped, digest)
}

func addressDigests(addresses []string) []string {
	digests := make([]string, len(addresses))
	for i, address := range addresses {
		digests[i] = guard.AddressDigest(address)
	}
	return digests
}

// catchUp reads on in the transcripts of a host with tools that fire no hook.
// A subagent has a transcript of its own, so each one that has been named is followed.
func (j *journal) catchUp() {
	watcher, ok := j.Host.(host.Watcher)
	if !ok || j.caughtUp {
		return
	}
	j.caughtUp = true
	known := conversation.Record{Bookmarks: slices.Clone(j.open().Bookmarks)}
	isOwn := func(b conversation.Bookmark) bool { return b.Transcript == j.event.Transcript }
	if j.event.Transcript != "" && !slices.ContainsFunc(known.Bookmarks, isOwn) {
		known.Mark(conversation.Bookmark{Transcript: j.event.Transcript})
	}
	for _, mark := range known.Bookmarks {
		var calls []effect.Call
		calls, mark.Offset = watcher.UnhookedCalls(j.Workspace.OS(), mark.Transcript, mark.Offset)
		sources := j.sourcesAmong(calls)
		_ = j.open().Change(func(r *conversation.Record) bool {
			changed := r.Mark(mark)
			for _, source := range sources {
				changed = r.Lock(source) || changed
			}
			return changed
		})
	}
}

func (j *journal) sourcesAmong(calls []effect.Call) []conversation.Source {
	var sources []conversation.Source
	for i := range calls {
		call := &calls[i]
		call.Dir = cmp.Or(call.Dir, j.event.Call.Dir)
		if what := j.guard.Check(call).LockSource(); what != "" {
			sources = append(sources, conversation.Source{What: what, At: j.now})
		}
	}
	return sources
}
