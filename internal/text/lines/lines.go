// Package lines reads files of JSON lines, such as transcripts and logs, which
// can be huge, hold huge lines and be in the middle of a write.
package lines

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"syscall"
)

const (
	// MaxLine is the longest line that is visited. Longer ones are passed over.
	MaxLine = 16 << 20
	chunk   = 64 << 10
)

// Forward visits each line from a byte offset on, and returns the offset after
// the last newline. A last line that lacks one is visited, and will be again.
// An offset past the end means that the file was replaced, so it starts over.
func Forward(path string, offset int64, visit func(line string)) (int64, error) {
	file, size, err := open(path)
	if err != nil {
		return offset, err
	}
	defer func() { _ = file.Close() }()
	if offset > size {
		offset = 0
	}
	reader := bufio.NewReaderSize(io.NewSectionReader(file, offset, size-offset), chunk)
	var line []byte
	for length := int64(0); ; {
		piece, err := reader.ReadSlice('\n')
		if length += int64(len(piece)); length <= MaxLine {
			line = append(line, piece...)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		if whole := bytes.TrimSpace(line); len(whole) > 0 && length <= MaxLine {
			visit(string(whole))
		}
		if errors.Is(err, io.EOF) {
			return offset, nil
		} else if err != nil {
			return offset, err
		}
		offset, length, line = offset+length, 0, line[:0]
	}
}

// Backward visits the lines in the last window bytes, latest first, until visit returns false.
func Backward(path string, window int64, visit func(line string) bool) error {
	file, end, err := open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	floor := max(0, end-window)
	var rest []byte
	for overlong := false; end > floor; {
		if len(rest) > MaxLine {
			rest, overlong = nil, true
		}
		// Reading as much again as is carried over keeps a long line linear.
		start := max(floor, end-int64(max(chunk, len(rest))))
		block := make([]byte, end-start, end-start+int64(len(rest)))
		if _, err := file.ReadAt(block, start); err != nil {
			return err
		}
		rest, end = append(block, rest...), start
		for len(rest) > 0 {
			cut := bytes.LastIndexByte(rest, '\n')
			if cut < 0 && start > 0 {
				break
			}
			line := bytes.TrimSpace(rest[cut+1:])
			if len(line) > 0 && len(line) <= MaxLine && !overlong && !visit(string(line)) {
				return nil
			}
			rest, overlong = rest[:max(cut, 0)], false
		}
		if overlong {
			rest = nil
		}
	}
	return nil
}

// open does not wait for a FIFO's writer, and refuses all but regular files.
func open(path string) (*os.File, int64, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, 0, err
	}
	info, err := file.Stat()
	if err == nil && !info.Mode().IsRegular() {
		err = fmt.Errorf("%s is not a regular file", path)
	}
	if err != nil {
		return nil, 0, errors.Join(err, file.Close())
	}
	return file, info.Size(), nil
}
