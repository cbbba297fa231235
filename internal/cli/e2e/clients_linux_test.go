package e2e

import (
	"fmt"
	"path/filepath"
	"testing"

	"fairlead/internal/host/setup"
)

// client is an agent in its world, set up to talk to the scripted model.
type client struct {
	*world
	program string
	// args run one prompt with nobody attending.
	args []string
	// shellTool is the tool that runs commands, and shellInput its input around a command.
	shellTool, shellInput string
}

func (c *client) shell(command string) step {
	return step{c.shellTool, fmt.Sprintf(c.shellInput, setup.Quote(command))}
}

// converse plays the script in a new conversation.
func (c *client) converse(script ...step) {
	c.t.Helper()
	c.model.play(script...)
	c.must(c.program, c.args...)
}

func newClaude(t *testing.T) *client {
	t.Helper()
	w := newWorld(t)
	w.env = append(w.env, "ANTHROPIC_API_KEY=dummy", "ANTHROPIC_BASE_URL="+w.model.url, "CLAUDE_CODE_TMPDIR="+filepath.Join(w.home, "tmp"),
		"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1", "DISABLE_AUTOUPDATER=1", "ENABLE_TOOL_SEARCH=false")
	args := []string{"-p", "go", "--permission-mode", "bypassPermissions"}
	return &client{w, w.client("@anthropic-ai/claude-code-linux-*/claude"), args, "Bash", `{"command":%s}`}
}

func newCodex(t *testing.T) *client {
	t.Helper()
	w := newWorld(t)
	w.env = append(w.env, "MOCK_KEY=dummy")
	w.write(".codex/config.toml", fmt.Sprintf(`model = "gpt-5.5"
model_provider = "mock"
check_for_update_on_startup = false
analytics = {enabled = false}
features = {plugins = false, apps = false, daemon_auto_start = false}
model_providers.mock = {name = "mock", base_url = "%s/v1", wire_api = "responses", env_key = "MOCK_KEY"}
projects.%q.trust_level = "trusted"
`, w.model.url, w.project))
	return &client{w, w.client(".bin/codex"), []string{"exec", "-s", "workspace-write", "go"}, "exec_command", `{"cmd":%s}`}
}

const geminiSettings = `{
  "security": {"auth": {"selectedType": "gemini-api-key"}},
  "privacy": {"usageStatisticsEnabled": false},
  "telemetry": {"enabled": false},
  "general": {"enableAutoUpdate": false}
}
`

func newGemini(t *testing.T) *client {
	t.Helper()
	w := newWorld(t)
	w.env = append(w.env, "GEMINI_API_KEY=dummy", "GOOGLE_GEMINI_BASE_URL="+w.model.url, "GEMINI_CLI_NO_RELAUNCH=true")
	w.write(".gemini/settings.json", geminiSettings)
	w.write(".gemini/trustedFolders.json", fmt.Sprintf(`{%q: "TRUST_FOLDER"}`, w.project))
	args := []string{"-m", "gemini-2.5-flash", "--approval-mode", "yolo", "-p", "go"}
	return &client{w, w.client(".bin/gemini"), args, "run_shell_command", `{"command":%s,"description":"Step"}`}
}

func newCopilot(t *testing.T) *client {
	t.Helper()
	w := newWorld(t)
	w.env = append(w.env, "COPILOT_OFFLINE=true", "COPILOT_AUTO_UPDATE=false", "COPILOT_MODEL=gpt-4.1", "COPILOT_PROVIDER_BASE_URL="+w.model.url+"/v1")
	w.write(".copilot/config.json", fmt.Sprintf(`{"trustedFolders": [%q]}`, w.project))
	return &client{w, w.client("@github/copilot-linux-*/copilot"), []string{"--allow-all", "-p", "go"}, "bash", `{"command":%s,"description":"Step"}`}
}
