package snapshot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"fairlead/internal/workspace"
)

// Conversation gives one conversation's snapshots, oldest first, with those that are missing.
func (s *Store) Conversation(id string) ([]*Snapshot, error) {
	snapshots, err := readRecord(s.recordPath(id))
	if isMissing(err) {
		err = nil
	}
	return snapshots, err
}

func (s *Store) eachRecord(visit func(name string, snapshots []*Snapshot, err error)) {
	eachFile(s.recordsDir(), func(name string) {
		if !strings.Contains(name, ".") {
			name = s.recordsDir() + "/" + name
			snapshots, err := readRecord(name)
			visit(name, snapshots, err)
		}
	})
}

// CanRestore reports whether the store still has anything of a snapshot.
func (s *Store) CanRestore(n *Snapshot) bool {
	isThere := func(list string) bool { return exists(s.listPath(list)) }
	hasChanges := n.Changed && n.changes != "" && isThere(n.changes)
	return n.released != nil || hasChanges || slices.ContainsFunc(n.lists(), isThere)
}

// all gives the snapshots that can be restored, latest first. With them comes an error for what cannot be read.
func (s *Store) all() ([]*Snapshot, error) {
	var all []*Snapshot
	failures := s.eachReleased(func(n *Snapshot) { all = append(all, n) })
	isGone := func(n *Snapshot) bool { return s.isExpired(n) || !s.CanRestore(n) }
	s.eachRecord(func(name string, snapshots []*Snapshot, err error) {
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s cannot be read: %w", name, err))
		}
		all = append(all, slices.DeleteFunc(snapshots, isGone)...)
	})
	slices.SortFunc(all, func(a, b *Snapshot) int { return cmp.Or(b.Time.Compare(a.Time), cmp.Compare(a.ID, b.ID)) })
	return all, failures
}

// Summary is a snapshot with the amount that it holds.
type Summary struct {
	*Snapshot
	Files, Refs int
	Bytes       int64
	// LeftOut names the unsaved work that has no copy.
	LeftOut []Entry
}

// Summarize counts what a snapshot holds.
func (s *Store) Summarize(n *Snapshot) (Summary, error) {
	contents, err := s.contents(n)
	sum := Summary{Snapshot: n, Refs: len(contents.of(Ref)) + len(contents.of(Stash)), LeftOut: contents.of(LeftOut)}
	for _, e := range contents {
		stagedAlone := e.Kind == Staged && contents.find(File, e.Path) == nil
		if isFile := e.IsWork() && e.Kind == File; isFile || stagedAlone {
			sum.Files, sum.Bytes = sum.Files+1, sum.Bytes+e.Size
		}
	}
	return sum, err
}

// List gives the snapshots that hold something, latest first. Unless all is set, it passes over one that
// holds the same as a later one and has nothing else to show. With them comes an error for what cannot be read.
func (s *Store) List(all bool) (listed []Summary, err error) {
	snapshots, err := s.all()
	summaries := map[string]Summary{}
	for _, n := range snapshots {
		key := cmp.Or(strings.Join(n.lists(), " "), n.ID)
		sum, repeated := summaries[key]
		if !repeated || n.Changed {
			var readErr error
			sum, readErr = s.Summarize(n)
			summaries[key], err = sum, errors.Join(err, readErr)
		}
		standsOut := !repeated || n.Changed || n.foreseen || n.first || n.Occasion != BeforeCall
		holdsSomething := sum.Files+sum.Refs+len(sum.LeftOut) > 0 || n.Occasion == BeforeRestore
		if sum.Snapshot = n; holdsSomething && (all || standsOut) {
			listed = append(listed, sum)
		}
	}
	return listed, err
}

// contents joins a snapshot's lists, with what its call left in each entry's place.
// Lists that had to make room for others are passed over.
func (s *Store) contents(n *Snapshot) (list, error) {
	all := slices.Clone(n.released)
	var failures error
	for _, name := range append([]string{n.changes}, n.lists()...) {
		entries, err := s.load(name)
		if err != nil && !isMissing(err) {
			failures = fmt.Errorf("snapshot %s cannot be read: %w", n.ID, err)
		}
		all = append(all, entries...)
	}
	return all.sorted(), failures
}

