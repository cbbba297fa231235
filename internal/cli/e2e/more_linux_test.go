package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func newQwen(t *testing.T) *client {
	t.Helper()
	w := newWorld(t)
	w.env = append(w.env, "OPENAI_BASE_URL="+w.model.url+"/v1", "OPENAI_API_KEY=dummy", "OPENAI_MODEL=m")
	w.write(".qwen/settings.json", `{"security": {"auth": {"selectedType": "openai"}}}`)
	return &client{w, w.client(".bin/qwen"), []string{"--approval-mode", "yolo", "-p", "go"}, "run_shell_command", `{"command":%s}`}
}

func newDroid(t *testing.T) *client {
	t.Helper()
	w := newWorld(t)
	const settings = `{"customModels": [{"model": "m", "baseUrl": %q, "apiKey": "dummy", "provider": "generic-chat-completion-api"}]}`
	w.write(".factory/settings.json", fmt.Sprintf(settings, w.model.url+"/v1"))
	args := []string{"exec", "--skip-permissions-unsafe", "-m", "custom:m", "go"}
	const input = `{"command":%s,"summary":"Step","riskLevel":"low","riskLevelReason":"A test"}`
	return &client{w, w.client("@factory/cli-linux-*/bin/droid"), args, "Execute", input}
}

func newPi(t *testing.T) *client {
	t.Helper()
	w := newWorld(t)
	w.env = append(w.env, "PI_OFFLINE=1")
	const models = `{"providers": {"mock": {"baseUrl": %q, "api": "openai-completions", "apiKey": "dummy", "models": [{"id": "m"}]}}}`
	w.write(".pi/agent/models.json", fmt.Sprintf(models, w.model.url+"/v1"))
	return &client{w, w.client(".bin/pi"), []string{"--provider", "mock", "--model", "m", "-p", "go"}, "bash", `{"command":%s}`}
}

func newOpenCode(t *testing.T) *client {
	t.Helper()
	w := newWorld(t)
	for name := range strings.FieldsSeq("AUTOUPDATE MODELS_FETCH DEFAULT_PLUGINS LSP_DOWNLOAD") {
		w.env = append(w.env, "OPENCODE_DISABLE_"+name+"=1")
	}
	// The client tries to install its plugin types, and would go on retrying for a minute.
	w.env = append(w.env, "npm_config_offline=true")
	w.write(".config/opencode/opencode.json", fmt.Sprintf(`{"model": "mock/m", "permission": "allow", "provider": {"mock": {
  "npm": "@ai-sdk/openai-compatible", "options": {"baseURL": %q, "apiKey": "dummy"}, "models": {"m": {"tool_call": true}}
}}}`, w.model.url+"/v1"))
	return &client{w, w.client("opencode-linux-*/bin/opencode"), []string{"run", "go"}, "bash", `{"command":%s}`}
}

// guardsFiles sees the client's own tool refused a secret, by a path that the input spells.
func (c *client) guardsFiles(tool, input string) {
	c.t.Helper()
	c.write("project/.env", "TOKEN=made-up-value\n")
	c.converse(step{tool, input})
	if c.expectTold("[secret.show]"); c.wasTold("made-up-value") {
		c.t.Error("the model was shown the secret")
	}
}

// replays sees the calls so far come back from the client's own transcripts.
func (c *client) replays(host string) {
	c.t.Helper()
	if out := c.fairlead("replay", "--host", host); !strings.Contains(out, "git.discard-work") {
		c.t.Errorf("replay did not find the risky command:\n%s", out)
	}
}

func TestQwen(t *testing.T) {
	c := newQwen(t)
	c.fairlead("install", "qwen")
	c.guardsCalls()
	c.doctorPasses("qwen")
	c.replays("qwen")
	c.guardsFiles("read_file", fmt.Sprintf(`{"file_path":%q}`, c.project+"/.env"))
	c.locksAfter(c.shell(fetch))
	c.blocksWithoutBinary("qwen")

	c.write("project/.qwen/settings.json", `{"disableAllHooks": true}`)
	c.guardsNothing()
	c.doctorFinds("qwen", "disableAllHooks")
}

