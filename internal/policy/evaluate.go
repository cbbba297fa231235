package policy

import (
	"slices"

	"fairlead/internal/effect"
)

// Precedence says, for people, how rules that disagree are settled.
const Precedence = "A deny stands. An allowlist entry or allow rule covers only the invocation that it matches, " +
	"and lifts unknown, strict and high objections. A critical rule yields only to being disabled or overridden, " +
	"or to an entry that names its production target or its unknown program. " +
	"The rules that protect fairlead never yield."

// Policy is the built-in rules as configuration has tuned them, and the rules that it adds.
type Policy struct {
	Level            Level
	DefaultDecision  Decision
	ObscuredDecision Decision
	// LevelChosen, DefaultChosen and ObscuredChosen say which of those a person set.
	LevelChosen, DefaultChosen, ObscuredChosen bool

	// Categories switches built-in rules on or off, whatever the level.
	Categories map[string]bool
	// Disabled holds the ids of the built-in rules that are off.
	Disabled []string
	// Own holds the rules and entries of the configuration files, later layers first.
	Own []Rule
	// Home is what a leading ~ stands for in a rule.
	Home string
	// Broken is what is wrong with the configuration, or "". While it is set, only reading is allowed.
	Broken string
}

var brokenConfig = Rule{
	ID: BrokenConfigID, Category: "guard", Level: High, Decision: Ask, Layer: BuiltInLayer, Fixed: true,
	Summary: "runs while a configuration file is broken",
	Advice:  "Until that is fixed the file is ignored, and all but reading asks.",
}

// unruled speaks for an effect that is not harmless and that no rule is about, so that a gap in the rules
// grants nothing.
var unruled = Rule{
	ID: "unknown.effect", Category: "unknown", Level: High, Decision: Ask, Doubt: Unknown, Layer: BuiltInLayer,
	Summary: "does something that no rule is about",
	Advice:  "Approve if this is meant.",
}

// Default is the policy with no configuration.
func Default() Policy {
	return Policy{Level: High, DefaultDecision: Ask, ObscuredDecision: Ask}
}

// Rules lists every rule that the policy holds, on or off: the built-in ones, then the person's own.
func (p *Policy) Rules() []*Rule {
	rules := slices.Collect(builtIn)
	for i := range p.Own {
		rules = append(rules, &p.Own[i])
	}
	return rules
}

// IsOn reports whether the level, the categories and the disabled ids leave a rule in force.
func (p *Policy) IsOn(rule *Rule) bool {
	if rule.Layer != BuiltInLayer {
		return rule.Always || rule.Level >= p.Level
	}
	if !rule.Switchable() {
		return true
	}
	on, switched := p.Categories[rule.Category]
	return !slices.Contains(p.Disabled, rule.ID) && (on || !switched && rule.Level >= p.Level)
}

// Evaluate puts a call to every rule, then lets the allow rules lift what they may.
func (p *Policy) Evaluate(call *effect.Call, analysis *effect.Analysis) Verdict {
	s := &scene{call: call, Analysis: analysis, home: p.Home}
	// The person's own rules come first, so that among equals their words are the ones spoken.
	findings := slices.Concat(p.brokenFindings(analysis), p.ownFindings(s), p.builtInFindings(analysis))
	p.lift(s, findings)
	return Verdict{Findings: findings}
}

func (p *Policy) brokenFindings(analysis *effect.Analysis) []Finding {
	if p.Broken == "" || !slices.ContainsFunc(analysis.Effects, func(e effect.Effect) bool { return e.Kind() != "read" }) {
		return nil
	}
	reason := p.Broken + "\n" + brokenConfig.Advice + " [" + BrokenConfigID + "]"
	return []Finding{{Rule: &brokenConfig, Effect: -1, Part: -1, Decision: Ask, Chosen: true, Reason: reason}}
}

func (p *Policy) builtInFindings(analysis *effect.Analysis) []Finding {
	var findings []Finding
	for i := range analysis.Effects {
		e, before := &analysis.Effects[i], len(findings)
		if e.Nature().Harmless {
			continue
		}
		rank := 0
		meet := func(rule *Rule) {
			finding := p.Weigh(rule)
			finding.Effect, finding.Part, finding.rank, finding.onFile = i, e.Part, rank, e.ChangesFile()
			findings = append(findings, finding)
		}
		for rule := range builtIn {
			if rank++; rule.Applies(e) {
				meet(rule)
			}
		}
		if len(findings) == before {
			meet(&unruled)
		}
	}
	return findings
}

func (p *Policy) ownFindings(s *scene) []Finding {
	var findings []Finding
	for i := range p.Own {
		rule := &p.Own[i]
		if rule.Decision == Allow {
			continue
		}
		for _, h := range s.hits(rule) {
			finding := p.Weigh(rule)
			finding.Effect, finding.Part = h.effect, h.part
			if h.unsure && finding.Decision != Allow {
				finding.Decision, finding.Doubt = Ask, Obscured
			}
			findings = append(findings, finding)
		}
	}
	return findings
}

// Weigh says what meeting a rule comes to under this policy, before any allow rule has spoken.
func (p *Policy) Weigh(rule *Rule) Finding {
	finding := Finding{Rule: rule, Doubt: rule.Doubt, Effect: -1, Part: -1}
	own := rule.Layer != BuiltInLayer
	switch {
	case rule.Doubt == Obscured:
		finding.Decision, finding.Chosen = p.ObscuredDecision, p.ObscuredChosen
	case rule.Doubt == Unknown:
		finding.Decision, finding.Chosen = p.DefaultDecision, p.DefaultChosen
	case p.IsOn(rule):
		finding.Decision = rule.Decision
		byLevel := p.LevelChosen && rule.Level >= p.Level
		finding.Chosen = own || rule.ID == protectedBranchID || p.Categories[rule.Category] || byLevel
	case rule.Level > Strict && !own && !rule.Raises:
		finding.Decision, finding.Doubt, finding.Chosen = p.DefaultDecision, Unknown, p.DefaultChosen
	}
	return finding
}