// Find gives the one snapshot whose id starts with prefix.
func (s *Store) Find(prefix string) (*Snapshot, error) {
	snapshots, err := s.all()
	snapshots = slices.DeleteFunc(snapshots, func(n *Snapshot) bool {
		return prefix == "" || !strings.HasPrefix(n.ID, prefix)
	})
	switch len(snapshots) {
	case 0:
		return nil, errors.Join(fmt.Errorf("there is no snapshot %q; `fairlead undo` lists them", prefix), err)
	case 1:
		return snapshots[0], nil
	default:
		return nil, fmt.Errorf("%d snapshots start with %q; give more of the id", len(snapshots), prefix)
	}
}

// Last gives the latest snapshot whose call ran and changed something that it holds.
// Those of the project that dir is in come before any other's. With paths, the change must be at or below one.
func (s *Store) Last(ctx context.Context, dir string, paths []string) (*Snapshot, error) {
	snapshots, err := s.all()
	if len(paths) > 0 {
		snapshots = slices.DeleteFunc(snapshots, func(n *Snapshot) bool { return !s.mayHaveChanged(n, paths) })
	}
	here := slices.DeleteFunc(slices.Clone(snapshots), func(n *Snapshot) bool {
		return !workspace.Within(dir, cmp.Or(n.Project, n.Dir))
	})
	if n := s.lastOf(ctx, here); n != nil {
		return n, nil
	}
	if len(here) < len(snapshots) {
		if n := s.lastOf(ctx, snapshots); n != nil {
			return n, nil
		}
	}
	const none = "no call has run and changed something that a snapshot holds; `fairlead undo` lists the snapshots"
	return nil, errors.Join(errors.New(none), err)
}

// mayHaveChanged goes by what a snapshot holds where it is not known what its call changed.
func (s *Store) mayHaveChanged(n *Snapshot, paths []string) bool {
	isAmong := func(e Entry) bool { return e.IsWork() && within(e.Path, paths) }
	if isKnown := !n.Ran.IsZero() && !n.uncompared && !n.Background; isKnown && n.Occasion == BeforeCall {
		changes, _ := s.load(n.changes)
		return slices.ContainsFunc(changes, isAmong)
	}
	contents, _ := s.contents(n)
	return slices.ContainsFunc(contents, isAmong)
}

func (s *Store) lastOf(ctx context.Context, snapshots []*Snapshot) *Snapshot {
	// Where nothing says whether a call ran, or what it did in the end, only the files can tell.
	differs := func(n *Snapshot, statuses ...Status) bool {
		steps, _ := s.Compare(ctx, n, Scope{})
		return slices.ContainsFunc(steps, func(step Step) bool {
			return step.IsWork() && slices.Contains(statuses, step.Status)
		})
	}
	// unended is a call that needed no approval and whose end was never seen, as when the agent was killed.
	// The host may have refused it, so it counts only if no call came after it, or no other has anything to restore.
	var unended *Snapshot
	unendedToTry, laterCalls := 20, 0
	lastSeen := func(n *Snapshot) time.Time { return cmp.Or(n.Ran, n.Time) }
	slices.SortStableFunc(snapshots, func(a, b *Snapshot) int { return lastSeen(b).Compare(lastSeen(a)) })
	for _, n := range snapshots {
		switch {
		case n.Occasion == BeforeTurn, n.Occasion == BeforeRestore && !n.Lost:
			// A second `undo last` must not take back the first, unless that overwrote newer work.
		case n.Changed && unended != nil && !differs(n, Lost):
			return unended
		case n.Changed, n.Background && differs(n, Lost):
			return n
		case n.uncompared && differs(n, Lost, Newer), n.released != nil && differs(n, Lost, Newer):
			return n
		case n.Ran.IsZero() && !n.Asked && unended == nil && unendedToTry > 0:
			if unendedToTry--; differs(n, Lost) {
				unended = n
			}
		}
		if unended == n && laterCalls == 0 {
			return n
		}
		if n.Occasion == BeforeCall {
			laterCalls++
		}
	}
	return unended
}
