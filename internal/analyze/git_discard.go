package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace"
)

var (
	modifiedState = []workspace.State{workspace.Modified}
	ignoredState  = []workspace.State{workspace.Ignored}
	newStates     = []workspace.State{workspace.Untracked, workspace.Ignored}
)

// risks notes that a git command's effect takes away some files of the working tree at root.
func (a *analyzer) risks(index int, root string, ifProved bool, selections ...selection) {
	for _, s := range selections {
		a.atRisk = append(a.atRisk, risk{effect: index, root: root, path: s.path, states: s.states, ifProved: ifProved})
	}
}

// discardIfAny objects to an everyday command only if git says that the selections hold unsaved work.
func (c *command) discardIfAny(note string, selections []selection) {
	selections = slices.DeleteFunc(selections, func(s selection) bool { return c.a.files.onDisk(s.path).Type == workspace.Missing })
	if len(selections) > 0 {
		c.a.risks(c.a.add(effect.Effect{Action: effect.DiscardWork, Part: c.Part, Note: note}), c.repository(), true, selections...)
	}
}

// discardAll records a command that drops every uncommitted change. It always
// asks; git is consulted only to name the files.
func (c *command) discardAll(e effect.Effect) {
	index := c.a.add(e)
	if root := c.repository(); root != "" && c.Program() == "git" && len(c.Subcommand) == 1 {
		obstacles, _ := c.obstacles(root, c.forcedSources(), newStates)
		c.a.risks(index, root, false, append(obstacles, c.trackedWork(root, root)...)...)
	}
}

// forcedSources are the sources of a command that overwrites whatever is in its way.
func (c *command) forcedSources() []workspace.Source {
	sources := c.sources()
	resetsIndex := len(sources) == 0 && (c.Has("--staged", "-S") || c.hasDiscarded())
	if resetsIndex || len(c.a.git.visited) > 0 {
		return append(sources, workspace.Source{Revision: "HEAD"})
	}
	return sources
}

// trackedWork selects the unsaved work that git tracks at or below a path, by now.
func (c *command) trackedWork(root, file string) []selection {
	work := append(within(c.a.git.staged, file), selection{file, modifiedState})
	for _, origin := range c.a.files.holdings(file) {
		if !place.Within(origin, file) && place.Within(origin, root) {
			work = append(work, selection{origin, unsavedStates})
		}
	}
	return work
}

// pathOf returns a path that holds all that a pathspec matches, and whether it holds nothing else.
func (c *command) pathOf(root string, pathspec shell.Data) (file string, exact bool) {
	file = c.a.locate(c.dir, pathspec.Text, false).real
	isPattern := strings.HasPrefix(pathspec.Text, ":") || wild.Has(pathspec.Text) || c.Has("--icase-pathspecs")
	if isPattern || !effect.Known(file) || !place.Within(file, root) {
		return root, false
	}
	return file, true
}

// pathsOrAll returns the paths of some pathspecs. With none, git takes the whole working tree.
func (c *command) pathsOrAll(pathspecs []shell.Data) []string {
	root := c.repository()
	if root == "" {
		return nil
	}
	var paths []string
	for _, word := range pathspecs {
		file, _ := c.pathOf(root, word)
		paths = append(paths, file)
	}
	return orElse(paths, root)
}

// discardPaths records the loss of the changes in some pathspecs. Paths that are named, and are proved to hold none, pass.
func (c *command) discardPaths(pathspecs []shell.Data) {
	if len(pathspecs) == 0 {
		return
	}
	index := c.a.add(effect.Effect{Action: effect.DiscardWork, Part: c.Part})
	root := c.repository()
	if root == "" {
		return
	}
	sources := c.forcedSources()
	obstacles, known := c.obstacles(root, sources, newStates)
	// In `git checkout src` the word that git does not know as a revision is a path.
	known = known || sources[0].Revision == pathspecs[0].Text
	provable := true
	var work []selection
	for _, word := range pathspecs {
		file, exact := c.pathOf(root, word)
		_, _, changed := c.a.files.written(file)
		provable = provable && exact && !changed && file != root && word.Text != "."
		for _, obstacle := range obstacles {
			if place.Within(file, obstacle.path) && c.a.files.onDisk(obstacle.path).Type != workspace.Dir {
				work = append(work, obstacle)
			} else {
				work = append(work, within([]selection{obstacle}, file)...)
			}
		}
		if !known && file != root {
			work = append(work, selection{file, newStates})
		}
		work = append(work, c.trackedWork(root, file)...)
	}
	c.a.risks(index, root, provable, work...)
}

func (c *command) gitClean() {
	if c.Has("-n", "--dry-run") {
		return
	}
	index := c.a.add(effect.Effect{Action: effect.DiscardWork, Part: c.Part, Note: "deletes untracked files", DryRun: "git clean -n"})
	states := []workspace.State{workspace.Untracked}
	if c.Has("-X") {
		states = []workspace.State{workspace.Ignored}
	} else if c.Has("-x") {
		states = append(states, workspace.Ignored)
	}
	for _, file := range c.pathsOrAll(c.wordsOf(catalog.List)) {
		c.a.risks(index, c.repository(), false, append(c.a.git.droppedWork(file), selection{file, states})...)
	}
}

// gitCheckout tells branches from paths, which checkout takes in the same place.
func (c *command) gitCheckout() {
	operands := c.wordsOf(catalog.Value)[:0:0]
	for _, arg := range c.Operands() {
		operands = append(operands, c.word(arg))
	}
	switch creates := c.Has("-b", "-B", "--orphan"); {
	case c.DashesAt >= 0 && c.DashesAt < len(operands):
		c.discardPaths(operands[c.DashesAt:])
	case len(operands) > 0 && !creates && c.DashesAt < 0 && (c.isPathspec(operands[0]) || c.Has("--ours", "--theirs")):
		c.discardPaths(operands)
	case len(operands) > 1 && !creates:
		c.discardPaths(operands[1:])
	case creates || len(operands) > 0:
		c.perform(effect.Effect{Action: effect.GitSwitch})
	}
}

func (c *command) isPathspec(word shell.Data) bool {
	text := word.Text
	if word.Listing != nil || word.Flow.Has(effect.FromLostTrack|effect.FromDecoding) || word.Glob != "" || wild.Has(text) || strings.HasSuffix(text, "/") {
		return true
	}
	if text == "" || strings.ContainsAny(text[:1], ".:/") || c.a.files.kind(c.a.locate(c.dir, text, false).real) != workspace.Missing {
		return true
	}
	// A branch may hold a version, as in release/1.2, but seldom ends like a file.
	extension := strings.TrimPrefix(path.Ext(text), ".")
	return (len(extension) > 1 || extension == "c" || extension == "h") && len(extension) <= 4 && strings.Trim(extension, "abcdefghijklmnopqrstuvwxyz") == ""
}

// gitReset makes sure that no word could turn out to be --hard.
func (c *command) gitReset() {
	for i, arg := range c.Operands() {
		if word := c.word(arg); word.Text == effect.Hole && word.Listing == nil && (c.DashesAt < 0 || i < c.DashesAt) && !c.Has("--soft", "--mixed", "--hard") {
			c.a.Report(c.Part, effect.Obscured, "resets with a word that is not known")
		}
	}
}
