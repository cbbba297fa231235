package analyze

import (
	"path"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace"
)

var modifiedState = []workspace.State{workspace.Modified}

// discardAll records a command that drops every uncommitted change. It always
// asks; git is consulted only to name the files.
func (c *command) discardAll(e effect.Effect) {
	index := c.a.add(e)
	if root := c.repository(); root != "" && c.Program() == "git" && len(c.Subcommand) == 1 {
		c.a.atRisk = append(c.a.atRisk, risk{effect: index, path: root, states: modifiedState})
	}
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
	provable := true
	var paths []string
	for _, word := range pathspecs {
		file := c.a.locate(c.dir, word.Text, false).real
		_, _, changed := c.a.files.written(file)
		if !effect.Known(file) || strings.HasPrefix(word.Text, ":") || wild.Has(word.Text) || !place.Within(file, root) {
			file, provable = root, false
		}
		provable = provable && !changed && file != root && word.Text != "."
		paths = append(paths, file)
	}
	for _, file := range paths {
		c.a.atRisk = append(c.a.atRisk, risk{effect: index, path: file, states: modifiedState, ifProved: provable})
	}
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
	pathspecs := c.wordsOf(catalog.List)
	if root := c.repository(); root != "" {
		for _, word := range pathspecs {
			file := c.a.locate(c.dir, word.Text, false).real
			if !effect.Known(file) || wild.Has(word.Text) || !place.Within(file, root) || strings.HasPrefix(word.Text, ":") {
				file = root
			}
			c.a.atRisk = append(c.a.atRisk, risk{effect: index, path: file, states: states})
		}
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
