package hook

import (
	"cmp"

	"fairlead/internal/policy"
	"fairlead/internal/store/conversation"
	"fairlead/internal/workspace"
)

// afterTool records what follows from a call having run. It analyses the call
// again, so that a lock does not depend on the event before having been seen.
func (t *turn) afterTool() {
	t.loadGuard(withoutGit{t.Workspace})
	t.journal.catchUp()
	result := t.guard.Check(&t.event.Call)
	source := result.LockSource()
	if t.fault != nil && source == "" && t.event.Call.Subject() == "" {
		source = "a call ran whose payload " + t.fault.Error()
	}

	var pending conversation.Pending
	record := t.journal.open()
	known := record.Known
	err := record.Change(func(r *conversation.Record) (changed bool) {
		pending, changed = r.Take(t.callID())
		r.Approved.Add(pending.Approves...)
		if source = cmp.Or(pending.Locks, source); source != "" {
			changed = r.Lock(conversation.Source{What: source, At: t.now}) || changed
		}
		// A record is what tells a clean conversation from a lost one, should its start have been missed.
		return t.journal.settleFiles(r, &pending, result.Analysis) || changed || !known
	})
	if err != nil && source != "" {
		record.SaveLock()
	}
	if pending.Asked || result.Verdict.Decision() != policy.Allow {
		_ = t.log().WriteRan(t.now, t.event.Conversation, t.callID())
	}
	t.finishHistory()
}

// withoutGit spares the event after a call the cost of git. Whether work would be lost no longer matters.
type withoutGit struct{ workspace.Workspace }

func (withoutGit) Changes(string, []string) ([]workspace.Change, error) { return nil, nil }
