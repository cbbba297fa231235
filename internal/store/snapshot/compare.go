package snapshot

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha1" //nolint:gosec // Git names its blobs with it.
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"

	"fairlead/internal/workspace"
	"fairlead/internal/workspace/disk"
)

// Status is how the file that is there now relates to an entry.
type Status uint8

// The statuses.
const (
	// Intact is the same as the entry.
	Intact Status = iota
	// Lost is gone, or holds nothing newer: it is empty, differs only in mode, or is a version that git had already.
	Lost
	// Newer is other content, which a restore would overwrite.
	Newer
)

func (s Status) String() string { return [...]string{"intact", "lost", "newer"}[s] }

// Holds reports whether the snapshot has an entry at or below a path.
func (s *Snapshot) Holds(name string) bool {
	return slices.ContainsFunc(s.Entries, func(e Entry) bool { return workspace.Within(string(e.Path), name) })
}

// Step is one entry of a restore.
type Step struct {
	Entry
	Status Status
}

// largestCompared bounds what is read to recognise git's copy of a file.
const largestCompared = 256 << 20

// Compare sets the entries at or below the paths, or all of them, against what is there now.
func (s *Snapshot) Compare(ctx context.Context, paths []string) []Step {
	var steps []Step
	for _, entry := range s.Entries {
		if len(paths) == 0 || (workspace.Change{Path: string(entry.Path)}).Touches(paths) {
			steps = append(steps, Step{entry, s.status(ctx, entry)})
		}
	}
	return steps
}

func (s *Snapshot) status(ctx context.Context, entry Entry) Status {
	name := string(entry.Path)
	info, err := os.Lstat(name)
	switch {
	case s.obstacle(name) != "":
		return Newer
	case errors.Is(err, fs.ErrNotExist):
		return Lost
	case err != nil:
		return Newer
	case info.IsDir() && entry.Mode.IsDir():
		return Intact
	}
	content, ok := contentOf(name, info, max(entry.Size, largestCompared))
	sum := sha256.Sum256(content)
	same := info.Mode().Type() == entry.Mode.Type() &&
		(hex.EncodeToString(sum[:]) == entry.Hash || entry.Link != "" && string(content) == string(entry.Link))
	switch {
	case !ok:
		return Newer
	case same && (info.Mode() == entry.Mode || entry.Link != ""):
		return Intact
	case same, len(content) == 0, s.gitHad(ctx, entry, content):
		return Lost
	default:
		return Newer
	}
}

// obstacle is a file or symlink that now stands where the snapshot has a folder
// above name. Writing through such a link would put the file somewhere else.
func (s *Snapshot) obstacle(name string) string {
	for dir := path.Dir(name); ; dir = path.Dir(dir) {
		_, listed := slices.BinarySearchFunc(s.Entries, Name(dir), func(e Entry, n Name) int { return cmp.Compare(e.Path, n) })
		if !listed || dir == path.Dir(dir) {
			return ""
		}
		if info, err := os.Lstat(dir); err == nil && !info.IsDir() {
			return dir
		}
	}
}

// contentOf is what git would store for a path: a file's bytes or a link's target.
func contentOf(name string, info fs.FileInfo, limit int64) ([]byte, bool) {
	if info.Mode().Type() == fs.ModeSymlink {
		link, err := os.Readlink(name)
		return []byte(link), err == nil
	}
	if !info.Mode().IsRegular() || info.Size() > limit {
		return nil, false
	}
	content, err := os.ReadFile(name)
	return content, err == nil
}

// gitHad reports whether content was staged or committed for the entry before the snapshot was taken.
func (s *Snapshot) gitHad(ctx context.Context, entry Entry, content []byte) bool {
	root := string(s.Repository)
	if root == "" || !workspace.Within(string(entry.Path), root) {
		return false
	}
	// Git may have checked the file out with other line endings than it stores.
	idLength := max(len(s.Head), len(entry.Staged))
	blobs := slices.Compact([]string{blobID(content, idLength), blobID(bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n")), idLength)})
	return slices.Contains(blobs, entry.Staged) || s.Head != "" && slices.ContainsFunc(blobs, func(blob string) bool {
		return disk.New().Held(ctx, root, s.Head, string(entry.Path), blob)
	})
}

// blobID names content as a repository with ids of the given length would.
func blobID(content []byte, idLength int) string {
	sum := sha1.New() //nolint:gosec // Git names its blobs with it.
	if idLength == 2*sha256.Size {
		sum = sha256.New()
	}
	_, _ = fmt.Fprintf(sum, "blob %d\x00", len(content))
	_, _ = sum.Write(content)
	return hex.EncodeToString(sum.Sum(nil))
}
