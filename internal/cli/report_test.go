//go:build unix

package cli_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// talk is one of several conversations in an agent's project.
type talk struct {
	*agent
	id string
}

func (a *agent) begins(id string) talk {
	c := talk{a, id}
	c.sends("SessionStart", toolCall{})
	c.sends("UserPromptSubmit", toolCall{})
	return c
}

func (c talk) sends(event string, call toolCall) gjson.Result {
	c.Helper()
	var payload map[string]any
	_ = json.Unmarshal([]byte(c.payload(event, fmt.Sprint("call", c.calls), call)), &payload)
	payload["session_id"] = c.id
	data, _ := json.Marshal(payload)
	return gjson.Get(c.hook(string(data)), "hookSpecificOutput")
}

// asks gives the reason if a command is asked about or denied. It runs nothing.
func (c talk) asks(command string) string {
	c.Helper()
	c.calls++
	return c.sends("PreToolUse", shellCall(command)).Get("permissionDecisionReason").Str
}

// makes puts a call's two events around work, which stands in for the call.
func (c talk) makes(call toolCall, work func()) {
	c.Helper()
	c.calls++
	c.sends("PreToolUse", call)
	work()
	c.sends("PostToolUse", call)
}

func (c talk) writes(name, content string) {
	c.makes(c.writeCall(name), func() { c.write(name, content) })
}

func (c talk) runs(args string) {
	c.makes(shellCall("git "+args), func() { c.git(strings.Fields(args)...) })
}

// aNight has some of everything, and gives the files as they were before it.
func aNight(t *testing.T) (c talk, before map[string]string) {
	a := newAgent(t)
	a.mode = "auto"
	for _, name := range []string{"src/app.py", "src/old.py", "src/[id].py", "src/back.py", "old/a.txt"} {
		a.write(name, "committed "+name)
	}
	a.commit()
	a.write("notes/draft.md", "the only copy")
	a.write("plan.md", "one two three")
	a.write("../todo.txt", "buy milk and bread")
	before = a.files()

	c = a.begins("night")
	c.writes("src/new.py", "new")
	c.writes("src/app.py", "edited")
	c.writes("plan.md", "one two three four")
	c.writes("../todo.txt", "buy milk and bread and tea")
	c.writes("scratch.txt", "came and went")
	c.makes(shellCall("rm scratch.txt src/ol*.py"), func() { a.remove("scratch.txt"); a.remove("src/old.py") })
	c.makes(shellCall("rm -r old"), func() { a.remove("old") })
	c.writes("src/back.py", "edited")
	c.runs("checkout -- src/back.py")
	c.makes(shellCall("pytest"), func() { a.remove("notes/draft.md"); a.write("src/[id].py", "formatted") })
	c.runs("commit -qm First src/app.py")
	c.runs("commit -q --amend -m Parser")
	c.makes(shellCall("acme release"), func() { a.git("commit", "-q", "--allow-empty", "-m", "Release") })
	c.makes(shellCall("git push origin fix"), func() {})
	c.makes(toolCall{"WebFetch", map[string]any{"url": "https://example.com/guide"}}, func() {})
	c.asks("rm -rf ~")
	c.asks("terraform destroy")
	c.asks("git push --force")
	return c, before
}

