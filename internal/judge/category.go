package judge

import (
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/policy"
)

// Category is a kind of call that judge.review can send to the model.
type Category string

// The categories.
const (
	GitHistory      Category = "git_history"
	Obfuscation     Category = "obfuscation"
	RemoteExecution Category = "remote_execution"
	Unknown         Category = "unknown"
)

// subject is what a category in force covers: a part, and its effect or -1. Both are indexes into the analysis.
type subject struct {
	effect, part int
	category     Category
}

func subjectsOf(review []string, analysis *effect.Analysis, verdict policy.Verdict) []subject {
	var due []subject
	for i := range analysis.Effects {
		e := &analysis.Effects[i]
		category := categoryOf(analysis, e)
		isKnownAfterAll := category == Unknown && vouchedFor(verdict, i)
		if category != "" && slices.Contains(review, string(category)) && !isKnownAfterAll {
			due = append(due, subject{i, e.Part, category})
		}
	}
	for part := range analysis.Parts {
		if slices.Contains(review, string(Obfuscation)) && evaluatesBuiltText(analysis, part) &&
			!slices.ContainsFunc(due, func(d subject) bool { return d.part == part }) {
			due = append(due, subject{-1, part, Obfuscation})
		}
	}
	return due
}

// evaluatesBuiltText holds however well the analysis could follow the text. A
// catalogued set-up, as in eval "$(direnv hook bash)", has unknown text and no effect.
func evaluatesBuiltText(analysis *effect.Analysis, index int) bool {
	part := &analysis.Parts[index]
	if part.PipedFrom >= 0 && part.Grammar == "shell" {
		source := analysis.Parts[part.PipedFrom].Text
		return strings.Contains(source, `\x`) || strings.Contains(source, `\0`) || strings.Contains(source, `\1`)
	}
	if part.Program != "eval" || part.Written == nil {
		return false
	}
	return effect.Known(strings.Join(part.Args, "")) ||
		slices.ContainsFunc(analysis.Parts, func(p effect.Part) bool { return p.Parent == index }) ||
		slices.ContainsFunc(analysis.Effects, func(e effect.Effect) bool { return e.Part == index })
}

func categoriesOf(due []subject) []Category {
	var categories []Category
	for _, d := range due {
		if !slices.Contains(categories, d.category) {
			categories = append(categories, d.category)
		}
	}
	return categories
}

func categoryOf(analysis *effect.Analysis, e *effect.Effect) Category {
	isInline := func(p effect.Part) bool { return p.InlineCode }
	switch {
	case e.Action == effect.ReadCommits:
		return GitHistory
	case e.Action == effect.RunDownloaded:
		return RemoteExecution
	case e.Action == effect.UnknownCode && !slices.ContainsFunc(analysis.Chain(e.Part), isInline):
		// The model is not shown a script file, so it could only guess.
		return ""
	case e.IsUnknown():
		return Unknown
	case e.Action == effect.Eval, e.Action == effect.RunDecoded, e.Flow.Has(effect.FromDecoding):
		return Obfuscation
	default:
		return ""
	}
}

// vouchedFor reports whether the person's own entry covers an effect, so that it is unknown no longer.
func vouchedFor(verdict policy.Verdict, effectIndex int) bool {
	return slices.ContainsFunc(verdict.Findings, func(f policy.Finding) bool {
		return f.Effect == effectIndex && f.LiftedBy != nil
	})
}
