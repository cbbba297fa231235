package vscode

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/tidwall/gjson"

	"fairlead/internal/host/common"
	"fairlead/internal/host/setup"
)

// hooksFolder is where the editor looks for the person's hooks. Copilot CLI loads them too.
const hooksFolder = ".copilot/hooks"

// Setup implements [setup.Provider].
func (h Host) Setup(m setup.Machine) *setup.Agent {
	folder := userFolder(m.Home, m.Getenv)
	return &setup.Agent{
		Name: h.Name(), Title: "VS Code",
		Folder: folder, File: filepath.Join(m.Home, hooksFolder, "fairlead-vscode.json"),
		Blank:  setup.VersionedBlank,
		Events: common.Events(subscriptions[:]),
		Entry:  func(event, command string) string { return common.Handler(command, event == common.BeforeTool) },
		Obstacles: func([]setup.Hook) []setup.Problem {
			own := filepath.Join(folder, "settings.json")
			return switches(append([]string{own}, m.ProjectFiles(".vscode/settings.json")...))
		},
		Probe: common.Probe(shellTool), DecisionPath: common.DecisionPath,
	}
}

// userFolder holds the editor's settings and storage.
func userFolder(home string, getenv func(string) string) string {
	base := setup.BySystem(
		cmp.Or(getenv("XDG_CONFIG_HOME"), home+"/.config"),
		home+"/Library/Application Support", home+"/AppData/Roaming",
	)
	return filepath.Join(base, "Code", "User")
}

func switches(layers []string) (problems []setup.Problem) {
	lenient := setup.Dialect{Comments: true, TrailingCommas: true, ByteOrderMark: true}
	for _, keys := range [][]string{{"chat.useHooks"}, {"chat.hookFilesLocations", "~/" + hooksFolder}} {
		path := make([]string, len(keys))
		for i, key := range keys {
			path[i] = gjson.Escape(key)
		}
		if on, file := setup.Setting(layers, lenient, strings.Join(path, ".")); on.Type == gjson.False {
			problems = append(problems, setup.SwitchedOff(file, strings.Join(keys, ": ")+": false"))
		}
	}
	return problems
}
