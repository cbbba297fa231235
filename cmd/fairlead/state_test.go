//go:build unix

package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"fairlead/internal/store/state"
)

func TestFiftyConcurrentHooksLoseNothing(t *testing.T) {
	const hooks = 50
	w := newWorld(t)
	c := w.chat("busy")
	page := func(i int) string { return fmt.Sprintf("https://site%d.example/", i) }
	var group sync.WaitGroup
	for i := range hooks {
		group.Go(func() {
			if i == hooks/2 {
				c.lock()
			}
			c.send("UserPromptSubmit", fields{"prompt": page(i)})
			c.try(bash("ls"), "allow")
		})
	}
	group.Wait()

	c.expectLocked()
	words := []string{"curl"}
	for i := range hooks {
		words = append(words, page(i))
	}
	c.try(bash(strings.Join(words, " ")), "silent")
	if got := strings.Count(w.output("log", "--json", "--decision", "allow"), `"command":"ls"`); got != hooks {
		t.Errorf("%d calls were logged", got)
	}
}

func TestAKillInMidWriteLeavesTheRecordWhole(t *testing.T) {
	const rounds = 20
	w := newWorld(t)
	c := w.chat("a").lock()
	drafts := func() int {
		found, _ := filepath.Glob(filepath.Dir(w.records()[0]) + "/.*.tmp")
		return len(found)
	}
	// Each hook is killed as soon as its draft of the record is seen, if it has not finished by then.
	for range rounds {
		before := drafts()
		cmd := c.event("UserPromptSubmit", fields{"prompt": "go on"})
		w.must(cmd.Start())
		done := make(chan error, 1)
		go func() { done <- cmd.Wait() }()
		for len(done) == 0 {
			if drafts() > before {
				_ = cmd.Process.Kill()
			}
		}
	}
	t.Logf("%d of %d hooks were killed in mid-write", drafts(), rounds)

	// Whatever the timing was, one such draft is there.
	w.must(os.WriteFile(filepath.Dir(w.records()[0])+"/.half.json.1.tmp", []byte(`{"version":1,"ho`), 0o600))
	contains(t, c.expectLocked(), "WebSearch")
	c.run(fetch("https://docs.example.com/1"), "ask")
	c.try(fetch("https://docs.example.com/2"), "silent")
}

func TestDamagedStateMeansLocked(t *testing.T) {
	w := newWorld(t)
	c := w.chat("a").start("startup")
	record := w.records()[0]
	whole, err := os.ReadFile(record)
	w.must(err)
	for _, content := range []string{"", "{}", string(whole[:len(whole)/2]), strings.Replace(string(whole), `"version":1`, `"version":2`, 1)} {
		w.must(os.WriteFile(record, []byte(content), 0o600))
		contains(t, w.output("status"), "damaged")
		contains(t, c.expectLocked(), "damaged")
		c.expectLocked()
	}
	w.must(os.Remove(record))
	w.must(syscall.Mkfifo(record, 0o600))
	c.expectLocked()
}

func TestUnwritableStateMakesOnlyUnsafeCallsAsk(t *testing.T) {
	w := newWorld(t)
	w.write(".local/state", "a file where the folder should be")
	c := w.chat("a")
	contains(t, c.try(search(), "ask"), "[lock.unwritable]")
	c.run(bash("ls"), "allow")
	c.try(bash("rm -rf ~"), "deny")
	w.env = []string{"HOME="}
	contains(t, c.try(search(), "ask"), "no home")
}

func TestAStuckFileLockDoesNotLoseALock(t *testing.T) {
	w := newWorld(t)
	c := w.chat("a").start("startup")
	w.must(state.Locked(filepath.Dir(w.records()[0])+"/.lock", func() error {
		c.send("PostToolUse", search())
		return nil
	}))
	c.expectLocked()
}

func TestADiskThatFillsDuringAFetchDoesNotLoseTheLock(t *testing.T) {
	w := newWorld(t)
	refused, ran := w.chat("refused").start("startup"), w.chat("ran").start("startup")
	refused.try(search(), "silent")
	call := search()
	ran.try(call, "silent")

	after := ran.event("PostToolUse", call)
	after.Path, after.Args = "/bin/sh", append([]string{"sh", "-c", `trap '' XFSZ; ulimit -f 0; exec "$@"`, "sh"}, after.Args...)
	w.must(after.Run())

	contains(t, ran.expectLocked(), "could not be written")
	refused.expectClean()
}

func TestFIFOsDoNotHangTheHook(t *testing.T) {
	w := newWorld(t)
	for _, name := range []string{"transcripts/a", ".local/state/fairlead/log.jsonl", ".claude/settings.json"} {
		path := w.write(name, "")
		w.must(os.Remove(path))
		w.must(syscall.Mkfifo(path, 0o600))
	}
	c := w.chat("a").start("fork")
	c.mode = "default"
	c.try(fetch("https://blog.example.com/"), "ask")
	c.expectLocked()
}

func TestStateIsPrivateAndStaysInItsFolder(t *testing.T) {
	w := newWorld(t)
	for _, id := range []string{"../../../escaped", "/", "", strings.Repeat("x", 5000), "a\x00\x1b[2J"} {
		w.chat(id).lock().expectLocked()
	}
	c := w.chat("secret")
	c.run(bash("GH_TOKEN=hunter2 gh issue view 1"), "silent")
	c.send("UserPromptSubmit", fields{"prompt": "https://example.com/?k=hunter2"})
	if len(w.records()) != 6 || strings.Contains(w.output("status"), "\x1b") {
		t.Errorf("the records are %q", w.records())
	}
	w.must(filepath.Walk(w.home+"/.local/state/fairlead", func(path string, info fs.FileInfo, err error) error {
		if content, _ := os.ReadFile(path); err == nil && (info.Mode()&0o077 != 0 || strings.Contains(string(content), "hunter2")) {
			t.Errorf("%s, with the mode %v, holds %s", path, info.Mode(), content)
		}
		return err
	}))
}

func TestAPrunedConversationResumesLocked(t *testing.T) {
	w := newWorld(t)
	old := w.chat("old").start("startup").lock()
	past := time.Now().AddDate(0, -2, 0)
	for _, path := range []string{w.records()[0], filepath.Dir(w.records()[0]) + "/.pruned"} {
		w.must(os.Chtimes(path, past, past))
	}
	w.chat("new").start("startup")
	contains(t, w.output("status"), "No conversation is locked")
	old.start("resume").expectLocked()
}

func TestTheLogShowsWhichAsksThenRan(t *testing.T) {
	w := newWorld(t)
	c := w.chat("a").lock()
	c.try(bash("git push origin refused"), "ask")
	c.run(bash("git push origin approved"), "ask")
	contains(t, w.output("log"), "git push origin refused  [lock.acting]\n", "git push origin approved  [lock.acting] (ran)\n")
}
