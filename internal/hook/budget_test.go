//go:build !race

package hook

import (
	"strings"
	"testing"

	"fairlead/internal/host/claude"
)

// Decoding YAML, compiling a pattern or reading JSON by reflection would each break this budget at once.
func TestAnOrdinaryCallStaysWithinItsAllocations(t *testing.T) {
	const mostAllocations = 300
	hook := Hook{Host: claude.Host{}, Workspace: newMachine(t)}
	allocations := func(event string) float64 {
		input := payload("git status --short && grep -n x src/app.py | head -5", fields{"hook_event_name": event, "tool_use_id": "a"})
		return testing.AllocsPerRun(20, func() { hook.Answer(strings.NewReader(input)) })
	}
	hook.Answer(strings.NewReader(payload("", fields{"hook_event_name": "SessionStart", "source": "startup"})))
	before, after := allocations("PreToolUse"), allocations("PostToolUse")
	t.Logf("%v allocations before the call and %v after it", before, after)
	if before > mostAllocations || after > before {
		t.Errorf("want at most %d before the call, and no more after it", mostAllocations)
	}
}
