package snapshot

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"syscall"
)

// usualDirMode is for a folder that the snapshot does not list. The umask applies.
const usualDirMode fs.FileMode = 0o777

// Restored says what a restore did.
type Restored struct {
	// Files counts the files and symlinks that were put back.
	Files int
	// Displaced holds the newer work that force overwrote, if any.
	Displaced *Snapshot
}

// Restore puts back the steps that are lost. With force it also overwrites
// newer work, after taking a snapshot of that. It carries on past a file that fails.
func (s *Store) Restore(ctx context.Context, snapshot *Snapshot, steps []Step, force bool) (Restored, error) {
	var restored Restored
	steps = slices.DeleteFunc(slices.Clone(steps), func(step Step) bool { return step.Status == Intact || step.Status == Newer && !force })
	var err error
	if restored.Displaced, err = s.keepNewer(ctx, snapshot, steps); err != nil {
		return restored, fmt.Errorf("nothing was restored, because the newer work cannot be kept in a snapshot of its own: %w", err)
	}
	err = s.locked(func() error {
		var failures error
		for _, step := range steps {
			if err := s.put(snapshot, step.Entry); err != nil {
				failures = errors.Join(failures, fmt.Errorf("restoring %s: %w", step.Path, err))
			} else if !step.Mode.IsDir() {
				restored.Files++
			}
		}
		// A folder gets its mode last, since that may forbid writing in it.
		for _, step := range slices.Backward(steps) {
			if step.Mode.IsDir() {
				failures = errors.Join(failures, os.Chmod(string(step.Path), step.Mode))
			}
		}
		return failures
	})
	return restored, err
}

func (s *Store) keepNewer(ctx context.Context, snapshot *Snapshot, steps []Step) (*Snapshot, error) {
	plan := Plan{Dir: string(snapshot.Dir), Command: "fairlead undo --force " + snapshot.ID}
	for _, step := range steps {
		if step.Status == Newer && snapshot.obstacle(string(step.Path)) == "" {
			plan.Paths = append(plan.Paths, string(step.Path))
		}
	}
	// Making room now could evict the very snapshot that is being restored.
	roomy := *s
	roomy.holdBack = true
	displaced, err := roomy.Take(ctx, plan)
	if errors.Is(err, ErrNothing) {
		err = nil
	}
	return displaced, err
}

func (s *Store) put(snapshot *Snapshot, entry Entry) error {
	name := string(entry.Path)
	if obstacle := snapshot.obstacle(name); obstacle != "" {
		return fmt.Errorf("%s is not a folder", obstacle)
	}
	if err := os.MkdirAll(path.Dir(name), usualDirMode); err != nil {
		return err
	}
	switch {
	case entry.Mode.IsRegular():
		return s.putFile(entry)
	case entry.Mode.IsDir():
		if info, err := os.Lstat(name); err == nil && info.IsDir() {
			return nil
		}
		return errors.Join(os.RemoveAll(name), os.Mkdir(name, 0o700))
	default:
		return errors.Join(os.RemoveAll(name), os.Symlink(string(entry.Link), name))
	}
}

// putFile checks the copy against its hash before it replaces anything.
func (s *Store) putFile(entry Entry) error {
	name := string(entry.Path)
	object, err := os.OpenFile(s.objectPath(path.Base(entry.Hash)), os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return err
	}
	defer func() { _ = object.Close() }()
	return replace(path.Dir(name), func(draft *os.File) (string, error) {
		sum := sha256.New()
		if _, err := io.Copy(io.MultiWriter(draft, sum), io.LimitReader(object, entry.Size+1)); err != nil {
			return "", err
		}
		if hex.EncodeToString(sum.Sum(nil)) != entry.Hash {
			return "", errors.New("its copy in the snapshot is damaged")
		}
		if info, err := os.Lstat(name); err == nil && info.IsDir() {
			if err := os.RemoveAll(name); err != nil {
				return "", err
			}
		}
		return name, draft.Chmod(entry.Mode)
	})
}
