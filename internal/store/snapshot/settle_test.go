//go:build unix

package snapshot

import (
	"os"
	"testing"
)

const draft = "The plan is to ship the importer first, and then to measure it on real data.\n"

func withUnsavedWork(t *testing.T) *world {
	w := newRepository(t)
	w.commit("src/staged.py", "committed\n")
	w.write("src/app.py", "committed app\nan unsaved line\n")
	w.write("src/staged.py", "staged words\n")
	w.git("add", "src/staged.py")
	w.write("src/staged.py", "working words here\n")
	w.write("notes.md", draft)
	return w
}

func TestWhatCountsAsALoss(t *testing.T) {
	for name, test := range map[string]struct {
		call func(*world)
		want []string
	}{
		"nothing":     {func(*world) {}, nil},
		"deleted":     {func(w *world) { w.remove("notes.md") }, []string{"deleted notes.md"}},
		"emptied":     {func(w *world) { w.write("notes.md", "") }, []string{"emptied notes.md"}},
		"overwritten": {func(w *world) { w.write("notes.md", "The plan: none.") }, []string{"changed notes.md"}},
		"extended":    {func(w *world) { w.write("notes.md", draft+"And more.") }, nil},
		"reformatted": {func(w *world) { w.write("src/app.py", "committed  app\r\n\tan 'unsaved' line;") }, nil},
		"saved part":  {func(w *world) { w.write("src/app.py", "other app\nan unsaved line\n") }, nil},
		"unsaved part": {
			func(w *world) { w.write("src/app.py", "committed app\nother\n") }, []string{"changed src/app.py"},
		},
		"moved":          {func(w *world) { w.must(os.Rename(w.path("notes.md"), w.path("src/notes.md"))) }, nil},
		"committed file": {func(w *world) { w.remove(".gitignore") }, nil},
		"staged":         {func(w *world) { w.git("add", "-A") }, nil},
		"committed":      {func(w *world) { w.git("commit", "-qam", "Work") }, nil},
		"stashed":        {func(w *world) { w.git("stash", "-q", "-u") }, nil},
		"repository": {
			func(w *world) { w.remove(".git") }, []string{"deleted .git", "reverted src/staged.py (staged)"},
		},
		"unstaged": {func(w *world) { w.git("reset", "-q") }, []string{"reverted src/staged.py (staged)"}},
		"checked out": {
			func(w *world) { w.git("checkout", ".") }, []string{"reverted src/app.py", "reverted src/staged.py"},
		},
		"reset": {
			func(w *world) { w.git("reset", "-q", "--hard") },
			[]string{"reverted src/app.py", "reverted src/staged.py", "reverted src/staged.py (staged)"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := withUnsavedWork(t)
			n := w.take()
			test.call(w)
			w.want(w.settle(n), test.want...)
			w.want(w.settle(n))
		})
	}
}

func TestAConversationMayOverwriteItsOwnWork(t *testing.T) {
	w := newRepository(t)
	for _, content := range []string{draft, "Something else entirely.", "And a third thing."} {
		n := w.take()
		w.write("results.txt", content)
		w.want(w.settle(n))
	}
}

func TestChangesOfOneCallAndSinceTheFirst(t *testing.T) {
	w := withUnsavedWork(t)
	w.commit("gone", "committed")
	w.commit("later", "committed")
	w.write("kept", "unsaved")
	first := w.take()
	w.write("new", "added")
	w.write(".gitignore", "build/\n")
	w.remove("gone")
	w.remove("notes.md")
	w.settle(first)
	first, err := w.store.Find(first.ID)
	w.must(err)
	changes, err := w.store.Changes(first)
	w.must(err)
	w.want(w.spell(changes), "added new", "changed .gitignore", "deleted gone", "deleted notes.md")

	w.write("later", "edited")
	w.write("newer", "added")
	w.git("add", "-A")
	w.git("commit", "-qm", "Work")
	w.write("newer", "edited")
	changes, err = w.store.Since(t.Context(), first, isEnvFile)
	w.must(err)
	w.want(w.spell(changes),
		"added new", "added newer", "changed .gitignore", "changed later", "deleted gone", "deleted notes.md")
}
