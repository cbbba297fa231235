package risk

import (
	"testing"

	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/workspace/fake"
)

// invocation is one exactly known part. Leading NAME=value words are its assignments.
func invocation(effects ...effect.Effect) *effect.Analysis {
	part := effect.Part{Program: "tool", Parent: -1, Dir: fake.Project, Match: effect.ExactMatch}
	return &effect.Analysis{Project: fake.Project, Parts: []effect.Part{part}, Effects: effects}
}

func does(actions ...effect.Action) []effect.Effect {
	effects := make([]effect.Effect, len(actions))
	for i, action := range actions {
		effects[i].Action = action
	}
	return effects
}

func factsOf(analysis *effect.Analysis) Facts {
	rules := policy.Default()
	return Facts{Analysis: analysis, Verdict: rules.Evaluate(&effect.Call{Kind: effect.Shell}, analysis)}
}

func TestConfidence(t *testing.T) {
	for name, c := range map[string]struct {
		match     effect.Match
		actions   []effect.Action
		inline    bool
		knowledge Knowledge
		record    Record
		want      float64
	}{
		"exact":                   {match: effect.ExactMatch, want: 0.95},
		"general":                 {match: effect.GeneralMatch, want: 0.90},
		"weak":                    {match: effect.WeakMatch, want: 0.80},
		"a task by its name":      {match: effect.WeakMatch, actions: []effect.Action{effect.Check}, want: 0.90},
		"unknown":                 {actions: []effect.Action{effect.Unknown}, want: 0.50},
		"unknown flag":            {match: effect.ExactMatch, actions: []effect.Action{effect.Unknown}, want: 0.50},
		"exact knowledge":         {actions: []effect.Action{effect.Unknown}, knowledge: KnowledgeExact, want: 1},
		"knowledge pattern":       {actions: []effect.Action{effect.Unknown}, knowledge: KnowledgePattern, want: 0.95},
		"inline code":             {match: effect.ExactMatch, inline: true, want: 0.85},
		"rules agree":             {match: effect.GeneralMatch, actions: []effect.Action{effect.Elevate, effect.Destroy}, want: 0.92},
		"one rule twice":          {match: effect.GeneralMatch, actions: []effect.Action{effect.Elevate, effect.Elevate}, want: 0.90},
		"critical beside doubt":   {match: effect.ExactMatch, actions: []effect.Action{effect.Destroy, effect.Unknown}, want: 0.95},
		"history raises by 10":    {actions: []effect.Action{effect.Unknown}, record: Record{Succeeded: 99}, want: 0.60},
		"history stops at 0.95":   {match: effect.GeneralMatch, record: Record{Succeeded: 99}, want: 0.95},
		"failures lower it by 10": {match: effect.ExactMatch, record: Record{Failed: 99}, want: 0.85},
	} {
		analysis := invocation(does(c.actions...)...)
		analysis.Parts[0].Match, analysis.Parts[0].InlineCode = c.match, c.inline
		facts := factsOf(analysis)
		facts.Knowledge, facts.Record = c.knowledge, c.record
		if got := float64(facts.confidence()) / certain; got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestOverallAndStrategy(t *testing.T) {
	for _, c := range []struct {
		dimensions  Dimensions
		environment effect.Environment
		overall     Level
		strategy    Strategy
	}{
		{Dimensions{14, 14, 14, 16, 0}, effect.Prod, Trivial, FastPath},
		{Dimensions{15, 15, 15, 15, 0}, effect.Dev, Normal, FastPath},
		{Dimensions{15, 15, 15, 15, 0}, effect.Prod, Normal, Preview},
		{Dimensions{39, 40, 40, 40, 0}, effect.Staging, Normal, FastPath},
		{Dimensions{40, 40, 40, 40, 0}, effect.Dev, Elevated, Preview},
		{Dimensions{60, 90, 40, 40, 0}, effect.Dev, Elevated, Preview},
		{Dimensions{61, 61, 40, 40, 0}, effect.Dev, Elevated, Iterate},
		{Dimensions{70, 70, 70, 70, 0}, effect.Dev, Critical, PlanSnapshot},
	} {
		a := Assessment{Dimensions: c.dimensions, Environment: c.environment}
		if a.conclude(); a.Overall != c.overall || a.Strategy != c.strategy {
			t.Errorf("%v in %s: got %s and %s", c.dimensions, c.environment, a.Overall, a.Strategy)
		}
	}
}

func TestAssess(t *testing.T) {
	for action, want := range map[effect.Action]Level{
		effect.Read: Trivial, effect.Check: Trivial, effect.GitLocal: Normal, effect.Push: Elevated, effect.DiscardWork: Critical,
	} {
		if got := Assess(factsOf(invocation(does(action)...))); got.Overall != want || got.Note != "" {
			t.Errorf("%s: got %+v, want %s", action, got, want)
		}
	}
}

func TestEveryUnderstoodActionHasAWeight(t *testing.T) {
	for _, action := range effect.Actions() {
		if !action.IsUnknown() && !action.IsObscured() && weigh(&effect.Effect{Action: action}) == (effect.Weight{}) {
			t.Errorf("%s has no weight", action)
		}
	}
}

func TestLowConfidenceRaisesButNeverLowers(t *testing.T) {
	unknown := Assess(factsOf(invocation(does(effect.Unknown)...)))
	if unknown.Dimensions != (Dimensions{50, 50, 50, 50, 50}) || unknown.Note == "" || unknown.Overall != Elevated {
		t.Errorf("got %+v", unknown)
	}
	harmless := Dimensions{1, 2, 3, 4, 99}
	if unknown = unknown.With(&harmless); unknown.Dimensions != (Dimensions{1, 2, 3, 4, 50}) || unknown.Overall != Trivial {
		t.Errorf("got %+v", unknown)
	}
	push := Assess(factsOf(invocation(does(effect.Unknown, effect.Push)...)))
	if push = push.With(&harmless); push.Overall != Elevated {
		t.Errorf("a judge lowered a push to %s", push.Overall)
	}
	sure := Assess(factsOf(invocation(does(effect.Push)...)))
	if sure = sure.With(&harmless); sure.Irreversibility == harmless.Irreversibility {
		t.Error("a judge's dimensions replaced those of a confident analysis")
	}
}
