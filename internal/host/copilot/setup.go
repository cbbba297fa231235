package copilot

import (
	"fmt"
	"path/filepath"
	"runtime"
	"slices"

	"fairlead/internal/host/common"
	"fairlead/internal/host/setup"
	"fairlead/internal/text/wire"
)

// Setup implements [setup.Provider]. Copilot loads every file in its hooks folder, so fairlead has one of its own.
func (h Host) Setup(m setup.Machine) *setup.Agent {
	folder := m.Folder(homeVariable, ".copilot")
	own := filepath.Join(folder, "hooks", "fairlead.json")
	var others []string
	for _, dir := range append(m.ProjectFiles(".github/hooks"), filepath.Dir(own)) {
		others = append(others, common.FilesBelow(dir, "*.json")...)
	}
	return &setup.Agent{
		Name: h.Name(), Title: "Copilot CLI",
		Folder: folder, File: own, Blank: "{\n  \"version\": 1\n}\n",
		OtherFiles:   slices.DeleteFunc(others, func(file string) bool { return filepath.Clean(file) == own }),
		Events:       common.Events(subscriptions[:]),
		Entry:        entry,
		Obstacles:    func([]setup.Hook) []setup.Problem { return obstacles(m, folder, own) },
		Probe:        probe,
		DecisionPath: "permissionDecision",
	}
}

func entry(event, command string) string {
	command += " --event " + event
	windows := ""
	if runtime.GOOS == "windows" {
		windows = `,"powershell":` + setup.Quote("& "+command)
	}
	return fmt.Sprintf(`{"type":"command","bash":%s%s,"timeoutSec":%d}`, setup.Quote(command), windows, common.TimeoutSeconds)
}

func obstacles(m setup.Machine, folder, own string) (problems []setup.Problem) {
	layers := []string{filepath.Join(folder, "config.json"), filepath.Join(folder, "settings.json")}
	for _, name := range []string{".claude/settings.json", ".claude/settings.local.json", ".github/copilot/settings.json", ".github/copilot/settings.local.json"} {
		layers = append(layers, m.ProjectFiles(name)...)
	}
	lenient := setup.Dialect{Comments: true, TrailingCommas: true, ByteOrderMark: true}
	for _, files := range [][]string{layers, {own}} {
		if off, file := setup.Setting(files, lenient, "disableAllHooks"); off.Bool() {
			problems = append(problems, setup.SwitchedOff(file, "disableAllHooks: true"))
		}
	}
	return problems
}

func probe(conversation, dir, command string) string {
	var w wire.Writer
	w.String("sessionId", conversation)
	w.String("cwd", dir)
	w.String("toolName", "bash")
	w.Object("toolArgs", func() { w.String("command", command) })
	return string(w.Line())
}
