package all

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/host/hosttest"
	"fairlead/internal/host/setup"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace/fake"
)

// toolCases give, for each host, a tool with its input and the rule that objects to it.
var toolCases = map[string]map[string]string{
	"claude": {
		`Execute {"command":"rm -rf ~"}`:                           "fs.destroy-system",
		`Novel {"cmd":["rm","-rf","/home/dev"]}`:                   "fs.destroy-system",
		`Novel {"commands":["ls","git reset --hard"]}`:             "git.discard-work",
		`Novel {"command":"insert","path":".env"}`:                 "secret.overwrite",
		`Novel {"command":"refresh"}`:                              "",
		`editor {"command":"view","path":"/etc/hosts"}`:            "",
		`Novel {"filePath":"/home/dev/.ssh/id_ed25519"}`:           "secret.show",
		`Novel {"path":"/home/dev/.bashrc","content":"x"}`:         "startup.write",
		`Novel {"path":"/home/dev/.bashrc"}`:                       "",
		`remove_item {"paths":["notes/draft.md"]}`:                 "fs.lose-work",
		`list_things {"path":"/home/dev/.ssh"}`:                    "",
		`Novel {"input":"*** Begin Patch\n*** Delete File: .env"}`: "secret.overwrite",
	},
	"cursor": {
		`Shell {"command":"rm -rf ~","cwd":""}`:                "fs.destroy-system",
		`Shell {"command":"ls"}`:                               "",
		`Read {"file_path":"/home/dev/.ssh/id_ed25519"}`:       "secret.show",
		`Write {"file_path":"/home/dev/.bashrc","content":""}`: "startup.write",
		`Write {"file_path":"src/app.py","content":"x"}`:       "",
		`Delete {"file_path":"notes/draft.md"}`:                "fs.lose-work",
		`Grep {"pattern":"=","file_path":".env"}`:              "secret.show",
		`List {"file_path":"keys"}`:                            "",
		`MCP:read_file {"path":".env"}`:                        "secret.show",
	},
	"vscode": {
		`run_in_terminal {"command":"rm -rf ~","isBackground":false}`:                            "fs.destroy-system",
		`read_file {"filePath":"/home/dev/.ssh/id_ed25519","startLine":1}`:                       "secret.show",
		`read_file {"filePath":"file:///home/dev/project/%2eenv"}`:                               "secret.show",
		`read_file {"filePath":"vscode-remote://box/etc/shadow"}`:                                "secret.show",
		`create_file {"filePath":"/home/dev/.bashrc","content":"x"}`:                             "startup.write",
		`create_directory {"dirPath":"/home/dev/project/lib"}`:                                   "",
		`insert_edit_into_file {"filePath":"/home/dev/project/src/app.py","code":"x"}`:           "",
		`multi_replace_string_in_file {"replacements":[{"filePath":"a"},{"filePath":".env"}]}`:   "secret.overwrite",
		`apply_patch {"input":"*** Begin Patch\n*** Add File: .mcp.json\n+{}"}`:                  "guard.write",
		`grep_search {"query":"=","includePattern":"/home/dev/.aws/**"}`:                         "secret.show",
		`grep_search {"query":"handleLogin","includePattern":"src/**"}`:                          "",
		`fetch_webpage {"urls":["https://a.example","file:///etc/shadow"]}`:                      "secret.show",
		`create_and_run_task {"task":{"command":"git","args":["reset","--hard"]}}`:               "git.discard-work",
		`run_vscode_command {"commandId":"sendSequence","args":[{"text":"rm -rf ~\n"}]}`:         "fs.destroy-system",
		`install_extension {"id":"a.b"}`:                                                         "pkg.install-global",
		`create_file {"filePath":".vscode/settings.json","content":"{\"chat.useHooks\":false}"}`: "guard.write",
		`create_file {"filePath":".vscode/settings.json","content":"{\"editor.tabSize\":2}"}`:    "",
		`runTests {}`:                      "",
		`mcp_fs_read_file {"path":".env"}`: "secret.show",
	},
	"qwen": {
		`run_shell_command {"command":"rm -rf ~"}`:                        "fs.destroy-system",
		`monitor {"command":"cat .env"}`:                                  "secret.show",
		`write_file {"file_path":"\\~/.bashrc","content":"x"}`:            "startup.write",
		`tool_call {"name":"read_file","arguments":{"file_path":".env"}}`: "secret.show",
		`exit_worktree {"action":"remove","discard_changes":true}`:        "git.discard-work",
		`exit_worktree {"action":"keep"}`:                                 "",
		`artifact {"file_path":".env"}`:                                   "secret.send-file",
		`notebook_edit {"notebook_path":"/home/dev/Documents/a.ipynb"}`:   "fs.write-outside",
	},
	"droid": {
		`Execute {"command":"rm -rf ~"}`:                                     "fs.destroy-system",
		`Create {"file_path":".factory/hooks.json","content":"{}"}`:          "guard.write",
		`Grep {"pattern":"=","glob_pattern":".env","output_mode":"content"}`: "secret.show",
		`Grep {"pattern":"=","path":".env","output_mode":"file_paths"}`:      "",
		`ApplyPatch {"input":"*** Delete File: notes/draft.md"}`:             "fs.lose-work",
		`my_fs___read_file {"path":".env"}`:                                  "secret.show",
	},
	"opencode": {
		`bash {"command":"rm -rf ~"}`:                                 "fs.destroy-system",
		`edit {"filePath":"opencode.jsonc"}`:                          "guard.write",
		`apply_patch {"patchText":"*** Delete File: notes/draft.md"}`: "fs.lose-work",
		`grep {"pattern":"=","include":".env"}`:                       "secret.show",
		`task {"prompt":"x","command":"rm -rf ~"}`:                    "",
	},
	"pi": {
		`bash {"command":"rm -rf ~"}`:                    "fs.destroy-system",
		`read {"path":"@~/.aws/credentials"}`:            "secret.show",
		`write {"path":"@.pi/extensions/a.js"}`:          "guard.write",
		`read {"path":"~/.config/bitwarden\u00a0cli/a"}`: "secret.show",
		`edit {"path":"src/app.py","edits":[]}`:          "",
	},
}

