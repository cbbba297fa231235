package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/config/yamledit"
	"fairlead/internal/policy"
	"fairlead/internal/store/state"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
)

const (
	newFileText               = "version: 1\n"
	newFileMode   fs.FileMode = 0o644
	byteOrderMark             = "\ufeff"
)

// Editor changes the user's or a project's file, and keeps its comments and layout.
// The first failure of a change is kept, and returned by Save.
type Editor struct {
	Path  string
	Layer policy.Layer
	// Existed says that there was a file to begin with.
	Existed bool
	// Trusted says that the file applies in full once it is saved. A project's
	// file stays trusted if it was, and a new one holds only what was added here.
	Trusted bool

	ws workspace.Workspace
	// saved holds the file's bytes as they were read, before their decoded text, and after that text with the edits.
	saved, before, after string
	err                  error
}

// EditUser opens the user's file, which need not exist.
func EditUser(ws workspace.Workspace) (*Editor, error) {
	file := UserFile(ws)
	if file == "" {
		return nil, errors.New("there is no home folder to keep the configuration in; set HOME")
	}
	return edit(ws, policy.UserLayer, file)
}

// EditProject opens the file of the project around dir, which need not exist.
func EditProject(ws workspace.Workspace, dir string) (*Editor, error) {
	file := ProjectFile(ws, dir)
	if file == "" {
		return nil, fmt.Errorf("%s is not in a project", dir)
	}
	return edit(ws, policy.ProjectLayer, file)
}

func edit(ws workspace.Workspace, layer policy.Layer, file string) (*Editor, error) {
	e := &Editor{Path: file, Layer: layer, Trusted: true, ws: ws, after: newFileText}
	if ws.Lstat(file).Type == workspace.Missing {
		return e, nil
	}
	var err error
	if e.saved, err = ws.ReadFile(file, maxFileBytes); err != nil {
		return nil, &Problem{File: file, Message: "cannot be read: " + err.Error()}
	}
	e.Existed, e.before = true, text.Decode(e.saved)
	e.after = e.before
	if layer == policy.ProjectLayer {
		root, _ := parse(file, e.before)
		e.Trusted = (&cache{ws: ws}).isTrusted(file, e.before, root)
	}
	if e.err = e.check(); e.err == nil && strings.Count(e.before, "\ufffd") > strings.Count(e.saved, "\ufffd") {
		e.err = &Problem{File: file, Message: "is not UTF-8, so an edit would lose characters; save it as UTF-8"}
	}
	if e.err != nil {
		e.err = fmt.Errorf("%w\nFix that first; nothing was changed", e.err)
	}
	return e, nil
}

// Add puts entries in the list at a dotted key, such as "allowlists.commands", unless they are there.
func (e *Editor) Add(key string, entries ...string) {
	list := yamledit.List()
	for _, entry := range entries {
		list.Content = append(list.Content, yamledit.String(entry))
	}
	e.Merge(yamledit.Nest(strings.Split(key, "."), list))
}

// Remove takes an entry out of the list at a dotted key, if it is there.
func (e *Editor) Remove(key, entry string) {
	if e.err == nil {
		e.after, e.err = yamledit.Remove(e.after, strings.Split(key, "."), entry)
	}
}

// Merge adds settings: mappings merge by key, lists gain what they lack, and scalars are replaced.
func (e *Editor) Merge(settings *yaml.Node) {
	if e.err == nil {
		e.after, e.err = yamledit.Merge(e.after, settings)
	}
}

// Replace puts another text in the file's place.
func (e *Editor) Replace(source string) { e.after, e.err, e.Trusted = source, nil, true }

// Changed reports whether there is anything to save.
func (e *Editor) Changed() bool { return e.after != e.before }

// Err is what would stop Save, short of a failure to write.
func (e *Editor) Err() error {
	if e.err != nil {
		return e.err
	}
	return e.check()
}

func (e *Editor) check() error {
	if len(e.after) > maxFileBytes {
		return &Problem{File: e.Path, Message: fmt.Sprintf("would be larger than %d bytes", maxFileBytes)}
	}
	root, problems := parse(e.Path, e.after)
	problems = append(problems, (&layer{File{Layer: e.Layer, Path: e.Path}, root}).wideRoots(e.ws.Home())...)
	return join(problems)
}

// Save writes the file in one step, through a symlink and with its mode, and renews a project's pin.
// It refuses a result that is not valid, and a file that someone else has changed meanwhile.
func (e *Editor) Save() error {
	if err := e.Err(); err != nil || !e.Changed() {
		return err
	}
	if lock := stateFile(e.ws, "config-locks", e.Path); lock != "" {
		return state.Locked(lock, e.write)
	}
	return e.write()
}

func (e *Editor) write() error {
	if now, _ := e.ws.ReadFile(e.Path, maxFileBytes); now != e.saved {
		return fmt.Errorf("%s was changed meanwhile; try again", e.Path)
	}
	target, mode := e.Path, newFileMode
	if resolved, err := filepath.EvalSymlinks(target); err == nil {
		target = resolved
	}
	if info, err := os.Stat(target); err == nil {
		mode = info.Mode().Perm()
	}
	content := e.after
	if strings.Contains(e.saved, "\r\n") {
		content = strings.ReplaceAll(content, "\n", "\r\n")
	}
	if strings.HasPrefix(e.saved, byteOrderMark) {
		content = byteOrderMark + content
	}
	if err := state.WriteDurably(target, []byte(content), mode); err != nil {
		return err
	}
	e.saved, e.before = content, e.after
	if e.Layer == policy.ProjectLayer && e.Trusted {
		return Trust(e.ws, e.Path, e.after)
	}
	return nil
}

// Check reports the first mistake in settings that are meant for a file, without a file's name or line.
func Check(settings *yaml.Node) error {
	c := &checker{}
	if c.document(settings); len(c.problems) > 0 {
		return errors.New(c.problems[0].Message)
	}
	return nil
}
