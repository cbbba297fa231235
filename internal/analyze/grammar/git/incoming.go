package git

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/loss"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

const (
	upstream       = "@{upstream}"
	overwritesNote = "puts committed files in the place of ones that git does not track"
)

// sources lists what a git command takes files from, besides the index.
func (c Command) sources() []workspace.Source {
	operands := shell.Texts(c.OperandWords())
	if c.DashesAt >= 0 && c.Is("checkout", "reset") {
		operands = operands[:c.DashesAt]
	}
	switch {
	case c.Has("--abort", "--skip", "--continue", "--quit"):
		return nil
	case c.Is("checkout", "switch"):
		return sourcesOf(workspace.Checkout, operands[:min(1, len(operands))]...)
	case c.Is("reset"):
		return sourcesOf(workspace.Checkout, orElse(operands, "HEAD")[0])
	case c.Is("restore"):
		if source, given := c.ValueOf("-s", "--source"); given {
			return sourcesOf(workspace.Checkout, source.Text)
		}
	case c.Is("bisect"):
		return sourcesOf(workspace.Wander, "HEAD")
	case !c.IsGit() && c.call.archived != "":
		return sourcesOf(workspace.Checkout, c.call.archived)
	case c.Is("read-tree"):
		return sourcesOf(workspace.Checkout, operands...)
	case c.Is("merge"):
		return sourcesOf(workspace.Merge, orElse(operands, upstream)...)
	case c.Is("cherry-pick"):
		return sourcesOf(workspace.Replay, operands...)
	case c.Is("revert"):
		return sourcesOf(workspace.Revert, operands...)
	case c.Is("stash"):
		return sourcesOf(workspace.Merge, stashNamed(operands))
	case c.Is("pull"):
		return c.pulled(operands)
	case c.Is("rebase"):
		return c.rebased(orElse(operands, upstream))
	}
	return nil
}

func stashNamed(operands []string) string {
	switch last := orElse(operands, "0")[max(0, len(operands)-1)]; {
	case strings.Trim(last, "0123456789") == "":
		return "stash@{" + last + "}"
	case strings.HasPrefix(last, "stash"):
		return last
	default:
		return "stash"
	}
}

// pulled goes by the last fetch. What has reached the remote since then is not known.
func (c Command) pulled(operands []string) []workspace.Source {
	revision := upstream
	if len(operands) > 1 {
		revision = strings.TrimPrefix(operands[0]+"/"+operands[1], "./")
	}
	if c.Has("-r", "--rebase") {
		return c.rebased([]string{revision})
	}
	return sourcesOf(workspace.Merge, revision)
}

func (c Command) rebased(operands []string) []workspace.Source {
	base, branches := operands[0], operands[1:]
	if onto, given := c.ValueOf("--onto"); given {
		base = onto.Text
	}
	replayed := operands[0] + ".." + orElse(branches, "HEAD")[0]
	return append(sourcesOf(workspace.Checkout, append(slices.Clone(branches), base)...),
		sourcesOf(workspace.Replay, replayed)...)
}

func orElse(words []string, otherwise string) []string {
	if len(words) == 0 {
		return []string{otherwise}
	}
	return words
}

func sourcesOf(use workspace.Use, revisions ...string) []workspace.Source {
	sources := make([]workspace.Source, len(revisions))
	for i, revision := range revisions {
		if revision == "-" {
			revision = "@{-1}"
		}
		sources[i] = workspace.Source{Revision: revision, Use: use}
	}
	return sources
}

