package hook

import (
	"encoding/json"
	"io"
	"maps"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/host/claude"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/disk"
	"fairlead/internal/workspace/fake"
)

const (
	project    = "/home/dev/project"
	userConfig = "/home/dev/.config/fairlead/config.yaml"
)

type fields = map[string]any

// machine is the standard fake, with a real folder for the state.
type machine struct {
	*fake.Workspace
	state string
}

func newMachine(tb testing.TB) machine {
	tb.Helper()
	if runtime.GOOS == "windows" {
		tb.Skip("nothing is granted on Windows")
	}
	state := filepath.ToSlash(tb.TempDir())
	return machine{fake.Standard().Env("XDG_STATE_HOME", state), state}
}

func (m machine) ReadFile(path string, limit int) (string, error) {
	if strings.HasPrefix(path, m.state) {
		return disk.New().ReadFile(path, limit)
	}
	return m.Workspace.ReadFile(path, limit)
}

func payload(command string, extra fields) string {
	event := fields{
		"session_id": "s", "cwd": project, "permission_mode": "default", "hook_event_name": "PreToolUse",
		"tool_name": "Bash", "tool_input": fields{"command": command},
	}
	maps.Copy(event, extra)
	data, _ := json.Marshal(event)
	return string(data)
}

type answer struct {
	Event    string `json:"hookEventName"`
	Decision string `json:"permissionDecision"`
	Reason   string `json:"permissionDecisionReason"`
	Advice   string `json:"additionalContext"`
}

func put(tb testing.TB, h host.Host, ws workspace.Workspace, stdin io.Reader) answer {
	tb.Helper()
	out := (&Hook{Host: h, Workspace: ws}).Answer(stdin)
	if len(out) == 0 {
		return answer{Decision: "silent"}
	}
	var reply struct{ HookSpecificOutput answer }
	err := json.Unmarshal(out, &reply)
	got := reply.HookSpecificOutput
	if err != nil || got.Event != "PreToolUse" || got.Decision == "" || got.Decision != "allow" && got.Reason == "" {
		tb.Fatalf("malformed answer %s: %v", out, err)
	}
	return got
}

func expect(t *testing.T, h host.Host, ws workspace.Workspace, event, want string) answer {
	t.Helper()
	got := put(t, h, ws, strings.NewReader(event))
	if got.Decision != want {
		t.Errorf("%.300s\ngot %s, want %s: %s", event, got.Decision, want, got.Reason)
	}
	return got
}

// graded has one command of each gravity: a read, a local change, unknown, high, obscured, critical and a deny.
var graded = []string{"ls", "git commit -m x", "acme up", "git push", `"$TOOL" up`, "git reset --hard", "rm -rf ~"}

func expectGraded(t *testing.T, h host.Host, ws workspace.Workspace, mode, want string) {
	t.Helper()
	for i, decision := range strings.Fields(want) {
		expect(t, h, ws, payload(graded[i], fields{"permission_mode": mode}), decision)
	}
}

func TestModes(t *testing.T) {
	const unprompted = "allow silent silent silent ask ask deny"
	ws := newMachine(t)
	for mode, want := range map[string]string{
		"":                  "allow allow ask ask ask ask deny",
		"default":           "allow allow silent ask ask ask deny",
		"acceptEdits":       "allow allow silent ask ask ask deny",
		"plan":              "allow silent silent ask ask ask deny",
		"auto":              unprompted,
		"bypassPermissions": unprompted,
		"dontAsk":           "silent silent silent silent ask ask deny",
		"novel":             "allow silent ask ask ask ask deny",
	} {
		expectGraded(t, claude.Host{}, ws, mode, want)
	}
	ws.Env("CLAUDE_CODE_SESSION_ATTENDED", "0")
	expectGraded(t, claude.Host{}, ws, "default", unprompted)
	expectGraded(t, claude.Host{}, ws, "dontAsk", "silent silent silent silent")
}

func TestProjectCodeIsGrantedOnlyWhereThatSkipsNoCheck(t *testing.T) {
	for _, command := range []string{"pytest", "npm test", "sh scripts/check.sh", "python3 -c 'import src.app'", "./gradlew --version"} {
		ws := newMachine(t)
		in := func(mode, want string) {
			t.Helper()
			expect(t, claude.Host{}, ws, payload(command, fields{"permission_mode": mode}), want)
		}
		for _, attended := range []string{"1", "0"} {
			ws.Env("CLAUDE_CODE_SESSION_ATTENDED", attended)
			in("default", "allow")
			in("auto", "silent")
			in("bypassPermissions", "silent")
			in("plan", "silent")
		}
		ws.File(userConfig, "modes: {auto: {grant: tests}}")
		in("auto", "allow")
	}
}

