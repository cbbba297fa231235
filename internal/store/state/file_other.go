//go:build !unix

package state

import (
	"errors"
	"os"
)

func appendOnce(path string, line []byte) (int64, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, FileMode)
	if err != nil {
		return 0, err
	}
	info, err := file.Stat()
	if err == nil && !info.Mode().IsRegular() {
		err = errNotRegular
	}
	if err == nil {
		_, err = file.Write(line)
	}
	if err = errors.Join(err, file.Close()); err != nil {
		return 0, err
	}
	return info.Size() + int64(len(line)), nil
}
