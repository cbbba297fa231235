package hook

import (
	"context"
	"errors"
	"fmt"
	"time"

	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/policy"
	"fairlead/internal/store/snapshot"
	"fairlead/internal/text"
	"fairlead/internal/text/redact"
	"fairlead/internal/text/wire"
	"fairlead/internal/view/class"
	"fairlead/internal/view/risk"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/xdg"
)

// A hook that runs past the host's 30 s lets the call through, so the slow steps end by a time counted from its start.
const (
	reviewEndsBy    = 21 * time.Second
	snapshotEndsBy  = 24 * time.Second
	longestSnapshot = 8 * time.Second
	// Deadline is when the process is ended, whatever it waits for.
	Deadline = 27 * time.Second
)

// assess rates the call before the lock or the judge has spoken, so that the log agrees with `check`.
func (t *turn) assess(result *guard.Result) {
	facts := risk.Facts{Analysis: result.Analysis, Verdict: result.Verdict}
	if store := t.history(); store != nil {
		facts.Record = store.Record(result.Analysis)
	}
	if len(t.guard.Config.Knowledge) > 0 {
		facts.Knowledge = class.Of(result.Call, result.Analysis, result.Verdict, t.guard.Config.Knowledge).Match
	}
	t.risk = risk.Assess(t.Workspace, facts)
	t.details = append(t.details, t.writeRisk)
}

func (t *turn) writeRisk(w *wire.Writer) {
	w.Object("risk", func() {
		w.Int("uniqueness", int64(t.risk.Uniqueness))
		w.Int("complexity", int64(t.risk.Complexity))
		w.Int("irreversibility", int64(t.risk.Irreversibility))
		w.Int("consequences", int64(t.risk.Consequences))
		w.Int("confidence", int64(t.risk.Confidence))
		w.String("environment", string(t.risk.Environment))
		w.String("overall", string(t.risk.Overall))
		w.String("strategy", string(t.risk.Strategy))
		w.String("note", t.risk.Note)
	})
}

// applyStrategy adds to an objection what the risk calls for: a word about prod, a preview, a snapshot and advice.
func (t *turn) applyStrategy(result *guard.Result, spoken *policy.Finding, answer *host.Answer) {
	// A refused change of settings ends with the lines to add, which nothing may join.
	if spoken == nil || spoken.Rule == &policy.LockGuardChange {
		return
	}
	var notes []string
	if spoken.Decision == policy.Ask {
		notes = t.risk.Notes(result.Analysis, result.Verdict, spoken)
	}
	if answer.Reply == host.Ask && !t.event.Unattended && t.event.Kind == host.BeforeTool {
		notes = append(notes, t.takeSnapshot(result)...)
	}
	if t.judgeNote != "" && spoken.Rule.Layer != policy.JudgeLayer {
		notes = append(notes, t.judgeNote)
	}
	if t.risk.Strategy == risk.Iterate && answer.Reply == host.Ask {
		answer.Advice += "\n" + risk.SmallerSteps
	} else if t.risk.Strategy == risk.Iterate {
		notes = append(notes, risk.SmallerSteps)
	}
	answer.Reason = policy.WithNotes(answer.Reason, notes...)
}

// snapshots is nil where there is no state folder.
func (t *turn) snapshots() *snapshot.Store {
	if dir := xdg.StateDir(t.Workspace); dir != "" {
		return snapshot.Open(dir, t.guard.Config.Snapshots)
	}
	return nil
}

// takeSnapshot copies the files that the call would lose, and says what came of that.
func (t *turn) takeSnapshot(result *guard.Result) []string {
	const widest = 200
	plan, store := snapshot.PlanFor(t.Workspace, result.Analysis), t.snapshots()
	switch {
	case t.guard.Config.Snapshots.Disabled, len(plan.Paths) == 0 && !plan.Partial:
		return nil
	case len(plan.Paths) == 0:
		return []string{"There is no snapshot: the files that would be lost could not be listed."}
	case store == nil:
		return []string{"There is no snapshot: there is no state folder."}
	}
	plan.Dir, plan.Command = result.Call.Dir, text.Truncate(redact.Text(result.Call.Subject()), widest)
	ctx, cancel := context.WithTimeout(context.Background(), min(longestSnapshot, time.Until(t.now.Add(snapshotEndsBy))))
	defer cancel()
	taken, err := store.Take(ctx, plan)
	if errors.Is(err, snapshot.ErrNothing) {
		return nil
	} else if err != nil {
		return []string{"There is no snapshot: " + text.Line(err.Error(), widest) + "."}
	}
	t.details = append(t.details, func(w *wire.Writer) { w.String("snapshot", taken.ID) })
	files, _ := taken.Size()
	held := text.Count(files, "file")
	if taken.Incomplete {
		held += ", which may not be all"
	}
	return []string{fmt.Sprintf("A snapshot holds %s. To restore: `fairlead undo %s`.", held, taken.ID)}
}

// expireSnapshots keeps old copies from outliving their time on a machine that takes no new ones.
func (t *turn) expireSnapshots() {
	dir := xdg.StateDir(t.Workspace)
	if dir != "" && t.Workspace.Lstat(dir+"/snapshots").Type == workspace.Dir {
		t.loadGuard(t.Workspace)
		_ = t.snapshots().Expire()
	}
}
