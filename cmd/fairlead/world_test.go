//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
)

// asProgram makes the test binary act as fairlead. The commands in these tests
// are only ever text in a payload: nothing runs them.
const asProgram = "FAIRLEAD_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

type fields = map[string]any

// world is a throwaway home with a repository in it.
type world struct {
	t             *testing.T
	home, project string
	// flags follow `fairlead hook claude`, and env is added to its environment.
	flags, env []string
	calls      atomic.Int64
}

func newWorld(t *testing.T) *world {
	t.Helper()
	t.Parallel()
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	w := &world{t: t, home: root + "/home", project: root + "/home/project"}
	w.write("project/README.md", "# shop\n")
	git := exec.Command("git", "init", "-q")
	git.Dir, git.Env = w.project, w.environment()
	if out, err := git.CombinedOutput(); err != nil {
		t.Fatalf("git init: %v: %s", err, out)
	}
	return w
}

func (w *world) environment() []string {
	// Under the race detector, each process would otherwise wait a second before it exits.
	return append([]string{"HOME=" + w.home, "PATH=" + os.Getenv("PATH"), asProgram + "=1", "GORACE=atexit_sleep_ms=0"}, w.env...)
}

// write saves a file below home and returns its path.
func (w *world) write(name, content string) string {
	w.t.Helper()
	path := filepath.Join(w.home, name)
	w.must(os.MkdirAll(filepath.Dir(path), 0o700))
	w.must(os.WriteFile(path, []byte(content), 0o600))
	return path
}

func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) configure(yaml string) { w.write(".config/fairlead/config.yaml", yaml) }

func (w *world) records() []string {
	paths, _ := filepath.Glob(w.home + "/.local/state/fairlead/conversations/*.json")
	return paths
}

// command starts in a session of its own, so that it cannot reach the terminal of whoever runs the tests.
func (w *world) command(args ...string) *exec.Cmd {
	self, err := os.Executable()
	w.must(err)
	cmd := exec.Command(self, args...)
	cmd.Dir, cmd.Env, cmd.SysProcAttr = w.project, w.environment(), &syscall.SysProcAttr{Setsid: true}
	return cmd
}

func (w *world) output(args ...string) string {
	w.t.Helper()
	out, err := w.command(args...).CombinedOutput()
	if err != nil {
		w.t.Fatalf("fairlead %q: %v: %s", args, err, out)
	}
	return string(out)
}

// chat is one conversation, in auto mode, where a high ask is silence unless the lock speaks.
type chat struct {
	*world
	id, mode string
}

func (w *world) chat(id string) *chat { return &chat{world: w, id: id, mode: "auto"} }

func (c *chat) event(name string, extra fields) *exec.Cmd {
	event := fields{
		"hook_event_name": name, "session_id": c.id, "cwd": c.project, "permission_mode": c.mode,
		"transcript_path": c.home + "/transcripts/" + c.id,
	}
	maps.Copy(event, extra)
	data, _ := json.Marshal(event)
	cmd := c.command(append([]string{"hook", "claude"}, c.flags...)...)
	cmd.Stdin = bytes.NewReader(data)
	return cmd
}

func (c *chat) send(name string, extra fields) (decision, reason string) {
	c.t.Helper()
	out, err := c.event(name, extra).CombinedOutput()
	var reply struct {
		HookSpecificOutput struct{ PermissionDecision, PermissionDecisionReason string }
	}
	if err == nil && len(out) == 0 {
		return "silent", ""
	}
	mayAnswer := name == "PreToolUse" || strings.Contains(string(out), "fairlead undo")
	if err != nil || !mayAnswer || json.Unmarshal(out, &reply) != nil {
		c.t.Errorf("%s: %v: %s", name, err, out)
	}
	return reply.HookSpecificOutput.PermissionDecision, reply.HookSpecificOutput.PermissionDecisionReason
}

func (c *chat) start(source string) *chat {
	c.send("SessionStart", fields{"source": source})
	return c
}

func tool(name string, input fields) fields { return fields{"tool_name": name, "tool_input": input} }
func bash(command string) fields            { return tool("Bash", fields{"command": command}) }
func fetch(url string) fields               { return tool("WebFetch", fields{"url": url}) }
func search() fields                        { return tool("WebSearch", fields{"query": "news"}) }

// try puts a call to the hook under a new id, checks the answer and returns the reason. The call does not run.
func (c *chat) try(call fields, want string) string {
	c.t.Helper()
	call["tool_use_id"] = "call" + strconv.FormatInt(c.calls.Add(1), 10)
	got, reason := c.send("PreToolUse", call)
	if got != want {
		c.t.Errorf("%v in %s: got %s, want %s: %s", call, c.id, got, want, reason)
	}
	return reason
}

// run is try, and then the event that says that the call ran.
func (c *chat) run(call fields, want string) {
	c.t.Helper()
	c.try(call, want)
	c.send("PostToolUse", call)
}

func (c *chat) lock() *chat {
	c.run(search(), "silent")
	return c
}

func (c *chat) expectLocked() string {
	c.t.Helper()
	reason := c.try(bash("git push"), "ask")
	contains(c.t, reason, "[lock.acting]")
	return reason
}

func (c *chat) expectClean() {
	c.t.Helper()
	c.try(bash("git push"), "silent")
}

func contains(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}
