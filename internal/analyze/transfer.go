package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// transfer is a copy, move or link of some sources to one destination.
type transfer struct {
	access
	how catalog.Role
	// intoDir says that the destination is a folder, whether or not it exists.
	intoDir   bool
	noClobber bool
	// contents says that a source with a trailing slash stands for what is in it, as for rsync.
	contents bool
	// ontoDest says that the destination is the copy itself even if it is a folder, as for `cp -T` and ditto.
	ontoDest bool
	// keepsPath says that a source's whole path is repeated below the destination, as for `cp --parents`.
	keepsPath bool
}

func (a *analyzer) transfer(t transfer, sources []shell.Data, dest shell.Data) {
	at := a.locate(t.dir, dest.Text, true)
	t.intoDir = t.intoDir || len(sources) > 1 || strings.HasSuffix(dest.Text, "/") ||
		a.files.Kind(at.Real) == workspace.Dir
	for _, source := range sources {
		// In `mv "$f" "$f.bak"` both words are the same entry of a listing.
		if source.Is.Has(shell.Listed) && dest.Is.Has(shell.Listed) && source.Listing == dest.Listing {
			from, complete := overlay.Spell(source)
			to, _ := overlay.Spell(dest)
			for i := range min(len(from), len(to)) {
				a.transfer(t, from[i:i+1], to[i])
			}
			if complete {
				continue
			}
		}
		if t.how != catalog.Move {
			a.copyOrLink(t, source, dest)
			continue
		}
		a.eachTarget(t.access, effect.Move, source, func(word shell.Data, from overlay.Location) {
			a.changeFile(t.access, effect.Move, word, from)
			a.arrive(t, word, from, dest, shell.Data{})
		})
	}
}

func (a *analyzer) copyOrLink(t transfer, source, dest shell.Data) {
	var content shell.Data
	if t.how == catalog.Copy {
		content = a.read(t.access, effect.Read, source)
		if _, isStream := stream(t.access, source); isStream || strings.HasPrefix(dest.Text, "/dev/") {
			a.write(t.access, effect.Write, dest, content)
			return
		}
		a.reveal(t.Part, content, "copies")
	}
	words, complete := overlay.Spell(source)
	if !complete {
		words = []shell.Data{shell.Unknown()}
	}
	for _, word := range words {
		a.arrive(t, word, a.locate(t.dir, word.Text, t.how == catalog.Copy), dest, content)
	}
}

// arrive records one source at its destination.
func (a *analyzer) arrive(t transfer, source shell.Data, from overlay.Location, dest, content shell.Data) {
	merges := t.contents && strings.HasSuffix(source.Text, "/") || path.Base(source.Text) == "." || source.Text == ".."
	merges = merges || t.ontoDest && a.files.Kind(from.Real) != workspace.File
	if t.keepsPath {
		_, marked, isMarked := strings.Cut(source.Text, "/./")
		if !isMarked || !t.contents {
			marked = source.Text
		}
		dest.Text += "/" + marked
	} else if t.intoDir && !merges {
		dest.Text += "/" + strings.ReplaceAll(path.Base(from.Spelled), effect.Hole, effect.NameHole)
	}
	// A move or a link takes the place of a symlink, and a copy writes through it.
	resolveAs := effect.Move
	if t.how == catalog.Copy {
		resolveAs = effect.Write
	}
	a.eachTarget(t.access, resolveAs, dest, func(word shell.Data, to overlay.Location) {
		if t.how == catalog.Move && a.files.Kind(from.Real) == workspace.Dir && workspace.Within(to.Real, from.Real) &&
			effect.Known(to.Real) {
			// No folder can be moved into itself, and following it there would double the tree at each turn of a loop.
			return
		}
		kept := t.noClobber && a.files.Kind(to.Real) == workspace.File
		switch {
		case t.how != catalog.Link && a.files.Kind(from.Real) == workspace.Dir &&
			a.files.Kind(to.Real) == workspace.Dir:
			a.merge(t, from.Real, to.Real)
		case t.how != catalog.Link && a.files.Kind(from.Real) == workspace.Missing &&
			a.files.Kind(to.Real) == workspace.Dir:
			a.changeFile(t.access, a.arrival(t, from.Real, to.Real), word, to)
			if !t.noClobber {
				a.mayOverwrite(t.access, to.Real)
			}
		case kept && a.files.Latest(to.Real) == nil && a.places.Location(to.Real) == effect.Project &&
			!a.marks(to).Has(effect.HookSetup|effect.StartUp):
			a.read(t.access, effect.List, word)
		default:
			a.changeFile(t.access, a.arrival(t, from.Real, to.Real), word, to)
		}
		if a.files.Kind(from.Real) != workspace.File {
			a.fillGitFolder(t.access, to.Real)
		}
		switch {
		case t.how == catalog.Link:
			a.link(t, source, from, to)
		case !effect.Known(from.Spelled) && a.files.Kind(from.Real) == workspace.Missing:
			a.files.Record(to.Real, &overlay.Change{Kind: workspace.File, Branch: t.Branch,
				Content: content.Derive(effect.Hole)})
		case from.Real != to.Real && !kept:
			a.files.Carry(from.Real, to.Real, t.how == catalog.Move, t.Branch)
			if t.how == catalog.Move {
				a.files.Record(from.Real, &overlay.Change{Branch: t.Branch})
			}
		}
	})
}

