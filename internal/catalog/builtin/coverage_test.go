package builtin_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"fairlead/internal/effect"
	"fairlead/internal/policy"
)

var declaredAction = regexp.MustCompile(`¦does=([^¦§]+)| :[a-z: -]*\+([^;]+);`)

// actions returns what the node's entry, cases and flags say that it may do.
func (n node) actions() []string {
	actions := strings.Fields(n.fields["does"])
	for _, match := range declaredAction.FindAllStringSubmatch(n.fields["flags"]+n.fields["global_flags"]+n.fields["cases"], -1) {
		actions = append(actions, strings.Fields(match[1]+strings.ReplaceAll(match[2], "+", ""))...)
	}
	return actions
}

func TestEveryActionHasAnExample(t *testing.T) {
	shown := map[string][]effect.Action{}
	for _, family := range families(t) {
		for _, example := range family.Examples {
			analysis, _ := judge(example.Command, policy.Strict)
			for _, e := range analysis.Effects {
				shown[example.Program] = append(shown[example.Program], e.Action)
			}
		}
	}
	for _, n := range nodes() {
		program := strings.Fields(n.command)[1]
		for _, action := range n.actions() {
			if action != "none" && !slices.Contains(shown[program], effect.Action(action)) {
				t.Errorf("%s has no example of %s, as in %s", program, action, strings.TrimPrefix(n.command, "command "))
				shown[program] = append(shown[program], effect.Action(action))
			}
		}
	}
}
