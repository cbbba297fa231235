package snapshot

import (
	"bytes"
	"context"
	"crypto/sha1" //nolint:gosec // Git names its blobs with it.
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"io"
	"maps"
	"strings"

	"fairlead/internal/workspace/disk"
)

// repositories opens each repository once. Where git cannot answer, it is taken to hold nothing.
type repositories struct {
	open map[string]*disk.Repository
	refs map[string]list
}

// at gives nil where there is no repository that git can read.
func (r *repositories) at(ctx context.Context, root string) *disk.Repository {
	repository, tried := r.open[root]
	if !tried && root != "" && exists(root+"/.git") {
		if r.open == nil {
			r.open, r.refs = map[string]*disk.Repository{}, map[string]list{}
		}
		repository, _ = disk.New().Repository(ctx, root)
		r.open[root] = repository
	}
	return repository
}

// refNow is the version that a branch, tag or stash has now.
func (r *repositories) refNow(ctx context.Context, e *Entry) string {
	repository := r.at(ctx, e.Path)
	if _, listed := r.refs[e.Path]; !listed && repository != nil {
		var entries list
		refs, _ := repository.Refs(ctx)
		for _, ref := range refs {
			entries = append(entries, entryForRef(e.Path, ref))
		}
		r.refs[e.Path] = entries.sorted()
	}
	if now := r.refs[e.Path].counterpart(*e); now != nil {
		return now.Object
	}
	return absentVersion
}

// movedForward reports whether a branch has only gained commits.
func (r *repositories) movedForward(ctx context.Context, e *Entry, now string) bool {
	return strings.HasPrefix(e.Name, "refs/heads/") && r.at(ctx, e.Path).Descends(ctx, now, e.Object)
}

// eachCommitted visits the version that each file has in a commit, if it has one.
func (r *repositories) eachCommitted(
	ctx context.Context, root, commit string, files []*Entry, visit func(*Entry, io.Reader),
) {
	repository := r.at(ctx, root)
	if repository == nil {
		return
	}
	var names []string
	byName := map[string]*Entry{}
	for _, e := range files {
		name := commit + ":" + strings.TrimPrefix(e.Path, root+"/")
		names, byName[name] = append(names, name), e
	}
	_ = repository.Objects(ctx, names, func(name string, _ int64, content io.Reader) { visit(byName[name], content) })
}

// version is some content that a path has or had: a blob, a symlink's target, or what is in the file named by content.
type version struct{ path, blob, link, content string }

// blobs gives the ids that git might know the version by, whichever hash the repository uses.
func (v version) blobs() (ids []string) {
	const largestText = 1 << 20
	add := func(size int64, content io.Reader) {
		sums := [...]hash.Hash{sha1.New(), sha256.New()} //nolint:gosec // Git names its blobs with it.
		both := io.MultiWriter(sums[0], sums[1])
		fmt.Fprintf(both, "blob %d\x00", size)
		_, _ = io.Copy(both, content)
		ids = append(ids, hex.EncodeToString(sums[0].Sum(nil)), hex.EncodeToString(sums[1].Sum(nil)))
	}
	if v.blob != "" {
		return []string{v.blob}
	}
	if v.link != "" {
		add(int64(len(v.link)), strings.NewReader(v.link))
		return ids
	}
	file, err := openRegular(v.content)
	if err != nil {
		return nil
	}
	defer file.Close()
	m, _ := lstat(v.content)
	add(m.size, file)
	if m.size <= largestText {
		// Git may have checked the file out with other line endings than it stores.
		plain := bytes.ReplaceAll(readStart(v.content, m.size), []byte("\r\n"), []byte("\n"))
		if int64(len(plain)) < m.size {
			add(int64(len(plain)), bytes.NewReader(plain))
		}
	}
	return ids
}

// onRefs says of each version whether its file has been that on any ref.
func (r *repositories) onRefs(ctx context.Context, versions []version) []bool {
	held := make([]bool, len(versions))
	byRoot := map[string][]int{}
	for i, v := range versions {
		root := repositoryOf(v.path)
		byRoot[root] = append(byRoot[root], i)
	}
	for root, indexes := range byRoot {
		repository := r.at(ctx, root)
		if repository == nil {
			continue
		}
		var files, blobs []string
		var owners []int
		for _, i := range indexes {
			files = append(files, versions[i].path)
			for _, blob := range versions[i].blobs() {
				blobs, owners = append(blobs, blob), append(owners, i)
			}
		}
		found := repository.OnRefs(ctx, files, blobs)
		for at, blob := range blobs {
			held[owners[at]] = held[owners[at]] || found[blob]
		}
	}
	return held
}

// staged gives the version in the index of each of the entries' files that has one.
func (r *repositories) staged(ctx context.Context, entries list) map[string]disk.Blob {
	all, byRoot := map[string]disk.Blob{}, map[string][]string{}
	for _, e := range entries {
		root := repositoryOf(e.Path)
		byRoot[root] = append(byRoot[root], e.Path)
	}
	for root, files := range byRoot {
		if repository := r.at(ctx, root); repository != nil {
			index, _ := repository.Index(ctx, files)
			maps.Copy(all, index)
		}
	}
	return all
}
