package class

import (
	"slices"

	"fairlead/internal/effect"
)

// Concerns names what a reader should weigh, beside the class.
func Concerns(analysis *effect.Analysis) []string {
	names := []string{}
	for _, concern := range []struct {
		name    string
		applies func(effect.Effect) bool
	}{
		{"privilege", func(e effect.Effect) bool { return e.Action == effect.Elevate }},
		{"data loss", losesData},
		{"network", usesNetwork},
		{"resource exhaustion", func(e effect.Effect) bool { return e.Kind() == string(effect.Exhaust) }},
	} {
		if slices.ContainsFunc(analysis.Effects, concern.applies) {
			names = append(names, concern.name)
		}
	}
	return names
}

func losesData(e effect.Effect) bool {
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

func usesNetwork(e effect.Effect) bool {
	switch effect.Action(e.Kind()) {
	case effect.Fetch, effect.Send, effect.Remote, effect.Query, effect.InstallAdd:
		return true
	default:
		return e.Action == effect.RunDownloaded
	}
}
