//go:build unix

package snapshot

import (
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

func TestRestoreIsExactAndCanBeUndone(t *testing.T) {
	w := newWorld(t)
	names := []string{"a/run.sh", "a/empty", "a/new\nline \"ü\"\\\t", "a/locked/inner"}
	if runtime.GOOS == "linux" {
		names = append(names, "a/latin\xe9")
	}
	for i, name := range names {
		w.write(name, strings.Repeat("\x00\xff\r\n", i-min(i, 1)))
	}
	w.must(os.Symlink("../nowhere", w.path("a/dangling")))
	w.must(os.Symlink("locked", w.path("a/link")))
	w.must(os.Mkdir(w.path("a/hollow"), 0o710))
	w.must(os.Chmod(w.path("a/run.sh"), 0o750))
	w.must(os.Chmod(w.path("a/locked"), 0o700|os.ModeSticky))
	before := w.tree()
	w.must(syscall.Mkfifo(w.path("a/fifo"), 0o600))
	n := w.take("a")
	w.remove("a")
	after := w.tree()

	restored := w.restore(n, false)
	w.wantTree(before)
	if again := w.restore(n, false); len(again.Steps) != 0 || again.Before != nil {
		t.Errorf("a second restore did %+v", again)
	}
	undone := w.restore(restored.Before, false)
	w.wantTree(after)
	w.restore(undone.Before, false)
	w.wantTree(before)
}

func TestAVersionOnAnyRefIsNotNewerWork(t *testing.T) {
	for name, lose := range map[string]func(*world){
		"the last commit": func(w *world) { w.git("reset", "--hard") },
		"an older commit": func(w *world) { w.git("reset", "--hard", "HEAD~1") },
		"the index":       func(w *world) { w.git("checkout", ".") },
		"a later commit":  func(w *world) { w.commit("f", "later") },
		"another branch": func(w *world) {
			w.git("checkout", "-qb", "other")
			w.commit("f", "other")
			w.git("checkout", "-q", "main")
			w.write("f", "other")
		},
		"an older stash": func(w *world) {
			for _, content := range []string{"older", "latest"} {
				w.write("f", content)
				w.git("stash", "-q")
			}
			w.write("f", "older")
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newRepository(t)
			w.commit("f", "first")
			w.commit("f", "second")
			w.write("f", "staged")
			w.git("add", "f")
			w.write("f", "unsaved")
			before, n := w.tree(), w.take()
			lose(w)
			w.restore(n, false)
			w.wantTree(before)
		})
	}
}

var replacements = map[string]func(*world){
	"edited": func(w *world) { w.write("d/f", "newer") },
	"now a folder": func(w *world) {
		w.remove("d/f")
		w.write("d/f/deep/inner", "newer")
	},
	"now a link": func(w *world) {
		w.remove("d/f")
		w.must(os.Symlink("../elsewhere/f", w.path("d/f")))
	},
	"behind a link": func(w *world) {
		w.remove("d")
		w.must(os.Symlink("elsewhere", w.path("d")))
	},
	"below a file": func(w *world) {
		w.remove("d")
		w.write("d", "newer")
	},
}

func TestOnlyWhatTheCallDidNotWriteIsNewerWork(t *testing.T) {
	for name, work := range replacements {
		for _, byTheCall := range []bool{false, true} {
			t.Run(name, func(t *testing.T) {
				w := newRepository(t)
				w.write("d/f", "unsaved")
				w.write("elsewhere/f", "untouched")
				before, n := w.tree(), w.take()
				work(w)
				after := w.tree()
				if byTheCall {
					w.settle(n)
				} else {
					w.restore(n, false)
					w.wantTree(after)
				}
				restored := w.restore(n, !byTheCall)
				w.wantTree(before)
				w.restore(restored.Before, false)
				w.wantTree(after)
			})
		}
	}
}

func TestDamagedCopyReplacesNothing(t *testing.T) {
	w := newWorld(t)
	w.write("f", "content")
	n := w.take("f")
	w.must(os.WriteFile(w.store.objectPath(hashOf([]byte("content"))), []byte("rot"), 0o600))
	w.write("f", "")
	before := w.tree()
	if _, err := w.tryRestore(n, true); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("got %v", err)
	}
	w.wantTree(before)
}

func TestNothingIsReplacedThatCannotBeKept(t *testing.T) {
	w := newWorld(t)
	w.store.options.TotalBytes = 4096
	w.write("f", "old")
	w.write("g", "lost")
	n := w.take()
	w.write("f", strings.Repeat("newer", 1000))
	want := w.tree()
	w.remove("g")
	if _, err := w.tryRestore(n, true); err == nil || !strings.Contains(err.Error(), "move it aside") {
		t.Errorf("got %v", err)
	}
	w.wantTree(want)
}

func TestARetryFinishesWhatAKillLeft(t *testing.T) {
	w := newWorld(t)
	w.write("d/f", "unsaved")
	w.must(os.Chmod(w.path("d"), 0o751))
	before, n := w.tree(), w.take()
	w.remove("d")
	w.settle(n)
	w.write("d/.fairlead-"+shortHash(w.path("d/f"))[:idLength]+".tmp", "unsa")
	w.must(os.Chmod(w.path("d"), 0o700))
	w.restore(n, false)
	w.wantTree(before)

	w.must(os.Chmod(w.path("d"), 0o700))
	w.restore(n, false)
	w.wantTree(before)
}
