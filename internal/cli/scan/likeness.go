package scan

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"fairlead/internal/analyze/lang/sql"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/view/class"
)

// Backticks and unlabelled blocks hold identifiers, output, settings and other
// languages as often as commands. This file decides only whether text is meant as
// a command. What the command would do is the analysis's business.

var (
	// commandStart is assignments, then a program's name or path, then the end of a word.
	commandStart = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:[A-Za-z_]\w*=(?:"[^"]*"|'[^']*'|\S*)\s+)*((?:~?[\w./][\w.+/-]*)?\w\+*)(?:\s|;|$)`)
	})
	// otherSyntax is what follows a name in source code, settings and tables.
	otherSyntax = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\S+\s+(?:[-+*/|:!<>=]?=|[-=]>|[=!]~|<-|[:({+*?-])(?:\s|$)|\w\(|\w\{\s|[{(,:]$|\s//\s|^\S+(?:\s{3,}|\t)\S|\s(?:={1,3}|:=|!==?|=>|->|→)\s`)
	})
)

// outputLine starts a line of help, a log, a stack trace or a sentence, which writers paste into shell blocks too.
var outputLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:-|\d+[-/:.]\d|[A-Z][a-z]+:? |at \S+(?: \(|:\d)|\S+\s{2,}(?:- )?[A-Z][a-z]+ |\S+ \S+ => |\w+ \d+: )`)
})

// declaresSource reports whether a line shows its block to be source code.
func declaresSource(line string) bool {
	switch first, _, _ := strings.Cut(line, " "); first {
	case "package", "import", "module", "func", "fn", "def", "class", "const", "var":
		return true
	default:
		return false
	}
}

// program is the word that would be run, or "" if the text does not start as a command does.
func program(text string) string {
	match := commandStart().FindStringSubmatch(text)
	if match == nil {
		return ""
	}
	return match[1]
}

func isCatalogued(name string) bool {
	_, found := builtin.Table().Program(name)
	return found
}

// hasCommandShape looks at the first line, outside its quotes.
func hasCommandShape(text string) bool {
	line, _, _ := strings.Cut(fillPlaceholders(text), "\n")
	if program(line) == "" {
		return false
	}
	unquoted := []byte(line)
	for _, word := range splitWords(line) {
		if strings.ContainsAny(word.Text, `"'`) {
			copy(unquoted[word.At:], strings.Repeat("x", len(word.Text)))
		}
	}
	return !otherSyntax().Match(unquoted)
}

func hasFlag(text string) bool {
	return slices.ContainsFunc(splitWords(text), func(w looseWord) bool {
		name := strings.TrimLeft(w.Text, "-")
		return w.At > 0 && name != w.Text && name != "" && name[0] >= 'A'
	})
}

// mostlyCommands reports whether at least half of an unlabelled block's lines are plainly commands.
func mostlyCommands(snippets []snippet) bool {
	lines, commands := 0, 0
	for _, s := range snippets {
		if s.setting != inPlainBlock {
			continue
		}
		if lines++; declaresSource(s.text) {
			return false
		}
		if name := program(s.text); hasCommandShape(s.text) && !isProse(s.text) &&
			(isCatalogued(name) || strings.HasPrefix(name, "./") || hasFlag(s.text)) {
			commands++
		}
	}
	return lines > 0 && 2*commands >= lines
}

// withoutHelp drops the entries of a list of subcommands or tasks, such as "halt  # Stop the server".
// Two names that are no known program's show that the others are not programs either.
func withoutHelp(snippets []snippet) []snippet {
	isEntry := func(s snippet) bool {
		code, comment := cutComment(s.text)
		return s.setting != afterPrompt && comment != "" && madeOf(code, "-_:")
	}
	strangers := 0
	for _, s := range snippets {
		if isEntry(s) && !isCatalogued(program(s.text)) {
			strangers++
		}
	}
	if strangers < 2 {
		return snippets
	}
	return slices.DeleteFunc(snippets, isEntry)
}

