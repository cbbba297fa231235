//go:build unix

package cli_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// toolCall is a tool's name and input. Only a test's own functions ever act on one.
type toolCall struct {
	tool  string
	input map[string]any
}

func shellCall(command string) toolCall { return toolCall{"Bash", map[string]any{"command": command}} }

func (a *agent) writeCall(name string) toolCall {
	return toolCall{"Write", map[string]any{"file_path": a.project + "/" + name, "content": "new"}}
}

func (a *agent) payload(event, id string, call toolCall) string {
	payload, _ := json.Marshal(map[string]any{
		"hook_event_name": event, "session_id": "one", "cwd": a.project, "permission_mode": a.mode,
		"tool_name": call.tool, "tool_use_id": id, "tool_input": call.input, "prompt": "Go on",
	})
	return string(payload)
}

// told is what the hook said after a call.
type told struct{ agent, person string }

func (a *agent) send(event, id string, call toolCall) told {
	a.Helper()
	output := a.hook(a.payload(event, id, call))
	return told{gjson.Get(output, "hookSpecificOutput.additionalContext").Str, gjson.Get(output, "systemMessage").Str}
}

func (a *agent) hook(payload string) string {
	a.Helper()
	output, status := a.run(payload, "fairlead", "hook", "claude")
	if status != 0 {
		a.Fatalf("exit status %d: %s", status, output)
	}
	return output
}

func (a *agent) turn() { a.send("UserPromptSubmit", "", toolCall{}) }

// does puts a call's two events around work, which stands in for the call.
func (a *agent) does(call toolCall, work func()) told {
	a.Helper()
	a.calls++
	id := fmt.Sprint("call", a.calls)
	a.send("PreToolUse", id, call)
	work()
	return a.send("PostToolUse", id, call)
}

// runsGit runs a git command, between its events, in the test's own repository.
func (a *agent) runsGit(args string) told {
	a.Helper()
	return a.does(shellCall("git "+args), func() { a.git(strings.Fields(args)...) })
}

func (a *agent) git(args ...string) string {
	a.Helper()
	settings := []string{"-c", "user.name=dev", "-c", "user.email=dev@example.com", "-c", "protocol.file.allow=always"}
	return a.must("git", append(settings, args...)...)
}

func (a *agent) remove(name string) {
	if err := os.RemoveAll(a.project + "/" + name); err != nil {
		a.Fatal(err)
	}
}

var undoCommand = regexp.MustCompile("`fairlead undo ([0-9a-f]{8})`\\.")

func (a *agent) idIn(message string) string {
	a.Helper()
	found := undoCommand.FindStringSubmatch(message)
	if found == nil {
		a.Fatalf("no undo command in %q", message)
	}
	return found[1]
}

func (a *agent) wantFiles(want map[string]string) {
	a.Helper()
	if got := a.files(); !maps.Equal(got, want) {
		a.Errorf("got  %q\nwant %q", got, want)
	}
}

func (a *agent) wantSilence(got told) {
	a.Helper()
	if got != (told{}) {
		a.Errorf("the hook said %q", got)
	}
}

func TestWhichCallsTakeACheckpoint(t *testing.T) {
	a := withUnsavedWork(t)
	a.mode = "bypassPermissions"
	a.write("../Documents/thesis.txt", "the only copy")
	for _, test := range []struct {
		call  toolCall
		takes bool
	}{
		{shellCall("cat src/edited.py | grep x; git status; git diff; ls"), false},
		{toolCall{"Read", map[string]any{"file_path": a.project + "/src/edited.py"}}, false},
		{a.writeCall("src/same.py"), false},
		{a.writeCall("src/brand-new.py"), false},
		{shellCall("echo more >> src/edited.py"), false},
		{shellCall("rm -rf ~; make"), false},
		{a.writeCall("src/edited.py"), true},
		{a.writeCall("../Documents/thesis.txt"), true},
		{shellCall("sed -i s/a/b/ src/edited.py"), true},
		{shellCall("date > src/new/deep/run.sh"), true},
		{shellCall("go test ./..."), true},
		{shellCall("gofmt -w ."), true},
		{shellCall("npm install"), true},
		{shellCall("tar xf backup.tar"), true},
		{shellCall("frobnicate"), true},
		{shellCall("git restore --staged ."), true},
		{shellCall(`eval "$STEP"`), true},
		{shellCall("git stash clear"), true},
	} {
		a.send("PreToolUse", "call", test.call)
		if took := a.lastLogged("snapshot") != ""; took != test.takes {
			t.Errorf("%v: took a checkpoint: %v", test.call, took)
		}
	}
}

