package snapshot

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"

	"fairlead/internal/workspace"
	"fairlead/internal/workspace/disk"
)

// Status is how what is there now relates to an entry.
type Status uint8

// The statuses.
const (
	// Intact is the same as the entry.
	Intact Status = iota
	// Lost is gone, or holds nothing newer: it is empty, differs only in mode,
	// is what the snapshot's own call wrote, or is a version that git has on a ref.
	Lost
	// Newer is other content, which a restore would overwrite.
	Newer
)

func (s Status) String() string { return [...]string{"intact", "lost", "newer"}[s] }

// Step is one entry of a restore.
type Step struct {
	Entry
	Status Status
	// Now is what is in the entry's place.
	Now Entry
}

// Scope says how much of a snapshot to bring back. By default that is what its call changed,
// or everything if the call is not known to have changed anything.
type Scope struct {
	// Paths picks the entries at or below them.
	Paths []string
	// All takes everything that the snapshot holds.
	All bool
}

// IsStart reports whether the snapshot is a turn's or a conversation's first, which stands for the work as it was then.
func (n *Snapshot) IsStart() bool { return n.first || n.Occasion == BeforeTurn }

// Compare sets a snapshot's entries against what is there now.
func (s *Store) Compare(ctx context.Context, n *Snapshot, scope Scope) ([]Step, error) {
	contents, err := s.contents(n)
	if err != nil {
		return nil, err
	}
	for _, name := range scope.Paths {
		isHeld := func(e Entry) bool { return e.Kind <= Stash && workspace.Within(e.Path, name) }
		if slices.ContainsFunc(contents, isHeld) {
			continue
		}
		if left := contents.covering(LeftOut, name); left != nil {
			return nil, fmt.Errorf("snapshot %s has no copy of %s: %s", n.ID, name, left.Name)
		}
		return nil, fmt.Errorf("snapshot %s does not hold %s; --dry-run lists what it does", n.ID, name)
	}
	j := judging{ctx: ctx, contents: contents}
	j.recallWrites(s, n, scope.All && n.IsStart())
	picked := contents.pick(n, scope)
	j.index = j.git.staged(ctx, picked.of(Staged))
	var steps []Step
	for _, e := range picked {
		if step, ok := j.step(e); ok {
			steps = append(steps, step)
		}
	}
	j.excuseGitsVersions(steps)
	return j.withObstacles(steps), nil
}

// pick narrows a snapshot's contents to a scope, and keeps what the chosen entries stand in.
func (l list) pick(n *Snapshot, scope Scope) (picked list) {
	knowsChanges := n.Changed && slices.ContainsFunc(l, func(e Entry) bool { return e.fate != 0 })
	for _, e := range l {
		var wanted bool
		switch {
		case e.Kind > Stash:
		case len(scope.Paths) > 0:
			wanted = within(e.Path, scope.Paths)
		case scope.All || e.fate != 0:
			wanted = true
		case n.Background:
			wanted = e.Kind == File && e.isGoneNow()
		default:
			wanted = !knowsChanges
		}
		if wanted {
			picked = append(append(picked, e), l.above(&e)...)
		}
	}
	return picked.sorted()
}

// judging tells lost work from newer work.
type judging struct {
	ctx      context.Context
	contents list
	git      repositories
	index    map[string]disk.Blob
	// written holds the versions that calls wrote and that therefore are not newer work, and record their stamps.
	written map[pathVersion]bool
	record  string
}

type pathVersion struct{ path, version string }

// recallWrites gathers what the snapshot's call wrote, and with later what the conversation has written since.
func (j *judging) recallWrites(s *Store, n *Snapshot, later bool) {
	j.written = map[pathVersion]bool{}
	add := func(entries list) {
		for _, e := range entries {
			if e.then != "" && e.then != unknownVersion {
				j.written[pathVersion{e.Path, e.then}] = true
			}
		}
	}
	add(j.contents)
	if !later {
		return
	}
	data, _ := readFile(s.recordPath(n.Conversation), 0)
	j.record = string(data)
	for _, other := range parseRecord(j.record) {
		if other.Time.After(n.Time) {
			changes, _ := s.load(other.changes)
			add(changes)
		}
	}
}

