package analyze

import (
	"slices"

	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// gitRecord is how the call's own git commands have changed what git will do to the files on disk.
type gitRecord struct {
	// staged holds new files that git now tracks, and so may remove.
	staged []selection
	// dropped holds paths that git may have stopped tracking, and so may clean away or overwrite.
	dropped []string
	// untracked holds the changed files that git was told by name to stop tracking.
	untracked []selection
	// stashed holds work whose only copy is now in the stash.
	stashed []selection
	// visited holds revisions that the current commit or the index may now be at.
	visited []string
	// archived is the revision that was last written out as an archive.
	archived string
}

// selection is the files at or below a path that were in one of some states before the call.
type selection struct {
	path   string
	states []workspace.State
}

// within narrows selections to a path.
func within(selections []selection, dir string) (narrowed []selection) {
	for _, s := range selections {
		if place.Within(dir, s.path) {
			s.path = dir
		}
		if place.Within(s.path, dir) {
			narrowed = append(narrowed, s)
		}
	}
	return narrowed
}

// followGit judges what a git subcommand does to files that it does not name, and records it for later ones.
func (c *command) followGit() {
	switch {
	case c.Program() != "git" || c.isGit("add", "stage", "rm") && c.Has("-n", "--dry-run"):
	case c.isGit("remote"):
		c.gitRemote()
	case c.isGit("add", "stage", "update-index"):
		c.recordStaging()
	case c.isGit("commit"):
		c.a.git.visit("HEAD")
	case c.isGit("archive") && len(c.Operands()) > 0:
		c.a.git.archived = c.Operands()[0].Text
	case c.isGit("bisect") && c.does(effect.GitLocal):
		c.overwriteIgnored()
	case c.isGit("stash"):
		c.gitStash()
	case c.Key == "git worktree remove":
		c.removeWorktree()
	case c.isGit("rm", "restore", "reset", "read-tree"):
		if c.isGit("reset") && c.Has("--keep") {
			c.overwriteIgnored()
		}
		c.recordUnstaging()
		c.recordVisits()
	case c.isGit("checkout", "switch", "merge", "pull", "rebase", "cherry-pick", "revert", "am"):
		if c.Has("--abort", "--skip") {
			c.discardIfAny("removes the files that were just staged", within(c.a.git.staged, c.repository()))
		}
		c.overwriteIgnored()
		c.recordVisits()
	}
}

func (r *gitRecord) visit(revision string) {
	if !slices.Contains(r.visited, revision) && len(r.visited) < mostVisited {
		r.visited = append(r.visited, revision)
	}
}

// mostVisited bounds how many more questions git is asked for each command.
const mostVisited = 4

func (c *command) recordVisits() {
	for _, source := range c.sources() {
		if source.Use == workspace.Checkout && effect.Known(source.Revision) {
			c.a.git.visit(source.Revision)
		}
	}
}

func (c *command) recordStaging() {
	isPlumbing := c.isGit("update-index")
	if isPlumbing && !c.hasWord("--add") {
		c.recordUnstaging()
		return
	}
	if !isPlumbing && c.Has("-u", "--update") {
		return
	}
	states := []workspace.State{workspace.Untracked}
	if isPlumbing || c.Has("-f", "--force") {
		states = append(states, workspace.Ignored)
	}
	for _, file := range c.pathsOrAll(c.operandWords()) {
		c.a.git.staged = append(c.a.git.staged, selection{file, states})
		for _, origin := range c.a.files.holdings(file) {
			if !place.Within(origin, file) {
				c.a.git.staged = append(c.a.git.staged, selection{origin, states})
			}
		}
	}
}

// hasWord finds a flag that the entry accepts without listing it.
func (c *command) hasWord(text string) bool {
	return slices.ContainsFunc(c.Words, func(word shell.Data) bool { return word.Text == text })
}

func (c *command) recordUnstaging() {
	pathspecs := c.operandWords()
	switch {
	case c.isGit("reset") && c.Has("--soft", "--hard"), c.isGit("rm") && !c.Has("--cached"):
		return
	case c.isGit("restore") && !c.Has("-S", "--staged"):
		return
	case c.isGit("reset", "read-tree") && c.DashesAt < 0:
		pathspecs = nil
	case c.isGit("reset"):
		pathspecs = pathspecs[c.DashesAt:]
	}
	for _, file := range c.pathsOrAll(pathspecs) {
		c.a.git.dropped = append(c.a.git.dropped, file)
		if c.isGit("rm") {
			c.a.git.untracked = append(c.a.git.untracked, selection{file, modifiedState})
		}
	}
}

// droppedWork is the changed files at or below a path that git may no longer track.
func (r *gitRecord) droppedWork(dir string) []selection {
	work := make([]selection, len(r.dropped))
	for i, file := range r.dropped {
		work[i] = selection{file, modifiedState}
	}
	return within(work, dir)
}

func (c *command) gitStash() {
	root, verb := c.repository(), "push"
	if len(c.Subcommand) > 1 {
		verb = c.Subcommand[1]
	}
	switch verb {
	case "push", "save":
		var pathspecs []shell.Data
		if verb == "push" {
			pathspecs = c.operandWords()
		}
		states := []workspace.State{workspace.Modified}
		if c.Has("-u", "--include-untracked", "-a", "--all") {
			states = append(states, workspace.Untracked)
		}
		if c.Has("-a", "--all") {
			states = append(states, workspace.Ignored)
		}
		for _, file := range c.pathsOrAll(pathspecs) {
			c.a.git.stashed = slices.Concat(c.a.git.stashed, within(c.a.git.staged, file), []selection{{file, states}})
		}
		c.stashObstacles(root, states)
	case "pop", "apply", "branch":
		c.overwriteIgnored()
	case "drop", "clear":
		c.discardIfAny("drops the work that was just stashed", within(c.a.git.stashed, root))
	}
}

// stashObstacles finds what stands where a stash puts the last commit's files back, and is not stashed itself.
func (c *command) stashObstacles(root string, stashed []workspace.State) {
	left := slices.DeleteFunc(slices.Clone(newStates), func(s workspace.State) bool { return slices.Contains(stashed, s) })
	if root == "" || len(left) == 0 {
		return
	}
	obstacles, _ := c.obstacles(root, []workspace.Source{{Revision: "HEAD"}}, left)
	c.discardIfAny(overwritesNote, obstacles)
}

// removeWorktree finds what goes with a working tree. Git checks for changes first, but not for ignored files.
func (c *command) removeWorktree() {
	for _, word := range c.wordsOf(catalog.Value) {
		tree := c.a.locate(c.dir, word.Text, true).real
		if c.a.files.onDisk(tree+"/.git").Type != workspace.File {
			continue
		}
		e := effect.Effect{Action: effect.DiscardWork, Part: c.Part, Note: c.Note}
		if c.does(effect.DiscardWork) {
			c.a.risks(c.a.add(e), tree, false, selection{tree, unsavedStates})
		} else if c.a.places.Location(tree) != effect.Temp {
			e.Note = "removes a working tree with its ignored files"
			c.a.risks(c.a.add(e), tree, true, selection{tree, ignoredState})
		}
	}
}
