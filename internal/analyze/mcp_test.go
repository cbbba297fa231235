package analyze_test

import (
	"strings"
	"testing"

	"fairlead/internal/analyze"
	"fairlead/internal/effect"
	"fairlead/internal/workspace/fake"
)

func toolEffects(tool, input string) *effect.Analysis {
	call := &effect.Call{Tool: "mcp__any__" + tool, Kind: effect.MCP, Input: effect.Input(input), Dir: fake.Project}
	return analyze.Call(call, fake.Standard(), analyze.Options{})
}

func TestAToolsDestinationIsItsResource(t *testing.T) {
	const database, repository, service = effect.DatabaseResource, effect.RepositoryResource, effect.ServiceResource
	for _, c := range []struct {
		tool, input, name, member string
		kind                      effect.ResourceType
		private                   bool
	}{
		{"add_issue_comment", `{"owner":"a","repo":"b","issue_number":4}`, "github.com/a/b", "#4", repository, false},
		{"push_files", `{"owner":"a","repo":"b","branch":"fix"}`, "github.com/a/b", "fix", repository, false},
		{"conversations_history", `{"channel_id":"C1"}`, "C1", "", service, true},
		{"execute_sql", `{"project_id":"shop","query":"select 1"}`, "shop", "", database, true},
		{"find", `{"database":"shop","collection":"carts"}`, "shop", "carts", database, true},
		{"pods_delete", `{"namespace":"web","context":"eu","name":"a"}`, "eu/web", "", service, false},
		{"list_inbox_messages", `{"account":"ada"}`, "ada", "", service, true},
		{"restart_service", `{"environment":"prod","projectId":"shop","why":"slow"}`, "shop/prod", "", service, false},
	} {
		want := effect.Resource{Type: c.kind, Name: c.name, Member: c.member}
		if e := toolEffects(c.tool, c.input).Effects[0]; e.Resource() != want || e.Private != c.private {
			t.Errorf("%s: got %+v, private %t; want %+v, private %t", c.tool, e.Resource(), e.Private, want, c.private)
		}
	}
}

func TestAResourceHoldsNoPassword(t *testing.T) {
	e := toolEffects("query", `{"database":"postgres://ada:hunter2@db/shop","sql":"select 1"}`).Effects[0]
	if !strings.HasSuffix(e.Target, "db/shop") || strings.Contains(e.Target, "hunter2") {
		t.Errorf("got %q", e.Target)
	}
}

func TestTooManyArgumentsAreALimit(t *testing.T) {
	if !toolEffects("read_multiple_files", `{"paths":[`+strings.Repeat(`"a",`, 1000)+`".env"]}`).Any(effect.Limit) {
		t.Error("a path past the limit was dropped in silence")
	}
}

func FuzzTool(f *testing.F) {
	f.Add("run_command", `{"command":["git"],"args":["push"],"cwd":"~"}`)
	f.Add("find_and_delete", `{"params":{"action":"x","path":["a",1],"url":"file:"},"project":"<a>"}`)
	f.Add("kubectl_generic", `{"command":"","args":[[]]}`)
	f.Add("execute", `{"query":"(","code":"!","method":"POST","endpoint":"/"}`)
	f.Add("", `[`)
	f.Fuzz(func(t *testing.T, tool, input string) {
		analysis := toolEffects(tool, input)
		for _, e := range analysis.Effects {
			if e.Action == "" || e.Part >= len(analysis.Parts) {
				t.Errorf("malformed effect %+v", e)
			}
		}
	})
}
