//go:build unix

package snapshot

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"fairlead/internal/effect"
	"fairlead/internal/workspace/fake"
)

// world is a throwaway project and state folder.
type world struct {
	*testing.T
	root  string
	store *Store
}

func newWorld(t *testing.T) *world {
	root, err := filepath.EvalSymlinks(t.TempDir())
	w := &world{T: t, root: root, store: Open(t.TempDir(), Defaults())}
	w.must(err)
	t.Setenv("HOME", t.TempDir())
	return w
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *world) path(name string) string { return filepath.Join(w.root, name) }

func (w *world) write(name, content string) {
	w.Helper()
	w.must(os.MkdirAll(filepath.Dir(w.path(name)), 0o755))
	w.must(os.WriteFile(w.path(name), []byte(content), 0o644))
}

func (w *world) git(args ...string) {
	w.Helper()
	cmd := exec.Command("git", append([]string{"-c", "user.name=dev", "-c", "user.email=dev@example.com"}, args...)...)
	cmd.Dir, cmd.Env = w.root, []string{"HOME=" + os.Getenv("HOME"), "GIT_CONFIG_NOSYSTEM=1", "PATH=" + os.Getenv("PATH")}
	if out, err := cmd.CombinedOutput(); err != nil {
		w.Fatalf("git %v: %v: %s", args, err, out)
	}
}

func (w *world) commit(name, content string) {
	w.Helper()
	w.write(name, content)
	w.git("add", name)
	w.git("commit", "-qm", content)
}

func (w *world) plan(names ...string) Plan {
	plan := Plan{Project: w.root, Dir: w.root}
	for _, name := range names {
		plan.Paths = append(plan.Paths, w.path(name))
	}
	return plan
}

// take reads the snapshot back from the store, as undo would.
func (w *world) take(names ...string) *Snapshot {
	w.Helper()
	taken, err := w.store.Take(w.Context(), w.plan(names...))
	w.must(err)
	found, err := w.store.Find(taken.ID)
	w.must(err)
	return found
}

func (w *world) restore(s *Snapshot, force bool) Restored {
	w.Helper()
	restored, err := w.store.Restore(w.Context(), s, s.Compare(w.Context(), nil), force)
	w.must(err)
	return restored
}

// tree describes every path outside .git by its mode and content.
func (w *world) tree() map[string]string {
	tree := map[string]string{}
	w.must(filepath.Walk(w.root, func(name string, info fs.FileInfo, err error) error {
		if err != nil || info.Name() == ".git" {
			return filepath.SkipDir
		}
		content, _ := contentOf(name, info, 1<<20)
		tree[name] = fmt.Sprintf("%s %q", info.Mode(), content)
		return nil
	}))
	return tree
}

func (w *world) wantTree(want map[string]string) {
	w.Helper()
	if got := w.tree(); !maps.Equal(got, want) {
		w.Errorf("got  %q\nwant %q", got, want)
	}
}

func (w *world) objects() int {
	objects, _ := os.ReadDir(w.store.objectPath(""))
	return len(objects)
}

func TestRestoreIsExact(t *testing.T) {
	w := newWorld(t)
	names := []string{"a/run.sh", "a/empty", "a/new\nline \"ü\"\\", "a/locked/inner"}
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
	w.must(os.Chmod(w.path("a/locked"), 0o700))
	before := w.tree()
	w.must(syscall.Mkfifo(w.path("a/fifo"), 0o600))
	s := w.take("a")
	w.must(os.RemoveAll(w.path("a")))
	if got := w.restore(s, false).Files; got != len(names)+2 {
		t.Errorf("restored %d files", got)
	}
	w.wantTree(before)
	if got := w.restore(s, false).Files; got != 0 {
		t.Errorf("a second restore wrote %d files", got)
	}
}

func TestGitsOwnCopyIsNotNewerWork(t *testing.T) {
	for _, lose := range [][]string{{"reset", "--hard"}, {"reset", "--hard", "HEAD~1"}, {"checkout", "."}} {
		t.Run(strings.Join(lose, " "), func(t *testing.T) {
			w := newWorld(t)
			w.git("init", "-q")
			w.commit("f", "first")
			w.commit("f", "second")
			w.write("f", "staged")
			w.git("add", "f")
			w.write("f", "unsaved")
			before, s := w.tree(), w.take("f")
			w.git(lose...)
			w.restore(s, false)
			w.wantTree(before)
		})
	}
}

func TestNewerWorkNeedsForceAndIsKept(t *testing.T) {
	for name, work := range map[string]func(*world){
		"edited":    func(w *world) { w.write("d/f", "newer") },
		"committed": func(w *world) { w.commit("d/f", "newer") },
		"now a folder": func(w *world) {
			w.must(os.Remove(w.path("d/f")))
			w.write("d/f/inner", "newer")
		},
		"behind a link": func(w *world) {
			w.must(os.RemoveAll(w.path("d")))
			w.must(os.Symlink("elsewhere", w.path("d")))
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.git("init", "-q")
			w.commit("d/f", "first")
			w.write("d/f", "unsaved")
			w.write("elsewhere/other", "untouched")
			before, s := w.tree(), w.take("d/f")
			work(w)
			after := w.tree()
			w.restore(s, false)
			w.wantTree(after)
			displaced := w.restore(s, true).Displaced
			w.wantTree(before)
			w.restore(displaced, true)
			w.wantTree(after)
		})
	}
}

