package claude

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/fake"
)

func TestCall(t *testing.T) {
	files := func(action effect.Action, path string) []effect.FileAccess {
		return []effect.FileAccess{{Action: action, Path: path}}
	}
	for _, c := range []struct {
		input string
		want  effect.Call
	}{
		{`{"command":"ls","command":"pwd"}`, effect.Call{Tool: "Bash", Kind: effect.Shell, Command: "pwd"}},
		{`{"command":"ls"}`, effect.Call{Tool: "Monitor", Kind: effect.Shell, Command: "ls"}},
		{`{"ws":{"url":"wss://a.example"}}`, effect.Call{Tool: "Monitor", Kind: effect.WebFetch, URLs: []string{"wss://a.example"}}},
		{`{"command":"dir"}`, effect.Call{Tool: "PowerShell", Kind: effect.PowerShell, Command: "dir"}},
		{`{"file_path":"/a"}`, effect.Call{Tool: "Read", Kind: effect.FileTool, Files: files(effect.Read, "/a")}},
		{`{"file_path":"/a","content":"x"}`, effect.Call{Tool: "Write", Kind: effect.FileTool, Files: files(effect.Write, "/a")}},
		{`{"file_path":"/a","content":""}`, effect.Call{Tool: "Write", Kind: effect.FileTool, Files: files(effect.Empty, "/a")}},
		{`{"file_path":"/a"}`, effect.Call{Tool: "Edit", Kind: effect.FileTool, Files: files(effect.Edit, "/a")}},
		{`{"notebook_path":"/a"}`, effect.Call{Tool: "NotebookEdit", Kind: effect.FileTool, Files: files(effect.Edit, "/a")}},
		{`{"pattern":"*.go"}`, effect.Call{Tool: "Glob", Kind: effect.FileTool, Glob: "*.go", Files: files(effect.List, ".")}},
		{`{"pattern":"x","glob":"*.go","output_mode":"count"}`, effect.Call{Tool: "Grep", Kind: effect.Search, Pattern: "x", Glob: "*.go", NamesOnly: true}},
		{`{"pattern":"x","path":"src"}`, effect.Call{Tool: "Grep", Kind: effect.Search, Pattern: "x", Files: files(effect.Read, "src")}},
		{`{"query":"q"}`, effect.Call{Tool: "WebSearch", Kind: effect.WebSearch, Pattern: "q"}},
		{``, effect.Call{Tool: "Agent", Kind: effect.Bookkeeping}},
		{`{"command":1}`, effect.Call{Tool: "mcp__a__b", Kind: effect.MCP}},
		{`{}`, effect.Call{Tool: "Novel", Kind: effect.OtherTool}},
	} {
		c.want.Input = effect.Input(c.input)
		if got, err := Call(c.want.Tool, c.input); err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s %s: %+v, %v", c.want.Tool, c.input, got, err)
		}
	}
	if _, err := Call("Bash", `{"command":["ls"]}`); err == nil || !strings.Contains(err.Error(), "command that is not a string") {
		t.Errorf("a list for a command gave %v", err)
	}
}

const sampleTranscript = `{"type":"permission-mode","permissionMode":"auto","sessionId":"s"}
{"type":"user","cwd":"/p","origin":{"kind":"human"},"message":{"role":"user","content":"Fix the bug"}}
{"type":"assistant","message":{"content":[{"type":"text","text":"Looking."}]}}
{"type":"assistant","cwd":"/p/sub","sessionId":"s","timestamp":"2026-01-02T03:04:05.678Z","message":{"content":[{"type":"tool_use","id":"1","name":"Bash","input":{"command":"a"}},{"type":"tool_use","id":"2","name":"Bash","input":{"command":"b"}}]}}
{"type":"assistant","message":{"content":[{"type":"tool_use","id":"1","name":"Bash","input":{"command":"a"}},{"type":"tool_use","id":"3","name":"Bash","input":{"command":"c"}}]}}
{"type":"user","permissionDecision":{"decision":"accept","source":"user_temporary"},"message":{"content":[{"type":"tool_result","tool_use_id":"1"},{"type":"text","text":"from a tool"}]}}
{"type":"user","toolDenialKind":"user-rejected","message":{"content":[{"type":"tool_result","tool_use_id":"2"}]}}
{"type":"attachment","attachment":{"type":"queued_command","prompt":"Be brief","origin":{"kind":"human"}}}
{"type":"attachment","attachment":{"type":"queued_command","prompt":"done","origin":{"kind":"task-notification"}}}
{"type":"api-request-blob","message":{"role":"user","content":[{"type":"text","text":"a copy"},{"type":"tool_use","id":"9","name":"Bash","input":{"command":"z"}}]}}
{"type":"user","isCompactSummary":true,"message":{"content":"A summary"}}
{"type":"user","isMeta":true,"message":{"content":"A skill's body"}}
{"type":"user","isSidechain":true,"message":{"content":"A subagent's task"}}
{"type":"user","message":{"content":"<bash-stdout>output</bash-stdout>"}}
{"type":"user","message":{"content":[{"type":"text","text":"[Request interrupted by user]"}]}}
{"type":"assistant","message":{"content":[{"type":"text","text":"One."}]}}
{"type":"assistant","message":{"content":[{"type":"text","text":"Two."}]}}
{"type":"user","message":{"content":"half a li`

