// Package disk is the workspace of the real machine.
package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"

	"fairlead/internal/workspace"
)

// Disk answers from the machine as it is now. All of its waits on git share one
// budget, so make one for each call, or use [NewCached] for a stream of them.
type Disk struct {
	// gitSpent is the time charged to the budget so far, in nanoseconds.
	gitSpent atomic.Int64
	// chargeOnlyHangs keeps a long run of quick answers from using up the budget.
	chargeOnlyHangs bool
}

// New opens the real machine. It makes no system call.
func New() *Disk { return &Disk{} }

// OS is the system that this program runs on.
const OS = workspace.OS(runtime.GOOS)

// OS implements [workspace.Workspace].
func (*Disk) OS() workspace.OS { return OS }

// Getenv implements [workspace.Workspace].
func (*Disk) Getenv(name string) string { return os.Getenv(name) }

// Home implements [workspace.Workspace].
func (*Disk) Home() string {
	home, err := os.UserHomeDir()
	if err != nil || !filepath.IsAbs(home) {
		return ""
	}
	return filepath.ToSlash(filepath.Clean(home))
}

// Executable implements [workspace.Workspace].
func (*Disk) Executable() string {
	path, err := os.Executable()
	if err != nil {
		return ""
	}
	return filepath.ToSlash(path)
}

// Lstat implements [workspace.Workspace].
func (*Disk) Lstat(path string) workspace.Info {
	info, err := lstat(path)
	switch {
	case err == nil:
		return info
	case isMissing(err):
		return workspace.Info{}
	default:
		return workspace.Info{Type: workspace.Special}
	}
}

// Readlink implements [workspace.Workspace].
func (*Disk) Readlink(path string) (string, error) {
	target, err := os.Readlink(path)
	return filepath.ToSlash(target), translate(err)
}

// ReadDir implements [workspace.Workspace].
func (*Disk) ReadDir(path string, limit int) ([]workspace.Entry, error) {
	dir, err := os.OpenFile(path, openDirFlags, 0)
	if err != nil {
		return nil, translate(err)
	}
	defer dir.Close()

	// One entry more than the limit tells a full folder from one that is too large. The largest limit would overflow.
	found, err := dir.ReadDir(max(limit, limit+1))
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	entries := make([]workspace.Entry, len(found))
	for i, entry := range found {
		entries[i] = workspace.Entry{Name: entry.Name(), Type: typeOf(entry.Type())}
	}
	slices.SortFunc(entries, func(a, b workspace.Entry) int { return strings.Compare(a.Name, b.Name) })
	if len(entries) > limit {
		return entries[:limit], workspace.ErrTooLarge
	}
	return entries, nil
}

// ReadFile implements [workspace.Workspace].
func (*Disk) ReadFile(path string, limit int) (string, error) {
	// Merely opening a device can have effects, so look first. The open does not
	// block either, in case a FIFO has taken the file's place meanwhile.
	info, err := os.Stat(path)
	if err != nil {
		return "", translate(err)
	}
	if !info.Mode().IsRegular() {
		return "", workspace.ErrNotRegular
	}
	if info.Size() == 0 {
		// This includes the files of /proc, some of which never end.
		return "", nil
	}
	data := make([]byte, min(info.Size(), int64(limit)))
	n, err := readInto(path, data)
	if err == nil && info.Size() > int64(limit) {
		err = workspace.FileTooLarge(limit)
	}
	return string(data[:n]), translate(err)
}

func typeOf(mode fs.FileMode) workspace.Type {
	switch {
	case mode.IsRegular():
		return workspace.File
	case mode.IsDir():
		return workspace.Dir
	case mode&fs.ModeSymlink != 0:
		return workspace.Symlink
	default:
		return workspace.Special
	}
}

// isMissing also covers names that no file can have, such as one with a NUL in it.
func isMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) || errors.Is(err, syscall.EINVAL)
}

func translate(err error) error {
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return workspace.ErrNotFound
	}
	return err
}

// Abs makes a name absolute, in the workspace's form. "" is the current folder.
func Abs(name string) (string, error) {
	abs, err := filepath.Abs(name)
	if err != nil {
		return "", fmt.Errorf("finding the current folder: %w", err)
	}
	return filepath.ToSlash(abs), nil
}
