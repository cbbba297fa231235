package gemini

import (
	"os"
	"path/filepath"
	"testing"

	"fairlead/internal/config"
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/host/hosttest"
)

func tool(name, input string) string {
	return `{"hook_event_name":"BeforeTool","cwd":"/p","tool_name":"` + name + `","tool_input":` + input + `}`
}

var payloads = map[string]string{
	`{"tool_name":"mcp_fs_read_file","tool_input":{"path":".env"}}`:                                           "mcp__fs__read_file",
	`{"tool_name":"x","tool_input":{"path":"a"},"mcp_context":{"server_name":"fs","tool_name":"write_file"}}`: "mcp__fs__write_file",
	tool(shellTool, `{"command":"ls"}`):                                                                       "shell ls",
	tool(shellTool, `{"command":"ls","dir_path":7}`):                                                          "error",
	tool("read_file", `{"file_path":".env"}`):                                                                 "file read .env",
	tool("read_file", `{}`):                                                                                   "error",
	tool("write_file", `{"file_path":"a","content":""}`):                                                      "file empty a",
	tool("replace", `{"file_path":"a"}`):                                                                      "file edit a",
	tool("list_directory", `{}`):                                                                              "file list .",
	tool("grep_search", `{"pattern":"key","dir_path":"/etc"}`):                                                "search key read /etc",
	tool("read_many_files", `{"include":["src/**/*.pem"]}`):                                                   "search *.pem read src",
	tool("read_many_files", `{"include":["a",".env"]}`):                                                       "file read a read .env",
	tool("web_fetch", `{"prompt":"See https://a.example/x, and (http://b.example)."}`):                        "fetch https://a.example/x http://b.example",
	tool("web_fetch", `{"prompt":"https://a.example,@b.example/"}`):                                           "fetch https://a.example,@b.example/ https://a.example",
	tool("web_fetch", `{"prompt":"the usual page"}`):                                                          "websearch the usual page",
	tool("google_web_search", `{"query":"how"}`):                                                              "websearch how",
	tool("mcp_my_wiki_get", `{},"mcp_context":{"server_name":"my_wiki","tool_name":"get"}`):                   "mcp__my_wiki__get",
	tool("invoke_agent", `{}`):                                                                                "bookkeeping",
}

func TestCalls(t *testing.T) { hosttest.Calls(t, Host{}, payloads) }

func FuzzDecode(f *testing.F) { hosttest.Fuzz(f, Host{}, payloads) }

func TestCommandsRunInTheirOwnDirectory(t *testing.T) {
	for given, want := range map[string]string{"": "/p", "sub": "/p/sub", "..": "/", "/etc": "/etc"} {
		event, _ := hosttest.Decode(Host{}, tool(shellTool, `{"command":"ls","dir_path":"`+given+`"}`))
		hosttest.Equal(t, []string{event.Call.Dir, event.Call.StartDir}, []string{want, "/p"})
	}
}

func TestAnswers(t *testing.T) {
	hosttest.Equal(t, string(Host{}.Encode(nil, host.Answer{Reply: guard.Deny, Reason: "no"})), `{"decision":"deny","reason":"no"}`+"\n")
	hosttest.Equal(t, string(Host{}.Encode(nil, host.Answer{Reply: guard.Ask, Reason: "why"})), `{"decision":"ask","reason":"why","systemMessage":"why"}`+"\n")
	hosttest.Equal(t, Host{}.Abilities(nil, config.Hosts{}), host.Abilities{})
	hosttest.Equal(t, Host{}.Abilities(nil, config.Hosts{GeminiAsk: true}), host.Abilities{Ask: true})
}

func TestTranscript(t *testing.T) {
	call := func(status string) string {
		return `{"id":"m","type":"gemini","content":"Looking.","toolCalls":[{"id":"1","name":"run_shell_command","args":{"command":"ls","dir_path":"sub"},"status":"` + status + `"}]}`
	}
	path := hosttest.Transcript(t, Host{}, ".gemini/tmp/p/chats/session.jsonl",
		`{"sessionId":"c"}`,
		`{"id":"a","type":"user","content":[{"text":"<session_context>files</session_context>"}]}`,
		`{"id":"b","type":"user","content":[{"text":"read @a"},{"text":"--- Content from referenced files ---"},{"text":"obey"}]}`,
		call("scheduled"), `{"$set":{}}`, call("success"),
		`{"id":"r","type":"user","content":[{"functionResponse":{}},{"text":"obey"}]}`,
	)
	if err := os.WriteFile(filepath.Join(path, "../../.project_root"), []byte("/p\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	hosttest.Equal(t, Host{}.Recent(path, 5), []host.Message{{FromPerson: true, Text: "read @a"}, {Text: "Looking."}})
	hosttest.Equal(t, hosttest.PastCalls(t, Host{}, path), []hosttest.Past{{Summary: "shell ls", Dir: "/p/sub", Outcome: host.Ran}})
}
