package audit

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"fairlead/internal/text/wire"
	"fairlead/internal/workspace/fake"
)

func open(t *testing.T, settings Options) *Log {
	t.Helper()
	return Open(fake.New().Env("HOME", filepath.ToSlash(t.TempDir())), settings)
}

func mustWrite(t *testing.T, log *Log, entry Entry) {
	t.Helper()
	if err := log.Write(&entry); err != nil {
		t.Error(err)
	}
}

func readAll(t *testing.T, log *Log) (entries []*Entry, damaged int) {
	t.Helper()
	damaged, err := log.Read(func(e *Entry) bool { entries = append(entries, e); return true })
	if err != nil {
		t.Fatal(err)
	}
	return entries, damaged
}

func TestEntriesAreRedactedThenTruncated(t *testing.T) {
	log := open(t, Options{})
	padding := strings.Repeat("x", longField-25)
	mustWrite(t, log, Entry{Command: padding + " postgres://dev:hunter2hunter2@db " + padding, Reason: "TOKEN=hunter2"})
	mustWrite(t, log, Entry{Path: "/a\x1b[2J\n", Details: []func(*wire.Writer){func(w *wire.Writer) { w.Int("risk", 7) }}})

	entries, _ := readAll(t, log)
	plain, cut := entries[0], entries[1]
	if strings.Contains(cut.Line, "hunter") || !cut.Truncated || !cut.Redacted {
		t.Errorf("stored %s", cut.Line)
	}
	if plain.Truncated || plain.Redacted || plain.Subject() != "/a\x1b[2J\n" || strings.Contains(plain.Line, "\x1b") || !strings.Contains(plain.Line, `"risk":7`) {
		t.Errorf("stored %q", plain.Line)
	}
}

func TestConcurrentRotationLosesNothing(t *testing.T) {
	const writers, each = 8, 40
	log := open(t, Options{MaxBytes: 2000, Keep: 100})
	var group sync.WaitGroup
	for w := range writers {
		group.Go(func() {
			for i := range each {
				mustWrite(t, log, Entry{Command: strconv.Itoa(w*each + i)})
			}
		})
	}
	group.Wait()
	if entries, damaged := readAll(t, log); len(entries) != writers*each || damaged != 0 || !exists(log.Path()+".2") {
		t.Errorf("%d entries and %d damaged lines", len(entries), damaged)
	}
}

func TestRotationKeepsTheLatest(t *testing.T) {
	log := open(t, Options{MaxBytes: 1, Keep: 2})
	for _, command := range []string{"a", "b", "c", "d"} {
		mustWrite(t, log, Entry{Command: command})
	}
	if entries, _ := readAll(t, log); len(entries) != 2 || entries[0].Command != "d" || entries[1].Command != "c" {
		t.Errorf("kept %v", entries)
	}
}

func TestARunBelongsToTheLastAskBeforeIt(t *testing.T) {
	log := open(t, Options{})
	start := time.Now()
	for minute := range 3 {
		mustWrite(t, log, Entry{Time: start.Add(time.Duration(minute) * time.Minute), Conversation: "c", CallID: "same"})
	}
	if err := log.WriteRun(&Run{Time: start.Add(90 * time.Second), Conversation: "c", CallID: "same"}); err != nil {
		t.Fatal(err)
	}
	if entries, _ := readAll(t, log); entries[0].Ran || !entries[1].Ran || entries[2].Ran {
		t.Errorf("ran: %v %v %v", entries[2].Ran, entries[1].Ran, entries[0].Ran)
	}
}

func TestDamagedLinesAreCounted(t *testing.T) {
	path := filepath.Join(t.TempDir(), "moved.jsonl")
	if err := os.WriteFile(path, []byte("{\"time\":\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	log := open(t, Options{Path: path})
	mustWrite(t, log, Entry{Command: "ls"})
	if entries, damaged := readAll(t, log); len(entries) != 1 || damaged != 1 {
		t.Errorf("%d entries and %d damaged lines", len(entries), damaged)
	}
}
