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
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/xdg"
)

// checkpoint copies the files that a person is asked about losing, and adds to the prompt what came of that.
func (t *turn) checkpoint(result *guard.Result, answer *host.Answer) {
	if answer.Reply == guard.Ask && !t.event.Unattended && t.event.Kind == host.BeforeTool {
		answer.Reason = policy.WithNotes(answer.Reason, t.takeSnapshot(result)...)
	}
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
