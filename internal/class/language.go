package class

import (
	"slices"
	"strings"

	"fairlead/internal/lang/cmd"
	"fairlead/internal/lang/sql"
)

// otherLanguage names the reader for a bare statement of SQL or a line of cmd, and says whether the line's form is
// enough to be sure. asShell is the class that the line has as a shell command.
func otherLanguage(line string, asShell Class) (language string, sure bool) {
	first, _, _ := strings.Cut(line, " ")
	switch {
	case asShell == Dangerous:
		return "", false
	case sql.Looks(line):
		// Capitals or a semicolon mark a statement. Without them, "drop database" is a phrase.
		if marked := first == strings.ToUpper(first) || strings.HasSuffix(line, ";"); marked || !IsProse(line) {
			return "sql", marked
		}
		return "", false
	case cmd.Looks(line):
		return "cmd", true
	case asShell == Unknown && slices.ContainsFunc(Words(line), isWindowsArgument):
		return "cmd", false
	default:
		return "", false
	}
}

// isWindowsArgument takes a switch such as /admin, or a path that starts with a drive.
func isWindowsArgument(word Word) bool {
	text := strings.Trim(word.Text, `"`)
	return word.At > 0 && (isSlashCommand(text) || len(text) > 2 && isLetter(text[0]) && text[1:3] == `:\`)
}
