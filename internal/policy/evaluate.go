package policy

import "fairlead/internal/effect"

// Policy is the built-in rules as configuration has tuned them.
type Policy struct {
	Level            Level
	DefaultDecision  Decision
	ObscuredDecision Decision
}

// Default is the policy with no configuration.
func Default() Policy {
	return Policy{Level: High, DefaultDecision: Ask, ObscuredDecision: Ask}
}

// Rules lists every rule that the policy holds, on or off.
func (p *Policy) Rules() []*Rule {
	rules := make([]*Rule, len(builtIn))
	for i := range builtIn {
		rules[i] = &builtIn[i]
	}
	return rules
}

// Evaluate puts every effect to every rule.
func (p *Policy) Evaluate(_ *effect.Call, analysis *effect.Analysis) Verdict {
	var verdict Verdict
	for i := range analysis.Effects {
		e := &analysis.Effects[i]
		for r := range builtIn {
			if rule := &builtIn[r]; rule.Applies(e) {
				finding := p.weigh(rule)
				finding.Effect, finding.Part = i, e.Part
				verdict.Findings = append(verdict.Findings, finding)
			}
		}
	}
	return verdict
}

func (p *Policy) weigh(rule *Rule) Finding {
	finding := Finding{Rule: rule, Doubt: rule.Doubt}
	switch {
	case rule.Doubt == Obscured:
		finding.Decision = p.ObscuredDecision
	case rule.Doubt == Unknown:
		finding.Decision = p.DefaultDecision
	case rule.Level >= p.Level:
		finding.Decision = rule.Decision
	case rule.Level > Strict:
		finding.Decision, finding.Doubt = p.DefaultDecision, Unknown
	}
	return finding
}
