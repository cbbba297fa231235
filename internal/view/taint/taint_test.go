package taint_test

import (
	"slices"
	"testing"

	"fairlead/internal/analyze"
	"fairlead/internal/effect"
	"fairlead/internal/view/taint"
	"fairlead/internal/workspace/fake"
)

func of(call effect.Call, overrides taint.Options) string {
	call.Dir = "/home/dev/project"
	return taint.Of(&call, analyze.Call(&call, fake.Standard(), analyze.Options{}), &overrides).String()
}

func expectCommands(t *testing.T, overrides taint.Options, cases map[string]string) {
	t.Helper()
	for command, want := range cases {
		if got := of(effect.Call{Tool: "Bash", Kind: effect.Shell, Command: command}, overrides); got != want {
			t.Errorf("%s: %s, want %s", command, got, want)
		}
	}
}

func TestCommands(t *testing.T) {
	expectCommands(t, taint.Options{}, map[string]string{
		"go test ./... && git commit -am x":    "safe",
		"curl -d x localhost:8080/api":         "safe",
		"git fetch && npm ci":                  "safe",
		"git reset --hard":                     "safe",
		"gh issue view 5":                      "unsafe",
		"curl https://api.github.com/repos/a":  "unsafe",
		"cat ~/.claude/projects/p/other.jsonl": "unsafe",
		"git push":                             "acting",
		"acme deploy":                          "acting",
		"npm install some-package":             "acting",
		"echo x >> ~/.claude/settings.json":    "acting",
		"curl https://blog.example.com":        "unsafe_acting",
		"gh issue view 5; git push":            "unsafe_acting",
	})
}

func TestPatterns(t *testing.T) {
	expectCommands(t, taint.Options{
		BashPatterns: map[string][]string{
			"override_safe": {"--help"}, "unsafe": {`^acme\s+inbox`}, "acting": {`^git\s+commit`, "^acme"}, "safe": {"^acme", "^tool"},
		},
		Exempt: map[string][]string{"acting": {`ssh\s`, "^curl", "^mystery"}, "safe": {`^rm\s`}},
	}, map[string]string{
		"acme --help":                        "safe",
		"x --help; git push":                 "acting",
		"sh -c 'x --help; git push'":         "acting",
		"git push origin $(x --help)":        "acting",
		"acme inbox":                         "unsafe",
		"acme list":                          "acting",
		"timeout 5 git commit -m x":          "acting",
		"tool run":                           "safe",
		"tool run > ~/.claude/settings.json": "acting",
		"ssh build.example.com":              "safe",
		"curl https://blog.example.com":      "unsafe",
		"mystery":                            "acting",
		"rm -rf build":                       "acting",
	})
}

func TestTools(t *testing.T) {
	overrides := taint.Options{
		Tools:    map[string][]string{"safe": {"Lamp", "mcp__db__drop"}, "acting": {"Lamp"}},
		MCPTools: map[string]string{"mcp__mail__*": "unsafe_acting", "mcp__mail__get_*": "unsafe", "mcp__mail__get_time": "safe"},
	}
	inputs := map[string]effect.Input{"mcp__web__scrape": `{"url": "https://blog.example.com"}`}
	for tool, want := range map[string]string{
		"mcp__notes__get_page": "unsafe", "mcp__jira__searchIssues": "unsafe", "mcp__ci__get_workflow_run": "unsafe",
		"mcp__notes__create_page": "acting", "mcp__notes__get_and_delete": "acting", "mcp__mail2__mark_as_read": "acting",
		"mcp__search__reindex": "acting", "mcp__notes__forget": "acting", "mcp__ci__run_search": "acting",
		"mcp__web__scrape": "unsafe_acting", "mcp__db__drop": "safe", "Lamp": "acting",
		"mcp__mail__list": "unsafe_acting", "mcp__mail__get_message": "unsafe", "mcp__mail__get_time": "safe",
	} {
		if got := of(effect.Call{Tool: tool, Kind: effect.MCP, Input: inputs[tool]}, overrides); got != want {
			t.Errorf("%s: %s, want %s", tool, got, want)
		}
	}
	if got := of(effect.Call{Tool: "mcp__notes__create", Kind: effect.MCP}, taint.Options{MCPDefault: "safe"}); got != "safe" {
		t.Errorf("mcp_default gave %s", got)
	}
	for want, call := range map[string]effect.Call{
		"safe":          {Kind: effect.Bookkeeping},
		"unsafe":        {Kind: effect.WebSearch},
		"acting":        {Kind: effect.OtherTool},
		"unsafe_acting": {Kind: effect.WebFetch, URLs: []string{"https://blog.example.com/"}},
	} {
		if got := of(call, taint.Options{}); got != want {
			t.Errorf("%+v: %s, want %s", call, got, want)
		}
	}
}

func TestAddresses(t *testing.T) {
	typed := taint.Addresses("See [this](http://Example.com/a_(b)#top), <https://x.example/>, and docs.example.com/guide. Fix main.go")
	for url, want := range map[string]bool{
		"https://example.com/a_(b)":             true,
		"https://x.example":                     true,
		"https://docs.example.com/guide":        true,
		"https://docs.example.com/guide?data=1": false,
		"https://docs.example.com":              false,
		"https://main.go":                       false,
		"evil.example/?u=https://x.example":     false,
		"https://x.example@evil.example/":       false,
	} {
		isSame := func(word string) bool { return taint.Address(word) == taint.Address(url) }
		if got := slices.ContainsFunc(typed, isSame); got != want {
			t.Errorf("%s: typed is %v, among %q", url, got, typed)
		}
	}
}

func FuzzAddresses(f *testing.F) {
	f.Add("see (https://example.com/a). www.example.com, ://... a.b/")
	f.Fuzz(func(t *testing.T, message string) {
		if n := len(taint.Addresses(message)); n > len(message) {
			t.Errorf("%d addresses in %q", n, message)
		}
	})
}

func TestTheMachinesFileKeepsACallInTheLock(t *testing.T) {
	loose := taint.Options{BashPatterns: map[string][]string{"override_safe": {"."}}}
	expectCommands(t, loose, map[string]string{"git push": "safe"})
	loose.Floor = &taint.Options{BashPatterns: map[string][]string{"acting": {"^ls"}}}
	expectCommands(t, loose, map[string]string{"git push": "safe", "ls": "acting"})
	loose.Floor.WhenLocked = "ask"
	expectCommands(t, loose, map[string]string{"git push": "acting", "gh issue view 5": "unsafe", "pwd": "safe"})
}
