package policy

import "fairlead/internal/effect"

// levels is the default policy. Ids are public: never rename or reuse one.
// Among findings of equal weight the first rule speaks, so the gravest consequences and the specific rules come first.
// The tables hold only constants and functions, so the linker lays them out and
// start-up does no work for them.
var levels = [...][]Rule{denials[:], criticalAsks[:], highAsks[:], strictAsks[:], doubts[:]}

// builtIn yields every rule of the default policy, in order.
func builtIn(yield func(*Rule) bool) {
	for _, rules := range levels {
		for i := range rules {
			if !yield(&rules[i]) {
				return
			}
		}
	}
}

// sweeps reports whether an effect reaches everything below its target.
func sweeps(e *effect.Effect) bool {
	return e.Action == effect.Delete || e.Action == effect.Move || e.ChangesFile() && e.Recursive
}

func destroysSystem(e *effect.Effect) bool { return sweeps(e) && e.Place.Has(effect.Vital) }

func overwritesOutside(e *effect.Effect) bool {
	if !e.Place.Has(effect.Outside) || !e.Exists || e.FileTool {
		return false
	}
	return e.Action == effect.Write || e.Action == effect.Edit || e.Action == effect.Replace ||
		e.Action == effect.Empty || e.Action == effect.Chmod && (e.Recursive || e.Place.Has(effect.Vital))
}

func leavesMachine(e *effect.Effect) bool {
	kind := e.Kind()
	return (kind == "send" || kind == "remote" || kind == "fetch" || kind == "query") && !e.Place.Has(effect.Loopback)
}
