// Package report gathers every view of a judged call, and writes it for people and for programs.
package report

import (
	"fairlead/internal/class"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/judge"
	"fairlead/internal/policy"
	"fairlead/internal/risk"
	"fairlead/internal/taint"
)

// Report is all that fairlead says about one call. Its JSON form is public.
type Report struct {
	Decision string `json:"decision"`
	// Rule and Reason are those of the objection that speaks, and empty for an allow.
	Rule        string          `json:"rule"`
	Reason      string          `json:"reason"`
	Effects     []Effect        `json:"effects"`
	Class       string          `json:"class"`
	ClassReason string          `json:"class_reason"`
	Confidence  float64         `json:"confidence"`
	Concerns    []string        `json:"concerns"`
	Taint       string          `json:"taint"`
	Risk        risk.Assessment `json:"risk"`

	result *guard.Result
	policy *policy.Policy
	// review holds the categories under which the hook would consult the judge.
	review []judge.Category
}

// Effect is the public form of an [effect.Effect].
type Effect struct {
	Kind   string   `json:"kind"`
	Target string   `json:"target"`
	Action string   `json:"action"`
	Places []string `json:"places,omitempty"`
}

// New reports on a result that g gave. record is how such commands have fared before.
func New(g *guard.Guard, result *guard.Result, rating *class.Rating, record risk.Record) *Report {
	r := &Report{
		Decision:    result.Verdict.Decision().String(),
		Effects:     make([]Effect, len(result.Analysis.Effects)),
		Class:       rating.Class.String(),
		ClassReason: rating.Reason,
		Confidence:  rating.Confidence(record),
		Concerns:    rating.Concerns,
		Taint:       taint.Of(result.Call, result.Analysis, &g.Config.Taint).String(),
		Risk:        risk.Assess(g.Workspace, rating.Facts(record)),
		result:      result,
		policy:      &g.Config.Policy,
		review:      judge.Due(g.Config.Judge.Review, result.Analysis, result.Verdict),
	}
	if lead := result.Verdict.Lead(nil); lead != nil {
		r.Rule, r.Reason = lead.Rule.ID, result.Reason(lead)
	}
	for i, e := range result.Analysis.Effects {
		r.Effects[i] = Effect{Kind: e.Kind(), Target: effect.Show(e.Target), Action: string(e.Action), Places: e.Place.Names()}
	}
	return r
}

// Allowed reports whether the decision is allow.
func (r *Report) Allowed() bool { return r.Decision == policy.Allow.String() }
