// Package snapshot copies the files that a call would lose, and puts them back.
//
// The store holds objects/HASH, each file's bytes under their SHA-256, and
// ID.json, a [Snapshot] that lists them. The list is written last and in one
// step, so a snapshot is whole or absent.
package snapshot

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"fairlead/internal/store/state"
	"fairlead/internal/workspace"
)

const (
	formatVersion = 1
	idLength      = 8
	mostSnapshots = 100
	// largestList has room for a million files.
	largestList = 256 << 20
)

// Snapshot is what some files held at one moment.
type Snapshot struct {
	Version int       `json:"version"`
	ID      string    `json:"id"`
	Time    time.Time `json:"time"`
	// Command is what was about to run, with credentials redacted.
	Command string `json:"command"`
	Dir     Name   `json:"dir"`
	// Repository and Head are the working tree that holds the files and its commit, if there is one.
	Repository Name   `json:"repository,omitempty"`
	Head       string `json:"head,omitempty"`
	// Entries are in order of path, so a folder comes before what it holds.
	Entries []Entry `json:"entries"`
	// Incomplete says that the call may lose more than this holds.
	Incomplete bool `json:"incomplete,omitempty"`
}

// Entry is a file, a folder or a symlink.
type Entry struct {
	Path Name        `json:"path"`
	Mode fs.FileMode `json:"mode"`
	Size int64       `json:"size,omitempty"`
	Hash string      `json:"hash,omitempty"`
	Link Name        `json:"link,omitempty"`
	// Staged is the blob in git's index, which is what `git checkout .` leaves in the file's place.
	Staged string `json:"staged,omitempty"`
}

// Name is a path. It is stored with Go's escapes, since JSON cannot hold one that is not UTF-8.
type Name string

// MarshalText implements [encoding.TextMarshaler].
func (n Name) MarshalText() ([]byte, error) {
	quoted := strconv.Quote(string(n))
	return []byte(quoted[1 : len(quoted)-1]), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (n *Name) UnmarshalText(escaped []byte) error {
	name, err := strconv.Unquote(`"` + string(escaped) + `"`)
	*n = Name(name)
	return err
}

// Size counts the files and symlinks, and their bytes.
func (s *Snapshot) Size() (files int, bytes int64) {
	for _, entry := range s.Entries {
		if !entry.Mode.IsDir() {
			files, bytes = files+1, bytes+entry.Size
		}
	}
	return files, bytes
}

// Store is the snapshots in one state folder.
type Store struct {
	dir    string
	limits Options
	now    func() time.Time
	// holdBack puts pruning off until the next snapshot.
	holdBack bool
}

// Open returns the store in a state folder. It touches nothing.
func Open(stateDir string, limits Options) *Store {
	return &Store{dir: filepath.Join(stateDir, "snapshots"), limits: limits, now: time.Now}
}

func (s *Store) listPath(id string) string     { return filepath.Join(s.dir, id+".json") }
func (s *Store) objectPath(hash string) string { return filepath.Join(s.dir, "objects", hash) }
func (s *Store) locked(work func() error) error {
	return state.Locked(filepath.Join(s.dir, "lock"), work)
}

// List gives the snapshots, latest first. With them comes an error for each that cannot be read.
func (s *Store) List() ([]*Snapshot, error) {
	files, err := os.ReadDir(s.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var snapshots []*Snapshot
	for _, file := range files {
		id, ok := strings.CutSuffix(file.Name(), ".json")
		if !ok || !file.Type().IsRegular() {
			continue
		}
		if snapshot, readErr := s.read(id); readErr == nil {
			snapshots = append(snapshots, snapshot)
		} else {
			err = errors.Join(err, fmt.Errorf("snapshot %s cannot be read: %w", id, readErr))
		}
	}
	slices.SortFunc(snapshots, func(a, b *Snapshot) int { return cmp.Or(b.Time.Compare(a.Time), cmp.Compare(a.ID, b.ID)) })
	return snapshots, err
}

func (s *Store) read(id string) (*Snapshot, error) {
	if info, err := os.Lstat(s.listPath(id)); err == nil && info.Size() > largestList {
		return nil, workspace.FileTooLarge(largestList)
	}
	data, err := os.ReadFile(s.listPath(id))
	if err != nil {
		return nil, err
	}
	var snapshot Snapshot
	err = json.Unmarshal(data, &snapshot)
	switch {
	case snapshot.Version > formatVersion:
		return nil, errors.New("a newer fairlead wrote it")
	case err != nil:
		return nil, err
	case snapshot.ID != id:
		return nil, errors.New("it is not a snapshot")
	}
	return &snapshot, nil
}

// Find gives the one snapshot whose id starts with prefix. "last" is the latest.
func (s *Store) Find(prefix string) (*Snapshot, error) {
	snapshots, err := s.List()
	if prefix == "last" && len(snapshots) > 0 {
		return snapshots[0], nil
	}
	snapshots = slices.DeleteFunc(snapshots, func(s *Snapshot) bool { return prefix == "" || !strings.HasPrefix(s.ID, prefix) })
	switch len(snapshots) {
	case 0:
		return nil, errors.Join(fmt.Errorf("there is no snapshot %q; `fairlead undo` lists them", prefix), err)
	case 1:
		return snapshots[0], nil
	default:
		return nil, fmt.Errorf("%d snapshots start with %q; give more of the id", len(snapshots), prefix)
	}
}

// Expire removes the snapshots that are too old or past the total cap.
func (s *Store) Expire() error {
	if _, err := os.Lstat(s.dir); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return s.locked(s.prune)
}

// prune keeps the latest snapshots that fit, then sweeps what none of them
// uses. The lock must be held, since a snapshot being taken has no list yet.
func (s *Store) prune() error {
	if s.holdBack {
		return nil
	}
	snapshots, unreadable := s.List()
	used, total := map[string]bool{}, int64(0)
	var err error
	for i, snapshot := range snapshots {
		fresh := map[string]bool{}
		for _, entry := range snapshot.Entries {
			if entry.Hash != "" && !used[entry.Hash] && !fresh[entry.Hash] {
				fresh[entry.Hash], total = true, total+entry.Size
			}
		}
		if i >= mostSnapshots || total > s.limits.TotalBytes || s.now().Sub(snapshot.Time) > s.limits.Keep {
			err = errors.Join(err, os.Remove(s.listPath(snapshot.ID)))
			continue
		}
		maps.Copy(used, fresh)
	}
	return errors.Join(err, s.sweep(used, unreadable != nil))
}

// sweep removes unused objects. While a list cannot be read, any of them may
// be its own, so then files go only once they are older than a snapshot may be.
func (s *Store) sweep(used map[string]bool, onlyExpired bool) error {
	var err error
	expired := func(file fs.DirEntry) bool {
		info, infoErr := file.Info()
		return infoErr == nil && s.now().Sub(info.ModTime()) > s.limits.Keep
	}
	objects, _ := os.ReadDir(s.objectPath(""))
	for _, object := range objects {
		if !used[object.Name()] && (!onlyExpired || expired(object)) {
			err = errors.Join(err, os.Remove(s.objectPath(object.Name())))
		}
	}
	lists, _ := os.ReadDir(s.dir)
	for _, list := range lists {
		if strings.Contains(list.Name(), ".json") && expired(list) {
			err = errors.Join(err, os.Remove(filepath.Join(s.dir, list.Name())))
		}
	}
	return err
}
