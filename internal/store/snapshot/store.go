// Package snapshot keeps the work that a call could lose, notices what it did lose, and puts that back.
//
// The hook calls [Store.Take] before a call and [Store.Settle] after it. `undo` uses [Store.Find],
// [Store.Compare] and [Store.Restore], and a report [Store.Conversation], [Store.Changes] and [Store.Since].
//
// In the state folder:
//
//	snapshots/objects/HASH   content, under its SHA-256
//	snapshots/lists/HASH     a list of entries, under its SHA-256, shared by all snapshots that hold the same
//	snapshots/watch/KEY      what a working tree looked like when its latest list was made
//	snapshots/usage          how many bytes those take, so that no call has to count them
//	snapshots/ID.json        a snapshot of the first release, which is only read
//	checkpoints/KEY          one conversation's snapshots, a few appended lines for each
//
// Content is written before the list that names it, and a list before the line that names it, each in one
// step. So a kill or a full disk can cost the snapshot that is being taken, and no other.
package snapshot

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
	"time"

	"fairlead/internal/store/state"
)

// Store is the snapshots in one state folder.
type Store struct {
	stateDir, dir string
	options       Options
	now           func() time.Time
}

// Open returns the store in a state folder. It touches nothing.
func Open(stateDir string, options Options) *Store {
	stateDir = filepath.ToSlash(stateDir)
	return &Store{stateDir: stateDir, dir: stateDir + "/snapshots", options: options, now: time.Now}
}

// countedDirs are the folders whose bytes count against the cap.
func (s *Store) countedDirs() [3]string {
	return [...]string{s.objectPath(""), s.listPath(""), s.watchDir()}
}

func (s *Store) objectPath(hash string) string { return s.dir + "/objects/" + hash }
func (s *Store) listPath(hash string) string   { return s.dir + "/lists/" + hash }
func (s *Store) watchPath(key string) string   { return s.watchDir() + shortHash(key) }
func (s *Store) watchDir() string              { return s.dir + "/watch/" }
func (s *Store) ledgerPath() string            { return s.dir + "/usage" }
func (s *Store) recordsDir() string            { return s.stateDir + "/checkpoints" }

func (s *Store) locked(work func() error) error { return state.Locked(s.dir+"/lock", work) }

func hashOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func shortHash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:sha256.Size/2])
}

var collectSooner sync.Once

// spareMemory has Go collect garbage sooner once a list is long. By default the
// heap grows to twice what is in use, which would take a hook past 30 MB.
func spareMemory(entries int) {
	const long, growthPercent = 2000, 25
	if entries > long {
		collectSooner.Do(func() { debug.SetGCPercent(growthPercent) })
	}
}

// reasonFor words an error for people, without the names of the store's own files.
func reasonFor(err error) string {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err.Error()
	}
	if inner, ok := errors.AsType[*os.LinkError](err); ok {
		return inner.Err.Error()
	}
	return err.Error()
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
