//go:build unix

package cli_test

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// withUnsavedWork has edits that are staged and unstaged, and new files of each kind.
func withUnsavedWork(t *testing.T) *agent {
	a := newAgent(t)
	for _, name := range []string{"src/same.py", "src/edited.py", "src/staged.py"} {
		a.write(name, "committed\n")
	}
	a.commit()
	a.write("src/staged.py", "staged\n")
	a.must("git", "add", "src/staged.py")
	for _, name := range []string{"src/edited.py", "src/staged.py", "src/new/deep/run.sh", "src/a b\nü.bin"} {
		a.write(name, "unsaved\x00\xff\r\n"+name)
	}
	a.must("chmod", "750", "src/new/deep/run.sh", "src/edited.py", "src/new/deep")
	a.must("ln", "-s", "../nowhere", "src/new/link")
	return a
}

// files describes each path outside .git by its mode and content.
func (a *agent) files() map[string]string {
	files := map[string]string{}
	_ = filepath.Walk(a.project, func(name string, info fs.FileInfo, _ error) error {
		if info.Name() == ".git" && info.IsDir() {
			return filepath.SkipDir
		}
		content, _ := os.ReadFile(name)
		link, _ := os.Readlink(name)
		files[name] = fmt.Sprintf("%s %q %s", info.Mode(), content, link)
		return nil
	})
	return files
}

func TestUndoBringsBackWhatEachCommandLost(t *testing.T) {
	for _, command := range []string{"rm -rf src", "git reset --hard", "git clean -fd", "git checkout ."} {
		t.Run(command, func(t *testing.T) {
			a := withUnsavedWork(t)
			before := a.files()
			reason := a.tries(command, "ask")
			id := a.lastLogged("snapshot")
			a.wantIn(reason, "unsaved file", "`fairlead undo "+id+"`")

			words := strings.Fields(command)
			a.must(words[0], words[1:]...)
			if maps.Equal(a.files(), before) {
				t.Fatal("nothing was lost")
			}
			a.wantIn(a.must("fairlead", "undo"), id, command)
			a.wantIn(a.must("fairlead", "undo", id, "--dry-run"), "lost    "+a.project+"/src/")
			a.must("fairlead", "undo", id)
			if after := a.files(); !maps.Equal(after, before) {
				t.Errorf("got  %q\nwant %q", after, before)
			}
		})
	}
}

func TestUndoKeepsEveryFileOfALargeLoss(t *testing.T) {
	a := newAgent(t)
	for i := range 300 {
		a.write(fmt.Sprint("note", i), fmt.Sprint(i))
	}
	a.wantIn(a.tries("git clean -f", "ask"), "A snapshot holds 300 files.")
}

func TestUndoLeavesNewerWork(t *testing.T) {
	a := withUnsavedWork(t)
	a.tries("git reset --hard", "ask")
	a.must("git", "reset", "--hard")
	a.event("PostToolUse", "git reset --hard")
	a.write("src/edited.py", "newer")
	output, status := a.run("", "fairlead", "undo", "last")
	if a.wantIn(output, "newer   "+a.project+"/src/edited.py", "Restored 1 file", "--force"); status != 1 || a.read("src/edited.py") != "newer" {
		t.Errorf("exit status %d, and the file holds %q", status, a.read("src/edited.py"))
	}
	a.must("fairlead", "undo", "last", "src/edited.py", "--force")
	a.wantIn(a.read("src/edited.py"), "unsaved")
	a.must("fairlead", "undo", "last", "--force")
	a.wantIn(a.read("src/edited.py"), "newer")
	if output, status = a.run("", "fairlead", "undo", "ffffffff"); status != 2 {
		t.Errorf("exit status %d: %s", status, output)
	}
}

func TestThePromptNamesWhatHasNoCopy(t *testing.T) {
	a := withUnsavedWork(t)
	a.write(userConfig, "snapshots: {max_bytes: 1KB}")
	a.write("src/huge", strings.Repeat("x", 2000))
	a.wantIn(a.tries("rm -r src", "ask"), "A snapshot holds 6 files, but not all of src/huge (past the limit of")
	a.wantIn(a.must("fairlead", "undo", a.lastLogged("snapshot"), "-n"), "no copy of "+a.project+"/src/huge")
	a.wantIn(a.tries("rm src/huge", "ask"), "There is no snapshot of src/huge: past the limit of")
}

func TestSnapshotsCanBeSwitchedOff(t *testing.T) {
	a := withUnsavedWork(t)
	a.write(userConfig, "snapshots: {enabled: false}")
	a.tries("git reset --hard", "ask")
	a.turn()
	a.wantIn(a.must("fairlead", "undo"), "There are no snapshots.")
}

func TestRoutineCheckpointsCanBeSwitchedOff(t *testing.T) {
	a := withUnsavedWork(t)
	a.write(userConfig, "snapshots: {routine: false}")
	a.turn()
	a.tries("go test ./...", "allow")
	a.wantIn(a.must("fairlead", "undo"), "There are no snapshots.")
	a.wantIn(a.tries("git reset --hard", "ask"), "A snapshot holds")
}

func TestSnapshotsAreASecretPlace(t *testing.T) {
	a := withUnsavedWork(t)
	a.tries("git reset --hard", "ask")
	a.wantIn(a.tries("cat ~/.local/state/fairlead/snapshots/objects/*", "ask"), "[secret.show]")
	a.wantIn(a.tries("fairlead undo last", "ask"), "[guard.write]")
	a.tries("fairlead undo last --diff", "ask")
}
