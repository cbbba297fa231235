//go:build unix

package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func TestThreeApprovedAsksBecomeAnAllow(t *testing.T) {
	a := newAgent(t)
	a.write(userConfig, "# Mine.\nremember_approvals: false # As it comes.\n")
	a.gets("git push origin docs", "ask")
	a.gets("git push origin docs", "ask")
	a.tries("git push origin docs", "ask")
	a.wantIn(a.must("fairlead", "suggest"), "Nothing to suggest")
	a.gets("git push origin docs", "ask")

	a.wantIn(a.must("fairlead", "suggest"), "branches origin", "saved 3 prompts", "Nothing was changed")
	a.tries("git push origin docs", "ask")
	output, _ := a.run("y\n", "fairlead", "suggest")
	a.wantIn(output, "Added 1 of 1")
	a.wantIn(a.read(userConfig), "# Mine.", "# As it comes.", "scopes:")
	a.tries("git push origin docs", "allow")
	a.tries("git push origin main", "ask")
	a.tries("git push origin docs --force", "ask")
	a.wantIn(a.must("fairlead", "suggest"), "Nothing to suggest")
}

func TestSuggestCountsOnlyAPersonsYes(t *testing.T) {
	a := newAgent(t)
	for range 3 {
		a.mode = "bypassPermissions"
		a.gets("acme sync", "")
		a.mode = "default"
		a.gets("acme list", "")
		a.gets("acme show", "")
		a.gets("acme login --token ghp_"+strings.Repeat("a1B2", 9), "")
		a.gets("git push --force", "ask")
	}
	output, _ := a.run("n\ny\n", "fairlead", "suggest", "--project")
	a.wantIn(output, "Added 1 of 2")
	a.tries("acme list", "")
	a.tries("acme show", "allow")
	a.wantIn(a.read(".fairlead.yaml"), "acme show")
}

func TestSuggestLeavesOutTheLocksPrompts(t *testing.T) {
	a := newAgent(t)
	a.write(userConfig, "remember_approvals: false")
	a.gets("gh issue view 1", "allow")
	for range 3 {
		a.gets("git push origin docs", "ask")
	}
	output, _ := a.run("", "fairlead", "suggest")
	a.wantIn(output, "Nothing to suggest")
}

func TestNothingLearnedLiftsAChangeInProd(t *testing.T) {
	a := newAgent(t)
	a.write(userConfig, "remember_approvals: false\n")
	for range 3 {
		a.gets("kubectl apply -f app.yaml", "ask")
	}
	a.must("fairlead", "suggest", "--yes")
	a.must("fairlead", "learn", "--as", "safe", "kubectl scale deployment web --replicas 2")
	for context, want := range map[string]string{"dev": "allow", "prod": "ask"} {
		a.write("../.kube/config", "current-context: "+context)
		a.tries("kubectl apply -f app.yaml", want)
		a.tries("kubectl scale deployment web --replicas 2", want)
	}
	a.write("../.kube/config", "current-context: prod")
	if reason := a.tries("kubectl apply -f app.yaml", "ask"); !strings.Contains(reason, "change in prod") {
		t.Errorf("got %s", reason)
	}
	a.write(userConfig, "allowlists: {commands: [kubectl apply, kubectl --context prod apply]}")
	a.tries("kubectl apply -f app.yaml", "ask")
	a.tries("kubectl --context prod apply -f app.yaml", "allow")
}

func TestEntriesMoveBetweenProjects(t *testing.T) {
	from, to := newAgent(t), &agent{T: t, mode: "default"}
	to.home = t.TempDir()
	to.project = to.home + "/project"
	from.write(userConfig, "default_decision: deny\nallowlists: {commands: [acme list], hosts: [docs.acme.example]}\nknowledge: {dangerous: {exact: [acme wipe]}}")
	to.write("entries.yaml", from.must("fairlead", "suggest", "--export", "-")+"default_decision: allow\n")
	to.wantIn(to.must("fairlead", "suggest", "--import", "entries.yaml"), "Nothing was changed")
	to.wantIn(to.must("fairlead", "suggest", "--import", "entries.yaml", "--project", "--yes"), "Added 3 of 3")
	to.tries("acme list", "allow")
	to.tries("acme wipe", "ask")
	to.tries("acme other", "")
	if output, status := to.run("", "fairlead", "suggest", "--export", ".fairlead.yaml"); status != 2 {
		t.Errorf("an export overwrote a file: %s", output)
	}
}

