//go:build unix

package history

import (
	"io/fs"
	"os"
	"syscall"

	"fairlead/internal/store/state"
)

// openTable goes around [os.OpenFile], whose first use sets up the network poller.
// Opening a FIFO to both read and write does not wait, and reading at an offset then fails.
func openTable(path string, flags int) (*os.File, error) {
	fd, err := syscall.Open(path, flags|syscall.O_RDWR|syscall.O_NOCTTY|syscall.O_CLOEXEC, uint32(state.FileMode))
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: path, Err: err}
	}
	return os.NewFile(uintptr(fd), path), nil
}