func TestDamagedCopyReplacesNothing(t *testing.T) {
	w := newWorld(t)
	w.write("f", "content")
	s := w.take("f")
	w.must(os.WriteFile(w.store.objectPath(s.Entries[0].Hash), []byte("rot"), 0o600))
	w.write("f", "")
	before := w.tree()
	if _, err := w.store.Restore(t.Context(), s, s.Compare(t.Context(), nil), true); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("got %v", err)
	}
	w.wantTree(before)
}

func TestLimits(t *testing.T) {
	w := newWorld(t)
	w.store.limits.MaxFiles, w.store.limits.MaxBytes = 2, 2048
	w.write("big", strings.Repeat("x", 2049))
	for _, name := range []string{"d/1", "d/2", "d/3"} {
		w.write(name, name)
	}
	for name, want := range map[string]string{"big": "limit of 2 KiB", "d": "limit of 2 files", "absent": "no files"} {
		if _, err := w.store.Take(t.Context(), w.plan(name)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
	if w.objects() != 0 {
		t.Error("a refused snapshot left copies behind")
	}
	plan := w.plan("d/1")
	plan.Whole = []string{w.path("d")}
	s, err := w.store.Take(t.Context(), plan)
	w.must(err)
	if files, _ := s.Size(); files != 1 {
		t.Errorf("where the whole does not fit the unsaved file should be kept, got %d files", files)
	}
}

func TestDeduplicationCapAndExpiry(t *testing.T) {
	w := newWorld(t)
	w.store.limits.TotalBytes = 25
	clock := time.Now()
	w.store.now = func() time.Time { clock = clock.Add(time.Second); return clock }
	count := func(snapshots, objects int) {
		t.Helper()
		list, err := w.store.List()
		w.must(err)
		if len(list) != snapshots || w.objects() != objects {
			t.Errorf("got %d snapshots and %d objects, want %d and %d", len(list), w.objects(), snapshots, objects)
		}
	}
	for name, content := range map[string]string{"a": "1", "twin": "1", "b": "2", "c": "3"} {
		w.write(name, strings.Repeat(content, 10))
	}
	w.take("a")
	w.take("a")
	count(1, 1)
	w.take("twin")
	w.take("b")
	count(3, 2)
	latest := w.take("c")
	count(2, 2)
	if last, _ := w.store.Find("last"); last.ID != latest.ID {
		t.Errorf("last is %s, want %s", last.ID, latest.ID)
	}
	clock = clock.Add(w.store.limits.Keep)
	w.must(w.store.Expire())
	count(0, 0)
}

func TestUnreadableListKeepsItsObjects(t *testing.T) {
	w := newWorld(t)
	w.write("f", "content")
	s := w.take("f")
	w.must(os.WriteFile(w.store.listPath(s.ID), []byte(`{"version":2}`), 0o600))
	w.must(w.store.Expire())
	if _, err := w.store.Find(s.ID); err == nil || !strings.Contains(err.Error(), "newer fairlead") || w.objects() != 1 {
		t.Errorf("got %v and %d objects", err, w.objects())
	}
}

func TestPlanFor(t *testing.T) {
	plan := PlanFor(fake.New(), &effect.Analysis{Parts: []effect.Part{{}}, Effects: []effect.Effect{
		{Action: effect.Delete, Target: "/p/src", Place: effect.Project, Loss: &effect.Loss{Paths: []string{"/p/src/new"}, Partial: true}},
		{Action: effect.DiscardWork, Loss: &effect.Loss{Paths: []string{"/p/edited"}}},
		{Action: effect.Write, Target: "/notes", Place: effect.Outside, Exists: true},
		{Action: effect.Write, Target: "/p/ordinary", Place: effect.Project, Exists: true},
		{Action: effect.Delete, Target: "/x/" + effect.Hole, Place: effect.Outside, Exists: true},
	}})
	if !slices.Equal(plan.Paths, []string{"/p/src/new", "/p/edited", "/notes"}) || !slices.Equal(plan.Whole, []string{"/p/src"}) ||
		!plan.Partial || plan.Unbounded {
		t.Errorf("got %+v", plan)
	}
}

func FuzzName(f *testing.F) {
	f.Add("a\xff\"\\\n")
	f.Fuzz(func(t *testing.T, name string) {
		var back Name
		escaped, _ := Name(name).MarshalText()
		if err := back.UnmarshalText(escaped); err != nil || string(back) != name {
			t.Errorf("%q came back as %q: %v", name, back, err)
		}
	})
}
