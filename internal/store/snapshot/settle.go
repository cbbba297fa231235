package snapshot

import (
	"context"
	"path"
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/store/state"
)

// Ending is what is known of a call once it has run, whether or not it failed.
type Ending struct {
	Conversation, CallID string
	// Background says that the call returned before its command ended.
	Background bool
	// Wrote lists the files that it wrote by name.
	Wrote    []string
	IsSecret func(path string) bool
}

// Loss is the work that one call lost, of which somebody should be told.
type Loss struct {
	Snapshot *Snapshot
	// Changes are those whose harm is Dropped or Surprise.
	Changes []Change
}

// Settle compares a call's snapshot with what is there now, and records what the call changed. It also looks
// at the conversation's latest background command. It restores nothing. What it cannot record it still returns.
func (s *Store) Settle(ctx context.Context, end Ending) (losses []Loss) {
	tell := func(n *Snapshot, changes list) {
		told := slices.DeleteFunc(changes.asChanges(), func(c Change) bool { return c.Harm < Dropped })
		if len(told) > 0 {
			losses = append(losses, Loss{n, n.outputLast(told)})
		}
	}
	tail := s.tail(end.Conversation, shortTail)
	n := latestFor(end.CallID, tail)
	if n == nil && len(tail) == shortTail {
		n = latestFor(end.CallID, s.tail(end.Conversation, longTail))
	}
	c := &comparison{Store: s, ctx: ctx, snapshot: n, isSecret: end.IsSecret, wrote: end.Wrote}
	isNew := n != nil && (n.Ran.IsZero() || n.uncompared)
	if isNew {
		// That the call ran must be known even if this process is killed.
		n.Background, n.uncompared = end.Background, true
		_ = s.recordRan(n)
		c.run()
		c.save()
		tell(n, c.changes)
	}
	if wasKept := isNew && n.Missing == ""; n == nil || wasKept {
		s.recordOwn(end, c)
	}
	tell(s.settleBackground(ctx, end))
	if isNew && n.Background && n.coversTree() {
		_ = state.WriteAtomic(s.recordPath(end.Conversation)+backgroundSuffix, []byte(n.CallID), state.FileMode)
	}
	return losses
}

// comparison sets one snapshot against what is there now.
type comparison struct {
	*Store
	ctx      context.Context
	snapshot *Snapshot
	isSecret func(path string) bool
	// wrote lists the files that the call wrote by name.
	wrote []string
	// before holds the snapshot's lists that may no longer be true, and after the new lists of their trees.
	before, after list
	changes       list
	// record is the end of the conversation's record, read on first use.
	record string
}

func (c *comparison) run() {
	n := c.snapshot
	again := taking{Store: c.Store, ctx: c.ctx, isSecret: c.isSecret, claim: claim{pinned: n.lists()}}
	for _, p := range n.parts {
		var now made
		if p.tree != "" {
			// The new list is also the one that the next checkpoint needs, so no work is done twice.
			if now = again.tree(p.tree); now.list == p.list {
				continue
			}
		}
		before, _ := c.load(p.list)
		after, _ := c.load(now.list)
		c.before, c.after = append(before, c.before...), append(after, c.after...)
	}
	c.before, c.after = c.before.sorted(), c.after.sorted()
	c.changes = slices.Concat(
		heldChanges(c.ctx, c.before, c.after), otherChanges(c.before, c.after, nil), c.stagedChanges(), c.refChanges(),
	).sorted()
	c.weigh()
}

// stagedChanges gives the staged versions that are no longer in the index.
func (c *comparison) stagedChanges() (changes list) {
	for _, e := range c.before.of(Staged) {
		tree := c.before.covering(Tree, e.Path)
		if c.after.find(Tree, tree.Path) == nil && exists(tree.Path+"/.git") {
			continue // The tree could not be looked at again.
		}
		e.fate, e.then = Reverted, unknownVersion
		if now := c.after.find(Staged, e.Path); now != nil {
			e.fate, e.then = Changed, now.Object
		}
		if e.then != e.Object {
			changes = append(changes, e)
		}
	}
	return changes
}

// refChanges gives the branches, tags and stashes that are gone, or that moved other than forward.
func (c *comparison) refChanges() (changes list) {
	var git repositories
	for _, e := range slices.Concat(c.before.of(Ref), c.before.of(Stash)) {
		if e.then = git.refNow(c.ctx, &e); e.then == absentVersion {
			e.fate = Deleted
		} else if e.then != e.Object && !git.movedForward(c.ctx, &e, e.then) {
			e.fate = Changed
		}
		if e.fate != 0 {
			e.harm = Foreseen
			changes = append(changes, e)
		}
	}
	return changes
}

// save stores the changes as a list of their own. That is what outlasts the rest of the snapshot when room is short.
func (c *comparison) save() {
	n := c.snapshot
	n.Changed, n.uncompared = c.changes.holdsWork(), false
	n.Lost = slices.ContainsFunc(c.changes, func(e Entry) bool { return e.harm != Harmless })
	if len(c.changes) == 0 || c.keeping(c.ctx, claim{pinned: n.lists()}, c.saveList) != nil {
		_ = c.recordRan(n)
	}
}

// saveList also writes the record's line, under the lock, so that no collection finds the list unclaimed.
func (c *comparison) saveList(k *keeper) error {
	c.after = nil
	entries := slices.Clone(c.changes)
	for i := range c.changes {
		if e := &c.changes[i]; i == 0 || path.Dir(e.Path) != path.Dir(c.changes[i-1].Path) {
			entries = append(entries, c.before.above(e)...)
		}
	}
	name, err := k.list(entries.sorted())
	if err != nil {
		return err
	}
	c.snapshot.changes = name
	return c.recordRan(c.snapshot)
}

// above gives what a restore needs along with an entry: its working tree, and the folders on the way.
func (l list) above(e *Entry) (entries list) {
	if e.Kind > Staged {
		return nil
	}
	if tree := l.covering(Tree, e.Path); tree != nil {
		entries = append(entries, *tree)
	}
	for dir := l.find(File, path.Dir(e.Path)); dir != nil; dir = l.find(File, path.Dir(dir.Path)) {
		if entries = append(entries, *dir); dir.Path == path.Dir(dir.Path) {
			break
		}
	}
	return entries
}

// recordOwn notes the files that now hold no unsaved work but the conversation's own.
func (s *Store) recordOwn(end Ending, c *comparison) {
	const mostNoted = 200
	var files []string
	for _, name := range end.Wrote {
		if c.before.find(File, name) == nil && c.before.covering(LeftOut, name) == nil {
			files = append(files, name)
		}
	}
	for i := range c.changes {
		e := &c.changes[i]
		if e.fate == Deleted {
			continue
		}
		keptNoneOfTheirs := e.Kind == File && (e.harm != Harmless || c.isOwn(e))
		if e.Kind == noted || keptNoneOfTheirs {
			files = append(files, e.Path)
		}
	}
	if len(files) == 0 {
		return
	}
	line := recordLine(ownLine)
	for _, name := range files[:min(len(files), mostNoted)] {
		line.number(int64(stampIn(anywhere, name)))
	}
	_ = s.record(end.Conversation, line)
}

func (c *comparison) isOwn(e *Entry) bool {
	if c.record == "" {
		c.record = c.tail(c.snapshot.Conversation, overlapTail)
	}
	return isOwnIn(c.record, e.stamp)
}

func isOwnIn(record string, file stamp) bool {
	return file > missingStamp && strings.Contains(record, "\t"+strconv.FormatInt(int64(file), 10)+"\t")
}
