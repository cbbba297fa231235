package scan

import (
	"path"
	"slices"
	"strings"
)

// isNotation takes the other things that writers put in backticks: a flag, an address, a
// version, a call, a key chord, a package's name, or a file that is not a program.
func isNotation(text string) bool {
	first, rest, _ := strings.Cut(text, " ")
	switch {
	case strings.ContainsAny(text, ";|&\n`$"):
		return false
	case text[0] == '-':
		return true
	case rest != "":
		return slices.Contains([]string{"const", "var", "func", "def"}, first) && strings.ContainsAny(rest, "=(")
	}
	modifier, _, isChord := strings.Cut(strings.ToLower(text), "+")
	return strings.Contains(text, "://") || text[0] == '@' || strings.HasSuffix(text, "()") ||
		isChord && slices.Contains([]string{"ctrl", "cmd", "alt", "shift"}, modifier) ||
		strings.Contains(text, ".") && strings.Trim(strings.TrimPrefix(text, "v"), "0123456789.") == "" || namesPlainFile(text)
}

// namesPlainFile leaves out ./x.js and /x.js, which is how a script is run.
func namesPlainFile(word string) bool {
	const extensions = " .c .cfg .conf .cpp .css .csv .go .h .html .ini .java .js .json .jsx .lock .md .mod .rs .toml .ts .tsx .txt .xml .yaml .yml "
	return !strings.HasPrefix(word, "./") && word[0] != '/' && strings.Contains(extensions, " "+path.Ext(word)+" ")
}
