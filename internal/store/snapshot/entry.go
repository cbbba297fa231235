package snapshot

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"fairlead/internal/workspace"
)

// Kind says what an entry stands for. The numbers are stored.
type Kind uint8

// The kinds. Those up to Stash are what a snapshot holds, and the rest are notes.
const (
	// File is a file, a folder or a symlink.
	File Kind = iota
	// Staged is a file's version in git's index. Object is its blob, and Name git's spelling of its mode.
	Staged
	// Ref is a branch or tag of the repository at Path. Object is its commit, and Hash a pack of what it reaches.
	Ref
	// Stash is like Ref, with its message as Name.
	Stash
	// Tree is a working tree. Object is its commit, Name its branch, and Link the main tree of a linked one.
	// It has a folder's mode if its history is inside it.
	Tree
	// LeftOut is unsaved work that has no copy, for the reason in Name. Of a folder, some files may have one.
	LeftOut
	// removed is a committed file that is not in the working tree.
	removed
	// expected is a path whose loss the analysis predicted.
	expected
	// noted is a file that a call changed and that had needed no copy.
	noted
)

// Entry is one line of a list.
type Entry struct {
	Kind Kind
	Path string
	Mode fs.FileMode
	Size int64
	// Hash names the content in the store.
	Hash               string
	Link, Name, Object string
	// Absent says that there was no such thing, so that a restore takes away what is there.
	Absent bool

	// order is a ref's place among its repository's, which matters for stashes.
	order int
	// stamp sums up the file's metadata. While it stays the same so does the content, unless the stamp is fresh.
	stamp stamp
	fresh bool
	// committed says that the last commit may have a version of the file.
	committed bool
	// minor marks what is worth a copy and no message, such as a temporary file.
	minor bool

	// then is the version that the call left in the entry's place, if that is known.
	then string
	fate Fate
	harm Harm
}

// The versions of what has no content.
const (
	absentVersion  = "-"
	folderVersion  = "/"
	unknownVersion = "?"
)

// version is the same for two entries of one path if their content is.
func (e *Entry) version() string {
	switch {
	case e.Absent:
		return absentVersion
	case e.Kind != File:
		return e.Object
	case e.Mode.IsDir():
		return folderVersion
	case e.isLink():
		return "@" + e.Link
	default:
		return cmp.Or(e.Hash, unknownVersion)
	}
}

func (e *Entry) isLink() bool    { return e.Mode.Type() == fs.ModeSymlink }
func (e *Entry) isFolder() bool  { return e.Kind == File && e.Mode.IsDir() }
func (e *Entry) isRegular() bool { return e.Kind == File && !e.Absent && e.Mode.IsRegular() }

// IsWork reports whether the entry holds something that could be lost, which a folder by itself does not.
func (e *Entry) IsWork() bool { return e.Kind <= Stash && !e.isFolder() && !e.Absent }

// detail tells apart the entries that share a kind and a path.
func (e *Entry) detail() string {
	switch e.Kind {
	case Ref, LeftOut:
		return e.Name
	case Stash:
		return e.Object
	default:
		return ""
	}
}

func compareEntries(a, b Entry) int {
	if a.Kind != b.Kind {
		return cmp.Compare(a.Kind, b.Kind)
	}
	if order := strings.Compare(a.Path, b.Path); order != 0 {
		return order
	}
	return strings.Compare(a.detail(), b.detail())
}

// list is entries in order of kind and path, so a folder comes before what it holds.
type list []Entry

// sorted orders the entries, and keeps the first of any that stand for the same thing.
func (l list) sorted() list {
	slices.SortStableFunc(l, compareEntries)
	return slices.CompactFunc(l, func(a, b Entry) bool { return compareEntries(a, b) == 0 })
}

// counterpart is the entry that stands for the same thing as e, or nil.
func (l list) counterpart(e Entry) *Entry {
	if at, ok := slices.BinarySearchFunc(l, e, compareEntries); ok {
		return &l[at]
	}
	return nil
}

func (l list) find(kind Kind, name string) *Entry {
	return l.counterpart(Entry{Kind: kind, Path: name})
}

// of gives the entries of one kind.
func (l list) of(kind Kind) list {
	from := func(kind Kind) int {
		at, _ := slices.BinarySearchFunc(l, Entry{Kind: kind}, compareEntries)
		return at
	}
	return l[from(kind):from(kind+1)]
}

// covering is the innermost entry of a kind at or above a path, or nil.
func (l list) covering(kind Kind, name string) *Entry {
	if kind == LeftOut {
		entries := l.of(kind)
		if at := slices.IndexFunc(entries, func(e Entry) bool { return workspace.Within(name, e.Path) }); at >= 0 {
			return &entries[at]
		}
		return nil
	}
	for ; name != path.Dir(name); name = path.Dir(name) {
		if found := l.find(kind, name); found != nil {
			return found
		}
	}
	return nil
}

func (l list) holdsWork() bool {
	return slices.ContainsFunc(l, func(e Entry) bool { return e.IsWork() })
}

// usualLineSize is about what a line of a list takes besides its path.
const usualLineSize = 130

// encode starts each line with the content's hash and size, which is all that a collection reads.
func (l list) encode() []byte {
	size := 0
	for i := range l {
		size += len(l[i].Path) + usualLineSize
	}
	w := lineWriter{make([]byte, 0, size)}
	for i := range l {
		e := &l[i]
		w.text(e.Hash).number(e.Size, int64(e.Kind)).text(e.Path, e.Link, e.Name, e.Object, e.then)
		w.number(int64(e.Mode), int64(e.order), int64(e.stamp), int64(e.fate), int64(e.harm))
		w.flags(e.Absent, e.fresh, e.committed, e.minor).end()
	}
	return w.data
}

// load reads a list. The empty name stands for an empty one.
func (s *Store) load(hash string) (list, error) {
	if hash == "" {
		return nil, nil
	}
	data, err := readFile(s.listPath(hash), 0)
	if err != nil {
		return nil, err
	}
	if hashOf(data) != hash {
		return nil, errors.New("its list of files is damaged")
	}
	text := string(data)
	entries := make(list, 0, strings.Count(text, "\n"))
	spareMemory(cap(entries))
	for line := range strings.Lines(text) {
		r, _ := readLine(line)
		e := Entry{Hash: r.text(), Size: r.number(), Kind: Kind(r.number()), Path: r.text()}
		e.Link, e.Name, e.Object, e.then = r.text(), r.text(), r.text(), r.text()
		e.Mode, e.order, e.stamp = fs.FileMode(r.number()), int(r.number()), stamp(r.number())
		e.fate, e.harm = Fate(r.number()), Harm(r.number())
		r.flags(&e.Absent, &e.fresh, &e.committed, &e.minor)
		entries = append(entries, e)
	}
	return entries, nil
}

// Label is the entry's path, or the name by which a person knows a thing of git's.
func (e *Entry) Label() string {
	switch e.Kind {
	case Staged:
		return e.Path + " (staged)"
	case Stash:
		return `the stash "` + e.Name + `"`
	case Ref:
		if branch, ok := strings.CutPrefix(e.Name, "refs/heads/"); ok {
			return "the branch " + branch
		}
		if tag, ok := strings.CutPrefix(e.Name, "refs/tags/"); ok {
			return "the tag " + tag
		}
		return e.Name
	default:
		return e.Path
	}
}
