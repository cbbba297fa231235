package policy

import (
	"cmp"
	"fmt"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// Describe says what an effect does, completing a sentence that starts with the
// command: what is done, to what, and where. The rule, which may be nil, lends its words where the effect has none.
func Describe(analysis *effect.Analysis, e *effect.Effect, rule *Rule) string {
	return text.Line(withoutPasswords(effect.Show(describe(analysis, e, rule))), noteWidth)
}

func describe(analysis *effect.Analysis, e *effect.Effect, rule *Rule) string {
	sendsSecret := ""
	if leavesMachine(e) && e.Flow.Has(effect.FromSecret) {
		sendsSecret = "sends the secret " + relative(analysis, e.Origin) + " off the machine"
	}
	isGraver := rule != nil && rule.Level == Critical && rule.Category != "credential_access"
	if sendsSecret != "" && !isGraver {
		return sendsSecret
	}
	d := deed{Effect: e, analysis: analysis, part: &effect.Part{}}
	if e.Part >= 0 && e.Part < len(analysis.Parts) {
		d.part = &analysis.Parts[e.Part]
	}
	said := e.Note
	if said == "" {
		said = cmp.Or(d.byAction(), plainly(analysis, e, rule))
	}
	if rule != nil && rule.ID == protectedBranchID && e.Action == effect.Push && shown(e.Member) != "" {
		said = "pushes to the protected branch " + d.resource()
	}
	said = d.aimed(withOwnVerb(said, d.part.Subcommand))
	if e.Loss != nil && len(e.Loss.Paths) > 0 {
		said += ", losing " + lostFiles(analysis, e.Loss)
	}
	if sendsSecret != "" {
		said += ", and " + sendsSecret
	}
	return said
}

// ProductionNote says why an effect counts as a change in production.
func ProductionNote(e *effect.Effect) string {
	return "This is a change in production, going by " + text.Line(e.Site.Evidence, partWidth) + "."
}

func plainly(analysis *effect.Analysis, e *effect.Effect, rule *Rule) string {
	if verb := e.Nature().Verb; verb != "" && e.Target != "" {
		return verb + " " + relative(analysis, e.Target) + whereabouts(e.Place)
	}
	if rule != nil && rule.ID == ProdChangeID {
		// The rule that it raises says better what is done.
		rule = nil
	}
	for other := range builtIn {
		if rule == nil && other.ID != ProdChangeID && other.Applies(e) {
			rule = other
		}
	}
	switch {
	case rule != nil:
		return rule.Summary
	case e.Action == effect.Check:
		return "runs tests or checks"
	case e.Action == effect.ReadCommits:
		return "reads older commits"
	default:
		return string(e.Action)
	}
}

func whereabouts(place effect.Place) string {
	switch {
	case place.Has(effect.Vital):
		return " and all that is in it"
	case place.Has(effect.Device):
		return ", a disk"
	case place.Has(effect.State):
		return ", fairlead's own state"
	case place.Has(effect.HookSetup):
		return ", part of fairlead or of an agent's settings"
	case place.Has(effect.StartUp):
		return ", which decides what runs later"
	case place.Has(effect.Secret):
		return ", a secret"
	case place.Has(effect.GitData):
		return ", which holds git history"
	case place.Has(effect.AllTemp):
		return ", which other programs use too"
	case place.Has(effect.Outside):
		return ", outside the project"
	case place.Has(effect.Unlisted):
		return ", which is not a listed host"
	default:
		return ""
	}
}

func lostFiles(analysis *effect.Analysis, loss *effect.Loss) string {
	var names []string
	for _, path := range loss.Named {
		names = append(names, relative(analysis, path))
	}
	if loss.Files > len(names) || len(names) == 0 {
		names = append(names, "…")
	}
	count := text.Count(loss.Files, "unsaved file")
	if loss.Partial {
		count = "at least " + count
	}
	return fmt.Sprintf("%s (%s)", count, strings.Join(names, ", "))
}

func relative(analysis *effect.Analysis, path string) string {
	if inside, ok := strings.CutPrefix(path, analysis.Project+"/"); ok && analysis.Project != "" {
		return inside
	}
	return path
}
