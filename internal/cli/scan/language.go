package scan

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/lang/cmd"
	"fairlead/internal/analyze/lang/sql"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/view/class"
)

// translated rates a call as a line of another language, if that makes more of it than the shell does.
func translated(g *guard.Guard, call *effect.Call, asShell *Rating) (Rating, bool) {
	language, sure := otherLanguage(call.Command, asShell.Class)
	if language == "" {
		return Rating{}, false
	}
	read := rateAsItIs(nil, g.CheckLine(call, language))
	read.Template, read.Translated, read.ambiguous = asShell.Template, true, asShell.Template || !sure
	return read, read.Class != class.Unknown && (read.Class >= asShell.Class || sure)
}

// otherLanguage names the reader for a bare line of SQL, cmd or PowerShell, and says whether the line's form is
// enough to be sure. asShell is the class that the line has as a shell command.
func otherLanguage(line string, asShell class.Class) (language string, sure bool) {
	first, _, _ := strings.Cut(line, " ")
	switch {
	case asShell == class.Dangerous:
		return "", false
	case sql.Looks(line):
		// Capitals or a semicolon mark a statement. Without them, "drop database" is a phrase.
		if marked := first == strings.ToUpper(first) || strings.HasSuffix(line, ";"); marked || !isProse(line) {
			return "sql", marked
		}
		return "", false
	case cmd.Looks(line):
		return "cmd", true
	case asShell == class.Unknown && isCmdlet(first), first == "iwr" || first == "irm":
		return "powershell", true
	case asShell == class.Unknown && slices.ContainsFunc(splitWords(line), isWindowsArgument):
		return "cmd", false
	default:
		return "", false
	}
}

// isCmdlet takes PowerShell's Verb-Noun.
func isCmdlet(word string) bool {
	verb, noun, _ := strings.Cut(word, "-")
	return madeOf(verb, "") && madeOf(noun, "") && isUpper(verb[0]) && isUpper(noun[0])
}

// isWindowsArgument takes a switch such as /admin, or a path that starts with a drive.
func isWindowsArgument(word looseWord) bool {
	text := strings.Trim(word.Text, `"`)
	return word.At > 0 && (isSlashCommand(text) || len(text) > 2 && isLetter(text[0]) && text[1:3] == `:\`)
}
