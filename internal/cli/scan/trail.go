package scan

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/guard"
	"fairlead/internal/view/class"
)

// maxTrail bounds each kind of thing that is remembered of a document's earlier commands.
const maxTrail = 200

// trail is what the commands so far have had the reader do.
type trail struct {
	// inBlock are the operands of cd in this block, and entered those in the whole document.
	inBlock, entered []string
	// made are the commands that may have made a file or a folder by naming it.
	made []string
}

func (t *trail) follow(snip snippet, result *guard.Result) {
	folders := cdOperands(snip.text)
	if snip.setting != inSentence {
		t.inBlock = remember(t.inBlock, folders...)
	}
	t.entered = remember(t.entered, folders...)
	onlyMoves := len(folders) > 0 && len(result.Analysis.Effects) == 0
	if !onlyMoves && firstMissing(result) == nil && !class.Clones(result.Analysis) {
		t.made = remember(t.made, snip.text)
	}
}

func remember(list []string, more ...string) []string {
	list = append(list, more...)
	return list[max(0, len(list)-maxTrail):]
}

// mayHaveMade reports whether an earlier command has a word that ends in the name of a file or folder.
func (t *trail) mayHaveMade(name string) bool {
	isName := func(word looseWord) bool { return path.Base(strings.Trim(word.Text, `"';>`)) == path.Base(name) }
	return slices.ContainsFunc(t.made, func(command string) bool {
		return slices.ContainsFunc(splitWords(command), isName)
	})
}

func dirAfter(dir string, operands []string) string {
	for _, word := range operands {
		if path.IsAbs(word) {
			dir = word
		} else {
			dir = path.Join(dir, word)
		}
	}
	return dir
}

// cdOperands reads the text, since the folder of a cd in a document is often a placeholder that no shell would parse.
func cdOperands(command string) []string {
	var operands []string
	words := splitWords(command)
	for i := 1; i < len(words); i++ {
		if words[i-1].Text == "cd" || words[i-1].Text == "pushd" {
			operands = append(operands, strings.Trim(words[i].Text, `"';`))
		}
	}
	return operands
}
