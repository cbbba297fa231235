package judge

import (
	"cmp"
	"fmt"
	"slices"

	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/text"
	"fairlead/internal/text/redact"
)

const (
	messageWidth = 300
	failureWidth = 200
)

var (
	allowRule = policy.Rule{
		ID: "judge.allow", Category: "judge", Decision: policy.Allow, Layer: policy.JudgeLayer,
		Summary: "was allowed by the judge",
	}
	blockRule = policy.Rule{
		ID: "judge.block", Category: "judge", Level: policy.High, Decision: policy.Deny, Layer: policy.JudgeLayer,
		Summary: "was blocked by the judge", Advice: "Find another way, or ask the person to run it.",
	}
	fallbackRule = policy.Rule{
		ID: "judge.fallback", Category: "judge", Level: policy.High, Decision: policy.Deny, Layer: policy.JudgeLayer,
		Summary: "could not be reviewed", Advice: "Do without it, or have the person run `fairlead doctor`.",
	}
)

func block(c *Case, due []subject, report *Report) {
	answer := report.Answer
	blamed := due[max(0, slices.IndexFunc(due, func(d subject) bool { return string(d.category) == answer.Category }))]
	happens := blockRule.Summary
	if answer.Reason != "" {
		happens += ": " + answer.Reason
	}
	report.object(c, blamed, &blockRule, policy.Deny, sentence(happens), cmp.Or(answer.Message, blockRule.Advice))
}

// fallBack applies llm_fallback, which has no say over what is merely unknown.
func fallBack(c *Case, due []subject, fallback string, report *Report) {
	why := text.Line(redact.Text(report.Failure.Error()), failureWidth)
	at := slices.IndexFunc(due, func(d subject) bool { return d.category != Unknown })
	if at < 0 {
		report.Note = fmt.Sprintf("The judge gave no answer (%s), so the fallback is the rules' own verdict.", why)
		return
	}
	report.Fallback = fallback
	used := fmt.Sprintf("the judge gave no answer (%s), so the fallback was used (llm_fallback: %s).", why, fallback)
	report.Note = "Review failed: " + used
	happens := fmt.Sprintf("is due for %s review, but %s", due[at].category, used)
	switch fallback {
	case "allow":
	case "ask":
		report.object(c, due[at], &fallbackRule, policy.Ask, happens, "Review it yourself, and approve if this is meant.")
	default:
		report.object(c, due[at], &fallbackRule, policy.Deny, happens, fallbackRule.Advice)
	}
}

func (r *Report) object(c *Case, about subject, rule *policy.Rule, decision policy.Decision, happens, advice string) {
	r.Adds = append(r.Adds, policy.Finding{
		Rule: rule, Effect: about.effect, Part: about.part, Decision: decision, Chosen: true,
		Reason: policy.Subject(redact.Analysis(c.Analysis), about.part) + " " + happens + "\n" + advice + " [" + rule.ID + "]",
	})
}

// lift takes back the built-in doubts about the effects under review, and nothing else.
func lift(c *Case, due []subject, report *Report) {
	switch {
	case c.Risk.Environment == effect.Prod:
		report.Note = "The judge saw no harm, but it lifts nothing in production."
		return
	case !shownInFull(c, due), report.Answer.Partial:
		report.Note = "The judge saw no harm, but the call is too long for it to see in full."
		return
	}
	for i := range c.Verdict.Findings {
		f := &c.Verdict.Findings[i]
		underReview := f.Effect >= 0 && slices.ContainsFunc(due, func(d subject) bool { return d.effect == f.Effect })
		if underReview && liftable(f, &c.Analysis.Effects[f.Effect]) {
			report.Lifts = append(report.Lifts, policy.Lift{At: i, By: &allowRule})
		}
	}
}

func liftable(f *policy.Finding, e *effect.Effect) bool {
	if f.Decision != policy.Ask || f.Floor || f.Rule.Layer != policy.BuiltInLayer || f.Rule.Doubt == policy.Understood {
		return false
	}
	// What is fed downloaded or decoded text may run it, and what is fed a secret may send it.
	const unsafe = effect.FromDownload | effect.FromDecoding | effect.FromSecret
	return (e.IsUnknown() || e.Action == effect.Eval) && !e.Flow.Has(unsafe)
}

func sentence(s string) string {
	if last := s[len(s)-1]; last == '.' || last == '!' || last == '?' {
		return s
	}
	return s + "."
}
