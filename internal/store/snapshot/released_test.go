//go:build unix

package snapshot

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// withReleasedStore fills the store with what the first release wrote for `rm -rf src` in /home/dev/project and
// for `rm ../Documents/thesis.txt`. The world's root stands in for that home.
func (w *world) withReleasedStore() {
	w.must(os.CopyFS(w.store.dir, os.DirFS("testdata/released/snapshots")))
	lists, err := filepath.Glob(w.store.dir + "/*.json")
	w.must(err)
	for _, list := range lists {
		content, err := os.ReadFile(list)
		w.must(err)
		w.must(os.WriteFile(list, []byte(strings.ReplaceAll(string(content), "/home/dev", w.root)), 0o600))
	}
}

func TestReleasedSnapshotsRestore(t *testing.T) {
	w := newWorld(t)
	w.withReleasedStore()
	// Nothing may sweep their content, which no list of today's format names.
	w.store.now = func() time.Time { return time.Date(2026, 12, 26, 0, 0, 0, 0, time.UTC) }
	w.store.options.Keep = time.Second
	w.must(w.store.Expire(t.Context()))
	for _, id := range []string{"a9ae2510", "8650dc5d"} {
		found, err := w.store.Find(id)
		w.must(err)
		w.restore(found, false)
	}
	for name, want := range map[string]struct {
		mode    fs.FileMode
		content string
	}{
		"Documents/thesis.txt":       {0o644, "thesis\n"},
		"project/src/same.py":        {0o644, "committed\n"},
		"project/src/edited.py":      {0o644, "unsaved\n"},
		"project/src/café \"x\"":     {0o644, "odd name\n"},
		"project/src/private":        {fs.ModeDir | 0o710, ""},
		"project/src/private/run.sh": {0o750, "#!/bin/sh\n"},
	} {
		info, err := os.Lstat(w.path(name))
		w.must(err)
		if content, _ := os.ReadFile(w.path(name)); info.Mode() != want.mode || string(content) != want.content {
			t.Errorf("%s: got %v %q, want %v", name, info.Mode(), content, want)
		}
	}
	if link, err := os.Readlink(w.path("project/src/link")); link != "../nowhere" {
		t.Errorf("the link leads to %q: %v", link, err)
	}
}