func TestACriticalRuleThatIsOffStillAsks(t *testing.T) {
	for settings, want := range map[string]string{
		"disable_rules: [git.force-push]":                                     "ask",
		"categories: {destructive_git: false}":                                "ask",
		"disable_rules: [git.force-push]\nallowlists: {commands: [git push]}": "silent",
	} {
		ws := newMachine(t)
		ws.File(userConfig, settings)
		expect(t, claude.Host{}, ws, payload("git push --force", fields{"permission_mode": "auto"}), want)
	}
}

func TestWhatThePersonChoseHoldsInEveryMode(t *testing.T) {
	for settings, want := range map[string]string{
		"modes: {auto: {grant: all, ask: known}}": "allow allow silent ask",
		"modes: {auto: {grant: none}}":            "silent silent silent silent",
		"safety_level: strict":                    "allow ask",
		"default_decision: deny":                  "allow silent deny",
		"no_such_key: high":                       "allow ask ask ask",
		"rules: [{id: mine, level: high, match: {command: acme}, decision: ask, reason: Mine}]": "allow silent ask",
	} {
		ws := newMachine(t)
		ws.File(userConfig, settings)
		expectGraded(t, claude.Host{}, ws, "auto", want)
	}
}

func TestOnlyCommandsInsideTheSandboxAreGranted(t *testing.T) {
	ws, h := newMachine(t), claude.Host{}
	expect(t, h, ws, payload("", fields{"tool_input": fields{"command": "ls", "dangerouslyDisableSandbox": true}}), "silent")
	expect(t, h, ws, payload("ls", fields{"tool_name": "Monitor"}), "allow")
	expect(t, h, ws, payload("", fields{"tool_name": "Read", "tool_input": fields{"file_path": project + "/README.md"}}), "silent")
	expect(t, h, ws, payload("", fields{"tool_name": "WebFetch", "tool_input": fields{"url": "https://blog.example.com"}}), "silent")
	expect(t, h, ws, payload("", fields{"tool_name": "Novel", "permission_mode": ""}), "silent")
	got := expect(t, h, ws, payload("", fields{"tool_name": "Read", "tool_input": fields{"file_path": project + "/.env"}}), "ask")
	if !strings.Contains(got.Advice, "[secret.show]") {
		t.Errorf("the agent is told %q", got.Advice)
	}
}

func TestTheHostsOwnSettingsCount(t *testing.T) {
	ws, h := newMachine(t), claude.Host{}
	ws.File("/home/dev/.claude/settings.json", `{"permissions":{"allow":["Bash(git push *)","Bash(echo *)"],"ask":["Bash(git push * main)"],"additionalDirectories":["~/other-project"]}}`)
	for command, want := range map[string]string{
		"git push origin topic":     "silent",
		"git status && git push":    "silent",
		"git push origin main":      "ask",
		"git push --force":          "ask",
		"git push; gh pr create -f": "ask",
		"echo x > ~/new.txt":        "ask",
		"touch ~/other-project/new": "allow",
	} {
		expect(t, h, ws, payload(command, nil), want)
	}
	ws.File("/etc/claude-code/managed-settings.d/10-rules.json", `{"allowManagedPermissionRulesOnly":true}`)
	expect(t, h, ws, payload("git push origin topic", nil), "ask")
}

// mute is a host that can neither ask nor grant, with a web search that only its transcript shows.
type mute struct {
	claude.Host
	searches *int64
}

func (mute) Abilities(*host.Event, config.Hosts) host.Abilities { return host.Abilities{} }

func (m mute) UnhookedCalls(_ workspace.OS, transcript string, offset int64) ([]effect.Call, int64) {
	if transcript == "subagent" && offset < *m.searches {
		return []effect.Call{{Tool: "web_search", Kind: effect.WebSearch, Pattern: "news"}}, *m.searches
	}
	return nil, offset
}

