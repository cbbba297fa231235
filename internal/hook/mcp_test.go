package hook

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fairlead/internal/host/claude"
)

func toolUse(tool string, input fields, event string) string {
	return payload("", fields{"tool_name": tool, "tool_input": input, "hook_event_name": event})
}

// ran tells the hook that a tool has run.
func ran(t *testing.T, m machine, tool string, input fields) {
	t.Helper()
	put(t, claude.Host{}, m, strings.NewReader(toolUse(tool, input, "PostToolUse")))
}

func TestAClickCountsForAsMuchAsItsPage(t *testing.T) {
	m := newMachine(t)
	click := toolUse("mcp__web__browser_click", fields{"target": "e1"}, "PreToolUse")
	ran(t, m, "mcp__web__browser_navigate", fields{"url": "http://localhost:3000"})
	ran(t, m, "mcp__web__browser_snapshot", fields{})
	send := toolUse("mcp__chat__send_message", fields{"channel": "general"}, "PreToolUse")
	expect(t, claude.Host{}, m, send, "silent")

	ran(t, m, "mcp__web__browser_navigate", fields{"url": "https://blog.example.com"})
	expect(t, claude.Host{}, m, click, "ask")
	expect(t, claude.Host{}, m, send, "ask")

	ran(t, m, "mcp__web__browser_navigate", fields{"url": "http://localhost:3000"})
	expect(t, claude.Host{}, m, click, "silent")
}

func TestOnlyAGraveMCPCallIsSpokenOfAndNoneIsGranted(t *testing.T) {
	wants := map[string]string{"git status": "silent", "git push": "silent", "git push --force": "ask"}
	for command, want := range wants {
		event := toolUse("mcp__box__start_process", fields{"command": command}, "PreToolUse")
		expect(t, claude.Host{}, newMachine(t), event, want)
	}
}

func TestTheLogNamesResourcesButNoOtherArgument(t *testing.T) {
	m := newMachine(t)
	input := fields{"database": "shop", "collection": "carts", "filter": fields{"owner": "a private name"}}
	expect(t, claude.Host{}, m, toolUse("mcp__db__delete-many", input, "PreToolUse"), "silent")
	files, _ := filepath.Glob(m.state + "/fairlead/*.jsonl")
	if len(files) != 1 {
		t.Fatalf("logs: %v", files)
	}
	logged, err := os.ReadFile(files[0])
	const want = `"resources":[{"action":"data","type":"database","name":"shop","member":"carts"}]`
	if err != nil || !strings.Contains(string(logged), want) || strings.Contains(string(logged), "a private name") {
		t.Errorf("logged %s (%v)", logged, err)
	}
}
