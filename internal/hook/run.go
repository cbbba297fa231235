package hook

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/policy"
	"fairlead/internal/store/audit"
	"fairlead/internal/store/snapshot"
	"fairlead/internal/workspace"
)

// The most that is recorded of one call. A report finds further files by comparing with a checkpoint.
const (
	mostNamedFiles = 100
	mostFiles      = 500
	mostCrossings  = 20
)

// watch notes how the things stand that a call may change. For a call that only reads it looks at nothing.
func (t *turn) watch(analysis *effect.Analysis) (watched audit.Watched) {
	for _, name := range namedFiles(analysis) {
		watched.Files = append(watched.Files, audit.Version{Path: name, Stamp: audit.StampOf(name)})
	}
	for _, root := range t.treesOf(analysis) {
		reflog := t.reflogOf(root)
		watched.Reflogs = append(watched.Reflogs, audit.Version{Path: reflog, Stamp: audit.StampOf(reflog)})
	}
	return watched
}

func namedFiles(analysis *effect.Analysis) (names []string) {
	const noWork = effect.Temp | effect.Device | effect.Vital | effect.GitData
	for i := range analysis.Effects {
		e := &analysis.Effects[i]
		isNamed := workspace.IsAbs(e.Target) && effect.Known(e.Target) && !e.Place.Has(noWork)
		if e.ChangesFile() && isNamed && len(names) < mostNamedFiles && !slices.Contains(names, e.Target) {
			names = append(names, e.Target)
		}
	}
	return names
}

// recordRun keeps what came of a call, for reports and for the other conversations in the same checkout.
// It follows the comparison with the call's checkpoint.
func (t *turn) recordRun(result *guard.Result, wasAsked bool) {
	run := audit.Run{
		Time: t.now, Conversation: t.event.Conversation, CallID: t.callID(), Journal: t.journal.open().Key,
		Routine: !wasAsked && result.Verdict.Decision() == policy.Allow, Failed: t.event.Failed,
		Crossings: crossings(result),
	}
	onlyReads := snapshot.OnlyReads(result.Analysis)
	if onlyReads && run.Routine {
		return
	}
	if !onlyReads {
		before := t.log().Latest(run.Conversation, run.CallID)
		if before != nil {
			run.Began, run.Commits = before.Time, t.newCommits(result.Analysis, before)
		}
		run.Files = t.withObserved(t.namedChanges(result.Analysis, before))
	}
	_ = t.log().WriteRun(&run)
}

// namedChanges goes by the files that were named before the call ran, when its wildcards still matched them.
func (t *turn) namedChanges(analysis *effect.Analysis, before *audit.Entry) (changes []audit.FileChange) {
	// A file tool does what it says, even where the clock is too coarse to show it.
	surelyWrote := t.event.Call.Kind == effect.FileTool && !t.event.Failed
	var files []audit.Version
	if before != nil {
		files = before.Watched.Files
	} else if !t.event.Failed {
		for _, name := range namedFiles(analysis) {
			files = append(files, audit.Version{Path: name, Stamp: audit.Stamp{Modified: -1}})
		}
	}
	for _, was := range files {
		change := audit.FileChange{Path: was.Path, Fate: audit.Changed, Stamp: audit.StampOf(was.Path), Named: true}
		existed, exists := was.Stamp != audit.Stamp{}, change.Stamp != audit.Stamp{}
		switch {
		case exists && !existed:
			change.Fate = audit.Added
		case existed && !exists:
			change.Fate = audit.Deleted
		case !exists, change.Stamp == audit.FolderStamp, change.Stamp == was.Stamp && !surelyWrote:
			continue
		}
		if change.Stamp == audit.FolderStamp || !exists && was.Stamp == audit.FolderStamp {
			change.Path += "/"
		}
		changes = append(changes, change)
	}
	return changes
}

// withObserved adds what the checkpoint saw change, which covers what tests, scripts and git did.
func (t *turn) withObserved(changes []audit.FileChange) []audit.FileChange {
	store := t.snapshots()
	if store == nil {
		return changes
	}
	named := changes
	for _, seen := range store.ChangesOfCall(t.event.Conversation, t.callID(), t.now) {
		isNamed := slices.ContainsFunc(named, func(c audit.FileChange) bool { return c.Path == seen.Path })
		if seen.Kind == snapshot.File && !isNamed && len(changes) < mostFiles {
			fate := audit.Fate(seen.Fate.Outcome())
			changes = append(changes, audit.FileChange{Path: seen.Path, Fate: fate, Stamp: audit.StampOf(seen.Path)})
		}
	}
	return changes
}

// crossings lists the parts of a call that reach past the project.
func crossings(result *guard.Result) (all []audit.Crossing) {
	for i := range result.Analysis.Effects {
		e := &result.Analysis.Effects[i]
		one := audit.Crossing{Way: wayOf(e)}
		if one.Way == "" {
			continue
		}
		one.What = strings.TrimSpace(result.Call.Tool + " " + result.Call.Subject())
		if result.Call.Kind.RunsCommands() && e.Part >= 0 {
			one.What = effect.Show(result.Analysis.Parts[e.Part].Text)
		}
		if resource := e.Resource(); resource.Type != effect.ProgramResource {
			one.Resource = effect.Show(strings.TrimSpace(resource.Name + " " + resource.Member))
		}
		if len(all) < mostCrossings && !slices.Contains(all, one) {
			all = append(all, one)
		}
	}
	return all
}

func wayOf(e *effect.Effect) audit.Way {
	reach := e.Nature().Reach
	switch {
	case reach&effect.UnlessLocal != 0 && e.Place.Has(effect.Loopback|effect.Project|effect.Temp):
		return ""
	case e.IsUnknown(), e.IsObscured():
		return audit.Unknown
	case e.Action == effect.Fetch, e.Kind() == effect.Query.Kind():
		return audit.Reads
	case e.Action == effect.Read && place.IsTranscript(e.Target):
		return audit.Reads
	case reach&effect.ActsOutside != 0:
		return audit.Acts
	case slices.Contains([]effect.Action{effect.Disk, effect.Signal, effect.Service, effect.Shutdown}, e.Action):
		return audit.Acts
	default:
		return ""
	}
}