func TestAHostThatCannotAsk(t *testing.T) {
	ws, h := newMachine(t), mute{searches: new(int64)}
	expectGraded(t, h, ws, "", "silent silent silent silent deny deny deny")

	expect(t, h, ws, payload("ls", fields{"hook_event_name": "PostToolUse", "transcript_path": "subagent"}), "silent")
	expect(t, h, ws, payload("git push", nil), "silent")
	*h.searches++
	if got := expect(t, h, ws, payload("git push", nil), "deny"); !strings.Contains(got.Reason, "web_search") || !strings.Contains(got.Reason, "to the person") {
		t.Errorf("the reason is %q", got.Reason)
	}
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) { clear(p); return len(p), nil }

func TestBadPayloadsAskAndNameTheCause(t *testing.T) {
	ws, h := newMachine(t), claude.Host{}
	for event, cause := range map[string]string{
		"":                                    "empty",
		payload("ls", nil)[:60]:               "cut short",
		"null":                                "not a JSON object",
		"{}":                                  "no tool_name",
		strings.Repeat(`{"a":`, 1<<18):        "nested",
		payload("ls", fields{"cwd": 5}):       "cwd that is not a string",
		payload("", fields{"tool_input": ""}): "tool_input that is not an object",
		payload("", fields{"tool_input": fields{"command": nil}, "permission_mode": "bypassPermissions"}): "no command",
	} {
		if got := expect(t, h, ws, event, "ask"); !strings.Contains(got.Reason, cause) {
			t.Errorf("the reason %q does not say %q", got.Reason, cause)
		}
	}
	if got := put(t, h, ws, io.LimitReader(zeros{}, MaxPayload+1)); got.Decision != "ask" || !strings.Contains(got.Reason, "64 MiB") {
		t.Errorf("an oversized payload got %+v", got)
	}
}

func TestOddButSoundPayloads(t *testing.T) {
	ws, h := newMachine(t), claude.Host{}
	large := fields{"file_path": project + "/big.txt", "content": strings.Repeat("{[\"line\"\n", 1<<19)}
	expect(t, h, ws, payload("", fields{"tool_name": "Write", "tool_input": large}), "silent")
	expect(t, h, ws, payload("rm -rf ~", fields{"hook_event_name": "Novel"}), "silent")
	expect(t, h, ws, "\ufeff"+payload("ls", fields{"novel": []int{1}})+"\r\n", "allow")
	expect(t, h, ws, "\xff\xfe"+strings.Join(strings.Split(payload("ls", nil), ""), "\x00")+"\x00", "allow")
	expect(t, h, ws, strings.Replace(payload("rm -rf ~", nil), `"command"`, `"command":"ls","command"`, 1), "deny")
}

type panicking struct{ workspace.Workspace }

func (panicking) ReadFile(string, int) (string, error) { panic("out of order") }
func (panicking) Lstat(string) workspace.Info          { panic("out of order") }

func TestAPanicAsksOrDenies(t *testing.T) {
	ws := panicking{newMachine(t)}
	if got := expect(t, claude.Host{}, ws, payload("cat x", fields{"permission_mode": "auto"}), "ask"); !strings.Contains(got.Reason, "out of order") {
		t.Errorf("the reason is %q", got.Reason)
	}
	expect(t, mute{}, ws, payload("cat x", nil), "deny")
	expect(t, claude.Host{}, ws, payload("cat x", fields{"hook_event_name": "PostToolUse"}), "silent")
}

func FuzzRun(f *testing.F) {
	for _, event := range []string{"PreToolUse", "PostToolUse", "SessionStart", "UserPromptSubmit"} {
		f.Add(payload("gh issue view 1 > x; git push", fields{"hook_event_name": event, "source": "fork", "prompt": "a.example/b"}))
	}
	ws := newMachine(f)
	f.Fuzz(func(t *testing.T, event string) {
		if got := put(t, claude.Host{}, ws, strings.NewReader(event)); strings.Contains(got.Reason, "made fairlead panic") {
			t.Error(got.Reason)
		}
	})
}

func BenchmarkRun(b *testing.B) {
	for _, name := range []string{"PreToolUse", "PostToolUse"} {
		b.Run(name, func(b *testing.B) {
			h := Hook{Host: claude.Host{}, Workspace: newMachine(b)}
			event := payload("git status --short | head -n 20", fields{"hook_event_name": name})
			b.ReportAllocs()
			for b.Loop() {
				h.Answer(strings.NewReader(event))
			}
		})
	}
}
