package policy

import (
	"slices"
	"testing"

	"fairlead/internal/effect"
)

func doing(action effect.Action) *effect.Analysis { return effect.Failed(action, "x", "") }

func TestChosen(t *testing.T) {
	for name, c := range map[string]struct {
		tune   func(*Policy)
		action effect.Action
		want   bool
	}{
		"nothing set":            {func(*Policy) {}, effect.Push, false},
		"a level":                {func(p *Policy) { p.LevelChosen = true }, effect.Push, true},
		"a level, on an unknown": {func(p *Policy) { p.LevelChosen = true }, effect.Unknown, false},
		"a default":              {func(p *Policy) { p.DefaultChosen = true }, effect.Unknown, true},
		"a category":             {func(p *Policy) { p.Categories = map[string]bool{"branch_switching": true} }, effect.GitSwitch, true},
		"a rule switched off":    {func(p *Policy) { p.LevelChosen, p.Disabled = true, []string{"git.push"} }, effect.Push, false},
		"a broken file":          {func(p *Policy) { p.Broken = "x" }, effect.Check, true},
	} {
		p := Default()
		c.tune(&p)
		if lead := p.Evaluate(&effect.Call{}, doing(c.action)).Lead(nil); lead == nil || lead.Chosen != c.want {
			t.Errorf("%s: got %+v", name, lead)
		}
	}
}

func TestNothingLoosensWhatNeverYields(t *testing.T) {
	p := Policy{Level: Critical, ObscuredDecision: Ask, Categories: map[string]bool{}}
	for _, rule := range p.Rules() {
		p.Disabled, p.Categories[rule.Category] = append(p.Disabled, rule.ID), false
	}
	p.Own = []Rule{{Always: true, Layer: UserLayer, Match: &Match{Tools: []string{"*"}}}}
	for _, action := range effect.Actions() {
		holds := action.IsObscured() || action.Kind() == "guard"
		if got := p.Evaluate(&effect.Call{Tool: "Bash"}, doing(action)).Decision(); (got != Allow) != holds {
			t.Errorf("%s: got %s", action, got)
		}
	}
}

func TestGlob(t *testing.T) {
	for _, c := range []struct {
		glob, text string
		want       bool
	}{
		{"*.pem", "a/b.pem", false}, {"**/*.pem", "/a/b.pem", true}, {"**/*.pem", "b.pem", true},
		{"--out=**", "--out=a/b", true}, {"--out=**", "--out=a", true}, {`\***`, "*", true}, {"[*]**", "*.o", true}, {"!{a,b}", "c", true}, {"!{a,b}", "b", false},
	} {
		if Glob(c.glob, c.text) != c.want {
			t.Errorf("Glob(%q, %q) is not %v", c.glob, c.text, c.want)
		}
	}
}

func FuzzJoinedWordsSplitAgain(f *testing.F) {
	f.Add("acme", `it's "a b"`)
	f.Add("", "a\tb")
	f.Add("a\u00a0b", "\r\x00")
	f.Fuzz(func(t *testing.T, a, b string) {
		words := []string{string([]rune(a)), string([]rune(b))}
		if got := SplitWords(JoinWords(words)); !slices.Equal(got, words) {
			t.Errorf("%q came back as %q", words, got)
		}
	})
}
