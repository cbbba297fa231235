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
	"fairlead/internal/text"
	"fairlead/internal/workspace/disk"
)

var dialect = setup.Dialect{ByteOrderMark: true}

// Setup implements [setup.Provider].
func (h Host) Setup(m setup.Machine) *setup.Agent {
	folder := m.Folder("CLAUDE_CONFIG_DIR", ".claude")
	own := filepath.Join(folder, "settings.json")
	layers := slices.Concat([]string{own}, m.ProjectFiles(".claude/settings.json"), m.ProjectFiles(".claude/settings.local.json"),
		[]string{m.Root + managedSettingsFile(disk.OS)})
	agent := &setup.Agent{
		Name: h.Name(), Title: "Claude Code",
		Folder: folder, File: own, OtherFiles: layers[1:], Managed: layers[len(layers)-1], Dialect: dialect,
		Events: common.Events(subscriptions[:]),
		Entry:  entry,
		Obstacles: func(hooks []setup.Hook) []setup.Problem {
			return slices.Concat(switches(m, layers, hooks), typeProblems(own), failsOpen(hooks))
		},
		Probe: func(conversation, dir, command string) string {
			return common.ToolEvent(beforeTool, conversation, dir, "Bash", command)
		},
		DecisionPath: "hookSpecificOutput.permissionDecision",
	}
	if root := pluginRoot(folder, layers); root != "" {
		agent.Plugin, agent.PluginEnv = filepath.Join(root, "hooks", "hooks.json"), []string{"CLAUDE_PLUGIN_ROOT=" + root}
	}
	return agent
}

func entry(event, command string) string {
	matcher, onFailure := "", ""
	if kind := common.KindOf(subscriptions[:], event); kind == host.BeforeTool || kind == host.AfterTool {
		matcher = `"matcher":"*",`
	}
	// On any other event, a missing binary would also keep the person from typing.
	if event == beforeTool {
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

func switches(m setup.Machine, layers []string, hooks []setup.Hook) (problems []setup.Problem) {
	managed := layers[len(layers)-1]
	// Only the administrator's own file can switch off the administrator's hooks.
	if slices.ContainsFunc(hooks, func(h setup.Hook) bool { return h.File == managed }) {
		layers = []string{managed}
	} else if only, _ := setup.Setting([]string{managed}, dialect, "allowManagedHooksOnly"); only.Bool() {
		problems = append(problems, setup.Problem{
			What: "only managed hooks run, because of allowManagedHooksOnly in " + managed,
			Fix:  "Ask the administrator to add the entries from `fairlead install claude --dry-run` to that file.",
		})
	}
	if off, file := setup.Setting(layers, dialect, "disableAllHooks"); off.Bool() {
		problems = append(problems, setup.SwitchedOff(file, "disableAllHooks: true"))
	}
	// These are the lasting forms of --bare and --safe-mode.
	for _, name := range []string{"CLAUDE_CODE_SIMPLE", "CLAUDE_CODE_SAFE_MODE"} {
		if value, file := setup.Setting(layers, dialect, "env."+name); isOn(value.String()) {
			problems = append(problems, setup.SwitchedOff(file, "env."+name))
		} else if isOn(m.Getenv(name)) {
			problems = append(problems, setup.SwitchedOff("the environment", name))
		}
	}
	return problems
}

func isOn(value string) bool {
	return text.Among(strings.ToLower(value), "1 true yes on")
}

func failsOpen(hooks []setup.Hook) []setup.Problem {
	for _, hook := range hooks {
		if hook.Event == beforeTool && hook.Handler.Get("onFailure").Str != "block" {
			return []setup.Problem{{
				What: `the PreToolUse entry in ` + hook.File + ` lacks "onFailure": "block", so calls run unchecked whenever the hook fails`,
				Fix:  "Run `fairlead install claude`.",
			}}
		}
	}
	return nil
}
