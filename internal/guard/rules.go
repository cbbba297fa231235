package guard

import (
	"slices"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/text/wild"
)

// byRules is the result as far as the configuration takes it.
func (g *Guard) byRules(call *effect.Call, facts *Facts) *Result {
	if facts.Abridged {
		if r := g.examine(call, facts); r.Verdict.Decision() == policy.Deny {
			return r
		}
	}
	if facts.Fault != "" {
		return g.evaluate(call, effect.Failed(effect.Fault, call.Subject(), facts.Fault), facts)
	}
	r := g.examine(call, facts)
	if r.objectsToOutside() {
		if dirs := facts.Agent.settings().ExtraDirs; len(dirs) > 0 {
			wider := *call
			wider.ExtraDirs = slices.Concat(call.ExtraDirs, dirs)
			r = g.examine(&wider, facts)
		}
	}
	if r.Verdict.Decision() != policy.Allow || facts.Agent == nil {
		r.compareWithTrusted(facts)
	}
	return r
}

func (g *Guard) examine(call *effect.Call, facts *Facts) *Result {
	return g.evaluate(call, g.analyze(call, g.Config, facts), facts)
}

func (g *Guard) evaluate(call *effect.Call, analysis *effect.Analysis, facts *Facts) *Result {
	r := &Result{Call: call, Analysis: analysis, Verdict: g.Config.Policy.Evaluate(call, analysis), guard: g}
	r.Verdict = r.Verdict.With(r.floorOpinion(facts))
	return r
}

func (r *Result) objectsToOutside() bool {
	return slices.ContainsFunc(r.Verdict.Findings, func(f policy.Finding) bool {
		return f.Decision != policy.Allow && f.Effect >= 0 && r.Analysis.Effects[f.Effect].Place.Has(effect.Outside)
	})
}

// unlist marks the hostnames that the configuration takes off the list.
func unlist(analysis *effect.Analysis, patterns []string) {
	for i := range analysis.Effects {
		e := &analysis.Effects[i]
		names := func(pattern string) bool { return wild.MatchFold(pattern, e.Target) }
		if e.Place.Has(effect.Listed) && slices.ContainsFunc(patterns, names) {
			e.Place = e.Place&^effect.Listed | effect.Unlisted
		}
	}
}

// floorOpinion holds every objection that the machine's file asks for. It judges
// the call under that file alone, so that no key of another layer can get round it.
func (r *Result) floorOpinion(facts *Facts) (opinion policy.Opinion) {
	floor := r.guard.Config.Floor
	if floor == nil {
		return opinion
	}
	analysis := r.analysisUnder(floor, facts)
	for _, f := range floor.Policy.Evaluate(r.Call, analysis).Findings {
		if f.Decision == policy.Allow || !f.Chosen {
			continue
		}
		f.Floor = true
		at := slices.IndexFunc(r.Verdict.Findings, func(held policy.Finding) bool {
			sameRule := held.Rule.ID == f.Rule.ID && held.Rule.Layer == f.Rule.Layer
			return sameRule && held.Effect == f.Effect && held.Part == f.Part
		})
		switch {
		case at < 0:
			f.Reason, f.Effect, f.Part = policy.Reason(analysis, &f), -1, -1
			opinion.Adds = append(opinion.Adds, f)
		case r.Verdict.Findings[at].Decision <= f.Decision:
			opinion.Holds = append(opinion.Holds, policy.Hold{At: at, Finding: f})
		}
	}
	return opinion
}

// analysisUnder is the call's analysis under another configuration. It is repeated only if it could differ.
func (r *Result) analysisUnder(other *config.Config, facts *Facts) *effect.Analysis {
	own := r.guard.Config
	a, b := &own.Analysis, &other.Analysis
	sameKnowledge := slices.Equal(a.ProjectRoots, b.ProjectRoots) && slices.Equal(a.NotSecret, b.NotSecret) &&
		slices.Equal(a.Hostnames, b.Hostnames) && slices.Equal(a.Programs, b.Programs) &&
		a.Sites.Equal(&b.Sites) && (a.FindBranches || !b.FindBranches)
	if sameKnowledge || r.Analysis.Any(effect.Fault) {
		return r.Analysis
	}
	return r.guard.analyze(r.Call, other, facts)
}

// compareWithTrusted notes how the rules' verdict would differ if the project's file were trusted.
func (r *Result) compareWithTrusted(facts *Facts) {
	trusted := r.guard.Config.IfTrusted()
	if trusted == nil {
		return
	}
	other := &Guard{Workspace: r.guard.Workspace, Config: trusted}
	now, then := r.Verdict, other.evaluate(r.Call, r.analysisUnder(trusted, facts), facts).Verdict
	switch {
	case now.Decision() != then.Decision():
		r.trustNote = untrusted(trusted, verb(then.Decision()))
	case now.Decision() != policy.Allow && now.Lead(nil).Doubt != then.Lead(nil).Doubt:
		r.trustNote = untrusted(trusted, "switch off the rule for")
	}
}
