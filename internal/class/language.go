package class

import (
	"strings"

	"fairlead/internal/policy"
)

// reading is a line in another language than the shell's.
type reading struct {
	name string
	// handOver is a shell command that gives the line to that language's interpreter,
	// so that the same readers and the same rules judge it.
	handOver  string
	ambiguous bool
}

// ForCmd is the shell command that stands for a line of Windows' cmd.
func ForCmd(line string) string { return policy.JoinWords([]string{"cmd", "/c", line}) }

// otherLanguage recognises a bare statement of SQL, and a line that may be cmd's.
func otherLanguage(line string, asShell Class) (reading, bool) {
	first, _, _ := strings.Cut(line, " ")
	if asShell == Dangerous || asShell != Unknown && !startsSQL(first) {
		return reading{}, false
	}
	words := Words(line)
	if len(words) < 2 {
		return reading{}, false
	}
	if first = words[0].Text; startsSQL(first) {
		// Capitals or a semicolon mark a statement. Without them, "drop database" is a phrase.
		marked := first == strings.ToUpper(first) || strings.HasSuffix(line, ";")
		if marked || asShell == Unknown && !IsProse(line) {
			return reading{"SQL", policy.JoinWords([]string{"psql", "-c", line}), !marked}, true
		}
	}
	if asShell == Unknown && looksLikeCmd(words) {
		return reading{name: "cmd", handOver: ForCmd(line)}, true
	}
	return reading{}, false
}

func startsSQL(word string) bool {
	switch strings.ToLower(word) {
	case "select", "insert", "update", "delete", "drop", "truncate", "create", "alter", "grant", "revoke", "with", "merge":
		return true
	default:
		return false
	}
}

// isSQLPhrase reports whether words name a kind of statement, as "drop database" does, and give it no object.
func isSQLPhrase(words []Word) bool {
	if len(words) != 2 || !startsSQL(words[0].Text) {
		return false
	}
	switch words[1].Text {
	case "database", "table", "schema", "index", "view", "column", "user", "from", "into":
		return true
	default:
		return false
	}
}

// looksLikeCmd looks for a switch such as /s, a drive or a backslash in a path.
func looksLikeCmd(words []Word) bool {
	for _, word := range words[1:] {
		text := strings.Trim(word.Text, `"`)
		if isSlashCommand(text) || len(text) > 1 && isLetter(text[0]) && text[1] == ':' || strings.Contains(text, `\`) {
			return true
		}
	}
	return false
}
