package git

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace"
)

// Repository is the working tree that a git command acts on, or "" if that is not known.
func (c Command) Repository() string {
	_, moved := c.State.Exported("GIT_WORK_TREE")
	if _, other := c.State.Exported("GIT_DIR"); moved || other || c.Has("--git-dir", "--work-tree") ||
		!effect.Known(c.Dir()) {
		return ""
	}
	return place.Repository(c.call.ws, c.Files.Resolve(c.Dir(), true))
}

func (c Command) clone() {
	operands := c.Operands()
	if len(operands) == 0 {
		return
	}
	if len(operands) == 1 {
		name := strings.TrimSuffix(path.Base(strings.ReplaceAll(operands[0].Text, ":", "/")), ".git")
		c.Args = append(c.Args, catalog.Arg{Role: catalog.Create, Text: name, Index: -1})
	}
}

// ShowsStoredFile reports whether the command prints files as a commit holds them.
func (c Command) ShowsStoredFile() bool {
	return c.Is("archive") || c.Is("show", "cat-file") && !c.Traits.Has(catalog.Quiet) &&
		slices.ContainsFunc(c.WordsOf(catalog.Revision), func(word shell.Data) bool {
			return strings.Contains(word.Text, ":")
		})
}

// trackedFiles lists what git may name below some pathspecs. Only for a marked file is git asked whether it is tracked.
func (c Command) trackedFiles(pathspecs []shell.Data) *overlay.Listing {
	var globs []string
	for _, word := range pathspecs {
		if c.Key != "git ls-files" || !word.Known() || strings.HasPrefix(word.Text, ":") {
			globs = nil
			break
		}
		glob := strings.TrimSuffix(path.Clean(word.Text), ".")
		globs = append(globs, glob, glob+"/*", strings.TrimPrefix(glob+"/*", "/"))
	}
	root, others := c.Repository(), c.Has("-o", "--others", "-i", "--ignored")
	return c.Files.Tree(c.Dir(), []shell.Data{shell.Text(".")}, func(i overlay.Item) bool {
		if i.Kind == workspace.Dir {
			return !overlay.IsBulk(i) || others && path.Base(i.Real) != ".git"
		}
		if len(globs) > 0 && !slices.ContainsFunc(globs, func(glob string) bool {
			return wild.Match(glob, strings.TrimPrefix(i.Spelled, "./"))
		}) {
			return false
		}
		if root == "" || c.call.places.Marks(i.Real) == 0 && i.Kind != workspace.Symlink {
			return true
		}
		changes, err := c.call.ws.Changes(root, []string{i.Real})
		return err != nil || !slices.ContainsFunc(changes, func(change workspace.Change) bool {
			skipsIgnored := c.Has("--exclude-standard") && !c.Has("-i", "--ignored")
			leftOut := change.State == workspace.Ignored && (!others || skipsIgnored) ||
				change.State == workspace.Untracked && !others
			return leftOut && workspace.Within(i.Real, change.Path)
		})
	})
}

// changedOnly narrows the tracked files to those that git would name as changed. Git is asked
// only about files in marked places, since the others decide no verdict.
func (c Command) changedOnly(tracked *overlay.Listing) *overlay.Listing {
	modifiedOnly := c.Is("ls-files") && c.Has("-m", "--modified") && !c.Has("-c", "--cached", "-o", "--others")
	if !modifiedOnly && !c.Is("diff", "show", "log", "diff-tree") {
		return tracked
	}
	namesCommit := slices.ContainsFunc(c.Operands(), func(arg catalog.Arg) bool {
		isPath := strings.Contains(arg.Text, "*") || c.Files.Kind(overlay.Join(c.Dir(), arg.Text)) != workspace.Missing
		return arg.Text != "HEAD" && !isPath
	})
	// A git command earlier in the call may have moved HEAD or the index.
	moved := slices.ContainsFunc(*c.call.effects, func(e effect.Effect) bool {
		return e.Action == effect.GitLocal || e.Action == effect.GitSwitch
	})
	if !modifiedOnly && (namesCommit || moved || !c.Is("diff")) {
		tracked.Guessed = true
		return tracked
	}
	return tracked.Only(func(i overlay.Item) bool {
		return c.call.places.Marks(i.Real) == 0 || !c.call.losses.IsCommitted(i.Real)
	})
}

func (c Command) asksOnlyForTopLevel() bool {
	asked := slices.DeleteFunc(shell.Texts(c.Words[c.SubcommandAt+2:]), func(word string) bool {
		return word == "--path-format=absolute" || word == "-q" || word == "--quiet"
	})
	return slices.Equal(asked, []string{"--show-toplevel"})
}

// Is reports whether the command is one of git's subcommands, several of which share an entry.
func (c Command) Is(subcommands ...string) bool {
	return c.IsGit() && len(c.Subcommand) > 0 && slices.Contains(subcommands, c.Subcommand[0])
}