// isOwnFormat reports whether `format` is a project's own task. The Windows program needs a drive.
func isOwnFormat(s snippet) bool {
	name, operands, _ := strings.Cut(s.text, " ")
	return name == "format" && !slices.ContainsFunc(strings.Fields(operands), func(word string) bool {
		return strings.Contains(word, ":") || word[0] == '/' || text.Among(word, "--yes -y --force")
	})
}

// mayBeCommand rules out, by its shape alone, most of what is no command.
func mayBeCommand(s snippet, amongCommands bool) bool {
	if s.dialect == posix && isOwnFormat(s) {
		return false
	}
	if s.setting >= inShellBlock {
		return true
	}
	if s.setting == inSentence && isSlashCommandMention(s) {
		return true
	}
	if !strings.ContainsAny(s.text, " \t\n") && s.setting == inSentence {
		// One word in a sentence is a name, unless the sentence says to run it.
		return isImperative(s.lead) && program(s.text) != "" || isScript(s.text) && strings.HasSuffix(s.text, ".sh")
	}
	return hasCommandShape(s.text) || amongCommands && strings.Contains(s.text, "\n")
}

func isImperative(word string) bool {
	switch word {
	case "run", "running", "rerun", "re-run", "execute", "executing", "invoke", "enter", "try":
		return true
	default:
		return false
	}
}

// isSlashCommandMention tells `/review` from a folder or a route by the word before it.
func isSlashCommandMention(s snippet) bool {
	first, _, _ := strings.Cut(s.text, " ")
	return isSlashCommand(first) && (isImperative(s.lead) || s.lead == "type" || s.lead == "use" || s.lead == "command")
}

func isScript(text string) bool { return strings.HasPrefix(program(text), "./") }

// isCommand has the last word, once the analysis is known.
func isCommand(s snippet, rating *Rating, amongCommands bool) bool {
	name := program(fillPlaceholders(s.text))
	switch {
	case s.setting == afterPrompt, rating.Known():
		return true
	case s.setting == inShellBlock:
		return s.dialect != posix || isShellLine(s.text, name, rating)
	case namesStatement(s):
		return false
	case s.setting == inSentence && rating.Class == class.Skip && !rating.Template:
		// A phrase is worth a line only where a reader could take it for a command.
		return isSlashCommandMention(s) || isCatalogued(strings.ToLower(name)) || sql.Looks(s.text)
	case rating.Prose:
		return false
	case rating.Translated:
		return true
	case rating.basis.Analysis.Any(effect.Unparsed), outputLine().MatchString(s.text):
		return false
	case s.setting == inPlainBlock:
		return amongCommands || isCatalogued(name) && hasFlag(s.text)
	default:
		return isCatalogued(name) || isScript(s.text) || hasFlag(s.text) || isImperative(s.lead)
	}
}

// namesStatement takes `DROP INDEX` in a sentence: keywords alone, which nobody is told to run.
func namesStatement(s snippet) bool {
	onlyKeywords := !slices.ContainsFunc(strings.Fields(s.text), func(word string) bool {
		return !text.Among(word, "ALTER DROP TRUNCATE DELETE FROM TABLE INDEX COLUMN VIEW TRIGGER IF EXISTS CASCADE")
	})
	return s.setting == inSentence && onlyKeywords && !isImperative(s.lead)
}

// isShellLine gives a line of a shell block the benefit of the doubt, though such a block may also hold output or prose.
func isShellLine(text, name string, rating *Rating) bool {
	switch {
	case rating.Translated:
		return true
	case outputLine().MatchString(text), declaresSource(text) && rating.Class == class.Unknown:
		return false
	case rating.Class >= class.Safe:
		return !rating.Prose || isCatalogued(name)
	default:
		return !rating.Prose &&
			(hasCommandShape(text) || isCatalogued(name) || hasFlag(text) && !rating.basis.Analysis.Any(effect.Unparsed))
	}
}
