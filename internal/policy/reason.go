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
)

// Reason words a finding. Every reason has the same lines: the part of the call and what it does to what,
// then the way forward and the rule's id, and then any notes.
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
	reason := Subject(analysis, f.Part) + " " + happens + ".\n" + advice(f) + " [" + f.Rule.ID + "]"
	if f.Rule.ID == ProdChangeID {
		return WithNotes(reason, ProductionNote(&analysis.Effects[f.Effect]))
	}
	return reason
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

// WithNotes adds sentences to the end of a reason's third line.
func WithNotes(reason string, notes ...string) string {
	for _, note := range notes {
		switch {
		case note == "":
		case strings.Count(reason, "\n") < 2:
			reason += "\n" + note
		default:
			reason += " " + note
		}
	}
	return reason
}

// WithFirstNote puts a sentence before a reason's other notes.
func WithFirstNote(reason, note string) string {
	lines := strings.SplitN(reason, "\n", 3)
	if len(lines) < 3 {
		return WithNotes(reason, note)
	}
	return WithNotes(lines[0]+"\n"+lines[1], note, lines[2])
}

// ownReason words a finding of a rule that a person wrote, in their words.
func ownReason(analysis *effect.Analysis, f *Finding) string {
	rule := f.Rule
	meets := " meets a rule of the "
	if f.Doubt == Obscured {
		meets = " may meet a rule of the "
	}
	first := Subject(analysis, f.Part)
	if f.Effect >= 0 && f.Doubt == Understood {
		first += " " + Describe(analysis, &analysis.Effects[f.Effect], nil) + ", and"
	}
	first += meets + string(rule.Layer) + " layer"
	if rule.Summary != "" {
		first += ": " + strings.TrimSuffix(text.Line(rule.Summary, ownReasonWidth), ".")
	}
	way := "Approve if this is meant."
	if f.Decision == Deny {
		way = "Do it another way, or leave this to the person."
	}
	return first + ".\n" + way + " The rule is at " + rule.Source() + ". [" + rule.ID + "]"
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
	if len(chain) == 1 {
		return steps[0]
	}
	for i, step := range chain[1:] {
		// The command itself names the task or script that it starts with.
		isNamedAlready := i == 0 && (slices.Contains(chain[0].Args, step.Via) || chain[0].Path == step.Via)
		if step.Via != "" && !isNamedAlready {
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
// It hides single words and never a substitution, so that nothing but a credential can be hidden from the person.
func withoutPasswords(words string) string {
	redacted := redact.Text(words)
	if redacted == words {
		return words
	}
	pieces, inContext := strings.Split(words, " "), strings.Split(redacted, " ")
	for i, piece := range pieces {
		switch {
		case strings.ContainsAny(piece, "`("):
		case len(inContext) == len(pieces) && !strings.ContainsAny(piece, ";&|<>\n"):
			pieces[i] = inContext[i]
		default:
			pieces[i] = redact.Text(piece)
		}
	}
	return strings.Join(pieces, " ")
}
