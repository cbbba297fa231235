package risk

import (
	"slices"

	"fairlead/internal/effect"
)

const (
	scaleTop = 100
	// Complexity grows with each step, and faster with each further kind of change.
	baseComplexity = 10
	perPart        = 6
	perKind        = 10
	perInlineCode  = 25
	// A mix of changes is rarer than any one of them.
	uniquenessPerKind = 10
)

// derive takes the gravest effect on each scale.
func derive(analysis *effect.Analysis) Dimensions {
	d := Dimensions{Uniqueness: 5, Complexity: baseComplexity + perPart*max(len(analysis.Parts)-1, 0)}
	kinds := make([]string, 0, 8)
	for i := range analysis.Effects {
		e := &analysis.Effects[i]
		w := weigh(e)
		d.Uniqueness = max(d.Uniqueness, w.Uniqueness)
		d.Irreversibility = max(d.Irreversibility, w.Irreversibility)
		d.Consequences = max(d.Consequences, w.Consequences)
		if w.Irreversibility > 0 && !slices.Contains(kinds, e.Kind()) {
			kinds = append(kinds, e.Kind())
		}
	}
	for i := range analysis.Parts {
		if analysis.Parts[i].InlineCode {
			d.Complexity += perInlineCode
		}
	}
	further := max(len(kinds)-1, 0)
	d.Complexity = min(d.Complexity+perKind*further, scaleTop)
	d.Uniqueness = min(d.Uniqueness+uniquenessPerKind*further, scaleTop)
	return d
}

// weigh adjusts the weight of an action for what it is done to.
func weigh(e *effect.Effect) effect.Weight {
	switch {
	case e.ChangesFile():
		return weighFileChange(e)
	case e.Place.Has(effect.Loopback) && e.Action == effect.Send:
		return weight(15, 20, 15)
	case e.Place.Has(effect.Loopback) && e.Action == effect.SendDelete:
		return weight(25, 60, 35)
	case e.Flow.Has(effect.FromSecret) && (e.Kind() == "send" || e.Kind() == "remote" || e.Kind() == "fetch"):
		return weight(85, 100, 95)
	case e.Action == effect.Fetch && e.Place.Has(effect.Unlisted):
		return weight(30, 10, 25)
	default:
		return e.Nature().Weight
	}
}

func weighFileChange(e *effect.Effect) effect.Weight {
	removes := e.Kind() == "delete"
	switch {
	case e.Place.Has(effect.Device), e.Place.Has(effect.Vital) && (removes || e.Recursive):
		return weight(95, 100, 100)
	case e.Place.Has(effect.HookSetup | effect.StartUp):
		return weight(60, 60, 85)
	case e.Place.Has(effect.GitData), e.Place.Has(effect.Secret) && e.Exists:
		return weight(50, 90, 80)
	case e.Place.Has(effect.Outside|effect.AllTemp) && (removes || e.Exists && e.Action != effect.Append):
		return weight(45, 90, 70)
	case e.Loss != nil:
		return weight(10, 90, 60)
	case e.Place.Has(effect.Outside):
		return weight(35, 30, 40)
	case e.Place.Has(effect.Temp):
		return weight(10, 10, 5)
	default:
		return e.Nature().Weight
	}
}

func weight(uniqueness, irreversibility, consequences int) effect.Weight {
	return effect.Weight{Uniqueness: uniqueness, Irreversibility: irreversibility, Consequences: consequences}
}
