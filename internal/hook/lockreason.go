package hook

import (
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/policy"
	"fairlead/internal/redact"
	"fairlead/internal/taint"
	"fairlead/internal/text"
)

const (
	subjectWidth = 70
	// The most of a refused change that a reason quotes.
	shownLines = 40
	shownWidth = 500
)

func (t *turn) actingFinding(result *guard.Result, step taint.Step) *policy.Finding {
	finding := lockFinding(&taint.ActingRule, step.Part, step.Effect)
	finding.Decision = t.whenLocked()
	does, way := " acts outside", "Approve only if you asked for this."
	if step.Effect >= 0 {
		switch e := &result.Analysis.Effects[step.Effect]; {
		case e.IsUnknown(), e.IsObscured():
			does = " is not understood and could act outside"
		case e.Action == effect.Fetch:
			does = " could carry data to a host that is not listed"
		}
	}
	if finding.Decision == policy.Deny || t.event.Unattended {
		way = "Leave this to the person, who can also list it under taint.allow_when_locked."
	}
	finding.Reason = subjectOf(result, step.Part) + does + ", and " + t.whyLocked() + ".\n" +
		way + " " + t.waysOut() + " [" + finding.Rule.ID + "]"
	return finding
}

func (t *turn) guardChangeFinding(result *guard.Result, at int) *policy.Finding {
	e := &result.Analysis.Effects[at]
	finding := lockFinding(&taint.GuardChangeRule, e.Part, at)
	change := "If the person wants this change, they can run it themselves:\n" + quoteLines(strings.Split(result.Call.Command, "\n"))
	if !result.Call.Kind.RunsCommands() {
		change = "If the person wants this change, they can make it themselves in " + text.Neutral(effect.Show(e.Target))
		if lines := t.newLines(e.Target); len(lines) > 0 {
			change += ", with these lines:\n" + quoteLines(lines)
		}
	}
	finding.Reason = subjectOf(result, e.Part) + " changes fairlead's or an agent's settings, and " + t.whyLocked() + ".\n" +
		t.waysOut() + " [" + finding.Rule.ID + "]\n" + change
	return finding
}

func unwritableFinding(result *guard.Result, steps []taint.Step, cause error) *policy.Finding {
	step := steps[slices.IndexFunc(steps, func(s taint.Step) bool { return s.Category.Locks() })]
	finding := lockFinding(&taint.UnwritableRule, step.Part, step.Effect)
	finding.Reason = subjectOf(result, step.Part) + " brings in outside content, and fairlead cannot write its state to lock the conversation: " +
		text.Line(cause.Error(), shownWidth) + ".\n" + finding.Rule.Advice + " [" + finding.Rule.ID + "]"
	return finding
}

func lockFinding(rule *policy.Rule, part, effectIndex int) *policy.Finding {
	return &policy.Finding{Rule: rule, Part: part, Effect: effectIndex, Decision: rule.Decision, Chosen: true}
}

// lockNote is the line that tells of the lock when a graver rule speaks for the call.
func (t *turn) lockNote() string {
	return "\nAlso, " + t.whyLocked() + ". " + t.waysOut()
}

func (t *turn) whyLocked() string {
	first := t.memory().Causes()[0]
	return "this conversation is locked because " + text.Neutral(first.What) +
		" (" + first.At.UTC().Format("15:04") + " UTC, " + text.Ago(t.now.Sub(first.At)) + ")"
}

func (t *turn) waysOut() string {
	return "To clear the lock, start a new conversation or run fairlead unlock " + t.memory().ShortID() + " in a terminal."
}

// lockSource says how a call locks the conversation, or is "" if it does not.
func lockSource(result *guard.Result, steps []taint.Step) string {
	for _, step := range steps {
		if step.Category.Locks() {
			return "it read outside content through " + subjectOf(result, step.Part)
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

func quoteLines(lines []string) string {
	var shown []string
	for _, line := range lines[:min(len(lines), shownLines)] {
		shown = append(shown, text.Neutral(text.Truncate(strings.ReplaceAll(line, "\t", "    "), shownWidth)))
	}
	if more := len(lines) - shownLines; more > 0 {
		shown = append(shown, "… and "+strconv.Itoa(more)+" more")
	}
	return strings.Join(shown, "\n")
}