func (j *judging) wasWritten(now *Entry) bool {
	return j.written[pathVersion{now.Path, now.version()}] || isOwnIn(j.record, now.stamp)
}

// step judges one entry. It reports false for one that a restore has no business with.
func (j *judging) step(e Entry) (step Step, ok bool) {
	step = Step{Entry: e, Now: Entry{Kind: e.Kind, Path: e.Path, Name: e.Name, Object: e.Object}}
	now := &step.Now
	switch e.Kind {
	case Tree:
		step.Status, now.Absent = Lost, true
		return step, e.Link != "" && e.Object != "" && !exists(e.Path)
	case File:
		*now = look(j.ctx, e.Path, &e)
	case Staged:
		blob := j.index[e.Path]
		now.Name, now.Object, now.Absent = blob.Mode, blob.ID, blob.ID == ""
	default:
		if version := j.git.refNow(j.ctx, &e); version == absentVersion {
			now.Absent = true
		} else if now.Object = version; version != e.version() && version != e.then {
			// Whoever moved it since meant to.
			return step, false
		}
	}
	sameMode := now.Mode == e.Mode || e.isLink() || e.Absent
	switch same := now.version() == e.version(); {
	case same && sameMode:
	case same, now.Absent, now.isEmpty() && !e.Absent, j.isStagedVersion(&step):
		step.Status = Lost
	case now.isFolder() && j.holdsOnlyWritten(e.Path), !now.isFolder() && j.wasWritten(now):
		step.Status = Lost
	default:
		step.Status = Newer
	}
	return step, true
}

// isStagedVersion reports whether a file holds what was staged, which is what `git checkout .` leaves in its place.
func (j *judging) isStagedVersion(step *Step) bool {
	if !step.Now.isRegular() {
		return false
	}
	if staged := j.contents.find(Staged, step.Path); staged != nil && staged.Hash == step.Now.Hash {
		return true
	}
	return step.Object != "" && slices.Contains(version{content: step.Path}.blobs(), step.Object)
}

func (j *judging) holdsOnlyWritten(dir string) bool {
	return filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if now := look(j.ctx, filepath.ToSlash(name)); !j.wasWritten(&now) {
			return fs.ErrExist
		}
		return nil
	}) == nil
}

// excuseGitsVersions counts as lost what would overwrite only a version that git has on a ref.
func (j *judging) excuseGitsVersions(steps []Step) {
	var versions []version
	var doubted []*Step
	for i := range steps {
		step, now := &steps[i], &steps[i].Now
		if step.Status != Newer || !now.IsWork() || now.version() == unknownVersion {
			continue
		}
		versions = append(versions, version{path: now.Path, blob: now.Object, link: now.Link, content: now.Path})
		doubted = append(doubted, step)
	}
	for i, held := range j.git.onRefs(j.ctx, versions) {
		if held {
			doubted[i].Status = Lost
		}
	}
}

// withObstacles judges what lies below a file or symlink that now stands where the snapshot has a folder. What is
// seen through such a link is somewhere else, so the entry is gone, and it can come back only if its folder does.
func (j *judging) withObstacles(steps []Step) []Step {
	obstacles := map[string]Status{}
	for i := range steps {
		step := &steps[i]
		if status, blocked := obstacles[path.Dir(step.Path)]; blocked && step.Kind == File {
			step.Status, step.Now = status, Entry{Path: step.Path, Absent: true}
			if obstacles[step.Path] = status; step.Absent {
				step.Status = Intact
			}
		} else if step.isFolder() && !step.Now.Absent && !step.Now.isFolder() {
			obstacles[step.Path] = step.Status
		}
	}
	return steps
}
