package report

import (
	"fmt"
	"slices"
	"strings"

	"fairlead/internal/guard"
	"fairlead/internal/policy"
	"fairlead/internal/text"
	"fairlead/internal/view/class"
)

const (
	labelWidth = 7
	pageWidth  = 100
	wrapWidth  = 80
)

// Brief is the decision and its reason. Verbose adds every other view.
func (r *Report) Brief(style Style, verbose bool) string {
	return r.answer(style) + r.judgeFact(style) + r.views(style, verbose)
}

// Explanation is [Report.Brief] with the tree of parts that led to the decision.
func (r *Report) Explanation(style Style, verbose bool) string {
	paragraphs := []string{
		r.answer(style) + r.judgeFact(style), drawTree(r.result, r.policy, style, verbose), r.views(style, verbose),
	}
	return strings.Join(slices.DeleteFunc(paragraphs, func(p string) bool { return p == "" }), "\n")
}

// answer leads with what the agent is told, if one was named, and adds the verdict where that differs.
func (r *Report) answer(style Style) string {
	if r.Answer == "" {
		return r.headline(style)
	}
	var told string
	switch answer := &r.result.Answer; {
	case answer.Reply == guard.Grant:
		told = "fairlead lets " + r.asker + " run it, with no prompt."
	case answer.Prompts && answer.Reply == guard.Silence:
		told = "fairlead says nothing, and " + r.asker + " will ask you itself."
	case answer.Reply == guard.Silence:
		told = "fairlead says nothing, so " + r.asker + " decides by itself."
	case answer.Reply == guard.Ask && !answer.Prompts:
		told = answer.Reason + "\nWith nobody attending, this ask is a refusal."
	default:
		told = answer.Reason
	}
	lines := labelled(style.Tone(r.Answer, r.Answer), len(r.Answer), text.NeutralLines(told))
	if r.AnswerReason == "" && !r.Allowed() {
		lines += fact(style, "rules", "would "+r.Decision+": "+text.NeutralLines(r.Reason))
	}
	return lines
}

// views are the ratings, which few people need in order to decide.
func (r *Report) views(style Style, verbose bool) string {
	if !verbose {
		return ""
	}
	var out strings.Builder
	out.WriteString(fact(style, "class", r.classLine(style)))
	addsToReason := !strings.HasPrefix(r.Reason, r.ClassReason)
	needsExplaining := !r.Allowed() || r.Class == class.Skip.String()
	if addsToReason && needsExplaining {
		out.WriteString(fact(style, "", wrap(text.Neutral(r.ClassReason))))
	}
	out.WriteString(fact(style, "taint", r.Taint))
	out.WriteString(fact(style, "risk", r.riskLines(style)))
	out.WriteString(fact(style, "level", r.policy.Level.String()+r.projectNote(style)))
	if r.rulesDisagree() {
		out.WriteString(fact(style, "order", wrap("The strictest part decides. "+policy.Precedence)))
	}
	return out.String()
}

func (r *Report) headline(style Style) string {
	reason, lifter := r.Reason, r.lifter()
	switch {
	case reason != "":
	case r.result.Verdict.OnlyReads():
		reason = "Understood in full, and no rule applies."
	case lifter != nil:
		reason = "The objection to it is lifted by " + nameOf(lifter) + " (" + origin(lifter) + ")."
	default:
		reason = "No rule objects at the " + r.policy.Level.String() + " level."
	}
	return labelled(style.Tone(r.Decision, r.Decision), len(r.Decision), text.NeutralLines(reason))
}

// lifter is the first allow rule that took an objection away, or nil.
func (r *Report) lifter() *policy.Rule {
	for _, f := range r.result.Verdict.Findings {
		if f.LiftedBy != nil {
			return f.LiftedBy
		}
	}
	return nil
}

// judgeFact says what a review came to, where the reason does not.
func (r *Report) judgeFact(style Style) string {
	switch review := r.Review; {
	case review == nil, len(review.Categories) == 0:
		return ""
	case review.Answer == nil && r.Allowed():
		return fact(style, "judge", wrap(text.Neutral(review.Note)))
	case review.Answer == nil:
		return ""
	default:
		said := fmt.Sprintf("%s reviewed it as %s, with no conversation to go by: %s", review.Model, review.Categories[0], review.Answer.Reason)
		return fact(style, "judge", wrap(text.Neutral(said)))
	}
}

func (r *Report) classLine(style Style) string {
	line := fmt.Sprintf("%s, confidence %.2f", style.Tone(r.Class, r.Class), r.Confidence)
	if len(r.Concerns) > 0 {
		line += " (" + strings.Join(r.Concerns, ", ") + ")"
	}
	return line
}

func (r *Report) riskLines(style Style) string {
	a := r.Risk
	lines := fmt.Sprintf("%s, strategy %s, environment %s", a.Overall, a.Strategy, a.Environment)
	if a.Evidence != "" {
		lines += " (" + text.Line(a.Evidence, pageWidth) + ")"
	}
	lines += "\n" + style.Faint(fmt.Sprintf("irreversibility %d, consequences %d, complexity %d, uniqueness %d, confidence %d",
		a.Irreversibility, a.Consequences, a.Complexity, a.Uniqueness, a.Confidence))
	if a.Note != "" {
		lines += "\n" + style.Faint(text.Neutral(a.Note))
	}
	return lines
}

func (r *Report) projectNote(style Style) string {
	if project := r.result.Analysis.Project; project != "" {
		return style.Faint(", in the project " + text.Neutral(project))
	}
	return style.Faint(", outside any project")
}

// rulesDisagree reports whether an objection was lifted, or more than one rule objects.
func (r *Report) rulesDisagree() bool {
	lead := r.result.Verdict.Lead(nil)
	for _, f := range r.result.Verdict.Findings {
		anotherObjects := f.Decision != policy.Allow && f.Rule != lead.Rule
		if f.LiftedBy != nil || anotherObjects {
			return true
		}
	}
	return lead != nil && len(r.policy.Own) > 0
}

func fact(style Style, label, lines string) string {
	return labelled(style.Faint(label), len(label), lines)
}

func labelled(label string, width int, lines string) string {
	return label + strings.Repeat(" ", labelWidth-width) +
		strings.ReplaceAll(lines, "\n", "\n"+strings.Repeat(" ", labelWidth)) + "\n"
}

func wrap(paragraph string) string {
	var out strings.Builder
	column := 0
	for word := range strings.FieldsSeq(paragraph) {
		switch {
		case column == 0:
		case labelWidth+column+len(word) >= wrapWidth:
			out.WriteByte('\n')
			column = 0
		default:
			out.WriteByte(' ')
		}
		out.WriteString(word)
		column += len(word) + 1
	}
	return out.String()
}
