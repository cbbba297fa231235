package state

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWaitsForLocksDoNotAddUp(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lock")
	t.Cleanup(func() { waitRanOut.Store(false) })
	err := Locked(path, func() error {
		for _, want := range []string{lockDeadline.String(), lockGrace.String()} {
			err := Locked(path, func() error { t.Error("the lock was held twice"); return nil })
			if err == nil || !strings.HasSuffix(err.Error(), "limit of "+want) {
				t.Errorf("got %v, want the limit of %s", err, want)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestFailedWriteLeavesNoDraft(t *testing.T) {
	dir := t.TempDir()
	if _, err := Append(filepath.Join(dir, "taken", "file"), []byte("line\n")); err != nil {
		t.Fatal(err)
	}
	if err := WriteAtomic(filepath.Join(dir, "taken"), []byte("text"), FileMode); err == nil {
		t.Error("a folder was replaced")
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 1 {
		t.Errorf("left %v", entries)
	}
}
