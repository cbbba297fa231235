// Package taint says whether a call brings in content that strangers can write,
// and whether it acts outside the machine. It is pure.
package taint

import (
	"slices"

	"fairlead/internal/analyze/place"
	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
)

// Category is a set of two flags, so that the parts of a call combine by union.
type Category uint8

// The categories.
const (
	Safe Category = 0
	// Unsafe brings in outside content.
	Unsafe = Category(effect.BringsIn)
	// Acting sends or changes something outside, or is not understood.
	Acting       = Category(effect.ActsOutside)
	UnsafeActing = Unsafe | Acting
)

func (c Category) String() string {
	return [...]string{"safe", "unsafe", "acting", "unsafe_acting"}[c]
}

// Locks reports whether running such a call locks the conversation.
func (c Category) Locks() bool { return c&Unsafe != 0 }

// Acts reports whether such a call needs the person in a locked conversation.
func (c Category) Acts() bool { return c&Acting != 0 }

// parse takes a name that it does not know for the strictest category.
func parse(name string) Category {
	for c := range UnsafeActing {
		if c.String() == name {
			return c
		}
	}
	return UnsafeActing
}

// Step is a piece of a call that is not safe.
type Step struct {
	Category Category
	// Part and Effect are indexes into the analysis. Effect is -1 where a name or
	// a pattern decided, and Part too where that was the tool's name.
	Part, Effect int
}

// Of is the category of a whole call.
func Of(call *effect.Call, analysis *effect.Analysis, overrides *Options) Category {
	return Combine(Steps(call, analysis, overrides))
}

// Combine is the category of steps taken together.
func Combine(steps []Step) Category {
	all := Safe
	for _, step := range steps {
		all |= step.Category
	}
	return all
}

// Steps lists what is not safe in a call. What the machine's file names stays
// in the list, and so does all else if that file enforces the lock.
func Steps(call *effect.Call, analysis *effect.Analysis, overrides *Options) []Step {
	steps := stepsUnder(call, analysis, overrides)
	if floor := overrides.Floor; floor != nil {
		_, namesTool := namedTool(call, floor)
		for _, step := range stepsUnder(call, analysis, floor) {
			byPattern := step.Part >= 0 && step.Effect < 0
			if (floor.enforced() || namesTool || byPattern) && !slices.Contains(steps, step) {
				steps = append(steps, step)
			}
		}
	}
	return steps
}

func stepsUnder(call *effect.Call, analysis *effect.Analysis, overrides *Options) []Step {
	category, settled := ofTool(call, overrides)
	if !settled {
		category, settled = byDefault(call, analysis, overrides)
	}
	if settled {
		if category == Safe {
			return nil
		}
		return []Step{{Category: category, Part: -1, Effect: -1}}
	}
	var steps []Step
	tunings := tune(call, analysis, overrides)
	for part, tuning := range tunings {
		if tuning.category != Safe {
			steps = append(steps, Step{Category: tuning.category, Part: part, Effect: -1})
		}
	}
	for i := range analysis.Effects {
		e := &analysis.Effects[i]
		category := ofEffect(e) &^ overrides.vouchedFor(e)
		if 0 <= e.Part && e.Part < len(tunings) && !e.Redirect {
			category = tunings[e.Part].apply(category, e)
		}
		if category != Safe {
			steps = append(steps, Step{Category: category, Part: e.Part, Effect: i})
		}
	}
	return steps
}

// vouchedFor is what trusted_hosts takes away from an effect's category. A change is still a change, whoever owns the host.
func (o *Options) vouchedFor(e *effect.Effect) Category {
	names := func(pattern string) bool { return wild.MatchFold(pattern, e.Target) }
	isRequest := e.Action == effect.Fetch || e.Action == effect.Send
	switch {
	case !isRequest || !effect.Known(e.Target) || !slices.ContainsFunc(o.TrustedHosts, names):
		return Safe
	case e.Action == effect.Fetch:
		return UnsafeActing
	default:
		return Unsafe
	}
}

// ofEffect adjusts the reach of an action for what it is done to.
func ofEffect(e *effect.Effect) Category {
	reach := e.Nature().Reach
	switch {
	case reach&effect.UnlessLocal != 0 && e.Place.Has(effect.Loopback|effect.Project|effect.Temp):
		return Safe
	case e.Action == effect.Fetch && e.Place.Has(effect.Listed):
		return Unsafe
	case e.ChangesFile() && e.Place.Has(effect.HookSetup|effect.StartUp):
		return Acting
	case e.Action == effect.Read && place.IsTranscript(e.Target):
		return Unsafe
	default:
		return Category(reach &^ effect.UnlessLocal)
	}
}
