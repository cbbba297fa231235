package state

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// errNotRegular keeps a line from a FIFO, a device or the hook's own standard output.
var errNotRegular = errors.New("not a regular file")

// Append adds a line to a file in one write, which other processes cannot split,
// and returns the file's size. It makes the file and its folder if need be.
func Append(path string, line []byte) (int64, error) {
	size, err := appendOnce(path, line)
	if errors.Is(err, fs.ErrNotExist) {
		if err = os.MkdirAll(filepath.Dir(path), DirMode); err == nil {
			return appendOnce(path, line)
		}
	}
	return size, err
}
