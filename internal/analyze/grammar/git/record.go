package git

import (
	"slices"

	"fairlead/internal/analyze/loss"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// Follow judges what a git subcommand does to files that it does not name, and records it for later ones.
func (c Command) Follow() {
	c.followHead()
	c.noteForeignContent()
	c.followIndex()
	switch {
	case !c.IsGit() || c.Is("add", "stage", "rm") && c.Has("-n", "--dry-run"):
	case c.Is("remote"):
		c.remote()
	case c.Is("add", "stage", "update-index"):
		c.recordStaging()
	case c.Is("mv"):
		c.call.hasMoved = true
	case c.Is("commit"):
		c.call.visit("HEAD")
	case c.Is("archive") && len(c.Operands()) > 0:
		c.call.archived = c.Operands()[0].Text
	case c.Is("bisect") && c.Performs(effect.GitLocal):
		c.overwriteIgnored()
	case c.Is("stash"):
		c.stash()
	case c.Key == "git worktree remove":
		c.removeWorktree()
	case c.Is("rm", "restore", "reset", "read-tree"):
		if c.Is("reset") && c.Has("--keep") {
			c.overwriteIgnored()
		}
		c.recordUnstaging()
		c.recordVisits()
	case c.Is("checkout", "switch", "merge", "pull", "rebase", "cherry-pick", "revert", "am"):
		if c.Has("--abort", "--skip") {
			c.discardIfAny("removes the files that were just staged", loss.Within(c.call.staged, c.Repository()))
		}
		c.overwriteIgnored()
		c.recordVisits()
	}
}

func (r *Call) visit(revision string) {
	if !slices.Contains(r.visited, revision) && len(r.visited) < mostVisited {
		r.visited = append(r.visited, revision)
	}
}

// mostVisited bounds how many more questions git is asked for each command.
const mostVisited = 4

func (c Command) recordVisits() {
	for _, source := range c.sources() {
		if source.Use == workspace.Checkout && effect.Known(source.Revision) {
			c.call.visit(source.Revision)
		}
	}
}

func (c Command) recordStaging() {
	isPlumbing := c.Is("update-index")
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
	for _, file := range c.pathsOrAll(c.OperandWords()) {
		c.call.staged = append(c.call.staged, loss.Selection{Path: file, States: states})
		for _, origin := range c.Files.Holdings(file) {
			if !workspace.Within(origin, file) {
				c.call.staged = append(c.call.staged, loss.Selection{Path: origin, States: states})
			}
		}
	}
}

// hasWord finds a flag that the entry accepts without listing it.
func (c Command) hasWord(text string) bool {
	return slices.ContainsFunc(c.Words, func(word shell.Data) bool { return word.Text == text })
}

func (c Command) recordUnstaging() {
	pathspecs := c.OperandWords()
	switch {
	case c.Is("reset") && c.Has("--soft", "--hard"), c.Is("rm") && !c.Has("--cached"):
		return
	case c.Is("restore") && !c.Has("-S", "--staged"):
		return
	case c.Is("reset", "read-tree") && c.DashesAt < 0:
		pathspecs = nil
	case c.Is("reset"):
		pathspecs = pathspecs[c.DashesAt:]
	}
	for _, file := range c.pathsOrAll(pathspecs) {
		c.call.dropped = append(c.call.dropped, file)
		if c.Is("rm") {
			c.call.untracked = append(c.call.untracked, loss.Selection{Path: file, States: modifiedState})
		}
	}
}

// droppedWork is the changed files at or below a path that git may no longer track.
func (r *Call) droppedWork(dir string) []loss.Selection {
	work := make([]loss.Selection, len(r.dropped))
	for i, file := range r.dropped {
		work[i] = loss.Selection{Path: file, States: modifiedState}
	}
	return loss.Within(work, dir)
}

func (c Command) stash() {
	root, verb := c.Repository(), "push"
	if len(c.Subcommand) > 1 {
		verb = c.Subcommand[1]
	}
	switch verb {
	case "push", "save":
		var pathspecs []shell.Data
		if verb == "push" {
			pathspecs = c.OperandWords()
		}
		states := []workspace.State{workspace.Modified}
		if c.Has("-u", "--include-untracked", "-a", "--all") {
			states = append(states, workspace.Untracked)
		}
		if c.Has("-a", "--all") {
			states = append(states, workspace.Ignored)
		}
		for _, file := range c.pathsOrAll(pathspecs) {
			c.call.stashed = slices.Concat(c.call.stashed, loss.Within(c.call.staged, file),
				[]loss.Selection{{Path: file, States: states}})
		}
		c.stashObstacles(root, states)
	case "pop", "apply", "branch":
		c.overwriteIgnored()
	case "drop", "clear":
		c.discardIfAny("drops the work that was just stashed", loss.Within(c.call.stashed, root))
	}
}

// stashObstacles finds what stands where a stash puts the last commit's files back, and is not stashed itself.
func (c Command) stashObstacles(root string, stashed []workspace.State) {
	left := slices.DeleteFunc(slices.Clone(newStates), func(s workspace.State) bool {
		return slices.Contains(stashed, s)
	})
	if root == "" || len(left) == 0 {
		return
	}
	var obstacles []loss.Selection
	files, _ := c.incoming(root, workspace.Source{Revision: "HEAD"})
	for _, file := range files {
		switch obstacle := c.obstacleAt(root, file); {
		case obstacle == "":
		case obstacle == file && c.Files.OnDisk(file).Type != workspace.Dir:
			// A file of the very name is stashed, even if it has been taken out of the index.
			c.call.stashed = append(c.call.stashed, loss.Selection{Path: file, States: newStates})
		default:
			obstacles = append(obstacles, loss.Selection{Path: obstacle, States: left})
			obstacles = append(obstacles, c.call.droppedWork(obstacle)...)
		}
	}
	c.discardIfAny(overwritesNote, obstacles)
}

// removeWorktree finds what goes with a working tree. Git checks for changes first, but not for ignored files.
func (c Command) removeWorktree() {
	for _, word := range c.WordsOf(catalog.Value) {
		tree := c.Files.Locate(c.Dir(), word.Text, true).Real
		if c.Files.OnDisk(tree+"/.git").Type != workspace.File {
			continue
		}
		e := effect.Effect{Action: effect.DiscardWork, Part: c.Part, Note: c.Note}
		if c.Performs(effect.DiscardWork) {
			c.call.losses.Discards(c.Host.Add(e), tree, loss.Selection{Path: tree, States: loss.Unsaved})
		} else if c.call.places.Location(tree) != effect.Temp {
			e.Note = "removes a working tree with its ignored files"
			c.call.losses.DiscardsUnlessClean(c.Host.Add(e), tree, true,
				loss.Selection{Path: tree, States: ignoredState})
		}
	}
}

// noteForeignContent marks a look into another repository's commits as one at private data, like a read of its files.
func (c Command) noteForeignContent() {
	if !c.IsGit() || !c.Is("show", "log", "diff", "cat-file", "grep", "blame", "archive", "format-patch") {
		return
	}
	dir := c.Files.Resolve(c.Dir(), true)
	if c.call.places.Location(dir) == effect.Outside && !c.call.places.IsPublic(dir) {
		c.Host.Add(effect.Effect{Action: effect.Load, Part: c.Part, Target: dir, Place: effect.Outside, Private: true})
	}
}
