package snapshot

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"maps"
	"os"
	"slices"
	"strings"
	"time"
)

// rank says what stays when room is short. A lower one stays first, and within one the latest.
type rank uint8

const (
	// rankLoss is what a call really lost.
	rankLoss rank = iota
	// rankForeseen waits for a call that will lose something, and rankOpen for any call that may still be running.
	rankForeseen
	rankOpen
	// rankFirst is a conversation's first snapshot, or the list that a project's next one starts from.
	rankFirst
	// rankUseful is the start of a turn, or what a call overwrote.
	rankUseful
	rankRoutine
)

const (
	// longestCall is how long a call that has not been seen to end counts as running.
	longestCall = 12 * time.Hour
	// mostLists bounds the store's files, and so the time that a collection takes.
	mostLists = 5000
)

// tenant is a list that something still wants.
type tenant struct {
	// file is the list's path.
	file string
	rank rank
	time time.Time
	// objects is set where they are known without reading the file, as for a list in the first release's format.
	objects []object
}

// Expire removes the snapshots that are too old or past the cap.
func (s *Store) Expire(ctx context.Context) error {
	if s.options.InDoubt || !exists(s.dir) {
		return nil
	}
	return s.keeping(ctx, claim{}, func(k *keeper) error { return k.collect(0) })
}

// ExpireIfDue is [Store.Expire], at most a few times in a snapshot's life. It reads the whole store when it does run.
func (s *Store) ExpireIfDue(ctx context.Context) error {
	const timesInALife = 14
	if l, _ := s.readLedger(); s.now().Sub(l.collected) < min(s.options.Keep/timesInALife, 24*time.Hour) {
		return nil
	}
	return s.Expire(ctx)
}

// collect keeps the lists that rank highest, leaves room for so many bytes, and removes all else.
// Where room is short it frees a good share of the cap, so that it is seldom needed.
func (k *keeper) collect(room int64) error {
	if k.options.InDoubt {
		return nil
	}
	tenants, unreadable := k.tenants()
	marks := marks{objects: map[uint64]struct{}{}, lists: map[string]bool{}}
	marks.admit(&tenant{objects: k.placed}, noLimit)
	for _, name := range k.pinned {
		marks.admit(&tenant{file: k.listPath(name)}, noLimit)
	}
	pinned := marks.bytes
	k.ledger.losses = 0
	for i, t := range tenants {
		if k.ctx.Err() != nil {
			return errTooSlow
		}
		if t.rank >= rankUseful && len(marks.lists) >= mostLists {
			continue
		}
		before := marks.bytes
		marks.admit(t, k.allowance(t.rank, i == 0, room, pinned))
		if t.rank == rankLoss {
			k.ledger.losses += marks.bytes - before
		}
	}
	err := k.sweep(&marks, tenants, unreadable)
	k.ledger.used, k.ledger.collected = k.measure(), k.now()
	return errors.Join(err, k.ledger.add(0))
}

const noLimit = 1 << 62

// allowance is how many bytes the store may hold once a list of some rank is admitted.
func (k *keeper) allowance(r rank, isLatest bool, room, pinned int64) int64 {
	limit := k.ledger.limit
	switch {
	case r == rankLoss && k.urgent:
		return limit - room
	case room == 0:
		return limit
	case r == rankLoss && isLatest:
		return pinned + limit
	case r == rankLoss:
		// An old loss gives way only where the losses alone would leave no room for any checkpoint.
		return pinned + limit - limit/20
	case r <= rankOpen:
		return min(limit-limit/10, limit-room)
	default:
		return min(limit-limit/4, limit-room)
	}
}

