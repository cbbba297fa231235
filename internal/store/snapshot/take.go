package snapshot

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"fairlead/internal/analyze/place"
	"fairlead/internal/store/state"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/disk"
)

// ErrNothing says that none of a plan's files exists.
var ErrNothing = errors.New("there are no files to copy")

var errTooSlow = errors.New("copying the files took too long")

// Take copies a plan's files, or fails with the reason that there is no
// snapshot. The same files in the same state give the same snapshot, made latest.
func (s *Store) Take(ctx context.Context, plan Plan) (*Snapshot, error) {
	snapshot := &Snapshot{Version: formatVersion, Command: plan.Command, Dir: Name(plan.Dir), Incomplete: plan.Unbounded}
	entries, err := s.survey(ctx, slices.Concat(plan.Paths, plan.Whole), plan.Project)
	if err != nil && len(plan.Whole) > 0 {
		snapshot.Incomplete = plan.Partial
		entries, err = s.survey(ctx, plan.Paths, plan.Project)
	}
	if err != nil {
		return nil, err
	}
	snapshot.Entries = entries
	if files, _ := snapshot.Size(); files == 0 {
		return nil, ErrNothing
	}
	noteVersions(ctx, snapshot, plan.Project)
	err = s.locked(func() error {
		err := s.write(ctx, snapshot)
		// A snapshot that was written stands even if an old one cannot be removed.
		_ = s.prune()
		return err
	})
	if err != nil {
		return nil, err
	}
	return snapshot, nil
}

// surveyor lists what is to be copied, and stops at the first limit.
type surveyor struct {
	*Store
	entries map[string]Entry
	files   int
	bytes   int64
}

func (s *Store) survey(ctx context.Context, roots []string, project string) ([]Entry, error) {
	v := surveyor{Store: s, entries: map[string]Entry{}}
	for _, root := range roots {
		err := filepath.WalkDir(root, func(name string, _ fs.DirEntry, err error) error {
			switch {
			case ctx.Err() != nil:
				return errTooSlow
			case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
				return nil
			case err != nil:
				return err
			case name == s.dir:
				return filepath.SkipDir
			}
			return v.add(filepath.ToSlash(name))
		})
		if err != nil {
			return nil, err
		}
		// The folders on the way may go too, and should come back with their modes.
		for dir := path.Dir(root); project != "" && dir != project && workspace.Within(dir, project); dir = path.Dir(dir) {
			if info, err := os.Lstat(dir); err == nil && info.IsDir() {
				v.entries[dir] = Entry{Path: Name(dir), Mode: info.Mode()}
			}
		}
	}
	entries := make([]Entry, 0, len(v.entries))
	for _, name := range slices.Sorted(maps.Keys(v.entries)) {
		entries = append(entries, v.entries[name])
	}
	return entries, nil
}

func (v *surveyor) add(name string) error {
	if _, seen := v.entries[name]; seen {
		return nil
	}
	info, err := os.Lstat(name)
	if err != nil {
		return err
	}
	entry := Entry{Path: Name(name), Mode: info.Mode()}
	switch info.Mode().Type() {
	case fs.ModeDir:
	case fs.ModeSymlink:
		link, err := os.Readlink(name)
		if err != nil {
			return err
		}
		entry.Link, v.files = Name(link), v.files+1
	case 0:
		entry.Size, v.files, v.bytes = info.Size(), v.files+1, v.bytes+info.Size()
	default:
		// A FIFO, socket or device has no content to keep.
		return nil
	}
	v.entries[name] = entry
	if v.files > v.limits.MaxFiles || len(v.entries)-v.files > max(v.limits.MaxFiles, 1000) {
		return fmt.Errorf("that is past the limit of %s", text.Count(v.limits.MaxFiles, "file"))
	}
	if limit := min(v.limits.MaxBytes, v.limits.TotalBytes); v.bytes > limit {
		return fmt.Errorf("that is past the limit of %s", FormatBytes(limit))
	}
	return nil
}

// noteVersions records what git holds now, so that a restore can tell git's
// copy of a file from newer work. Without it, a restore only asks for --force more often.
func noteVersions(ctx context.Context, snapshot *Snapshot, project string) {
	machine := disk.New()
	root := place.Repository(machine, string(snapshot.Dir))
	if last := string(snapshot.Entries[len(snapshot.Entries)-1].Path); root == "" || !workspace.Within(last, root) {
		root = cmp.Or(place.Repository(machine, path.Dir(last)), place.Repository(machine, project))
	}
	var paths []string
	for _, entry := range snapshot.Entries {
		if root != "" && !entry.Mode.IsDir() && workspace.Within(string(entry.Path), root) {
			paths = append(paths, string(entry.Path))
		}
	}
	if len(paths) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, gitDeadline)
	defer cancel()
	head, staged, _ := machine.Versions(ctx, root, paths)
	snapshot.Repository, snapshot.Head = Name(root), head
	for i := range snapshot.Entries {
		snapshot.Entries[i].Staged = staged[string(snapshot.Entries[i].Path)]
	}
}

const gitDeadline = 2 * time.Second

func (s *Store) write(ctx context.Context, snapshot *Snapshot) error {
	if err := os.MkdirAll(s.objectPath(""), state.DirMode); err != nil {
		return err
	}
	for i := range snapshot.Entries {
		if ctx.Err() != nil {
			return errTooSlow
		}
		if entry := &snapshot.Entries[i]; entry.Mode.IsRegular() {
			if err := s.keep(entry); err != nil {
				return err
			}
		}
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%#v %s", snapshot.Entries, snapshot.Head))
	snapshot.ID, snapshot.Time = hex.EncodeToString(sum[:idLength/2]), s.now().UTC()
	list, err := json.Marshal(snapshot)
	if err != nil {
		return err
	}
	return state.WriteAtomic(s.listPath(snapshot.ID), list, state.FileMode)
}

// keep copies one file into the store, hashing the very bytes that it writes.
func (s *Store) keep(entry *Entry) error {
	source, err := os.OpenFile(string(entry.Path), os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return err
	}
	defer func() { _ = source.Close() }()
	return replace(s.objectPath(""), func(draft *os.File) (string, error) {
		sum := sha256.New()
		entry.Size, err = io.Copy(io.MultiWriter(draft, sum), io.LimitReader(source, entry.Size))
		entry.Hash = hex.EncodeToString(sum.Sum(nil))
		return s.objectPath(entry.Hash), err
	})
}

// replace has fill write a draft in dir and name its place, then moves it there in one step.
func replace(dir string, fill func(draft *os.File) (string, error)) error {
	draft, err := os.CreateTemp(dir, ".fairlead-*.tmp")
	if err != nil {
		return err
	}
	name, err := fill(draft)
	if err = errors.Join(err, draft.Close()); err == nil {
		err = os.Rename(draft.Name(), name)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return err
}

// FormatBytes spells a size for people.
func FormatBytes(n int64) string {
	size := float64(n)
	for _, unit := range [...]string{"B", "KiB", "MiB"} {
		if size < 1000 {
			return fmt.Sprintf("%.3g %s", size, unit)
		}
		size /= 1024
	}
	return fmt.Sprintf("%.3g GiB", size)
}
