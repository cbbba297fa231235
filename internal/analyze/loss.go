package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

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

var unsavedStates = []workspace.State{workspace.Modified, workspace.Untracked, workspace.Ignored}

// mayLose notes that an effect takes away what is at a path.
func (a *analyzer) mayLose(index int, file string, named bool) {
	if index < 0 {
		return
	}
	for _, onDisk := range a.files.holdings(file) {
		kind := a.files.onDisk(onDisk).Type
		switch {
		case a.places.Location(onDisk) == effect.Temp, kind == workspace.Symlink:
		case named && kind == workspace.File && a.options.Created != nil && a.options.Created(onDisk):
		default:
			a.atRisk = append(a.atRisk, risk{effect: index, path: onDisk, states: unsavedStates})
		}
	}
}

// settleLosses asks git about every path at risk, once for each repository.
func (a *analyzer) settleLosses() {
	if len(a.atRisk) == 0 {
		return
	}
	var roots []string
	byRoot, rootOf := map[string][]risk{}, map[string]string{}
	for _, r := range a.atRisk {
		dir := path.Dir(r.path)
		if r.path == a.analysis.Project {
			dir = r.path
		}
		root, known := rootOf[dir]
		if r.root != "" {
			root = r.root
		} else if !known && a.places.Location(r.path) == effect.Project {
			root = place.Repository(a.ws, dir)
			rootOf[dir] = root
		}
		if byRoot[root] == nil {
			roots = append(roots, root)
		}
		byRoot[root] = append(byRoot[root], r)
	}
	l := losses{a: a, first: map[lossKey]*effect.Loss{}, counted: map[countedFile]bool{}, doubted: map[int]bool{}}
	for _, root := range roots {
		l.settle(root, byRoot[root])
	}
	for _, r := range a.atRisk {
		if e := &a.analysis.Effects[r.effect]; r.ifProved && !l.doubted[r.effect] {
			e.Action, e.Note = effect.GitLocal, ""
		}
	}
}

// losses gathers what one part loses on the first of its effects, so that one prompt names and counts it all.
type losses struct {
	a       *analyzer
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

func (l *losses) settle(root string, risks []risk) {
	var changes []workspace.Change
	err := workspace.ErrNotFound
	if root != "" {
		paths := make([]string, len(risks))
		for i := range risks {
			paths[i] = risks[i].path
		}
		changes, err = l.a.ws.Changes(root, paths)
		changes = slices.SortedFunc(slices.Values(changes), func(a, b workspace.Change) int { return strings.Compare(a.Path, b.Path) })
	}
	for _, r := range risks {
		switch isGit := l.a.analysis.Effects[r.effect].Action == effect.DiscardWork; {
		case err == nil:
			l.compare(root, r, changes)
		case isGit:
			l.doubted[r.effect] = true
		case l.a.places.Location(r.path) != effect.Project || !place.IsCache(strings.TrimPrefix(r.path, l.a.analysis.Project)):
			l.lose(r, r.path, root != "")
		}
	}
}

func (l *losses) compare(root string, r risk, changes []workspace.Change) {
	find := func(file string) (int, bool) {
		return slices.BinarySearchFunc(changes, file, func(c workspace.Change, file string) int { return strings.Compare(c.Path, file) })
	}
	known := l.a.files.onDisk(r.path).Type != workspace.Missing
	consider := func(file string, state workspace.State) {
		if known = true; slices.Contains(r.states, state) && !l.isRecoverable(root, file, state) {
			l.lose(r, file, false)
		}
	}
	for above := r.path; place.Within(above, root) && above != "/"; above = path.Dir(above) {
		if at, ok := find(above); ok {
			consider(r.path, changes[at].State)
		}
	}
	for at, _ := find(r.path + "/"); at < len(changes) && place.Within(changes[at].Path, r.path); at++ {
		consider(changes[at].Path, changes[at].State)
	}
	if !known {
		l.doubted[r.effect] = true
	}
}

func (l *losses) isRecoverable(root, file string, state workspace.State) bool {
	relative := strings.TrimPrefix(file, root)
	switch {
	case state == workspace.Modified:
		return false
	case place.IsCache(relative) || l.a.files.onDisk(file).Type == workspace.Symlink:
		return true
	default:
		return state == workspace.Ignored && !l.a.places.IsSecret(file) && (place.IsOutput(relative) || l.a.isCompiled(file))
	}
}

func (a *analyzer) isCompiled(file string) bool {
	magic, _ := a.ws.ReadFile(file, 4)
	return isBinary(magic)
}

// compiled starts a program for Linux, and stands for any compiled one.
const compiled = "\x7fELF"

func isBinary(start string) bool {
	return strings.HasPrefix(start, compiled) || strings.HasPrefix(start, "\xcf\xfa\xed\xfe") ||
		strings.HasPrefix(start, "\xca\xfe\xba\xbe") || strings.HasPrefix(start, "MZ\x90")
}

func (l *losses) lose(r risk, file string, unproved bool) {
	e := &l.a.analysis.Effects[r.effect]
	files, first, partial := l.a.countFiles(file)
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
	loss.Paths, loss.Files, loss.Partial = append(loss.Paths, file), loss.Files+files, loss.Partial || partial || unproved
}

const mostNamed = 3

// countFiles counts what is at or below a path on disk, and names the first few.
func (a *analyzer) countFiles(file string) (files int, first []string, partial bool) {
	if a.files.onDisk(file).Type != workspace.Dir {
		return 1, []string{file}, false
	}
	for pending, left := []string{file}, maxCounted; len(pending) > 0; pending = pending[1:] {
		entries, err := a.ws.ReadDir(pending[0], maxCounted)
		for _, entry := range entries {
			if below := pending[0] + "/" + entry.Name; entry.Type == workspace.Dir {
				pending = append(pending, below)
			} else if files++; files <= mostNamed {
				first = append(first, below)
			}
		}
		a.files.entries += len(entries)
		if left -= len(entries); err != nil || left <= 0 || a.files.entries > maxEntries {
			return files, first, true
		}
	}
	return files, first, false
}

// isCommitted reports whether a file of the project is committed and unmodified, also by this call.
func (a *analyzer) isCommitted(file string) bool {
	if _, _, changed := a.files.written(file); changed || a.places.Location(file) != effect.Project || a.files.onDisk(file).Type != workspace.File {
		return false
	}
	committed, known := a.committed[file]
	if known {
		return committed
	}
	if root := place.Repository(a.ws, path.Dir(file)); root != "" && !place.Within(file, root+"/.git") {
		changes, err := a.ws.Changes(root, []string{file})
		committed = err == nil && !slices.ContainsFunc(changes, func(c workspace.Change) bool { return place.Within(file, c.Path) })
	}
	if a.committed == nil {
		a.committed = map[string]bool{}
	}
	a.committed[file] = committed
	return committed
}
