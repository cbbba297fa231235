package risk

import (
	"slices"

	"fairlead/internal/effect"
)

// weight rates one effect: how unusual it is in everyday work, how hard to undo, and how far its harm reaches.
type weight struct {
	uniqueness, irreversibility, consequences int
}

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
		d.Uniqueness = max(d.Uniqueness, w.uniqueness)
		d.Irreversibility = max(d.Irreversibility, w.irreversibility)
		d.Consequences = max(d.Consequences, w.consequences)
		if w.irreversibility > 0 && !slices.Contains(kinds, e.Kind()) {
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

func weigh(e *effect.Effect) weight {
	switch {
	case e.ChangesFile():
		return weighFileChange(e)
	case e.Place.Has(effect.Loopback) && e.Action == effect.Send:
		return weight{15, 20, 15}
	case e.Place.Has(effect.Loopback) && e.Action == effect.SendDelete:
		return weight{25, 60, 35}
	case e.Flow.Has(effect.FromSecret) && (e.Kind() == "send" || e.Kind() == "remote" || e.Kind() == "fetch"):
		return weight{85, 100, 95}
	case e.Action == effect.Fetch && e.Place.Has(effect.Unlisted):
		return weight{30, 10, 25}
	default:
		return weighAction(e.Action)
	}
}

func weighFileChange(e *effect.Effect) weight {
	removes := e.Kind() == "delete"
	switch {
	case e.Place.Has(effect.Device), e.Place.Has(effect.Vital) && (removes || e.Recursive):
		return weight{95, 100, 100}
	case e.Place.Has(effect.Guard | effect.StartUp):
		return weight{60, 60, 85}
	case e.Place.Has(effect.GitData), e.Place.Has(effect.Secret) && e.Exists:
		return weight{50, 90, 80}
	case e.Place.Has(effect.Outside|effect.AllTemp) && (removes || e.Exists && e.Action != effect.Append):
		return weight{45, 90, 70}
	case e.Loss != nil:
		return weight{10, 90, 60}
	case e.Place.Has(effect.Outside):
		return weight{35, 30, 40}
	case e.Place.Has(effect.Temp):
		return weight{10, 10, 5}
	default:
		return weight{10, 25, 20}
	}
}

//nolint:cyclop,funlen // A table, written as a switch so that start-up builds nothing.
func weighAction(action effect.Action) weight {
	switch action {
	case effect.List, effect.Read, effect.Load, effect.History:
		return weight{5, 0, 0}
	case effect.Check, effect.Query, effect.QueryContent, effect.Fetch:
		return weight{10, 0, 10}
	case effect.GitLocal, effect.GitSwitch, effect.Build, effect.InstallDeclared:
		return weight{10, 20, 20}
	case effect.RunProject, effect.UseTool:
		return weight{20, 25, 25}
	case effect.Interactive, effect.GitPrompt:
		return weight{30, 15, 20}
	case effect.InstallAdd, effect.Service, effect.SkipChecks:
		return weight{25, 30, 40}
	case effect.Signal, effect.Exhaust:
		return weight{35, 55, 45}
	case effect.InstallGlobal, effect.System, effect.RunAgent:
		return weight{45, 45, 55}
	case effect.Push:
		return weight{10, 60, 50}
	case effect.Remote, effect.Send, effect.Login, effect.DataChange:
		return weight{40, 60, 60}
	case effect.DiscardWork:
		return weight{10, 90, 60}
	case effect.DiscardHistory, effect.ForcePush:
		return weight{40, 90, 80}
	case effect.Elevate, effect.InstallForced, effect.Startup, effect.Shutdown, effect.GuardConfig, effect.GuardControl:
		return weight{55, 60, 85}
	case effect.Reveal:
		return weight{45, 90, 80}
	case effect.Destroy, effect.DataLoss, effect.SendDelete, effect.Publish:
		return weight{55, 95, 90}
	case effect.RunDownloaded, effect.RunDecoded:
		return weight{75, 80, 90}
	case effect.Disk, effect.ForkBomb:
		return weight{95, 100, 100}
	default:
		// What is not understood adds nothing here: low confidence accounts for it.
		return weight{}
	}
}
