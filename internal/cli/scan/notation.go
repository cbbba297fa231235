package scan

import (
	"path"
	"strings"

	"fairlead/internal/text"
)

// isNotation takes the other things that writers put in backticks: a flag, an address, a
// version, a call, a key chord, a package's name, or a file that is not a program.
func isNotation(span string) bool {
	first, rest, _ := strings.Cut(span, " ")
	switch {
	case strings.ContainsAny(span, ";|&\n`$"):
		return false
	case span[0] == '-':
		return true
	case rest != "":
		return text.Among(first, "const var func def") && strings.ContainsAny(rest, "=(")
	}
	modifier, _, isChord := strings.Cut(strings.ToLower(span), "+")
	return strings.Contains(span, "://") || span[0] == '@' || strings.HasSuffix(span, "()") ||
		isChord && text.Among(modifier, "ctrl cmd alt shift") ||
		strings.Contains(span, ".") && strings.Trim(strings.TrimPrefix(span, "v"), "0123456789.") == "" || namesPlainFile(span)
}

// namesPlainFile leaves out ./x.js and /x.js, which is how a script is run.
func namesPlainFile(word string) bool {
	const extensions = " .c .cfg .conf .cpp .css .csv .go .h .html .ini .java .js .json .jsx .lock .md .mod .rs .toml .ts .tsx .txt .xml .yaml .yml "
	return !strings.HasPrefix(word, "./") && word[0] != '/' && text.Among(path.Ext(word), extensions)
}
