package snapshot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"slices"

	"fairlead/internal/workspace"
)

// Restored says what a restore did.
type Restored struct {
	// Steps are those that were carried out.
	Steps []Step
	// Before is the snapshot that undoes the restore. It is nil if nothing was done, or if it could not be taken.
	Before *Snapshot
}

// Restore puts back the steps that are lost, and with force also those with newer work. First it takes a
// snapshot of what it will replace, and it replaces nothing of which it has no copy. It carries on past a failure.
// Each file changes in one step, so a restore that was killed is finished by running it again.
func (s *Store) Restore(ctx context.Context, from *Snapshot, steps []Step, force bool) (Restored, error) {
	r := restoring{Store: s, ctx: ctx}
	r.steps = slices.DeleteFunc(slices.Clone(steps), func(step Step) bool {
		isSpared := step.Status == Newer && !force
		return step.Status == Intact || isSpared
	})
	if len(r.steps) == 0 {
		return Restored{}, nil
	}
	contents, _ := s.contents(from)
	r.trees = contents.of(Tree)
	ran := false
	err := s.keeping(ctx, claim{pinned: append(from.lists(), from.changes)}, func(k *keeper) error {
		k.placed = from.released.objects()
		ran = true
		r.run(r.keepReplaced(k, from))
		return nil
	})
	if !ran {
		r.run(err)
	}
	return r.done, r.failures
}

// restoring is one restore.
type restoring struct {
	*Store
	ctx      context.Context
	git      repositories
	steps    []Step
	done     Restored
	failures error
	// trees are the snapshot's working trees.
	trees list
	// blocked lists the folders that could not be made, and unpacked the packs that git has been given.
	blocked, unpacked []string
}

func (r *restoring) fail(step *Step, err error) {
	r.failures = errors.Join(r.failures, fmt.Errorf("restoring %s: %w", step.Label(), err))
}

// keepReplaced takes the snapshot that undoes the restore, and drops each step whose present content it cannot keep.
func (r *restoring) keepReplaced(k *keeper, from *Snapshot) error {
	moment := Moment{Occasion: BeforeRestore, Command: from.UndoCommand(), Dir: from.Dir}
	moment.Conversation = "restore " + r.now().String()
	n := r.newSnapshot(moment, from.Project)
	var entries list
	var newTrees []string
	r.steps = slices.DeleteFunc(r.steps, func(step Step) bool {
		if step.Kind == Tree {
			newTrees = append(newTrees, step.Path)
			return false
		}
		kept, err := k.keepNow(&step)
		if err != nil {
			r.fail(&step, fmt.Errorf("what is there now cannot be kept, so move it aside first: %s", reasonFor(err)))
		}
		if err == nil && step.Status == Newer {
			n.Lost = true
		}
		if err != nil && step.isFolder() {
			r.blocked = append(r.blocked, step.Path)
		}
		entries = append(entries, kept...)
		return err != nil
	})
	// Taking the restored files out of a working tree that was checked out afresh would undo nothing.
	entries = slices.DeleteFunc(entries, func(e Entry) bool { return e.Absent && within(e.Path, newTrees) })
	var err error
	if n.changes, err = k.list(entries.sorted()); err != nil {
		return err
	}
	n.parts, n.Changed = []part{{list: n.changes}}, true
	if err := cmp.Or(r.recordBegun(n), r.recordKept(n)); err != nil {
		return err
	}
	r.done.Before = n
	return nil
}

// keepNow stores what is in a step's place, with all that is in it if it is a folder that must give way.
func (k *keeper) keepNow(step *Step) (entries list, err error) {
	now := step.Now
	now.then, now.fate = step.version(), Changed
	switch {
	case now.Absent:
		now.Mode, now.fate = step.Mode, Added
	case now.isRegular():
		err = k.file(&now)
	case now.Kind == Staged:
		// The blob stays in the repository for weeks, so a copy that fails need not stop the restore.
		one := list{now}
		_ = k.blobs(repositoryOf(now.Path), one)
		now = one[0]
	case now.isFolder() && !step.isFolder():
		err = filepath.WalkDir(now.Path, func(name string, _ fs.DirEntry, err error) error {
			if name = filepath.ToSlash(name); err != nil || name == now.Path {
				return err
			}
			inner, err := k.keepNow(&Step{Entry: Entry{Mode: fs.ModeDir}, Now: look(k.ctx, name)})
			entries = append(entries, inner...)
			return err
		})
	case now.Kind == File && !now.isFolder() && !now.isLink():
		err = errNotRegular
	}
	if err != nil {
		return nil, err
	}
	return append(entries, now), nil
}

