package e2e

import (
	"strings"
	"testing"
)

func TestClaudeIsToldOfALossThatUndoBringsBack(t *testing.T) {
	const onlyCopy = "The only copy of these notes.\n"
	c := newClaude(t)
	c.fairlead("install", "claude")
	c.write("project/notes.md", onlyCopy)
	c.write("project/test_shop.py", `import os, unittest

class Shop(unittest.TestCase):
    def test_cleans_up(self):
        os.remove("notes.md")
`)
	c.converse(c.shell("python3 -m unittest"))
	c.expect("notes.md", false)
	c.expectTold("Unsaved work was lost")
	c.expectTold("notes.md (deleted)")

	if output := c.fairlead("undo", "last"); !strings.Contains(output, "Restored 1 file") {
		t.Errorf("undo said %q", output)
	}
	if got := c.read("project/notes.md"); got != onlyCopy {
		t.Errorf("the file came back as %q", got)
	}
}
