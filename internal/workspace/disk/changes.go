package disk

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"fairlead/internal/workspace"
)

const (
	// gitDeadline bounds one question, and gitBudget all that one Disk asks.
	gitDeadline = 4 * time.Second
	gitBudget   = 8 * time.Second
	// Past maxPathspecs, the paths' folders are asked about, to keep the command line short.
	maxPathspecs    = 200
	maxNestingDepth = 8
	submoduleMode   = "160000"
)

var errGitTooSlow = errors.New("git did not answer in time")

// Changes implements [workspace.Workspace].
func (d *Disk) Changes(root string, paths []string) ([]workspace.Change, error) {
	if len(paths) == 0 {
		return nil, nil
	}
	program, err := d.gitFor(root)
	if err != nil {
		return nil, err
	}
	var changes []workspace.Change
	err = d.withinBudget(func(ctx context.Context) error {
		changes, err = d.changes(ctx, program, root, paths, 0)
		return err
	})
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(changes, func(a, b workspace.Change) int { return strings.Compare(a.Path, b.Path) })
	return slices.CompactFunc(changes, func(a, b workspace.Change) bool { return a.Path == b.Path }), nil
}

// withinBudget gives one question to git its deadline, and charges the time that it took.
func (d *Disk) withinBudget(ask func(context.Context) error) error {
	start, left := time.Now(), gitBudget-time.Duration(d.gitSpent.Load())
	ctx, cancel := context.WithTimeout(context.Background(), min(gitDeadline, left))
	defer cancel()
	err := ask(ctx)
	if !d.chargeOnlyHangs || errors.Is(err, errGitTooSlow) {
		d.gitSpent.Add(int64(time.Since(start)))
	}
	return err
}

// changes asks each repository about its own paths: git is silent about one that lies inside another.
func (d *Disk) changes(ctx context.Context, program, root string, paths []string, depth int) ([]workspace.Change, error) {
	if depth > maxNestingDepth {
		return nil, fmt.Errorf("%s: repositories are nested too deeply", root)
	}
	byOwner := map[string][]string{}
	for _, p := range paths {
		if !workspace.Within(p, root) {
			return nil, fmt.Errorf("%s is not in the working tree %s", p, root)
		}
		owner := owningRepository(d, root, p)
		byOwner[owner] = append(byOwner[owner], p)
	}
	var all []workspace.Change
	for owner, owned := range byOwner {
		changes, submodules, err := d.survey(ctx, program, owner, owned)
		if err != nil {
			return nil, err
		}
		all = append(all, changes...)
		for _, dir := range submodules {
			if changes, err = d.submoduleChanges(ctx, program, dir, depth); err != nil {
				return nil, err
			}
			all = append(all, changes...)
		}
	}
	return all, nil
}

// owningRepository is the innermost working tree strictly above p, up to root.
func owningRepository(ws workspace.Workspace, root, p string) string {
	for dir := path.Dir(p); len(dir) > len(root); dir = path.Dir(dir) {
		if ws.Lstat(dir+"/.git").Type != workspace.Missing {
			return dir
		}
	}
	return root
}

func (d *Disk) submoduleChanges(ctx context.Context, program, dir string, depth int) ([]workspace.Change, error) {
	if d.Lstat(dir+"/.git").Type == workspace.File {
		return d.changes(ctx, program, dir, []string{dir}, depth+1)
	}
	if entries, _ := d.ReadDir(dir, 1); len(entries) == 0 {
		return nil, nil
	}
	// It holds its own history, or files that no repository knows of.
	return []workspace.Change{{Path: dir, State: workspace.Untracked}}, nil
}

