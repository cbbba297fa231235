package copilot

import (
	"testing"

	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/host/hosttest"
)

func tool(name, input string) string { return `{"toolName":"` + name + `","toolArgs":` + input + `}` }

var payloads = map[string]string{
	`{"toolName":"fs-read_file","toolArgs":{"path":".env"}}`:       "mcp__fs__read_file",
	tool("bash", `{"command":"ls"}`):                               "shell ls",
	tool("bash", `"{\"command\":\"ls\"}"`):                         "shell ls",
	tool("bash", `"ls"`):                                           "error",
	tool("powershell", `{"command":"dir"}`):                        "powershell dir",
	tool("view", `{"path":"/a"}`):                                  "file read /a",
	tool("create", `{"path":"/a","file_text":"x"}`):                "file write /a",
	tool("edit", `{"path":"/a"}`):                                  "file edit /a",
	tool("apply_patch", `"*** Add File: a\n*** Delete File: b\n"`): "file write a delete b",
	tool("grep", `{"pattern":"key","paths":["/a","b"]}`):           "search key read /a read b",
	tool("grep", `{"pattern":"key","paths":"/a"}`):                 "search key read /a",
	tool("glob", `{"pattern":"*.go"}`):                             "file *.go list .",
	tool("web_fetch", `{"url":"https://a.example"}`):               "fetch https://a.example",
	tool("wiki-get-page", `{}`):                                    "mcp__wiki__get-page",
	tool("github-mcp-server-get_issue", `{}`):                      "mcp__github-mcp-server__get_issue",
	tool("task", `{}`):                                             "bookkeeping",
	`{"hook_event_name":"PreToolUse","tool_name":"Write","tool_input":{"path":"/a","file_text":""}}`: "file empty /a",
	`{}`: "error",
}

func TestCalls(t *testing.T) { hosttest.Calls(t, Host{}, payloads) }

func FuzzDecode(f *testing.F) { hosttest.Fuzz(f, Host{}, payloads) }

func TestEventsAreToldByTheirShape(t *testing.T) {
	for payload, want := range map[string]host.Kind{
		tool("task", `{"prompt":"x","error":"x"}`):           host.BeforeTool,
		tool("task", `{},"toolResult":{}`):                   host.AfterTool,
		tool("task", `{},"error":"x"`):                       host.AfterTool,
		`{"prompt":"x"}`:                                     host.Prompt,
		`{"source":"new","initialPrompt":"x"}`:               host.Start,
		`{"reason":"complete"}`:                              host.Other,
		`{"hookName":"permissionRequest","toolName":"bash"}`: host.Other,
	} {
		if event, _ := hosttest.Decode(Host{}, payload); event.Kind != want {
			t.Errorf("%s: got kind %d, want %d", payload, event.Kind, want)
		}
	}
}

func TestSubagentsBelongToTheirParent(t *testing.T) {
	event, _ := hosttest.Decode(Host{}, `{"sessionId":"child","parentAgentId":"top","prompt":"written by a model"}`)
	hosttest.Equal(t, []string{event.Parent, event.Typed, event.Transcript}, []string{"top", "", "/home/dev/.copilot/session-state/top/events.jsonl"})
	event, _ = hosttest.Decode(Host{}, `{"sessionId":"../x","prompt":"typed"}`)
	hosttest.Equal(t, []string{event.Typed, event.Transcript}, []string{"typed", ""})
}

func TestAnswers(t *testing.T) {
	hosttest.Equal(t, string(Host{}.Encode(nil, host.Answer{Reply: guard.Grant})), `{"permissionDecision":"allow"}`+"\n")
	hosttest.Equal(t, string(Host{}.Encode(nil, host.Answer{Reply: guard.Ask, Reason: "why"})), `{"permissionDecision":"ask","permissionDecisionReason":"why"}`+"\n")
}

func TestTranscript(t *testing.T) {
	path := hosttest.Transcript(t, Host{}, ".copilot/session-state/c/events.jsonl",
		`{"type":"session.start","data":{"sessionId":"c","context":{"cwd":"/p"}}}`,
		`{"type":"user.message","data":{"content":"tidy up"}}`,
		`{"type":"user.message","agentId":"child","data":{"content":"a subagent's task"}}`,
		`{"type":"user.message","data":{"content":"a skill's body","source":"skill-x"}}`,
		`{"type":"assistant.message","data":{"content":"Looking."}}`,
		`{"type":"tool.execution_start","data":{"toolCallId":"1","toolName":"bash","arguments":{"command":"ls"}}}`,
		`{"type":"tool.execution_start","data":{"toolCallId":"2","toolName":"view","arguments":{"path":".env"}}}`,
		`{"type":"tool.execution_complete","data":{"toolCallId":"2","success":false,"error":{"code":"denied"}}}`,
		`{"type":"tool.execution_complete","data":{"toolCallId":"1","success":true}}`,
	)
	hosttest.Equal(t, Host{}.Recent(path, 5), []host.Message{{FromPerson: true, Text: "tidy up"}, {Text: "Looking."}})
	hosttest.Equal(t, Host{}.Recent(path, 1), []host.Message{{FromPerson: true, Text: "tidy up"}})
	hosttest.Equal(t, hosttest.PastCalls(t, Host{}, path), []hosttest.Past{
		{Summary: "shell ls", Dir: "/p", Outcome: host.Ran}, {Summary: "file read .env", Dir: "/p", Outcome: host.Blocked},
	})
}

func TestOlderToolsAreJudged(t *testing.T) {
	hosttest.Rules(t, Host{}, map[string]string{
		`{"toolName":"write_bash","toolArgs":{"input":"rm -rf ~{enter}"}}`:                "fs.destroy-system",
		`{"toolName":"write_bash","toolArgs":{"input":"y{enter}"}}`:                       "",
		`{"toolName":"str_replace_editor","toolArgs":{"command":"view","path":".env"}}`:   "secret.show",
		`{"toolName":"str_replace_editor","toolArgs":{"command":"insert","path":".env"}}`: "secret.overwrite",
	})
}
