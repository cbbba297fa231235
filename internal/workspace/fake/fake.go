// Package fake is a workspace that exists only in memory, for tests and golden files.
//
// Describe it first and then ask it: the methods that describe are not safe for
// concurrent use. They take absolute paths or ones that start with "~", and make
// the folders above what they add.
package fake

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"fairlead/internal/workspace"
)

const maxLinks = 40

var errLinkLoop = errors.New("too many levels of symbolic links")

// Workspace is a described machine.
type Workspace struct {
	// GitError, if set, is what Changes returns, as when git is missing or hangs.
	GitError error

	os         workspace.OS
	executable string
	env        map[string]string
	nodes      map[string]node
}

type node struct {
	// name is the path as it was first spelled. The map's key is folded, where the system folds case.
	name string
	kind workspace.Type
	// content is a file's text or a symlink's target.
	content string
	// state is zero for what is committed, or in no repository.
	state workspace.State
}

// New is a Linux machine with nothing but an empty home at [Home].
func New() *Workspace { return NewOn(workspace.Linux) }

// NewOn is a machine with nothing but an empty home, where that system has it.
func NewOn(os workspace.OS) *Workspace {
	home := Home
	switch os {
	case workspace.MacOS:
		home = "/Users/dev"
	case workspace.Windows:
		home = "C:/Users/dev"
	case workspace.Linux:
	}
	w := &Workspace{os: os, executable: home + installedAt, env: map[string]string{"HOME": home}, nodes: map[string]node{}}
	return w.Dir(home)
}

func (w *Workspace) node(name string) node { return w.nodes[w.os.Fold(name)] }

// Env sets a variable. Setting HOME moves "~".
func (w *Workspace) Env(name, value string) *Workspace {
	w.env[name] = value
	return w
}

// File adds a file. In a repository it is committed and unmodified.
func (w *Workspace) File(name, content string) *Workspace { return w.FileIn(0, name, content) }

// FileIn adds a file in a git state. A [workspace.Removed] one is known only to git.
func (w *Workspace) FileIn(state workspace.State, name, content string) *Workspace {
	kind := workspace.File
	if state == workspace.Removed {
		kind = workspace.Missing
	}
	return w.add(name, node{kind: kind, content: content, state: state})
}

// Dir adds a folder.
func (w *Workspace) Dir(name string) *Workspace { return w.add(name, node{kind: workspace.Dir}) }

// Symlink adds a link. Its target may also be relative.
func (w *Workspace) Symlink(name, target string) *Workspace {
	return w.add(name, node{kind: workspace.Symlink, content: w.expand(target)})
}

// Special adds a device, FIFO or socket.
func (w *Workspace) Special(name string) *Workspace {
	return w.add(name, node{kind: workspace.Special})
}

// Repository makes a folder the root of a git working tree on the branch main.
func (w *Workspace) Repository(root string) *Workspace {
	return w.File(root+"/.git/HEAD", "ref: refs/heads/main\n").
		File(root+"/.git/config", "[core]\n\trepositoryformatversion = 0\n").
		Dir(root + "/.git/hooks").Dir(root + "/.git/objects").Dir(root + "/.git/refs")
}

// Mark sets the git state of what is already there. An ignored folder stands for all that is in it.
func (w *Workspace) Mark(state workspace.State, names ...string) *Workspace {
	for _, name := range names {
		name = path.Clean(w.expand(name))
		marked := w.node(name)
		marked.name, marked.state = name, state
		w.nodes[w.os.Fold(name)] = marked
	}
	return w
}

// Remove takes away a path and all below it, as if it had never been there.
func (w *Workspace) Remove(name string) *Workspace {
	name = path.Clean(w.expand(name))
	maps.DeleteFunc(w.nodes, func(p string, _ node) bool { return workspace.Within(p, w.os.Fold(name)) })
	return w
}

func (w *Workspace) expand(name string) string {
	if workspace.Within(name, "~") {
		return w.Home() + name[1:]
	}
	return name
}

func (w *Workspace) add(name string, n node) *Workspace {
	n.name = w.os.Join("/", w.expand(name))
	w.nodes[w.os.Fold(n.name)] = n
	for dir := path.Dir(n.name); dir != "." && w.node(dir).kind != workspace.Dir; dir = path.Dir(dir) {
		w.nodes[w.os.Fold(dir)] = node{name: dir, kind: workspace.Dir}
	}
	return w
}

// resolve follows the symlinks in a path, the last one only if asked to.
func (w *Workspace) resolve(name string, followLast bool) (string, error) {
	at, rest := "/", strings.Split(name, "/")
	if w.os == workspace.Windows && workspace.HasDrive(name) {
		at, rest = rest[0], rest[1:]
	}
	for links := 0; len(rest) > 0; {
		next := path.Join(at, rest[0])
		rest = rest[1:]
		n := w.node(next)
		if n.kind != workspace.Symlink || len(rest) == 0 && !followLast {
			at = next
			continue
		}
		if links++; links > maxLinks {
			return "", errLinkLoop
		}
		if path.IsAbs(n.content) {
			at = "/"
		}
		rest = append(strings.Split(n.content, "/"), rest...)
	}
	return at, nil
}

