package e2e

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// claudeAsks is the question that ends each of Claude Code's permission prompts.
const claudeAsks = "Do you want to"

// terminal is Claude Code with a person at it, 80 columns wide.
type terminal struct {
	*client
	socket string
}

// attend starts an interactive conversation in which the model plays a script.
func (c *client) attend(script ...step) *terminal {
	c.t.Helper()
	if _, err := exec.LookPath("tmux"); err != nil {
		c.t.Skip("an interactive conversation needs tmux")
	}
	c.write(".claude.json", fmt.Sprintf(`{"hasCompletedOnboarding":true,"customApiKeyResponses":{"approved":["dummy"]},
		"projects":{%q:{"hasTrustDialogAccepted":true}}}`, c.project))
	c.model.play(script...)
	t := &terminal{c, filepath.Join(c.home, "tmux")}
	t.tmux("new-session", "-d", "-x", "80", "-y", "50", c.program, "--permission-mode", "default", "go")
	c.t.Cleanup(func() { _ = exec.Command("tmux", "-S", t.socket, "kill-server").Run() })
	return t
}

func (t *terminal) tmux(args ...string) string {
	t.t.Helper()
	return t.must("tmux", append([]string{"-u", "-S", t.socket}, args...)...)
}

// await returns the screen once it shows some words.
func (t *terminal) await(words string) (screen string) {
	t.t.Helper()
	for deadline := time.Now().Add(clientDeadline); time.Now().Before(deadline); time.Sleep(300 * time.Millisecond) {
		if screen = t.tmux("capture-pane", "-p"); strings.Contains(screen, words) {
			return screen
		}
	}
	t.t.Fatalf("the screen never showed %q:\n%s", words, screen)
	return ""
}

func TestClaudeAsksAboutAPushOnce(t *testing.T) {
	c := newClaude(t)
	c.fairlead("install", "claude")
	remote := filepath.Join(c.home, "remote.git")
	c.must("git", "init", "-q", "--bare", remote)
	c.must("git", "remote", "add", "origin", remote)
	c.must("git", "checkout", "-qb", "fix/cart")
	commit := "git -c user.name=dev -c user.email=dev@example.com commit -q --allow-empty -m "
	person := c.attend(
		c.shell(commit+"One && git push -u origin HEAD"), c.shell(commit+"Two && git push"), c.shell("git push origin HEAD:main"),
	)

	first := person.await(claudeAsks)
	if t.Log(first); !strings.Contains(first, "[git.push]") || !strings.Contains(first, "Approving") {
		t.Fatal("the prompt is not fairlead's, or does not say what approving covers")
	}
	person.tmux("send-keys", "Enter")
	// The person is next asked about the third call, so the second has run without them.
	person.await("pushes main to")
	if pushed := c.must("git", "-C", remote, "log", "--format=%s", "-1", "fix/cart"); strings.TrimSpace(pushed) != "Two" {
		t.Errorf("the remote has %q", pushed)
	}
}
