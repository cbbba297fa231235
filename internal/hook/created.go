package hook

import (
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/store/conversation"
	"fairlead/internal/workspace"
)

// maxNewFiles bounds what one call adds to the conversation's record.
const maxNewFiles = 100

// newFiles lists the files that a call would create. If it moves a file that
// the conversation did not create, any path that it writes may end up holding
// that file, so those paths are displaced instead.
func (j *journal) newFiles(analysis *effect.Analysis) (creates, displaces []string) {
	movesOthers := slices.ContainsFunc(analysis.Effects, func(e effect.Effect) bool {
		return e.Action == effect.Move && !j.Created(e.Target)
	})
	for i := range analysis.Effects {
		switch e := &analysis.Effects[i]; {
		case e.Kind() != "write" || e.Action == effect.Chmod || e.Place.Has(effect.Temp|effect.Device):
		case movesOthers:
			displaces = append(displaces, e.Target)
		case !e.Exists && effect.Known(e.Target) && len(creates) < maxNewFiles:
			creates = append(creates, e.Target)
		}
	}
	displaces = slices.DeleteFunc(displaces, func(target string) bool {
		return !slices.ContainsFunc(j.open().Created, func(path string) bool { return mayReach(target, path) })
	})
	return creates, displaces
}

// mayReach reports whether an effect's target is, holds or could be a path.
func mayReach(target, path string) bool {
	return target == path || !effect.Known(target) || strings.HasPrefix(path, target+"/")
}

// settleFiles updates the created files once a call has run. Folders are never
// kept, since the person's own files may come to be in them.
func (j *journal) settleFiles(r *conversation.Record, pending *conversation.Pending, analysis *effect.Analysis) bool {
	isFile := func(path string) bool { return j.Workspace.Lstat(path).Type == workspace.File }
	// A name that is gone must be forgotten, or the person's next file of that name would count as scratch.
	removes := analysis.Any(effect.Delete) || analysis.Any(effect.Move) || analysis.Any(effect.DiscardWork)
	changed := r.Created.Drop(func(path string) bool {
		return removes && !isFile(path) || slices.ContainsFunc(pending.Displaces, func(target string) bool { return mayReach(target, path) })
	})
	for _, path := range pending.Creates {
		changed = isFile(path) && r.Created.Add(path) || changed
	}
	return changed
}