// survey runs status and ls-files side by side: status leaves out the files that
// git was told not to look at, and would run a submodule's programs if it went in.
func (d *Disk) survey(ctx context.Context, program, root string, paths []string) (changes []workspace.Change, submodules []string, err error) {
	g, err := d.openGit(ctx, program, root)
	if err != nil {
		return nil, nil, err
	}
	specs := pathspecs(root, paths)
	var (
		index    []string
		indexErr error
		both     sync.WaitGroup
	)
	both.Go(func() {
		index, indexErr = g.run(ctx, append([]string{"ls-files", "-z", "-v", "--stage", "--"}, specs...)...)
	})
	status, err := g.run(ctx, append([]string{
		"status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignored=matching", "--ignore-submodules=all", "--",
	}, specs...)...)
	both.Wait()
	if err = errors.Join(err, indexErr); err != nil {
		return nil, nil, err
	}

	changes = parseStatus(root, status)
	unwatched, submodules := parseIndex(root, index)
	if len(g.lossyFilters) > 0 {
		filtered, err := g.filteredAway(ctx, specs)
		if err != nil {
			return nil, nil, err
		}
		unwatched = append(unwatched, filtered...)
	}
	for _, file := range unwatched {
		if d.Lstat(file).Type != workspace.Missing {
			changes = append(changes, workspace.Change{Path: file, State: workspace.Modified})
		}
	}
	if len(paths) > maxPathspecs {
		changes = touching(changes, paths)
		submodules = slices.DeleteFunc(submodules, func(dir string) bool { return !workspace.Change{Path: dir}.Touches(paths) })
	}
	return changes, submodules, nil
}

// touching keeps the changes at, above or below one of the paths. Both lists can be long.
func touching(changes []workspace.Change, paths []string) []workspace.Change {
	fold := OS.Fold
	asked, above := map[string]bool{}, map[string]bool{}
	for _, p := range paths {
		asked[fold(p)] = true
		for at := fold(p); !above[at]; at = path.Dir(at) {
			above[at] = true
		}
	}
	// The list may be a remembered one, which must stay whole.
	return slices.DeleteFunc(slices.Clone(changes), func(change workspace.Change) bool {
		file := fold(change.Path)
		at := file
		for !asked[at] && at != path.Dir(at) {
			at = path.Dir(at)
		}
		return !asked[at] && !above[file]
	})
}

func pathspecs(root string, paths []string) []string {
	for len(paths) > maxPathspecs {
		paths = oneLevelUp(paths)
	}
	magic := ":(literal)"
	if OS.FoldsCase() {
		magic = ":(literal,icase)"
	}
	specs := make([]string, len(paths))
	for i, p := range paths {
		if len(p) <= len(root) {
			return nil
		}
		specs[i] = magic + strings.TrimPrefix(p[len(root):], "/")
	}
	return specs
}

// oneLevelUp replaces the deepest paths with their folders.
func oneLevelUp(paths []string) []string {
	deepest := 0
	for _, p := range paths {
		deepest = max(deepest, strings.Count(p, "/"))
	}
	fewer := slices.Clone(paths)
	for i, p := range fewer {
		if strings.Count(p, "/") == deepest {
			fewer[i] = path.Dir(p)
		}
	}
	slices.Sort(fewer)
	return slices.Compact(fewer)
}

// parseStatus reads records such as " M src/app.py".
func parseStatus(root string, records []string) []workspace.Change {
	var changes []workspace.Change
	for _, record := range records {
		if len(record) < len("XY p") {
			continue
		}
		state := workspace.Modified
		switch record[:2] {
		case "??":
			state = workspace.Untracked
		case "!!":
			state = workspace.Ignored
		case " D", "D ":
			state = workspace.Removed
		}
		changes = append(changes, workspace.Change{Path: path.Join(root, record[3:]), State: state})
	}
	// A file that was taken out of the index but not off the disk is listed twice, and it is not gone.
	present := map[string]bool{}
	for _, change := range changes {
		if change.State != workspace.Removed {
			present[change.Path] = true
		}
	}
	return slices.DeleteFunc(changes, func(c workspace.Change) bool { return c.State == workspace.Removed && present[c.Path] })
}

// parseIndex reads records such as "H 100644 <hash> 0\tsrc/app.py". Any tag but H
// marks a file that is conflicted, assumed unchanged or left out of the working tree.
func parseIndex(root string, records []string) (unwatched, submodules []string) {
	for _, record := range records {
		facts, name, _ := strings.Cut(record, "\t")
		tag, facts, _ := strings.Cut(facts, " ")
		switch {
		case strings.HasPrefix(facts, submoduleMode):
			submodules = append(submodules, path.Join(root, name))
		case tag != "H":
			unwatched = append(unwatched, path.Join(root, name))
		}
	}
	return unwatched, submodules
}
