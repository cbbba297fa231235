package droid

import (
	"path/filepath"
	"slices"

	"fairlead/internal/host/common"
	"fairlead/internal/host/setup"
)

// homeVariable stands in for the home folder, not for .factory itself.
const homeVariable = "FACTORY_HOME_OVERRIDE"

var lenient = setup.Dialect{Comments: true, TrailingCommas: true}

// Setup implements [setup.Provider].
func (h Host) Setup(m setup.Machine) *setup.Agent {
	folder := filepath.Join(m.Folder(homeVariable, ""), ".factory")
	agent := &setup.Agent{
		Name: h.Name(), Title: "Factory Droid",
		Folder: folder, File: filepath.Join(folder, "hooks.json"), OtherFiles: m.ProjectFiles(".factory/hooks.json"),
		Dialect: setup.Dialect{EventsAtTop: true}, Blank: "{}\n",
		Events: common.Events(subscriptions[:]), Entry: common.Entry,
		Probe: common.Probe(shellTool), DecisionPath: common.DecisionPath,
	}
	// The client reads the hooks in settings.json only while there is no hooks.json,
	// so making one would turn those off.
	settings := filepath.Join(folder, "settings.json")
	if own, err := setup.ReadFile(agent.File); own == nil && err == nil {
		if hooks, _ := setup.Setting([]string{settings}, lenient, "hooks"); len(hooks.Map()) > 0 {
			agent.File, agent.Dialect, agent.Blank = settings, lenient, ""
		}
	}
	// The same holds in a project. And an agent has one dialect, which must be that of hooks.json.
	if shared, _ := setup.Setting(m.ProjectFiles(".factory/settings.json"), lenient, "hooks"); len(shared.Map()) == 0 && agent.Dialect.EventsAtTop {
		agent.ProjectFile = ".factory/hooks.json"
	}
	agent.Obstacles = func([]setup.Hook) []setup.Problem { return switches(m, folder) }
	return agent
}

func switches(m setup.Machine, folder string) (problems []setup.Problem) {
	var layers []string
	managed := m.Root + managedFolder()
	for _, dir := range slices.Concat([]string{folder}, m.ProjectFiles(".factory"), []string{managed}) {
		for _, name := range []string{"settings.json", "settings.local.json", "hooks.json"} {
			layers = append(layers, filepath.Join(dir, name))
		}
	}
	for _, key := range []string{"hooksDisabled", "hooks.hooksDisabled", "allowManagedHooksOnly"} {
		if off, file := setup.Setting(layers, lenient, key); off.Bool() {
			problems = append(problems, setup.SwitchedOff(file, key+": true"))
		}
	}
	return problems
}

func managedFolder() string {
	return setup.BySystem(
		"/etc/factory", "/Library/Application Support/Factory",
		`C:\Program Files\Factory`,
	)
}
