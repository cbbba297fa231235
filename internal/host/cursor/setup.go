package cursor

import (
	"path/filepath"

	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/host/setup"
)

// Setup implements [setup.Provider].
func (h Host) Setup(m setup.Machine) *setup.Agent {
	folder := filepath.Join(m.Home, ".cursor")
	own, managed := filepath.Join(folder, "hooks.json"), m.Root+managedFile()
	return &setup.Agent{
		Name: h.Name(), Title: "Cursor",
		Folder: folder, File: own, OtherFiles: append(m.ProjectFiles(".cursor/hooks.json"), managed),
		Managed:     []string{managed},
		ProjectFile: ".cursor/hooks.json",
		Blank:       setup.VersionedBlank,
		Events:      common.Events(subscriptions[:]),
		// "failClosed" is no use, since it also blocks a call that the hook is silent about.
		Entry: func(event, command string) string {
			return common.Handler(command, common.KindOf(subscriptions[:], event) == host.BeforeTool)
		},
		Obstacles: obstacles,
		Probe: func(conversation, dir, command string) string {
			return common.ToolEvent(beforeTool, conversation, dir, shellTool, command)
		},
		DecisionPath: "permission",
	}
}

func obstacles(hooks []setup.Hook) []setup.Problem {
	for _, hook := range hooks {
		if version, _ := setup.Setting([]string{hook.File}, setup.Dialect{}, "version"); version.Int() < 1 {
			what := hook.File + " names no version, so Cursor may not load it"
			return []setup.Problem{{What: what, Fix: `Add "version": 1.`}}
		}
		if hook.Handler.Get("failClosed").Bool() {
			what := `the ` + hook.Event + ` entry has "failClosed", which blocks even harmless calls`
			return []setup.Problem{{What: what, Fix: "Run `fairlead install cursor`."}}
		}
	}
	return setup.NeedsTrust(hooks)
}

func managedFile() string {
	return setup.BySystem(
		"/etc/cursor/hooks.json", "/Library/Application Support/Cursor/hooks.json",
		`C:\ProgramData\Cursor\hooks.json`,
	)
}
