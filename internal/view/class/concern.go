package class

import (
	"fairlead/internal/effect"
)

// Concerns names what a reader should weigh, beside the class.
func Concerns(analysis *effect.Analysis) []string {
	names := []string{}
	for _, concern := range concerns {
		for i := range analysis.Effects {
			if concern.applies(&analysis.Effects[i]) {
				names = append(names, concern.name)
				break
			}
		}
	}
	return names
}

var concerns = [...]struct {
	name    string
	applies func(*effect.Effect) bool
}{
	{"privilege", func(e *effect.Effect) bool { return e.Action == effect.Elevate }},
	{"data loss", losesData},
	{"network", usesNetwork},
	{"resource exhaustion", func(e *effect.Effect) bool { return e.Action == effect.Exhaust || e.Action == effect.ForkBomb }},
}

func losesData(e *effect.Effect) bool {
	switch e.Action {
	case effect.Disk, effect.DiscardWork, effect.DiscardCommits, effect.ForcePush, effect.Destroy, effect.DataLoss, effect.SendDelete:
		return true
	case effect.Delete:
		return e.Loss != nil || e.Place.Has(effect.Outside|effect.Vital|effect.AllTemp|effect.GitData)
	case effect.Write, effect.Replace, effect.Empty:
		return e.Loss != nil || e.Place.Has(effect.Device) || e.Exists && e.Place.Has(effect.Outside)
	default:
		return e.Loss != nil
	}
}

func usesNetwork(e *effect.Effect) bool {
	switch effect.Action(e.Kind()) {
	case effect.Fetch, effect.Send, effect.Remote, effect.Query, effect.InstallAdd:
		return true
	default:
		return e.Action == effect.RunDownloaded
	}
}
