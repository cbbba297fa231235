//go:build unix

package snapshot

import (
	"errors"
	"io/fs"

	"golang.org/x/sys/unix"
)

// folder is an open folder, in which names are looked up without walking its path again.
// This file goes around package os, which allocates for each path and sets up the network poller.
type folder int

const anywhere = folder(unix.AT_FDCWD)

func openFolder(name string) (folder, error) {
	fd, err := open(name, unix.O_DIRECTORY)
	return folder(fd), err
}

func open(name string, flags int) (int, error) {
	for {
		fd, err := unix.Open(name, flags|unix.O_RDONLY|unix.O_NONBLOCK|unix.O_NOCTTY|unix.O_CLOEXEC, 0)
		if !errors.Is(err, unix.EINTR) {
			return fd, err
		}
	}
}

func (f folder) close() { _ = unix.Close(int(f)) }

func lstat(name string) (metadata, error) { return anywhere.lstat(name) }

func (f folder) lstat(name string) (metadata, error) {
	var stat unix.Stat_t
	err := unix.Fstatat(int(f), name, &stat, unix.AT_SYMLINK_NOFOLLOW)
	for errors.Is(err, unix.EINTR) {
		err = unix.Fstatat(int(f), name, &stat, unix.AT_SYMLINK_NOFOLLOW)
	}
	mode := fs.FileMode(stat.Mode) & fs.ModePerm
	switch stat.Mode & unix.S_IFMT {
	case unix.S_IFREG:
	case unix.S_IFDIR:
		mode |= fs.ModeDir
	case unix.S_IFLNK:
		mode |= fs.ModeSymlink
	default:
		mode |= fs.ModeIrregular
	}
	for bit, special := range [...]fs.FileMode{fs.ModeSticky, fs.ModeSetgid, fs.ModeSetuid} {
		if stat.Mode&(unix.S_ISVTX<<bit) != 0 {
			mode |= special
		}
	}
	return metadata{mode, stat.Size, stat.Ino, stat.Mtim.Nano(), stat.Ctim.Nano()}, err
}

// openOwn opens one of the store's own files, and gives its size.
func openOwn(name string) (fd int, size int64, err error) {
	if fd, err = open(name, 0); err != nil {
		return 0, 0, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	var stat unix.Stat_t
	if err := unix.Fstat(fd, &stat); err != nil || stat.Mode&unix.S_IFMT != unix.S_IFREG {
		_ = unix.Close(fd)
		return 0, 0, errNotRegular
	}
	return fd, stat.Size, nil
}

// readFile gives the last bytes of one of the store's own files, or all of it if last is 0.
func readFile(name string, last int64) ([]byte, error) {
	fd, size, err := openOwn(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = unix.Close(fd) }()
	from, err := startOfRead(size, last)
	if err != nil {
		return nil, err
	}
	return readAt(fd, from, size)
}

func readAt(fd int, from, to int64) ([]byte, error) {
	data := make([]byte, to-from)
	n, err := unix.Pread(fd, data, from)
	return data[:max(n, 0)], err
}

// viewFile lends out the bytes of a file that is only ever replaced whole, or none if it cannot be read.
// A large one is mapped, since most callers look at little of it.
func viewFile(name string, use func(data []byte)) {
	const worthMapping = 64 << 10
	fd, size, err := openOwn(name)
	if err != nil {
		use(nil)
		return
	}
	var data []byte
	if size < worthMapping {
		data, _ = readAt(fd, 0, size)
	} else if data, err = unix.Mmap(fd, 0, int(size), unix.PROT_READ, unix.MAP_PRIVATE); err == nil {
		defer func() { _ = unix.Munmap(data) }()
	}
	_ = unix.Close(fd)
	use(data)
}
