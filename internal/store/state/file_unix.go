//go:build unix

package state

import (
	"errors"
	"io"
	"io/fs"
	"syscall"
)

// appendOnce goes around package os, whose first open sets up the network poller.
func appendOnce(path string, line []byte) (int64, error) {
	const flags = syscall.O_WRONLY | syscall.O_APPEND | syscall.O_CREAT | syscall.O_NONBLOCK | syscall.O_NOCTTY | syscall.O_CLOEXEC
	fd, err := syscall.Open(path, flags, uint32(FileMode))
	if err != nil {
		return 0, &fs.PathError{Op: "open", Path: path, Err: err}
	}
	var info syscall.Stat_t
	if err = syscall.Fstat(fd, &info); err == nil {
		if info.Mode&syscall.S_IFMT == syscall.S_IFREG {
			err = writeWhole(fd, line)
		} else {
			err = errNotRegular
		}
	}
	if err = errors.Join(err, syscall.Close(fd)); err != nil {
		return 0, &fs.PathError{Op: "append", Path: path, Err: err}
	}
	return info.Size + int64(len(line)), nil
}

func writeWhole(fd int, data []byte) error {
	n, err := syscall.Write(fd, data)
	if err == nil && n < len(data) {
		return io.ErrShortWrite
	}
	return err
}
