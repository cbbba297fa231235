package guard

import (
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/store/conversation"
	"fairlead/internal/text"
	"fairlead/internal/text/redact"
	"fairlead/internal/view/taint"
)

const (
	subjectWidth = 70
	// The most of a refused change that a reason quotes.
	shownLines = 40
	shownWidth = 500
)

func (c lockCase) actingFinding(step taint.Step, whyNot string) policy.Finding {
	finding := lockFinding(&policy.LockActing, step.Part, step.Effect)
	finding.Decision = c.guard.Config.WhenLocked()
	way := finding.Rule.Advice
	if finding.Decision == policy.Deny || c.Agent.Unattended {
		way = "The person can run it, or list it in taint.allow_when_locked."
	}
	reason := c.subjectOf(step.Part) + " " + c.describe(step) + ", in a locked conversation.\n" +
		way + " [" + finding.Rule.ID + "]"
	finding.Reason = policy.WithNotes(reason,
		"It is locked because "+c.whyLocked()+".", whyNot, c.waysOut(), c.lockTrustNote(step))
	return finding
}

// describe says what a step does, and why that counts as acting outside where this is not plain.
func (c lockCase) describe(step taint.Step) string {
	at := step.Effect
	if at < 0 {
		at = slices.IndexFunc(c.Analysis.Effects, func(e effect.Effect) bool {
			return (step.Part < 0 || e.Part == step.Part) && e.Nature().Reach&effect.ActsOutside != 0
		})
	}
	if at < 0 {
		return "is listed as acting outside"
	}
	e := &c.Analysis.Effects[at]
	does := policy.Describe(c.Analysis, e, nil)
	switch {
	case e.IsUnknown(), e.IsObscured():
		return does + " and could act outside"
	case e.Action == effect.Fetch:
		return does + ", and could carry data there"
	default:
		return does
	}
}

// lockTrustNote says so if the project's untrusted file would have changed what the lock makes of a step.
func (c lockCase) lockTrustNote(step taint.Step) string {
	trusted := c.guard.Config.IfTrusted()
	if trusted == nil {
		return ""
	}
	then := trusted.WhenLocked()
	if c.isNamed(trusted.Taint.AllowWhenLocked, step) || !taint.Of(c.Call, c.Analysis, &trusted.Taint).Acts() {
		then = policy.Allow
	}
	if then == c.guard.Config.WhenLocked() {
		return ""
	}
	return untrusted(trusted, verb(then))
}

// setupChangeFinding has two lines of its own, and then the change.
func (c lockCase) setupChangeFinding(at int) policy.Finding {
	e := &c.Analysis.Effects[at]
	finding := lockFinding(&policy.LockSetupChange, e.Part, at)
	way, lines := "The person can run what follows.", strings.Split(c.Call.Command, "\n")
	if !c.Call.Kind.RunsCommands() {
		file := text.Neutral(effect.Show(e.Target))
		if way, lines = "The person can add the lines below to "+file+".", c.newLines(e.Target); len(lines) == 0 {
			way = "The person can change " + file + "."
		}
	}
	finding.Reason = c.subjectOf(e.Part) + " changes settings in a conversation locked because " +
		c.whyLocked() + ".\n" +
		c.waysOut() + " " + way + " [" + finding.Rule.ID + "]" + quoteLines(lines)
	return finding
}

func (c lockCase) unwritableFinding(cause error) policy.Finding {
	step := c.Steps[slices.IndexFunc(c.Steps, func(s taint.Step) bool { return s.Category.Locks() })]
	finding := lockFinding(&policy.LockUnwritable, step.Part, step.Effect)
	finding.Reason = c.subjectOf(step.Part) +
		" brings in outside content, and fairlead cannot write its state to lock the conversation.\n" +
		finding.Rule.Advice + " [" + finding.Rule.ID + "]\nThe cause: " + text.Line(cause.Error(), shownWidth) + "."
	return finding
}

func lockFinding(rule *policy.Rule, part, effectIndex int) policy.Finding {
	return policy.Finding{Rule: rule, Part: part, Effect: effectIndex, Decision: rule.Decision, Chosen: true}
}

// notes tell of the lock when a graver rule speaks for the call.
func (c lockCase) notes() []string {
	return []string{"The conversation is locked because " + c.whyLocked() + ".", c.waysOut()}
}

func (c lockCase) whyLocked() string {
	first := c.Journal.Record().Causes()[0]
	when := first.At.UTC().Format("15:04") + " UTC, " + text.Ago(c.Now.Sub(first.At))
	return text.Neutral(first.What) + " (" + when + ")"
}

func (c lockCase) waysOut() string {
	return "A new conversation or `fairlead unlock " + c.Journal.Record().ShortID() + "` clears the lock."
}

// LockSource says how the call locks the conversation, or is "" if it does not.
func (r *Result) LockSource() string {
	for _, step := range r.Steps {
		if step.Category.Locks() {
			return conversation.ReadWith + r.subjectOf(step.Part)
		}
	}
	return ""
}

// Subject names the call, or the part of it that the answer speaks for. It holds no credential.
func (r *Result) Subject() string {
	if spoken := r.Answer.Spoken; spoken != nil {
		return r.subjectOf(spoken.Part)
	}
	return r.subjectOf(-1)
}

// subjectOf names a part of a call. It is stored, so it holds no credential.
func (r *Result) subjectOf(part int) string {
	call := r.Call
	if call.Kind.RunsCommands() && part >= 0 {
		return policy.Subject(redact.Analysis(r.Analysis), part)
	}
	subject := text.Line(call.Tool, subjectWidth)
	if what := call.Subject(); what != "" {
		subject += " `" + text.Line(redact.Text(what), subjectWidth) + "`"
	}
	return subject
}

// newLines is what a file tool would write: all of it if that is short, and otherwise what the file lacks.
func (c lockCase) newLines(path string) []string {
	const longestFile = 1 << 20
	if c.Agent.NewText == nil {
		return nil
	}
	written := strings.Trim(text.Decode(c.Agent.NewText()), "\n")
	if written == "" {
		return nil
	}
	lines := strings.Split(written, "\n")
	if len(lines) <= shownLines {
		return lines
	}
	current, _ := c.guard.Workspace.ReadFile(path, longestFile)
	present := map[string]bool{}
	for line := range strings.SplitSeq(text.Decode(current), "\n") {
		present[line] = true
	}
	return slices.DeleteFunc(lines, func(line string) bool { return present[line] })
}

// quoteLines starts each with a line break.
func quoteLines(lines []string) string {
	var shown strings.Builder
	for _, line := range lines[:min(len(lines), shownLines)] {
		shown.WriteString("\n" + text.Neutral(text.Truncate(strings.ReplaceAll(line, "\t", "    "), shownWidth)))
	}
	if more := len(lines) - shownLines; more > 0 {
		shown.WriteString("\n… and " + strconv.Itoa(more) + " more")
	}
	return shown.String()
}
