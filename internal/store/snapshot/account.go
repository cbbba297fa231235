package snapshot

import "time"

// ChangesOfCall is [Store.Changes] for a call that has been settled since a time. It reads only the end of the record.
func (s *Store) ChangesOfCall(conversation, callID string, since time.Time) []Change {
	n := latestFor(callID, s.tail(conversation, settledTail))
	// Where a digest stands for the id, the snapshot may be that of an equal call before.
	if n == nil || n.Ran.Before(since) {
		return nil
	}
	changes, _ := s.Changes(n)
	return changes
}

// Outcome is the fate's word, with a file that was emptied counted as changed.
func (f Fate) Outcome() string {
	if f == Emptied {
		f = Changed
	}
	return f.String()
}

// Baseline is how a snapshot found its working trees.
type Baseline struct {
	*Snapshot
	contents list
}

// Baseline is that of the first of the snapshots which covers a working tree and is still there, or nil.
func (s *Store) Baseline(snapshots []*Snapshot) *Baseline {
	for _, n := range snapshots {
		if !n.coversTree() || !s.IsAvailable(n) {
			continue
		}
		if contents, err := s.contents(n); err == nil && len(contents.of(Tree)) > 0 {
			return &Baseline{n, contents}
		}
	}
	return nil
}

// IsAvailable reports whether `undo` would find a snapshot.
func (s *Store) IsAvailable(n *Snapshot) bool { return !s.isExpired(n) && s.CanRestore(n) }

// Holds reports whether there is a copy of a file.
func (b *Baseline) Holds(path string) bool {
	e := b.contents.find(File, path)
	return e != nil && e.IsWork()
}

// TreeOf gives the root and the commit of the working tree that a path is in. The root
// is "" if the snapshot says nothing about the path, which is elsewhere or was left out.
func (b *Baseline) TreeOf(path string) (root, commit string) {
	tree := b.contents.covering(Tree, path)
	if tree == nil || b.contents.covering(LeftOut, path) != nil {
		return "", ""
	}
	return tree.Path, tree.Object
}

// EachLeftOut visits the unsaved work that the snapshots have no copy of. A list that several share is read once.
func (s *Store) EachLeftOut(snapshots []*Snapshot, visit func(n *Snapshot, path, reason string)) {
	read := map[string]bool{}
	for _, n := range snapshots {
		for _, name := range n.lists() {
			if read[name] {
				continue
			}
			read[name] = true
			entries, _ := s.load(name)
			for _, e := range entries.of(LeftOut) {
				if !e.minor {
					visit(n, e.Path, e.Name)
				}
			}
		}
	}
}
