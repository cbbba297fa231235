package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

const (
	upstream       = "@{upstream}"
	overwritesNote = "puts committed files in the place of ones that git does not track"
)

// sources lists what a git command takes files from, besides the index.
func (c *command) sources() []workspace.Source {
	operands := shell.Texts(c.operandWords())
	if c.DashesAt >= 0 && c.isGit("checkout", "reset") {
		operands = operands[:c.DashesAt]
	}
	switch {
	case c.Has("--abort", "--skip", "--continue", "--quit"):
		return nil
	case c.isGit("checkout", "switch"):
		return sourcesOf(workspace.Checkout, operands[:min(1, len(operands))]...)
	case c.isGit("reset"):
		return sourcesOf(workspace.Checkout, orElse(operands, "HEAD")[0])
	case c.isGit("restore"):
		if source, given := c.valueOf("-s", "--source"); given {
			return sourcesOf(workspace.Checkout, source.Text)
		}
	case c.isGit("bisect"):
		return sourcesOf(workspace.Wander, "HEAD")
	case c.Program() != "git" && c.a.git.archived != "":
		return sourcesOf(workspace.Checkout, c.a.git.archived)
	case c.isGit("read-tree"):
		return sourcesOf(workspace.Checkout, operands...)
	case c.isGit("merge"):
		return sourcesOf(workspace.Merge, orElse(operands, upstream)...)
	case c.isGit("cherry-pick"):
		return sourcesOf(workspace.Replay, operands...)
	case c.isGit("revert"):
		return sourcesOf(workspace.Revert, operands...)
	case c.isGit("stash"):
		return sourcesOf(workspace.Merge, stashNamed(operands))
	case c.isGit("pull"):
		return c.pulled(operands)
	case c.isGit("rebase"):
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
func (c *command) pulled(operands []string) []workspace.Source {
	revision := upstream
	if len(operands) > 1 {
		revision = strings.TrimPrefix(operands[0]+"/"+operands[1], "./")
	}
	if c.Has("-r", "--rebase") {
		return c.rebased([]string{revision})
	}
	return sourcesOf(workspace.Merge, revision)
}

func (c *command) rebased(operands []string) []workspace.Source {
	base, branches := operands[0], operands[1:]
	if onto, given := c.valueOf("--onto"); given {
		base = onto.Text
	}
	replayed := operands[0] + ".." + orElse(branches, "HEAD")[0]
	return append(sourcesOf(workspace.Checkout, append(slices.Clone(branches), base)...), sourcesOf(workspace.Replay, replayed)...)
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
func (c *command) overwriteIgnored() {
	operands := len(c.Operands())
	takesPaths := c.isGit("checkout") && (operands > 1 || operands == 1 && c.DashesAt == 0)
	root := c.repository()
	if root == "" || takesPaths || c.hasDiscarded() {
		return
	}
	sources, states := c.sources(), ignoredState
	hasDropped := len(c.a.git.dropped) > 0
	carriesChanges := c.Has("--keep") || c.isGit("checkout", "switch") && c.Has("-m", "--merge")
	if hasDropped || carriesChanges {
		// A staged file may be an ignored one by now, or be dropped for standing in another's way.
		states = unsavedStates
	}
	if carriesChanges && len(c.a.git.visited) > 0 {
		sources = append(sources, workspace.Source{Revision: "HEAD"})
	}
	var untracked []selection
	for _, source := range sources {
		if hasDropped && source.Use == workspace.Checkout {
			sources = append(sources, workspace.Source{Revision: source.Revision, Use: workspace.Switch})
			untracked = within(c.a.git.untracked, root)
		}
	}
	obstacles, _ := c.obstacles(root, sources, states)
	for _, obstacle := range obstacles {
		// A folder that makes way for a file takes its staged files with it.
		if c.a.files.onDisk(obstacle.path).Type == workspace.Dir {
			obstacles = slices.Concat(obstacles, within(c.a.git.staged, obstacle.path), []selection{{obstacle.path, modifiedState}})
		}
	}
	c.discardIfAny(overwritesNote, append(obstacles, untracked...))
}

// hasDiscarded reports whether the command has been judged as a forced one.
func (c *command) hasDiscarded() bool {
	isForcedSwitch := c.Has("-f", "--force") && c.isGit("checkout", "switch")
	return isForcedSwitch || c.does(effect.DiscardWork)
}

// obstacles selects what is on disk where git would write the files of some sources, and reports whether git knew them.
func (c *command) obstacles(root string, sources []workspace.Source, states []workspace.State) (found []selection, known bool) {
	known = true
	seen := map[string]bool{}
	for _, source := range sources {
		files, ok := c.incoming(root, source)
		known = known && ok
		for _, file := range files {
			if obstacle := c.a.obstacleAt(root, file); obstacle != "" && !seen[obstacle] {
				seen[obstacle] = true
				found = append(found, selection{obstacle, states})
			}
		}
	}
	return found, known
}

func (c *command) incoming(root string, source workspace.Source) (files []string, known bool) {
	if !effect.Known(source.Revision) {
		if c.hasDiscarded() {
			files, _ = c.a.ws.Incoming(root, workspace.Source{Revision: "HEAD", Use: workspace.Wander})
		}
		return files, false
	}
	files, err := c.a.ws.Incoming(root, source)
	if err != nil && c.isGit("checkout", "switch") {
		// Git makes a branch that exists only on the remote.
		files, err = c.a.ws.Incoming(root, workspace.Source{Revision: "origin/" + source.Revision})
	}
	// HEAD~1 counts from wherever the call has moved to.
	if steps, relative := strings.CutPrefix(source.Revision, "HEAD"); relative {
		for _, visited := range c.a.git.visited {
			for _, revision := range slices.Compact([]string{visited, visited + steps}) {
				if revision != source.Revision {
					more, _ := c.a.ws.Incoming(root, workspace.Source{Revision: revision, Use: source.Use})
					files = append(files, more...)
				}
			}
		}
	}
	return files, err == nil
}

// obstacleAt returns what git must clear away to write a file: whatever has its name, or a file where it needs a folder.
func (a *analyzer) obstacleAt(root, file string) string {
	for at := file; len(at) > len(root); at = path.Dir(at) {
		if kind := a.files.kind(at); kind == workspace.Dir && at != file {
			break
		} else if kind != workspace.Missing && a.files.onDisk(at).Type != workspace.Missing {
			return at
		}
	}
	return ""
}
