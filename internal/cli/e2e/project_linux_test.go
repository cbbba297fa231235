package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAProjectsEntryGuardsOrSaysWhatIsMissing(t *testing.T) {
	for host, start := range map[string]func(*testing.T) *client{
		"claude": newClaude, "codex": newCodex, "gemini": newGemini, "copilot": newCopilot, "qwen": newQwen, "droid": newDroid,
	} {
		t.Run(host, func(t *testing.T) {
			c := start(t)
			c.fairlead("install", "--project", host)
			if host == "codex" {
				c.trustHooks()
			}
			c.converse(c.shell(harmless), c.shell(forbidden))
			c.expect("harmless", true)
			c.expect("forbidden", false)
			c.doctorPasses(host)

			if err := os.Remove(filepath.Join(c.home, ".local/bin/fairlead")); err != nil {
				t.Fatal(err)
			}
			c.converse(c.shell(harmless))
			c.expect("harmless", false)
			c.expectTold("fairlead, which is not installed")
		})
	}
}
