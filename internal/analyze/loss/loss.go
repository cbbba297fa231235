// Package loss works out which files a call would destroy for good, by asking git what it could bring back.
package loss

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/place"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// Ledger gathers the paths that one call's effects put at risk. Effects are known by their index.
type Ledger struct {
	ws      workspace.Workspace
	files   *overlay.View
	places  *place.Map
	creator Creator
	atRisk  []risk
	// ownFiles are the effects that take away nothing but a file which the conversation created.
	ownFiles []int
	// standings caches what git has said of each file.
	standings map[string]standing
}

// Creator is the conversation that a call belongs to.
type Creator interface {
	// Created reports whether it made the file at a path.
	Created(file string) bool
}

// NewLedger returns an empty ledger.
func NewLedger(ws workspace.Workspace, files *overlay.View, places *place.Map, creator Creator) *Ledger {
	return &Ledger{ws: ws, files: files, places: places, creator: creator}
}

// risk is a path on disk that an effect may lose. Git is asked about all of them at once, when the walk is over.
type risk struct {
	effect int
	path   string
	// root is the working tree that a git command acts on. For other effects it is looked up.
	root string
	// states are those in which a file is lost.
	states []workspace.State
	// ifProved drops a git command's objection when nothing turns out to be lost.
	ifProved bool
}

// MayLose notes that the effect at an index takes away what is at a path. A file that the
// conversation created is no loss if the command named it, rather than matched it.
func (b *Ledger) MayLose(index int, file string, named bool) {
	if index < 0 {
		return
	}
	holdings := b.files.Holdings(file)
	for _, onDisk := range holdings {
		kind := b.files.OnDisk(onDisk).Type
		switch {
		case b.places.Location(onDisk) == effect.Temp, kind == workspace.Symlink:
		case named && kind == workspace.File && b.creator.Created(onDisk):
			if len(holdings) == 1 && onDisk == file {
				b.ownFiles = append(b.ownFiles, index)
			}
		default:
			b.atRisk = append(b.atRisk, risk{effect: index, path: onDisk, states: Unsaved})
		}
	}
}

// Settle asks git about every path at risk, once for each repository.
func (b *Ledger) Settle(effects []effect.Effect) {
	for _, index := range b.ownFiles {
		// The person was asked when it was written there. Taking it away again leaves the place as it was.
		if e := &effects[index]; e.Action == effect.Delete && e.Place == effect.Outside {
			e.Place = 0
		}
	}
	if len(b.atRisk) == 0 {
		return
	}
	var roots []string
	byRoot, rootOf := map[string][]risk{}, map[string]string{}
	for _, r := range b.atRisk {
		dir := path.Dir(r.path)
		if r.path == b.places.Project {
			dir = r.path
		}
		root, known := rootOf[dir]
		if r.root != "" {
			root = r.root
		} else if !known && b.places.Location(r.path) == effect.Project {
			root = place.Repository(b.ws, dir)
			rootOf[dir] = root
		}
		if byRoot[root] == nil {
			roots = append(roots, root)
		}
		byRoot[root] = append(byRoot[root], r)
	}
	l := settlement{
		Ledger: b, effects: effects,
		first: map[lossKey]*effect.Loss{}, counted: map[countedFile]bool{}, doubted: map[int]bool{},
	}
	for _, root := range roots {
		l.settle(root, byRoot[root])
	}
	for _, r := range b.atRisk {
		if e := &effects[r.effect]; r.ifProved && !l.doubted[r.effect] {
			e.Action, e.Note = effect.GitLocal, ""
		}
	}
}

// settlement gathers what one part loses on the first of its effects, so that one prompt names and counts it all.
type settlement struct {
	*Ledger
	effects []effect.Effect
	first   map[lossKey]*effect.Loss
	counted map[countedFile]bool
	// doubted holds the effects that are not proved to lose nothing.
	doubted map[int]bool
}

type countedFile struct {
	lossKey
	file string
}

type lossKey struct {
	part    int
	action  effect.Action
	outside bool
}

func (l *settlement) settle(root string, risks []risk) {
	var changes []workspace.Change
	err := workspace.ErrNotFound
	if root != "" {
		paths := make([]string, len(risks))
		for i := range risks {
			paths[i] = risks[i].path
		}
		changes, err = l.ws.Changes(root, paths)
		changes = slices.SortedFunc(slices.Values(changes), func(a, b workspace.Change) int {
			return l.order(a, b.Path)
		})
	}
	for _, r := range risks {
		switch isGit := l.effects[r.effect].Action == effect.DiscardWork; {
		case err == nil:
			l.compare(root, r, changes)
		case isGit:
			l.doubted[r.effect] = true
		case l.places.Location(r.path) != effect.Project ||
			!place.IsCache(strings.TrimPrefix(r.path, l.places.Project)):
			l.lose(r, r.path, root != "")
		}
	}
}

// order sorts paths so that all spellings of one are equal, since git's may differ from the command's in letter case.
func (l *settlement) order(change workspace.Change, file string) int {
	fold := l.ws.OS().Fold
	return strings.Compare(fold(change.Path), fold(file))
}

