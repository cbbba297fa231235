package qwen

import (
	"cmp"
	"path/filepath"
	"slices"

	"fairlead/internal/host/common"
	"fairlead/internal/host/setup"
)

const (
	homeVariable = "QWEN_HOME"
	projectFile  = ".qwen/settings.json"
)

var dialect = setup.Dialect{Comments: true}

// Setup implements [setup.Provider].
func (h Host) Setup(m setup.Machine) *setup.Agent {
	folder := m.Folder(homeVariable, ".qwen")
	own := filepath.Join(folder, "settings.json")
	system := cmp.Or(m.Getenv("QWEN_CODE_SYSTEM_SETTINGS_PATH"), m.Root+systemSettings())
	defaults := filepath.Join(filepath.Dir(system), "system-defaults.json")
	layers := []string{cmp.Or(m.Getenv("QWEN_CODE_SYSTEM_DEFAULTS_PATH"), defaults), own}
	others := append(m.ProjectFiles(projectFile), system)
	return &setup.Agent{
		Name: h.Name(), Title: "Qwen Code",
		Folder: folder, File: own, OtherFiles: others, Managed: []string{system}, Dialect: dialect,
		Events: common.Events(subscriptions[:]), Entry: common.Entry,
		ProjectFile: projectFile,
		Obstacles: func(hooks []setup.Hook) []setup.Problem {
			problems := append(switches(m, slices.Concat(layers, others)), m.StartedElsewhere(hooks, projectFile)...)
			if asks, _ := setup.Setting(append(layers, system), dialect, "security.folderTrust.enabled"); asks.Bool() {
				problems = append(problems, setup.NeedsTrust(hooks)...)
			}
			return problems
		},
		Probe: common.Probe(shellTool), DecisionPath: common.DecisionPath,
	}
}

func systemSettings() string {
	return setup.BySystem(
		"/etc/qwen-code/settings.json", "/Library/Application Support/QwenCode/settings.json",
		`C:\ProgramData\qwen-code\settings.json`,
	)
}

func switches(m setup.Machine, layers []string) (problems []setup.Problem) {
	problems = setup.AllHooksDisabled(layers, dialect)
	// These are the lasting forms of --bare and --safe-mode.
	for _, name := range []string{"QWEN_CODE_SIMPLE", "QWEN_CODE_SAFE_MODE"} {
		if setup.IsOn(m.Getenv(name)) {
			problems = append(problems, setup.SwitchedOff("the environment", name))
		}
	}
	return problems
}
