// Package git is the grammar of git: what its subcommands do to files that they do not name,
// and how one git command changes what a later one in the same call will do.
package git

import (
	"fairlead/internal/analyze/grammar"
	"fairlead/internal/analyze/loss"
	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// Call is what the git commands of one call have done so far.
type Call struct {
	ws     workspace.Workspace
	places *place.Map
	losses *loss.Ledger
	// effects are those of the whole call.
	effects *[]effect.Effect

	// staged holds new files that git now tracks, and so may remove.
	staged []loss.Selection
	// dropped holds paths that git may have stopped tracking, and so may clean away or overwrite.
	dropped []string
	// untracked holds the changed files that git was told by name to stop tracking.
	untracked []loss.Selection
	// stashed holds work whose only copy is now in the stash.
	stashed []loss.Selection
	// handlings are the commands that stage, commit and stash, in order.
	handlings []handling
	// visited holds revisions that the current commit or the index may now be at.
	visited []string
	// hasMoved says that `git mv` has run, which leaves a file where it is unless git tracks it.
	hasMoved bool
	// archived is the revision that was last written out as an archive.
	archived string
	// trees are the working trees that a command has needed to know of.
	trees []*tree
	// addedRemote says that a remote's name may no longer mean what the settings on disk say.
	addedRemote bool
}

// NewCall starts the record of a call, whose effects it reads as they grow.
func NewCall(ws workspace.Workspace, places *place.Map, losses *loss.Ledger, effects *[]effect.Effect) *Call {
	return &Call{ws: ws, places: places, losses: losses, effects: effects}
}

// Command is a command as it bears on git. Its program may be another, such as patch or tar.
type Command struct {
	*grammar.Command
	call *Call
}

// Command returns one of the call's commands.
func (r *Call) Command(command *grammar.Command) Command { return Command{command, r} }

// IsGit reports whether the program is git itself.
func (c Command) IsGit() bool { return c.Program() == "git" }

// Judge runs the entry's grammar, if it is one of git's. The roles of the arguments still apply.
func (c Command) Judge() {
	switch c.Grammar {
	case "git-checkout":
		c.checkout()
	case "git-clean":
		c.clean()
	case "git-clone":
		c.clone()
	case "git-config":
		c.config()
	case "git-reset":
		c.reset()
	}
}

// TopLevel returns the working tree's root if that is all that the command prints, and otherwise "".
func (c Command) TopLevel() string {
	if !c.Is("rev-parse") || !c.asksOnlyForTopLevel() {
		return ""
	}
	return c.Repository()
}

// Names lists the files that a command such as `git ls-files` or `git diff --name-only` may print.
func (c Command) Names(pathspecs []shell.Data) *overlay.Listing {
	return c.changedOnly(c.trackedFiles(pathspecs))
}