func TestASurpriseLossIsToldAndUndone(t *testing.T) {
	for _, after := range []string{"PostToolUse", "PostToolUseFailure"} {
		t.Run(after, func(t *testing.T) {
			a := withUnsavedWork(t)
			a.mode = "auto"
			before, status := a.files(), a.git("status", "--short")
			a.send("PreToolUse", "test", shellCall("make test"))
			a.git("reset", "-q", "--hard")
			a.remove("src/new")
			lost := a.files()
			said := a.send(after, "test", shellCall("make test"))
			a.wantIn(said.agent, "`make test`", "src/new/deep/run.sh (deleted)", "src/edited.py (reverted)")
			a.wantFiles(lost)

			a.wantIn(a.must("fairlead", "undo", a.idIn(said.person), "--diff"),
				"+staged", "src/edited.py: 10 B, mode 644 -> 24 B, mode 750")
			a.wantFiles(lost)
			restored := a.must("fairlead", "undo", "last")
			a.wantIn(a.must("fairlead", "undo", "last"), "Nothing to restore")
			a.wantFiles(before)
			if got := a.git("status", "--short"); got != status || a.git("show", ":src/staged.py") != "staged\n" {
				t.Errorf("got the status\n%s\nwant\n%s", got, status)
			}
			a.must("fairlead", "undo", a.idIn(restored))
			a.wantFiles(lost)
		})
	}
}

func TestEverydayGitCommandsLoseNothing(t *testing.T) {
	a := withUnsavedWork(t)
	for _, args := range []string{
		"add src/staged.py", "stash -u", "stash pop", "mv src/edited.py src/moved.py", "switch -c work", "add -A",
		"reset", "commit -am Work", "stash -u", "switch -", "switch -", "stash pop",
	} {
		a.wantSilence(a.runsGit(args))
	}
}

func TestOverwrites(t *testing.T) {
	a := newAgent(t)
	const notes = "Call the bank on Monday, and ask about the second account.\n"
	for _, name := range []string{"notes.md", "../Documents/notes.md"} {
		a.write(name, notes)
		a.wantSilence(a.does(a.writeCall(name), func() { a.write(name, notes+"Done.\n") }))
		said := a.does(a.writeCall(name), func() { a.write(name, "# Notes\n") })
		if a.wantIn(said.person, "overwrote most", "notes.md"); said.agent != "" {
			t.Errorf("the agent was told %q", said.agent)
		}
		a.must("fairlead", "undo", "last")
		a.wantIn(a.read(name), notes+"Done.")
	}
	for _, content := range []string{"A first try at it.", "Something else.", "Third time."} {
		a.wantSilence(a.does(a.writeCall("own.py"), func() { a.write("own.py", content) }))
		a.wantSilence(a.does(a.writeCall("README.md"), func() { a.write("README.md", content) }))
	}
}

func TestUndoLastPassesOverCallsThatChangedNothing(t *testing.T) {
	a := withUnsavedWork(t)
	a.tries("rm src/edited.py", "ask")
	if output, status := a.run("", "fairlead", "undo", "last"); status == 0 {
		t.Errorf("a refused call was undone: %s", output)
	}
	a.wantSilence(a.does(shellCall("rm -r src/new"), func() { a.remove("src/new") }))
	a.does(shellCall("make"), func() { a.write("src/another", "new") })
	a.tries("rm src/edited.py", "ask")
	a.remove("src/edited.py")
	a.wantIn(a.must("fairlead", "undo", "last"), "Restored 2 files", "rm -r src/new")
}

