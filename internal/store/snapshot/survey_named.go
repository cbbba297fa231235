package snapshot

import (
	"errors"
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/disk"
)

// named surveys the paths that a plan names.
func (v *survey) named(plan *Plan) error {
	v.seen = map[string]bool{}
	for _, name := range plan.Expected {
		v.notes = append(v.notes, Entry{Kind: expected, Path: name})
	}
	var err error
	for _, name := range slices.Concat(plan.Lost, v.unsaved(plan.Overwritten, plan.Project)) {
		err = errors.Join(err, v.path(name, ordinary, plan))
	}
	for _, name := range plan.Whole {
		err = errors.Join(err, v.path(name, spare, plan))
	}
	return err
}

func (v *survey) path(name string, t tier, plan *Plan) error {
	m, err := lstat(name)
	switch {
	case v.seen[name], workspace.Within(name, v.dir):
		return nil
	case err != nil:
		v.watcher.addMissing(name)
		return nil
	}
	v.seen[name] = true
	if m.mode.IsDir() {
		v.watcher.add(name, &m, false)
		return v.walk(area{dir: name, root: name, state: workspace.Untracked, crowd: 1, tier: t, doomed: true})
	}
	minor := slices.Contains(plan.Scratch, name)
	v.add(candidate{path: name, metadata: m, crowd: 1, tier: t, committed: true, minor: minor})
	return nil
}

// unsaved keeps the files whose content git may not hold. The project's watch mostly spares asking it.
func (v *survey) unsaved(files []string, project string) (unsaved []string) {
	byRoot := map[string][]string{}
	for _, file := range files {
		root := repositoryOf(file)
		byRoot[root] = append(byRoot[root], file)
	}
	for root, files := range byRoot {
		isSaved := func(string) bool { return false }
		if root != "" {
			isSaved = v.savedIn(root, files, root == project)
		}
		for _, file := range files {
			if !isSaved(file) {
				unsaved = append(unsaved, file)
			} else if m, err := lstat(file); err == nil {
				v.watcher.add(file, &m, true)
			}
		}
	}
	return unsaved
}

func (v *survey) savedIn(root string, files []string, isWatched bool) func(file string) bool {
	if isWatched {
		var saved map[string]bool
		withWatch(v.watchPath(root), func(w *watch) {
			if v.trustedWatch = w.knowsGit(); v.trustedWatch {
				saved = w.saved(files)
			}
		})
		if v.trustedWatch {
			return func(file string) bool { return saved[file] }
		}
	}
	status, err := v.status(root, files)
	return func(file string) bool {
		m, statErr := lstat(file)
		if err != nil || statErr != nil || v.mayHaveMissed(status, &m) || strings.HasPrefix(file, root+"/.git/") {
			return false
		}
		for at := file; len(at) > len(root); at = path.Dir(at) {
			if _, listed := status.Paths[at]; listed {
				return false
			}
		}
		return true
	}
}

// repositoryOf is the innermost working tree above a path, or "".
func repositoryOf(name string) string { return place.Repository(disk.New(), path.Dir(name)) }
