//go:build unix

package cli_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"
)

const othersRule = "[git.others-work]"

// sharing has two conversations in one checkout, each with an edit and a new file.
func sharing(t *testing.T) (one, other talk) {
	a := newAgent(t)
	a.mode = "auto"
	a.write("ours.py", "committed")
	a.write("lib/theirs.py", "committed")
	a.commit()
	one, other = a.begins("one"), a.begins("other")
	one.writes("ours.py", "ours")
	one.writes("ours.txt", "ours")
	other.writes("lib/theirs.py", "theirs")
	other.makes(shellCall("make"), func() { a.write("gen/theirs.txt", "theirs") })
	return one, other
}

// takes checks which files a command is said to take from others. None is "".
func (c talk) takes(command, want string) {
	c.Helper()
	reason := c.asks(command)
	if strings.Contains(reason, othersRule) != (want != "") || !strings.Contains(reason, want) {
		c.Errorf("%s: want %q, got %q", command, want, reason)
	}
}

func TestTakingAnotherConversationsWorkAsks(t *testing.T) {
	one, _ := sharing(t)
	const both = " gen/theirs.txt and lib/theirs.py, which another conversation"
	for command, want := range map[string]string{
		"git stash":                              "stashes lib/theirs.py,",
		"git stash -u":                           "stashes" + both,
		"git stash save wip":                     "stashes lib/theirs.py,",
		"git commit -am x":                       "commits lib/theirs.py,",
		"git add -A && git commit -m x":          "commits" + both,
		"git add -u; git commit -m x":            "commits lib/theirs.py,",
		"cd lib && git add . && git commit -m x": "commits lib/theirs.py,",
		"git -C lib commit -m x theirs.py":       "commits lib/theirs.py,",
		"git add '*.txt' && git commit -m x":     "commits gen/theirs.txt,",
		"git reset --hard":                       "discards lib/theirs.py,",
		"git restore lib":                        "discards lib/theirs.py,",
		"git clean -fd":                          "discards gen/theirs.txt,",
		"rm -r gen":                              "discards gen/theirs.txt,",

		"git add -A":      "",
		"git commit -m x": "",
		"git add ours.py ours.txt && git commit -m x":            "",
		"git add ours.* && git commit -m x":                      "",
		"git add . ':!lib' ':!gen' && git commit -m x":           "",
		"git add -A && git reset lib gen && git commit -m x":     "",
		"git add -u && git reset HEAD -- lib && git commit -m x": "",
		"git commit -m x ours.py":                                "",
		"git commit -a --dry-run":                                "",
		"git stash push -u ours.txt":                             "",
		"git stash list":                                         "",
		"git checkout -- ours.py":                                "",
	} {
		one.takes(command, want)
	}
}

func TestWhatAnotherHasStagedGoesIntoAPlainCommit(t *testing.T) {
	one, other := sharing(t)
	other.runs("add gen")
	one.takes("git add ours.py && git commit -m x", "commits gen/theirs.txt,")
	one.takes("git commit -m x ours.py", "")
}

func TestWorkThatIsNoLongerAnothersIsNotAskedAbout(t *testing.T) {
	for name, ends := range map[string]func(other talk){
		"committed":               func(other talk) { other.runs("commit -qm x lib") },
		"committed by the person": func(other talk) { other.git("commit", "-qm", "x", "lib") },
		"discarded":               func(other talk) { other.runs("checkout -- lib") },
	} {
		t.Run(name, func(t *testing.T) {
			one, other := sharing(t)
			ends(other)
			one.takes("git commit -am x", "")
			one.makes(shellCall("echo ours >> lib/theirs.py"), func() { one.write("lib/theirs.py", "now ours") })
			one.takes("git commit -am x", "")
		})
	}
}

func TestAFileThatBothHaveChangedIsAskedAbout(t *testing.T) {
	one, _ := sharing(t)
	one.writes("lib/theirs.py", "theirs and ours")
	one.takes("git commit -m x lib", "commits lib/theirs.py,")
}

func TestAFollowerAndAnotherWorktreeAreNotAsked(t *testing.T) {
	one, other := sharing(t)
	one.begins("later").takes("git stash -u", "")
	other.git("worktree", "add", "-q", "../side")
	one.takes("cd ../side && git add -A && git commit -m x", "")
}

func TestASubagentsWorkIsItsParents(t *testing.T) {
	a := newAgent(t)
	send := func(event, session, parent, command string) string {
		payload, _ := json.Marshal(object{
			"hook_event_name": event, "session_id": session, "parent_id": parent, "cwd": a.project,
			"tool_name": "bash", "tool_input": object{"command": command}, "prompt": "Go on",
		})
		output, _ := a.run(string(payload), "fairlead", "hook", "opencode")
		return output
	}
	send("UserPromptSubmit", "parent", "", "")
	send("UserPromptSubmit", "stranger", "", "")
	send("PreToolUse", "child", "parent", "echo x >> README.md")
	a.write("README.md", "the subagent's")
	send("PostToolUse", "child", "parent", "echo x >> README.md")
	for session, isTold := range map[string]bool{"parent": false, "stranger": true} {
		if got := send("PreToolUse", session, "", "git commit -am x"); strings.Contains(got, othersRule) != isTold {
			t.Errorf("%s: %s", session, got)
		}
	}
	a.wantIn(a.must("fairlead", "report", "parent"), "~ README.md")
	a.wantIn(a.must("fairlead", "report", "stranger"), "git commit -am x  denied")
}

func TestFiftyConversationsAtOnce(t *testing.T) {
	a := newAgent(t)
	one := a.begins("one")
	var all sync.WaitGroup
	for i := range 50 {
		own := *a
		all.Go(func() { talk{&own, fmt.Sprint("other", i)}.writes(fmt.Sprint("f", i), "theirs") })
	}
	all.Wait()
	one.takes("git stash -u", "and 45 other files, which other conversations")
}
