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
	// Answer is what an agent would be told, if one was named: allow, ask, deny or silent.
	// Only an ask or a deny has a reason.
	Answer       string `json:"answer,omitempty"`
	AnswerReason string `json:"answer_reason,omitempty"`
	// Review is nil unless the judge had a say.
	Review *judge.Report `json:"-"`

	result *guard.Result
	policy *policy.Policy
	asker  string
}

// Effect is the public form of an [effect.Effect].
type Effect struct {
	Kind   string   `json:"kind"`
	Target string   `json:"target"`
	Action string   `json:"action"`
	Places []string `json:"places,omitempty"`
}

// New reports on a call that g judged.
func New(g *guard.Guard, result *guard.Result, rating *scan.Rating, assessment risk.Assessment) *Report {
	r := &Report{
		Decision:    result.Verdict.Decision().String(),
		Effects:     make([]Effect, len(result.Analysis.Effects)),
		Class:       rating.Class.String(),
		ClassReason: rating.Reason,
		Confidence:  float64(assessment.Confidence) / 100,
		Concerns:    rating.Concerns,
		Taint:       taint.Combine(result.Steps).String(),
		Risk:        assessment,
		result:      result,
		policy:      &g.Config.Policy,
	}
	if lead := result.Verdict.Lead(nil); lead != nil {
		r.Rule, r.Reason = lead.Rule.ID, policy.WithNotes(result.Reason(rating.Worded(lead)), result.JudgeNote(lead))
	}
	for i := range result.Analysis.Effects {
		e := &result.Analysis.Effects[i]
		r.Effects[i] = Effect{Kind: e.Kind(), Target: effect.Show(e.Target), Action: string(e.Action), Places: e.Place.Names()}
	}
	return r
}

// AddAnswer is for a call that was judged with an agent waiting. Asker names that agent and its mode.
func (r *Report) AddAnswer(asker string) {
	r.Answer, r.AnswerReason, r.asker = r.result.Answer.Reply.String(), r.result.Answer.Reason, asker
}

// Allowed reports whether the decision is allow.
func (r *Report) Allowed() bool { return r.Decision == policy.Allow.String() }
