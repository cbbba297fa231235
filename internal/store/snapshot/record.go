package snapshot

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"fairlead/internal/store/state"
)

// Occasion says why a snapshot was taken. The words are stored.
type Occasion string

// The occasions.
const (
	BeforeCall    Occasion = "call"
	BeforeTurn    Occasion = "turn"
	BeforeRestore Occasion = "restore"
)

// Moment says what a snapshot was taken before.
type Moment struct {
	Occasion Occasion
	// Conversation and CallID tie the event after a call to the one before it.
	Conversation, CallID string
	// Command is what was about to run. It must hold no credential.
	Command string
	Dir     string
	// Asked says that the call waited for a person's approval.
	Asked bool
}

// Snapshot is the record of one checkpoint. [Store.Summarize] counts what it holds.
type Snapshot struct {
	ID   string
	Time time.Time
	Moment
	Project string
	// Missing says why the snapshot, or a part of it, could not be taken.
	Missing string
	// Incomplete says that the analysis could not list all that the call would lose.
	Incomplete bool
	// Ran is when the call was last seen to have run. It is zero for one that was refused or has not ended.
	Ran time.Time
	// Background says that the call returned before its command ended.
	Background bool
	// Changed says that the call changed something that the snapshot holds, and Lost that work was lost by that.
	Changed, Lost bool

	// expires is zero where it is not known how long the person wanted the snapshot kept.
	expires time.Time
	// foreseen says that the analysis predicted a loss.
	foreseen bool
	// uncompared says that the call ran, and that the comparison after it did not finish.
	uncompared bool
	// first marks a conversation's first snapshot.
	first bool
	parts []part
	// changes names the list of what the call changed.
	changes string
	// released holds the entries of a snapshot in the first release's format.
	released list
}

// UndoCommand is what a person types to restore the snapshot.
func (n *Snapshot) UndoCommand() string { return "fairlead undo " + n.ID }

// part is one of a snapshot's lists.
type part struct {
	// tree is the root of the working tree whose unsaved work it lists, if that is what it lists.
	tree, list string
}

// The kinds of line in a conversation's record. A snapshot that was begun and not kept was cut short.
const (
	begunLine = "begun"
	keptLine  = "kept"
	ranLine   = "ran"
	// ownLine gives the stamps of files that hold nothing unsaved but the conversation's own work.
	ownLine = "own"
)

func (s *Store) recordPath(conversation string) string {
	return s.recordsDir() + "/" + shortHash(conversation)
}

// recordLine starts with a line break, which parts the line from one that a full disk cut short.
func recordLine(kind string) *lineWriter {
	line := newLine()
	line.data = append(line.data, '\n')
	return line.text(kind)
}

func (s *Store) record(conversation string, line *lineWriter) error {
	_, err := state.Append(s.recordPath(conversation), line.end())
	return err
}

func callPrefix(callID string) *lineWriter { return recordLine(begunLine).text(callID) }

func (s *Store) recordBegun(n *Snapshot) error {
	line := callPrefix(n.CallID).text(n.ID, string(n.Occasion), n.Conversation, n.Command, n.Dir, n.Project)
	return s.record(n.Conversation, line.time(n.Time).time(n.expires).flags(n.Asked, n.Incomplete, n.foreseen))
}

func (s *Store) recordKept(n *Snapshot) error {
	line := recordLine(keptLine).text(n.ID, n.Missing)
	for _, p := range n.parts {
		line.text(p.tree, p.list)
	}
	return s.record(n.Conversation, line)
}

func (s *Store) recordRan(n *Snapshot) error {
	n.Ran = s.now()
	line := recordLine(ranLine).text(n.ID, n.changes).time(n.Ran)
	return s.record(n.Conversation, line.flags(n.Background, n.Changed, n.Lost, n.uncompared))
}

// parseRecord gives the snapshots that begin in a piece of a record, oldest first.
func parseRecord(record string) (snapshots []*Snapshot) {
	byID := map[string]*Snapshot{}
	for line := range strings.Lines(record) {
		r, whole := readLine(line)
		if !whole {
			continue
		}
		kind, key := r.text(), r.text()
		switch n := byID[key]; {
		case kind == begunLine:
			n = &Snapshot{ID: r.text(), Missing: "fairlead was stopped, or the disk was full, before it was complete"}
			n.CallID, n.Occasion, n.Conversation = key, Occasion(r.text()), r.text()
			n.Command, n.Dir, n.Project, n.Time, n.expires = r.text(), r.text(), r.text(), r.time(), r.time()
			r.flags(&n.Asked, &n.Incomplete, &n.foreseen)
			byID[n.ID], snapshots = n, append(snapshots, n)
		case n == nil:
		case kind == keptLine:
			for n.Missing = r.text(); r.rest != ""; {
				n.parts = append(n.parts, part{tree: r.text(), list: r.text()})
			}
		case kind == ranLine:
			n.changes, n.Ran = r.text(), r.time()
			r.flags(&n.Background, &n.Changed, &n.Lost, &n.uncompared)
		}
	}
	return snapshots
}

// readRecord gives all of a conversation's snapshots, oldest first.
func readRecord(name string) ([]*Snapshot, error) {
	data, err := readFile(name, 0)
	snapshots := parseRecord(string(data))
	for _, n := range snapshots {
		if n.first = n.coversTree(); n.first {
			break
		}
	}
	return snapshots, err
}

// The hook reads only the end of a record, so that its cost does not grow with the conversation.
const (
	// shortTail nearly always holds the call that has just ended, and longTail is read if it does not.
	shortTail = 8 << 10
	longTail  = 1 << 20
	// settledTail holds a call that has just been settled, and overlapTail the calls that ran alongside one.
	settledTail = 64 << 10
	overlapTail = 256 << 10
)

func (s *Store) tail(conversation string, size int64) string {
	data, _ := readFile(s.recordPath(conversation), size)
	return string(data)
}

// latestFor finds the latest snapshot that was taken for a call, in the end of a record.
func latestFor(callID, tail string) *Snapshot {
	if at := strings.LastIndex(tail, string(callPrefix(callID).data)); at >= 0 {
		if found := parseRecord(tail[at:]); len(found) > 0 && found[0].CallID == callID {
			return found[0]
		}
	}
	return nil
}

func (n *Snapshot) coversTree() bool {
	return slices.ContainsFunc(n.parts, func(p part) bool { return p.tree != "" })
}

func (n *Snapshot) lists() (names []string) {
	for _, p := range n.parts {
		names = append(names, p.list)
	}
	return names
}

// isExpired goes by the snapshot's own time to live. One that has none gets at least the default.
func (s *Store) isExpired(n *Snapshot) bool {
	expires := cmp.Or(n.expires, n.Time.Add(max(s.options.Keep, Defaults().Keep)))
	return !s.options.InDoubt && s.now().After(expires)
}