// tenants ranks the lists of the snapshots that have not expired,
// and removes the records of conversations that have none.
func (k *keeper) tenants() (ranked []*tenant, unreadable bool) {
	byFile := map[string]*tenant{}
	want := func(hash string, r rank, at time.Time) {
		t := &tenant{file: k.listPath(hash), rank: r, time: at}
		if other := byFile[t.file]; hash != "" && (other == nil || compareTenants(t, other) < 0) {
			byFile[t.file] = t
		}
	}
	k.eachRecord(func(name string, snapshots []*Snapshot, err error) {
		unreadable = unreadable || err != nil
		snapshots = slices.DeleteFunc(snapshots, k.isExpired)
		for _, n := range snapshots {
			for _, p := range n.parts {
				want(p.list, k.rankOf(n), n.Time)
			}
			if n.Lost {
				want(n.changes, rankLoss, n.Time)
			} else {
				want(n.changes, rankUseful, n.Time)
			}
		}
		// A conversation may be about to add to a record that it has just used.
		if m, _ := lstat(name); len(snapshots) == 0 && k.now().Sub(time.Unix(0, m.modified)) > k.options.Keep {
			_, _ = os.Remove(name), os.Remove(name+backgroundSuffix)
		}
	})
	eachFile(k.watchDir(), func(name string) {
		w := readWatch(k.watchDir() + name)
		if k.now().Before(w.expires) || byFile[k.listPath(w.list)] != nil {
			want(w.list, rankFirst, w.expires.Add(-k.options.Keep))
		}
	})
	err := k.eachReleased(func(n *Snapshot) {
		spareMemory(len(n.released))
		if file := k.releasedPath(n.ID); k.isExpired(n) {
			_ = os.Remove(file)
		} else {
			byFile[file] = &tenant{file: file, rank: rankLoss, time: n.Time, objects: n.released.objects()}
		}
	})
	return slices.SortedFunc(maps.Values(byFile), compareTenants), unreadable || err != nil
}

func compareTenants(a, b *tenant) int {
	return cmp.Or(cmp.Compare(a.rank, b.rank), b.time.Compare(a.time))
}

func (k *keeper) rankOf(n *Snapshot) rank {
	isUnended := n.Ran.IsZero() || n.Background
	mayBeRunning := isUnended && n.Occasion != BeforeTurn && k.now().Sub(n.Time) < longestCall
	switch {
	case n.Lost && n.changes == "":
		return rankLoss
	case mayBeRunning && n.foreseen, n.uncompared:
		return rankForeseen
	case mayBeRunning:
		return rankOpen
	case n.first:
		return rankFirst
	case n.Occasion == BeforeTurn:
		return rankUseful
	default:
		return rankRoutine
	}
}

// marks are what stays.
type marks struct {
	objects map[uint64]struct{}
	lists   map[string]bool
	bytes   int64
}

// admit marks a list and its content, unless the marked bytes would then pass the allowance.
func (m *marks) admit(t *tenant, allowance int64) {
	file, _ := lstat(t.file)
	if m.lists[t.file] || m.bytes+file.size > allowance {
		return
	}
	bytes, added := m.bytes+file.size, []uint64(nil)
	t.eachObject(func(o object) {
		if _, marked := m.objects[o.mark]; !marked {
			m.objects[o.mark] = struct{}{}
			bytes, added = bytes+o.size, append(added, o.mark)
		}
	})
	if bytes <= allowance {
		m.bytes, m.lists[t.file] = bytes, true
		return
	}
	for _, mark := range added {
		delete(m.objects, mark)
	}
}

func (t *tenant) eachObject(visit func(object)) {
	for _, o := range t.objects {
		visit(o)
	}
	if t.objects != nil {
		return
	}
	file, err := openRegular(t.file)
	if err != nil {
		return
	}
	defer file.Close()
	for lines := bufio.NewScanner(file); lines.Scan(); {
		r := lineReader{lines.Text()}
		if hash := r.text(); hash != "" {
			visit(objectOf(hash, r.number()))
		}
	}
}

// sweep removes lists before content, so that a kill leaves no list without its content. While
// something cannot be read, any file may be its own, so then files go only once they are old.
func (k *keeper) sweep(m *marks, tenants []*tenant, unreadable bool) (err error) {
	remove := func(name string) {
		file, _ := lstat(name)
		if !unreadable || k.now().Sub(time.Unix(0, file.modified)) > max(k.options.Keep, Defaults().Keep) {
			err = errors.Join(err, os.RemoveAll(name))
		}
	}
	for _, t := range tenants {
		if strings.HasSuffix(t.file, releasedSuffix) && !m.lists[t.file] {
			remove(t.file)
		}
	}
	eachFile(k.listPath(""), func(name string) {
		if !m.lists[k.listPath(name)] {
			remove(k.listPath(name))
		}
	})
	eachFile(k.watchDir(), func(name string) {
		if name = k.watchDir() + name; !m.lists[k.listPath(readWatch(name).list)] {
			remove(name)
		}
	})
	if err != nil {
		return err
	}
	eachFile(k.objectPath(""), func(name string) {
		if _, marked := m.objects[objectOf(name, 0).mark]; !marked {
			remove(k.objectPath(name))
		}
	})
	return err
}
