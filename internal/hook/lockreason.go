package hook

import (
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/policy"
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

func (t *turn) actingFinding(result *guard.Result, step taint.Step) *policy.Finding {
	finding := lockFinding(&policy.LockActing, step.Part, step.Effect)
	finding.Decision = t.guard.Config.WhenLocked()
	does, way := " acts outside", finding.Rule.Advice
	if step.Effect >= 0 {
		switch e := &result.Analysis.Effects[step.Effect]; {
		case e.IsUnknown(), e.IsObscured():
			does = " is not understood and could act outside"
		case e.Action == effect.Fetch:
			does = " could carry data to a host that is not listed"
		}
	}
	if finding.Decision == policy.Deny || t.event.Unattended {
		way = "The person can run it, or list it in taint.allow_when_locked."
	}
	reason := subjectOf(result, step.Part) + does + " in a locked conversation.\n" +
		"It is locked because " + t.whyLocked() + ".\n" + way + " " + t.waysOut() + " [" + finding.Rule.ID + "]"
	finding.Reason = policy.WithNotes(reason, t.lockTrustNote(result, step))
	return finding
}

// lockTrustNote says so if the project's untrusted file would have changed what the lock makes of a step.
func (t *turn) lockTrustNote(result *guard.Result, step taint.Step) string {
	trusted := t.guard.Config.IfTrusted()
	if trusted == nil {
		return ""
	}
	then := trusted.WhenLocked()
	if isNamed(trusted.Taint.AllowWhenLocked, result, step) || !taint.Of(result.Call, result.Analysis, &trusted.Taint).Acts() {
		then = policy.Allow
	}
	if then == t.guard.Config.WhenLocked() {
		return ""
	}
	return guard.Untrusted(trusted, then)
}

// guardChangeFinding has two lines of its own, and then the change.
func (t *turn) guardChangeFinding(result *guard.Result, at int) *policy.Finding {
	e := &result.Analysis.Effects[at]
	finding := lockFinding(&policy.LockGuardChange, e.Part, at)
	way, lines := "The person can run this:", strings.Split(result.Call.Command, "\n")
	if !result.Call.Kind.RunsCommands() {
		file := text.Neutral(effect.Show(e.Target))
		if way, lines = "The person can add these lines to "+file+":", t.newLines(e.Target); len(lines) == 0 {
			way = "The person can change " + file + "."
		}
	}
	finding.Reason = subjectOf(result, e.Part) + " changes settings in a conversation locked because " + t.whyLocked() + ".\n" +
		t.waysOut() + " [" + finding.Rule.ID + "] " + way + quoteLines(lines)
	return finding
}

func unwritableFinding(result *guard.Result, steps []taint.Step, cause error) *policy.Finding {
	step := steps[slices.IndexFunc(steps, func(s taint.Step) bool { return s.Category.Locks() })]
	finding := lockFinding(&policy.LockUnwritable, step.Part, step.Effect)
	finding.Reason = subjectOf(result, step.Part) + " brings in outside content, and fairlead cannot write its state to lock the conversation:\n" +
		text.Line(cause.Error(), shownWidth) + ".\n" + finding.Rule.Advice + " [" + finding.Rule.ID + "]"
	return finding
}

func lockFinding(rule *policy.Rule, part, effectIndex int) *policy.Finding {
	return &policy.Finding{Rule: rule, Part: part, Effect: effectIndex, Decision: rule.Decision, Chosen: true}
}

// lockNotes tell of the lock when a graver rule speaks for the call.
func (t *turn) lockNotes() []string {
	return []string{t.waysOut(), "The conversation is locked because " + t.whyLocked() + "."}
}

func (t *turn) whyLocked() string {
	first := t.memory().Causes()[0]
	return text.Neutral(first.What) + " (" + first.At.UTC().Format("15:04") + " UTC, " + text.Ago(t.now.Sub(first.At)) + ")"
}

func (t *turn) waysOut() string {
	return "A new conversation or `fairlead unlock " + t.memory().ShortID() + "` clears the lock."
}

// lockSource says how a call locks the conversation, or is "" if it does not.
func lockSource(result *guard.Result, steps []taint.Step) string {
	for _, step := range steps {
		if step.Category.Locks() {
			return "it read from outside with " + subjectOf(result, step.Part)
		}
	}
	return ""
}

// subjectOf names a part of a call. It is stored, so it holds no credential.
func subjectOf(result *guard.Result, part int) string {
	call := result.Call
	if call.Kind.RunsCommands() && part >= 0 {
		return policy.Subject(redact.Analysis(result.Analysis), part)
	}
	subject := text.Line(call.Tool, subjectWidth)
	if what := call.Subject(); what != "" {
		subject += " `" + text.Line(redact.Text(what), subjectWidth) + "`"
	}
	return subject
}

// newLines is what a file tool would write: all of it if that is short, and otherwise what the file lacks.
func (t *turn) newLines(path string) []string {
	const longestFile = 1 << 20
	if t.event.NewText == nil {
		return nil
	}
	written := strings.Trim(text.Decode(t.event.NewText()), "\n")
	if written == "" {
		return nil
	}
	lines := strings.Split(written, "\n")
	if len(lines) <= shownLines {
		return lines
	}
	current, _ := t.Workspace.ReadFile(path, longestFile)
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
