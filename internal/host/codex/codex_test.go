package codex

import (
	"testing"

	"fairlead/internal/config"
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/host/hosttest"
	"fairlead/internal/host/setup"
	"fairlead/internal/workspace"
)

func tool(name, command string) string {
	return `{"hook_event_name":"PreToolUse","tool_name":"` + name + `","tool_input":{"command":` + setup.Quote(command) + `}}`
}

const addOne = "*** Begin Patch\n*** Add File: a\n+x\n*** End Patch\n"

var payloads = map[string]string{
	tool("Bash", "ls -l"): "shell ls -l",
	tool("apply_patch", "*** Add File: a b\r\n+*** Delete File: text\n  *** Delete File: c \n*** Update File: d\n*** Move to: ../e\n"): "file write a b delete c edit d move d ../e",
	tool("apply_patch", "no files"):                                                        "error",
	tool("Bash", "apply_patch <<'EOF'\n"+addOne+"EOF"):                                     "file write a",
	tool("Bash", "apply_patch <<'EOF'\n*** Add File: a\nEOF\nls\nEOF"):                     "shell apply_patch <<'EOF' *** Add File: a EOF ls EOF",
	tool("Bash", "apply_patch <<EOF\n*** Add File: $a\nEOF"):                               "shell apply_patch <<EOF *** Add File: $a EOF",
	tool("Bash", "cd x && apply_patch <<EOF\n"+addOne+"EOF"):                               "file write x/a",
	tool("Bash", "cd 'x y' && apply_patch<<'P'\n*** Delete File: /b\n*** Add File: $c\nP"): "file delete /b write x y/$c",
	tool("Bash", "cd $x && apply_patch <<'P'\n*** Add File: a\nP"):                         "shell cd $x && apply_patch <<'P' *** Add File: a P",
	tool("Bash", "cd x; ls && apply_patch <<'P'\n*** Add File: a\nP"):                      "shell cd x; ls && apply_patch <<'P' *** Add File: a P",
	`{"tool_name":"mcp__fs__read_file","tool_input":{"path":".env"}}`:                      "mcp__fs__read_file",
	tool("Bash", "apply_patch <<'EOF'; ls\n*** Add File: a\nEOF"):                          "shell apply_patch <<'EOF'; ls *** Add File: a EOF",
	tool("mcp__wiki__get_page", ""):                                                        "mcp__wiki__get_page",
	tool("spawn_agent", ""):                                                                "bookkeeping",
	tool("novel", ""):                                                                      "other",
	`{"tool_name":"view_image","tool_input":{"path":"a.png"}}`:                             "file read a.png",
	`{"tool_name":"Bash","tool_input":{"command":["ls"]}}`:                                 "error",
	`{}`: "error",
}

func TestCalls(t *testing.T) { hosttest.Calls(t, Host{}, payloads) }

func FuzzDecode(f *testing.F) { hosttest.Fuzz(f, Host{}, payloads) }

func TestTheModelChoosesNeitherProjectNorPrompt(t *testing.T) {
	event, _ := hosttest.Decode(Host{}, `{"hook_event_name":"UserPromptSubmit","cwd":"/elsewhere","prompt":"go","agent_id":"child"}`)
	hosttest.Equal(t, []string{event.Call.Dir, event.Call.StartDir, event.Typed}, []string{"/elsewhere", ".", ""})
	event, _ = hosttest.Decode(Host{}, `{"hook_event_name":"UserPromptSubmit","prompt":"go"}`)
	hosttest.Equal(t, event.Typed, "go")
}

func TestAnswers(t *testing.T) {
	encode := func(kind host.Kind, answer host.Answer) string {
		return string(Host{}.Encode(&host.Event{Kind: kind}, answer))
	}
	deny := host.Answer{Reply: guard.Deny, Reason: "no", Advice: "extra"}
	hosttest.Equal(t, encode(host.BeforeTool, deny), `{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"no"}}`+"\n")
	hosttest.Equal(t, encode(host.Approval, deny), `{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny","message":"no"}}}`+"\n")
	hosttest.Equal(t, encode(host.Approval, host.Answer{Reply: guard.Grant}), `{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}`+"\n")
	hosttest.Equal(t, encode(host.Approval, host.Answer{Reply: guard.Ask, Reason: "why"}), "")
	hosttest.Equal(t, Host{}.Abilities(&host.Event{}, config.Hosts{CodexApprove: true}), host.Abilities{})
	hosttest.Equal(t, Host{}.Abilities(&host.Event{Kind: host.Approval}, config.Hosts{}), host.Abilities{Ask: true})
}

func TestTranscript(t *testing.T) {
	item := func(members string) string {
		return `{"type":"event_msg","payload":{"type":"item_completed","item":{` + members + `}}}`
	}
	response := func(members string) string { return `{"type":"response_item","payload":{` + members + `}}` }
	path := hosttest.Transcript(t, Host{}, ".codex/sessions/2026/01/02/rollout.jsonl",
		`{"type":"session_meta","payload":{"id":"c","cwd":"/p","source":"cli","forked_from_id":"b"}}`,
		response(`"type":"message","role":"user","content":[{"text":"injected"}]`),
		item(`"type":"UserMessage","content":[{"text":"tidy up"}]`),
		item(`"type":"WebSearch","id":"w","query":"how"`),
		item(`"type":"AgentMessage","content":[{"text":"the word \"WebSearch\""}]`),
		response(`"type":"function_call","name":"exec_command","call_id":"1","arguments":"{\"cmd\":\"ls\",\"workdir\":\"sub\"}"`),
		item(`"type":"CommandExecution","id":"1","command":["/bin/bash","-lc","ls"]`),
		response(`"type":"function_call_output","call_id":"1","output":"Chunk\nblocked by nothing"`),
		response(`"type":"custom_tool_call","name":"apply_patch","call_id":"2","input":`+setup.Quote(addOne)),
		response(`"type":"custom_tool_call_output","call_id":"2","output":"Command blocked by PreToolUse hook: no"`),
		`{"cut short`,
		item(`"type":"CommandExecution","id":"exec-3","command":["cat","a b"],"cwd":"file:///p/a%20b"`),
		item(`"type":"FileChange","id":"exec-4","changes":{"/p/old":{"type":"delete"}}`),
	)
	hosttest.Equal(t, Host{}.Recent(path, 5), []host.Message{{FromPerson: true, Text: "tidy up"}, {Text: `the word "WebSearch"`}})
	hosttest.Equal(t, Host{}.ForkedFrom(path, "c"), "b")
	hosttest.Equal(t, hosttest.PastCalls(t, Host{}, path), []hosttest.Past{
		{Summary: "websearch how", Dir: "/p", Outcome: host.Ran},
		{Summary: "shell ls", Dir: "/p/sub", Outcome: host.Ran},
		{Summary: "file write a", Dir: "/p", Outcome: host.Blocked},
		{Summary: "shell cat 'a b'", Dir: "/p/a b", Outcome: host.Ran},
		{Summary: "file delete /p/old", Dir: "/p", Outcome: host.Ran},
	})
	searches, offset := Host{}.UnhookedCalls(workspace.Linux, path, 0)
	later, _ := Host{}.UnhookedCalls(workspace.Linux, path, offset)
	hosttest.Equal(t, []int{len(searches), len(later)}, []int{1, 0})
}
