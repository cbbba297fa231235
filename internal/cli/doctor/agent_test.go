//go:build unix

package doctor

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fairlead/internal/host/all"
	"fairlead/internal/host/setup"
)

// standIn answers the probes in every host's format at once.
const standIn = `#!/bin/sh
if grep -q 'rm -rf'; then
  echo '{"decision":"deny","permissionDecision":"deny","hookSpecificOutput":{"permissionDecision":"deny"}}'
fi
`

// spoiling changes a healthy installation: it replaces old in a file, or with no old writes the file.
type spoiling struct {
	host, file, old, content string
	// want is part of the one failure that is expected, or "" for none.
	want string
}

const (
	claudeSettings = "home/.claude/settings.json"
	claudeManaged  = "etc/claude-code/managed-settings"
	geminiTrust    = "home/.gemini/trustedFolders.json"
	codexConfig    = "home/.codex/config.toml"
	allOff         = `{"disableAllHooks": true}`
)

var spoilings = []spoiling{
	{"claude", "home/project/.claude/settings.json", "", `{"disableAllHooks": false}`, ""},
	{"claude", "home/project/.claude/settings.json", "", "\ufeff" + allOff, "disableAllHooks"},
	{"claude", "home/project/sub/.claude/settings.local.json", "", allOff, "disableAllHooks"},
	{"claude", "home/project/.claude/settings.json", "", `{"env": {"CLAUDE_CODE_SIMPLE": "1"}}`, "env.CLAUDE_CODE_SIMPLE"},
	{"claude", claudeSettings, `{`, `{"disableAllHooks": true,`, "disableAllHooks"},
	{"claude", claudeSettings, `{`, `{"permissions": {"allow": "Bash"},`, "permissions.allow in"},
	{"claude", claudeSettings, `{`, `{"permissions": {"defaultMode": "yolo"},`, `is "yolo"`},
	{"claude", claudeSettings, `"timeout": 30`, `"timeout": "30"`, "hooks.PreToolUse.0.hooks.0.timeout"},
	{"claude", claudeSettings, `{`, `{,`, "cannot parse"},
	{"claude", claudeSettings, `"*"`, `"Bash"`, `the matcher "Bash"`},
	{"claude", claudeSettings, `"timeout": 30`, `"async": true`, "is async"},
	{"claude", claudeSettings, `"timeout": 30`, `"if": "Bash(rm *)"`, `has an "if"`},
	{"claude", claudeSettings, `"timeout": 30`, `"timeout": 1`, "of only 1"},
	{"claude", claudeSettings, `"block"`, `"continue"`, "onFailure"},
	{"claude", claudeSettings, `hook claude`, `hook gemini`, "does not understand"},
	{"claude", claudeSettings, `hook claude`, `hook claude --config ROOT/gone.yaml`, "gone.yaml"},
	{"claude", claudeSettings, `ROOT/`, ``, "not an absolute path"},
	{"claude", claudeSettings, `"PostToolUseFailure"`, `"Stop"`, "not registered for PostToolUseFailure"},
	{"claude", claudeSettings, `"SessionStart": [`, `"SessionStart": [{"hooks": [{"type": "command", "command": "ROOT/fairlead hook claude"}]},`, "more than once"},
	{"claude", claudeManaged + ".d/10-hooks.json", "", allOff, "disableAllHooks"},
	{"claude", claudeManaged + ".d/.10-hooks.json", "", allOff, ""},
	{"claude", claudeManaged + ".d/10-hooks.json", "", `{"allowManagedHooksOnly": true}`, "only managed hooks"},
	{"claude", claudeManaged + ".json", "", `{"allowManagedHooksOnly": "no"}`, "only managed hooks"},
	{"claude", claudeManaged + ".json", "", `{"strictPluginOnlyCustomization": ["mcp", "hooks"]}`, "strictPluginOnly"},
	{"claude", claudeManaged + ".json", "", `{"strictPluginOnlyCustomization": true}`, "strictPluginOnly"},
	{"claude", claudeManaged + ".json", "", `{"strictPluginOnlyCustomization": ["mcp"]}`, ""},
	{"claude", claudeManaged + ".json", "", `{,`, "cannot parse"},
	{"claude", "home/.claude/remote-settings.json", "", allOff, "disableAllHooks"},
	{"claude", "home/.claude.json", "", `{"env": {"CLAUDE_CODE_RESTRICTED": "1"}}`, "CLAUDE_CODE_RESTRICTED"},
	{"claude", claudeSettings, `{`, `{"env": {"CLAUDE_CODE_SHELL_PREFIX": "/bin/true"},`, "runs through /bin/true"},
	{"codex", "home/project/.codex/config.toml", "", "features.codex_hooks = false", "codex_hooks = false"},
	{"codex", "home/project/.codex/config.toml", "", "features = {codex_hooks = false, hooks = true}", ""},
	{"codex", "etc/codex/managed_config.toml", "", "features.hooks = false", "hooks = false"},
	{"codex", "etc/codex/requirements.toml", "", "features.codex_hooks = false", "codex_hooks = false"},
	{"codex", "etc/codex/requirements.toml", "", "feature_requirements.hooks = false", "hooks = false"},
	{"codex", "etc/codex/requirements.toml", "", "allow_managed_hooks_only = true", "only managed hooks"},
	{"codex", "etc/codex/config.toml", "", "allow_managed_hooks_only = true", ""},
	{"codex", "home/.codex/hooks.json", `{`, `{"version": 1,`, `unknown key "version"`},
	{"codex", "home/.codex/hooks.json", `"hooks": {`, `"hooks": {"Stop": [{"hooks": [{"type": "http"}]}],`, "unknown type"},
	{"codex", "home/.codex/hooks.json", `"hooks": {`, `"hooks": {"Stop": [{"hooks": [{"type": "command", "timeout": "3"}]}],`, "whole number"},
	{"gemini", "etc/gemini-cli/system-defaults.json", "", `{"hooksConfig": {"enabled": false}}`, "hooksConfig.enabled"},
	{"copilot", "etc/github-copilot/managed-settings.json", "", `{"allowManagedHooksOnly": true}`, "only managed hooks"},
	{"copilot", "home/.copilot/hooks/fairlead.json", `"version": 1`, `"version": 2`, "version other than 1"},
	{"copilot", "home/.copilot/settings.json", "", `{"disabledHooks": ["5f3a"]}`, "disabledHooks"},
	{"codex", codexConfig, "", "", "not trusted"},
	{"codex", "home/.codex/hooks.json", `"timeout": 30`, `"timeout": 31`, "changed since it was trusted: PreToolUse"},
	{"codex", "home/.codex/hooks.json", `{`, "\ufeff{", "byte order mark"},
	{"codex", codexConfig, `trusted_hash`, "enabled = false\ntrusted_hash", "disabled under [hooks.state]"},
	{"codex", "home/project/.codex/config.toml", "", "[features]\r\nhooks = false\r\n", "hooks = false"},
	{"codex", "etc/codex/config.toml", "", "features.hooks = false", "hooks = false"},
	{"codex", "home/project/.codex/config.toml", "", "[features", "cannot parse"},
	{"codex", "home/project/.codex/config.toml", "", "features.hooks = true", ""},
	{"gemini", geminiTrust, "", `{}`, "not trusted"},
	{"gemini", geminiTrust, "", `{"ROOT/home/pro": "TRUST_FOLDER"}`, "not trusted"},
	{"gemini", geminiTrust, "", `{"ROOT/home/project": "DO_NOT_TRUST", "ROOT": "TRUST_FOLDER"}`, "not trusted"},
	{"gemini", geminiTrust, "", `{"ROOT/home/other": "TRUST_PARENT"}`, ""},
	{"gemini", "home/project/.gemini/settings.json", "", `{"hooksConfig": {"enabled": false}} // off`, "hooksConfig.enabled"},
	{"gemini", "home/project/.gemini/settings.json", "", `{"hooksConfig": {"disabled": ["other", "fairlead"]}}`, "hooksConfig.disabled"},
	{"gemini", "home/.gemini/settings.json", "30000", "30", "of only 30"},
	{"copilot", "home/project/.github/copilot/settings.json", "", allOff, "disableAllHooks"},
	{"copilot", "home/.copilot/hooks/fairlead.json", `{`, `{"disableAllHooks": true,`, "disableAllHooks"},
	{"copilot", "home/.copilot/hooks/old.json", "", `{"hooks": {"preToolUse": [{"bash": "fairlead hook copilot"}]}}`, "more than once"},
	{"copilot", "home/.copilot/hooks/other.json", "", `{"hooks": {"preToolUse": [{"bash": "other"}]}}`, ""},
}