func save(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "t.jsonl")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestRecent(t *testing.T) {
	bookkeeping := strings.Repeat("\n"+`{"type":"system","content":"`+strings.Repeat("x", 100_000)+`"}`, 3)
	path := save(t, sampleTranscript+bookkeeping)
	for count, want := range map[int][]string{
		10: {"person: Fix the bug", "Looking.", "person: Be brief", "One.", "Two."},
		2:  {"person: Be brief", "Two."},
	} {
		var got []string
		for _, message := range (Host{}).Recent(path, count) {
			if message.FromPerson {
				message.Text = "person: " + message.Text
			}
			got = append(got, message.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("the latest %d: %q", count, got)
		}
	}
	if got := (Host{}).Recent(path+".missing", 5); got != nil {
		t.Errorf("found %v in no file", got)
	}
}

func TestCalls(t *testing.T) {
	var calls []host.PastCall
	if err := (Host{}).Calls(workspace.Linux, save(t, sampleTranscript), func(c host.PastCall) { calls = append(calls, c) }); err != nil || len(calls) != 3 {
		t.Fatalf("%+v, %v", calls, err)
	}
	if c := calls[0]; c.Call.Command != "a" || c.Call.Dir != "/p/sub" || c.Call.StartDir != "/p" || c.Mode != "auto" || c.Time.Second() != 5 {
		t.Errorf("the first call is %+v", c)
	}
	for i, want := range []host.Outcome{host.Approved, host.Rejected, host.Unrecorded} {
		if calls[i].Outcome != want {
			t.Errorf("call %d has the outcome %d, want %d", i, calls[i].Outcome, want)
		}
	}
}

func FuzzRows(f *testing.F) {
	for line := range strings.Lines(sampleTranscript) {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		row, _ := wire.Parse(line)
		new(pastCalls).read(row)
		if message := messageOf(row); message.FromPerson && isMachineText(message.Text) {
			t.Errorf("took %q for a person's words", message.Text)
		}
	})
}

func TestPermissions(t *testing.T) {
	ws := fake.Standard().
		File("/home/dev/.claude/settings.json", "\ufeff"+`{"permissions":{"allow":["Bash(git push *)","Bash(gh pr:*)","Bash(make up)","Bash(docker*)","Read(kill *)"],"additionalDirectories":["~/lib"]}}`).
		File("/home/dev/project/.claude/settings.json", `{"permissions":{"allow":["Bash(*)"]`).
		File("/home/dev/project/.claude/settings.local.json", `{"permissions":{"deny":["Bash(git push * main)"],"ask":["Bash(gh pr merge *)"],"additionalDirectories":["../docs"]}}`)
	permissions := Host{}.Permissions(ws, &host.Event{Call: effect.Call{Tool: "Monitor", Dir: "/home/dev/project"}})
	for command, want := range map[string]bool{
		"git push": true, "git  push origin x 2>&1": true, "timeout 5 git push": true, "gh pr create": true, "make up": true, "docker-compose up": true,
		"git pushy": false, "X=1 git push": false, "git push origin main": false, "gh pr merge": false, "make up down": false, "kill 1": false,
	} {
		if got := permissions.Allows(command); got != want {
			t.Errorf("%s: allowed is %v", command, got)
		}
	}
	if want := []string{"/home/dev/lib", "/home/dev/docs"}; !slices.Equal(permissions.ExtraDirs, want) {
		t.Errorf("the additional directories are %q", permissions.ExtraDirs)
	}
}
