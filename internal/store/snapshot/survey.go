package snapshot

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"syscall"
	"time"

	"fairlead/internal/analyze/loss"
	"fairlead/internal/analyze/place"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/disk"
)

// survey finds what is worth a copy. It reads folders and asks git, and reads no content.
type survey struct {
	*Store
	ctx      context.Context
	isSecret func(path string) bool
	watcher  watcher

	found []candidate
	short shortfall
	// notes are the entries that need no copy.
	notes  list
	staged []stagedVersion
	// room is how many more files and folders that git does not know may be looked at.
	room int
	// seen is set where named paths may overlap.
	seen map[string]bool
	// trustedWatch says that the project's watch answered in git's place.
	trustedWatch bool
}

// candidate is a file, symlink or folder that would be lost.
type candidate struct {
	path string
	metadata
	// crowd says among how many others it stands. See [survey.choose].
	crowd            float64
	tier             tier
	committed, minor bool
}

// stagedVersion is a file's content in git's index.
type stagedVersion struct {
	entry Entry
	// editedSince says that the working file has other content.
	editedSince bool
}

// tier orders what is kept if not all fits.
type tier uint8

const (
	ordinary tier = iota
	// generated is named like build output, though git is not told to ignore it.
	generated
	// spare is committed, and is copied only so that a deleted folder comes back whole.
	spare
)

// area is a folder that is to be read, with what is known of all that is in it.
type area struct {
	dir string
	// root is the working tree or named folder that it belongs to.
	root string
	// git is nil where there is no repository, or it is of no help.
	git *treeStatus
	// state is zero among tracked files.
	state workspace.State
	crowd float64
	tier  tier
	// doomed says that the folder is deleted whole, along with any repository in it.
	doomed bool
}

// treeStatus is what git said about one working tree.
type treeStatus struct {
	*disk.Status
	indexWritten int64
}

func (s *Store) newSurvey(ctx context.Context, isSecret func(string) bool) *survey {
	// Looking further than the limit is what finds the few small files behind a crowd of others.
	const lookAhead = 3
	room := lookAhead * max(s.options.MaxFiles, 1000)
	return &survey{
		Store: s, ctx: ctx, isSecret: isSecret, watcher: watcher{since: time.Now()}, short: shortfall{}, room: room,
	}
}

// tree surveys a project: what git does not hold, or everything if it is no repository.
func (v *survey) tree(root string) error {
	m, err := lstat(root)
	if isMissing(err) {
		v.watcher.addMissing(root)
		return nil
	} else if err != nil {
		return err
	}
	v.watcher.add(root, &m, false)
	return v.walk(v.askGit(area{dir: root, crowd: 1}))
}

// askGit starts an area at the root of a working tree. Where git cannot answer, all of it counts as untracked.
func (v *survey) askGit(a area) area {
	a.root, a.git, a.state = a.dir, nil, workspace.Untracked
	tree := Entry{Kind: Tree, Path: a.root}
	defer func() { v.notes = append(v.notes, tree) }()
	if !exists(a.root + "/.git") {
		return a
	}
	status, err := v.status(a.root, nil)
	if err != nil {
		return a
	}
	a.git, a.state = status, 0
	tree.Object, tree.Name, tree.Link, tree.committed = status.Head, status.Branch, mainTreeOf(a.root), true
	if m, _ := lstat(a.root + "/.git"); m.mode.IsDir() {
		tree.Mode = os.ModeDir
	}
	for name, file := range status.Paths {
		if file.State == workspace.Removed && file.Committed {
			v.notes = append(v.notes, Entry{Kind: removed, Path: name})
		}
		if file.Staged.ID != "" {
			e := Entry{Kind: Staged, Path: name, Name: file.Staged.Mode, Object: file.Staged.ID}
			v.staged = append(v.staged, stagedVersion{entry: e, editedSince: file.EditedSince})
		}
	}
	return a
}

func (v *survey) status(root string, paths []string) (*treeStatus, error) {
	v.watcher.addGit(root)
	repository, err := disk.New().Repository(v.ctx, root)
	if err != nil {
		return nil, err
	}
	status, err := repository.Status(v.ctx, paths)
	own, _ := gitFolders(root)
	index, _ := lstat(own + "/index")
	return &treeStatus{status, index.modified}, err
}

// mayHaveMissed reports whether a file could have changed without git seeing it: after git was asked, or
// with its date set back in the very second in which the index was written, since git compares whole seconds.
func (v *survey) mayHaveMissed(git *treeStatus, m *metadata) bool {
	const second = int64(time.Second)
	indexSecond := git.indexWritten / second
	inIndexSecond := m.changed > git.indexWritten && m.changed/second == indexSecond
	sinceAsked := m.changed > v.watcher.since.UnixNano() && m.changed <= time.Now().UnixNano()
	looksOld := inIndexSecond && m.modified/second < indexSecond
	return sinceAsked || looksOld
}

// walk reads an area and all below it, the shallowest folders first.
func (v *survey) walk(start area) error {
	for queue := []area{start}; len(queue) > 0; queue = queue[1:] {
		if v.ctx.Err() != nil {
			return errTooSlow
		}
		if a := queue[0]; a.state != 0 && v.room <= 0 {
			v.leaveOut(a.dir, a.tier, v.tooManyFiles())
		} else if below, err := v.read(a); err == nil || isMissing(err) {
			queue = append(queue, below...)
		} else {
			v.leaveOut(a.dir, a.tier, reasonFor(err))
		}
	}
	return nil
}

