package git

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// Settings by what they do, in lower case. A name that ends in a dot is a whole section.
const (
	harmlessSettings = " user. color. advice. i18n. log. status. column. init.defaultbranch core.quotepath " +
		"core.autocrlf core.eol core.filemode " +
		"core.abbrev core.ignorecase core.longpaths core.safecrlf core.whitespace core.commentchar " +
		"core.symlinks pull. push.default push.autosetupremote " +
		"rebase. rerere. fetch.prune merge.conflictstyle merge.ff diff.renames diff.renamelimit diff.algorithm " +
		"diff.noprefix diff.context " +
		"diff.mnemonicprefix diff.colormoved grep. blame. gc.auto maintenance.auto protocol.version " +
		"safe.directory http.postbuffer http.version branch. tag.sort "
	programSettings = " core.pager core.editor sequence.editor pager. core.fsmonitor core.askpass credential.helper "
)

func inSection(key, list string) bool {
	section, _, _ := strings.Cut(key, ".")
	return !strings.Contains(key, " ") && (text.Among(key, list) || text.Among(section+".", list))
}

// NamesProgram reports whether a setting's value is a program that git starts.
func NamesProgram(key string) bool { return inSection(key, programSettings) }

// IsHarmlessSetting reports whether a setting changes nothing that git runs or reaches.
// It leaves out a branch's remote where that is an address, since it takes the place of origin.
func IsHarmlessSetting(key, value string) bool {
	namesRemote := strings.HasSuffix(key, ".remote") || strings.HasSuffix(key, ".pushremote")
	isAddress := value != "." && strings.ContainsAny(value, ":/.") || !effect.Known(value)
	return inSection(key, harmlessSettings) && effect.Known(key) && (!namesRemote || !isAddress)
}

// config tells reading a setting from writing one.
func (c Command) config() {
	operands := shell.Texts(c.WordsOf(catalog.Argument))
	verb := ""
	if len(operands) > 0 && !strings.Contains(operands[0], ".") && effect.Known(operands[0]) {
		verb = operands[0]
	}
	reads := verb == "get" || verb == "list" ||
		c.Has("--get", "--get-all", "--get-regexp", "--get-urlmatch", "--get-color", "--get-colorbool", "-l", "--list")
	changesByFlag := c.Has("--unset", "--unset-all", "--remove-section", "--rename-section", "-e", "--edit")
	givesNoValue := verb == "" && len(operands) < 2 && !changesByFlag
	if reads || givesNoValue {
		return
	}
	file := shell.Text(c.Dir() + "/.git/config")
	if root := c.Repository(); root != "" {
		file.Text = root + "/.git/config"
	}
	for _, arg := range c.Args {
		switch arg.Flag {
		case "--global":
			file.Text = c.Host.Getenv("HOME").Text + "/.gitconfig"
		case "--system":
			file.Text = "/etc/gitconfig"
		case "-f", "--file":
			file = c.Word(arg)
		}
	}
	// Naming the author of a repository is git's own bookkeeping.
	setting := slices.Concat(operands, []string{"", "", ""})[min(1, len(verb)):]
	renames := c.Has("--rename-section") || verb == "rename-section"
	if strings.HasSuffix(file.Text, "/.git/config") && IsHarmlessSetting(strings.ToLower(setting[0]), setting[1]) &&
		!renames {
		c.Report(effect.GitLocal, "")
		return
	}
	c.Host.Write(effect.Append, file, shell.Unknown())
}

// HasScriptedEditor reports whether git's editor is replaced, so that nothing waits for a person.
func (c Command) HasScriptedEditor() bool {
	if c.Has("-p", "--patch") || c.Is("add", "stage") {
		return false
	}
	_, editor := c.State.Exported("GIT_EDITOR")
	_, sequence := c.State.Exported("GIT_SEQUENCE_EDITOR")
	return editor || sequence || slices.ContainsFunc(c.WordsOf(catalog.GitSetting), func(setting shell.Data) bool {
		return strings.Contains(strings.ToLower(setting.Text), ".editor=")
	})
}
