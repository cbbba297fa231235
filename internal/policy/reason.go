package policy

import (
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/text/redact"
)

const (
	partWidth  = 70
	noteWidth  = 200
	chainShown = 4

	ownReasonWidth = 400
	// shortLine is the width past which a note looks for a shorter line.
	shortLine = 160
)

// Reason words a finding in two lines: the part of the command and what would
// happen, then the way forward and the rule's id.
func Reason(analysis *effect.Analysis, f *Finding) string {
	if f.Reason != "" {
		return f.Reason
	}
	if f.Rule.Match != nil || f.Rule.Entry.Text != "" {
		return ownReason(analysis, f)
	}
	happens := f.Rule.Summary
	if f.Effect >= 0 {
		happens = Describe(analysis, &analysis.Effects[f.Effect], f.Rule)
	}
	switch f.Rule.ID {
	case ProdChangeID:
		happens += ": " + ProdChange(&analysis.Effects[f.Effect])
	case protectedBranchID:
		if branch := analysis.Effects[f.Effect].Member; branch != "" && effect.Known(branch) {
			happens = "pushes to the protected branch " + text.Line(branch, partWidth)
		}
	}
	return Subject(analysis, f.Part) + " " + happens + ".\n" + advice(f) + " [" + f.Rule.ID + "]"
}

// advice is the rule's own, less the approval that a denial does not offer.
func advice(f *Finding) string {
	way := f.Rule.Advice
	if f.Decision == Deny {
		if other, _, offers := strings.Cut(way, ", or approve"); offers {
			way = other + ", or leave this to the person."
		} else if strings.Contains(strings.ToLower(way), "approve") {
			way = "Leave this to the person."
		}
	}
	if f.Doubt == Unknown && f.Rule.Doubt == Understood {
		return "Its rule is off, so default_decision answers. " + way
	}
	return way
}

// WithNotes adds sentences to a reason and keeps it to three lines. A note starts the third
// line, whose ending may be there to be pasted, or joins a shorter one if that is full.
func WithNotes(reason string, notes ...string) string {
	const mostLines = 3
	lines := strings.SplitN(reason, "\n", mostLines)
	for _, note := range slices.Backward(notes) {
		switch {
		case note == "":
		case len(lines) < mostLines:
			lines = append(lines, note)
		case len(lines[2])+len(note) < shortLine || len(lines[2]) <= min(len(lines[0]), len(lines[1])):
			lines[2] = note + " " + lines[2]
		case len(lines[0]) < len(lines[1]):
			lines[0] += " " + note
		default:
			lines[1] = note + " " + lines[1]
		}
	}
	return strings.Join(lines, "\n")
}

// ownReason words a finding of a rule that a person wrote, in their words.
func ownReason(analysis *effect.Analysis, f *Finding) string {
	rule := f.Rule
	meets := " meets a rule of the "
	if f.Doubt == Obscured {
		meets = " may meet a rule of the "
	}
	first := Subject(analysis, f.Part) + meets + string(rule.Layer) + " layer"
	if rule.Summary != "" {
		first += ": " + strings.TrimSuffix(text.Line(rule.Summary, ownReasonWidth), ".")
	}
	advice := "Approve if this is meant."
	if f.Decision == Deny {
		advice = "Do it another way, or leave this to the person."
	}
	return first + ".\n" + advice + " The rule is at " + rule.Source() + ". [" + rule.ID + "]"
}

// Source is the file and line of a rule that a person wrote, or "".
func (r *Rule) Source() string {
	if r.File == "" {
		return ""
	}
	return text.Neutral(r.File) + ":" + strconv.Itoa(r.Line)
}

// Subject quotes a part with the tasks and scripts that lead to it:
// `npm run check` > tidy > `rm -rf ~/Documents`.
func Subject(analysis *effect.Analysis, part int) string {
	chain := analysis.Chain(part)
	if len(chain) == 0 || chain[0].Text == "" {
		return "The call"
	}
	steps := []string{quote(chain[0].Text)}
	for i, step := range chain[1:] {
		// The command itself names the task or script that it starts with.
		if step.Via != "" && (i > 0 || !slices.Contains(chain[0].Args, step.Via) && chain[0].Path != step.Via) {
			steps = append(steps, text.Line(effect.Show(step.Via), partWidth))
		}
	}
	// A wrapper's own text already shows what it wraps.
	if last := quote(chain[len(chain)-1].Text); len(steps) > 1 || !strings.Contains(steps[0], strings.Trim(last, "`")) {
		steps = append(steps, last)
	}
	if len(steps) > chainShown {
		steps = append([]string{steps[0], "…"}, steps[len(steps)-2:]...)
	}
	return strings.Join(steps, " > ")
}

func quote(command string) string {
	return "`" + text.Line(withoutPasswords(effect.Show(command)), partWidth) + "`"
}

// withoutPasswords takes credentials out of the words of a prompt, which the agent and its transcript get too.
// Each word stands alone, so that nothing but a credential can be hidden from the person.
func withoutPasswords(words string) string {
	pieces := strings.Split(words, " ")
	for i, piece := range pieces {
		if !strings.ContainsAny(piece, "`(") {
			pieces[i] = redact.Text(piece)
		}
	}
	return strings.Join(pieces, " ")
}
