//go:build unix

package snapshot

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// world is a throwaway project and state folder.
type world struct {
	testing.TB
	calls int
	root  string
	store *Store
}

func newWorld(t testing.TB) *world {
	root, err := filepath.EvalSymlinks(t.TempDir())
	w := &world{TB: t, root: root, store: Open(t.TempDir(), Defaults())}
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
	cmd.Dir = w.root
	cmd.Env = []string{"HOME=" + os.Getenv("HOME"), "GIT_CONFIG_NOSYSTEM=1", "PATH=" + os.Getenv("PATH")}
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

// take keeps the named paths, or with none the project's unsaved work, before a new call.
func (w *world) take(names ...string) *Snapshot {
	w.Helper()
	plan := &Plan{Project: w.root, IsSecret: isEnvFile}
	for _, name := range names {
		plan.Lost = append(plan.Lost, w.path(name))
	}
	if len(names) == 0 {
		plan.Trees = []string{w.root}
	}
	w.calls++
	moment := Moment{Occasion: BeforeCall, Conversation: "one", CallID: fmt.Sprint("call", w.calls), Dir: w.root}
	taken := w.store.Take(w.Context(), plan, moment)
	if taken == nil || taken.Missing != "" {
		w.Fatalf("got the snapshot %+v", taken)
	}
	return taken
}

func isEnvFile(name string) bool { return filepath.Base(name) == ".env" }

// settle ends a snapshot's call, and gives what somebody would be told.
func (w *world) settle(n *Snapshot) (told []string) {
	ending := Ending{Conversation: "one", CallID: n.CallID, IsSecret: isEnvFile}
	for _, loss := range w.store.Settle(w.Context(), ending) {
		told = append(told, w.spell(loss.Changes)...)
	}
	return told
}

func (w *world) spell(changes []Change) (spelled []string) {
	for _, change := range changes {
		spelled = append(spelled, change.Fate.String()+" "+strings.TrimPrefix(change.Label, w.root+"/"))
	}
	slices.Sort(spelled)
	return spelled
}

// tryRestore reads the snapshot back from the store, as undo would.
func (w *world) tryRestore(n *Snapshot, force bool) (Restored, error) {
	w.Helper()
	found, err := w.store.Find(n.ID)
	w.must(err)
	steps, err := w.store.Compare(w.Context(), found, Scope{})
	w.must(err)
	return w.store.Restore(w.Context(), found, steps, force)
}

func (w *world) restore(n *Snapshot, force bool) Restored {
	w.Helper()
	restored, err := w.tryRestore(n, force)
	w.must(err)
	return restored
}

// held names a snapshot's entries of one kind, short of folders that only lead to others.
func (w *world) held(n *Snapshot, kind Kind) (names []string) {
	w.Helper()
	contents, err := w.store.contents(n)
	w.must(err)
	for _, e := range contents.of(kind) {
		if !e.isFolder() {
			names = append(names, strings.TrimPrefix(e.Path, w.root+"/"))
		}
	}
	return names
}

func (w *world) want(got []string, want ...string) {
	w.Helper()
	if !slices.Equal(got, want) {
		w.Errorf("got  %q\nwant %q", got, want)
	}
}

func (w *world) remove(name string) {
	w.Helper()
	w.must(os.RemoveAll(w.path(name)))
}

// letTickPass waits until the files that were just written can be told from a later edit by their stamps.
func letTickPass() { time.Sleep(usualTick + 5*time.Millisecond) }

// tree describes every path outside .git by its mode and content.
func (w *world) tree() map[string]string {
	tree := map[string]string{}
	w.must(filepath.Walk(w.root, func(name string, info fs.FileInfo, err error) error {
		if err != nil || info.Name() == ".git" {
			return filepath.SkipDir
		}
		link, _ := os.Readlink(name)
		if tree[name] = fmt.Sprint(info.Mode(), link); info.Mode().IsRegular() {
			tree[name] += fmt.Sprintf(" %q", readStart(name, 1<<20))
		}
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
