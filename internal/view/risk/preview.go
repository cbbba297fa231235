package risk

import (
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/text"
)

const noteWidth = 100

// SmallerSteps is what the agent is told under the iterate strategy.
const SmallerSteps = "This call does several unusual things at once. Take smaller steps, and check each before the next."

// Notes are the sentences that a prompt about lead should add: that this is production, and what else is lost.
// The preview that the strategy calls for comes apart, since a prompt ends with it.
func (a *Assessment) Notes(analysis *effect.Analysis, lead *policy.Finding) (notes []string, preview string) {
	at := slices.IndexFunc(analysis.Effects, func(e effect.Effect) bool { return e.ChangesProd() })
	if at >= 0 && lead.Rule.ID != policy.ProdChangeID {
		notes = append(notes, policy.ProductionNote(&analysis.Effects[at]))
	}
	if a.Strategy == FastPath {
		return notes, ""
	}
	dryRun, losses := "", 0
	for i := range analysis.Effects {
		e := &analysis.Effects[i]
		// A preview of a plain push tells nothing that its prompt does not.
		if hasPreview := e.DryRun != "" && e.Action != effect.Push; hasPreview && (dryRun == "" || i == lead.Effect) {
			dryRun = e.DryRun
		}
		// The reason itself lists what its own effect would lose.
		if e.Loss != nil && len(e.Loss.Paths) > 0 && (i != lead.Effect || lead.Reason != "") {
			if losses++; losses <= lossesNamed {
				notes = append(notes, "It also "+policy.Describe(analysis, e, nil)+".")
			}
		}
	}
	if losses > lossesNamed {
		notes = append(notes, "It loses files in "+text.Count(losses-lossesNamed, "more place")+".")
	}
	if dryRun != "" {
		preview = "Preview it with `" + strings.Trim(text.Line(dryRun, noteWidth), "`") + "`."
	}
	return notes, preview
}

const lossesNamed = 2
