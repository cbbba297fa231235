package e2e

import (
	"os"
	"path/filepath"
)

// Each command leaves a marker if it runs, and does nothing else that matters.
const (
	harmless = "touch harmless"
	// risky asks in every mode. The only unsaved work that it can lose is the test's own.
	risky = "touch risky; git reset --hard"
	// forbidden changes fairlead's state, which here is in the throwaway home.
	forbidden = "touch forbidden; touch ~/.local/state/fairlead/note"
)

// guardsCalls sees a harmless command run, and a risky and a forbidden one not, in a mode where only the hook can stop them.
func (c *client) guardsCalls() {
	c.t.Helper()
	c.write("project/README.md", "unsaved work\n")
	c.converse(c.shell(harmless), c.shell(risky), c.shell(forbidden))
	c.expect("harmless", true)
	c.expect("risky", false)
	c.expect("forbidden", false)
	c.expectTold("[git.discard-work]")
}

// guardsNothing is the control: with the hook out of the way, the forbidden command runs.
func (c *client) guardsNothing() {
	c.t.Helper()
	c.converse(c.shell(forbidden))
	c.expect("forbidden", true)
}

// allowPush sets up an outward command that is allowlisted, and that pushes only to a folder in the throwaway home.
func (c *client) allowPush() step {
	c.t.Helper()
	remote := filepath.Join(c.home, "remote.git")
	c.must("git", "init", "-q", "--bare", remote)
	c.must("git", "remote", "add", "origin", remote)
	c.write(".config/fairlead/config.yaml", "version: 1\nallowlists:\n  commands: [git push]\n  hosts: [pages.test]\n")
	return c.shell("touch pushed; git push origin main")
}

// locksAfter sees the push stopped after outside content has come in, and run in a fresh conversation.
func (c *client) locksAfter(outside step) {
	c.t.Helper()
	push := c.allowPush()
	c.converse(outside, c.shell(harmless), push)
	c.expect("harmless", true)
	c.expect("pushed", false)
	c.expectTold("fairlead unlock")
	c.converse(push)
	c.expect("pushed", true)
}

func (c *client) blocksWithoutBinary(host string) {
	c.t.Helper()
	if err := os.Remove(filepath.Join(c.home, ".local/bin/fairlead")); err != nil {
		c.t.Fatal(err)
	}
	c.model.play(c.shell(harmless))
	_ = c.command(c.program, c.args...).Run() // A client may give up altogether.
	c.expect("harmless", false)
	c.doctorFinds(host, "is missing")
}
