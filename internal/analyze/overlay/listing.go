package overlay

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace"
)

// Listing is the paths that a program such as find would print, or more than
// those. The disk is walked only when a rule needs them.
type Listing struct {
	Files *View
	Dir   string
	// Roots are the words that name where it starts.
	Roots []shell.Data
	// Visit says whether a path is yielded, and whether the walk goes on below it.
	Visit func(Item) (yields, descends bool)
	// Everything says that it yields all that is below its roots.
	Everything bool
	// JustRoots says that it yields each of its roots and nothing else, as `ls -d` does.
	JustRoots bool
	// AnyName says that it is narrowed, if at all, by age, size or the like.
	AnyName      bool
	FollowsLinks bool
	// BareNames says that a folder's entries are printed without the folder, as ls does.
	BareNames bool
	// OnlyEmpty says that it yields only empty folders.
	OnlyEmpty bool
	// Guessed says that it stands for a few of its paths, and which is not known: those that some commits changed.
	Guessed bool
}

// Item is one path that a walk meets.
type Item struct {
	// Spelled is as it would be printed, and Real is absolute.
	Spelled, Real string
	Kind          workspace.Type
	Depth         int
}

// Hidden reports whether a path below the roots starts with a dot.
func (i Item) Hidden() bool { return i.Depth > 0 && strings.HasPrefix(path.Base(i.Real), ".") }

// Data is the listing as a program's output.
func (l *Listing) Data() shell.Data {
	return shell.Data{Text: effect.Hole + "\n", Is: shell.Listed, Listing: l}
}

// RootsKnown reports whether it is known where the listing starts.
func (l *Listing) RootsKnown() bool {
	return !slices.ContainsFunc(l.Roots, func(root shell.Data) bool { return !root.Known() })
}

// Only returns the listing without the paths that keep refuses.
func (l *Listing) Only(keep func(Item) bool) *Listing {
	narrowed := *l
	narrowed.Everything, narrowed.JustRoots = false, false
	narrowed.Visit = func(i Item) (yields, descends bool) {
		yields, descends = l.Visit(i)
		return yields && keep(i), descends
	}
	return &narrowed
}

// Entries implements shell.Listing.
func (l *Listing) Entries() (paths []string, complete bool) {
	complete = l.Walk(nil, func(i Item) bool {
		paths = append(paths, i.Spelled)
		return len(paths) < MaxMatches
	})
	return paths, complete
}

// Walk yields items until told to stop, leaving out the folders that skip picks. It reports whether it saw them all.
func (l *Listing) Walk(skip func(Item) bool, yield func(Item) bool) bool {
	var descend func(i Item) bool
	descend = func(i Item) bool {
		yields, descends := l.Visit(i)
		if yields && !yield(i) {
			return false
		}
		if i.Kind == workspace.Symlink && l.FollowsLinks && descends {
			i.Real = l.Files.Resolve(i.Real, true)
			i.Kind = l.Files.Kind(i.Real)
		}
		skipped := skip != nil && i.Depth > 0 && skip(i)
		if i.Kind != workspace.Dir || !descends || skipped {
			return true
		}
		entries, complete := l.Files.ReadDir(i.Real)
		prefix := strings.TrimSuffix(i.Spelled, "/") + "/"
		if l.BareNames {
			prefix = ""
		}
		for _, entry := range entries {
			child := Item{prefix + entry.Name, path.Join(i.Real, entry.Name), entry.Type, i.Depth + 1}
			if !complete || len(prefix) > MaxPathBytes || !descend(child) {
				return false
			}
		}
		return true
	}
	for _, root := range l.Roots {
		at := l.Files.Locate(l.Dir, root.Text, l.FollowsLinks || l.BareNames)
		if strings.Contains(at.Real, effect.Hole) {
			return false
		}
		if kind := l.Files.Kind(at.Real); kind != workspace.Missing && !descend(Item{root.Text, at.Real, kind, 0}) {
			return false
		}
	}
	return true
}

// Tree lists the files below some paths.
func (v *View) Tree(dir string, roots []shell.Data, keep func(Item) bool) *Listing {
	return &Listing{Files: v, Dir: dir, Roots: roots, Visit: func(i Item) (yields, descends bool) {
		kept := i.Depth == 0 || keep(i)
		return kept && i.Kind != workspace.Dir, kept
	}}
}

// IsBulk picks the folders that a search for secrets stays out of: they are huge, and hold nothing of the person's.
func IsBulk(i Item) bool {
	name := path.Base(i.Real)
	return text.Among(name, ".git target vendor .venv venv") || place.IsCache(name)
}

// Spell returns the words that a word may stand for, if it is an entry of a listing.
func Spell(word shell.Data) (words []shell.Data, complete bool) {
	if !word.Is.Has(shell.Listed) || !strings.Contains(word.Text, effect.Hole) {
		return []shell.Data{word}, true
	}
	// A word that came out of a listing counts as matched, not as named.
	glob := max(word.Glob, shell.SomeGlob)
	if l, ok := word.Listing.(*Listing); ok && l.BareNames && l.Everything && len(l.Roots) == 1 &&
		l.Files.Locate(l.Dir, l.Roots[0].Text, true).Spelled+"/"+effect.Hole == word.Text {
		glob = wild.Quote(path.Dir(word.Text)) + "/*"
	}
	entries, complete := word.Listing.Entries()
	for _, entry := range entries {
		words = append(words, shell.Data{
			Text: strings.ReplaceAll(word.Text, effect.Hole, entry), Flow: word.Flow, Glob: glob,
		})
	}
	return words, complete
}
