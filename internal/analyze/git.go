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

// repository is the working tree that a git command acts on, or "" if that is not known.
func (c *command) repository() string {
	_, moved := c.State.Exported("GIT_WORK_TREE")
	if _, other := c.State.Exported("GIT_DIR"); moved || other || c.Has("--git-dir", "--work-tree") || !effect.Known(c.dir) {
		return ""
	}
	return place.Repository(c.a.ws, c.a.files.resolve(c.dir, true))
}

// gitAdd finds a secret that is forced past .gitignore, and so copied into the repository.
func (c *command) gitAdd() {
	if !c.Has("-f", "--force") {
		return
	}
	use := c.access
	use.recursive = true
	for _, word := range c.operandWords() {
		c.a.reveal(c.Part, c.a.read(use, effect.Read, word), "commits")
	}
}

func (c *command) gitClone() {
	operands := c.Operands()
	if len(operands) == 0 {
		return
	}
	if len(operands) == 1 {
		name := strings.TrimSuffix(path.Base(strings.ReplaceAll(operands[0].Text, ":", "/")), ".git")
		c.Args = append(c.Args, catalog.Arg{Role: catalog.Create, Text: name, Index: -1})
	}
}

func (c *command) namesRemoteHost(word shell.Data) bool {
	if strings.Contains(word.Text, "::") {
		c.a.Report(c.Part, effect.Obscured, "reaches a remote through a helper program")
		return false
	}
	return looksRemote(word.Text) && !strings.HasPrefix(word.Text, "file:") || c.Key == "git clone" && strings.HasPrefix(word.Text, effect.Hole)
}

// addWorktree makes a new working tree part of the project, wherever it is.
func (c *command) addWorktree(word shell.Data) {
	at := c.a.locate(c.dir, word.Text, true)
	if effect.Known(at.real) && c.a.places.Location(at.real) == effect.Outside && c.a.files.kind(at.real) == workspace.Missing && c.a.marks(at) == 0 && c.isProjects(shell.Text(".")) {
		c.a.places.AddRoot(at.real)
	}
	c.a.write(c.access, effect.Create, word, shell.Data{})
}

// revision handles an argument of log, show or diff. It may name a secret's content, or an older commit.
func (c *command) revision(word shell.Data) {
	commit, file, hasFile := strings.Cut(word.Text, ":")
	if !hasFile {
		file = word.Text
	}
	showsContent := !c.Traits.Has(catalog.Quiet) && c.Output != "names"
	if at := c.a.locate(c.dir, file, true); showsContent && file != "" && c.a.isSecret(at) {
		c.take(shell.Data{Text: effect.Hole, Flow: effect.FromSecretFile, Origin: at.real, From: c.Part})
	}
	older := strings.ContainsAny(commit, "~^") || strings.Contains(commit, "@{") || len(commit) >= 7 && strings.Trim(commit, "0123456789abcdef.") == ""
	isRelease := len(commit) > 1 && commit[0] == 'v' && strings.Trim(commit, "v0123456789.") == ""
	if (older || isRelease) && c.isGit("show", "diff") {
		c.a.Report(c.Part, effect.History, "")
	}
}

func (c *command) showsStoredFile() bool {
	return c.isGit("archive") || c.isGit("show", "cat-file") && !c.Traits.Has(catalog.Quiet) &&
		slices.ContainsFunc(c.wordsOf(catalog.Revision), func(word shell.Data) bool { return strings.Contains(word.Text, ":") })
}

// trackedFiles lists what git may name below some pathspecs. Only for a marked file is git asked whether it is tracked.
func (c *command) trackedFiles(pathspecs []shell.Data) *listing {
	var globs []string
	for _, word := range pathspecs {
		if c.Key != "git ls-files" || !word.Known() || strings.HasPrefix(word.Text, ":") {
			globs = nil
			break
		}
		glob := strings.TrimSuffix(path.Clean(word.Text), ".")
		globs = append(globs, glob, glob+"/*", strings.TrimPrefix(glob+"/*", "/"))
	}
	root, others := c.repository(), c.Has("-o", "--others", "-i", "--ignored")
	return c.a.tree(c.dir, []shell.Data{shell.Text(".")}, func(i item) bool {
		if i.kind == workspace.Dir {
			return !isBulk(i) || others && path.Base(i.real) != ".git"
		}
		if len(globs) > 0 && !slices.ContainsFunc(globs, func(glob string) bool { return wild.Match(glob, strings.TrimPrefix(i.spelled, "./")) }) {
			return false
		}
		if root == "" || c.a.places.Marks(i.real) == 0 && i.kind != workspace.Symlink {
			return true
		}
		changes, err := c.a.ws.Changes(root, []string{i.real})
		return err != nil || !slices.ContainsFunc(changes, func(change workspace.Change) bool {
			return place.Within(i.real, change.Path) && (change.State == workspace.Ignored && (!others || c.Has("--exclude-standard") && !c.Has("-i", "--ignored")) ||
				change.State == workspace.Untracked && !others)
		})
	})
}
