package analyze

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// MayChangeWorkflows reports whether the commits that a branch would send to origin may change what CI runs, where
// the repository's secrets are. It asks git, so it is kept apart from the analysis that every call gets.
func MayChangeWorkflows(ws workspace.Workspace, analysis *effect.Analysis, branch *effect.Branch) bool {
	isWorkflow := func(file string) bool {
		inCheckout, inside := strings.CutPrefix(file, branch.Checkout+"/")
		return inside && place.IsWorkflow(inCheckout)
	}
	writesOne := slices.ContainsFunc(analysis.Effects, func(e effect.Effect) bool {
		return e.ChangesFile() && (isWorkflow(e.Target) || e.Recursive && isWorkflow(e.Target+"/workflows"))
	})
	if writesOne || len(branch.Sources) == 0 {
		return true
	}
	files, err := ws.Unpushed(branch.Checkout, branch.Sources)
	if err != nil || slices.ContainsFunc(files, isWorkflow) {
		return true
	}
	if !analysis.Any(effect.GitLocal) {
		return false
	}
	// The call may commit first.
	changes, err := ws.Changes(branch.Checkout, []string{branch.Checkout})
	return err != nil || slices.ContainsFunc(changes, func(change workspace.Change) bool {
		return change.State != workspace.Ignored && isWorkflow(change.Path)
	})
}
