package catalog

import (
	"strings"
	"sync"
)

// Memo keeps the entries that were found in a table, so that each line is searched for and decoded once.
// A table never changes, and bounds their number. The zero value is ready to use, also from several goroutines.
type Memo struct{ entries sync.Map }

// Program is [Table.Program]. One memo serves one table.
func (m *Memo) Program(t Table, name string) (Entry, bool) {
	if entry := m.load(name); entry != nil {
		return *entry, true
	}
	// The name may be a piece of a long command, which should not be kept.
	entry, ok := t.Program(strings.Clone(name))
	if ok {
		m.store(entry.name, &entry)
	}
	return entry, ok
}

func (m *Memo) load(word string) *Entry {
	if m == nil {
		return nil
	}
	stored, _ := m.entries.Load(word)
	entry, _ := stored.(*Entry)
	return entry
}

// store keeps a copy of an entry, which gets a memo of its own for its subcommands.
func (m *Memo) store(word string, entry *Entry) {
	if m == nil {
		return
	}
	if entry.commands != "" {
		entry.below = &Memo{}
	}
	kept := *entry
	m.entries.Store(strings.Clone(word), &kept)
}