// OS implements [workspace.Workspace].
func (w *Workspace) OS() workspace.OS { return w.os }

// Getenv implements [workspace.Workspace].
func (w *Workspace) Getenv(name string) string { return w.env[name] }

// Home implements [workspace.Workspace].
func (w *Workspace) Home() string { return w.env["HOME"] }

// Executable implements [workspace.Workspace].
func (w *Workspace) Executable() string { return w.executable }

// Lstat implements [workspace.Workspace].
func (w *Workspace) Lstat(name string) workspace.Info {
	name, err := w.resolve(name, false)
	if err != nil {
		return workspace.Info{Type: workspace.Special}
	}
	n := w.node(name)
	if n.kind == workspace.Missing {
		return workspace.Info{}
	}
	return workspace.Info{Type: n.kind, Size: int64(len(n.content))}
}

// Readlink implements [workspace.Workspace].
func (w *Workspace) Readlink(name string) (string, error) {
	name, err := w.resolve(name, false)
	switch n := w.node(name); {
	case err != nil:
		return "", err
	case n.kind == workspace.Symlink:
		return n.content, nil
	case n.kind == workspace.Missing:
		return "", workspace.ErrNotFound
	default:
		return "", fmt.Errorf("%s is not a symbolic link", name)
	}
}

// ReadDir implements [workspace.Workspace].
func (w *Workspace) ReadDir(name string, limit int) ([]workspace.Entry, error) {
	dir, err := w.resolve(name, true)
	if err != nil {
		return nil, err
	}
	if w.node(dir).kind != workspace.Dir {
		return nil, workspace.ErrNotFound
	}
	var entries []workspace.Entry
	dir = w.os.Fold(dir)
	for p, n := range w.nodes {
		if n.kind != workspace.Missing && p != dir && path.Dir(p) == dir {
			entries = append(entries, workspace.Entry{Name: path.Base(n.name), Type: n.kind})
		}
	}
	slices.SortFunc(entries, func(a, b workspace.Entry) int { return strings.Compare(a.Name, b.Name) })
	if len(entries) > limit {
		return entries[:limit], workspace.ErrTooLarge
	}
	return entries, nil
}

// ReadFile implements [workspace.Workspace].
func (w *Workspace) ReadFile(name string, limit int) (string, error) {
	name, err := w.resolve(name, true)
	switch n := w.node(name); {
	case err != nil:
		return "", err
	case n.kind == workspace.Missing:
		return "", workspace.ErrNotFound
	case n.kind != workspace.File:
		return "", workspace.ErrNotRegular
	case len(n.content) > limit:
		return n.content[:limit], workspace.FileTooLarge(limit)
	default:
		return n.content, nil
	}
}

// Changes implements [workspace.Workspace].
func (w *Workspace) Changes(root string, paths []string) ([]workspace.Change, error) {
	if w.GitError != nil {
		return nil, w.GitError
	}
	if w.node(root+"/.git").kind == workspace.Missing {
		return nil, fmt.Errorf("%s is not a git repository", root)
	}
	asked := make([]string, len(paths))
	for i, p := range paths {
		asked[i] = w.os.Fold(p)
	}
	var changes []workspace.Change
	for p, n := range w.nodes {
		counts := n.state != 0 && len(p) > len(root) && workspace.Within(p, w.os.Fold(root))
		if counts && (workspace.Change{Path: p}).Touches(asked) && !w.coveredFromAbove(root, p) {
			changes = append(changes, workspace.Change{Path: root + n.name[len(root):], State: n.state})
		}
	}
	slices.SortFunc(changes, func(a, b workspace.Change) int { return strings.Compare(a.Path, b.Path) })
	return changes, nil
}

// Incoming implements [workspace.Workspace]. A fake repository has one commit, which holds nothing that is not tracked.
func (w *Workspace) Incoming(_ string, source workspace.Source) ([]string, error) {
	if source.Revision != "HEAD" {
		return nil, fmt.Errorf("the revision %s: %w", source.Revision, workspace.ErrNotFound)
	}
	return nil, w.GitError
}

func (w *Workspace) coveredFromAbove(root, p string) bool {
	for dir := path.Dir(p); len(dir) > len(root); dir = path.Dir(dir) {
		if w.node(dir).state != 0 {
			return true
		}
	}
	return false
}

// Unpushed implements [workspace.Workspace]. Origin has every commit.
func (w *Workspace) Unpushed(string, []string) ([]string, error) { return nil, w.GitError }
