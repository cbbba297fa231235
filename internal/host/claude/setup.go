package claude

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/host/setup"
	"fairlead/internal/workspace/disk"
)

const projectFile = ".claude/settings.json"

var dialect = setup.Dialect{ByteOrderMark: true}

// Setup implements [setup.Provider].
func (h Host) Setup(m setup.Machine) *setup.Agent {
	folder := m.Folder("CLAUDE_CONFIG_DIR", ".claude")
	own := filepath.Join(folder, "settings.json")
	// remote-settings.json is the client's copy of what the person's organisation sets.
	managed := append(managedSettings(disk.New(), m.Root), filepath.Join(folder, "remote-settings.json"))
	layers := slices.Concat([]string{own}, m.ProjectFiles(projectFile), m.ProjectFiles(".claude/settings.local.json"), managed)
	agent := &setup.Agent{
		Name: h.Name(), Title: "Claude Code",
		Folder: folder, File: own, OtherFiles: layers[1:], Managed: managed, ProjectFile: projectFile, Dialect: dialect,
		Events: common.Events(common.Subscriptions[:]),
		Entry:  entry,
		Probe:  common.Probe("Bash"), DecisionPath: common.DecisionPath,
	}
	agent.Obstacles = func(hooks []setup.Hook) []setup.Problem {
		file := setup.FileOf(hooks, own)
		if slices.Contains(managed, file) {
			// Only the administrator's own files can switch off the administrator's hooks.
			return slices.Concat(switches(m, managed), failsOpen(hooks))
		}
		return slices.Concat(
			setup.ManagedOnly(managed, dialect, h.Name(), file == agent.Plugin), unreadable(managed),
			switches(m, layers), typeProblems(file), failsOpen(hooks),
		)
	}
	if root := pluginRoot(folder, layers); root != "" {
		agent.Plugin, agent.PluginEnv = filepath.Join(root, "hooks", "hooks.json"), []string{"CLAUDE_PLUGIN_ROOT=" + root}
	}
	return agent
}

func entry(event, command string) string {
	matcher, onFailure := "", ""
	if kind := common.KindOf(common.Subscriptions[:], event); kind == host.BeforeTool || kind == host.AfterTool {
		matcher = `"matcher":"*",`
	}
	// On any other event, a missing binary would also keep the person from typing.
	if event == common.BeforeTool {
		onFailure = `,"onFailure":"block"`
	}
	const format = `{%s"hooks":[{"type":"command","command":%s,"timeout":%d%s}]}`
	return fmt.Sprintf(format, matcher, setup.Quote(command), common.TimeoutSeconds, onFailure)
}

// pluginRoot is the folder of fairlead's plugin, if that is installed and enabled.
func pluginRoot(folder string, layers []string) string {
	installed, _ := setup.ReadJSON(filepath.Join(folder, "plugins", "installed_plugins.json"), dialect)
	for id, copies := range installed.Get("plugins").ForEach {
		if !strings.HasPrefix(id.Str, "fairlead@") {
			continue
		}
		if enabled, _ := setup.Setting(layers, dialect, "enabledPlugins."+gjson.Escape(id.Str)); enabled.Bool() {
			return copies.Get("0.installPath").Str
		}
	}
	return ""
}

// unreadable reports the administrator's files that do not parse, over which the client runs no one else's hooks.
func unreadable(managed []string) (problems []setup.Problem) {
	for _, file := range managed {
		if _, err := setup.ReadJSON(file, dialect); err != nil {
			problems = append(problems, setup.Problem{What: err.Error(), Fix: "Ask the administrator to correct the file."})
		}
	}
	return problems
}

func switches(m setup.Machine, layers []string) (problems []setup.Problem) {
	problems = setup.AllHooksDisabled(layers, dialect)
	// The client's own record can set variables too.
	layers = append([]string{filepath.Join(m.Folder("CLAUDE_CONFIG_DIR", ""), ".claude.json")}, layers...)
	variable := func(name string) (value, setting, where string) {
		if value, file := setup.Setting(layers, dialect, "env."+name); setup.IsOn(value.String()) || m.Getenv(name) == "" {
			return value.String(), "env." + name, file
		}
		return m.Getenv(name), name, "the environment"
	}
	// These are the lasting forms of --bare, --safe-mode and the restricted mode.
	for _, name := range []string{"CLAUDE_CODE_SIMPLE", "CLAUDE_CODE_SAFE_MODE", "CLAUDE_CODE_RESTRICTED"} {
		if value, setting, where := variable(name); setup.IsOn(value) {
			problems = append(problems, setup.SwitchedOff(where, setting))
		}
	}
	if prefix, setting, where := variable("CLAUDE_CODE_SHELL_PREFIX"); prefix != "" {
		problems = append(problems, setup.Problem{
			What: "every hook runs through " + prefix + ", because of " + setting + " in " + where,
			Fix:  "Make sure that it passes on the hook's input, output and exit status.", Unsure: true,
		})
	}
	return problems
}

func failsOpen(hooks []setup.Hook) []setup.Problem {
	for _, hook := range hooks {
		if hook.Event == common.BeforeTool && hook.Handler.Get("onFailure").Str != "block" {
			return []setup.Problem{{
				What: `the PreToolUse entry in ` + hook.File + ` lacks "onFailure": "block", so calls run unchecked whenever the hook fails`,
				Fix:  "Run `fairlead install claude`.",
			}}
		}
	}
	return nil
}