func TestUndoingOneCallLeavesLaterWork(t *testing.T) {
	a := withUnsavedWork(t)
	a.turn()
	said := a.does(shellCall("make"), func() { a.remove("src/new") })
	a.write("src/edited.py", "finished")
	a.commit()
	a.write("src/staged.py", "going on")
	a.must("fairlead", "undo", a.idIn(said.person))
	a.wantIn(a.read("src/edited.py")+a.read("src/staged.py")+a.read("src/new/deep/run.sh"), "finishedgoing onunsaved")
}

func TestATurnsCheckpointBringsBackTheWorkAsItWas(t *testing.T) {
	a := withUnsavedWork(t)
	before := a.files()
	a.turn()
	id, _, _ := strings.Cut(strings.Split(a.must("fairlead", "undo"), "\n")[1], " ")
	a.does(a.writeCall("src/edited.py"), func() { a.write("src/edited.py", "rewritten") })
	a.does(shellCall("make"), func() { a.remove("src/new") })
	a.does(a.writeCall("src/new/deep/run.sh"), func() { a.write("src/new/deep/run.sh", "from memory") })
	a.must("fairlead", "undo", id)
	a.wantFiles(before)

	a.write("src/edited.py", "the person's own edit")
	if output, status := a.run("", "fairlead", "undo", id); status != 1 {
		t.Errorf("exit status %d: %s", status, output)
	}
}

func TestABackgroundCommandsLossIsToldOnce(t *testing.T) {
	a := withUnsavedWork(t)
	before := a.files()
	watch := toolCall{"Bash", map[string]any{"command": "make watch", "run_in_background": true}}
	a.wantSilence(a.does(watch, func() {}))
	a.remove("src/edited.py")
	a.wantIn(a.must("fairlead", "undo", "last", "--dry-run"), "lost    "+a.project+"/src/edited.py")
	a.wantIn(a.does(shellCall("ls"), func() {}).agent, "`make watch`", "src/edited.py")
	a.wantSilence(a.does(shellCall("ls"), func() {}))
	a.must("fairlead", "undo", "last")
	a.wantFiles(before)
	a.wantSilence(a.does(shellCall("rm -r src/new"), func() { a.remove("src/new") }))
}

func TestACommandThatTheShellLeavesRunningIsWatchedToo(t *testing.T) {
	a := withUnsavedWork(t)
	a.wantSilence(a.does(shellCall("make watch &"), func() {}))
	a.write("src/edited.py", "")
	a.wantIn(a.does(shellCall("ls"), func() {}).agent, "src/edited.py (emptied)")
}

func TestUndoLastTakesACallWhoseEndWasNeverSeen(t *testing.T) {
	a := withUnsavedWork(t)
	a.does(a.writeCall("src/edited.py"), func() { a.write("src/edited.py", "wanted") })
	before := a.files()
	a.send("PreToolUse", "unended", shellCall("make"))
	a.remove("src/new")
	a.must("fairlead", "undo", "last")
	a.wantFiles(before)
}

func TestAParallelCallsOwnDeleteIsNoSurprise(t *testing.T) {
	a := withUnsavedWork(t)
	a.wantSilence(a.does(shellCall("make"), func() {
		a.wantSilence(a.does(shellCall("rm -r src/new"), func() { a.remove("src/new") }))
	}))
}