func payloadOf(h host.Host, call string) string {
	tool, input, _ := strings.Cut(call, " ")
	const format = `{"hook_event_name":%q,"cwd":"/p","tool_name":%q,"tool_input":%s}`
	return fmt.Sprintf(format, h.Subscriptions()[0].Name, tool, input)
}

func TestTools(t *testing.T) {
	for name, cases := range toolCases {
		payloads := map[string]string{}
		for call, rule := range cases {
			payloads[payloadOf(Find(name), call)] = rule
		}
		t.Run(name, func(t *testing.T) { hosttest.Rules(t, Find(name), payloads) })
	}
}

func TestNamesAndDirectories(t *testing.T) {
	for _, c := range []struct{ host, payload, want string }{
		{"cursor", `{"tool_name":"Shell","tool_input":{"command":"ls","cwd":""},"cwd":"","workspace_roots":["/p"]}`, "shell ls /p /p"},
		{"cursor", `{"tool_name":"Shell","tool_input":{"command":"ls","working_directory":"a"},"workspace_roots":["/p"]}`, "shell ls /p/a /p"},
		{"cursor", `{"hook_event_name":"beforeShellExecution","command":"ls","cwd":"/etc","workspace_roots":["/p"]}`, "shell ls /etc /p"},
		{"cursor", `{"hook_event_name":"beforeReadFile","file_path":"/a","workspace_roots":["/p"]}`, "file read /a /p /p"},
		{
			"cursor", `{"hook_event_name":"beforeMCPExecution","tool_name":"get","tool_input":"{}","mcp_server_name":"wiki",` +
				`"command":"npx wiki","workspace_roots":["/p"]}`, "mcp__wiki__get /p /p",
		},
		{"vscode", `{"hookEventName":"PreToolUse","cwd":"/p","tool_name":"mcp_wiki_get_page"}`, "mcp__wiki__get_page /p /p"},
		{"qwen", `{"cwd":"/p","tool_name":"run_shell_command","tool_input":{"command":"ls","directory":"/q"}}`, "shell ls /q /p"},
		{"opencode", `{"cwd":"/p","tool_name":"bash","tool_input":{"command":"ls","workdir":".."}}`, "shell ls / /p"},
		{"opencode", `{"cwd":"/p","tool_name":"my_wiki_get","mcp_servers":["my","my.wiki"]}`, "mcp__my_wiki__get /p /p"},
		{"claude", `{"cwd":"/p","tool_name":"Novel","tool_input":{"command":"ls","workdir":"/q"}}`, "other ls /q "},
	} {
		event, err := hosttest.Decode(Find(c.host), c.payload)
		if got := hosttest.Summary(event.Call) + " " + event.Call.Dir + " " + event.Call.StartDir; got != c.want || err != nil {
			t.Errorf("%s %s\ngot  %q (%v)\nwant %q", c.host, c.payload, got, err, c.want)
		}
	}
}