// run carries the steps out. If what they replace could not be kept, it does only those that replace nothing.
func (r *restoring) run(unkept error) {
	if unkept != nil {
		r.steps = slices.DeleteFunc(r.steps, func(step Step) bool {
			replacesNothing := step.Now.Absent || step.Now.isEmpty() || step.Now.version() == step.version()
			if !replacesNothing {
				r.blocked = append(r.blocked, step.Path)
				r.fail(&step, fmt.Errorf("what is there now cannot be kept: %s", reasonFor(unkept)))
			}
			return !replacesNothing
		})
	}
	// Stashes go back in the order in which they were made.
	slices.SortStableFunc(r.steps, func(a, b Step) int { return cmp.Compare(a.order, b.order) })
	r.each(func(e *Entry) bool { return e.Kind == Ref || e.Kind == Stash }, slices.All, r.putRef)
	r.each(func(e *Entry) bool { return e.Kind == Tree }, slices.All, r.putTree)
	r.each(func(e *Entry) bool { return e.Kind == File && e.Absent }, slices.Backward, r.takeAway)
	r.each(func(e *Entry) bool { return e.Kind == File && !e.Absent }, slices.All, r.put)
	r.putStaged()
	// A folder gets its mode last, since that may forbid writing in it.
	for _, step := range slices.Backward(r.done.Steps) {
		if step.isFolder() && !step.Absent {
			r.failures = errors.Join(r.failures, os.Chmod(step.Path, step.Mode))
		}
	}
	if r.done.Before != nil {
		_ = r.recordRan(r.done.Before)
	}
}

func (r *restoring) each(picks func(*Entry) bool, order func([]Step) iter.Seq2[int, Step], do func(*Step) error) {
	for _, step := range order(r.steps) {
		if !picks(&step.Entry) {
			continue
		}
		if err := do(&step); err != nil {
			r.fail(&step, err)
		} else {
			r.done.Steps = append(r.done.Steps, step)
		}
	}
}

// takeAway leaves a folder that has come to hold something else.
func (r *restoring) takeAway(step *Step) error {
	if err := os.Remove(step.Path); err != nil && !isMissing(err) && !step.Now.isFolder() {
		return err
	}
	return nil
}

func (r *restoring) put(step *Step) error {
	// usualDirMode is for a folder that the snapshot does not list. The umask applies.
	const usualDirMode, ownerMay = 0o777, 0o700
	dir := path.Dir(step.Path)
	if slices.ContainsFunc(r.blocked, func(blocked string) bool { return workspace.Within(dir, blocked) }) {
		return errors.New("its folder could not be restored")
	}
	if err := os.MkdirAll(dir, usualDirMode); err != nil {
		return err
	}
	parent, _ := lstat(dir)
	isReadOnly := parent.mode.IsDir() && parent.mode&ownerMay != ownerMay
	if isReadOnly && os.Chmod(dir, parent.mode|ownerMay) == nil {
		defer func() { _ = os.Chmod(dir, parent.mode) }()
	}
	m, err := lstat(step.Path)
	isFolder := err == nil && m.mode.IsDir()
	// A retry uses the same name for its draft, and so clears away what a kill left.
	draftName := dir + "/.fairlead-" + shortHash(step.Path)[:idLength] + ".tmp"
	giveWay := func() error {
		if isFolder {
			return os.RemoveAll(step.Path)
		}
		return nil
	}
	switch {
	case step.isFolder() && isFolder:
		return nil
	case step.isFolder():
		if err := errors.Join(os.RemoveAll(step.Path), os.Mkdir(step.Path, ownerMay)); err != nil {
			r.blocked = append(r.blocked, step.Path)
			return err
		}
		return nil
	case step.isLink():
		_ = os.Remove(draftName)
		if err := os.Symlink(step.Link, draftName); err != nil {
			return err
		}
		return errors.Join(giveWay(), os.Rename(draftName, step.Path))
	default:
		return replace(draftName, func(draft *os.File) (string, error) {
			if err := r.writeContent(r.ctx, draft, &step.Entry); err != nil {
				return "", err
			}
			return step.Path, errors.Join(draft.Chmod(step.Mode), giveWay())
		})
	}
}

// writeContent writes an entry's stored content, and fails if that does not match its hash.
func (s *Store) writeContent(ctx context.Context, to io.Writer, e *Entry) error {
	object, err := openRegular(s.objectPath(path.Base(e.Hash)))
	if err != nil {
		return fmt.Errorf("its copy in the snapshot cannot be read: %s", reasonFor(err))
	}
	defer object.Close()
	hash, _, err := hashWhile(ctx, to, io.LimitReader(object, e.Size+1))
	if err == nil && hash != e.Hash {
		return errors.New("its copy in the snapshot is damaged")
	}
	return err
}
