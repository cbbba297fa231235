//go:build unix

package snapshot

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

func newRepository(t testing.TB) *world {
	w := newWorld(t)
	w.git("init", "-q", "-b", "main")
	w.commit(".gitignore", "build/\n*.db\n*.log\n.env\napp\n")
	w.commit("src/app.py", "committed app\n")
	return w
}

func TestWhatCountsAsUnsavedWork(t *testing.T) {
	w := newRepository(t)
	for _, name := range []string{"edited", "staged", "both", "assumed", "skipped", "uncached", "replaced", "clean"} {
		w.commit("src/"+name, "committed "+name)
	}
	for _, name := range []string{"src/staged", "src/both", "src/added", "src/only-staged"} {
		w.write(name, "staged "+name)
		w.git("add", name)
	}
	w.git("update-index", "--assume-unchanged", "src/assumed")
	w.git("update-index", "--skip-worktree", "src/skipped")
	w.git("rm", "-q", "--cached", "src/uncached")
	w.remove("src/only-staged")
	w.remove("src/replaced")
	for _, name := range []string{
		"src/edited", "src/both", "src/assumed", "src/skipped", "src/replaced/inner", "notes/a.md", "notes/x.db",
		".env", "data/dev.db", "out/untracked.txt",
		"build/x.o", "debug.log", "notes/build/x.o", "node_modules/x/index.js", "src/__pycache__/app.pyc",
	} {
		w.write(name, "unsaved "+name)
	}
	w.must(os.WriteFile(w.path("app"), []byte("\x7fELF"), 0o755))
	w.must(syscall.Mkfifo(w.path("notes/fifo"), 0o600))
	w.must(os.Symlink("/", w.path("root")))
	n := w.take()
	w.want(w.held(n, File), ".env", "data/dev.db", "notes/a.md", "notes/x.db", "out/untracked.txt", "root", "src/added",
		"src/assumed", "src/both", "src/edited", "src/replaced/inner", "src/skipped", "src/staged", "src/uncached")
	w.want(w.held(n, Staged), "src/added", "src/both", "src/only-staged", "src/staged")
}

func TestProjectsThatGitKnowsLittleAbout(t *testing.T) {
	for name, prepare := range map[string]func(*world){
		"no git":    func(*world) {},
		"no commit": func(w *world) { w.git("init", "-q") },
		"broken":    func(w *world) { w.write(".git/HEAD", "nonsense") },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			prepare(w)
			w.write("a/notes", "only copy")
			w.write("node_modules/x", "cache")
			before, n := w.tree(), w.take()
			w.want(w.held(n, File), "a/notes")
			w.remove("a")
			w.want(w.settle(n), "deleted a/notes")
			w.restore(n, false)
			w.wantTree(before)
		})
	}
}

// withoutGit fails the test if work starts git, which opens the repository's configuration first.
func (w *world) withoutGit(work func()) {
	w.Helper()
	config := string(readStart(w.path(".git/config"), 1<<20))
	w.write(".git/config", "[broken")
	work()
	w.write(".git/config", config)
}

func TestAnUnchangedTreeNeedsNoGitAndWritesNoList(t *testing.T) {
	w := newRepository(t)
	w.write("notes", "unsaved")
	letTickPass()
	first := w.take()
	watch, _ := lstat(w.store.watchPath(w.root))
	w.withoutGit(func() {
		again := w.take()
		w.want(again.lists(), first.lists()...)
		w.want(w.settle(again))
		plan := &Plan{Project: w.root, Overwritten: []string{w.path("src/app.py")}}
		if n := w.store.Take(t.Context(), plan, Moment{}); n != nil {
			t.Errorf("a committed file got the snapshot %+v", n)
		}
	})
	if now, _ := lstat(w.store.watchPath(w.root)); now != watch {
		t.Error("the watch was written again")
	}
}

func TestALargeWatchSeesAChangeAtItsEnd(t *testing.T) {
	w := newWorld(t)
	name := func(i int) string { return fmt.Sprintf("%0200d", i) }
	for i := range 2 * namesInBlock {
		w.write(name(i), "")
	}
	letTickPass()
	n := w.take()
	w.want(w.take().lists(), n.lists()...)
	w.must(os.Chmod(w.path(name(2*namesInBlock-1)), 0o600))
	if slices.Equal(w.take().lists(), n.lists()) {
		t.Error("the change was not seen")
	}
}

func TestEveryKindOfChangeIsSeen(t *testing.T) {
	sameSizeAndDate := func(w *world, name, content string) {
		info, err := os.Stat(w.path(name))
		w.must(err)
		w.write(name, content)
		w.must(os.Chtimes(w.path(name), info.ModTime(), info.ModTime()))
	}
	for name, change := range map[string]func(*world){
		"unsaved file":   func(w *world) { sameSizeAndDate(w, "notes/a", "UNSAVED") },
		"committed file": func(w *world) { sameSizeAndDate(w, "src/app.py", "COMMITTED app\n") },
		"new file":       func(w *world) { w.write("src/new", "new") },
		"new in empty":   func(w *world) { w.write("hollow/new", "new") },
		"mode":           func(w *world) { w.must(os.Chmod(w.path("notes/a"), 0o600)) },
		"folder's mode":  func(w *world) { w.must(os.Chmod(w.path("notes"), 0o700)) },
		"staging":        func(w *world) { w.git("add", "notes") },
		"soft reset":     func(w *world) { w.git("reset", "--soft", "HEAD~1") },
	} {
		for _, wait := range []func(){func() {}, letTickPass} {
			t.Run(name, func(t *testing.T) {
				w := newRepository(t)
				w.write("notes/a", "unsaved")
				w.must(os.Mkdir(w.path("hollow"), 0o755))
				past := time.Now().Add(-time.Hour)
				w.must(os.Chtimes(w.path("src/app.py"), past, past))
				w.git("update-index", "--refresh")
				wait()
				describe := func() string {
					contents, _ := w.store.contents(w.take())
					var all strings.Builder
					for _, e := range contents {
						fmt.Fprintln(&all, e.Kind, e.Path, e.Mode, e.Hash)
					}
					return all.String()
				}
				before := describe()
				if change(w); describe() == before {
					t.Errorf("it still holds\n%s", before)
				}
			})
		}
	}
}