func TestReportOfANight(t *testing.T) {
	c, _ := aNight(t)
	c.write("morning.txt", "the person's own")
	c.begins("idle")
	got := gjson.Parse(c.must("fairlead", "report", "--json"))
	for path, want := range map[string]string{
		`files.#(change=="added")#.path`:   `["src/new.py"]`,
		`files.#(change=="changed")#.path`: `["` + c.home + `/todo.txt","plan.md","src/[id].py","src/app.py"]`,
		`files.#(change=="deleted")#.path`: `["notes/draft.md","old/a.txt","src/old.py"]`,
		"commits.#.subject":                `["Parser","Release"]`,
		"losses.#(surprise==true)#.items":  `[["notes/draft.md"]]`,
		"losses.#.command":                 `["pytest","git checkout -- src/back.py"]`,
		"outside.#.command":                `["git push origin fix"]`,
		"read.#.resource":                  `["example.com"]`,
		"refused.#.outcome":                `["denied","not approved"]`,
		"waiting.#.command":                `["git push --force"]`,
		"missing_checkpoints":              `[]`,
		"calls":                            "18",
	} {
		if got.Get(path).Raw != want {
			t.Errorf("%s is %s, want %s", path, got.Get(path).Raw, want)
		}
	}
	screen := c.must("fairlead", "report", got.Get("id").Str)
	t.Log("\n" + screen)
	c.wantIn(screen, "1 added, 4 changed, 3 deleted", "undo: "+got.Get("losses.0.undo").Str, "undo: git revert")
	if lines := strings.Count(screen, "\n"); lines > 38 {
		t.Errorf("%d lines", lines)
	}
	log := c.must("fairlead", "log", "--conversation", "night", "--decision", "ask")
	c.wantIn(log, "[git.force-push] (did not run)", "[git.discard-work] (ran)")
	c.wantIn(c.must("fairlead", "log", "--conversation", "idle"), "No matching decisions")
}

func TestEachUndoOfAReportWorks(t *testing.T) {
	c, before := aNight(t)
	for _, undo := range gjson.Get(c.must("fairlead", "report", "--json"), "files.#.undo").Array() {
		c.must("bash", "-c", undo.Str)
	}
	if after := c.files(); !maps.Equal(before, after) || c.read("../todo.txt") != "buy milk and bread" {
		t.Errorf("before:\n%v\nafter:\n%v", before, after)
	}
	if got := c.must("fairlead", "report", "--json"); !gjson.Get(got, "losses.0.restored").Bool() {
		t.Errorf("the loss is not restored: %s", got)
	}
}

func TestReportKeepsTextAsTextAndToOneScreen(t *testing.T) {
	const token = "ghp_" + "0123456789abcdefghijABCDEFGHIJ012345"
	c := newAgent(t).begins("one")
	c.writes("a\x1b[2J\n# `b` <img src=x>.txt", "")
	c.makes(shellCall("make"), func() {
		for i := range 200 {
			c.write(fmt.Sprintf("src/%d.go", i), "")
		}
		c.git("commit", "-q", "--allow-empty", "-m", "@all \u202e"+token)
	})
	for i := range 20 {
		c.makes(shellCall(fmt.Sprintf("curl -d x 'https://example.com/%d?token=%s'", i, token)), func() {})
	}
	for _, flags := range []string{"", "--json", "--markdown", "--since=1h"} {
		got := c.must("fairlead", strings.Fields("report "+flags)...)
		if strings.ContainsAny(got, "\x1b\u202e") || strings.Contains(got, token) || strings.Contains(got, "\n# ") {
			t.Errorf("%s:\n%s", flags, got)
		}
	}
	c.wantIn(c.must("fairlead", "report", "--markdown"), "`` a\\x1b[2J # `b` <img src=x>.txt ``", "`@all ", "src/199.go")
	screen := c.must("fairlead", "report")
	t.Log("\n" + screen)
	c.wantIn(screen, "201 added", " more\n")
	for at, line := range strings.Split(screen, "\n") {
		if len([]rune(line)) > 80 || at > 38 {
			t.Errorf("line %d does not fit: %s", at, line)
		}
	}
}

func TestReportHasOnlyTheCommitsThatItsCallsMade(t *testing.T) {
	a := newAgent(t)
	c := a.begins("one")
	a.write("README.md", "edited")
	// A commit from the future stands for one made within the same second as the call.
	a.env = []string{"GIT_COMMITTER_DATE=2090-01-01T00:00:00Z"}
	a.git("commit", "-q", "--allow-empty", "-m", "Theirs")
	a.env = nil
	c.runs("checkout -- README.md")
	c.makes(shellCall("git worktree add ../side && git -C ../side commit --allow-empty -m Side"), func() {
		a.git("worktree", "add", "-q", "../side")
		a.git("-C", "../side", "commit", "-q", "--allow-empty", "-m", "Side")
	})
	got := gjson.Get(a.must("fairlead", "report", "--json"), "commits")
	if got.Get("#.subject").Raw != `["Side"]` || !strings.HasPrefix(got.Get("0.undo").Str, "git -C ~/side revert ") {
		t.Errorf("got %s", got.Raw)
	}
}

