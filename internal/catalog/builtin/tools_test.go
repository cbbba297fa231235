package builtin_test

import (
	"os"
	"slices"
	"testing"

	"fairlead/internal/analyze"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/catalog/compile"
	"fairlead/internal/effect"
	"fairlead/internal/policy"
)

func TestToolExamples(t *testing.T) {
	table, families, err := compile.ServerFiles(os.DirFS("../tools"))
	if err != nil || table != string(builtin.Tools()) {
		t.Fatalf("tools.txt is out of date: run go generate ./... (%v)", err)
	}
	servers := map[string]bool{}
	for _, family := range families {
		for _, example := range family.Examples {
			servers[example.Program] = true
			// A person may call a server anything, and this name would mislead a reader of words.
			call := &effect.Call{
				Tool: "mcp__delete_files__" + example.Command, Kind: effect.MCP,
				Input: effect.Input(example.Input), Dir: project,
			}
			rules := policy.Default()
			rules.Level = policy.Strict
			analysis := analyze.Call(call, standard, analyze.Options{})
			if got := gravestRules(rules.Evaluate(call, analysis)); !slices.Contains(got, example.Expect) {
				t.Errorf("%s:%d: %s: want %s, got %v", family.File, example.Line, example.Command, example.Expect, got)
			}
		}
	}
	if len(servers) < 25 {
		t.Errorf("only %d servers have examples", len(servers))
	}
}

func gravestRules(verdict policy.Verdict) (ids []string) {
	lead := verdict.Lead(nil)
	if lead == nil {
		return []string{"safe"}
	}
	for _, f := range verdict.Findings {
		if f.Decision == lead.Decision && f.Rule.Level == lead.Rule.Level {
			ids = append(ids, f.Rule.ID)
		}
	}
	return ids
}
