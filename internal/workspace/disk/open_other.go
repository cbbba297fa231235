//go:build !unix

package disk

import (
	"errors"
	"io"
	"os"

	"fairlead/internal/workspace"
)

const openDirFlags = os.O_RDONLY

func lstat(path string) (workspace.Info, error) {
	info, err := os.Lstat(path)
	if err != nil {
		return workspace.Info{}, err
	}
	return workspace.Info{Type: typeOf(info.Mode()), Size: info.Size()}, nil
}

func readInto(path string, data []byte) (int, error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	n, err := io.ReadFull(file, data)
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		err = nil
	}
	return n, err
}

// isOwn cannot tell here, and so leaves the question to git.
func isOwn(string) bool { return false }
