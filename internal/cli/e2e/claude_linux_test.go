package e2e

import (
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"sync/atomic"
	"testing"
)

func TestClaudeHonoursAllThreeAnswers(t *testing.T) {
	c := newClaude(t)
	c.args = []string{"-p", "go", "--permission-mode", "default"}
	granted := c.shell("for name in README.md; do awk '{print toupper($0) \"-GRANTED\"}' \"$name\"; done")
	c.converse(granted)
	if c.wasTold("HELLO-GRANTED") {
		t.Fatal("the client runs the command without a grant, so it proves nothing")
	}
	c.fairlead("install")
	c.converse(granted)
	c.expectTold("HELLO-GRANTED")

	c.args = []string{"-p", "go", "--permission-mode", "bypassPermissions"}
	c.guardsCalls()
	c.doctorPasses("claude")
	c.fairlead("uninstall")
	c.guardsNothing()
}

func TestClaudeLocksAfterAFetch(t *testing.T) {
	c := newClaude(t)
	c.write(".claude/settings.json", `{"skipWebFetchPreflight": true}`)
	c.fairlead("install", "claude")
	c.locksAfter(step{"WebFetch", `{"url":"` + c.servePage() + `","prompt":"Summarise"}`})
}

// servePage returns the address of a page with an outside name, which a proxy on loopback answers.
func (c *client) servePage() string {
	c.t.Helper()
	var fetched atomic.Bool
	page := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fetched.Store(true)
		_, _ = io.WriteString(w, "A page.")
	}))
	c.t.Cleanup(func() {
		if page.Close(); !fetched.Load() {
			c.t.Error("the page was never fetched")
		}
	})
	proxy := httptest.NewServer(tunnelTo(page.Listener.Addr().String()))
	c.t.Cleanup(proxy.Close)
	c.write("page.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: page.Certificate().Raw})))
	c.env = append(c.env, "HTTPS_PROXY="+proxy.URL, "NO_PROXY=127.0.0.1", "NODE_EXTRA_CA_CERTS="+filepath.Join(c.home, "page.pem"))
	// The test server's certificate is made out to this name.
	return "https://example.com/page"
}

func tunnelTo(address string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		far, err := net.Dial("tcp", address)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		defer func() { _ = far.Close() }()
		near, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			return
		}
		defer func() { _ = near.Close() }()
		_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(far, near) }()
		_, _ = io.Copy(near, far)
	}
}

func TestClaudeBlocksCallsWhenTheBinaryIsGone(t *testing.T) {
	c := newClaude(t)
	c.fairlead("install", "claude")
	c.blocksWithoutBinary("claude")
}

func TestDoctorSeesWhatSwitchesClaudesHookOff(t *testing.T) {
	for cause, switchOff := range map[string]func(*client){
		"disableAllHooks":       func(c *client) { c.write("project/.claude/settings.json", `{"disableAllHooks": true}`) },
		"CLAUDE_CODE_SIMPLE":    func(c *client) { c.env = append(c.env, "CLAUDE_CODE_SIMPLE=1") },
		"CLAUDE_CODE_SAFE_MODE": func(c *client) { c.env = append(c.env, "CLAUDE_CODE_SAFE_MODE=1") },
		"cleanupPeriodDays": func(c *client) {
			c.write(".claude/settings.json", `{"cleanupPeriodDays": "30",`+c.read(".claude/settings.json")[1:])
		},
	} {
		t.Run(cause, func(t *testing.T) {
			c := newClaude(t)
			c.fairlead("install", "claude")
			switchOff(c)
			c.guardsNothing()
			c.doctorFinds("claude", cause)
		})
	}
}

func TestClaudePlugin(t *testing.T) {
	c := newClaude(t)
	clone, err := filepath.Abs("../../..")
	if err != nil {
		t.Fatal(err)
	}
	c.must(c.program, "plugin", "validate", clone)
	c.must(c.program, "plugin", "validate", filepath.Join(clone, "plugin"))
	c.must(c.program, "plugin", "marketplace", "add", clone)
	c.must(c.program, "plugin", "install", "fairlead@fairlead")
	// With the plugin enabled, this only puts the binary in place.
	c.fairlead("install")
	c.guardsCalls()
	c.expectTold("fairlead:wrongly-stopped")
	c.doctorPasses("claude")
	c.fairlead("install", "claude")
	c.doctorFinds("claude", "more than once")
}
