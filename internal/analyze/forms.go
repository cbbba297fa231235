package analyze

import (
	"slices"

	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// Call returns the effects of a call, in every form in which its host may run it. It runs nothing.
func Call(call *effect.Call, ws workspace.Workspace, options Options) *effect.Analysis {
	analysis := oneForm(call, ws, options)
	for _, command := range call.Rewrites {
		form := *call
		if form.Command = command; command == effect.Hole {
			const note = "is unquoted by the agent in a way that is not followed"
			merge(analysis, effect.Failed(effect.Obscured, call.Command, note))
		} else {
			merge(analysis, oneForm(&form, ws, options))
		}
	}
	if call.Command != "" && !call.Kind.RunsCommands() {
		form := effect.Call{
			Tool: call.Tool, Kind: effect.Shell, Command: call.Command,
			Dir: call.Dir, StartDir: call.StartDir, ExtraDirs: call.ExtraDirs,
		}
		carried := oneForm(&form, ws, options)
		// The text may be no command at all, and such a tool is never granted.
		carried.Effects = slices.DeleteFunc(carried.Effects, func(e effect.Effect) bool { return e.IsUnknown() })
		merge(analysis, carried)
	}
	return analysis
}

// merge adds another analysis of the same call, so that the stricter one decides.
func merge(into, other *effect.Analysis) {
	shift := func(index *int, by int) {
		if *index >= 0 {
			*index += by
		}
	}
	if other.Site.Environment.Above(into.Site.Environment) {
		into.Site = other.Site
	}
	first := len(into.Parts)
	for _, part := range other.Parts {
		shift(&part.Parent, first)
		shift(&part.PipedFrom, first)
		into.Parts = append(into.Parts, part)
	}
	for _, e := range other.Effects {
		shift(&e.Part, first)
		into.Effects = append(into.Effects, e)
	}
}
