package redact

import (
	"slices"

	"fairlead/internal/effect"
)

// Analysis gives a copy to word stored text from. A reason shortens what it
// quotes, and a credential that was cut short could no longer be recognised.
func Analysis(analysis *effect.Analysis) *effect.Analysis {
	clean := *analysis
	clean.Parts = slices.Clone(analysis.Parts)
	for i := range clean.Parts {
		clean.Parts[i].Text = Text(clean.Parts[i].Text)
	}
	return &clean
}
