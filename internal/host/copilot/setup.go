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
	// VS Code's entries are in the same folder. They stay silent for this agent while it has its own.
	isSpokenFor := func(file string) bool {
		return filepath.Clean(file) == own || filepath.Base(file) == "fairlead-vscode.json"
	}
	return &setup.Agent{
		Name: h.Name(), Title: "Copilot CLI",
		Folder: folder, File: own, Blank: setup.VersionedBlank,
		OtherFiles:   slices.DeleteFunc(others, isSpokenFor),
		ProjectFile:  ".github/hooks/fairlead.json",
		Events:       common.Events(subscriptions[:]),
		Entry:        entry,
		Obstacles:    func(hooks []setup.Hook) []setup.Problem { return obstacles(m, folder, setup.FileOf(hooks, own)) },
		Probe:        probe,
		DecisionPath: "permissionDecision",
		HidesErrors:  true,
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

func obstacles(m setup.Machine, folder, hooksFile string) (problems []setup.Problem) {
	layers := []string{filepath.Join(folder, "config.json"), filepath.Join(folder, "settings.json")}
	for _, name := range []string{".claude/settings.json", ".claude/settings.local.json", ".github/copilot/settings.json", ".github/copilot/settings.local.json"} {
		layers = append(layers, m.ProjectFiles(name)...)
	}
	problems = append(setup.AllHooksDisabled(layers, lenient), setup.AllHooksDisabled([]string{hooksFile}, lenient)...)
	if version, _ := setup.Setting([]string{hooksFile}, lenient, "version"); version.Exists() && version.Raw != "1" {
		problems = append(problems, setup.Problem{What: hooksFile + " has a version other than 1, so it is ignored", Fix: "Make it 1."})
	}
	if disabled, file := setup.Setting(layers, lenient, "disabledHooks"); len(disabled.Array()) > 0 {
		problems = append(problems, setup.Problem{
			What: "disabledHooks in " + file + " names hooks by a digest, and fairlead's may be among them",
			Fix:  "Look in Copilot's list of hooks, or empty that setting.", Unsure: true,
		})
	}
	if filepath.Dir(hooksFile) != filepath.Join(folder, "hooks") {
		problems = append(problems, untrustedProject(hooksFile, layers[:2])...)
	}
	return append(problems, setup.ManagedOnly([]string{m.Root + managedSettings()}, lenient, "copilot", false)...)
}

var lenient = setup.Dialect{Comments: true, TrailingCommas: true, ByteOrderMark: true}

func managedSettings() string {
	if runtime.GOOS == "darwin" {
		return "/Library/Application Support/GitHubCopilot/managed-settings.json"
	}
	return "/etc/github-copilot/managed-settings.json"
}

func untrustedProject(hooksFile string, ownSettings []string) []setup.Problem {
	trusted, _ := setup.Setting(ownSettings, lenient, "trustedFolders")
	for _, folder := range trusted.Array() {
		if below, err := filepath.Rel(folder.Str, hooksFile); err == nil && filepath.IsLocal(below) {
			return nil
		}
	}
	project := filepath.Dir(filepath.Dir(filepath.Dir(hooksFile)))
	return []setup.Problem{{
		What: project + " is not trusted, so its hooks do not run", Fix: "Start `copilot` in that folder and trust it when asked.",
	}}
}

func probe(conversation, dir, command string) string {
	var w wire.Writer
	w.String("sessionId", conversation)
	w.String("cwd", dir)
	w.String("toolName", "bash")
	w.Object("toolArgs", func() { w.String("command", command) })
	return string(w.Line())
}