func TestEachWayOfSwitchingTheHookOffIsFound(t *testing.T) {
	for i, c := range spoilings {
		t.Run(fmt.Sprint(c.host, i), func(t *testing.T) {
			m := install(t, c.host)
			path, content := filepath.Join(m.Root, c.file), c.content
			if c.old != "" {
				healthy, _ := os.ReadFile(path)
				content = strings.Replace(string(healthy), strings.ReplaceAll(c.old, "ROOT", m.Root), content, 1)
			}
			write(t, path, strings.ReplaceAll(content, "ROOT", m.Root))

			e := examination{machine: m, agent: agentOf(c.host, m)}
			e.run(t.Context())
			failures := slices.DeleteFunc(e.Checks, func(check Check) bool { return check.Status != Failed && check.Status != Unsure })
			if c.want == "" && len(failures) == 0 {
				return
			}
			if c.want == "" || len(failures) != 1 || !strings.Contains(failures[0].What, c.want) || failures[0].Fix == "" {
				t.Errorf("want %q and its fix, got %+v", c.want, failures)
			}
		})
	}
}

func TestThePluginRegistersWhatInstallDoes(t *testing.T) {
	m := setup.Machine{Home: t.TempDir(), Dir: t.TempDir(), Getenv: func(string) string { return "" }}
	e := examination{machine: m, agent: agentOf("claude", m)}
	hooks, err := e.agent.Hooks(m, "../../../plugin/hooks/hooks.json")
	if err != nil || len(hooks) != len(e.agent.Events) {
		t.Fatalf("the plugin has %d hooks for %v: %v", len(hooks), e.agent.Events, err)
	}
	if e.coverage(hooks, nil); e.Checks[0].Status != Passed {
		t.Error(e.Checks)
	}
}

