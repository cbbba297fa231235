// Package class says how safe a command is to run by hand, whatever the safety
// level. It is a view of the verdict's findings, and never changes a verdict.
package class

import (
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/text"
	"fairlead/internal/view/risk"
)

// Class is one of five answers. Where two apply to a command the greater wins.
type Class uint8

// The classes.
const (
	Unknown Class = iota
	// Skip is text that is not a real command.
	Skip
	Safe
	Conditional
	Dangerous
)

// All lists the classes in their order of precedence.
func All() []Class { return []Class{Dangerous, Conditional, Safe, Skip, Unknown} }

func (c Class) String() string {
	return [...]string{"unknown", "skip", "safe", "conditional", "dangerous"}[c]
}

// Parse is the reverse of [Class.String].
func Parse(name string) (Class, bool) {
	for _, c := range All() {
		if c.String() == name {
			return c, true
		}
	}
	return Unknown, false
}

// Rating is a command's class with its grounds.
type Rating struct {
	Class Class
	// Reason is one sentence.
	Reason string
	// Rule is the rule that gave the class, if one did.
	Rule *policy.Rule
	// Match says how the person's own knowledge matches the command.
	Match risk.Knowledge

	// lead is the finding that gave the class, and leadReason all of its reason.
	lead       *policy.Finding
	leadReason string
}

// Worded returns a finding with its reason filled in, if rating has built that already.
func (r *Rating) Worded(f *policy.Finding) *policy.Finding {
	if f != r.lead {
		return f
	}
	worded := *f
	worded.Reason = r.leadReason
	return &worded
}

// Known reports whether the class comes from the person's own knowledge section.
func (r *Rating) Known() bool { return r.Match != risk.NoKnowledge }

// Of rates a call by the person's knowledge, and what that leaves by the rules.
func Of(call *effect.Call, analysis *effect.Analysis, verdict policy.Verdict, knowledge Knowledge) Rating {
	return rate(call, analysis, verdict, knowledge, onlyReadsElevated)
}

// excuse says that a built-in rule's effect, though it would be dangerous, is only conditional here.
type excuse func(*effect.Analysis, *effect.Effect) bool

func rate(
	call *effect.Call, analysis *effect.Analysis, verdict policy.Verdict, knowledge Knowledge, excused excuse,
) Rating {
	if rating, ok := knownWhole(knowledge, call, analysis); ok {
		return rating
	}
	known := knownParts(knowledge, analysis)
	rating := Rating{Class: Safe, Reason: "It is understood in full and changes nothing."}
	if analysis.Any(effect.Check) {
		rating.Reason = "It only reads, and runs tests or checks."
	}
	var lead *policy.Finding
	for i := range verdict.Findings {
		f := &verdict.Findings[i]
		c := OfFinding(f)
		byBuiltInRule := f.Rule.Layer == policy.BuiltInLayer && f.Effect >= 0
		if c == Dangerous && byBuiltInRule && excused(analysis, &analysis.Effects[f.Effect]) {
			c = Conditional
		}
		if known.leaves(analysis, f) && !isGuess(analysis, f) && outranks(c, rating.Class) {
			rating.Class, lead = c, f
		}
	}
	if lead != nil {
		rating.Rule, rating.lead, rating.leadReason = lead.Rule, lead, policy.Reason(analysis, lead)
		rating.Reason, _, _ = strings.Cut(rating.leadReason, "\n")
	}
	return known.merge(rating)
}

// isGuess picks a finding that rests on the words of a program that is not known. Prose has such words too.
func isGuess(analysis *effect.Analysis, f *policy.Finding) bool {
	if !f.Rule.Raises || f.Effect < 0 {
		return false
	}
	e := &analysis.Effects[f.Effect]
	return e.IsUnknown() || e.Action == effect.MayDestroy
}

// OfFinding is the class that one finding gives a command.
func OfFinding(f *policy.Finding) Class {
	switch rule := f.Rule; {
	case rule.Decision == policy.Allow, rule.ID == policy.BrokenConfigID:
		return Safe
	case rule.Doubt != policy.Understood:
		return Unknown
	case rule.Level == policy.Critical, rule.Decision == policy.Deny:
		return Dangerous
	default:
		return Conditional
	}
}

// outranks orders the classes of a compound's parts: one part that is not understood keeps it from being safe.
func outranks(c, other Class) bool {
	rank := [...]int{Skip: 0, Safe: 1, Unknown: 2, Conditional: 3, Dangerous: 4}
	return rank[c] > rank[other]
}

// Quote shows a command as the reasons of ratings do.
func Quote(command string) string {
	const subjectWidth = 70
	return "`" + text.Line(command, subjectWidth) + "`"
}
