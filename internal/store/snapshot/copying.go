package snapshot

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"

	"fairlead/internal/workspace/disk"
)

// copying stores the content that one survey found.
type copying struct {
	keeper *keeper
	survey *survey
	// earlier holds the latest lists, whose hashes spare reading what has not changed.
	earlier []list
	// files and bytes are what is left of the limits.
	files int
	bytes int64
	// mayDoBetter says that something was left out for a reason that may pass.
	mayDoBetter bool
}

func (c *copying) recall(key, root string) {
	const fewFiles, fewBytes = 8, 64 << 10
	k, size := c.keeper, int64(0)
	for i := range c.survey.found {
		size += c.survey.found[i].size
		if i < c.files {
			// Each file has a line in the list, a place in the watch, and perhaps a folder with the same.
			k.overhead += 2 * int64(len(c.survey.found[i].path)+usualLineSize)
		}
	}
	keys := []string{key}
	// Reading the project's list costs more than hashing a small file.
	if key != root && (len(c.survey.found) > fewFiles || size > fewBytes) {
		keys = append(keys, root)
	}
	for _, key := range keys {
		if earlier, err := k.load(readWatch(k.watchPath(key)).list); err == nil {
			c.earlier = append(c.earlier, earlier)
		}
	}
}

// known gives an earlier entry for the same thing that passes a test, or nil.
func (c *copying) known(kind Kind, name string, isTrue func(*Entry) bool) *Entry {
	for _, earlier := range c.earlier {
		if e := earlier.find(kind, name); e != nil && isTrue(e) {
			c.keeper.placed = append(c.keeper.placed, objectOf(e.Hash, e.Size))
			return e
		}
	}
	return nil
}

func (c *copying) copyAll() list {
	k, v := c.keeper, c.survey
	entries := make(list, 0, min(len(v.found), c.files)+len(v.notes))
	var chosen []*candidate
	for i := range v.found {
		switch found := &v.found[i]; {
		case found.size > c.bytes:
			c.leaveOut(found, k.tooManyBytes())
		case c.files <= 0:
			c.leaveOut(found, k.tooManyFiles())
		default:
			c.files, c.bytes, chosen = c.files-1, c.bytes-found.size, append(chosen, found)
			e := entryFor(found.path, &found.metadata)
			e.committed, e.minor = found.committed, found.minor
			if same := c.known(File, e.Path, func(old *Entry) bool { return old.isStill(e.stamp) }); same != nil {
				e.Hash = same.Hash
			} else {
				k.wanted += e.Size
			}
			entries = append(entries, e)
		}
	}
	kept := entries[:0]
	for i, e := range entries {
		if !e.isRegular() || e.Hash != "" || c.copyFile(&e, chosen[i]) {
			kept = append(kept, e)
		}
	}
	slices.SortFunc(chosen, func(a, b *candidate) int { return strings.Compare(a.path, b.path) })
	for _, found := range chosen {
		v.watcher.add(found.path, &found.metadata, false)
	}
	kept = kept.sorted()
	return append(kept, slices.Concat(c.copyStaged(kept), v.short.entries(), v.notes)...)
}

func (c *copying) leaveOut(found *candidate, reason string) {
	if found.tier != spare {
		c.survey.short[reason] = append(c.survey.short[reason], found)
	}
	// A file that is too large is watched, in case it is emptied. There are few such.
	if found.size > c.keeper.mostBytes() {
		c.survey.watcher.add(found.path, &found.metadata, false)
	}
}

func (c *copying) copyFile(e *Entry, found *candidate) bool {
	err := errTooSlow
	if c.keeper.ctx.Err() == nil {
		err = c.keeper.file(e)
	}
	if err != nil && exists(e.Path) {
		c.leaveOut(found, c.noteFailure(err))
	}
	return err == nil
}

func (c *copying) noteFailure(err error) (reason string) {
	lasting := errors.Is(err, errNoRoom) || errors.Is(err, fs.ErrPermission)
	c.mayDoBetter = c.mayDoBetter || !lasting
	return reasonFor(err)
}

// copyStaged gives each staged version its content: the working file's, an earlier list's, or else git's.
func (c *copying) copyStaged(files list) (entries list) {
	trees := c.survey.notes.sorted()
	c.survey.notes = trees
	toRead := map[string]list{}
	for _, staged := range c.survey.staged {
		e, differs := staged.entry, staged.editedSince
		same := c.known(Staged, e.Path, func(old *Entry) bool { return old.Object == e.Object })
		file := files.find(File, e.Path)
		if !differs && file != nil && file.isRegular() {
			same = file
		}
		if same != nil {
			e.Hash, e.Size = same.Hash, same.Size
			entries = append(entries, e)
		} else if differs || file != nil {
			root := trees.covering(Tree, e.Path).Path
			toRead[root] = append(toRead[root], e)
		}
	}
	for root, staged := range toRead {
		err := c.keeper.blobs(root, staged)
		for _, e := range staged {
			if e.Hash == "" {
				reason := "its staged version: " + c.noteFailure(cmp.Or(err, errNoRoom))
				e = Entry{Kind: LeftOut, Path: e.Path, Name: reason, minor: true}
			}
			entries = append(entries, e)
		}
	}
	return entries
}

// blobs stores the content of staged entries. Any that it could not store is left with no hash.
func (k *keeper) blobs(root string, staged list) (failure error) {
	repository, err := disk.New().Repository(k.ctx, root)
	if err != nil {
		return err
	}
	var ids []string
	for _, e := range staged {
		ids = append(ids, e.Object)
	}
	stored, left := map[string]Entry{}, k.mostBytes()
	err = repository.Objects(k.ctx, ids, func(id string, size int64, content io.Reader) {
		var e Entry
		if size > left {
			failure = errors.New(k.tooManyBytes())
		} else if err := k.stream(&e, content, size); err != nil || e.Size != size {
			failure = err
		} else {
			stored[id], left = e, left-size
		}
	})
	for i := range staged {
		staged[i].Hash, staged[i].Size = stored[staged[i].Object].Hash, stored[staged[i].Object].Size
	}
	return cmp.Or(err, failure)
}
