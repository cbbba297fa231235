package analyze

import (
	"path"
	"strings"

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
	t.intoDir = t.intoDir || len(sources) > 1 || strings.HasSuffix(dest.Text, "/") || a.files.kind(at.real) == workspace.Dir
	for _, source := range sources {
		// In `mv "$f" "$f.bak"` both words are the same entry of a listing.
		if source.Is.Has(shell.Listed) && dest.Is.Has(shell.Listed) && source.Listing == dest.Listing {
			from, complete := spell(source)
			to, _ := spell(dest)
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
		a.eachTarget(t.access, effect.Move, source, func(word shell.Data, from location) {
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
	words, complete := spell(source)
	if !complete {
		words = []shell.Data{shell.Unknown()}
	}
	for _, word := range words {
		a.arrive(t, word, a.locate(t.dir, word.Text, t.how == catalog.Copy), dest, content)
	}
}

// arrive records one source at its destination.
func (a *analyzer) arrive(t transfer, source shell.Data, from location, dest, content shell.Data) {
	merges := t.contents && strings.HasSuffix(source.Text, "/") || path.Base(source.Text) == "." || source.Text == ".."
	merges = merges || t.ontoDest && a.files.kind(from.real) != workspace.File
	if t.keepsPath {
		_, marked, isMarked := strings.Cut(source.Text, "/./")
		if !isMarked || !t.contents {
			marked = source.Text
		}
		dest.Text += "/" + marked
	} else if t.intoDir && !merges {
		dest.Text += "/" + strings.ReplaceAll(path.Base(from.spelled), effect.Hole, effect.NameHole)
	}
	// A move or a link takes the place of a symlink, and a copy writes through it.
	resolveAs := effect.Move
	if t.how == catalog.Copy {
		resolveAs = effect.Write
	}
	a.eachTarget(t.access, resolveAs, dest, func(word shell.Data, to location) {
		kept := t.noClobber && a.files.kind(to.real) == workspace.File
		switch {
		case t.how != catalog.Link && a.files.kind(from.real) == workspace.Dir && a.files.kind(to.real) == workspace.Dir:
			a.merge(t, from.real, to.real)
		case t.how != catalog.Link && a.files.kind(from.real) == workspace.Missing && a.files.kind(to.real) == workspace.Dir:
			a.changeFile(t.access, a.arrival(t, from.real, to.real), word, to)
			if !t.noClobber {
				a.mayOverwrite(t.access, to.real)
			}
		case kept && a.files.changed[to.real] == nil && a.places.Location(to.real) == effect.Project && !a.marks(to).Has(effect.Guard|effect.StartUp):
			a.read(t.access, effect.List, word)
		default:
			a.changeFile(t.access, a.arrival(t, from.real, to.real), word, to)
		}
		if a.files.kind(from.real) != workspace.File {
			a.fillGitFolder(t.access, to.real)
		}
		switch {
		case t.how == catalog.Link:
			a.link(t, source, from, to)
		case !effect.Known(from.spelled) && a.files.kind(from.real) == workspace.Missing:
			a.files.record(to.real, &change{kind: workspace.File, branch: t.Branch, content: content.Derive(effect.Hole)})
		case from.real != to.real && !kept:
			a.files.carry(from.real, to.real, t.how == catalog.Move, t.Branch)
			if t.how == catalog.Move {
				a.files.record(from.real, &change{branch: t.Branch})
			}
		}
	})
}

func (a *analyzer) arrival(t transfer, from, to string) effect.Action {
	_, origin, _ := a.files.written(from)
	switch kind := a.files.kind(to); {
	case kind == workspace.Missing, !t.noClobber && (a.isNew(from) || origin == to):
		return effect.Write
	case kind == workspace.Dir && !t.noClobber && a.files.kind(from) == workspace.Missing && a.places.Location(to) == effect.Outside:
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
	a.changeFile(t.access, effect.Create, shell.Data{}, location{to, to})
	if a.places.Location(to) == effect.Temp {
		return
	}
	copied := a.tree(from, []shell.Data{shell.Text(from)}, t.search.takes)
	complete := copied.walk(nil, func(i item) bool {
		target := to + i.real[len(from):]
		if a.files.kind(target) != workspace.Missing || a.places.Marks(target) != 0 {
			a.changeFile(t.access, a.arrival(t, i.real, target), shell.Data{Glob: target}, location{target, a.files.resolve(target, true)})
		}
		return true
	})
	// What the call has unpacked or cloned into the source is not among its entries.
	filled := false
	a.files.history(from, func(c *change, _ string) { filled = filled || c.filled })
	if !t.noClobber && (filled || !complete) {
		a.mayOverwrite(t.access, to)
	}
}

// link records a link as a symlink. A hard link is one too, for all that matters, but it also outlives the call unseen.
func (a *analyzer) link(t transfer, source shell.Data, from, to location) {
	target := source.Text
	if part := &a.analysis.Parts[t.Part]; !isSymbolic(part.Args) {
		target = from.real
		a.reveal(t.Part, a.read(t.access, effect.Read, source), "copies")
		if a.places.Location(from.real) == effect.Outside || a.marks(from).Has(effect.Guard|effect.StartUp) {
			a.changeFile(t.access, effect.Append, source, from)
		}
	}
	a.files.record(to.real, &change{kind: workspace.Symlink, branch: t.Branch, target: target})
}

func isSymbolic(args []string) bool {
	for _, arg := range args {
		if strings.HasPrefix(arg, "--sy") || strings.HasPrefix(arg, "-") && !strings.HasPrefix(arg, "--") && strings.Contains(arg, "s") {
			return true
		}
	}
	return false
}