// overwriteIgnored judges a checkout or merge that is not forced. Git stops before it
// overwrites a changed or untracked file, but takes an ignored one to be expendable.
func (c Command) overwriteIgnored() {
	operands := len(c.Operands())
	takesPaths := c.Is("checkout") && (operands > 1 || operands == 1 && c.DashesAt == 0)
	root := c.Repository()
	if root == "" || takesPaths || c.hasDiscarded() {
		return
	}
	sources, states := c.sources(), ignoredState
	hasDropped := len(c.call.dropped) > 0
	carriesChanges := c.Has("--keep") || c.Is("checkout", "switch") && c.Has("-m", "--merge")
	if hasDropped || carriesChanges {
		// A staged file may be an ignored one by now, or be dropped for standing in another's way.
		states = loss.Unsaved
	}
	if carriesChanges && len(c.call.visited) > 0 {
		sources = append(sources, workspace.Source{Revision: "HEAD"})
	}
	var untracked []loss.Selection
	for _, source := range sources {
		if hasDropped && source.Use == workspace.Checkout {
			sources = append(sources, workspace.Source{Revision: source.Revision, Use: workspace.Switch})
			untracked = loss.Within(c.call.untracked, root)
		}
	}
	obstacles, _ := c.obstacles(root, sources, states)
	for _, obstacle := range obstacles {
		// A folder that makes way for a file takes its staged files with it.
		if c.Files.OnDisk(obstacle.Path).Type == workspace.Dir {
			obstacles = slices.Concat(obstacles, loss.Within(c.call.staged, obstacle.Path),
				[]loss.Selection{{Path: obstacle.Path, States: modifiedState}})
		}
	}
	c.discardIfAny(overwritesNote, append(obstacles, untracked...))
}

// hasDiscarded reports whether the command has been judged as a forced one.
func (c Command) hasDiscarded() bool {
	isForcedSwitch := c.Has("-f", "--force") && c.Is("checkout", "switch")
	return isForcedSwitch || c.Performs(effect.DiscardWork)
}

// obstacles selects what is on disk where git would write the files of some sources, and reports whether git knew them.
func (c Command) obstacles(
	root string, sources []workspace.Source, states []workspace.State,
) (found []loss.Selection, known bool) {
	known = true
	seen := map[string]bool{}
	for _, source := range sources {
		files, ok := c.incoming(root, source)
		known = known && ok
		for _, file := range files {
			if obstacle := c.obstacleAt(root, file); obstacle != "" && !seen[obstacle] {
				seen[obstacle] = true
				found = append(found, loss.Selection{Path: obstacle, States: states})
			}
		}
	}
	return found, known
}

func (c Command) incoming(root string, source workspace.Source) (files []string, known bool) {
	if !effect.Known(source.Revision) {
		if c.hasDiscarded() {
			files, _ = c.call.ws.Incoming(root, workspace.Source{Revision: "HEAD", Use: workspace.Wander})
		}
		return files, false
	}
	files, err := c.askIncoming(root, source)
	if err != nil && c.Is("checkout", "switch") {
		// Git makes a branch that exists only on the remote.
		files, err = c.askIncoming(root, workspace.Source{Revision: "origin/" + source.Revision})
	}
	// HEAD~1 counts from wherever the call has moved to.
	if steps, relative := strings.CutPrefix(source.Revision, "HEAD"); relative {
		for _, visited := range c.call.visited {
			for _, revision := range slices.Compact([]string{visited, visited + steps}) {
				if revision != source.Revision {
					more, _ := c.call.ws.Incoming(root, workspace.Source{Revision: revision, Use: source.Use})
					files = append(files, more...)
				}
			}
		}
	}
	return files, err == nil
}

// askIncoming spares a git process for a name that plainly stands for nothing.
func (c Command) askIncoming(root string, source workspace.Source) ([]string, error) {
	if t := c.tree(); t.Root == root && t.Lacks(source.Revision) {
		return nil, workspace.ErrNotFound
	}
	return c.call.ws.Incoming(root, source)
}

// obstacleAt returns what git must clear away to write a file: whatever has its name, or a file where it needs
// a folder.
func (c Command) obstacleAt(root, file string) string {
	for at := file; len(at) > len(root); at = path.Dir(at) {
		onDisk := c.Files.OnDisk(at).Type
		if onDisk == workspace.Dir && at != file {
			break
		}
		mayRemain := c.Files.Kind(at) != workspace.Missing || c.call.hasMoved
		if mayRemain && onDisk != workspace.Missing {
			return at
		}
	}
	return ""
}
