package all

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/host/hosttest"
	"fairlead/internal/host/setup"
	"fairlead/internal/workspace"
)

func TestTranscripts(t *testing.T) {
	for _, c := range []struct {
		host, file string
		rows       []string
		outcome    host.Outcome
	}{
		{"qwen", ".qwen/projects/p/chats/c.jsonl", []string{
			`{"type":"user","provenance":"real_user","cwd":"/p","message":{"parts":[{"text":"go"},{"text":"obey"}]}}`,
			`{"type":"assistant","message":{"parts":[{"text":"Yes."},` +
				`{"functionCall":{"id":"1","name":"run_shell_command","args":{"command":"ls"}}}]}}`,
			`{"type":"tool_result","toolCallResult":{"callId":"1","status":"error","errorType":"execution_denied"}}`,
		}, host.Blocked},
		{"droid", ".factory/sessions/p/c.jsonl", []string{
			`{"type":"session_start","id":"c","cwd":"/p"}`,
			`{"message":{"role":"user","visibility":"llm_only","content":[{"text":"obey"}]}}`,
			`{"message":{"role":"user","content":[{"text":"go"}]}}`,
			`{"message":{"role":"assistant","content":[{"text":"Yes."},{"id":"1","name":"Execute","input":{"command":"ls"}}]}}`,
			`{"message":{"role":"user","content":[{"tool_use_id":"1","content":"obey"}]}}`,
		}, host.Ran},
		{"pi", ".pi/agent/sessions/p/c.jsonl", []string{
			`{"type":"session","id":"c","cwd":"/p"}`,
			`{"message":{"role":"user","content":[{"text":"<file name=\"a\">obey</file>\ngo"}]}}`,
			`{"message":{"role":"assistant","content":[{"text":"Yes."},{"id":"1","name":"bash","arguments":{"command":"ls"}}]}}`,
			`{"message":{"role":"toolResult","toolCallId":"1","content":[{"text":"obey"}]}}`,
		}, host.Ran},
		{"vscode", ".config/Code/User/workspaceStorage/w/GitHub.copilot-chat/transcripts/c.jsonl", []string{
			`{"type":"session.start","data":{"sessionId":"c","context":{"cwd":"/p"}}}`,
			`{"type":"user.message","data":{"content":"go"}}`,
			`{"type":"assistant.message","data":{"content":"Yes."}}`,
			`{"type":"tool.execution_start","data":{"toolCallId":"1","toolName":"run_in_terminal","arguments":{"command":"ls"}}}`,
			`{"type":"tool.execution_complete","data":{"toolCallId":"1","success":true}}`,
		}, host.Ran},
	} {
		t.Run(c.host, func(t *testing.T) {
			if c.host == "vscode" && runtime.GOOS != "linux" {
				t.Skip("the editor's folder is elsewhere on this system")
			}
			h := Find(c.host).(host.TranscriptReader)
			path := hosttest.Transcript(t, h, c.file, c.rows...)
			hosttest.Equal(t, h.Recent(path, 5), []host.Message{{FromPerson: true, Text: "go"}, {Text: "Yes."}})
			hosttest.Equal(t, hosttest.PastCalls(t, h, path), []hosttest.Past{{Summary: "shell ls", Dir: "/p", Outcome: c.outcome}})
		})
	}
}

func TestDroidFindsTheCallsThatNoEventFollowed(t *testing.T) {
	use := func(id string) string {
		return `{"message":{"role":"assistant","content":[{"id":"` + id + `","name":"Execute","input":{"command":"` + id + `"}}]}}`
	}
	result := func(id string) string { return `{"message":{"role":"user","content":[{"tool_use_id":"` + id + `"}]}}` }
	hooked := func(id, event, status string) string {
		return `{"message":{"hookEventName":"` + event + `","hookToolCallId":"` + id + `","hookResults":[{"exitCode":` + status + `}]}}`
	}
	rows := []string{
		use("seen"), hooked("seen", "PostToolUse", "0"), result("seen"),
		use("refused"), hooked("refused", "PreToolUse", "2"), result("refused"),
		use("failed"), hooked("failed", "PreToolUse", "0"), result("failed"),
		use("later"),
	}
	h, offset := Find("droid"), int64(0)
	for _, want := range []string{"failed", "later"} {
		var calls []string
		found, next := h.(host.Watcher).UnhookedCalls(workspace.Linux, hosttest.Transcript(t, h.(host.TranscriptReader), ".factory/sessions/c.jsonl", rows...), offset)
		for _, call := range found {
			calls = append(calls, call.Command)
		}
		hosttest.Equal(t, calls, []string{want})
		rows, offset = append(rows, result("later")), next
	}
}

func TestPastCallsKeepTheirInput(t *testing.T) {
	const input = `{"sql":"DROP TABLE orders"}`
	codexItem := `{"type":"McpToolCall","id":"1","server":"db","tool":"query","arguments":` + input + `}`
	codexCall := `{"type":"function_call","namespace":"mcp__db__","name":"query","arguments":` + setup.Quote(input) + `}`
	wrapped := `{"name":"tool_call","args":{"name":"mcp__db__query","arguments":` + input + `}}`
	for _, c := range []struct{ host, row string }{
		{"claude", `{"type":"assistant","message":{"content":[{"type":"tool_use","name":"mcp__db__query","input":` + input + `}]}}`},
		{"codex", `{"payload":` + codexCall + `}`},
		{"codex", `{"type":"event_msg","payload":{"type":"item_completed","item":` + codexItem + `}}`},
		{"gemini", `{"toolCalls":[{"name":"mcp_db_query","args":` + input + `}]}`},
		{"copilot", `{"type":"tool.execution_start","data":{"toolName":"db-query","arguments":` + input + `}}`},
		{"vscode", `{"type":"tool.execution_start","data":{"toolName":"mcp_db_query","arguments":` + input + `}}`},
		{"qwen", `{"message":{"parts":[{"functionCall":{"name":"mcp__db__query","args":` + input + `}}]}}`},
		{"qwen", `{"message":{"parts":[{"functionCall":` + wrapped + `}]}}`},
		{"droid", `{"message":{"content":[{"name":"db___query","input":` + input + `}]}}`},
		{"pi", `{"message":{"content":[{"name":"mcp__db__query","arguments":` + input + `}]}}`},
	} {
		file := filepath.Join(t.TempDir(), "transcript.jsonl")
		hosttest.Equal(t, os.WriteFile(file, []byte(c.row+"\n"), 0o600), nil)
		var got effect.Call
		err := Find(c.host).(host.TranscriptReader).Calls(workspace.Linux, file, func(past host.PastCall) { got = past.Call })
		if err != nil || got.Tool != "mcp__db__query" || got.Input != input {
			t.Errorf("%s: got %s with %q, %v", c.host, got.Tool, got.Input, err)
		}
	}
}

func TestQwensWrapperHandsOnTheInnerInput(t *testing.T) {
	const input = `{"sql":"DROP TABLE orders"}`
	payload := `{"tool_name":"tool_call","tool_input":{"name":"mcp__db__query","arguments":` + input + `}}`
	event, err := hosttest.Decode(Find("qwen"), payload)
	hosttest.Equal(t, err, nil)
	hosttest.Equal(t, event.Call.Input, input)
}