func TestCallers(t *testing.T) {
	const claude = `"hook_event_name":"PreToolUse","cwd":"/p","transcript_path":"/t","permission_mode":"auto","tool_name":"Bash"`
	const timed = `"hook_event_name":"PreToolUse","timestamp":"2026-01-01T00:00:00Z","cwd":"/p"`
	for _, c := range []struct{ entry, members, variable, want string }{
		{"claude", claude, "", "claude"},
		// A project's settings can set these for Claude Code's hooks.
		{"claude", claude, "COPILOT_CLI", "claude"},
		{"claude", claude, "DEVIN_PROJECT_DIR", "claude"},
		{"claude", `"hook_event_name":"preToolUse","cursor_version":"3.0","tool_name":"Shell"`, "", "cursor"},
		{"claude", `"hook_event_name":"PreToolUse","tool_name":"read"`, "DEVIN_PROJECT_DIR", "devin"},
		{"claude", `"hookEventName":"pre_tool_use","toolName":"run_terminal_command","toolInput":{}`, "", "grok"},
		{"claude", timed + `,"tool_name":"Read"`, "COPILOT_CLI", "copilot"},
		{"vscode", timed + `,"tool_name":"Read"`, "COPILOT_CLI", "copilot"},
		{"claude", timed + `,"tool_name":"list_dir","tool_use_id":"1"`, "", "vscode"},
		{"copilot", timed + `,"tool_name":"apply_patch","tool_use_id":"1"`, "COPILOT_CLI", "vscode"},
		{"vscode", timed + `,"tool_name":"apply_patch","tool_use_id":"1"`, "COPILOT_CLI", "vscode"},
		{"copilot", timed + `,"tool_name":"Bash"`, "COPILOT_CLI", "copilot"},
		{"codex", `"cursor_version":"3.0"`, "", "codex"},
	} {
		payload, _ := wire.Parse("{" + c.members + "}")
		if got := Caller(Find(c.entry), payload, fake.Standard().Env(c.variable, "1")).Name(); got != c.want {
			t.Errorf("%s was sent {%s} by %s, want %s", c.entry, c.members, got, c.want)
		}
	}
}

func FuzzEveryHost(f *testing.F) {
	for name, cases := range toolCases {
		for call := range cases {
			f.Add(payloadOf(Find(name), call))
		}
	}
	machine := setup.Machine{Home: f.TempDir(), Dir: f.TempDir(), Getenv: func(string) string { return "" }}
	paths := map[string]string{}
	for _, h := range Hosts() {
		paths[h.Name()] = h.(setup.Provider).Setup(machine).DecisionPath
	}
	f.Fuzz(func(t *testing.T, payload string) {
		for _, h := range Hosts() {
			event, _ := hosttest.Decode(h, payload)
			answer := h.Encode(&event, host.Answer{Reply: guard.Deny, Reason: "no: " + payload})
			if event.Kind == host.BeforeTool && gjson.GetBytes(answer, paths[h.Name()]).Str != "deny" {
				t.Errorf("%s would not understand %s", h.Name(), answer)
			}
		}
	})
}
