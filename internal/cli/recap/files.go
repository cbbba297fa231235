package recap

import (
	"cmp"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"fairlead/internal/analyze/place"
	"fairlead/internal/store/audit"
	"fairlead/internal/store/snapshot"
	"fairlead/internal/workspace"
)

// story is all that a conversation's calls did to one path.
type story struct {
	first, last audit.FileChange
	// firstRun is nil for a change that no call was seen to make.
	firstRun *audit.Run
}

// fate is what became of the path in the end, or "" for a file that came and went.
func (s *story) fate() audit.Fate {
	existed, remains := s.first.Fate != audit.Added, s.last.Fate != audit.Deleted
	switch {
	case existed && remains:
		return audit.Changed
	case existed:
		return audit.Deleted
	case remains:
		return audit.Added
	default:
		return ""
	}
}

// files lists the deleted ones first and build output last, for a reader who sees only some.
func (g *gathering) files() []File {
	stories := g.stories()
	if g.baseline != nil {
		if since, err := g.Checkpoints.Since(g.ctx, g.baseline.Snapshot, snapshot.Secrets(g.Workspace)); err == nil {
			g.reconcile(stories, since)
		}
	}
	maps.DeleteFunc(stories, func(_ string, s *story) bool { return s.fate() == "" })
	undo, files := g.undoForFiles(stories), []File{}
	isOutput := map[string]bool{}
	for name, s := range stories {
		file := File{Path: g.relative(name), Change: string(s.fate()), Undo: undo[name]}
		isOutput[file.Path] = workspace.Within(name, g.project) && place.IsOutput("/"+file.Path)
		files = append(files, file)
	}
	slices.SortFunc(files, func(a, b File) int {
		outputLast := rank(isOutput[a.Path]) - rank(isOutput[b.Path])
		return cmp.Or(outputLast, cmp.Compare(b.Change, a.Change), cmp.Compare(a.Path, b.Path))
	})
	return files
}

func (g *gathering) stories() map[string]*story {
	stories := map[string]*story{}
	for _, run := range g.runs {
		for _, change := range run.Files {
			if stories[change.Path] == nil {
				stories[change.Path] = &story{first: change, firstRun: run}
			}
			stories[change.Path].last = change
			if change.Fate != audit.Deleted || !isFolder(change.Path) {
				continue
			}
			for name, inner := range stories {
				if strings.HasPrefix(name, change.Path) {
					inner.last = audit.FileChange{Path: name, Fate: audit.Deleted}
				}
			}
		}
	}
	return stories
}

func isFolder(name string) bool { return strings.HasSuffix(name, "/") }

// reconcile sets the stories against how the working trees now differ from the first checkpoint. That shows what was
// changed and changed back, what was in a folder, and what git or a command in the background did unseen.
func (g *gathering) reconcile(stories map[string]*story, since []snapshot.Change) {
	differs := map[string]audit.Fate{}
	for _, change := range since {
		if change.Kind == snapshot.File {
			differs[change.Path] = audit.Fate(change.Fate.Outcome())
		}
	}
	var folders []string
	for name, s := range stories {
		root, _ := g.baseline.TreeOf(strings.TrimSuffix(name, "/"))
		isAsLeft := audit.StampOf(name) == s.last.Stamp || g.wasBusyAt(lastChange(name))
		switch isCompared := root != "" && s.firstRun.Time.After(g.baseline.Time) && isAsLeft; {
		case !isCompared:
		case isFolder(name):
			folders = append(folders, name)
			delete(stories, name)
		case differs[name] == "":
			delete(stories, name)
		}
	}
	others := map[audit.Version]bool{}
	for _, run := range g.othersRuns {
		for i := range run.Files {
			others[run.Files[i].Version()] = true
		}
	}
	for name, fate := range differs {
		change := audit.FileChange{Path: name, Fate: fate, Stamp: audit.StampOf(name)}
		if stories[name] != nil || others[change.Version()] {
			continue
		}
		wasInFolder := slices.ContainsFunc(folders, func(folder string) bool {
			isAsOld := fate == audit.Deleted || !lastChange(name).After(g.runs[len(g.runs)-1].Time)
			return strings.HasPrefix(name, folder) && isAsOld
		})
		if wasInFolder || g.wasBusyAt(lastChange(name)) {
			stories[name] = &story{first: change, last: change}
		}
	}
}

// lastChange is when a file was written. For one that is gone, it is when the nearest folder above last changed.
func lastChange(name string) time.Time {
	for ; name != path.Dir(name); name = path.Dir(name) {
		if info, err := os.Lstat(name); err == nil {
			return info.ModTime()
		}
	}
	return time.Time{}
}

// wasBusyAt reports whether one of the conversation's calls that can change files may have been running at a time.
func (g *gathering) wasBusyAt(at time.Time) bool {
	const longestUnseen = time.Hour
	during := func(from, to time.Time) bool { return !from.IsZero() && !at.Before(from) && !at.After(to) }
	return slices.ContainsFunc(g.runs, func(run *audit.Run) bool {
		return during(run.Began, run.Time.Add(time.Millisecond))
	}) || slices.ContainsFunc(g.snapshots, func(n *snapshot.Snapshot) bool {
		wasCutOff := n.Occasion == snapshot.BeforeCall && n.Ran.IsZero() && !n.Asked
		if wasCutOff {
			return during(n.Time, g.nextCallAfter(n.Time, longestUnseen))
		}
		return n.Background && during(n.Time, g.lastCall().Add(longestUnseen))
	})
}

// nextCallAfter is when the conversation was next heard of, or else a while later.
func (g *gathering) nextCallAfter(at time.Time, while time.Duration) time.Time {
	if next := slices.IndexFunc(g.entries, func(entry *audit.Entry) bool { return entry.Time.After(at) }); next >= 0 {
		return g.entries[next].Time
	}
	return at.Add(while)
}

func (g *gathering) lastCall() time.Time {
	if len(g.entries) == 0 {
		return time.Time{}
	}
	return g.entries[len(g.entries)-1].Time
}

// near is a path as the reader would type it.
func (g *gathering) near(name string) string {
	name = strings.TrimSuffix(name, "/")
	if name == g.Dir || !workspace.Within(name, g.Dir) {
		return name
	}
	if name = strings.TrimPrefix(name[len(g.Dir):], "/"); strings.HasPrefix(name, "-") || strings.HasPrefix(name, ":") {
		return "./" + name
	}
	return name
}
