package all

import (
	"runtime"
	"testing"

	"fairlead/internal/host"
	"fairlead/internal/host/hosttest"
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
