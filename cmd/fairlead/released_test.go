//go:build unix

package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"hash/fnv"
	"io"
	"io/fs"
	"os"
	"path"
	"strconv"
	"strings"
	"testing"

	"fairlead/internal/effect"
	"fairlead/internal/store/history"
	"fairlead/internal/view/risk"
)

// The files in testdata/released were written by the first release, for a person whose home was
// releasedHome. Never regenerate or edit them: they stand for what is on people's disks.
const (
	releasedFiles = "../../testdata/released"
	releasedHome  = "/home/dev"
)

// releasedWorld is a home in which the first release has been at work.
func releasedWorld(t *testing.T) *world {
	w := newWorld(t)
	homes := map[string]string{"config": ".config/fairlead", "state": ".local/state/fairlead", "project": "project"}
	files := os.DirFS(releasedFiles)
	w.must(fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		name, moved := w.moveHome(name, content)
		folder, rest, _ := strings.Cut(name, "/")
		w.write(path.Join(homes[folder], rest), moved)
		return err
	}))
	return w
}

// moveHome rewrites the paths in a file, with the checksums that the release derives from them.
func (w *world) moveHome(name string, content []byte) (newName, newContent string) {
	moved := strings.ReplaceAll(string(content), releasedHome, w.home)
	switch {
	case path.Ext(name) == ".gz":
		unpacker, err := gzip.NewReader(bytes.NewReader(content))
		w.must(err)
		content, err = io.ReadAll(unpacker)
		w.must(err)
		return strings.TrimSuffix(name, ".gz"), string(content)
	case path.Dir(name) == "state/conversations":
		if resealed(string(content)) != string(content) {
			w.t.Fatalf("%s is not sealed as the release seals it", name)
		}
		return name, resealed(moved)
	case name == pinName(releasedHome):
		return pinName(w.home), moved
	default:
		return name, moved
	}
}

func resealed(record string) string {
	const key = `,"checksum":"`
	body, _, _ := strings.Cut(record, key)
	return body + key + strconv.FormatUint(fnvSum(body), 16) + "\"}\n"
}

func pinName(home string) string {
	return "state/trust/" + strconv.FormatUint(fnvSum(home+"/project/.fairlead.yaml")|1<<63, 16)
}

func fnvSum(s string) uint64 {
	sum := fnv.New64a()
	_, _ = sum.Write([]byte(s))
	return sum.Sum64()
}

func TestReleasedConfigurationAndTrustApply(t *testing.T) {
	w := releasedWorld(t)
	c := w.chat("clean")
	c.mode = "default"
	for _, command := range []string{"widget list", "gadget -v README.md", "shopctl status"} {
		c.try(bash(command), "allow")
	}
	c.try(bash("gadget -o ~/.bashrc README.md"), "ask")
	w.write("project/.fairlead.yaml", "version: 1\nallowlists: {commands: [shopctl status]} # reworded\n")
	c.try(bash("shopctl status"), "allow")
	w.write("project/.fairlead.yaml", "allowlists: {commands: [shopctl]}\n")
	c.try(bash("shopctl status"), "silent")
}

func TestReleasedLocksHold(t *testing.T) {
	w := releasedWorld(t)
	contains(t, w.output("status"), "8f2b73a2", "gh issue view 12", "https://wiki.example.com/1", "7f9558bb")
	w.chat("clean").start("resume").expectClean()

	c := w.chat("locked").start("resume")
	contains(t, c.expectLocked(), "gh issue view 12")
	for _, excused := range []fields{
		fetch("https://wiki.example.com/2"), tool("mcp__notes__create_page", nil), bash("acme check"), // approved
		fetch("https://blog.example.com/post"),                       // typed
		fetch("https://docs.acme.example/"), bash("gh pr create -f"), // configured
	} {
		c.try(excused, "silent")
	}
	c.try(fetch("https://blog.example.com/other"), "ask")
	c.mode = "default"
	c.try(bash("rm scratch.txt"), "allow")
}

func TestReleasedPendingCallsSettle(t *testing.T) {
	w := releasedWorld(t)
	locked, approved := w.chat("locked"), fetch("https://pending.example.com/1")
	locked.try(fetch("https://pending.example.com/2"), "ask")
	approved["tool_use_id"] = "pending-approval"
	locked.send("PostToolUse", approved)
	locked.try(fetch("https://pending.example.com/2"), "silent")

	// The script is gone, so only the record knows that it read from outside.
	waiting, script := w.chat("waiting"), bash("sh look.sh")
	waiting.expectClean()
	script["tool_use_id"] = "pending-lock"
	waiting.send("PostToolUse", script)
	contains(t, waiting.expectLocked(), "gh issue view 5")
}

func TestAReleasedSubagentSharesItsParentsLock(t *testing.T) {
	w := releasedWorld(t)
	payload, err := json.Marshal(fields{
		"hook_event_name": "preToolUse", "sessionId": "child", "cwd": w.project,
		"toolName": "bash", "toolArgs": fields{"command": "git push"},
	})
	w.must(err)
	hook := w.command("hook", "copilot")
	hook.Stdin = bytes.NewReader(payload)
	answer, err := hook.Output()
	w.must(err)
	contains(t, string(answer), "[lock.acting]", "gh issue view 7")
}

func TestTheReleasedLogOpensWhole(t *testing.T) {
	w := releasedWorld(t)
	stored, err := os.ReadFile(w.home + "/.local/state/fairlead/log.jsonl")
	w.must(err)
	if got, want := strings.Count(w.output("log", "--json"), "\n"), bytes.Count(stored, []byte("\n")); got != want {
		t.Errorf("%d of %d entries were read", got, want)
	}
	contains(t, w.output("log"),
		"acme build  [lock.acting] (ran)\n", "git push origin refused  [lock.acting]\n", "API_TOKEN=[redacted] ls")
}

func TestTheReleasedHistoryOpensWhole(t *testing.T) {
	w := releasedWorld(t)
	contains(t, w.output("suggest", "--json"), `"entry":"deployer plan","saved":4`)

	// Outcomes are kept under a hash of the project's path, which cannot be moved.
	store := history.Open(w.home + "/.local/state/fairlead")
	defer func() { w.must(store.Close()) }()
	got := store.Record(&effect.Analysis{
		Project: releasedHome + "/project",
		Parts:   []effect.Part{{Parent: -1, Program: "deployer", Args: []string{"plan"}}},
	})
	if want := (risk.Record{Succeeded: 3, Failed: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
