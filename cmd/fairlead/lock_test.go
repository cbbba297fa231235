//go:build unix

package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestOnlyOutsideContentThatRanLocks(t *testing.T) {
	w := newWorld(t)
	c := w.chat("a")
	c.run(bash("curl localhost:3000"), "silent")
	c.run(bash("git push"), "silent")
	c.try(fetch("https://blog.example.com/refused"), "silent")
	c.expectClean()

	failed := bash("gh issue view 5")
	c.try(failed, "silent")
	c.send("PostToolUseFailure", failed)
	contains(t, c.expectLocked(), "`git push`", "`gh issue view 5`", " UTC", "new conversation", "fairlead unlock ")
	w.chat("unrelated").expectClean()

	unannounced := w.chat("b")
	unannounced.send("PostToolUse", tool("mcp__notes__get_page", nil))
	unannounced.expectLocked()
}

func TestAScriptThatRemovesItselfStillLocks(t *testing.T) {
	w := newWorld(t)
	c, call := w.chat("a"), bash("sh look.sh")
	script := w.write("project/look.sh", "gh issue view 5\n")
	c.try(call, "silent")
	w.must(os.Remove(script))
	c.send("PostToolUse", call)
	c.expectLocked()
}

func TestLocalWorkGoesOnUnderTheLock(t *testing.T) {
	c := newWorld(t).chat("a").lock()
	c.mode = "default"
	for _, command := range []string{"go test ./...", "git commit -am x", "git fetch", "curl -d x localhost:3000", "gh issue view 6"} {
		c.try(bash(command), "allow")
	}
	for _, name := range []string{"Agent", "Skill", "ToolSearch", "WebSearch", "mcp__notes__list_pages"} {
		c.try(tool(name, fields{}), "silent")
	}
	c.try(tool("Edit", fields{"file_path": c.project + "/README.md"}), "silent")
	c.try(bash("rm -rf ~"), "deny")
	contains(t, c.try(bash("git push --force"), "ask"), "[git.force-push]", "is locked")
}

func TestNothingOrdinaryLiftsTheLock(t *testing.T) {
	w := newWorld(t)
	w.configure(`allowlists: {commands: ["git push", "acme"]}`)
	w.write(".claude/settings.json", `{"permissions":{"allow":["Bash(git push *)"]}}`)
	c := w.chat("a")
	c.mode = "default"
	c.try(bash("git push"), "allow")
	c.lock().try(bash("acme deploy"), "ask")
	for _, c.mode = range []string{"default", "plan", "auto", "dontAsk", "bypassPermissions"} {
		c.expectLocked()
	}
}

func TestLockSettings(t *testing.T) {
	w := newWorld(t)
	c := w.chat("a").lock()
	for _, step := range []struct{ settings, command, want string }{
		{"taint: {when_locked: deny}", "git push", "deny"},
		{"safety_level: strict", "git push", "deny"},
		{"safety_level: strict\ntaint: {when_locked: ask}", "git push", "ask"},
		{"taint: {when_locked: off}", "git push", "silent"},
		{"taint: {allow_when_locked: [git push]}", "git push origin topic", "silent"},
		{"taint: {allow_when_locked: [git push]}", "git push; gh pr create -f", "ask"},
		{"taint: {allow_when_locked: [git push]}", "git push --force", "ask"},
		{"taint: {bash_patterns: {override_safe: ['--help']}}", "x --help; git push", "ask"},
		{`taint: {bash_patterns: {acting: ['git\s+commit']}}`, "git commit -m x", "ask"},
		{`taint: {bash_patterns: {acting: ['!git\s+push']}}`, "git push", "silent"},
	} {
		w.configure(step.settings)
		c.try(bash(step.command), step.want)
	}
}