func (a *agent) transcript(commands ...string) string {
	var rows strings.Builder
	for i, command := range commands {
		block := map[string]any{"type": "tool_use", "id": fmt.Sprint("call", i), "name": "Bash", "input": map[string]string{"command": command}}
		_ = json.NewEncoder(&rows).Encode(map[string]any{"type": "assistant", "cwd": a.project, "message": map[string]any{"content": []any{block}}})
	}
	return rows.String()
}

func TestReplayWorksBeforeInstall(t *testing.T) {
	a := newAgent(t)
	a.wantIn(a.must("fairlead", "replay"), "no commands to replay")
	commands := []string{"ls", "git status", "git push", "git push", "acme list\x1b[2J", "rm -rf /"}
	a.write("../.claude/projects/p/one.jsonl", "not JSON\n"+a.transcript(commands[:4]...))
	a.write("../.claude/projects/p/fork.jsonl", a.transcript(commands...))
	report := a.must("fairlead", "replay")
	a.wantIn(report, "6 commands from 2 transcripts", "allowed       2", "asked         3", "denied        1", "2  git.push", "fs.destroy-system")
	if _, err := os.Stat(a.home + "/.local"); err == nil || strings.Contains(report, "\x1b") {
		t.Errorf("replay changed state or passed on an escape: %q", report)
	}

	a.write("candidate.yaml", "allowlists: {commands: [git push]}")
	a.wantIn(a.must("fairlead", "replay", "--config", "candidate.yaml"), "2 verdicts would change", "ask -> allow   git push")
	if got := gjson.Get(a.must("fairlead", "replay", "--json", "../.claude/projects/p/one.jsonl"), "[commands,asked,reasons.0.rule]").Raw; got != `[4,2,"git.push"]` {
		t.Errorf("got %s", got)
	}
	a.write("broken.yaml", "safety_level: loose")
	for _, args := range [][]string{{"--config", "broken.yaml"}, {"--config", "absent.yaml"}, {"absent.jsonl"}, {"--host", "nobody"}} {
		if output, status := a.run("", "fairlead", append([]string{"replay"}, args...)...); status != 2 {
			t.Errorf("%q: exit status %d: %s", args, status, output)
		}
	}
}

func TestTheLogIsReplayedAndBecomesTests(t *testing.T) {
	a := newAgent(t)
	a.write("only-here.txt", "unsaved")
	a.tries("ls", "allow")
	a.tries("git push # it's: \"odd\"\n\t\u2028", "ask")
	a.tries("git push", "ask")
	a.tries("git push", "ask")
	a.tries("echo 'unclosed", "ask")
	a.tries("rm only-here.txt", "ask")
	a.tries("git push # "+strings.Repeat("long ", 1000), "ask")
	a.tries("git push https://dev:hunter2hunter2@example.com/x.git", "ask")
	a.wantIn(a.must("fairlead", "replay", "--log"), "6 commands from the audit log", "Skipped 2")

	file, summary, _ := strings.Cut(a.must("fairlead", "log", "--to-tests"), "Wrote ")
	a.wantIn(file, `command: "git push"`, "obscured.parse-error", `#   command: "rm only-here.txt"`)
	a.wantIn(summary, "3 cases", "Skipped 2")
	a.write("asks.yaml", file)
	a.wantIn(a.must("fairlead", "test", "asks.yaml"), "3 ")
	a.wantIn(a.must("fairlead", "log", "--to-tests", "--decision", "allow"), `command: "ls"`, "Wrote 1 case")
}
