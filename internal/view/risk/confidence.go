package risk

import (
	"slices"

	"fairlead/internal/effect"
	"fairlead/internal/policy"
)

// Knowledge says how the person's own knowledge section matches a command.
type Knowledge uint8

// From no match to the closest.
const (
	NoKnowledge Knowledge = iota
	KnowledgePattern
	KnowledgeExact
)

// Record is how commands of one shape have fared in this project.
type Record struct {
	Succeeded, Failed int
}

// Facts are what a call's confidence and risk are derived from.
type Facts struct {
	Analysis  *effect.Analysis
	Verdict   policy.Verdict
	Knowledge Knowledge
	Record    Record
	// NotCommand says that the text was taken for a placeholder or prose, by its shape.
	NotCommand bool
	// Ambiguous says that the text could be read in more than one way.
	Ambiguous bool
}

// Confidence is counted in whole points, so that sums stay exact.
const (
	certain      = 100
	exactMatch   = 95
	generalMatch = 90
	weakMatch    = 80
	noMatch      = 50

	inlineCodeCost   = 10
	agreementGain    = 2
	pointsPerOutcome = 2
	historyReach     = 10
)

func (f Facts) confidence() int {
	switch {
	case f.Knowledge == KnowledgeExact:
		return certain
	case f.NotCommand && f.Ambiguous:
		return weakMatch
	case f.NotCommand:
		return generalMatch
	case f.Ambiguous:
		return min(f.earnedPoints(), weakMatch)
	default:
		return f.earnedPoints()
	}
}

func (f Facts) earnedPoints() int {
	points := f.matchPoints()
	if f.Knowledge == KnowledgePattern {
		points = exactMatch
	}
	if f.runsInlineCode() {
		points -= inlineCodeCost
	}
	// Agreement is capped first, so that it cannot hide a failure.
	points = min(points+agreementGain*f.agreeingRules(), exactMatch)
	return min(points+f.Record.points(), exactMatch)
}

// matchPoints rates the least known part. A critical rule settles the verdict
// whatever else the call holds, so then only its own part counts.
func (f Facts) matchPoints() int {
	best := 0
	for i := range f.Verdict.Findings {
		if finding := &f.Verdict.Findings[i]; isCritical(finding) && finding.Part >= 0 {
			best = max(best, f.partPoints(finding.Part))
		}
	}
	if best > 0 {
		return best
	}
	for i := range f.Analysis.Effects {
		if action := f.Analysis.Effects[i].Action; action.IsUnknown() || action.IsObscured() {
			return noMatch
		}
	}
	worst := exactMatch
	for i := range f.Analysis.Parts {
		worst = min(worst, f.partPoints(i))
	}
	return worst
}

func (f Facts) partPoints(index int) int {
	switch part := &f.Analysis.Parts[index]; {
	case part.Match == effect.WeakMatch && !f.isProjectWork(index):
		return weakMatch
	case part.Match == effect.ExactMatch, part.Program == "":
		return exactMatch
	default:
		// A part that is understood without the catalog, such as the project's own script.
		return generalMatch
	}
}

// isProjectWork takes a task or tool that counts as the project's own. That is a general rule, even where only a name shows it.
func (f Facts) isProjectWork(part int) bool {
	return slices.ContainsFunc(f.Analysis.Effects, func(e effect.Effect) bool {
		return e.Part == part && (e.Action == effect.Check || e.Action == effect.Build || e.Action == effect.RunProject)
	})
}

func (f Facts) runsInlineCode() bool {
	for i := range f.Analysis.Parts {
		if f.Analysis.Parts[i].InlineCode {
			return true
		}
	}
	return false
}

// agreeingRules counts the further rules that are as grave as the gravest.
// Strict rules describe ordinary work, so two of them confirm nothing.
func (f Facts) agreeingRules() int {
	level, count := policy.High, 0
	for i := range f.Verdict.Findings {
		rule := f.Verdict.Findings[i].Rule
		if rule.Doubt != policy.Understood || rule.Decision == policy.Allow || rule.Level < level || f.seenBefore(i) {
			continue
		}
		if rule.Level > level {
			level, count = rule.Level, 0
		}
		count++
	}
	return max(count-1, 0)
}

func (f Facts) seenBefore(finding int) bool {
	for i := range finding {
		if f.Verdict.Findings[i].Rule == f.Verdict.Findings[finding].Rule {
			return true
		}
	}
	return false
}

func (r Record) points() int {
	return max(-historyReach, min(pointsPerOutcome*(r.Succeeded-r.Failed), historyReach))
}

// isCritical ignores whether the rule is switched on or was lifted, since the risk is the same.
func isCritical(f *policy.Finding) bool {
	return f.Rule.Level == policy.Critical && f.Rule.Decision != policy.Allow && f.Rule.Doubt == policy.Understood
}
