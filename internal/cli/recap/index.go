package recap

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fairlead/internal/store/audit"
	"fairlead/internal/store/conversation"
	"fairlead/internal/workspace"
)

// Index ties the log's entries to their conversations. A subagent's belong to the one that started it.
type Index struct {
	log      *audit.Log
	journals conversation.Store
	byID     map[agentsID]*conversation.Conversation
}

type agentsID struct{ host, id string }

// NewIndex reads nothing yet.
func NewIndex(ws workspace.Workspace, log *audit.Log) *Index {
	return &Index{log: log, journals: conversation.NewStore(ws), byID: map[agentsID]*conversation.Conversation{}}
}

// Of is an entry's conversation, whether or not that still has a journal.
func (x *Index) Of(entry *audit.Entry) *conversation.Conversation {
	id := agentsID{entry.Host, entry.Conversation}
	if x.byID[id] == nil {
		x.byID[id] = x.journals.Open(entry.Host, entry.Conversation, entry.Dir)
	}
	return x.byID[id]
}

// Find gives the one conversation whose short id, or whose agent's own, is or starts with id.
func (x *Index) Find(id string) (*conversation.Conversation, error) {
	exact, started := map[string]*conversation.Conversation{}, map[string]*conversation.Conversation{}
	consider := func(c *conversation.Conversation, own string) {
		if id == own || id == c.ShortID() {
			exact[c.Key] = c
		} else if id != "" && (strings.HasPrefix(own, id) || strings.HasPrefix(c.Key, id)) {
			started[c.Key] = c
		}
	}
	for c := range x.journals.Newest() {
		consider(c, c.ID)
	}
	if len(exact) == 0 {
		if err := x.read(func(entry *audit.Entry) bool {
			consider(x.Of(entry), entry.Conversation)
			return true
		}); err != nil {
			return nil, err
		}
	}
	if len(exact) == 0 {
		exact = started
	}
	switch found := slices.Collect(maps.Values(exact)); len(found) {
	case 0:
		return nil, fmt.Errorf("there is no conversation %q; `fairlead report --since 30d` lists them", id)
	case 1:
		return found[0], nil
	default:
		return nil, fmt.Errorf("%d conversations match %q; `fairlead report --since 30d` lists them", len(found), id)
	}
}

// Latest gives the conversation that last made a call in a project, or nil.
func (x *Index) Latest(project string) (latest *conversation.Conversation, err error) {
	elsewhere := map[string]bool{}
	err = x.read(func(entry *audit.Entry) bool {
		if !elsewhere[entry.Dir] && workspace.Within(resolved(entry.Dir), project) {
			latest = x.Of(entry)
		}
		elsewhere[entry.Dir] = true
		return latest == nil
	})
	return latest, err
}

// Since lists the conversations that have made a call since a time, the one that did so last at the end.
func (x *Index) Since(since time.Time) (active []*conversation.Conversation, err error) {
	seen := map[string]bool{}
	err = x.read(func(entry *audit.Entry) bool {
		if c := x.Of(entry); !entry.Time.Before(since) && !seen[c.Key] {
			seen[c.Key], active = true, append(active, c)
		}
		return entry.Time.Add(time.Minute).After(since)
	})
	slices.Reverse(active)
	return active, err
}

// entriesOf gives each conversation's entries by its key, oldest first.
func (x *Index) entriesOf(conversations []*conversation.Conversation) (map[string][]*audit.Entry, error) {
	byKey := map[string][]*audit.Entry{}
	for _, c := range conversations {
		byKey[c.Key] = nil
	}
	err := x.read(func(entry *audit.Entry) bool {
		key := x.Of(entry).Key
		if later, wanted := byKey[key]; wanted {
			byKey[key] = append(later, entry)
		}
		return true
	})
	for _, entries := range byKey {
		slices.Reverse(entries)
	}
	return byKey, err
}

func (x *Index) read(visit func(*audit.Entry) bool) error {
	if _, err := x.log.Read(visit); err != nil {
		return fmt.Errorf("reading the log: %w", err)
	}
	return nil
}

// resolved spells a folder as checkpoints do.
func resolved(dir string) string {
	target, _ := filepath.EvalSymlinks(dir)
	return filepath.ToSlash(cmp.Or(target, dir))
}
