//go:build unix

package cli_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"fairlead/internal/store/snapshot"
)

const manyFiles = 120

// withALossAndMoreWork has one loss in the store, and new work that takes a while to copy. It gives the loss's id.
func withALossAndMoreWork(t *testing.T) (*agent, string) {
	a := newAgent(t)
	a.write("precious.txt", "the only copy")
	id := a.idIn(a.does(shellCall("make"), func() { a.remove("precious.txt") }).person)
	for i := range manyFiles {
		a.write(fmt.Sprintf("work/%d/%d", i%4, i), strings.Repeat(fmt.Sprintf("%8d", i), 8*i+1))
	}
	a.must("chmod", "751", "work/0", "work/3")
	return a, id
}

// stillWorks checks that the old loss comes back, and that a new one does too.
func (a *agent) stillWorks(oldLoss string) {
	a.Helper()
	a.must("fairlead", "undo", oldLoss, "precious.txt")
	a.wantIn(a.read("precious.txt"), "the only copy")
	before := a.files()
	a.does(shellCall("make"), func() { a.remove("work") })
	a.must("fairlead", "undo", "last")
	a.wantFiles(before)
}

func (a *agent) count(pattern string) int {
	found, _ := filepath.Glob(filepath.Join(a.project, pattern))
	return len(found)
}

// killWhen starts fairlead, and kills it as soon as a stage is seen to be reached, if it has not ended by then.
func (a *agent) killWhen(reached func() bool, stdin string, args ...string) {
	a.Helper()
	cmd := exec.Command("fairlead", args...)
	cmd.Dir, cmd.Stdin = a.project, strings.NewReader(stdin)
	cmd.Env = []string{"HOME=" + a.home, "PATH=" + os.Getenv("PATH"), "GOCOVERDIR=" + os.Getenv("GOCOVERDIR"), exitAtOnce}
	if err := cmd.Start(); err != nil {
		a.Fatal(err)
	}
	done := make(chan error, 1)
	go func() { done <- cmd.Wait() }()
	for len(done) == 0 && !reached() {
		continue
	}
	_ = cmd.Process.Kill()
	a.Log("it ended with", <-done)
}

// gains is reached once there are so many more paths that match a pattern.
func (a *agent) gains(pattern string, more int) func() bool {
	before := a.count(pattern)
	return func() bool { return a.count(pattern) >= before+more }
}

const snapshotsFolder = stateFolder + "/snapshots"

func TestAKilledHookLosesNothingThatWasKept(t *testing.T) {
	for name, stage := range map[string]struct {
		pattern string
		more    int
	}{
		"first draft": {"/draft", 1}, "first copy": {"/objects/*", 1}, "half way": {"/objects/*", manyFiles / 2},
		"last copy": {"/objects/*", manyFiles}, "list": {"/lists/*", 1},
	} {
		for _, event := range []string{"PreToolUse", "PostToolUse"} {
			t.Run(event+" "+name, func(t *testing.T) {
				a, loss := withALossAndMoreWork(t)
				if event == "PostToolUse" {
					a.must("mv", "work", "../work")
					a.send("PreToolUse", "killed", shellCall("make"))
					a.must("mv", "../work", "work")
				}
				reached := a.gains(snapshotsFolder+stage.pattern, stage.more)
				a.killWhen(reached, a.payload(event, "killed", shellCall("make")), "hook", "claude")
				a.stillWorks(loss)
			})
		}
	}
}

func TestAKilledCollectionLosesNothingThatWasKept(t *testing.T) {
	a, loss := withALossAndMoreWork(t)
	for i := range 1000 {
		a.write(fmt.Sprintf("%s/objects/%064x", snapshotsFolder, i), "unused")
	}
	objects := a.count(snapshotsFolder + "/objects/*")
	a.killWhen(func() bool { return a.count(snapshotsFolder+"/objects/*") < objects }, "", "undo")
	a.stillWorks(loss)
}

func TestAKilledRestoreFinishesOnRetry(t *testing.T) {
	for name, stage := range map[string]struct {
		pattern string
		more    int
	}{
		"its own snapshot": {snapshotsFolder + "/lists/*", 1}, "first folder": {"work", 1},
		"draft":    {"work/*/.fairlead-*", 1},
		"half way": {"work/*/*", manyFiles / 2}, "last file": {"work/*/*", manyFiles},
	} {
		t.Run(name, func(t *testing.T) {
			a, _ := withALossAndMoreWork(t)
			before := a.files()
			a.does(shellCall("make"), func() { a.remove("work") })
			a.killWhen(a.gains(stage.pattern, stage.more), "", "undo", "last")
			a.must("fairlead", "undo", "last")
			a.wantFiles(before)
		})
	}
}

// withRoomFor runs fairlead where no file can grow past so many blocks of 512 bytes, as on a full disk.
func (a *agent) withRoomFor(blocks int, stdin string, args ...string) (string, int) {
	limited := fmt.Sprintf(`trap '' XFSZ; ulimit -f %d; exec fairlead "$@"`, blocks)
	return a.run(stdin, "sh", append([]string{"-c", limited, "sh"}, args...)...)
}

func TestAFullDiskLosesNothingThatWasKept(t *testing.T) {
	// These stop the record, the content, and the list.
	for _, blocks := range []int{0, 4, 20} {
		t.Run(fmt.Sprint(blocks, " blocks"), func(t *testing.T) {
			a, loss := withALossAndMoreWork(t)
			call := shellCall("go test ./...")
			answer, _ := a.withRoomFor(blocks, a.payload("PreToolUse", "full", call), "hook", "claude")
			if gjson.Get(answer, "hookSpecificOutput.permissionDecision").Str != "allow" {
				t.Errorf("got the answer %s", answer)
			}
			store := snapshot.Open(filepath.Join(a.project, stateFolder), snapshot.Defaults())
			snapshots, err := store.Conversation("one")
			if blocks > 0 && (err != nil || snapshots[len(snapshots)-1].Missing == "") {
				t.Errorf("the checkpoint is not recorded as missing: %v", err)
			}

			before := a.files()
			a.send("PreToolUse", "test", call)
			a.remove("work")
			answer, _ = a.withRoomFor(blocks, a.payload("PostToolUse", "test", call), "hook", "claude")
			id := a.idIn(gjson.Get(answer, "systemMessage").Str)
			a.withRoomFor(blocks, "", "undo")
			a.withRoomFor(blocks, "", "undo", id)
			a.must("fairlead", "undo", id)
			a.wantFiles(before)
			a.stillWorks(loss)
		})
	}
}

func TestALossIsUndoneThoughItsComparisonWasKilled(t *testing.T) {
	a, _ := withALossAndMoreWork(t)
	a.send("PreToolUse", "killed", shellCall("make"))
	before := a.files()
	a.must("mv", "work", "moved")
	for i := range manyFiles {
		a.write(fmt.Sprint("more/", i), fmt.Sprint("more ", i))
	}
	reached := a.gains(snapshotsFolder+"/objects/*", 1)
	a.killWhen(reached, a.payload("PostToolUse", "killed", shellCall("make")), "hook", "claude")
	a.remove("moved")
	a.remove("more")
	a.must("fairlead", "undo", "last")
	a.wantFiles(before)
}