func (l *settlement) compare(root string, r risk, changes []workspace.Change) {
	find := func(file string) (int, bool) { return slices.BinarySearchFunc(changes, file, l.order) }
	known := l.files.OnDisk(r.path).Type != workspace.Missing
	consider := func(file string, state workspace.State) {
		if known = true; slices.Contains(r.states, state) && !l.isRecoverable(root, file, state) {
			l.lose(r, file, false)
		}
	}
	for above := r.path; workspace.Within(above, root) && above != "/"; above = path.Dir(above) {
		if at, ok := find(above); ok {
			consider(r.path, changes[at].State)
		}
	}
	fold := l.ws.OS().Fold
	for at, _ := find(r.path + "/"); at < len(changes) && workspace.Within(fold(changes[at].Path), fold(r.path)); at++ {
		consider(changes[at].Path, changes[at].State)
	}
	if !known {
		l.doubted[r.effect] = true
	}
}

func (l *settlement) isRecoverable(root, file string, state workspace.State) bool {
	relative := strings.TrimPrefix(file, root)
	switch {
	case state == workspace.Modified:
		return false
	case place.IsCache(relative) || l.files.OnDisk(file).Type == workspace.Symlink:
		return true
	default:
		return state == workspace.Ignored && !l.places.IsSecret(file) &&
			(place.IsOutput(relative) || l.isCompiled(file))
	}
}

func (b *Ledger) isCompiled(file string) bool {
	magic, _ := b.ws.ReadFile(file, 4)
	return IsBinary(magic)
}

// Compiled starts a program for Linux, and stands for any compiled one.
const Compiled = "\x7fELF"

// IsBinary reports whether a file starts like a compiled program.
func IsBinary(start string) bool {
	return strings.HasPrefix(start, Compiled) || strings.HasPrefix(start, "\xcf\xfa\xed\xfe") ||
		strings.HasPrefix(start, "\xca\xfe\xba\xbe") || strings.HasPrefix(start, "MZ\x90")
}

func (l *settlement) lose(r risk, file string, unproved bool) {
	e := &l.effects[r.effect]
	files, first, partial := l.countFiles(file)
	if files == 0 && !partial {
		return
	}
	l.doubted[r.effect] = true
	key := lossKey{e.Part, e.Action, e.Place.Has(effect.Outside)}
	loss := l.first[key]
	if loss == nil {
		loss = &effect.Loss{}
		l.first[key], e.Loss = loss, loss
	}
	if l.counted[countedFile{key, file}] {
		return
	}
	l.counted[countedFile{key, file}] = true
	loss.Named = append(loss.Named, first[:min(len(first), mostNamed-len(loss.Named))]...)
	loss.Paths, loss.Files, loss.Partial = append(loss.Paths, file), loss.Files+files, loss.Partial || partial ||
		unproved
}

const (
	mostNamed = 3
	// maxCounted is where counting the files in a folder stops.
	maxCounted = 10_000
)

// countFiles counts what is at or below a path on disk, and names the first few.
func (b *Ledger) countFiles(file string) (files int, first []string, partial bool) {
	if b.files.OnDisk(file).Type != workspace.Dir {
		return 1, []string{file}, false
	}
	for pending, left := []string{file}, maxCounted; len(pending) > 0; pending = pending[1:] {
		entries, err := b.ws.ReadDir(pending[0], maxCounted)
		for _, entry := range entries {
			if below := pending[0] + "/" + entry.Name; entry.Type == workspace.Dir {
				pending = append(pending, below)
			} else if files++; files <= mostNamed {
				first = append(first, below)
			}
		}
		b.files.Spend(len(entries))
		if left -= len(entries); err != nil || left <= 0 || b.files.Exhausted() {
			return files, first, true
		}
	}
	return files, first, false
}

// IsCommitted reports whether a file of the project is committed and unmodified, also by this call.
func (b *Ledger) IsCommitted(file string) bool { return b.standingOf(file) == committed }

// IsEdited reports whether a file of the project is committed, and has been modified before this call.
func (b *Ledger) IsEdited(file string) bool { return b.standingOf(file) == edited }

// standing is how far a file is the project's own.
type standing uint8

const (
	foreign standing = iota
	edited
	committed
)

func (b *Ledger) standingOf(file string) standing {
	if _, _, changed := b.files.Written(file); changed || b.places.Location(file) != effect.Project ||
		b.files.OnDisk(file).Type != workspace.File {
		return foreign
	}
	found, known := b.standings[file]
	if known {
		return found
	}
	if root := place.Repository(b.ws, path.Dir(file)); root != "" && !workspace.Within(file, root+"/.git") {
		changes, err := b.ws.Changes(root, []string{file})
		switch at := slices.IndexFunc(changes, func(c workspace.Change) bool { return workspace.Within(file, c.Path) }); {
		case err != nil:
		case at < 0:
			found = committed
		case changes[at].State == workspace.Modified:
			found = edited
		}
	}
	if b.standings == nil {
		b.standings = map[string]standing{}
	}
	b.standings[file] = found
	return found
}
