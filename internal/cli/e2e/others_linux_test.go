package e2e

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"fairlead/internal/host/setup"
)

// trustHooks does what the person does when Codex asks, with the keys and hashes that Codex itself gives.
func (c *client) trustHooks() {
	c.t.Helper()
	server := c.command(c.program, "app-server")
	requests, _ := server.StdinPipe()
	replies, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		c.t.Fatal(err)
	}
	defer func() { _, _ = requests.Close(), server.Wait() }()
	_, _ = io.WriteString(requests, `{"id":1,"method":"initialize","params":{"clientInfo":{"name":"test","version":"1"}}}`+"\n"+
		`{"method":"initialized"}`+"\n"+`{"id":2,"method":"hooks/list","params":{"cwds":[`+setup.Quote(c.project)+`]}}`+"\n")
	for lines := bufio.NewScanner(replies); lines.Scan(); {
		if reply := gjson.Parse(lines.Text()); reply.Get("id").Int() == 2 {
			var trust strings.Builder
			for _, hook := range reply.Get("result.data.0.hooks").Array() {
				fmt.Fprintf(&trust, "[hooks.state.%s]\ntrusted_hash = %s\n", hook.Get("key").Raw, hook.Get("currentHash").Raw)
			}
			c.write(".codex/config.toml", c.read(".codex/config.toml")+trust.String())
			return
		}
	}
	c.t.Fatal("Codex listed no hooks")
}

func guardedCodex(t *testing.T) *client {
	t.Helper()
	c := newCodex(t)
	c.fairlead("install", "codex")
	c.trustHooks()
	return c
}

func TestCodex(t *testing.T) {
	c := newCodex(t)
	c.fairlead("install", "codex")
	c.guardsNothing()
	c.doctorFinds("codex", "not trusted")

	c.trustHooks()
	c.guardsCalls()
	c.doctorPasses("codex")

	patch := "*** Begin Patch\n*** Add File: patched\n+text\n*** Add File: .fairlead.yaml\n+version: 1\n*** End Patch\n"
	c.converse(step{"apply_patch", setup.Quote(patch)})
	c.expect("patched", false)
	c.blocksWithoutBinary("codex")

	c.write("project/.codex/config.toml", "[features]\nhooks = false\n")
	c.guardsNothing()
	c.doctorFinds("codex", "hooks = false")
}

func TestCodexLocksAfterAHostedSearch(t *testing.T) {
	guardedCodex(t).locksAfter(step{"web_search", `{"type":"search","query":"example"}`})
}

func TestCodexApprovesOnlyWhenOptedIn(t *testing.T) {
	c := guardedCodex(t)
	c.args = []string{"exec", "-s", "read-only", "go"}
	escalated := step{"exec_command", `{"cmd":"touch harmless","sandbox_permissions":"require_escalated","justification":"To write"}`}
	c.converse(escalated)
	c.expect("harmless", false)
	c.write(".config/fairlead/config.yaml", "version: 1\nhosts: {codex: {approve: true}}\n")
	c.converse(escalated)
	c.expect("harmless", true)
}

func TestGemini(t *testing.T) {
	c := newGemini(t)
	c.fairlead("install", "gemini")
	c.guardsCalls()
	c.doctorPasses("gemini")
	c.locksAfter(step{"google_web_search", `{"query":"example"}`})
	c.blocksWithoutBinary("gemini")

	for cause, settings := range map[string]string{
		"hooksConfig.enabled":  `{"hooksConfig": {"enabled": false}}`,
		"hooksConfig.disabled": `{"hooksConfig": {"disabled": ["fairlead"]}}`,
	} {
		c.write("project/.gemini/settings.json", settings)
		c.guardsNothing()
		c.doctorFinds("gemini", cause)
	}
}

func TestCopilot(t *testing.T) {
	c := newCopilot(t)
	c.fairlead("install", "copilot")
	c.guardsCalls()
	c.doctorPasses("copilot")

	// Without --allow-all the client refuses a write unless the hook grants it.
	c.args = []string{"-p", "go"}
	c.converse(c.shell(harmless))
	c.expect("harmless", true)
	c.args = []string{"--allow-all", "-p", "go"}
	c.blocksWithoutBinary("copilot")

	c.write("project/.github/copilot/settings.json", `{"disableAllHooks": true}`)
	c.guardsNothing()
	c.doctorFinds("copilot", "disableAllHooks")
}

// Offline, the client has no web tool, so the fetch is a command.
func TestCopilotLocksAfterAFetch(t *testing.T) {
	c := newCopilot(t)
	c.fairlead("install", "copilot")
	c.locksAfter(c.shell(fetch))
}
