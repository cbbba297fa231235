//go:build !unix

package disk

import (
	"errors"
	"io"
	"os"
	"os/exec"
)

const openDirFlags = os.O_RDONLY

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

func stopAsGroup(*exec.Cmd) {}
