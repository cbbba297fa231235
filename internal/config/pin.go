package config

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/store/state"
	"fairlead/internal/workspace"
)

// A pin is a file in the state folder that holds the path and the whole text of a project's file that was trusted.
const pinFormat = "fairlead trust pin 1"

func pinFile(ws workspace.Workspace, file string) string { return stateFile(ws, "trust", file) }

func pinHeader(file string) string { return pinFormat + "\n" + file + "\x00\n" }

func pinnedText(ws workspace.Workspace, file string) (source string, found bool) {
	// Decoding can make a file's text longer than the file.
	content, err := ws.ReadFile(pinFile(ws, file), 4*maxFileBytes)
	source, found = strings.CutPrefix(content, pinHeader(file))
	return source, found && err == nil
}

// inRealFolder resolves a file's folder, since the person and the agent may reach one project by different links.
func inRealFolder(file string) string {
	if dir, err := filepath.EvalSymlinks(path.Dir(file)); err == nil {
		return filepath.ToSlash(filepath.Join(dir, path.Base(file)))
	}
	return file
}

// counterparts are the other paths whose pins count for a file. The first lies in the repository's git folder,
// so that trust outlasts the worktree in which it was given. The rest are the file in each other worktree.
func counterparts(ws workspace.Workspace, file string) []string {
	files := place.SameRepository(ws, path.Dir(file))
	for i := range files {
		files[i] += "/" + path.Base(file)
	}
	return files
}

// isTrusted reports whether a project's file, whose checked content is root, means the same as one that was pinned.
func (c *cache) isTrusted(file, source string, root value) bool {
	matches := func(pinned string) bool {
		trusted, found := pinnedText(c.ws, pinned)
		if !found || trusted == source {
			return found
		}
		meant, _ := c.parse(pinFile(c.ws, pinned), trusted)
		return root.exists() && sameMeaning(root, meant)
	}
	file = inRealFolder(file)
	return matches(file) || slices.ContainsFunc(counterparts(c.ws, file), matches)
}

// sameMeaning ignores comments, layout, quoting and the order of a mapping's keys.
func sameMeaning(a, b value) bool {
	switch {
	case a.kind != b.kind, a.key != b.key:
		return false
	case a.kind == scalarValue:
		return a.text == b.text
	case isCatalog(a.key) && a.get("table").kind == scalarValue:
		// The text beside the compiled table is only for showing, and has comments.
		return a.get("table").text == b.get("table").text
	default:
		return slices.EqualFunc(comparableItems(a), comparableItems(b), sameMeaning)
	}
}

func comparableItems(v value) []value {
	items := slices.Collect(v.items())
	if v.kind == mappingValue {
		// A section may appear twice, and then the order of the two counts.
		slices.SortStableFunc(items, func(a, b value) int { return strings.Compare(a.key, b.key) })
	}
	return items
}

// Trust pins a project's file, so that all of it applies in each worktree where it means the same.
func Trust(ws workspace.Workspace, file, source string) error {
	file = inRealFolder(file)
	if pinFile(ws, file) == "" {
		return errors.New("there is no state folder to keep the pin in; set HOME")
	}
	write := func(pinned string) error {
		return state.WriteDurably(pinFile(ws, pinned), []byte(pinHeader(pinned)+source), state.FileMode)
	}
	err := write(file)
	if shared := counterparts(ws, file); err == nil && len(shared) > 0 {
		err = write(shared[0])
	}
	return err
}

// Distrust removes every pin that counts for a project's file.
func Distrust(ws workspace.Workspace, file string) error {
	file = inRealFolder(file)
	for _, pinned := range append(counterparts(ws, file), file) {
		if err := os.Remove(pinFile(ws, pinned)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
