package hook

import (
	"cmp"
	"slices"
	"strings"

	"fairlead/internal/analyze/repo"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/store/conversation"
	"fairlead/internal/workspace"
)

// afterTool records what follows from a call having run.
func (t *turn) afterTool() host.Answer {
	t.loadGuard(withoutGit{t.Workspace})
	result, wasAsked := t.settleJournal()
	t.finishHistory()
	answer := t.compareWithCheckpoint(result.Analysis)
	t.recordRun(result, wasAsked)
	return answer
}

// settleJournal analyses the call again, so that a lock does not depend on the event before having been seen.
func (t *turn) settleJournal() (result *guard.Result, wasAsked bool) {
	t.journal.catchUp()
	result = t.guard.Decide(&t.event.Call, &guard.Facts{Journal: &t.journal})
	source := result.LockSource()
	if t.fault != nil && source == "" && t.event.Call.Subject() == "" {
		source = "a call ran whose payload " + t.fault.Error()
	}

	found, opened := addressDigests(t.event.Found), t.openedPullRequest(result)

	var pending conversation.Pending
	sawPrivate := false
	record := t.journal.open()
	known := record.Known
	err := record.Change(func(r *conversation.Record) (changed bool) {
		pending, changed = r.Take(t.callID())
		r.Approved.Add(pending.Approves...)
		r.ApprovedUnlocked.Add(pending.ApprovesUnlocked...)
		sawPrivate = r.Saw(cmp.Or(pending.Private, result.PrivateData())) || sawPrivate
		changed = r.Found.Add(found...) || sawPrivate || changed
		if page := result.Analysis.Page; page != "" && page != r.Page {
			r.Page, changed = page, true
		}
		changed = settleBuilds(r, &pending) || changed
		changed = t.settleProcesses(r, result) || changed
		if opened.Number != "" {
			changed = r.Opened(opened) || changed
		}
		if source = cmp.Or(pending.Locks, source); source != "" {
			changed = r.Lock(conversation.Source{What: source, At: t.now}) || changed
		}
		// A record is what tells a clean conversation from a lost one, should its start have been missed.
		return t.journal.settleFiles(r, &pending, result.Analysis) || changed || !known
	})
	if err != nil && (source != "" || sawPrivate) {
		record.SaveLock()
	}
	return result, pending.Asked
}

// openedPullRequest reads the number of a branch's pull request from the address that the forge's client printed.
// Output that may hold a stranger's text is not believed.
func (t *turn) openedPullRequest(result *guard.Result) conversation.PullRequest {
	at := slices.IndexFunc(result.Analysis.Effects, func(e effect.Effect) bool {
		return e.Operation == effect.EditPullRequest && e.Branch != nil && !e.Branch.Default
	})
	if at < 0 || result.LockSource() != "" {
		return conversation.PullRequest{}
	}
	e, number := &result.Analysis.Effects[at], ""
	for word := range strings.FieldsSeq(t.event.Output.Text()) {
		repository, member := repo.ParseItem(word)
		switch {
		case repository != e.Target || member == "":
		case number != "" && number != member:
			return conversation.PullRequest{}
		default:
			number = member
		}
	}
	return conversation.PullRequest{Repository: e.Target, Number: number, Branch: e.Member, OfOrigin: e.Branch.OfOrigin}
}

// withoutGit spares the event after a call the cost of git. Whether work would be lost no longer matters.
type withoutGit struct{ workspace.Workspace }

func (withoutGit) Changes(string, []string) ([]workspace.Change, error) { return nil, nil }
