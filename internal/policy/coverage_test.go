package policy

import (
	"testing"

	"fairlead/internal/effect"
)

func strictVerdict(e effect.Effect) Verdict {
	p := Default()
	p.Level = Strict
	return p.Evaluate(&effect.Call{}, &effect.Analysis{Parts: []effect.Part{{Parent: -1}}, Effects: []effect.Effect{e}})
}

func TestEveryActionIsHarmlessOrHasARule(t *testing.T) {
	for _, action := range effect.Actions() {
		for _, place := range []effect.Place{effect.Project, effect.Temp, effect.Outside, effect.Loopback, effect.Listed, effect.Unlisted} {
			for _, byTool := range []bool{false, true} {
				lead := strictVerdict(effect.Effect{Action: action, Place: place, FileTool: byTool}).Lead(nil)
				if (lead == nil) != action.Nature().Harmless || lead != nil && lead.Rule == &unruled {
					t.Errorf("%s in %v meets %+v", action, place.Names(), lead)
				}
			}
		}
	}
}

func TestAnActionWithNoRuleAsks(t *testing.T) {
	if got := strictVerdict(effect.Effect{Action: "novel"}).Decision(); got != Ask {
		t.Errorf("got %s", got)
	}
}

// The rules are not asked about a harmless action, so one that was written for it would never speak.
func TestNoRuleIsAboutAHarmlessAction(t *testing.T) {
	for _, action := range effect.Actions() {
		worst := effect.Effect{
			Action: action, Place: ^effect.Loopback, Flow: ^effect.Flow(0), Exists: true, Recursive: true, Loss: &effect.Loss{},
		}
		for rule := range builtIn {
			if action.Nature().Harmless && rule.Applies(&worst) {
				t.Errorf("%s is about %s", rule.ID, action)
			}
		}
	}
}
