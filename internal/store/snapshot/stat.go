package snapshot

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"
	"time"

	"fairlead/internal/workspace"
)

// stamp sums up a file's inode, mode, size, and times of change. No program can set the last of these back.
type stamp uint64

const (
	// noStamp matches nothing.
	noStamp stamp = iota
	missingStamp
)

// metadata is what the system says about a path. It never follows a symlink.
type metadata struct {
	mode              fs.FileMode
	size              int64
	inode             uint64
	modified, changed int64
}

func (m *metadata) stamp() stamp {
	var sum uint64
	for _, part := range [...]uint64{m.inode, uint64(m.mode), uint64(m.size), uint64(m.modified), uint64(m.changed)} {
		sum = (sum ^ part) * 0x9e3779b97f4a7c15
		sum ^= sum >> 29
	}
	return stamp(sum | 2)
}

// A file system's clock moves in ticks, and a second edit within one tick leaves the times as they are.
const (
	usualTick  = 20 * time.Millisecond
	coarseTick = 2 * time.Second
)

// steadyFrom is the moment after which any further change to the file must change its stamp.
func (m *metadata) steadyFrom() time.Time {
	if m.changed%int64(time.Second) == 0 {
		return time.Unix(0, m.changed).Add(coarseTick)
	}
	return time.Unix(0, m.changed).Add(usualTick)
}

func isMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func exists(name string) bool {
	_, err := lstat(name)
	return err == nil
}

// entryFor describes a path, short of its content's hash.
func entryFor(name string, m *metadata) Entry {
	e := Entry{Path: name, Mode: m.mode, stamp: m.stamp()}
	switch {
	case m.mode.IsRegular():
		e.Size = m.size
	case m.mode.IsDir():
		e.stamp = noStamp
	case e.isLink():
		e.Link, _ = os.Readlink(name)
	}
	return e
}

// isStill reports whether an entry's hash is sure to be that of a file which now has the given stamp.
func (e *Entry) isStill(now stamp) bool {
	return e != nil && e.Hash != "" && !e.fresh && e.stamp == now
}

// look describes what is at a path now. It reads the file only if no known entry is still true of it.
func look(ctx context.Context, name string, known ...*Entry) Entry {
	m, err := lstat(name)
	if err != nil {
		return Entry{Path: name, Mode: fs.ModeIrregular, Absent: isMissing(err)}
	}
	now := entryFor(name, &m)
	if !now.isRegular() {
		return now
	}
	for _, e := range known {
		if e.isStill(now.stamp) {
			now.Hash = e.Hash
			return now
		}
	}
	if file, err := openRegular(name); err == nil {
		defer file.Close()
		now.Hash, _, _ = hashWhile(ctx, io.Discard, file)
	}
	return now
}

var (
	errTooSlow    = errors.New("copying took too long")
	errNotRegular = errors.New("it is not a regular file")
)

// openRegular does not wait on a FIFO that has taken a file's place.
func openRegular(name string) (*os.File, error) {
	file, err := os.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		_ = file.Close()
		return nil, errNotRegular
	}
	return file, nil
}

// hashWhile copies until the source ends or time runs out, and hashes the very bytes that it writes.
func hashWhile(ctx context.Context, to io.Writer, from io.Reader) (hash string, size int64, err error) {
	const stride = 4 << 20
	sum := sha256.New()
	to = io.MultiWriter(to, sum)
	for ctx.Err() == nil {
		n, err := io.CopyN(to, from, stride)
		if size += n; errors.Is(err, io.EOF) {
			return hex.EncodeToString(sum.Sum(nil)), size, nil
		} else if err != nil {
			return "", size, err
		}
	}
	return "", size, errTooSlow
}

// readStart gives at most the first limit bytes of a file.
func readStart(name string, limit int64) []byte {
	file, err := openRegular(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, limit))
	return start
}

// startOfRead is the offset of a file's last bytes. It refuses a whole file that the store cannot have written.
func startOfRead(size, last int64) (int64, error) {
	const largest = 256 << 20
	switch {
	case last > 0:
		return max(size-last, 0), nil
	case size > largest:
		return 0, workspace.FileTooLarge(largest)
	default:
		return 0, nil
	}
}
