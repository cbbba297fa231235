package snapshot

import (
	"bytes"
	"cmp"
	"hash/maphash"
	"io"
	"slices"
	"unicode"
)

// weigh decides which of the changes lost work.
func (c *comparison) weigh() {
	arrived := map[string]bool{}
	for _, e := range c.changes {
		arrived[e.then] = true
	}
	var overwritten, vanished []*Entry
	for i := range c.changes {
		e := &c.changes[i]
		isGone, foreseen := e.fate.isGone(), c.before.covering(expected, e.Path) != nil
		switch {
		case e.Kind == LeftOut && !e.minor && !foreseen:
			e.harm = Surprise
		case e.Kind == Staged && e.fate == Reverted:
			vanished = append(vanished, e)
		case e.Kind != File || e.isFolder():
		case e.then == e.version(), arrived[e.version()] && !e.isEmpty():
			// Only its mode changed, or it was moved.
		case e.fate == Deleted && foreseen:
			e.harm = Foreseen
		case e.minor:
		case isGone && !foreseen:
			vanished = append(vanished, e)
		case e.isRegular():
			overwritten = append(overwritten, e)
		}
	}
	for _, e := range c.droppedMost(overwritten) {
		if e.fate == Reverted {
			vanished = append(vanished, e)
		} else {
			e.harm = Dropped
		}
	}
	c.weighVanished(vanished)
}

func (e *Entry) isEmpty() bool { return e.isRegular() && e.Size == 0 }

// weighVanished passes over what was committed or stashed, and what another call was expected to take.
func (c *comparison) weighVanished(vanished []*Entry) {
	if len(vanished) == 0 {
		return
	}
	var git repositories
	versions := make([]version, len(vanished))
	for i, e := range vanished {
		versions[i] = version{path: e.Path, content: c.objectPath(e.Hash), link: e.Link}
		if e.Kind == Staged {
			versions[i] = version{path: e.Path, blob: e.Object}
		}
	}
	onRefs, others := git.onRefs(c.ctx, versions), c.doneByOthers(c.snapshot, false)
	for i, e := range vanished {
		switch {
		case e.Kind == Staged && c.isInWorkingFile(e):
		case onRefs[i]:
		case c.before.covering(expected, e.Path) != nil || others.accountsFor(e.Path):
			e.harm = Foreseen
		default:
			e.harm = Surprise
		}
	}
	// A staged version that was committed, with its file left as it was, has not changed at all.
	for i, e := range vanished {
		if e.Kind == Staged && c.hasNewCommit(e) && (onRefs[i] || c.changes.find(File, e.Path) == nil) {
			e.fate, e.harm = 0, Harmless
		}
	}
	c.changes = slices.DeleteFunc(c.changes, func(e Entry) bool { return e.fate == 0 })
}

// isInWorkingFile reports whether a staged version was the same as its file, whose own fate then says all.
func (c *comparison) isInWorkingFile(staged *Entry) bool {
	file := c.before.find(File, staged.Path)
	return file != nil && (file.Hash == staged.Hash || file.isLink())
}

func (c *comparison) hasNewCommit(e *Entry) bool {
	was, now := c.before.covering(Tree, e.Path), c.after.covering(Tree, e.Path)
	return was != nil && now != nil && now.Object != "" && was.Object != now.Object
}

// isGitsVersion reports whether a file now holds what was staged, or is one that git calls unmodified.
func (c *comparison) isGitsVersion(e *Entry) bool {
	if staged := c.before.find(Staged, e.Path); staged != nil && staged.Hash == e.then {
		return true
	}
	tree := c.after.covering(Tree, e.Path)
	isUnsaved := c.after.find(File, e.Path) != nil || c.after.covering(LeftOut, e.Path) != nil
	return tree != nil && tree.committed && e.committed && !isUnsaved && !c.isNamed(e)
}

// isNamed reports whether the call said that it would write the file.
func (c *comparison) isNamed(e *Entry) bool { return slices.Contains(c.wrote, e.Path) }

// droppedMost picks the overwritten files that kept less than half of their unsaved work, and marks as
// reverted those that are back at git's version. Otherwise the conversation's own work is its own to drop.
func (c *comparison) droppedMost(overwritten []*Entry) (dropped []*Entry) {
	const half = 0.5
	byRoot := map[string][]*Entry{}
	for _, e := range overwritten {
		if c.isGitsVersion(e) {
			e.fate = Reverted
		}
		switch {
		case c.ctx.Err() != nil, e.fate != Reverted && c.isOwn(e):
		case e.fate != Reverted && c.shareDropped(e, nil) == 0:
		case e.committed:
			root := repositoryOf(e.Path)
			byRoot[root] = append(byRoot[root], e)
		case c.shareDropped(e, nil) > half:
			dropped = append(dropped, e)
		}
	}
	var git repositories
	for root, files := range byRoot {
		commit := "HEAD"
		if tree := c.before.find(Tree, root); tree != nil {
			commit = cmp.Or(tree.Object, commit)
		}
		shares := map[*Entry]float64{}
		git.eachCommitted(c.ctx, root, commit, files, func(e *Entry, content io.Reader) {
			saved, _ := io.ReadAll(io.LimitReader(content, mostCompared))
			shares[e] = c.shareDropped(e, saved)
		})
		for _, e := range files {
			share, isCommitted := shares[e]
			if !isCommitted {
				share = c.shareDropped(e, nil)
			}
			if wasDiscarded := e.fate == Reverted && !c.hasNewCommit(e); wasDiscarded || share > half {
				dropped = append(dropped, e)
			}
		}
	}
	return dropped
}

// mostCompared is how much of a file is compared word by word.
const mostCompared = 512 << 10

// shareDropped is the share of an entry's content, less what the saved version has too, that its file no longer holds.
func (c *comparison) shareDropped(e *Entry, saved []byte) float64 {
	if now, _ := lstat(e.Path); e.Size > mostCompared && now.size < e.Size/2 {
		return 1
	}
	return shareDropped(saved, readStart(c.objectPath(e.Hash), mostCompared), readStart(e.Path, mostCompared))
}

// shareDropped counts pairs of neighbouring words, so that new layout, quotes or line endings drop nothing.
func shareDropped(saved, old, current []byte) float64 {
	type count struct{ saved, old, current int32 }
	seed, counts := maphash.MakeSeed(), map[uint64]count{}
	eachPair(seed, old, func(pair uint64) {
		n := counts[pair]
		n.old++
		counts[pair] = n
	})
	tally := func(content []byte, add count) {
		eachPair(seed, content, func(pair uint64) {
			if n, ok := counts[pair]; ok {
				counts[pair] = count{n.saved + add.saved, n.old, n.current + add.current}
			}
		})
	}
	tally(saved, count{saved: 1})
	tally(current, count{current: 1})
	var unsaved, dropped int32
	for _, n := range counts {
		unsaved += max(n.old-n.saved, 0)
		dropped += max(n.old-max(n.saved, n.current), 0)
	}
	return float64(dropped) / float64(max(unsaved, 1))
}

func eachPair(seed maphash.Seed, content []byte, visit func(pair uint64)) {
	var previous uint64
	isGap := func(r rune) bool { return r != unicode.ReplacementChar && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range bytes.FieldsFuncSeq(content, isGap) {
		hash := maphash.Bytes(seed, word)
		visit(previous*31 + hash)
		previous = hash
	}
}
