package gemini

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"fairlead/internal/host/common"
	"fairlead/internal/host/setup"
)

const projectFile = ".gemini/settings.json"

var dialect = setup.Dialect{Comments: true}

// Setup implements [setup.Provider].
func (h Host) Setup(m setup.Machine) *setup.Agent {
	folder := filepath.Join(m.Folder(homeVariable, ""), ".gemini")
	own, system := filepath.Join(folder, "settings.json"), cmp.Or(m.Getenv("GEMINI_CLI_SYSTEM_SETTINGS_PATH"), m.Root+systemSettings())
	defaults := cmp.Or(m.Getenv("GEMINI_CLI_SYSTEM_DEFAULTS_PATH"), filepath.Join(filepath.Dir(system), "system-defaults.json"))
	layers := slices.Concat([]string{defaults, own}, m.ProjectFiles(projectFile), []string{system})
	return &setup.Agent{
		Name: h.Name(), Title: "Gemini CLI",
		Folder: folder, File: own, OtherFiles: append([]string{defaults}, layers[2:]...), Managed: []string{defaults, system},
		ProjectFile: projectFile, Dialect: dialect,
		Events: common.Events(subscriptions[:]),
		Entry: func(_, command string) string {
			const format = `{"hooks":[{"type":"command","name":"fairlead","command":%s,"timeout":%d}]}`
			return fmt.Sprintf(format, setup.Quote(command), common.TimeoutSeconds*1000)
		},
		Obstacles: func(hooks []setup.Hook) []setup.Problem {
			return slices.Concat(switches(layers, hooks), distrust(m, folder, []string{defaults, own, system}), m.StartedElsewhere(hooks, projectFile))
		},
		Probe: func(conversation, dir, command string) string {
			return common.ToolEvent(beforeTool, conversation, dir, shellTool, command)
		},
		DecisionPath: "decision",
	}
}

func systemSettings() string {
	return setup.BySystem(
		"/etc/gemini-cli/settings.json", "/Library/Application Support/GeminiCli/settings.json",
		`C:\ProgramData\gemini-cli\settings.json`,
	)
}

func switches(layers []string, hooks []setup.Hook) (problems []setup.Problem) {
	if enabled, file := setup.Setting(layers, dialect, "hooksConfig.enabled"); enabled.Raw == "false" || enabled.Raw == "0" || enabled.Raw == `""` {
		problems = append(problems, setup.SwitchedOff(file, "hooksConfig.enabled: "+enabled.Raw))
	}
	// The lists of all layers add up.
	for _, file := range layers {
		disabled, _ := setup.Setting([]string{file}, dialect, "hooksConfig.disabled")
		for _, name := range disabled.Array() {
			if slices.ContainsFunc(hooks, func(h setup.Hook) bool { return name.Str == cmp.Or(h.Handler.Get("name").Str, h.Command) }) {
				problems = append(problems, setup.SwitchedOff(file, name.Raw+" under hooksConfig.disabled"))
			}
		}
	}
	return problems
}

// distrust reports a working directory in which no hook runs. Home is nobody's project, so it is let pass.
func distrust(m setup.Machine, folder string, layers []string) []setup.Problem {
	enabled, _ := setup.Setting(layers, dialect, "security.folderTrust.enabled")
	forced := m.Getenv("GEMINI_CLI_TRUST_WORKSPACE")
	if forced == "false" || m.Getenv("GEMINI_RESTRICTED_MODE") == "true" {
		return []setup.Problem{{What: "the environment makes every folder untrusted, so no hook runs", Fix: "Unset GEMINI_CLI_TRUST_WORKSPACE and GEMINI_RESTRICTED_MODE."}}
	}
	list := cmp.Or(m.Getenv("GEMINI_CLI_TRUSTED_FOLDERS_PATH"), filepath.Join(folder, "trustedFolders.json"))
	if forced == "true" || enabled.Type == gjson.False || m.Dir == m.Home || isTrusted(list, m.Dir) {
		return nil
	}
	return []setup.Problem{{
		What: m.Dir + " is not trusted in " + list + ", so no hook runs there",
		Fix:  "Start `gemini` in that folder and trust it when asked, or with /permissions.",
	}}
}

// isTrusted lets the longest entry that covers dir decide.
func isTrusted(list, dir string) bool {
	entries, _ := setup.ReadJSON(list, dialect)
	longest, trusted := -1, false
	for path, level := range entries.ForEach {
		covered := path.Str
		if level.Str == "TRUST_PARENT" {
			covered = filepath.Dir(covered)
		}
		below, err := filepath.Rel(realPath(covered), realPath(dir))
		if err == nil && filepath.IsLocal(below) && len(path.Str) > longest {
			longest, trusted = len(path.Str), strings.HasPrefix(level.Str, "TRUST_")
		}
	}
	return trusted
}

func realPath(path string) string {
	resolved, _ := filepath.EvalSymlinks(path)
	return cmp.Or(resolved, path)
}
