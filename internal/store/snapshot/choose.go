package snapshot

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"fairlead/internal/text"
)

func (s *Store) mostBytes() int64 { return min(s.options.MaxBytes, s.options.TotalBytes) }

func (s *Store) tooManyFiles() string {
	return "past the limit of " + text.Count(s.options.MaxFiles, "file")
}

func (s *Store) tooManyBytes() string { return "past the limit of " + FormatBytes(s.mostBytes()) }

// choose orders what was found by how much it deserves a copy. A file costs its bytes and its share of the
// limit on files, times its crowd: what it would be one in, if each folder shared its room evenly among its
// branches. So a note beside a folder of ten thousand files comes before them all, however small they are.
func (v *survey) choose() {
	perFile := float64(v.mostBytes()) / float64(max(v.options.MaxFiles, 1))
	cost := func(c *candidate) float64 { return c.crowd * (float64(c.size) + perFile) }
	slices.SortFunc(v.found, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.tier, b.tier), cmp.Compare(cost(&a), cost(&b)), strings.Compare(a.path, b.path))
	})
}

// shortfall gathers the files that got no copy and the folders that were not read, by reason.
type shortfall map[string][]*candidate

// entries names them. Where there are many, folders stand for them.
func (s shortfall) entries() (entries list) {
	const mostNamed = 10
	for reason, files := range s {
		named := map[string]*Entry{}
		for _, c := range files {
			e := Entry{Kind: LeftOut, Path: c.path, Mode: c.mode, Size: c.size, Name: reason, minor: c.minor}
			if len(files) > mostNamed && !c.mode.IsDir() {
				addToFolder(named, &e)
			} else {
				named[c.path] = &e
			}
		}
		for len(named) > mostNamed {
			foldDeepest(named)
		}
		for _, e := range named {
			entries = append(entries, *e)
		}
	}
	return entries
}

// foldDeepest puts their folders in the place of the deepest paths.
func foldDeepest(named map[string]*Entry) {
	deepest := 0
	for name := range named {
		deepest = max(deepest, strings.Count(name, "/"))
	}
	for _, name := range slices.Collect(maps.Keys(named)) {
		if e := named[name]; strings.Count(name, "/") == deepest {
			delete(named, name)
			addToFolder(named, e)
		}
	}
}

func addToFolder(named map[string]*Entry, e *Entry) {
	dir := path.Dir(e.Path)
	if named[dir] == nil {
		named[dir] = &Entry{Kind: LeftOut, Path: dir, Mode: fs.ModeDir, Name: e.Name, minor: e.minor}
	}
	named[dir].minor = named[dir].minor && e.minor
}

// withFolders adds the folders on the way to each file in a tree.
// They may go too, and should come back with their modes.
func withFolders(entries list, root string) list {
	listed := map[string]bool{}
	for i := range entries {
		if entries[i].Kind != File || root == "" {
			continue
		}
		for dir := path.Dir(entries[i].Path); strings.HasPrefix(dir, root+"/") && !listed[dir]; dir = path.Dir(dir) {
			listed[dir] = true
			if m, err := lstat(dir); err == nil && m.mode.IsDir() {
				entries = append(entries, entryFor(dir, &m))
			}
		}
	}
	return entries.sorted()
}
