// Package state writes and locks fairlead's own files so that neither a crash
// nor a second hook can leave one half written.
package state

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

// The modes of everything in the state folder: its owner's only.
const (
	DirMode  fs.FileMode = 0o700
	FileMode fs.FileMode = 0o600
)

const (
	lockDeadline = 3 * time.Second
	// lockGrace replaces lockDeadline once a wait has run out. One call takes
	// several locks, and its waits must not add up to the host's own deadline.
	lockGrace = 200 * time.Millisecond
	lockRetry = 2 * time.Millisecond
	// Without O_NONBLOCK, a FIFO in the lock file's place would stop the open for ever.
	lockFlags = os.O_CREATE | os.O_RDWR | syscall.O_NONBLOCK
)

var waitRanOut atomic.Bool

// WriteAtomic replaces the file at path in one step, making its folder if need be.
// It does not wait for the disk, so it suits what a hook writes on every call.
func WriteAtomic(path string, data []byte, mode fs.FileMode) error {
	return replace(path, data, mode, func(*os.File) error { return nil })
}

// WriteDurably is [WriteAtomic] for a person's own file. The content is on the disk
// before it takes the old one's place, so that a power cut leaves one or the other.
func WriteDurably(path string, data []byte, mode fs.FileMode) error {
	return replace(path, data, mode, (*os.File).Sync)
}

func replace(path string, data []byte, mode fs.FileMode, flush func(*os.File) error) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, DirMode); err != nil {
		return err
	}
	draft, err := os.CreateTemp(dir, "."+filepath.Base(path)+".*.tmp")
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	err = errors.Join(err, draft.Chmod(mode), flush(draft), draft.Close())
	if err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return err
}

// Empty leaves an empty file at path. It works on a full disk, and in a folder that takes no new files.
func Empty(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC|syscall.O_NONBLOCK, FileMode)
	if err != nil {
		return err
	}
	return file.Close()
}

// Locked runs work while holding the lock file at path. It gives up well inside a hook's time.
func Locked(path string, work func() error) error {
	if err := os.MkdirAll(filepath.Dir(path), DirMode); err != nil {
		return err
	}
	lock := flock.New(path, flock.SetPermissions(FileMode), flock.SetFlag(lockFlags))
	held, err := lock.TryLock()
	if err == nil && !held {
		err = await(lock)
	}
	if err != nil {
		return fmt.Errorf("locking %s: %w", path, err)
	}
	return errors.Join(work(), lock.Unlock())
}

func await(lock *flock.Flock) error {
	deadline := lockDeadline
	if waitRanOut.Load() {
		deadline = lockGrace
	}
	ctx, cancel := context.WithTimeout(context.Background(), deadline)
	defer cancel()
	_, err := lock.TryLockContext(ctx, lockRetry)
	if errors.Is(err, context.DeadlineExceeded) {
		waitRanOut.Store(true)
		return fmt.Errorf("another process held it past the limit of %v", deadline)
	}
	return err
}
