package overlay

import (
	"errors"
	"path"
	"slices"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// Version is one text that a file may have.
type Version struct {
	shell.Data
	// OnDisk is the path that the text was read from, if the call has not changed it.
	OnDisk string
	Built  bool
	Err    error
}

// Versions lists the texts that a file may have by now. None means that it does not exist.
func (v *View) Versions(file string) (all []Version) {
	var appended []shell.Data
	add := func(one Version) {
		if len(appended) > 0 {
			one.Data, one.OnDisk = shell.Join(append([]shell.Data{one.Data}, appended...), ""), ""
		}
		all = append(all, one)
	}
	fromDisk := func(onDisk string, flow effect.Flow) {
		text, err := "", workspace.ErrNotFound
		if info, seen := v.recall(onDisk); effect.Known(onDisk) && (!seen || info.Type != workspace.Missing) {
			text, err = v.ws.ReadFile(onDisk, MaxFileBytes)
		}
		if !errors.Is(err, workspace.ErrNotFound) {
			add(Version{Data: shell.Data{Text: text, Flow: flow}, OnDisk: onDisk, Err: err})
		}
	}
	var unpacked effect.Flow
	if v.History(file, func(c *Change, rest string) {
		switch {
		case c.origin != "":
			fromDisk(c.origin+rest, 0)
		case c.Ensured:
			unpacked |= c.Content.Flow
		case c.Appended:
			appended = slices.Insert(appended, 0, c.Content)
		case rest == "" && c.Kind == workspace.File:
			add(Version{Data: c.Content, Built: c.Built})
		}
	}) {
		fromDisk(file, 0)
	}
	if len(all) == 0 && unpacked != 0 {
		add(Version{Data: shell.Data{Text: effect.Hole, Flow: unpacked}})
	} else if len(all) == 0 && len(appended) > 0 {
		add(Version{})
	}
	return all
}

// Written returns what the call has put at a path, without looking at the disk.
func (v *View) Written(file string) (content shell.Data, origin string, changed bool) {
	count := 0
	diskShows := v.History(file, func(c *Change, rest string) {
		switch {
		case c.origin != "":
			origin = c.origin + rest
		case c.Ensured && (c.Content.Flow == 0 || v.OnDisk(file).Type != workspace.Missing):
			return
		case count == 0:
			content = c.Content
		default:
			content.Absorb(c.Content)
		}
		count++
	})
	if count != 1 || diskShows || origin != "" {
		content = content.Derive(effect.Hole)
	}
	return content, origin, count > 0
}

// Holdings lists the paths on disk whose only copy is now at or below a path.
func (v *View) Holdings(file string) (onDisk []string) {
	edited := true
	v.History(file, func(c *Change, rest string) {
		if c.moved {
			onDisk = append(onDisk, c.origin+rest)
		}
		// A file that was edited is still the person's work.
		isEdit := c.Kind == workspace.File && c.origin == ""
		edited = edited && (isEdit || c.Ensured || !c.Branch.Certain())
	})
	if edited {
		onDisk = append(onDisk, file)
	}
	v.Below(file, func(_ string, c *Change) {
		for ; c != nil; c = c.earlier {
			if c.moved {
				onDisk = append(onDisk, c.origin)
			}
		}
	})
	return slices.DeleteFunc(onDisk, func(p string) bool { return v.OnDisk(p).Type == workspace.Missing })
}

// Below visits the changed paths inside a folder.
func (v *View) Below(dir string, visit func(file string, c *Change)) {
	for _, name := range v.children[dir] {
		if v.entries > MaxEntries {
			return
		}
		file := path.Join(dir, name)
		if v.entries++; v.changed[file] != nil {
			visit(file, v.changed[file])
		}
		v.Below(file, visit)
	}
}

// Carry lays what is at one path over another, as a move or a copy does.
func (v *View) Carry(from, to string, moved bool, branch *shell.Branch) {
	var carried []*Change
	if v.History(from, func(c *Change, rest string) {
		copied := *c
		switch {
		case c.origin != "":
			copied.origin, copied.moved = c.origin+rest, c.moved && moved
		case rest != "" && c.Content.Flow == 0, c.Kind == workspace.Missing:
			return
		}
		carried = append(carried, &copied)
	}) || moved && slices.Contains(v.Holdings(from), from) {
		carried = append(carried, &Change{Kind: v.OnDisk(from).Type, origin: from, moved: moved, Branch: branch})
	}
	type entry struct {
		file string
		c    Change
	}
	var inside []entry
	v.Below(from, func(file string, c *Change) { inside = append(inside, entry{to + file[len(from):], *c}) })
	for _, c := range slices.Backward(carried) {
		if c.Branch.Certain() {
			c.Branch = branch
		}
		// A folder is merged into one that is there already.
		c.Ensured = c.Ensured || c.Kind == workspace.Dir || c.Kind == workspace.Missing
		v.Record(to, c)
	}
	for _, e := range inside {
		e.c.moved, e.c.depth = e.c.moved && moved, 0
		v.Record(e.file, &e.c)
	}
}
