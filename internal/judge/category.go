package judge

import (
	"slices"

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

// dueEffect is an effect, by its index in the analysis, that a category in force covers.
type dueEffect struct {
	effect   int
	category Category
}

// Due lists the categories in review under which the hook would put a call to the judge.
func Due(review []string, analysis *effect.Analysis, verdict policy.Verdict) []Category {
	if verdict.Decision() == policy.Deny {
		return nil
	}
	return categoriesOf(dueEffects(review, analysis, verdict))
}

func dueEffects(review []string, analysis *effect.Analysis, verdict policy.Verdict) []dueEffect {
	var due []dueEffect
	for i := range analysis.Effects {
		category := categoryOf(analysis, &analysis.Effects[i])
		if category == "" || !slices.Contains(review, string(category)) || category == Unknown && vouchedFor(verdict, i) {
			continue
		}
		due = append(due, dueEffect{i, category})
	}
	return due
}

func categoryOf(analysis *effect.Analysis, e *effect.Effect) Category {
	switch {
	case e.Action == effect.History:
		return GitHistory
	case e.Action == effect.RunDownloaded:
		return RemoteExecution
	case e.Action == effect.UnknownCode && !slices.ContainsFunc(analysis.Chain(e.Part), func(p effect.Part) bool { return p.InlineCode }):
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
