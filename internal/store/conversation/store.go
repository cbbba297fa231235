package conversation

import (
	"cmp"
	"errors"
	"io/fs"
	"iter"
	"os"
	"slices"
	"strings"
	"time"

	"fairlead/internal/store/state"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/xdg"
)

const (
	extension = ".json"
	maxBytes  = 8 << 20
	// maxJoins bounds the chain from a subagent to the conversation at the top.
	maxJoins = 8
	idWidth  = 200

	damaged = "its saved state is damaged, or could not be written"
	missing = "its saved state is missing"
)

var errNoHome = errors.New("there is no home folder")

// Store is the folder of records.
type Store struct {
	ws  workspace.Workspace
	dir string
}

// NewStore locates the folder. It touches no file.
func NewStore(ws workspace.Workspace) Store {
	if dir := xdg.StateDir(ws); dir != "" {
		return Store{ws: ws, dir: dir + "/conversations"}
	}
	return Store{}
}

// Conversation is a record with its place in a store.
type Conversation struct {
	Record
	// Known says that the store holds a record, sound or not.
	Known bool
	// Written is set by [Store.Newest].
	Written time.Time
	store   Store
	unsaved bool
}

// Unsaved is a new conversation that lives in memory alone.
func Unsaved(host string) *Conversation {
	return &Conversation{Record: Record{Key: Digest(host), Host: host}, Known: true, unsaved: true}
}

// Open reads a conversation's record, or that of the one which it has joined.
// A record that cannot be read comes back locked.
func (s Store) Open(host, id, dir string) *Conversation {
	c := s.load(Digest(host, id))
	for range maxJoins {
		if c.joined == "" {
			break
		}
		c = s.load(c.joined)
	}
	c.describe(host, text.Truncate(id, idWidth), dir)
	return c
}

func (c *Conversation) describe(host, id, dir string) {
	c.Host, c.ID, c.Dir = cmp.Or(c.Host, host), cmp.Or(c.ID, id), cmp.Or(c.Dir, dir)
}

func (s Store) path(key string) string { return s.dir + "/" + key + extension }

func (s Store) load(key string) *Conversation {
	c := &Conversation{Record: Record{Key: key}, store: s}
	if s.dir == "" {
		return c
	}
	data, err := s.ws.ReadFile(s.path(key), maxBytes)
	record, sound := decode(data)
	switch absent := errors.Is(err, workspace.ErrNotFound); {
	case absent && !s.wasWritten(key):
		return c
	case absent:
		c.LosePast(Source{What: missing, At: time.Now()})
	case err != nil || !sound:
		c.LosePast(Source{What: damaged, At: modified(s.path(key))})
	default:
		c.Record, c.Key = record, key
	}
	c.Known = true
	return c
}

// witness names an empty file, in a folder of its own, that tells a record which is gone from one that never was.
func (s Store) witness(key string) string { return s.dir + "-begun/" + key }

func (s Store) wasWritten(key string) bool {
	if _, err := os.Lstat(s.witness(key)); err != nil {
		return false
	}
	// Another hook may have written both files since the record was looked for.
	_, err := os.Lstat(s.path(key))
	return err != nil
}

func modified(path string) time.Time {
	if info, err := os.Lstat(path); err == nil {
		return info.ModTime()
	}
	return time.Now()
}

// Change applies an edit that reports whether it changed anything. It is tried
// on the record as it was read, which spares most calls the file lock, and then
// again on the latest record under that lock.
func (c *Conversation) Change(edit func(*Record) bool) error {
	if !edit(&c.Record) || c.unsaved {
		return nil
	}
	if c.store.dir == "" {
		return errNoHome
	}
	return state.Locked(c.store.dir+"/.lock", func() error {
		current := c.store.load(c.Key)
		current.describe(c.Host, c.ID, c.Dir)
		if !current.Known {
			current.Began = time.Now()
			c.store.prune(current.Began)
		}
		edit(&current.Record)
		*c = *current
		return c.save()
	})
}

// SaveLock is the last resort for a lock on the conversation that [Conversation.Change] could not record.
// It writes without the file lock. If that fails too, as on a full disk, it empties the record: that takes
// no space, and an empty record means locked.
func (c *Conversation) SaveLock() {
	if err := c.save(); err != nil && c.store.dir != "" {
		_ = state.Empty(c.store.path(c.Key))
	}
}

func (c *Conversation) save() error {
	if c.store.dir == "" {
		return errNoHome
	}
	isNew := !c.Known
	c.Known = true
	err := state.WriteAtomic(c.store.path(c.Key), c.encode(), state.FileMode)
	if err == nil && isNew {
		// Without it, only the loss of the record would go unseen.
		_, _ = state.Append(c.store.witness(c.Key), nil)
	}
	return err
}

// Join makes a subagent share its parent's record from now on, and hands over any lock that it had.
func (c *Conversation) Join(parent *Conversation) error {
	if c.Key == parent.Key {
		return nil
	}
	err := parent.Change(func(r *Record) bool {
		for _, source := range c.Causes() {
			r.Lock(source)
		}
		r.Saw(c.Private)
		return true
	})
	if err != nil {
		return err
	}
	return c.Change(func(r *Record) bool {
		r.Unlock()
		r.joined = parent.Key
		return true
	})
}

// Newest yields the conversations, the one last written first. Each is read when its turn comes.
func (s Store) Newest() iter.Seq[*Conversation] {
	type file struct {
		key     string
		written time.Time
	}
	entries, _ := os.ReadDir(s.dir)
	var files []file
	for _, entry := range entries {
		key, isRecord := strings.CutSuffix(entry.Name(), extension)
		if info, err := entry.Info(); err == nil && isRecord && isDigest(key) {
			files = append(files, file{key, info.ModTime()})
		}
	}
	slices.SortFunc(files, func(a, b file) int { return b.written.Compare(a.written) })
	return func(yield func(*Conversation) bool) {
		for _, f := range files {
			c := s.load(f.key)
			if c.Written = f.written; c.joined == "" && !yield(c) {
				return
			}
		}
	}
}

// Locked lists the conversations that are locked.
func (s Store) Locked() ([]*Conversation, error) {
	if s.dir == "" {
		return nil, errNoHome
	}
	entries, err := os.ReadDir(s.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var locked []*Conversation
	for _, entry := range entries {
		if key, ok := strings.CutSuffix(entry.Name(), extension); ok && isDigest(key) {
			if c := s.load(key); len(c.Causes()) > 0 {
				locked = append(locked, c)
			}
		}
	}
	return locked, err
}
