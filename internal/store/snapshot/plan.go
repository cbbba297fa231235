package snapshot

import (
	"path"

	"fairlead/internal/analyze/place"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// Plan says what to copy.
type Plan struct {
	// Paths hold what would be lost for good. A folder stands for all that is in it.
	Paths []string
	// Whole holds everything that is deleted, committed files included. It is
	// copied too if it fits, so that one undo brings a folder back as it was.
	Whole []string
	// Partial says that Paths may miss something, and Unbounded that Whole may as well.
	Partial, Unbounded bool

	Project, Dir string
	// Command must hold no credential.
	Command string
}

// PlanFor lists the local files that a call would lose. Its Paths are empty if there are none.
func PlanFor(ws workspace.Workspace, analysis *effect.Analysis) Plan {
	plan := Plan{Project: analysis.Project}
	for i := range analysis.Effects {
		e := &analysis.Effects[i]
		named := path.IsAbs(e.Target) && effect.Known(e.Target) && !e.Place.Has(effect.Vital|effect.Device|effect.AllTemp)
		whole := named && e.Action == effect.Delete
		if whole {
			plan.Whole = append(plan.Whole, e.Target)
		}
		if e.Action == effect.DiscardWork && e.Loss != nil && e.Part >= 0 {
			plan.Paths = append(plan.Paths, sweptLinks(ws, analysis.Parts[e.Part].Dir, e.Loss)...)
		}
		switch {
		case e.Loss != nil && len(e.Loss.Paths) > 0:
			plan.Paths = append(plan.Paths, e.Loss.Paths...)
			plan.Partial = plan.Partial || e.Loss.Partial
			plan.Unbounded = plan.Unbounded || e.Loss.Partial && !whole
		case named && (e.Loss != nil || losesUntracked(e)):
			plan.Paths = append(plan.Paths, e.Target)
		case e.Loss != nil:
			plan.Partial, plan.Unbounded = true, true
		}
	}
	return plan
}

// sweptLinks lists the untracked symlinks in dir, if a discard takes untracked
// files and so may take them too. The analysis does not count a link as a loss.
func sweptLinks(ws workspace.Workspace, dir string, loss *effect.Loss) []string {
	root := place.Repository(ws, dir)
	if root == "" || !effect.Known(dir) {
		return nil
	}
	changes, _ := ws.Changes(root, []string{dir})
	var links []string
	sweeps := false
	for _, change := range changes {
		if change.State != workspace.Untracked && change.State != workspace.Ignored {
			continue
		}
		sweeps = sweeps || change.Touches(loss.Paths)
		if ws.Lstat(change.Path).Type == workspace.Symlink {
			links = append(links, change.Path)
		}
	}
	if !sweeps {
		return nil
	}
	return links
}

// losesUntracked covers the places where git is not asked, since it holds nothing there.
func losesUntracked(e *effect.Effect) bool {
	switch e.Action {
	case effect.Delete, effect.Write, effect.Edit, effect.Replace, effect.Empty:
		return e.Exists && e.Place.Has(effect.Outside|effect.GitData|effect.Secret)
	default:
		return false
	}
}