func TestDroid(t *testing.T) {
	c := newDroid(t)
	c.fairlead("install", "droid")
	c.guardsCalls()
	c.doctorPasses("droid")
	c.replays("droid")
	c.guardsFiles("Read", fmt.Sprintf(`{"file_path":%q}`, c.project+"/.env"))
	// No event follows a command that fails.
	c.locksAfter(c.shell(fetch + "; false"))
	c.blocksWithoutBinary("droid")

	c.write(".factory/hooks.json", strings.Replace(c.read(".factory/hooks.json"), "{", `{"hooksDisabled": true,`, 1))
	c.guardsNothing()
	c.doctorFinds("droid", "hooksDisabled")
}

func TestDroidKeepsTheHooksInItsSettings(t *testing.T) {
	c := newDroid(t)
	const own = `{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "touch ~/project/own"}]}]},`
	c.write(".factory/settings.json", strings.Replace(c.read(".factory/settings.json"), "{", own, 1))
	c.fairlead("install", "droid")
	c.guardsCalls()
	c.expect("own", true)
	c.doctorPasses("droid")
}

func TestPi(t *testing.T) {
	c := newPi(t)
	c.fairlead("install", "pi")
	c.guardsCalls()
	c.doctorPasses("pi")
	c.replays("pi")
	c.guardsFiles("read", `{"path":"@.env"}`)
	c.locksAfter(c.shell(fetch))
	c.blocksWithoutBinary("pi")

	c.write(".pi/agent/settings.json", `{"extensions": ["-extensions/fairlead.js"]}`)
	c.guardsNothing()
	c.doctorFinds("pi", "under extensions")
}

func TestOpenCode(t *testing.T) {
	c := newOpenCode(t)
	c.fairlead("install", "opencode")
	c.guardsCalls()
	c.doctorPasses("opencode")
	c.guardsFiles("read", `{"filePath":".env"}`)
	// The page is not found, and the client then runs no handler for the end of a call.
	c.locksAfter(step{"webfetch", `{"url":"` + outsidePage + `","format":"text"}`})
	c.blocksWithoutBinary("opencode")

	c.env = append(c.env, "OPENCODE_PURE=1")
	c.guardsNothing()
	c.doctorFinds("opencode", "OPENCODE_PURE")
}

// Copilot CLI loads the folder in which VS Code's entries are.
func TestCopilotOnTheEntriesOfVSCode(t *testing.T) {
	c := newCopilot(t)
	c.fairlead("install", "vscode")
	c.guardsCalls()

	c.fairlead("install", "copilot")
	c.converse(c.shell("touch once"))
	c.expect("once", true)
	if log := c.fairlead("log"); strings.Count(log, "touch once") != 1 {
		t.Errorf("the call should be judged once:\n%s", log)
	}
	c.doctorPasses("copilot")
}

// A fork names no parent, so it cannot be told from a copy of a locked conversation.
func TestOpenCodeLocksAFork(t *testing.T) {
	c := newOpenCode(t)
	c.fairlead("install", "opencode")
	push := c.allowPush()
	c.converse(c.shell(fetch))
	c.args = []string{"run", "--continue", "--fork", "go"}
	c.converse(push)
	c.expect("pushed", false)
	c.expectTold("fairlead unlock")
}

// In its RPC mode pi hands the extension's dialog to the program that drives it, which here plays the person.
func TestPiAsks(t *testing.T) {
	c := newPi(t)
	c.fairlead("install", "pi")
	for _, approves := range []bool{false, true} {
		c.model.play(c.shell(risky))
		client := c.command(c.program, "--provider", "mock", "--model", "m", "--mode", "rpc")
		requests, _ := client.StdinPipe()
		replies, _ := client.StdoutPipe()
		if err := client.Start(); err != nil {
			t.Fatal(err)
		}
		_, _ = fmt.Fprintln(requests, `{"type":"prompt","message":"go"}`)
		shown := ""
		for events := json.NewDecoder(replies); ; {
			var event struct {
				Type, ID, Method string
				Message          json.RawMessage
			}
			if events.Decode(&event) != nil || event.Type == "agent_end" {
				break
			}
			if event.Method == "confirm" {
				shown = string(event.Message)
				_, _ = fmt.Fprintf(requests, `{"type":"extension_ui_response","id":%q,"confirmed":%v}`+"\n", event.ID, approves)
			}
		}
		_, _ = requests.Close(), client.Cancel()
		_ = client.Wait()
		if c.expect("risky", approves); !strings.Contains(shown, "[git.discard-work]") {
			t.Errorf("the person was shown %q", shown)
		}
	}
}
