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
	"fairlead/internal/workspace/fake"
)

const project = "/home/dev/project"

var standard = fake.Standard()

func judge(command string, level policy.Level) (*effect.Analysis, policy.Verdict) {
	call := &effect.Call{Tool: "Bash", Kind: effect.Shell, Command: command, Dir: project}
	analysis := analyze.Call(call, standard, analyze.Options{})
	rules := policy.Default()
	rules.Level = level
	return analysis, rules.Evaluate(call, analysis)
}

func families(t *testing.T) []compile.Family {
	t.Helper()
	table, families, err := compile.Files(os.DirFS("../programs"))
	if err != nil {
		t.Fatal(err)
	}
	if table != string(builtin.Table()) {
		t.Fatal("table.txt is out of date: run go generate ./...")
	}
	return families
}

func meets(command, expect string) bool {
	if expect == "allow" || expect == "ask" || expect == "deny" {
		_, verdict := judge(command, policy.High)
		return verdict.Decision().String() == expect
	}
	_, verdict := judge(command, policy.Strict)
	lead := verdict.Lead(nil)
	if lead == nil || expect == "safe" {
		return lead == nil && expect == "safe"
	}
	return slices.ContainsFunc(verdict.Findings, func(f policy.Finding) bool {
		return f.Rule.ID == expect && f.Decision == lead.Decision && f.Rule.Level == lead.Rule.Level
	})
}

func TestExamples(t *testing.T) {
	for _, family := range families(t) {
		for _, example := range family.Examples {
			if meets(example.Command, example.Expect) {
				continue
			}
			got := "safe"
			if analysis, verdict := judge(example.Command, policy.Strict); verdict.Lead(nil) != nil {
				got = verdict.Lead(nil).Rule.ID + ": " + policy.Describe(analysis, &analysis.Effects[verdict.Lead(nil).Effect], nil)
			}
			t.Errorf("%s:%d: %s: want %s, got %s", family.File, example.Line, example.Command, example.Expect, got)
		}
	}
}

func TestEveryProgramHasAnExample(t *testing.T) {
	shown := map[string]bool{}
	for _, family := range families(t) {
		for _, example := range family.Examples {
			shown[example.Program] = true
		}
	}
	for _, program := range builtin.Table().Programs() {
		if !shown[program] {
			t.Errorf("%s has no example", program)
		}
	}
}