func (v *survey) leaveOut(dir string, t tier, reason string) {
	if t != spare {
		folder := &candidate{path: dir, metadata: metadata{mode: os.ModeDir}, minor: t == generated}
		v.short[reason] = append(v.short[reason], folder)
	}
}

// names lists a folder. Of one that git does not know it takes only so many, to leave room for others.
func (v *survey) names(a area) ([]string, error) {
	file, err := os.OpenFile(a.dir, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	most := -1
	if a.state != 0 {
		most = 2 * max(v.options.MaxFiles, 1000)
	}
	names, err := file.Readdirnames(most)
	if len(names) == most {
		v.leaveOut(a.dir, a.tier, v.tooManyFiles())
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	slices.Sort(names)
	return names, err
}

// read takes in one folder's files, and returns the areas below it.
func (v *survey) read(a area) (below []area, err error) {
	names, err := v.names(a)
	if err != nil {
		return nil, err
	}
	in, err := openFolder(a.dir)
	if err != nil {
		return nil, err
	}
	defer in.close()
	if a.dir != a.root && !a.doomed && slices.Contains(names, ".git") {
		if mainTreeOf(a.dir) != "" {
			// A linked working tree is another agent's or another task's, and has checkpoints of its own.
			return nil, nil
		}
		a = v.askGit(a)
	}
	if m, err := in.lstat("."); err == nil && (a.state != 0 || len(names) == 0) {
		v.notes = append(v.notes, entryFor(a.dir, &m))
	}
	first := len(v.found)
	for _, name := range names {
		if m, err := in.lstat(name); err == nil && (name != ".git" || a.doomed) {
			if inner, isFolder := v.visit(a, a.dir+"/"+name, &m); isFolder {
				below = append(below, inner)
			}
		}
	}
	here := v.found[first:]
	// The folder's own files count as one more branch.
	crowd := a.crowd * float64(len(below)+1)
	for i := range here {
		if here[i].crowd == 0 {
			here[i].crowd = crowd * float64(len(here))
		}
	}
	for i := range below {
		below[i].crowd = crowd
	}
	return slices.DeleteFunc(below, func(inner area) bool {
		startsOutput := inner.tier == generated && a.tier != generated
		return startsOutput && v.isTooLarge(inner)
	}), nil
}

// visit takes in one name. For a folder that is to be read it returns the area.
func (v *survey) visit(a area, name string, m *metadata) (inner area, isFolder bool) {
	var status disk.PathStatus
	if a.git != nil {
		status = a.git.Paths[name]
	}
	if status.State == 0 {
		status.State = a.state
	}
	if status.State == 0 && !m.mode.IsDir() {
		if !v.mayHaveMissed(a.git, m) {
			v.watcher.add(name, m, true)
			return inner, false
		}
		status = disk.PathStatus{State: workspace.Modified, Committed: true}
	}
	relative := name[len(a.root):]
	isModifiedFile := status.State == workspace.Modified && !m.mode.IsDir()
	isTracked := status.State == 0 || isModifiedFile
	isRebuilt := !isTracked && v.isRebuilt(name, relative, m, status.State)
	if isRebuilt || name == v.stateDir || v.seen[name] {
		return inner, false
	}
	if v.seen != nil {
		v.seen[name] = true
	}
	if !isTracked {
		v.room--
		if place.IsOutput(relative) && !v.isSecret(name) {
			a.tier = max(a.tier, generated)
		}
	}
	if m.mode.IsDir() {
		v.watcher.add(name, m, false)
		a.dir, a.state = name, status.State
		return a, true
	}
	found := candidate{path: name, metadata: *m, tier: a.tier, committed: status.Committed}
	// With no repository there is nothing but its name to say that a file is build output.
	found.minor = a.tier == generated && a.git == nil
	if isIgnoredSecret := status.State == workspace.Ignored && v.isSecret(name); isTracked || isIgnoredSecret {
		found.crowd, found.tier = 1, ordinary
	}
	v.add(found)
	return inner, false
}

// add passes over a FIFO, socket or device, which has no content to keep.
func (v *survey) add(found candidate) {
	if found.mode.IsRegular() || found.mode.Type() == os.ModeSymlink {
		v.found = append(v.found, found)
		spareMemory(len(v.found))
	}
}

// isRebuilt reports whether a tool would make the path again, by the same signs as the analysis goes by.
func (v *survey) isRebuilt(name, relative string, m *metadata, state workspace.State) bool {
	if place.IsCache(relative) {
		return true
	}
	if state != workspace.Ignored {
		return false
	}
	isProgram := m.mode.IsRegular() && m.mode&0o100 != 0 && loss.IsBinary(string(readStart(name, 4)))
	return (isProgram || place.IsOutput(relative)) && !v.isSecret(name)
}

// isTooLarge leaves out a folder such as .venv as a whole if it cannot be kept whole. A part
// of one is of no use, and watching that part would slow every checkpoint.
func (v *survey) isTooLarge(a area) bool {
	left := v.options.MaxFiles - len(v.found)
	for queue := []string{a.dir}; len(queue) > 0 && left >= 0 && v.ctx.Err() == nil; queue = queue[1:] {
		entries, err := disk.New().ReadDir(queue[0], left+1)
		if errors.Is(err, workspace.ErrTooLarge) {
			left = -1
		}
		for _, entry := range entries {
			if entry.Type != workspace.Dir {
				left--
			} else if !place.IsCache(entry.Name) {
				queue = append(queue, queue[0]+"/"+entry.Name)
			}
		}
	}
	if left < 0 {
		v.leaveOut(a.dir, a.tier, v.tooManyFiles())
	}
	return left < 0
}