func agentOf(host string, m setup.Machine) *setup.Agent {
	return all.Find(host).(setup.Provider).Setup(m)
}

// install makes a machine on which the host's hook is registered and trusted.
func install(t *testing.T, host string) setup.Machine {
	t.Helper()
	root := t.TempDir()
	m := setup.Machine{Root: root, Home: root + "/home", Dir: root + "/home/project/sub", Getenv: func(string) string { return "" }}
	write(t, root+"/fairlead", standIn)
	write(t, root+"/home/project/.git", "")
	write(t, m.Dir+"/file", "")
	write(t, filepath.Join(root, geminiTrust), fmt.Sprintf(`{%q: "TRUST_FOLDER"}`, root+"/home/project"))
	agent := agentOf(host, m)
	change, err := agent.Install(m, root+"/fairlead")
	if err == nil {
		err = change.Apply()
	}
	if err != nil {
		t.Fatal(err)
	}
	if hooks, _ := agent.Hooks(m, agent.File); host == "codex" {
		write(t, filepath.Join(root, codexConfig), codexTrust(hooks))
	}
	return m
}

func codexTrust(hooks []setup.Hook) string {
	var trust strings.Builder
	for i, event := range []string{"pre_tool_use", "permission_request", "post_tool_use", "user_prompt_submit", "session_start", "subagent_stop"} {
		identity := fmt.Sprintf(`{"event_name":%q,"hooks":[{"async":false,"command":%q,"timeout":30,"type":"command"}]}`, event, hooks[i].Command)
		fmt.Fprintf(&trust, "[hooks.state.\"%s:%s:0:0\"]\ntrusted_hash = \"sha256:%x\"\n", hooks[i].File, event, sha256.Sum256([]byte(identity)))
	}
	return trust.String()
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o700); err != nil {
		t.Fatal(err)
	}
}