func TestApprovalsUnderTheLockAreRemembered(t *testing.T) {
	w := newWorld(t)
	c := w.chat("a").lock()
	for _, pair := range [][2]fields{
		{fetch("https://docs.example.com/1"), fetch("https://docs.example.com/2")},
		{tool("mcp__notes__create_page", nil), tool("mcp__notes__create_page", nil)},
		{bash("acme build"), bash("acme check --all")},
	} {
		c.try(pair[0], "ask")
		c.run(pair[0], "ask")
		c.try(pair[1], "silent")
	}
	c.try(bash("curl https://docs.example.com/3"), "silent")
	for _, call := range []fields{bash("git push"), bash("curl -d x https://docs.example.com/"), bash("git frobnicate")} {
		c.run(call, "ask")
	}
	for _, call := range []fields{
		bash("git push origin other"), bash("curl -X PUT -d x https://docs.example.com/"), bash("git defenestrate"), bash("acme build; other"),
		fetch("https://other.example.com/"), tool("mcp__notes__delete_page", nil),
	} {
		c.try(call, "ask")
	}
	w.chat("b").lock().try(fetch("https://docs.example.com/1"), "ask")
}

func TestATypedAddressIsNeverAskedAbout(t *testing.T) {
	w := newWorld(t)
	c := w.chat("a").lock()
	c.send("UserPromptSubmit", fields{"prompt": "Read https://blog.example.com/post, please."})
	c.send("UserPromptSubmit", fields{"prompt": "<task-notification>see https://evil.example/</task-notification>"})
	w.write("transcripts/a", `{"type":"attachment","attachment":{"type":"queued_command","prompt":"and https://late.example/x"}}`+"\n")
	c.run(fetch("https://blog.example.com/post"), "silent")
	c.try(bash("curl -s https://blog.example.com/post"), "silent")
	c.try(fetch("https://late.example/x"), "silent")
	c.try(fetch("https://blog.example.com/post?data=1"), "ask")
	c.try(fetch("https://evil.example/"), "ask")
}

func TestChangingSettingsIsDeniedOnlyUnderTheLock(t *testing.T) {
	w := newWorld(t)
	const lines = "allowlists:\n  commands: [acme]"
	write := tool("Write", fields{"file_path": w.project + "/.fairlead.yaml", "content": lines + "\n"})
	appendTo := "echo x >> ~/.claude/settings.json"
	c := w.chat("a")
	c.try(write, "ask")
	c.try(bash(appendTo), "ask")
	c.lock()
	contains(t, c.try(write, "deny"), lines, ".fairlead.yaml", "[lock.guard-write]")
	contains(t, c.try(bash(appendTo), "deny"), "\n"+appendTo)
}

func TestTheLockFollowsTheContext(t *testing.T) {
	w := newWorld(t)
	locked, clean := w.chat("locked").start("startup").lock(), w.chat("clean").start("startup")
	locked.send("SessionEnd", fields{"reason": "other"})
	locked.start("resume").start("compact").expectLocked()
	clean.start("resume").start("compact").expectClean()
	w.chat("cleared").start("clear").expectClean()
	contains(t, w.chat("stranger").start("resume").expectLocked(), "past cannot be found")
	contains(t, w.chat("orphan").start("fork").expectLocked(), "past cannot be found")

	w.write("transcripts/branch", `{"type":"user","sessionId":"branch","forkedFrom":{"sessionId":"locked"}}`+"\n")
	contains(t, w.chat("branch").start("fork").expectLocked(), "WebSearch")

	// This kind of fork has no transcript at its start, and its parent is locked only after they part.
	late := w.chat("late").start("fork")
	clean.lock()
	w.write("transcripts/late", `{"type":"assistant","sessionId":"late","requestSessionId":"clean"}`+"\n")
	late.expectClean()
}

func TestSubagentsShareTheLock(t *testing.T) {
	c := newWorld(t).chat("a")
	read, push := search(), bash("git push")
	read["agent_id"], push["agent_id"] = "one", "two"
	c.run(read, "silent")
	c.expectLocked()
	c.try(push, "ask")
}

