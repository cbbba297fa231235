package snapshot

import (
	"context"
	"maps"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/workspace/disk"
)

// Fate is what became of a file. The numbers are stored.
type Fate uint8

// The fates.
const (
	Added Fate = iota + 1
	Changed
	Deleted
	Emptied
	// Reverted is back at a version that git had.
	Reverted
)

func (f Fate) String() string {
	return [...]string{"unchanged", "added", "changed", "deleted", "emptied", "reverted"}[f]
}

func (f Fate) isGone() bool { return f == Deleted || f == Emptied }

// isGoneNow reports whether an entry's file has been deleted or emptied.
func (e *Entry) isGoneNow() bool {
	m, err := lstat(e.Path)
	isEmptied := e.Size > 0 && m.size == 0
	return isMissing(err) || isEmptied
}

// Harm says whether a change lost unsaved work. The numbers are stored.
type Harm uint8

// The harms.
const (
	Harmless Harm = iota
	// Foreseen is a loss that the analysis predicted.
	Foreseen
	// Dropped is an overwrite that kept less than half of what the person had not saved.
	Dropped
	// Surprise is work that vanished or was emptied, which the analysis had not predicted.
	Surprise
)

// Change is what became of one file, staged version, branch or stash.
type Change struct {
	// Label is an absolute path, or names something of git's: "the branch spike".
	Label string
	// Path is absolute. For a branch or a stash it is the repository.
	Path string
	// Kind is File, Staged, Ref or Stash.
	Kind Kind
	Fate Fate
	Harm Harm
	// Kept says that the snapshot holds what was there before.
	Kept bool
}

func (l list) asChanges() (changes []Change) {
	for i := range l {
		if e := &l[i]; e.fate != 0 && !e.isFolder() && e.Kind != Tree {
			change := Change{Label: e.Label(), Path: e.Path, Fate: e.fate, Harm: e.harm, Kept: e.IsWork()}
			if e.Kind <= Stash {
				change.Kind = e.Kind
			}
			changes = append(changes, change)
		}
	}
	return changes
}

// Changes lists what a snapshot's call changed. After a call that ran code, that covers the whole working tree.
// After any other it covers what the snapshot holds.
func (s *Store) Changes(n *Snapshot) ([]Change, error) {
	changes, err := s.load(n.changes)
	return n.outputLast(changes.asChanges()), err
}

// outputLast moves what is named like build output to the end, since a message has room for only the first few names.
func (n *Snapshot) outputLast(changes []Change) []Change {
	var work, output []Change
	for _, change := range changes {
		if relative, ok := strings.CutPrefix(change.Path, n.Project+"/"); ok && place.IsOutput("/"+relative) {
			output = append(output, change)
		} else {
			work = append(work, change)
		}
	}
	return append(work, output...)
}

// Since lists the files of a snapshot's working trees that have been added, changed or deleted
// from then until now, by anyone, whether or not that was committed. It stores nothing.
func (s *Store) Since(ctx context.Context, n *Snapshot, isSecret func(path string) bool) ([]Change, error) {
	var all list
	for _, p := range n.parts {
		if p.tree == "" {
			continue
		}
		before, err := s.load(p.list)
		if err != nil {
			return nil, err
		}
		v := s.newSurvey(ctx, isSecret)
		if err := v.tree(p.tree); err != nil {
			return nil, err
		}
		after := v.notes
		for i := range v.found {
			e := entryFor(v.found[i].path, &v.found[i].metadata)
			e.committed = v.found[i].committed
			after = append(after, e)
		}
		after = after.sorted()
		committed, err := committedBetween(ctx, before, after)
		if err != nil {
			return nil, err
		}
		all = slices.Concat(all, heldChanges(ctx, before, after), otherChanges(before, after, committed))
	}
	return all.sorted().asChanges(), nil
}

func committedBetween(ctx context.Context, before, after list) (map[string]byte, error) {
	all := map[string]byte{}
	for _, tree := range after.of(Tree) {
		was := before.find(Tree, tree.Path)
		if was == nil || tree.Object == "" || was.Object == tree.Object {
			continue
		}
		repository, err := disk.New().Repository(ctx, tree.Path)
		if err != nil {
			return nil, err
		}
		letters, err := repository.Between(ctx, was.Object, tree.Object)
		if err != nil {
			return nil, err
		}
		maps.Copy(all, letters)
	}
	return all, nil
}

// heldChanges gives the files and folders of a list that are no longer as it has them, each with its fate.
// The list that was made afterwards, if there is one, spares hashing them again.
func heldChanges(ctx context.Context, before, after list) (changes list) {
	for _, e := range before.of(File) {
		now := look(ctx, e.Path, &e, after.find(File, e.Path))
		e.then = now.version()
		switch {
		case e.then == unknownVersion && now.stamp == e.stamp:
			continue
		case e.then == e.version() && (now.Mode == e.Mode || e.isLink()):
			continue
		case now.Absent || now.Mode.IsDir() != e.Mode.IsDir():
			e.fate = Deleted
		case now.isRegular() && now.Size == 0 && e.Size > 0:
			e.fate = Emptied
		default:
			e.fate = Changed
		}
		changes = append(changes, e)
	}
	for _, tree := range before.of(Tree) {
		if history := tree.Path + "/.git"; tree.Mode.IsDir() && tree.Object != "" && !exists(history) {
			changes = append(changes, Entry{Kind: LeftOut, Path: history, Name: "history is not kept", fate: Deleted})
		}
	}
	for _, e := range before.of(LeftOut) {
		m, err := lstat(e.Path)
		if isMissing(err) {
			e.fate = Deleted
		} else if m.mode.IsRegular() && m.size == 0 && e.Size > 0 {
			e.fate = Emptied
		}
		if e.fate != 0 {
			changes = append(changes, e)
		}
	}
	return changes
}

// otherChanges gives the changes to files that were committed or absent before. With git's
// letters for the commits that were made in between, it covers what those changed too.
func otherChanges(before, after list, committed map[string]byte) (changes list) {
	note := func(now Entry, wasCommitted bool) {
		was := before.find(File, now.Path)
		if wasHeld := was != nil && !was.isFolder(); wasHeld || before.covering(LeftOut, now.Path) != nil {
			return
		}
		if letter, ok := committed[now.Path]; ok {
			wasCommitted = letter != 'A'
		}
		existed := wasCommitted && before.find(removed, now.Path) == nil
		e := Entry{Kind: noted, Path: now.Path, then: now.version(), stamp: now.stamp}
		switch remains := exists(now.Path); {
		case existed && remains:
			e.fate = Changed
		case existed:
			e.fate = Deleted
		case remains:
			e.fate = Added
		default:
			return
		}
		changes = append(changes, e)
	}
	for _, e := range after.of(File) {
		if !e.isFolder() {
			note(e, e.committed)
		}
	}
	for _, e := range slices.Concat(after.of(removed), before.of(removed)) {
		note(Entry{Path: e.Path}, true)
	}
	for name := range committed {
		note(Entry{Path: name}, true)
	}
	return changes
}
