package class

import (
	"testing"

	"fairlead/internal/effect"
	"fairlead/internal/policy"
)

// Whole commands are rated in the tests of package scan, which can analyse them.
func TestTheGravestEffectGivesTheClassUnlessThePersonKnowsBetter(t *testing.T) {
	for _, c := range []struct {
		actions   []effect.Action
		knowledge Knowledge
		want      Class
	}{
		{nil, nil, Safe},
		{[]effect.Action{effect.Unknown}, nil, Unknown},
		{[]effect.Action{effect.Unknown, effect.Disk}, nil, Dangerous},
		{[]effect.Action{effect.Unknown}, Knowledge{"safe": {Exact: []string{"acme"}}}, Safe},
	} {
		call := &effect.Call{Kind: effect.Shell, Command: "acme"}
		analysis := &effect.Analysis{Parts: []effect.Part{{Text: "acme", Program: "acme", Parent: -1, PipedFrom: -1}}}
		for _, action := range c.actions {
			analysis.Effects = append(analysis.Effects, effect.Effect{Action: action})
		}
		rules := policy.Default()
		if got := Of(call, analysis, rules.Evaluate(call, analysis), c.knowledge); got.Class != c.want {
			t.Errorf("%v: got %v, want %v", c.actions, got.Class, c.want)
		}
	}
}
