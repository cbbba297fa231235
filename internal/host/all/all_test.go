package all

import (
	"strings"
	"testing"

	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/host/hosttest"
)

func after(event, tool, input, response string) string {
	return `{"hook_event_name":"` + event + `","tool_name":"` + tool + `","tool_input":` + input + `,` + response + `}`
}

func TestEventsAfterACall(t *testing.T) {
	const command, query = `{"command":"make","mode":"async"}`, `{"query":"see (https://q.example/)"}`
	for _, c := range []struct {
		host, event, tool, input, response string
		text, task                         string
		found                              []string
	}{
		{
			host: "claude", event: "PostToolUse", tool: "Bash", input: command,
			response: `"tool_response":{"stdout":"a","stderr":"b","backgroundTaskId":"t1"}`, text: "a\nb", task: "t1",
		},
		{host: "claude", event: "PostToolUseFailure", tool: "Bash", input: command, response: `"error":"no"`, text: "no"},
		{
			host: "claude", event: "PostToolUse", tool: "WebSearch", input: query,
			response: `"tool_response":{"results":[{"content":[{"url":"https://a.example/"}]},"https://b.example/"]}`,
			text:     "https://b.example/", found: []string{"https://a.example/"},
		},
		{
			host: "codex", event: "PostToolUse", tool: "mcp__notes__get", input: `{"id":1}`,
			response: `"tool_response":{"content":[{"type":"text","text":"page"}]}`, text: "page",
		},
		{
			host: "gemini", event: "AfterTool", tool: "run_shell_command", input: command,
			response: `"tool_response":{"llmContent":"Command moved to background (PID: 42).","returnDisplay":"x"}`,
			text:     "Command moved to background (PID: 42).", task: "42",
		},
		{
			host: "gemini", event: "AfterTool", tool: "google_web_search", input: query,
			response: `"tool_response":{"llmContent":"A\n\nSources:\n[1] B (c) (https://a.example/)\n[2] (https://q.example/)"}`,
			text:     "A\n\nSources:\n[1] B (c) (https://a.example/)\n[2] (https://q.example/)",
			found:    []string{"https://a.example/"},
		},
		{
			host: "copilot", event: "PostToolUse", tool: "bash", input: command,
			response: `"tool_result":{"text_result_for_llm":"<command started in background with shellId: 3>"}`,
			text:     "<command started in background with shellId: 3>", task: "3",
		},
	} {
		t.Run(c.host+" "+c.tool, func(t *testing.T) {
			h := Find(c.host)
			event, err := hosttest.Decode(h, after(c.event, c.tool, c.input, c.response))
			hosttest.Equal(t, err, nil)
			hosttest.Equal(t, event.Call.Input, effect.Input(c.input))
			hosttest.Equal(t, []string{event.Output.Text(), event.Task}, []string{c.text, c.task})
			hosttest.Equal(t, event.Found, c.found)

			said := string(h.Encode(&event, host.Answer{Advice: "to the agent", Notice: "to the person"}))
			hasBoth := strings.Contains(said, `"additionalContext":"to the agent"`) && strings.Contains(said, "to the person")
			if !hasBoth || strings.Contains(said, "ecision") {
				t.Errorf("the answer is %s", said)
			}
		})
	}
}