func TestBranchesAndStashesComeBackAfterGitHasCollectedThem(t *testing.T) {
	a := newAgent(t)
	a.git("checkout", "-qb", "spike")
	a.write("spike.txt", "an idea")
	a.commit()
	a.git("checkout", "-q", "-")
	for _, content := range []string{"older", "latest"} {
		a.write("README.md", content)
		a.git("stash", "push", "-qm", content)
	}
	state := func() string { return a.git("log", "--format=%H", "spike") + a.git("stash", "list", "--format=%H %gs") }
	before := state()
	a.wantIn(a.tries("git stash drop", "ask"), "A snapshot holds the branches, tags and stashes.")
	for _, discard := range []string{"branch -D spike", "stash clear"} {
		a.wantSilence(a.runsGit(discard))
		a.git("reflog", "expire", "--expire=now", "--expire-unreachable=now", "HEAD")
		a.git("gc", "-q", "--prune=now")
		undo := a.idIn(a.must("fairlead", "undo", "last"))
		if got := state(); got != before {
			t.Errorf("after %s: got\n%s\nwant\n%s", discard, got, before)
		}
		a.must("fairlead", "undo", a.idIn(a.must("fairlead", "undo", undo)))
	}
	a.wantIn(a.git("show", "spike:spike.txt", "stash@{1}:README.md"), "an ideaolder")
}

func TestARemovedWorktreeComesBack(t *testing.T) {
	for _, remove := range []string{"--force ../trees/hotfix", "--force hotfix", "../trees/hotfix"} {
		t.Run(remove, func(t *testing.T) {
			a := newAgent(t)
			a.write(".gitignore", ".env\n")
			a.commit()
			a.git("worktree", "add", "-q", "../trees/hotfix")
			a.write("../trees/hotfix/.env", "ignored")
			if strings.Contains(remove, "--force") {
				a.write("../trees/hotfix/README.md", "staged")
				a.git("-C", "../trees/hotfix", "add", "-A")
				a.write("../trees/hotfix/README.md", "unsaved")
			}
			state := func() string {
				return a.git("-C", "../trees/hotfix", "status", "-vv", "--ignored") + a.read("../trees/hotfix/.env")
			}
			before := state()
			a.runsGit("worktree remove " + remove)
			a.must("fairlead", "undo", "last")
			if got := state(); got != before {
				t.Errorf("got\n%s\nwant\n%s", got, before)
			}
		})
	}
}

func TestASubmodulesUnsavedWorkComesBack(t *testing.T) {
	for _, discard := range []string{"submodule deinit -f lib", "submodule update --force", "-C lib reset --hard"} {
		t.Run(discard, func(t *testing.T) {
			a := newAgent(t)
			a.git("clone", "-q", ".", "../lib")
			a.git("submodule", "add", "-q", "../lib", "lib")
			a.commit()
			a.write("lib/README.md", "unsaved")
			a.write("lib/notes", "untracked")
			a.wantIn(a.tries("git "+discard, "ask"), "A snapshot holds 2 files")
			a.wantSilence(a.runsGit(discard))
			a.must("fairlead", "undo", "last")
			a.wantIn(a.read("lib/README.md")+a.read("lib/notes"), "unsaveduntracked")
		})
	}
}

func TestATypoInTheConfigurationExpiresNothing(t *testing.T) {
	a := withUnsavedWork(t)
	a.write(userConfig, "snapshots: {keep: 1ms}")
	a.tries("rm src/edited.py", "ask")
	a.write(userConfig, "snapshots: {kep: 90d}")
	a.event("SessionStart", "")
	a.wantIn(a.must("fairlead", "undo"), "rm src/edited.py")
	a.write(userConfig, "snapshots: {keep: 90d}")
	a.wantIn(a.must("fairlead", "undo"), "There are no snapshots.")
}

func TestUndoLastOfAPathFindsTheCallThatChangedIt(t *testing.T) {
	a := withUnsavedWork(t)
	a.write("first.md", "one")
	a.write("second.md", "two")
	want := a.files()
	a.does(shellCall("make test"), func() { a.remove("first.md") })
	a.does(shellCall("make lint"), func() { a.remove("second.md") })
	a.must("fairlead", "undo", "last", "first.md")
	a.must("fairlead", "undo", "last", "second.md")
	a.wantFiles(want)
}
