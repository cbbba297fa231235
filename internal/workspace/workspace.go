// Package workspace is the core's only door to the machine. Package disk opens
// it on the real one, and package fake on a described one.
package workspace

import (
	"errors"
	"fmt"
)

// Workspace answers questions about files and repositories, and changes nothing.
// Paths are absolute and clean, with forward slashes. No method waits without a
// deadline. It is safe for concurrent use.
type Workspace interface {
	// OS is the operating system.
	OS() OS
	// Getenv returns a variable of the hook's environment, or "".
	Getenv(name string) string
	// Home is the person's home folder, or "" if there is none.
	Home() string
	// Executable is the path of the running fairlead, or "".
	Executable() string

	// Lstat describes a path without following a final symlink.
	Lstat(path string) Info
	Readlink(path string) (string, error)
	// ReadDir lists a folder in name order. Past limit entries it returns those and ErrTooLarge.
	ReadDir(path string, limit int) ([]Entry, error)
	// ReadFile returns a regular file's bytes, following symlinks. Past limit
	// bytes it returns the first limit and ErrTooLarge.
	ReadFile(path string, limit int) (string, error)

	// Changes lists what git does not hold, at or below the paths, in the
	// working tree at root. Whatever else exists there is committed and unmodified.
	Changes(root string, paths []string) ([]Change, error)
	// Incoming lists the files that git would write in the working tree at root to
	// bring in a source. It may leave out those that are tracked now.
	Incoming(root string, source Source) ([]string, error)
	// Unpushed lists the files that are changed by those commits of some revisions which origin lacks.
	// A revision that does not exist has none.
	Unpushed(root string, revisions []string) ([]string, error)
}

// Source is what a git command takes files from.
type Source struct {
	// Revision is as git spells it. For Replay and Revert it may be a range.
	Revision string
	Use      Use
}

// Use is what is done with a revision.
type Use uint8

// The uses.
const (
	// Checkout takes all of its files.
	Checkout Use = iota
	// Switch takes those that the current commit lacks, even if they are staged.
	Switch
	// Merge takes what it has changed since it parted from the current commit.
	Merge
	// Replay takes what each of its commits changed, and Revert what each one took away.
	Replay
	Revert
	// Wander takes a revision that is not known. The files that recent commits added or removed stand for it.
	Wander
)

// Errors that callers tell apart.
var (
	ErrNotFound   = errors.New("no such file")
	ErrTooLarge   = errors.New("too large")
	ErrNotRegular = errors.New("not a regular file")
)

// FileTooLarge is [ErrTooLarge] in words that name the limit.
func FileTooLarge(limit int) error {
	return fmt.Errorf("%w for the limit of %d bytes", ErrTooLarge, limit)
}

// Type is what sort of thing a path names.
type Type uint8

// The types. Special is a device, FIFO or socket, or something that cannot be examined.
const (
	Missing Type = iota
	File
	Dir
	Symlink
	Special
)

// Info describes a path.
type Info struct {
	Type Type
	Size int64
}

// Entry is one name in a folder.
type Entry struct {
	Name string
	Type Type
}

// Change is a path whose content git could not bring back.
type Change struct {
	// Path is absolute. It is a folder where all in it is ignored, or where it
	// is a repository of its own, and may then lie above the paths asked about.
	Path  string
	State State
}

// State is how a path differs from the last commit.
type State uint8

// The states.
const (
	// Modified covers staged, unstaged and conflicted changes, files that git was told not to
	// look at, and files of which a filter keeps a part out of git.
	Modified State = iota + 1
	// Removed is a committed file that is gone from the working tree.
	Removed
	Untracked
	Ignored
)
