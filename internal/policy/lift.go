package policy

import (
	"slices"
	"strings"

	"fairlead/internal/effect"
)

// yields reports whether any allow rule that covers the finding would lift it.
func (f *Finding) yields() bool {
	return f.mayYield() && (f.Doubt == Unknown || f.Rule.Level < Critical)
}

// mayYield reports whether some allow rule could lift the finding.
func (f *Finding) mayYield() bool {
	rule := f.Rule
	if f.Floor || rule.Fixed || rule.Layer == LockLayer || rule.Layer == JudgeLayer || f.Doubt == Obscured {
		return false
	}
	return f.Doubt == Unknown || f.Decision != Deny
}

func (p *Policy) lift(s *scene, findings []Finding) {
	open := func(f Finding) bool { return f.Decision != Allow && f.mayYield() }
	if !slices.ContainsFunc(findings, open) {
		return
	}
	for i := range p.Own {
		allow := &p.Own[i]
		elsewhere := allow.Project != "" && allow.Project != s.Project
		if allow.Decision != Allow || !p.IsOn(allow) || elsewhere {
			continue
		}
		for _, h := range s.hits(allow) {
			for at := range findings {
				if f := &findings[at]; open(*f) && s.covers(allow, h, f) && s.isEnough(allow, f) {
					f.lift(allow)
				}
			}
		}
	}
}

// covers reports whether what an allow rule matched is what the finding objects to.
func (s *scene) covers(allow *Rule, h hit, f *Finding) bool {
	switch {
	case h.part != f.Part, f.Rule.Match.isAboutPipeline() && !allow.Match.isAboutPipeline():
		return false
	case h.effect >= 0:
		return h.effect == f.Effect
	default:
		return allow.Match.isAboutRedirect() == s.isRedirect(f)
	}
}

func (s *scene) isRedirect(f *Finding) bool {
	return f.Rule.Match.isAboutRedirect() || f.Effect >= 0 && s.Effects[f.Effect].Redirect
}

// isEnough reports whether an allow rule that covers a finding says enough to lift it.
func (s *scene) isEnough(allow *Rule, f *Finding) bool {
	isLearned := allow.Learned || allow.ID == ScopesID
	switch {
	case slices.Contains(allow.Overrides, f.Rule.ID):
		return true
	case isLearned && s.prodSite(f) != nil:
		// The command was learned somewhere, and the same words do more harm here.
		return !allow.Learned && allow.namesSite(s.prodSite(f)) && (f.yields() || f.isAboutProd())
	case f.isAboutProd():
		return allow.namesSite(s.Effects[f.Effect].Site)
	case f.Rule.ID == destructiveWordID:
		// What was learned from `acme projects list` says nothing about `acme projects delete`.
		return !isLearned || allow.mentions(s.Effects[f.Effect].Member)
	default:
		return f.yields()
	}
}

func (f *Finding) isAboutProd() bool { return f.Rule.ID == ProdChangeID || f.Rule.ID == ProdDatabaseID }

// prodSite is the production system to which the finding's effect, or else its part, does more than look.
func (s *scene) prodSite(f *Finding) *effect.Site {
	for i := range s.Effects {
		e := &s.Effects[i]
		isMeant := i == f.Effect || f.Effect < 0 && e.Part == f.Part
		if isMeant && e.InProd() && !e.OnlyLooks() && e.Operation != effect.ReadThere {
			return e.Site
		}
	}
	return nil
}

// namesSite reports whether an allow rule itself says that it is meant for a system.
func (r *Rule) namesSite(site *effect.Site) bool {
	return r.Match != nil && len(r.Match.Environments) > 0 || slices.ContainsFunc(site.Names, r.mentions)
}

// mentions reports whether a name stands whole among the words that a rule demands.
func (r *Rule) mentions(name string) bool {
	words := SplitWords(r.Entry.Text)
	if m := r.Match; m != nil {
		words = slices.Clone(m.Commands)
		if m.Args != nil {
			words = slices.Concat(words, m.Args.AllOf, m.Args.AnyOf, m.Args.Subcommands)
		}
		if m.Flags != nil {
			words = slices.Concat(words, m.Flags.AllOf, m.Flags.AnyOf)
		}
		if m.Effect != nil {
			words = slices.Concat(words, m.Effect.Targets)
		}
		words = slices.Concat(words, m.Tools)
	}
	return slices.ContainsFunc(words, func(word string) bool {
		const shortestStem = len("prod")
		stem, isOpen := strings.CutSuffix(word, "*")
		return isOpen && len(stem) >= shortestStem && strings.HasPrefix(name, stem) || holdsWhole(word, name)
	})
}

// holdsWhole finds "prod" in "--context=prod", and not in "products" or "pre-prod".
func holdsWhole(word, name string) bool {
	const separators = "=/@:,*_"
	before, after, found := strings.Cut(strings.ToLower(word), strings.ToLower(name))
	startsPiece := before == "" || strings.Contains(separators, before[len(before)-1:])
	return found && name != "" && startsPiece && (after == "" || strings.Contains(separators, after[:1]))
}
