package analyze

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/awk"
	"fairlead/internal/analyze/lang/cmd"
	"fairlead/internal/analyze/lang/golang"
	"fairlead/internal/analyze/lang/javascript"
	"fairlead/internal/analyze/lang/jq"
	"fairlead/internal/analyze/lang/mongo"
	"fairlead/internal/analyze/lang/perl"
	"fairlead/internal/analyze/lang/powershell"
	"fairlead/internal/analyze/lang/python"
	"fairlead/internal/analyze/lang/redis"
	"fairlead/internal/analyze/lang/sed"
	"fairlead/internal/analyze/lang/sql"
)

// language is all that the analysis knows about one of catalog.Languages.
type language struct {
	name string
	// extensions end its files' names, and interpreters are the programs that a "#!" line names for it.
	extensions, interpreters []string
	// entryFiles are added to a path that names no file, in the order in which the interpreter tries them.
	entryFiles []string
	// read is nil for shell, which the walker reads, and for the languages that nothing reads.
	read    lang.Reader
	dialect string
	// separator joins several pieces of code that one command is given. The default is a line break.
	separator string
	// projectsUseIt says that a committed script in it counts as the project's own code.
	projectsUseIt bool
	// packageMarker is the file that makes its folder a package, whose modules other code imports.
	packageMarker string
	// isCompiled says that a file of the project is built like the rest of it, and only one from elsewhere is read.
	isCompiled bool
	// isFilter says that its code is an everyday argument of a text tool, rather than an inline program.
	isFilter bool
	// takesHoleForNumber says that the reader takes unknown text for a line number, which downloaded text need not be.
	takesHoleForNumber bool
	// isSQL says that a credential in the code is not printed back.
	isSQL bool
	// hasMainField says that a folder's package.json names the file that runs.
	hasMainField bool
	// startsByExtension says that a file needs no "#!" line to be run as this language.
	startsByExtension bool
}

// The names that the analysis itself uses.
const (
	shellLanguage = "shell"
	otherLanguage = "other"
)

const nextStatement = "\n;\n"

var languages = [...]language{
	{
		name:       shellLanguage,
		extensions: []string{".sh", ".bash", ".zsh"}, interpreters: []string{"sh", "bash", "zsh", "dash", "ksh"},
	},
	{
		name: "python", read: python.Read, projectsUseIt: true, packageMarker: "__init__.py",
		extensions: []string{".py"}, interpreters: []string{"python", "uv"}, entryFiles: []string{"/__main__.py"},
	},
	{
		name: "javascript", read: javascript.Read, projectsUseIt: true,
		extensions:   []string{".js", ".mjs", ".cjs", ".ts", ".mts", ".cts", ".tsx", ".jsx"},
		interpreters: []string{"node", "bun", "deno", "tsx"},
		entryFiles:   []string{".js", ".ts", "/index.js", "/index.ts"}, hasMainField: true,
	},
	{name: "javascript-print", read: javascript.Read, dialect: "print"},
	{name: "powershell", read: powershell.Read, extensions: []string{".ps1"}, separator: " ", projectsUseIt: true},
	{
		name: "cmd", read: cmd.Read, separator: " ",
		extensions: []string{".bat", ".cmd", ".BAT", ".CMD"}, startsByExtension: true,
	},
	{name: "go", read: golang.Read, isCompiled: true},
	{name: "perl", read: perl.Read, takesHoleForNumber: true},
	{name: "sed", read: sed.Read, isFilter: true, takesHoleForNumber: true},
	{name: "awk", read: awk.Read, isFilter: true, takesHoleForNumber: true},
	{name: "jq", read: jq.Read, isFilter: true},
	{name: "postgres", read: sql.Read, dialect: "postgres", separator: nextStatement, isSQL: true},
	{name: "mysql", read: sql.Read, dialect: "mysql", separator: nextStatement, isSQL: true},
	{name: "sqlite", read: sql.Read, dialect: "sqlite", separator: nextStatement, isSQL: true},
	{name: "sql", read: sql.Read, dialect: "sql", separator: nextStatement, isSQL: true},
	{name: "redis", read: redis.Read, separator: " "},
	{name: "mongo", read: mongo.Read},
	{name: otherLanguage, extensions: []string{".rb", ".pl", ".php", ".lua", ".exs"}, projectsUseIt: true},
}

// findLanguage returns the first language that fits, or one with no name about which nothing is known.
func findLanguage(fits func(*language) bool) language {
	for i := range languages {
		if fits(&languages[i]) {
			return languages[i]
		}
	}
	return language{}
}

func languageNamed(name string) language {
	return findLanguage(func(l *language) bool { return l.name == name })
}

// languageOf tells a script's language from its name, or returns "".
func languageOf(file string) string {
	extension := path.Ext(file)
	return findLanguage(func(l *language) bool { return slices.Contains(l.extensions, extension) }).name
}

// interpreterOf tells a script's language from its first line, and returns a shell's options too.
func interpreterOf(content string) (name, options string) {
	firstLine, _, _ := strings.Cut(content, "\n")
	command, ok := strings.CutPrefix(firstLine, "#!")
	if !ok {
		return shellLanguage, ""
	}
	words := strings.Fields(command)
	for len(words) > 0 && (path.Base(words[0]) == "env" || words[0] == "-S") {
		words = words[1:]
	}
	if len(words) == 0 {
		return otherLanguage, ""
	}
	program := strings.TrimRight(path.Base(words[0]), "0123456789.")
	name = findLanguage(func(l *language) bool { return slices.Contains(l.interpreters, program) }).name
	if name != shellLanguage {
		return cmp.Or(name, otherLanguage), ""
	}
	isNoShortFlag := func(word string) bool { return word[0] != '-' || strings.HasPrefix(word, "--") }
	return name, strings.Join(slices.DeleteFunc(words[1:], isNoShortFlag), "")
}
