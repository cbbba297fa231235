// Package class says how safe a command is to run by hand, whatever the safety
// level. It is a view of the verdict's findings, and never changes a verdict.
package class

import (
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/guard"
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
	Rule     *policy.Rule
	Concerns []string
	// Basis is the result that the class rests on. It is another than the one rated where
	// that had placeholders to fill in, or was a line of another language.
	Basis *guard.Result
	// Template says that the command has placeholders, and Prose that it reads as English.
	Template, Prose bool
	// Translated says that it was read in another language than the shell's.
	Translated bool

	knowledge risk.Knowledge
	ambiguous bool
}

const subjectWidth = 70

// OfLine rates a result of [guard.Guard.CheckLine].
func OfLine(g *guard.Guard, result *guard.Result) Rating {
	rating := fromFindings(g.Config.Knowledge, result)
	rating.Translated, rating.Concerns = true, concerns(result.Analysis)
	return rating
}

// Of rates a result that g gave.
func Of(g *guard.Guard, result *guard.Result) Rating {
	rating := fromFindings(g.Config.Knowledge, result)
	if result.Call.Kind == effect.Shell && !rating.Known() {
		rating = reread(g, rating)
	}
	if rating.Concerns = []string{}; rating.Class != Skip {
		rating.Concerns = concerns(rating.Basis.Analysis)
	}
	return rating
}

// Known reports whether the class comes from the person's own knowledge section.
func (r *Rating) Known() bool { return r.knowledge != risk.NoKnowledge }

// Facts are what the confidence and the risk of the rated command are derived from.
func (r *Rating) Facts(record risk.Record) risk.Facts {
	return risk.Facts{
		Analysis: r.Basis.Analysis, Verdict: r.Basis.Verdict, Knowledge: r.knowledge, Record: record,
		NotCommand: r.Class == Skip && !r.Known(), Ambiguous: r.ambiguous,
	}
}

// fromFindings rates a result by the person's knowledge, and what that leaves by the rules.
func fromFindings(knowledge knowledge, result *guard.Result) Rating {
	if rating, ok := knownWhole(knowledge, result); ok {
		return rating
	}
	known := knownParts(knowledge, result.Analysis)
	rating := Rating{Class: Safe, Basis: result, Reason: "It is understood in full and changes nothing."}
	if result.Analysis.Any(effect.Check) {
		rating.Reason = "It only reads, and runs tests or checks."
	}
	var lead *policy.Finding
	for i := range result.Verdict.Findings {
		f := &result.Verdict.Findings[i]
		if c := ofRule(f); known.leaves(result.Analysis, f) && outranks(c, rating.Class) {
			rating.Class, lead = c, f
		}
	}
	if lead != nil {
		rating.Rule = lead.Rule
		rating.Reason, _, _ = strings.Cut(policy.Reason(result.Analysis, lead), "\n")
	}
	return known.merge(rating)
}

func ofRule(f *policy.Finding) Class {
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

func quote(command string) string { return "`" + text.Line(command, subjectWidth) + "`" }