func TestUnchangedContentIsNotReadAgain(t *testing.T) {
	w := newRepository(t)
	w.write("old", "unsaved")
	letTickPass()
	w.take()
	// Reading the file again would put its copy back.
	w.must(os.Remove(w.store.objectPath(hashOf([]byte("unsaved")))))
	w.write("new", "other")
	if w.want(w.held(w.take(), File), "new", "old"); w.objects() != 1 {
		t.Errorf("there are %d objects", w.objects())
	}
}

func TestNothingIsWrittenIntoTheProject(t *testing.T) {
	w := newRepository(t)
	w.write("src/app.py", "committed app\n") // Its index entry is now stale, which git would like to mend.
	w.write("staged", "one")
	w.git("add", "staged")
	w.write("staged", "two")
	w.git("branch", "spike")
	stamps := func() (all []string) {
		w.must(fs.WalkDir(os.DirFS(w.root), ".", func(name string, _ fs.DirEntry, err error) error {
			all = append(all, fmt.Sprint(name, stampIn(anywhere, w.path(name))))
			return err
		}))
		return all
	}
	letTickPass()
	before := stamps()
	w.settle(w.take())
	w.store.Take(t.Context(), &Plan{Repositories: []string{w.root}}, Moment{})
	w.want(stamps(), before...)
}

func TestSmallFilesComeBeforeCrowdsAndGiants(t *testing.T) {
	w := newRepository(t)
	w.store.options.MaxFiles, w.store.options.MaxBytes = 20, 4096
	for i := range 40 {
		w.write(fmt.Sprint(".venv/lib/", i), "")
		w.write(fmt.Sprint("a/data/", i), "x")
	}
	small := []string{".env", "a/plan.md", "src/app.py", "z/deep/er/notes.md"}
	for _, name := range small {
		w.write(name, strings.Repeat("x", 100))
	}
	w.write("a/huge", strings.Repeat("x", 5000))
	w.write("a/large", strings.Repeat("x", 4000))
	n := w.take()
	held := w.held(n, File)
	if len(held) != 20 || slices.ContainsFunc(small, func(name string) bool { return !slices.Contains(held, name) }) {
		t.Errorf("it holds %q", held)
	}
	w.want(w.held(n, LeftOut), ".venv", "a/data", "a/huge", "a/large")
	w.remove("a/huge")
	w.want(w.settle(n), "deleted a/huge")
}

func TestRunningOutOfTimeIsRecorded(t *testing.T) {
	w := newRepository(t)
	w.write("notes", "unsaved")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	w.store.Take(ctx, &Plan{Trees: []string{w.root}}, Moment{Conversation: "one"})
	snapshots, err := w.store.Conversation("one")
	if err != nil || len(snapshots) != 1 || !strings.Contains(snapshots[0].Missing, "too long") {
		t.Errorf("got %+v: %v", snapshots, err)
	}
	w.want(w.held(w.take(), File), "notes")
}

func TestParallelCheckpointsLoseNothing(t *testing.T) {
	const calls = 12
	w := newRepository(t)
	var all sync.WaitGroup
	for i := range calls {
		all.Go(func() {
			name := fmt.Sprint("note", i)
			w.write(name, name)
			n := w.store.Take(t.Context(), &Plan{Trees: []string{w.root}}, Moment{Conversation: "one", CallID: name})
			if !slices.Contains(w.held(n, File), name) {
				t.Errorf("%s is not in %+v", name, n)
			}
		})
	}
	all.Wait()
	ledger, _ := w.store.readLedger()
	if snapshots, _ := w.store.Conversation("one"); len(snapshots) != calls || ledger.used != w.store.measure() {
		t.Errorf("%d snapshots, and %d bytes counted of %d", len(snapshots), ledger.used, w.store.measure())
	}
}

func FuzzLine(f *testing.F) {
	f.Add("a\xff\"\\\n", "\"\t.\n")
	f.Fuzz(func(t *testing.T, first, second string) {
		line := string(new(lineWriter).text(first, second).end())
		r, whole := readLine(line)
		if !whole || strings.Count(line, "\n") != 1 || r.text() != first || r.text() != second {
			t.Errorf("%q and %q became %q", first, second, line)
		}
		parseRecord(first + second)
		damaged := parseWatch(fmt.Appendf(nil, "r\tl\t0\t%d%s%s", len(first), lineEnd, first))
		damaged.saved([]string{second})
	})
}
