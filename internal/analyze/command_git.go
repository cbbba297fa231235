package analyze

import (
	"strings"

	"fairlead/internal/analyze/grammar"
	"fairlead/internal/analyze/grammar/git"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// gitAdd finds a secret that is forced past .gitignore, and so copied into the repository.
func (c *command) gitAdd() {
	c.stageSecrets()
	if !c.Has("-f", "--force") {
		return
	}
	use := c.access()
	use.recursive = true
	for _, word := range c.OperandWords() {
		c.a.reveal(c.Part, c.a.read(use, effect.Read, word), "commits")
	}
}

func (c *command) namesRemoteHostname(word shell.Data) bool {
	if strings.Contains(word.Text, "::") {
		c.a.Report(c.Part, effect.Obscured, "reaches a remote through a helper program")
		return false
	}
	isAddress := grammar.LooksRemote(word.Text) && !strings.HasPrefix(word.Text, "file:")
	clonesUnknown := c.git().Is("clone") && strings.HasPrefix(word.Text, effect.Hole)
	return isAddress || clonesUnknown
}

// addWorktree makes a new working tree part of the project, wherever it is.
func (c *command) addWorktree(word shell.Data) {
	at := c.a.locate(c.Dir(), word.Text, true)
	isOutside := effect.Known(at.Real) && c.a.places.Location(at.Real) == effect.Outside
	if isOutside && c.a.files.Kind(at.Real) == workspace.Missing && c.a.marks(at) == 0 &&
		c.isProjects(shell.Text(".")) {
		c.a.places.AddRoot(at.Real)
	}
	c.a.write(c.access(), effect.Create, word, shell.Data{})
}

// revision handles an argument of log, show or diff. It may name a secret's content, or an older commit.
func (c *command) revision(word shell.Data) {
	commit, file, hasFile := strings.Cut(word.Text, ":")
	if !hasFile {
		file = word.Text
	}
	showsContent := !c.Traits.Has(catalog.Quiet) && c.Output != "names"
	if at := c.a.locate(c.Dir(), file, true); showsContent && file != "" && c.a.isSecret(at) {
		c.take(shell.Data{Text: effect.Hole, Flow: effect.FromSecretFile, Origin: at.Real, From: c.Part})
	}
	isHash := len(commit) >= 7 && strings.Trim(commit, "0123456789abcdef.") == ""
	older := isHash || strings.ContainsAny(commit, "~^") || strings.Contains(commit, "@{")
	isRelease := len(commit) > 1 && commit[0] == 'v' && strings.Trim(commit, "v0123456789.") == ""
	if (older || isRelease) && c.git().Is("show", "diff") {
		c.a.Report(c.Part, effect.ReadCommits, "")
	}
}

func (c *command) gitSetting(key, value string) {
	switch key = strings.ToLower(key); {
	case git.IsHarmlessSetting(key, value), git.NamesProgram(key) && c.a.isHarmlessHelper(value):
	case key == "core.hookspath" && (value == "/dev/null" || value == ""),
		key == "commit.gpgsign" || key == "tag.gpgsign":
		c.a.add(effect.Effect{Action: effect.SkipChecks, Part: c.Part, Target: key})
	default:
		c.a.Report(c.Part, effect.Obscured, "sets "+key+", which can change what git runs")
		if line, isAlias := strings.CutPrefix(value, "!"); isAlias || strings.Contains(value, " ") {
			c.a.Show(c.Invocation, c.a.runInline(c.Invocation, shellLanguage, shell.Text(line), nil))
		}
	}
}
