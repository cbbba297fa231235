package hook

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"fairlead/internal/effect"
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

// checkpoint keeps what a call could lose. It never changes the reply, and adds only to a prompt about a loss.
func (t *turn) checkpoint(result *guard.Result, answer *host.Answer) {
	if answer.Reply == guard.Deny || t.event.Kind != host.BeforeTool || snapshot.OnlyReads(result.Analysis) {
		return
	}
	defer t.containPanic()
	plan, store := snapshot.PlanFor(t.Workspace, result.Analysis), t.snapshots()
	promptsForLoss := answer.Reply == guard.Ask && (plan.Foreseen || len(plan.Overwritten) > 0) && !t.event.Unattended
	if plan.IsEmpty() || store == nil || t.guard.Config.Snapshots.OnlyForPrompts && !promptsForLoss {
		return
	}
	ctx, cancel := t.snapshotTime()
	defer cancel()
	taken := store.Take(ctx, plan, snapshot.Moment{
		Occasion: snapshot.BeforeCall, Conversation: t.event.Conversation, CallID: t.callID(),
		Command: commandOf(result.Call), Dir: result.Call.Dir, Asked: answer.Reply == guard.Ask,
	})
	if taken == nil {
		return
	}
	t.details = append(t.details, func(w *wire.Writer) {
		if store.CanRestore(taken) {
			w.String("snapshot", taken.ID)
		}
		w.String("snapshot_missing", taken.Missing)
	})
	if promptsForLoss {
		summary, _ := store.Summarize(taken)
		answer.Reason = policy.WithFirstNote(answer.Reason, promptNote(&summary))
	}
}

// commandOf names a call in a few words that hold no credential.
func commandOf(call *effect.Call) string {
	const widest = 200
	subject := call.Subject()
	if !call.Kind.RunsCommands() {
		subject = strings.TrimSpace(call.Tool + " " + subject)
	}
	return text.Truncate(redact.Text(subject), widest)
}

// containPanic keeps a fault in a checkpoint from changing the answer.
func (t *turn) containPanic() {
	if cause := recover(); cause != nil {
		t.details = append(t.details, func(w *wire.Writer) { w.String("snapshot_missing", guard.PanicNote(cause)) })
	}
}

// checkpointTurn keeps the project's unsaved work as it is when the person hands over.
func (t *turn) checkpointTurn() {
	if t.event.Typed == "" {
		return
	}
	t.loadGuard(t.Workspace)
	if store, call := t.snapshots(), &t.event.Call; store != nil && !t.guard.Config.Snapshots.OnlyForPrompts {
		ctx, cancel := t.snapshotTime()
		defer cancel()
		plan := snapshot.PlanForTurn(t.Workspace, cmp.Or(call.StartDir, call.Dir), call.Dir)
		moment := snapshot.Moment{Occasion: snapshot.BeforeTurn, Conversation: t.event.Conversation, Dir: call.Dir}
		store.Take(ctx, plan, moment)
	}
	t.expireSnapshots()
}

// compareWithCheckpoint tells the agent and the person of work that a call has lost.
func (t *turn) compareWithCheckpoint(analysis *effect.Analysis) (answer host.Answer) {
	store := t.snapshots()
	if store == nil {
		return answer
	}
	if snapshot.OnlyReads(analysis) && !store.HasBackground(t.event.Conversation) {
		return answer
	}
	ctx, cancel := t.snapshotTime()
	defer cancel()
	goesOn := t.event.Background || t.event.Task != "" ||
		slices.ContainsFunc(analysis.Parts, func(part effect.Part) bool { return part.Background })
	answer.Advice, answer.Notice = lossMessages(store.Settle(ctx, snapshot.Ending{
		Conversation: t.event.Conversation, CallID: t.callID(), Background: goesOn,
		Wrote: snapshot.Written(analysis), IsSecret: snapshot.Secrets(t.Workspace),
	}))
	return answer
}

// expireSnapshots keeps old copies from outliving their time, even once checkpoints
// are switched off. It may read the whole store, so it is never part of a tool call.
func (t *turn) expireSnapshots() {
	dir := xdg.StateDir(t.Workspace)
	if dir == "" || t.Workspace.Lstat(dir+"/snapshots").Type != workspace.Dir {
		return
	}
	if t.guard == nil {
		t.loadGuard(t.Workspace)
	}
	ctx, cancel := t.snapshotTime()
	defer cancel()
	_ = snapshot.Open(dir, t.guard.Config.Snapshots).ExpireIfDue(ctx)
}

// snapshots is nil where checkpoints are switched off or there is no state folder.
func (t *turn) snapshots() *snapshot.Store {
	if dir := xdg.StateDir(t.Workspace); dir != "" && !t.guard.Config.Snapshots.Disabled {
		return snapshot.Open(dir, t.guard.Config.Snapshots)
	}
	return nil
}

func (t *turn) snapshotTime() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), min(longestSnapshot, time.Until(t.now.Add(snapshotEndsBy))))
}
