//go:build unix

package snapshot

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
)

func (w *world) has(n *Snapshot) bool {
	_, err := w.store.Find(n.ID)
	return err == nil
}

func (w *world) after(age time.Duration) {
	w.store.now = func() time.Time { return time.Now().Add(age) }
}

func TestFrequentCheckpointsKeepTheCapAndTheLosses(t *testing.T) {
	const limit, size = 200_000, 10_000
	for _, callsEnd := range []bool{true, false} {
		w := newWorld(t)
		w.store.options.TotalBytes = limit
		var losses []*Snapshot
		for i := range 3 {
			w.write("only-copy", strings.Repeat(fmt.Sprint(i), 3*size))
			losses = append(losses, w.take())
			w.remove("only-copy")
			w.settle(losses[i])
		}
		collections, last := 0, time.Time{}
		for i := range 120 {
			w.write("dev.db", fmt.Sprintf("%*d", size, i))
			n := w.take()
			if w.want(w.held(n, File), "dev.db"); callsEnd {
				w.settle(n)
			}
			if used := w.store.measure(); used > limit {
				t.Fatalf("the store holds %d bytes", used)
			}
			if l, _ := w.store.readLedger(); !l.collected.Equal(last) {
				collections, last = collections+1, l.collected
			}
		}
		if collections > 60 {
			t.Errorf("the whole store was read %d times", collections)
		}
		for i, n := range losses {
			w.restore(n, true)
			if got := string(readStart(w.path("only-copy"), limit)); got != strings.Repeat(fmt.Sprint(i), 3*size) {
				t.Errorf("loss %d came back as %d bytes", i, len(got))
			}
		}
	}
}

func TestEachSnapshotLivesByItsOwnKeep(t *testing.T) {
	w := newWorld(t)
	takeFor := func(keep time.Duration, content string) *Snapshot {
		w.store.options.Keep = keep
		w.write("f", content)
		return w.take()
	}
	long, short := takeFor(90*24*time.Hour, "long"), takeFor(time.Hour, "short")
	w.after(30 * 24 * time.Hour)
	w.must(w.store.ExpireIfDue(t.Context()))
	if !w.has(long) || w.has(short) || w.objects() != 1 {
		t.Errorf("long: %v, short: %v, %d objects", w.has(long), w.has(short), w.objects())
	}
	w.after(91 * 24 * time.Hour)
	w.must(w.store.ExpireIfDue(t.Context()))
	if records, _ := os.ReadDir(w.store.recordsDir()); w.store.measure() != 0 || len(records) != 0 {
		t.Errorf("%d bytes and %d records are left", w.store.measure(), len(records))
	}
}

func TestNothingGoesWhileTheConfigurationIsInDoubt(t *testing.T) {
	w := newWorld(t)
	w.write("f", strings.Repeat("x", 5000))
	old := w.take()
	w.after(100 * 24 * time.Hour)
	w.store.options.InDoubt, w.store.options.TotalBytes = true, 4000
	w.must(w.store.Expire(t.Context()))
	w.write("f", "newer")
	w.want(w.held(w.take(), File), "f")
	if !w.has(old) || w.objects() != 2 {
		t.Errorf("the old one is there: %v, with %d objects", w.has(old), w.objects())
	}
}

func TestAnUnreadableListKeepsItsObjects(t *testing.T) {
	w := newWorld(t)
	w.withReleasedStore()
	objects := w.objects()
	for _, id := range []string{"a9ae2510", "8650dc5d"} {
		w.must(os.WriteFile(w.store.releasedPath(id), []byte(`{"version":2}`), 0o600))
	}
	w.must(w.store.Expire(t.Context()))
	_, err := w.store.Find("a9ae")
	if err == nil || !strings.Contains(err.Error(), "newer fairlead") || w.objects() != objects {
		t.Errorf("got %v and %d objects", err, w.objects())
	}
}
