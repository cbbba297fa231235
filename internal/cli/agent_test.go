//go:build unix

package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// agent plays Claude Code against the real binary, in a throwaway home and repository.
type agent struct {
	*testing.T
	home, project string
	mode          string
	env           []string
	calls         int
}

func newAgent(t *testing.T) *agent {
	t.Parallel()
	home, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	a := &agent{T: t, home: home, project: home + "/project", mode: "default"}
	a.write("README.md", "committed\n")
	a.must("git", "init", "-q")
	a.commit()
	return a
}

// write takes a name relative to the project.
func (a *agent) write(name, content string) {
	a.Helper()
	name = filepath.Join(a.project, name)
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		a.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
		a.Fatal(err)
	}
}

const userConfig = "../.config/fairlead/config.yaml"

func (a *agent) read(name string) string {
	content, _ := os.ReadFile(filepath.Join(a.project, name))
	return string(content)
}

func (a *agent) commit() {
	a.Helper()
	a.must("git", "add", "-A")
	a.must("git", "-c", "user.name=dev", "-c", "user.email=dev@example.com", "commit", "-qm", "Work")
}

// run gives the standard output, then the standard error if that is not JSON, and the exit status.
func (a *agent) run(stdin, program string, args ...string) (string, int) {
	a.Helper()
	var stdout, stderr strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Env = append([]string{"HOME=" + a.home, "PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1", "GOCOVERDIR=" + os.Getenv("GOCOVERDIR"), exitAtOnce}, a.env...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = a.project, strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		a.Fatal(err)
	}
	if gjson.Valid(stdout.String()) {
		return stdout.String(), cmd.ProcessState.ExitCode()
	}
	return stdout.String() + stderr.String(), cmd.ProcessState.ExitCode()
}

func (a *agent) must(program string, args ...string) string {
	a.Helper()
	output, status := a.run("", program, args...)
	if status != 0 {
		a.Fatalf("%s %q: exit status %d: %s", program, args, status, output)
	}
	return output
}

func (a *agent) event(name, command string) gjson.Result {
	a.Helper()
	payload, _ := json.Marshal(map[string]any{
		"hook_event_name": name, "session_id": "one", "cwd": a.project, "permission_mode": a.mode, "transcript_path": a.home + "/transcript.jsonl",
		"tool_name": "Bash", "tool_use_id": fmt.Sprint("call", a.calls), "tool_input": map[string]string{"command": command},
	})
	output, _ := a.run(string(payload), "fairlead", "hook", "claude")
	return gjson.Get(output, "hookSpecificOutput")
}

// tries puts a command to the hook, checks the answer, which is "" for silence, and gives the reason. It runs nothing.
func (a *agent) tries(command, want string) string {
	a.Helper()
	a.calls++
	answer := a.event("PreToolUse", command)
	reason := answer.Get("permissionDecisionReason").Str
	if got := answer.Get("permissionDecision").Str; got != want || strings.Count(reason, "\n") > 2 {
		a.Fatalf("%s: got %q, want %q in at most three lines:\n%s", command, got, want, reason)
	}
	return reason
}

// gets is tries, followed by the event that says that the command ran.
func (a *agent) gets(command, want string) {
	a.Helper()
	a.tries(command, want)
	a.event("PostToolUse", command)
}

func (a *agent) lastLogged(field string) string {
	a.Helper()
	return gjson.Get(a.must("fairlead", "log", "--json", "-n", "1"), field).String()
}

func (a *agent) wantIn(got string, wants ...string) {
	a.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			a.Errorf("no %q in:\n%s", want, got)
		}
	}
}
