package snapshot

import (
	"context"
	"os"
	"slices"
	"time"
)

// backgroundSuffix marks the file that names a conversation's latest background call.
const backgroundSuffix = ".background"

// HasBackground reports whether a command of the conversation may still be running, which
// is the one reason to call [Store.Settle] after a call that only read.
func (s *Store) HasBackground(conversation string) bool {
	return exists(s.recordPath(conversation) + backgroundSuffix)
}

// settleBackground looks for files that have vanished or been emptied since a background command
// began, and that no other call accounts for. It returns only what has not been returned before.
func (s *Store) settleBackground(ctx context.Context, end Ending) (*Snapshot, list) {
	marker := s.recordPath(end.Conversation) + backgroundSuffix
	callID, err := readFile(marker, shortTail)
	if err != nil {
		return nil, nil
	}
	n := latestFor(string(callID), s.tail(end.Conversation, overlapTail))
	if n == nil || s.now().Sub(n.Time) > longestCall {
		_ = os.Remove(marker)
		return nil, nil
	}
	contents, _ := s.contents(n)
	gone := slices.DeleteFunc(contents.of(File), func(e Entry) bool {
		return e.isFolder() || e.fate.isGone() || !e.isGoneNow()
	})
	if len(gone) == 0 {
		return nil, nil
	}
	others := s.doneByOthers(n, true)
	if gone = slices.DeleteFunc(gone, func(e Entry) bool { return others.accountsFor(e.Path) }); len(gone) == 0 {
		return nil, nil
	}
	c := &comparison{Store: s, ctx: ctx, snapshot: n, isSecret: end.IsSecret}
	c.run()
	news := slices.DeleteFunc(c.changes, func(e Entry) bool { return gone.counterpart(e) == nil })
	earlier, _ := s.load(n.changes)
	c.changes = slices.Concat(news, earlier).sorted()
	c.save()
	return n, news
}

// doneByOthers lists what the calls that overlapped a snapshot's, in any conversation, were predicted
// to take. With changesToo it adds what they were seen to change.
func (s *Store) doneByOthers(n *Snapshot, changesToo bool) (done list) {
	loaded := map[string]bool{}
	eachFile(s.recordsDir(), func(name string) {
		name = s.recordsDir() + "/" + name
		if m, _ := lstat(name); time.Unix(0, m.modified).Before(n.Time.Add(-coarseTick)) {
			return
		}
		tail, _ := readFile(name, overlapTail)
		for _, other := range parseRecord(string(tail)) {
			mayBeRunning := other.Ran.IsZero() && !other.Asked && other.Time.After(n.Time)
			if overlaps := mayBeRunning || other.Ran.After(n.Time); other.ID == n.ID || !overlaps {
				continue
			}
			for _, p := range other.parts {
				if p.tree == "" && !loaded[p.list] {
					entries, _ := s.load(p.list)
					loaded[p.list], done = true, append(done, entries.of(expected)...)
				}
			}
			if changesToo {
				entries, _ := s.load(other.changes)
				done = append(done, slices.DeleteFunc(entries, func(e Entry) bool { return !e.fate.isGone() })...)
			}
		}
	})
	return done.sorted()
}

func (l list) accountsFor(name string) bool {
	return l.covering(expected, name) != nil || l.find(File, name) != nil
}
