package conversation

import (
	"os"
	"reflect"
	"strconv"
	"testing"
	"time"

	"fairlead/internal/workspace/disk"
)

func newStore(t *testing.T) Store {
	t.Helper()
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	return NewStore(disk.New())
}

func lock(t *testing.T, c *Conversation) {
	t.Helper()
	if err := c.Change(func(r *Record) bool { return r.Lock(Source{What: "it read a page", At: time.Now()}) }); err != nil {
		t.Fatal(err)
	}
}

func sample() Record {
	at := time.Date(2026, 1, 2, 3, 4, 5, 6, time.UTC)
	return Record{
		Host: "claude", ID: `a"b` + checksumKey, Dir: "/p", ForkedAt: at, Sources: []Source{{"x", at}}, joined: Digest("parent"),
		Approved: Digests(strconv.Quote(Digest("a"))), Typed: Digests(strconv.Quote(Digest("t"))), Created: Names{"/p/é"}, Bookmarks: []Bookmark{{"/t", 9}},
		Pending: []Pending{{Call: "1", Asked: true, Locks: "y", Approves: []string{"b"}, Creates: []string{"c"}, Displaces: []string{"d"}}},
	}
}

func TestRoundTrip(t *testing.T) {
	want := sample()
	if got, ok := decode(string(want.encode())); !ok || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestEveryCutAndFlipIsNoticed(t *testing.T) {
	record := sample()
	data := record.encode()
	for at := range data {
		if _, ok := decode(string(data[:at])); ok {
			t.Errorf("took the first %d bytes for a record", at)
		}
		data[at] ^= 1
		if _, ok := decode(string(data)); ok {
			t.Errorf("missed a flipped bit at %d", at)
		}
		data[at] ^= 1
	}
}

func FuzzDecode(f *testing.F) {
	record := sample()
	f.Add(string(record.encode()))
	f.Add(`{"version":1,"joined":"../x"`)
	f.Fuzz(func(t *testing.T, body string) {
		if r, ok := decode(body + seal([]byte(body))); ok && r.joined != "" && !isDigest(r.joined) {
			t.Errorf("accepted the link %q", r.joined)
		}
	})
}

func TestSubagentsShareTheLockAtAnyDepth(t *testing.T) {
	store := newStore(t)
	open := func(id string) *Conversation { return store.Open("h", id, "/p") }
	lock(t, open("grandchild"))
	for _, pair := range [][2]string{{"child", "top"}, {"grandchild", "child"}, {"top", "grandchild"}} {
		if err := open(pair[0]).Join(open(pair[1])); err != nil {
			t.Fatal(err)
		}
	}
	for id, want := range map[string]int{"top": 1, "child": 1, "grandchild": 1, "other": 0} {
		if got := len(open(id).Causes()); got != want {
			t.Errorf("%s has %d causes, want %d", id, got, want)
		}
	}
	if locked, err := store.Locked(); err != nil || len(locked) != 1 || locked[0].ID != "top" {
		t.Errorf("listed %v, %v", locked, err)
	}
}

func TestOldRecordsArePruned(t *testing.T) {
	store := newStore(t)
	old, recent := store.Open("h", "old", ""), store.Open("h", "recent", "")
	lock(t, old)
	lock(t, recent)
	past := time.Now().Add(-keepFor - day)
	for _, path := range []string{store.path(old.Key), store.dir + "/.pruned"} {
		if err := os.Chtimes(path, past, past); err != nil {
			t.Fatal(err)
		}
	}
	lock(t, store.Open("h", "new", ""))
	if store.Open("h", "old", "").Known || !store.Open("h", "recent", "").Known {
		t.Error("pruned the wrong records")
	}
}

func TestARecordStaysBounded(t *testing.T) {
	var r Record
	for i := range 2 * maxNames {
		name := strconv.Itoa(i)
		r.Lock(Source{What: name})
		r.Expect(Pending{Call: name})
		r.Created.Add(name)
	}
	if len(r.Sources) != maxSources || r.Sources[0].What != "0" || len(r.Pending) != maxPending || len(r.Created) != maxNames || r.Created.Has("0") {
		t.Errorf("%d sources, %d pending, %d created", len(r.Sources), len(r.Pending), len(r.Created))
	}
}

func TestDigestsForgetTheOldestFirst(t *testing.T) {
	var r Record
	digest := func(i int) string { return Digest(strconv.Itoa(i)) }
	for i := range maxNames + 1 {
		if !r.Found.Add(digest(i), digest(i)) || r.Found.Add(digest(i)) {
			t.Fatalf("number %d was not added exactly once", i)
		}
	}
	r, sound := decode(string(r.encode()))
	if kept := r.Found.List(); !sound || len(kept) != maxNames || kept[0] != digest(1) {
		t.Errorf("kept %d, sound is %v", len(kept), sound)
	}
	if r.Found.Has(digest(0)) || !r.Found.Has(digest(maxNames)) || r.Found.Has("") || r.Found.Add(`"`) {
		t.Error("the set holds what it should not, or lacks what it should")
	}
}
