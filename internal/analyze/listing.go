package analyze

import (
	"path"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace"
)

// listing is the paths that a program such as find would print, or more than
// those. The disk is walked only when a rule needs them.
type listing struct {
	a   *analyzer
	dir string
	// roots are the words that name where it starts.
	roots []shell.Data
	// visit says whether a path is yielded, and whether the walk goes on below it.
	visit func(item item) (yields, descends bool)
	// everything says that it yields all that is below its roots.
	everything bool
	// justRoots says that it yields each of its roots and nothing else, as `ls -d` does.
	justRoots bool
	// anyName says that it is narrowed, if at all, by age, size or the like.
	anyName      bool
	followsLinks bool
	// bareNames says that a folder's entries are printed without the folder, as ls does.
	bareNames bool
	// onlyEmpty says that it yields only empty folders.
	onlyEmpty bool
	// guessed says that it stands for a few of its paths, and which is not known: those that some commits changed.
	guessed bool
}

// item is one path that a walk meets.
type item struct {
	// spelled is as it would be printed, and real is absolute.
	spelled, real string
	kind          workspace.Type
	depth         int
}

func (i item) hidden() bool { return i.depth > 0 && strings.HasPrefix(path.Base(i.real), ".") }

// data is the listing as a program's output.
func (l *listing) data() shell.Data {
	return shell.Data{Text: effect.Hole + "\n", Is: shell.Listed, Listing: l}
}

// only returns the listing without the paths that keep refuses.
func (l *listing) only(keep func(item) bool) *listing {
	narrowed := *l
	narrowed.everything, narrowed.justRoots = false, false
	narrowed.visit = func(i item) (yields, descends bool) {
		yields, descends = l.visit(i)
		return yields && keep(i), descends
	}
	return &narrowed
}

// Entries implements shell.Listing.
func (l *listing) Entries() (paths []string, complete bool) {
	complete = l.walk(nil, func(i item) bool {
		paths = append(paths, i.spelled)
		return len(paths) < maxMatches
	})
	return paths, complete
}

// walk yields items until told to stop, leaving out the folders that skip picks. It reports whether it saw them all.
func (l *listing) walk(skip func(item) bool, yield func(item) bool) bool {
	var descend func(i item) bool
	descend = func(i item) bool {
		yields, descends := l.visit(i)
		if yields && !yield(i) {
			return false
		}
		if i.kind == workspace.Symlink && l.followsLinks && descends {
			i.real = l.a.files.resolve(i.real, true)
			i.kind = l.a.files.kind(i.real)
		}
		if i.kind != workspace.Dir || !descends || skip != nil && i.depth > 0 && skip(i) {
			return true
		}
		entries, complete := l.a.files.readDir(i.real)
		prefix := strings.TrimSuffix(i.spelled, "/") + "/"
		if l.bareNames {
			prefix = ""
		}
		for _, entry := range entries {
			if !complete || len(prefix) > maxPathBytes || !descend(item{prefix + entry.Name, path.Join(i.real, entry.Name), entry.Type, i.depth + 1}) {
				return false
			}
		}
		return true
	}
	for _, root := range l.roots {
		at := l.a.locate(l.dir, root.Text, l.followsLinks || l.bareNames)
		if strings.Contains(at.real, effect.Hole) {
			return false
		}
		if kind := l.a.files.kind(at.real); kind != workspace.Missing && !descend(item{root.Text, at.real, kind, 0}) {
			return false
		}
	}
	return true
}

// isBulk picks the folders that a search for secrets stays out of: they are huge, and hold nothing of the person's.
func isBulk(i item) bool {
	name := path.Base(i.real)
	return name == ".git" || place.IsCache(name) || name == "target" || name == "vendor" || name == ".venv" || name == "venv"
}

// firstSecret finds a secret among the paths, of those that wanted accepts.
func (l *listing) firstSecret(wanted func(item) bool) (secret string, complete bool) {
	places := l.a.places
	for _, root := range l.roots {
		if at := l.a.locate(l.dir, root.Text, true); !effect.Known(at.real) {
			if l.a.isSecret(at) {
				return at.real, true
			}
			return "", true
		} else if l.a.isSecret(at) && l.a.files.kind(at.real) == workspace.Missing {
			return at.real, true
		}
	}
	complete = l.walk(isBulk, func(i item) bool {
		if i.kind == workspace.Symlink {
			if i.real = l.a.files.resolve(i.real, true); l.a.files.kind(i.real) == workspace.Dir {
				i.kind = workspace.Dir
			}
		}
		if i.kind != workspace.Dir && places.IsSecret(i.real) && wanted(i) {
			secret = i.real
		}
		return secret == ""
	})
	return secret, complete || secret != ""
}

// startsNearSecrets reports whether a root is home or a secret folder.
func (l *listing) startsNearSecrets() bool {
	for _, root := range l.roots {
		if at := l.a.locate(l.dir, root.Text, true); l.a.isSecret(at) || l.a.places.HoldsSecrets(at.real) {
			return true
		}
	}
	return false
}

// tree lists the files below some paths.
func (a *analyzer) tree(dir string, roots []shell.Data, keep func(item) bool) *listing {
	return &listing{a: a, dir: dir, roots: roots, visit: func(i item) (yields, descends bool) {
		kept := i.depth == 0 || keep(i)
		return kept && i.kind != workspace.Dir, kept
	}}
}

// spell returns the words that a word may stand for, if it is an entry of a listing.
func spell(word shell.Data) (words []shell.Data, complete bool) {
	if !word.Is.Has(shell.Listed) || !strings.Contains(word.Text, effect.Hole) {
		return []shell.Data{word}, true
	}
	// A word that came out of a listing counts as matched, not as named.
	glob := max(word.Glob, "?")
	if l, ok := word.Listing.(*listing); ok && l.bareNames && l.everything && len(l.roots) == 1 &&
		l.a.locate(l.dir, l.roots[0].Text, true).spelled+"/"+effect.Hole == word.Text {
		glob = wild.Quote(path.Dir(word.Text)) + "/*"
	}
	entries, complete := word.Listing.Entries()
	for _, entry := range entries {
		words = append(words, shell.Data{Text: strings.ReplaceAll(word.Text, effect.Hole, entry), Flow: word.Flow, Glob: glob})
	}
	return words, complete
}
