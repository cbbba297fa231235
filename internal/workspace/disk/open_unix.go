//go:build unix

package disk

import (
	"errors"
	"io/fs"
	"syscall"

	"fairlead/internal/workspace"
)

const openDirFlags = syscall.O_RDONLY | syscall.O_DIRECTORY | syscall.O_NONBLOCK

// lstat goes around package os, which allocates a record for each path and an error for each miss.
func lstat(path string) (workspace.Info, error) {
	var stat syscall.Stat_t
	err := syscall.Lstat(path, &stat)
	for errors.Is(err, syscall.EINTR) {
		err = syscall.Lstat(path, &stat)
	}
	info := workspace.Info{Type: workspace.Special, Size: stat.Size}
	switch stat.Mode & syscall.S_IFMT {
	case syscall.S_IFREG:
		info.Type = workspace.File
	case syscall.S_IFDIR:
		info.Type = workspace.Dir
	case syscall.S_IFLNK:
		info.Type = workspace.Symlink
	}
	return info, err
}

// readInto goes around package os, whose first open sets up the network poller.
func readInto(path string, data []byte) (int, error) {
	const flags = syscall.O_RDONLY | syscall.O_NONBLOCK | syscall.O_NOCTTY | syscall.O_CLOEXEC
	fd, err := syscall.Open(path, flags, 0)
	for errors.Is(err, syscall.EINTR) {
		fd, err = syscall.Open(path, flags, 0)
	}
	if err != nil {
		return 0, &fs.PathError{Op: "open", Path: path, Err: err}
	}
	defer func() { _ = syscall.Close(fd) }()

	total := 0
	for total < len(data) {
		n, err := syscall.Read(fd, data[total:])
		switch {
		case errors.Is(err, syscall.EINTR):
		case err != nil:
			return total, &fs.PathError{Op: "read", Path: path, Err: err}
		case n == 0:
			return total, nil
		default:
			total += n
		}
	}
	return total, nil
}

// isOwn reports whether a path belongs to the user that this process runs as.
func isOwn(path string) bool {
	var stat syscall.Stat_t
	return syscall.Stat(path, &stat) == nil && int(stat.Uid) == syscall.Geteuid()
}
