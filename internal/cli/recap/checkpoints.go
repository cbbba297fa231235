package recap

import (
	"slices"
	"time"

	"fairlead/internal/store/snapshot"
	"fairlead/internal/text/redact"
)

// losses puts the surprises first.
func (g *gathering) losses() []Loss {
	losses := []Loss{}
	for _, n := range g.snapshots {
		if !n.Lost || n.Occasion != snapshot.BeforeCall {
			continue
		}
		changes, err := g.Checkpoints.Changes(n)
		changes = slices.DeleteFunc(changes, func(c snapshot.Change) bool {
			isTidying := c.Harm == snapshot.Foreseen && !n.Asked && g.wasItsOwn(&c)
			return c.Harm == snapshot.Harmless || isTidying
		})
		if len(changes) > 0 || err != nil {
			losses = append(losses, g.lossOf(n, changes))
		}
	}
	slices.SortStableFunc(losses, func(a, b Loss) int { return rank(b.Surprise) - rank(a.Surprise) })
	return losses
}

// wasItsOwn holds for a file in which there was no unsaved work when the conversation began.
func (g *gathering) wasItsOwn(change *snapshot.Change) bool {
	if g.baseline == nil || change.Kind > snapshot.Staged {
		return false
	}
	root, _ := g.baseline.TreeOf(change.Path)
	return root != "" && !g.baseline.Holds(change.Path)
}

func (g *gathering) lossOf(n *snapshot.Snapshot, changes []snapshot.Change) Loss {
	loss := Loss{Time: n.Time.UTC(), Command: n.Command, Items: []string{}}
	isAvailable := g.Checkpoints.IsAvailable(n)
	for _, change := range changes {
		item := g.relative(change.Label)
		loss.Items, loss.Surprise = append(loss.Items, item), loss.Surprise || change.Harm != snapshot.Foreseen
		if !change.Kept || !isAvailable {
			loss.NoCopy = append(loss.NoCopy, item)
		}
	}
	if len(loss.NoCopy) == len(loss.Items) {
		return loss
	}
	steps, err := g.Checkpoints.Compare(g.ctx, n, snapshot.Scope{})
	isDue := func(step snapshot.Step) bool { return step.IsWork() && step.Status != snapshot.Intact }
	if err != nil || slices.ContainsFunc(steps, isDue) {
		loss.Undo = n.UndoCommand()
	} else {
		loss.Restored = len(loss.NoCopy) == 0
	}
	return loss
}

// missing lists each reason, and each file that was left out, once.
func (g *gathering) missing() []Missing {
	all := []Missing{}
	add := func(at time.Time, one Missing) {
		one.Time, one.Reason, one.Times = at.UTC(), redact.Text(one.Reason), 1
		isSame := func(m Missing) bool { return m.Reason == one.Reason && m.Path == one.Path }
		if same := slices.IndexFunc(all, isSame); same < 0 {
			all = append(all, one)
		} else if one.Path == "" {
			all[same].Times++
		}
	}
	if g.CheckpointsOff && len(g.snapshots) == 0 {
		add(g.journal.Began, Missing{Reason: "checkpoints are switched off"})
	}
	recorded := map[string]bool{}
	for _, n := range g.snapshots {
		if n.Missing == "" {
			continue
		}
		before := n.Command
		if recorded[n.CallID] = true; n.Occasion == snapshot.BeforeTurn {
			before = "a turn"
		}
		add(n.Time, Missing{Before: before, Reason: n.Missing})
	}
	// Where the store could not be written at all, only the log knows.
	for _, entry := range g.entries {
		if entry.SnapshotMissing != "" && !recorded[entry.CallID] {
			add(entry.Time, Missing{Before: g.commandOf(entry), Reason: entry.SnapshotMissing})
		}
	}
	g.Checkpoints.EachLeftOut(g.snapshots, func(n *snapshot.Snapshot, path, reason string) {
		add(n.Time, Missing{Path: g.relative(path), Reason: reason})
	})
	return all
}
