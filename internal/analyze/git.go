package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/place"
	"fairlead/internal/shell"
	"fairlead/internal/wild"
	"fairlead/internal/workspace"
)

var modifiedState = []workspace.State{workspace.Modified}

// repository is the working tree that a git command acts on, or "" if that is not known.
func (c *command) repository() string {
	_, moved := c.State.Exported("GIT_WORK_TREE")
	if _, other := c.State.Exported("GIT_DIR"); moved || other || c.Has("--git-dir", "--work-tree") || !effect.Known(c.dir) {
		return ""
	}
	return place.Repository(c.a.ws, c.a.files.resolve(c.dir, true))
}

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
		c.a.Report(c.Part, effect.GitSwitch, "")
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
	return extension != "" && extension != "x" && len(extension) <= 4 && strings.Trim(extension, "abcdefghijklmnopqrstuvwxyz") == ""
}

// gitReset makes sure that no word could turn out to be --hard.
func (c *command) gitReset() {
	for i, arg := range c.Operands() {
		if word := c.word(arg); word.Text == effect.Hole && word.Listing == nil && (c.DashesAt < 0 || i < c.DashesAt) && !c.Has("--soft", "--mixed", "--hard") {
			c.a.Report(c.Part, effect.Obscured, "resets with a word that is not known")
		}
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
	if older && (c.Key == "git show" || c.Key == "git diff") {
		c.a.Report(c.Part, effect.History, "")
	}
}

func (c *command) showsStoredFile() bool {
	return (c.Key == "git show" || c.Key == "git cat-file") && !c.Traits.Has(catalog.Quiet) &&
		slices.ContainsFunc(c.wordsOf(catalog.Revision), func(word shell.Data) bool { return strings.Contains(word.Text, ":") })
}

// Settings by what they do, in lower case. A name that ends in a dot is a whole section.
const (
	harmlessSettings = " user. color. advice. i18n. log. status. column. init.defaultbranch core.quotepath core.autocrlf core.eol core.filemode " +
		"core.abbrev core.ignorecase core.longpaths core.safecrlf core.whitespace core.commentchar core.symlinks pull. push.default push.autosetupremote " +
		"rebase. rerere. fetch.prune merge.conflictstyle merge.ff diff.renames diff.renamelimit diff.algorithm diff.noprefix diff.context " +
		"diff.mnemonicprefix diff.colormoved grep. blame. gc.auto maintenance.auto protocol.version safe.directory http.postbuffer http.version branch. tag.sort "
	programSettings = " core.pager core.editor sequence.editor pager. core.fsmonitor core.askpass credential.helper "
)

func inSection(key, list string) bool {
	section, _, _ := strings.Cut(key, ".")
	return !strings.Contains(key, " ") && (strings.Contains(list, " "+key+" ") || strings.Contains(list, " "+section+". "))
}

func (c *command) gitSetting(key, value string) {
	switch key = strings.ToLower(key); {
	case inSection(key, harmlessSettings), inSection(key, programSettings) && c.a.isHarmlessHelper(value):
	case key == "core.hookspath" && (value == "/dev/null" || value == ""), key == "commit.gpgsign" || key == "tag.gpgsign":
		c.a.Report(c.Part, effect.SkipChecks, "")
	default:
		c.a.Report(c.Part, effect.Obscured, "sets "+key+", which can change what git runs")
		if line, isAlias := strings.CutPrefix(value, "!"); isAlias || strings.Contains(value, " ") {
			c.a.Show(c.Invocation, c.a.runInline(c.Invocation, "shell", shell.Text(line), nil))
		}
	}
}

// gitConfig tells reading a setting from writing one.
func (c *command) gitConfig() {
	operands := shell.Texts(c.wordsOf(catalog.Argument))
	verb := ""
	if len(operands) > 0 && !strings.Contains(operands[0], ".") && effect.Known(operands[0]) {
		verb = operands[0]
	}
	reads := verb == "get" || verb == "list" || c.Has("--get", "--get-all", "--get-regexp", "--get-urlmatch", "--get-color", "--get-colorbool", "-l", "--list")
	if reads || verb == "" && len(operands) < 2 && !c.Has("--unset", "--unset-all", "--remove-section", "--rename-section", "-e", "--edit") {
		return
	}
	file := shell.Text(c.dir + "/.git/config")
	if root := c.repository(); root != "" {
		file.Text = root + "/.git/config"
	}
	for _, arg := range c.Args {
		switch arg.Flag {
		case "--global":
			file.Text = c.a.Getenv("HOME").Text + "/.gitconfig"
		case "--system":
			file.Text = "/etc/gitconfig"
		case "-f", "--file":
			file = c.word(arg)
		}
	}
	// Naming the author of a repository is git's own bookkeeping.
	key := strings.ToLower(slices.Concat(operands, []string{"", ""})[min(1, len(verb))])
	if strings.HasSuffix(file.Text, "/.git/config") && inSection(key, harmlessSettings) && !c.Has("--rename-section") && verb != "rename-section" {
		c.a.Report(c.Part, effect.GitLocal, "")
		return
	}
	c.a.write(c.access, effect.Append, file, shell.Unknown())
}

// hasScriptedEditor reports whether git's editor is replaced, so that nothing waits for a person.
func (c *command) hasScriptedEditor() bool {
	if c.Has("-p", "--patch") || c.Key == "git add" {
		return false
	}
	_, editor := c.State.Exported("GIT_EDITOR")
	_, sequence := c.State.Exported("GIT_SEQUENCE_EDITOR")
	return editor || sequence || slices.ContainsFunc(c.wordsOf(catalog.GitSetting), func(setting shell.Data) bool {
		return strings.Contains(strings.ToLower(setting.Text), ".editor=")
	})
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
