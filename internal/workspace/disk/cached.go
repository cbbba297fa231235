package disk

import (
	"errors"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"fairlead/internal/workspace"
)

// maxCachedBytes roughly bounds what one kind of answer holds before it is dropped.
const maxCachedBytes = 32 << 20

// Cached is a [Disk] that remembers its answers, for a stream of checks
// during which nothing is expected to change.
type Cached struct {
	*Disk
	executable func() string
	// home and environment are read once, since a process's own variables do not change.
	home        string
	environment map[string]string
	infos       memo[string, workspace.Info]
	links       memo[string, string]
	dirs        memo[string, []workspace.Entry]
	largeDirs   memo[read, []workspace.Entry]
	files       memo[read, string]
	changes     memo[string, []workspace.Change]
	incoming    memo[incoming, []string]
}

type incoming struct {
	root   string
	source workspace.Source
}

type read struct {
	path  string
	limit int
}

// NewCached opens the real machine for many checks.
func NewCached() *Cached {
	d := &Disk{chargeOnlyHangs: true}
	return &Cached{Disk: d, executable: sync.OnceValue(d.Executable), home: d.Home(), environment: readEnvironment()}
}

// Forget drops every remembered answer.
func (c *Cached) Forget() {
	c.infos.clear()
	c.links.clear()
	c.dirs.clear()
	c.largeDirs.clear()
	c.files.clear()
	c.changes.clear()
	c.incoming.clear()
	c.gitSpent.Store(0)
}

// Executable implements [workspace.Workspace].
func (c *Cached) Executable() string { return c.executable() }

// Home implements [workspace.Workspace].
func (c *Cached) Home() string { return c.home }

// Getenv implements [workspace.Workspace]. Each check asks for dozens of variables, and
// [os.Getenv] takes a lock that checks on several processors would contend for.
func (c *Cached) Getenv(name string) string { return c.environment[variableKey(name)] }

func readEnvironment() map[string]string {
	environment := map[string]string{}
	for _, pair := range os.Environ() {
		name, _, _ := strings.Cut(pair, "=")
		environment[variableKey(name)] = os.Getenv(name)
	}
	return environment
}

// variableKey is equal for all spellings of one variable's name.
func variableKey(name string) string {
	if OS == workspace.Windows {
		return strings.ToUpper(name)
	}
	return name
}

// Lstat implements [workspace.Workspace].
func (c *Cached) Lstat(path string) workspace.Info {
	info, _ := c.infos.get(path, func() (workspace.Info, int, error) { return c.Disk.Lstat(path), len(path), nil })
	return info
}

// Readlink implements [workspace.Workspace].
func (c *Cached) Readlink(path string) (string, error) {
	return c.links.get(path, func() (string, int, error) {
		target, err := c.Disk.Readlink(path)
		return target, len(path) + len(target), err
	})
}

// ReadDir implements [workspace.Workspace].
func (c *Cached) ReadDir(path string, limit int) ([]workspace.Entry, error) {
	list := func() ([]workspace.Entry, int, error) {
		entries, err := c.Disk.ReadDir(path, limit)
		return entries, len(path) + len(entries)*entryOverhead, err
	}
	entries, err := c.dirs.get(path, list)
	// The limit is what a call has left to spend, so it is seldom the same twice. It matters only where it is reached.
	if len(entries) > limit || errors.Is(err, workspace.ErrTooLarge) {
		entries, err = c.largeDirs.get(read{path, limit}, list)
	}
	return slices.Clone(entries), err
}

// ReadFile implements [workspace.Workspace].
func (c *Cached) ReadFile(path string, limit int) (string, error) {
	return c.files.get(read{path, limit}, func() (string, int, error) {
		data, err := c.Disk.ReadFile(path, limit)
		return data, len(path) + len(data), err
	})
}

// Changes implements [workspace.Workspace]. It asks git about the whole tree
// once, and about single paths only where that cannot answer.
func (c *Cached) Changes(root string, paths []string) ([]workspace.Change, error) {
	elsewhere := func(p string) bool { return !workspace.Within(p, root) || owningRepository(c, root, p) != root }
	if !slices.ContainsFunc(paths, elsewhere) {
		if all, err := c.askGit(root, []string{root}); err == nil {
			return touching(all, paths), nil
		}
	}
	changes, err := c.askGit(root, paths)
	return slices.Clone(changes), err
}

func (c *Cached) askGit(root string, paths []string) ([]workspace.Change, error) {
	key := root + "\x00" + strings.Join(paths, "\x00")
	return c.changes.get(key, func() ([]workspace.Change, int, error) {
		changes, err := c.Disk.Changes(root, paths)
		return changes, len(key) + len(changes)*entryOverhead, err
	})
}

// Incoming implements [workspace.Workspace].
func (c *Cached) Incoming(root string, source workspace.Source) ([]string, error) {
	files, err := c.incoming.get(incoming{root, source}, func() ([]string, int, error) {
		files, err := c.Disk.Incoming(root, source)
		return files, len(root) + len(files)*entryOverhead, err
	})
	return slices.Clone(files), err
}

// entryOverhead is about what one remembered item costs besides its text.
const entryOverhead = 128

// memo remembers the answers of one kind, failures included.
type memo[K comparable, V any] struct {
	answers sync.Map
	bytes   atomic.Int64
}

type answer[V any] struct {
	value V
	err   error
}

func (m *memo[K, V]) get(key K, find func() (value V, size int, err error)) (V, error) {
	if stored, ok := m.answers.Load(key); ok {
		known, _ := stored.(*answer[V])
		return known.value, known.err
	}
	value, size, err := find()
	if m.bytes.Add(int64(size+entryOverhead)) > maxCachedBytes {
		m.clear()
	}
	m.answers.Store(key, &answer[V]{value, err})
	return value, err
}

func (m *memo[K, V]) clear() {
	m.answers.Clear()
	m.bytes.Store(0)
}