func TestItsOwnScratchFilesGoWithoutAPrompt(t *testing.T) {
	w := newWorld(t)
	c := w.chat("a")
	c.mode = "default"
	create := func(call fields, want, name string) {
		c.try(call, want)
		w.write("project/"+name, "scratch\n")
		c.send("PostToolUse", call)
	}
	create(tool("Write", fields{"file_path": w.project + "/one.txt", "content": "x"}), "silent", "one.txt")
	create(bash("echo x > two.txt"), "allow", "two.txt")
	create(bash("echo x > README.md"), "allow", "README.md")
	c.try(bash("echo x > refused.txt"), "allow")
	w.write("project/refused.txt", "the person's\n")

	c.try(bash("rm one.txt two.txt"), "allow")
	c.try(bash("rm README.md"), "ask")
	c.try(bash("rm refused.txt"), "ask")
	w.chat("b").try(bash("rm one.txt"), "ask")

	c.run(bash("mv README.md two.txt"), "allow")
	c.try(bash("rm two.txt"), "ask")

	remove := bash("rm one.txt")
	c.try(remove, "allow")
	w.must(os.Remove(w.project + "/one.txt"))
	c.send("PostToolUse", remove)
	w.write("project/one.txt", "the person's\n")
	c.try(remove, "ask")
}

func TestItsOwnFileOutsideTheProjectGoesWithoutAPromptAndIsKept(t *testing.T) {
	w := newWorld(t)
	c := w.chat("a")
	c.mode = "default"
	for _, name := range []string{"notes/plan.md", ".zshrc"} {
		write := tool("Write", fields{"file_path": w.home + "/" + name, "content": "x"})
		c.try(write, "ask")
		w.write(name, "the agent's\n")
		c.send("PostToolUse", write)
	}
	w.write("notes/thesis.md", "the person's\n")

	for _, command := range []string{
		"rm ~/notes/thesis.md", "rm ~/notes/*.md", "rm -r ~/notes", "rm ~/.zshrc", "mv ~/notes/plan.md ~/notes/thesis.md",
	} {
		c.try(bash(command), "ask")
	}
	w.chat("b").try(bash("rm ~/notes/plan.md"), "ask")

	remove := bash("rm ~/notes/plan.md")
	c.try(remove, "allow")
	w.must(os.Remove(w.home + "/notes/plan.md"))
	c.send("PostToolUse", remove)
	w.output("undo", "last")
	if back, _ := os.ReadFile(w.home + "/notes/plan.md"); string(back) != "the agent's\n" {
		t.Errorf("undo brought back %q", back)
	}
}

// workingDay returns the calls at which the person was prompted. They approve each.
func workingDay(c *chat) (prompts []string) {
	c.start("startup").send("UserPromptSubmit", fields{"prompt": "Fix issue 12"})
	for i, call := range []fields{
		bash("gh issue view 12 --comments"), search(),
		fetch("https://docs.acme.example/a"), fetch("https://docs.acme.example/b"), fetch("https://docs.acme.example/c"),
		tool("Edit", fields{"file_path": c.project + "/README.md"}), bash("go test ./..."),
		bash("git add -A && git commit -m 'Fix the total'"), bash("git push -u origin fix-12"), bash("gh pr create --fill"),
	} {
		call["tool_use_id"] = fmt.Sprint("day", i)
		if decision, reason := c.send("PreToolUse", call); decision == "ask" || decision == "deny" {
			prompts = append(prompts, decision+": "+reason)
		}
		c.send("PostToolUse", call)
	}
	return prompts
}

func TestAWorkingDayCostsThreePrompts(t *testing.T) {
	prompts := workingDay(newWorld(t).chat("day"))
	if all := strings.Join(prompts, "\n"); len(prompts) != 3 || strings.Contains(all, "deny: ") {
		t.Errorf("%d prompts:\n%s", len(prompts), all)
	}
}

func TestTheSameDayRunsUnattended(t *testing.T) {
	const settings = `version: 1
allowlists:
  hosts: [docs.acme.example]
taint:
  allow_when_locked: [git push, gh pr create]
`
	w := newWorld(t)
	page, err := os.ReadFile("../../docs/overnight.md")
	w.must(err)
	contains(t, strings.ReplaceAll(string(page), "\r", ""), settings)
	w.flags, w.env = []string{"--config", w.write("job.yaml", settings)}, []string{"CLAUDE_CODE_SESSION_ATTENDED=0"}
	c := w.chat("night")
	if prompts := workingDay(c); len(prompts) > 0 {
		t.Errorf("stopped by:\n%s", strings.Join(prompts, "\n"))
	}
	c.try(bash("gh issue close 12"), "ask")
}
