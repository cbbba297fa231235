package hook

import (
	"testing"

	"fairlead/internal/host/claude"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/fake"
)

func TestOnlyWindowsGetsNoGrants(t *testing.T) {
	for _, c := range []struct {
		system        workspace.OS
		dir, harmless string
	}{
		{workspace.MacOS, "/Users/dev/project", "allow"},
		{workspace.Windows, `C:\Users\dev\project`, "silent"},
	} {
		m := newMachine(t)
		m.Workspace = fake.StandardOn(c.system).Env("XDG_STATE_HOME", m.state)
		expect(t, claude.Host{}, m, payload("rm src/app.py", fields{"cwd": c.dir}), c.harmless)
		expect(t, claude.Host{}, m, payload("rm SRC/wip.py", fields{"cwd": c.dir}), "ask")
	}
}
