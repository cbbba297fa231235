// Package report gathers every view of a judged call, and writes it for people and for programs.
package report

import (
	"fairlead/internal/cli/scan"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/judge"
	"fairlead/internal/policy"
	"fairlead/internal/view/risk"
	"fairlead/internal/view/taint"
)

// Report is all that fairlead says about one call. Its JSON form is public.
type Report struct {
	Decision string `json:"decision"`
	// Rule and Reason are those of the gravest objection, and empty for an allow.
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
	review *judge.Report
}

// Effect is the public form of an [effect.Effect].
type Effect struct {
	Kind   string   `json:"kind"`
	Target string   `json:"target"`
	Action string   `json:"action"`
	Places []string `json:"places,omitempty"`
}

// Judged is what has been found out about a call.
type Judged struct {
	*guard.Result
	Rating scan.Rating
	Risk   risk.Assessment
	// Review is nil unless the judge had a say.
	Review *judge.Report
}

// New reports on a call that g judged.
func New(g *guard.Guard, judged *Judged) *Report {
	result, rating := judged.Result, &judged.Rating
	r := &Report{
		Decision:    result.Verdict.Decision().String(),
		Effects:     make([]Effect, len(result.Analysis.Effects)),
		Class:       rating.Class.String(),
		ClassReason: rating.Reason,
		Confidence:  float64(judged.Risk.Confidence) / 100,
		Concerns:    rating.Concerns,
		Taint:       taint.Of(result.Call, result.Analysis, &g.Config.Taint).String(),
		Risk:        judged.Risk,
		result:      result,
		policy:      &g.Config.Policy,
		review:      judged.Review,
	}
	if lead := result.Verdict.Lead(nil); lead != nil {
		r.Rule, r.Reason = lead.Rule.ID, result.Reason(lead)
		if r.review != nil && r.review.Note != "" && lead.Rule.Layer != policy.JudgeLayer {
			r.Reason += " " + r.review.Note
		}
	}
	for i, e := range result.Analysis.Effects {
		r.Effects[i] = Effect{Kind: e.Kind(), Target: effect.Show(e.Target), Action: string(e.Action), Places: e.Place.Names()}
	}
	return r
}

// Allowed reports whether the decision is allow.
func (r *Report) Allowed() bool { return r.Decision == policy.Allow.String() }
