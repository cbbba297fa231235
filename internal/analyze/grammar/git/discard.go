package git

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/loss"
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

// discardIfAny objects to an everyday command only if git says that the selections hold unsaved work.
func (c Command) discardIfAny(note string, selections []loss.Selection) {
	selections = slices.DeleteFunc(selections, func(s loss.Selection) bool {
		return c.Files.OnDisk(s.Path).Type == workspace.Missing
	})
	if len(selections) > 0 {
		c.call.losses.DiscardsUnlessClean(c.Host.Add(effect.Effect{Action: effect.DiscardWork, Part: c.Part,
			Note: note}), c.Repository(), true, selections...)
	}
}

// DiscardAll records a command that drops every uncommitted change. It always
// asks; git is consulted only to name the files.
func (c Command) DiscardAll(e effect.Effect) {
	index := c.Host.Add(e)
	if root := c.Repository(); root != "" && c.IsGit() && len(c.Subcommand) == 1 {
		obstacles, _ := c.obstacles(root, c.forcedSources(), newStates)
		c.call.losses.Discards(index, root, append(obstacles, c.trackedWork(root, root)...)...)
	}
}

// forcedSources are the sources of a command that overwrites whatever is in its way.
func (c Command) forcedSources() []workspace.Source {
	sources := c.sources()
	resetsIndex := len(sources) == 0 && (c.Has("--staged", "-S") || c.hasDiscarded())
	if resetsIndex || len(c.call.visited) > 0 {
		return append(sources, workspace.Source{Revision: "HEAD"})
	}
	return sources
}

// trackedWork selects the unsaved work that git tracks at or below a path, by now.
func (c Command) trackedWork(root, file string) []loss.Selection {
	work := append(loss.Within(c.call.staged, file), loss.Selection{Path: file, States: modifiedState})
	for _, origin := range c.Files.Holdings(file) {
		if !workspace.Within(origin, file) && workspace.Within(origin, root) {
			work = append(work, loss.Selection{Path: origin, States: loss.Unsaved})
		}
	}
	return work
}

// pathOf returns a path that holds all that a pathspec matches, and whether it holds nothing else.
func (c Command) pathOf(root string, pathspec shell.Data) (file string, exact bool) {
	file = c.Files.Locate(c.Dir(), pathspec.Text, false).Real
	isPattern := strings.HasPrefix(pathspec.Text, ":") || wild.Has(pathspec.Text) || c.Has("--icase-pathspecs")
	if isPattern || !effect.Known(file) || !workspace.Within(file, root) {
		return root, false
	}
	return file, true
}

// pathsOrAll returns the paths of some pathspecs. With none, git takes the whole working tree.
func (c Command) pathsOrAll(pathspecs []shell.Data) []string {
	root := c.Repository()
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

// DiscardPaths records the loss of the changes in some pathspecs. Paths that are named, and are proved to hold
// none, pass.
func (c Command) DiscardPaths(pathspecs []shell.Data) {
	if len(pathspecs) == 0 {
		return
	}
	index := c.Host.Add(effect.Effect{Action: effect.DiscardWork, Part: c.Part})
	root := c.Repository()
	if root == "" {
		return
	}
	sources := c.forcedSources()
	obstacles, known := c.obstacles(root, sources, newStates)
	// In `git checkout src` the word that git does not know as a revision is a path.
	known = known || sources[0].Revision == pathspecs[0].Text
	provable := true
	var work []loss.Selection
	for _, word := range pathspecs {
		file, exact := c.pathOf(root, word)
		_, _, changed := c.Files.Written(file)
		provable = provable && exact && !changed && file != root && word.Text != "."
		for _, obstacle := range obstacles {
			if workspace.Within(file, obstacle.Path) && c.Files.OnDisk(obstacle.Path).Type != workspace.Dir {
				work = append(work, obstacle)
			} else {
				work = append(work, loss.Within([]loss.Selection{obstacle}, file)...)
			}
		}
		if !known && file != root {
			work = append(work, loss.Selection{Path: file, States: newStates})
		}
		work = append(work, c.trackedWork(root, file)...)
	}
	c.call.losses.DiscardsUnlessClean(index, root, provable, work...)
}

func (c Command) clean() {
	if c.Has("-n", "--dry-run") {
		return
	}
	index := c.Host.Add(effect.Effect{
		Action: effect.DiscardWork, Part: c.Part, Note: "deletes untracked files", DryRun: "git clean -n",
	})
	states := []workspace.State{workspace.Untracked}
	if c.Has("-X") {
		states = []workspace.State{workspace.Ignored}
	} else if c.Has("-x") {
		states = append(states, workspace.Ignored)
	}
	for _, file := range c.pathsOrAll(c.WordsOf(catalog.List)) {
		c.call.losses.Discards(index, c.Repository(),
			append(c.call.droppedWork(file), loss.Selection{Path: file, States: states})...)
	}
}

// checkout tells branches from paths, which checkout takes in the same place.
func (c Command) checkout() {
	operands := c.OperandWords()
	switch creates := c.Has("-b", "-B", "--orphan"); {
	case c.DashesAt >= 0 && c.DashesAt < len(operands):
		c.DiscardPaths(operands[c.DashesAt:])
	case len(operands) > 0 && !creates && c.DashesAt < 0 && (c.isPathspec(operands[0]) || c.Has("--ours", "--theirs")):
		c.DiscardPaths(operands)
	case len(operands) > 1 && !creates:
		c.DiscardPaths(operands[1:])
	case creates || len(operands) > 0:
		c.Host.Perform(effect.Effect{Action: effect.GitSwitch})
	}
}

func (c Command) isPathspec(word shell.Data) bool {
	text := word.Text
	if word.Listing != nil || word.Flow.Has(effect.FromLostTrack|effect.FromDecoding) || word.Glob != "" ||
		wild.Has(text) || strings.HasSuffix(text, "/") {
		return true
	}
	if text == "" || strings.ContainsAny(text[:1], ".:/") ||
		c.Files.Kind(c.Files.Locate(c.Dir(), text, false).Real) != workspace.Missing {
		return true
	}
	// A branch may hold a version, as in release/1.2, but seldom ends like a file.
	extension := strings.TrimPrefix(path.Ext(text), ".")
	fitsLength := 1 < len(extension) && len(extension) <= 4
	return extension == "c" || extension == "h" ||
		fitsLength && strings.Trim(extension, "abcdefghijklmnopqrstuvwxyz") == ""
}

// reset makes sure that no word could turn out to be --hard.
func (c Command) reset() {
	for i, arg := range c.Operands() {
		word := c.Word(arg)
		mayBeFlag := c.DashesAt < 0 || i < c.DashesAt
		if mayBeFlag && word.Text == effect.Hole && word.Listing == nil && !c.Has("--soft", "--mixed", "--hard") {
			c.Report(effect.Obscured, "resets with a word that is not known")
		}
	}
}
