package guard

import (
	"slices"

	"fairlead/internal/analyze"
	"fairlead/internal/effect"
	"fairlead/internal/policy"
)

// holdFloor restores every objection that the machine's file asks for. It judges
// the call under that file alone, so that no key of another layer can get round it.
func (g *Guard) holdFloor(result *Result) {
	floor, analysis := g.Config.Floor, result.Analysis
	if !sameFacts(&floor.Analysis, &g.Config.Analysis) && !analysis.Any(effect.Fault) {
		analysis = g.analyze(result.Call, floor)
	}
	for _, f := range floor.Policy.Evaluate(result.Call, analysis).Findings {
		if f.Decision == policy.Allow || !f.Chosen {
			continue
		}
		f.Floor = true
		at := slices.IndexFunc(result.Verdict.Findings, func(held policy.Finding) bool {
			return held.Rule.ID == f.Rule.ID && held.Rule.Layer == f.Rule.Layer && held.Effect == f.Effect && held.Part == f.Part
		})
		switch {
		case at < 0:
			f.Reason, f.Effect, f.Part = policy.Reason(analysis, &f), -1, -1
			result.Verdict.Findings = append(result.Verdict.Findings, f)
		case result.Verdict.Findings[at].Decision <= f.Decision:
			result.Verdict.Findings[at] = f
		}
	}
}

func sameFacts(a, b *analyze.Options) bool {
	return slices.Equal(a.ProjectRoots, b.ProjectRoots) && slices.Equal(a.NotSecret, b.NotSecret) &&
		slices.Equal(a.Hosts, b.Hosts) && slices.Equal(a.Programs, b.Programs)
}
