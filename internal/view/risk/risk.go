// Package risk rates a call from its effects and its verdict, and picks a
// strategy for it. It never changes a decision.
package risk

import (
	"cmp"

	"fairlead/internal/effect"
)

// Dimensions are the five scales of risk, each from 0 to 100.
type Dimensions struct {
	Uniqueness      int `json:"uniqueness"`
	Complexity      int `json:"complexity"`
	Irreversibility int `json:"irreversibility"`
	Consequences    int `json:"consequences"`
	Confidence      int `json:"confidence"`
}

// Level is the overall risk.
type Level string

// The levels, lowest first.
const (
	Trivial  Level = "trivial"
	Normal   Level = "normal"
	Elevated Level = "elevated"
	Critical Level = "critical"
)

// Strategy is how a call at some risk is best handled.
type Strategy string

// The strategies.
const (
	FastPath     Strategy = "fast-path"
	Preview      Strategy = "preview"
	Iterate      Strategy = "iterate"
	PlanSnapshot Strategy = "plan-snapshot"
)

// Assessment is the risk of one call. Its JSON form is public.
type Assessment struct {
	Dimensions
	Environment effect.Environment `json:"environment"`
	Overall     Level              `json:"overall"`
	Strategy    Strategy           `json:"strategy"`
	// Note says where the dimensions come from, when that is not the effects.
	Note string `json:"note,omitempty"`
	// Evidence names what gave the environment away: "the kube context prod-eu".
	Evidence string `json:"-"`

	// floor is the score of the effects that were found, which no estimate can lower.
	floor int
}

// Scores are in hundredths, so that the weights stay whole numbers.
const (
	normalFrom   = 1500
	elevatedFrom = 4000
	criticalFrom = 7000

	sureAbove    = 80
	iterateAbove = 60
	neutral      = 50
)

// Assess rates a call.
func Assess(facts Facts) Assessment {
	a := Assessment{Dimensions: derive(facts.Analysis)}
	a.Confidence = facts.confidence()
	site := &facts.Analysis.Site
	a.Environment, a.Evidence = cmp.Or(site.Environment, effect.UnknownEnvironment), site.Evidence
	a.floor = a.score()
	for i := range facts.Verdict.Findings {
		if isCritical(&facts.Verdict.Findings[i]) {
			a.floor = max(a.floor, criticalFrom)
		}
	}
	if a.Unsure() {
		a.Dimensions = Dimensions{neutral, neutral, neutral, neutral, a.Confidence}
		a.Note = "confidence is too low to derive the dimensions and no judge supplied them, so they are 50"
	}
	a.conclude()
	return a
}

// Unsure reports whether confidence is low enough for a judge to supply the dimensions.
func (a *Assessment) Unsure() bool { return a.Confidence <= sureAbove }

// With takes a judge's dimensions, if there are any, where the analysis was unsure. Confidence stays the verdict's own.
func (a Assessment) With(judged *Dimensions) Assessment {
	if judged == nil || !a.Unsure() {
		return a
	}
	confidence := a.Confidence
	a.Dimensions, a.Note = *judged, "the judge supplied the dimensions"
	a.Confidence = confidence
	a.conclude()
	return a
}

func (d Dimensions) score() int {
	return 35*d.Irreversibility + 35*d.Consequences + 15*d.Complexity + 15*d.Uniqueness
}

func (a *Assessment) conclude() {
	switch score := max(a.score(), a.floor); {
	case score < normalFrom:
		a.Overall, a.Strategy = Trivial, FastPath
	case score < elevatedFrom && a.Environment == effect.Prod:
		a.Overall, a.Strategy = Normal, Preview
	case score < elevatedFrom:
		a.Overall, a.Strategy = Normal, FastPath
	case score >= criticalFrom:
		a.Overall, a.Strategy = Critical, PlanSnapshot
	case a.Complexity > iterateAbove && a.Uniqueness > iterateAbove:
		a.Overall, a.Strategy = Elevated, Iterate
	default:
		a.Overall, a.Strategy = Elevated, Preview
	}
}