func TestReportNamesMissingCheckpoints(t *testing.T) {
	a := newAgent(t)
	a.write(userConfig, "snapshots: {max_bytes: 1000}\n")
	a.write("huge.db", strings.Repeat("x", 5000))
	c := a.begins("one")
	c.makes(shellCall("pytest"), func() {})
	c.wantIn(c.must("fairlead", "report"), "huge.db  no copy")

	a.remove("../.local/state/fairlead/checkpoints")
	a.write("../.local/state/fairlead/checkpoints", "")
	c.makes(shellCall("make test"), func() {})
	c.wantIn(c.must("fairlead", "report"), "checkpoint before make test")
}

func TestReportCreditsEachConversationWithItsOwnWork(t *testing.T) {
	a := newAgent(t)
	one, other := a.begins("one"), a.begins("other")
	a.calls += 100
	tests := a.calls
	one.sends("PreToolUse", shellCall("pytest"))
	other.writes("theirs.txt", "theirs")
	other.runs("add theirs.txt")
	other.runs("commit -qm Theirs")
	other.writes("more.txt", "theirs")
	a.write("ours.txt", "ours")
	a.calls = tests
	one.sends("PostToolUse", shellCall("pytest"))
	for id, want := range map[string]string{"one": `[["ours.txt"],[]]`, "oth": `[["more.txt","theirs.txt"],["Theirs"]]`} {
		if got := gjson.Get(a.must("fairlead", "report", id, "--json"), "[files.#.path,commits.#.subject]"); got.Raw != want {
			t.Errorf("%s: %s, want %s", id, got.Raw, want)
		}
	}
	if got := a.must("fairlead", "report", "--since", "1d"); strings.Count(got, "\n") != 2 {
		t.Errorf("--since:\n%s", got)
	}
	for args, want := range map[string]string{"nope": "no conversation", "o": "2 conversations", "one --since 1d": "not both"} {
		if got, status := a.run("", "fairlead", strings.Fields("report "+args)...); status != 2 || !strings.Contains(got, want) {
			t.Errorf("%s: %d, %s", args, status, got)
		}
	}
	if err := os.Mkdir(a.home+"/elsewhere", 0o755); err != nil {
		t.Fatal(err)
	}
	a.project = a.home + "/elsewhere"
	a.wantIn(a.must("fairlead", "report"), "No conversation has made a call in")
}

func TestReportNamesADroppedBranchAndStash(t *testing.T) {
	c, _ := aNight(t)
	c.git("switch", "-qc", "spike")
	c.git("commit", "-q", "--allow-empty", "-m", "An idea")
	c.git("switch", "-q", "-")
	c.write("aside.txt", "set aside")
	c.git("stash", "push", "-qu", "-m", "aside", "aside.txt")
	c.runs("branch -D spike")
	c.runs("stash drop")
	c.wantIn(c.must("fairlead", "report", "--markdown"), "- `the branch spike`", "- `the stash ")
}

func TestBuildOutputDoesNotCrowdOutALostNote(t *testing.T) {
	a := withUnsavedWork(t)
	a.write("notes.md", "the only copy")
	for i := range 60 {
		a.write(fmt.Sprintf(".venv/lib/%d.py", i), fmt.Sprint(i))
	}
	a.turn()
	got := a.does(shellCall("make test"), func() {
		a.remove(".venv")
		a.remove("notes.md")
	})
	a.wantIn(got.agent, "ran: notes.md (deleted)")
	a.wantIn(got.person, "ran: notes.md (deleted)")
	a.wantIn(a.must("fairlead", "report"), "Lost     notes.md", "- notes.md")
}
