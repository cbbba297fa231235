// Package overlay shows the file system as a call has left it so far, and lists and matches paths in it.
// It reads through the workspace, and changes nothing on disk.
package overlay

import (
	"errors"
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// View is the file system as the call has left it so far: the workspace, with
// the call's own writes, moves and deletes laid over it.
type View struct {
	ws      workspace.Workspace
	seen    []seen
	index   map[string]workspace.Info
	changed map[string]*Change
	// children lists the changed names in each folder.
	children map[string][]string
	// spellings holds the first spelling of each path that was met, where letter case does not count.
	spellings map[string]string
	// entries counts the names listed, against MaxEntries.
	entries int
	// tooDeep says that a path was cut short at MaxPathDepth or maxLookups.
	tooDeep bool
}

type seen struct {
	path string
	info workspace.Info
}

// Change is what the call did to one path.
type Change struct {
	// Kind is Missing after a delete or a move.
	Kind   workspace.Type
	Branch *shell.Branch
	// earlier is the change that this one followed. It still holds if this one's branch did not run.
	earlier *Change
	depth   int
	// Content is a file's new text. For a folder only its Flow counts.
	Content  shell.Data
	Appended bool
	// origin is the path on disk that was moved or copied here.
	origin string
	moved  bool
	Target string
	Built  bool
	// Ensured marks a folder that is made or filled, and keeps what it held.
	Ensured bool
	// Filled marks a folder that has got files whose names are not known.
	Filled bool
}

// New returns a view in which nothing has been changed yet.
func New(ws workspace.Workspace) *View { return &View{ws: ws} }

// HasChanges reports whether the call has changed anything.
func (v *View) HasChanges() bool { return len(v.changed) > 0 }

// HasChangesIn reports whether the call has changed anything below a folder.
func (v *View) HasChangesIn(dir string) bool { return len(v.children[dir]) > 0 }

// Latest returns the call's last change to exactly this path, or nil.
func (v *View) Latest(file string) *Change { return v.changed[file] }

// OnDisk describes a path as it was before the call.
func (v *View) OnDisk(file string) workspace.Info {
	const fewEnoughToScan = 16
	info, ok := v.recall(file)
	if ok || !effect.Known(file) {
		return info
	}
	info = v.ws.Lstat(file)
	switch {
	case len(v.seen) < fewEnoughToScan:
		if v.seen == nil {
			v.seen = make([]seen, 0, fewEnoughToScan/2)
		}
		v.seen = append(v.seen, seen{file, info})
	case v.index == nil:
		v.index = map[string]workspace.Info{file: info}
	default:
		v.index[file] = info
	}
	return info
}

// recall returns what [View.OnDisk] has said of a path, if it has been asked.
func (v *View) recall(file string) (workspace.Info, bool) {
	for i := range v.seen {
		if v.seen[i].path == file {
			return v.seen[i].info, true
		}
	}
	info, ok := v.index[file]
	return info, ok
}

// Record lays a change over a path.
func (v *View) Record(file string, c *Change) {
	if v.changed == nil {
		v.changed, v.children = map[string]*Change{}, map[string][]string{}
	}
	if c.earlier = v.changed[file]; c.earlier == nil {
		for at := file; at != path.Dir(at); at = path.Dir(at) {
			dir := path.Dir(at)
			_, linked := v.children[dir]
			if v.children[dir] = append(v.children[dir], path.Base(at)); linked {
				break
			}
		}
	}
	if v.changed[file] = c; c.earlier != nil {
		c.fold()
	}
}

// fold keeps a path's history short, by forgetting the text of the latest two writes but not its sources.
func (c *Change) fold() {
	const mostVersions = 32
	earlier := c.earlier
	if c.depth = earlier.depth + 1; c.depth < mostVersions || earlier.origin != "" || c.origin != "" ||
		earlier.Kind != c.Kind {
		return
	}
	c.Content = c.Content.Derive(effect.Hole)
	c.Content.Absorb(earlier.Content)
	c.earlier, c.depth, c.Appended = earlier.earlier, earlier.depth, true
}

// History visits the changes that may be the last to have touched a path, latest
// first, each with the rest of the path below it. It reports whether the disk may still show through.
func (v *View) History(file string, visit func(c *Change, rest string)) (diskShows bool) {
	if len(v.changed) == 0 {
		return true
	}
	for at, dir := file, path.Dir(file); at != dir; at, dir = dir, workspace.Parent(dir) {
		for c := v.changed[at]; c != nil; c = c.earlier {
			visit(c, file[len(at):])
			if c.Branch.Certain() && !c.Ensured && !c.Appended {
				return false
			}
		}
	}
	return true
}

// Kind says what a path may be. Where it may or may not exist, it exists.
func (v *View) Kind(file string) workspace.Type {
	kind := workspace.Missing
	diskShows := v.History(file, func(c *Change, rest string) {
		switch {
		case kind != workspace.Missing:
		case c.origin != "":
			kind = v.OnDisk(c.origin + rest).Type
		case rest == "":
			kind = c.Kind
		}
	})
	if kind == workspace.Missing && diskShows {
		kind = v.OnDisk(file).Type
	}
	return kind
}

// SurelyDir reports whether a path is a folder whichever branches ran.
func (v *View) SurelyDir(file string) bool {
	made, doubtful := false, false
	diskShows := v.History(file, func(c *Change, rest string) {
		made = made || !doubtful && c.Kind == workspace.Dir && rest == "" && c.Branch.Certain()
		doubtful = doubtful || !c.Ensured
	})
	return made || diskShows && !doubtful && v.OnDisk(file).Type == workspace.Dir
}

// Resolve follows the symlinks in an absolute path, the last one only if asked.
func (v *View) Resolve(file string, followLast bool) string {
	return v.respell(v.followLinks(file, followLast))
}

func (v *View) followLinks(file string, followLast bool) string {
	if len(file) > maxJoinedBytes {
		file = workspace.Join("", file)
	}
	if !strings.HasPrefix(file, "/") || len(file) > maxJoinedBytes {
		return v.shallow(workspace.Join("", file))
	}
	resolved, rest, missing := "", file[1:], false
	for links, lookups := 0, 0; rest != ""; {
		var name string
		name, rest, _ = strings.Cut(rest, "/")
		switch name {
		case "", ".":
			continue
		case "..":
			resolved, missing = resolved[:max(0, strings.LastIndexByte(resolved, '/'))], false
			continue
		}
		next := childPath(resolved, name, file)
		if cut := v.shallow(next); cut != next {
			return cut
		}
		// These links lead to the hook's own process, not to the shell's.
		magic := resolved == "/dev" || resolved == "/proc"
		// Below what is missing there is only what the call has put there.
		bare := len(v.changed) == 0 || len(v.children[resolved]) == 0 && !workspace.Within(resolved, "/dev") &&
			!workspace.Within(resolved, "/proc")
		if missing = missing || magic; missing && bare || magic || rest == "" && !followLast {
			resolved = next
			continue
		}
		if lookups++; lookups > maxLookups {
			v.tooDeep = true
			return next + "/" + effect.Hole
		}
		kind := v.Kind(next)
		if kind != workspace.Symlink || links == maxLinks {
			resolved, missing = next, kind == workspace.Missing
			continue
		}
		links++
		target := v.readlink(next)
		if rest = strings.TrimSuffix(target+"/"+rest, "/"); strings.HasPrefix(target, "/") {
			resolved = ""
		}
	}
	if resolved == "" {
		return "/"
	}
	return resolved
}

// childPath is dir/name. Where like starts with that, as it does until a symlink is met, no new string is made.
func childPath(dir, name, like string) string {
	end := len(dir) + 1 + len(name)
	if end <= len(like) && like[:len(dir)] == dir && like[len(dir)] == '/' && like[len(dir)+1:end] == name {
		return like[:end]
	}
	return dir + "/" + name
}

// shallow replaces what lies below MaxPathDepth with a hole.
func (v *View) shallow(file string) string {
	if len(file) <= MaxPathDepth || strings.Count(file, "/") <= MaxPathDepth {
		return file
	}
	v.tooDeep = true
	return strings.Join(strings.SplitN(file, "/", MaxPathDepth+1)[:MaxPathDepth], "/") + "/" + effect.Hole
}

func (v *View) readlink(link string) string {
	target := ""
	v.History(link, func(c *Change, rest string) {
		if target == "" && c.origin != "" {
			target, _ = v.ws.Readlink(c.origin + rest)
		} else if target == "" && rest == "" {
			target = c.Target
		}
	})
	if target == "" {
		target, _ = v.ws.Readlink(link)
	}
	if target == "" {
		return effect.Hole
	}
	return target
}

// ReadDir lists a folder, and says whether that is all of it.
func (v *View) ReadDir(dir string) (entries []workspace.Entry, complete bool) {
	complete = true
	read := func(onDisk string) {
		if !effect.Known(onDisk) {
			return
		}
		more, err := v.ws.ReadDir(onDisk, max(1, MaxEntries-v.entries))
		v.entries += len(more) + 1
		complete = complete && !errors.Is(err, workspace.ErrTooLarge) && v.entries <= MaxEntries
		if entries == nil {
			entries = slices.Clip(more)
		} else {
			entries = append(entries, more...)
		}
	}
	if v.History(dir, func(c *Change, rest string) {
		if c.origin != "" {
			read(c.origin + rest)
		}
	}) {
		read(dir)
	}
	if names := v.children[dir]; len(names) > 0 {
		if v.entries += len(names); v.entries > MaxEntries {
			return entries, false
		}
		entries = slices.DeleteFunc(slices.Clone(entries), func(e workspace.Entry) bool {
			return v.changed[path.Join(dir, e.Name)] != nil
		})
		for _, name := range names {
			if kind := v.Kind(path.Join(dir, name)); kind != workspace.Missing {
				entries = append(entries, workspace.Entry{Name: name, Type: kind})
			}
		}
		slices.SortFunc(entries, func(a, b workspace.Entry) int { return strings.Compare(a.Name, b.Name) })
		entries = slices.Compact(entries)
	}
	return entries, complete
}
