package analyze

import (
	"errors"
	"path"
	"slices"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// version is one text that a file may have.
type version struct {
	shell.Data
	// onDisk is the path that the text was read from, if the call has not changed it.
	onDisk string
	built  bool
	err    error
}

// versions lists the texts that a file may have by now. None means that it does not exist.
func (v *view) versions(file string) (all []version) {
	var appended []shell.Data
	add := func(one version) {
		if len(appended) > 0 {
			one.Data, one.onDisk = shell.Join(append([]shell.Data{one.Data}, appended...), ""), ""
		}
		all = append(all, one)
	}
	fromDisk := func(onDisk string, flow effect.Flow) {
		text, err := "", workspace.ErrNotFound
		if effect.Known(onDisk) {
			text, err = v.ws.ReadFile(onDisk, maxFileBytes)
		}
		if !errors.Is(err, workspace.ErrNotFound) {
			add(version{Data: shell.Data{Text: text, Flow: flow}, onDisk: onDisk, err: err})
		}
	}
	var unpacked effect.Flow
	if v.history(file, func(c *change, rest string) {
		switch {
		case c.origin != "":
			fromDisk(c.origin+rest, 0)
		case c.ensured:
			unpacked |= c.content.Flow
		case c.appended:
			appended = slices.Insert(appended, 0, c.content)
		case rest == "" && c.kind == workspace.File:
			add(version{Data: c.content, built: c.built})
		}
	}) {
		fromDisk(file, 0)
	}
	if len(all) == 0 && unpacked != 0 {
		add(version{Data: shell.Data{Text: effect.Hole, Flow: unpacked}})
	} else if len(all) == 0 && len(appended) > 0 {
		add(version{})
	}
	return all
}

// written returns what the call has put at a path, without looking at the disk.
func (v *view) written(file string) (content shell.Data, origin string, changed bool) {
	count := 0
	diskShows := v.history(file, func(c *change, rest string) {
		switch {
		case c.origin != "":
			origin = c.origin + rest
		case c.ensured && (c.content.Flow == 0 || v.onDisk(file).Type != workspace.Missing):
			return
		case count == 0:
			content = c.content
		default:
			content.Absorb(c.content)
		}
		count++
	})
	if count != 1 || diskShows || origin != "" {
		content = content.Derive(effect.Hole)
	}
	return content, origin, count > 0
}

// holdings lists the paths on disk whose only copy is now at or below a path.
func (v *view) holdings(file string) (onDisk []string) {
	edited := true
	v.history(file, func(c *change, rest string) {
		if c.moved {
			onDisk = append(onDisk, c.origin+rest)
		}
		// A file that was edited is still the person's work.
		edited = edited && (c.kind == workspace.File && c.origin == "" || c.ensured || !c.branch.Certain())
	})
	if edited {
		onDisk = append(onDisk, file)
	}
	v.below(file, func(_ string, c *change) {
		for ; c != nil; c = c.earlier {
			if c.moved {
				onDisk = append(onDisk, c.origin)
			}
		}
	})
	return slices.DeleteFunc(onDisk, func(p string) bool { return v.onDisk(p).Type == workspace.Missing })
}

// below visits the changed paths inside a folder.
func (v *view) below(dir string, visit func(file string, c *change)) {
	for _, name := range v.children[dir] {
		if v.entries > maxEntries {
			return
		}
		file := path.Join(dir, name)
		if v.entries++; v.changed[file] != nil {
			visit(file, v.changed[file])
		}
		v.below(file, visit)
	}
}

// carry lays what is at one path over another, as a move or a copy does.
func (v *view) carry(from, to string, moved bool, branch *shell.Branch) {
	var carried []*change
	if v.history(from, func(c *change, rest string) {
		copied := *c
		switch {
		case c.origin != "":
			copied.origin, copied.moved = c.origin+rest, c.moved && moved
		case rest != "" && c.content.Flow == 0, c.kind == workspace.Missing:
			return
		}
		carried = append(carried, &copied)
	}) || moved && slices.Contains(v.holdings(from), from) {
		carried = append(carried, &change{kind: v.onDisk(from).Type, origin: from, moved: moved, branch: branch})
	}
	type entry struct {
		file string
		c    change
	}
	var inside []entry
	v.below(from, func(file string, c *change) { inside = append(inside, entry{to + file[len(from):], *c}) })
	for _, c := range slices.Backward(carried) {
		if c.branch.Certain() {
			c.branch = branch
		}
		// A folder is merged into one that is there already.
		c.ensured = c.ensured || c.kind == workspace.Dir || c.kind == workspace.Missing
		v.record(to, c)
	}
	for _, e := range inside {
		e.c.moved, e.c.depth = e.c.moved && moved, 0
		v.record(e.file, &e.c)
	}
}