func (a *analyzer) arrival(t transfer, from, to string) effect.Action {
	_, origin, _ := a.files.Written(from)
	switch kind := a.files.Kind(to); {
	case kind == workspace.Missing, !t.noClobber && (a.isNew(from) || origin == to):
		return effect.Write
	case kind == workspace.Dir && !t.noClobber && a.files.Kind(from) == workspace.Missing &&
		a.places.Location(to) == effect.Outside:
		// What the source will hold is not known, so it may overwrite anything.
		return effect.Write
	case t.noClobber || kind == workspace.Dir || from == to:
		return effect.Create
	default:
		return effect.Replace
	}
}

// merge records the files that a copy of one folder over another would write.
func (a *analyzer) merge(t transfer, from, to string) {
	a.changeFile(t.access, effect.Create, shell.Data{}, overlay.Location{Spelled: to, Real: to})
	if a.places.Location(to) == effect.Temp {
		return
	}
	copied := a.files.Tree(from, []shell.Data{shell.Text(from)}, t.search.Takes)
	complete := copied.Walk(nil, func(i overlay.Item) bool {
		target := to + i.Real[len(from):]
		if a.files.Kind(target) != workspace.Missing || a.places.Marks(target) != 0 {
			a.changeFile(t.access, a.arrival(t, i.Real, target), shell.Data{Glob: target},
				overlay.Location{Spelled: target, Real: a.files.Resolve(target, true)})
		}
		return true
	})
	// What the call has unpacked or cloned into the source is not among its entries.
	filled := false
	a.files.History(from, func(c *overlay.Change, _ string) { filled = filled || c.Filled })
	if !t.noClobber && (filled || !complete) {
		a.mayOverwrite(t.access, to)
	}
}

// link records a link as a symlink. A hard link is one too, for all that matters, but it also outlives the call unseen.
func (a *analyzer) link(t transfer, source shell.Data, from, to overlay.Location) {
	target := source.Text
	if part := &a.analysis.Parts[t.Part]; !slices.ContainsFunc(part.Args, asksForSymlink) {
		target = from.Real
		a.reveal(t.Part, a.read(t.access, effect.Read, source), "copies")
		if a.places.Location(from.Real) == effect.Outside || a.marks(from).Has(effect.HookSetup|effect.StartUp) {
			a.changeFile(t.access, effect.Append, source, from)
		}
	}
	a.files.Record(to.Real, &overlay.Change{Kind: workspace.Symlink, Branch: t.Branch, Target: target})
}

func asksForSymlink(arg string) bool {
	isCluster := strings.HasPrefix(arg, "-") && !strings.HasPrefix(arg, "--")
	return strings.HasPrefix(arg, "--sy") || isCluster && strings.Contains(arg, "s")
}
