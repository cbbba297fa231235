package all

import (
	"testing"

	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/host/hosttest"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/fake"
)

func TestTheWorkspaceDecidesTheSystemsShell(t *testing.T) {
	shells := map[workspace.OS]effect.CallKind{workspace.Linux: effect.Shell, workspace.Windows: effect.PowerShell}
	for name, tool := range map[string]string{
		"codex": "Bash", "gemini": "run_shell_command", "cursor": "Shell", "droid": "Execute",
	} {
		payload, _ := wire.Parse(`{"tool_name":"` + tool + `","tool_input":{"command":"ls"}}`)
		for system, want := range shells {
			var event host.Event
			hosttest.Equal(t, Find(name).Decode(payload, fake.NewOn(system), &event), nil)
			hosttest.Equal(t, event.Call.Kind, want)
		}
	}
}
