package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/site"
	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// unreadWords are the words of a catalogued program that its entry says nothing about.
type unreadWords struct {
	part  int
	words []string
}

func (c *command) noteUnread() {
	words := c.Unread
	if c.Performs(effect.Unknown) && c.Note == "" {
		words = c.a.analysis.Parts[c.Part].Args
	} else if len(words) > 0 && !strings.HasPrefix(words[0], "-") {
		// The subcommands that are known may be the object: `acme cache purge`.
		words = slices.Concat(c.Subcommand, words)
	}
	if len(words) > 0 {
		c.a.unread = append(c.a.unread, unreadWords{c.Part, words})
	}
}

// guessDestruction objects to a program, subcommand or task that is not known, if its words are plainly destructive.
func (a *analyzer) guessDestruction(e *effect.Effect) {
	part := &a.analysis.Parts[e.Part]
	if part.Program == "" || part.InlineCode {
		return
	}
	word := destructiveWord(a.unknownWords(e))
	if word != "" && !site.Rehearses(part) && !slices.Contains(part.Args, "-h") {
		a.add(effect.Effect{
			Action: effect.MayDestroy, Part: e.Part, Target: part.Program, Member: word,
			Note: "is not known, and `" + word + "` says that it destroys something",
		})
	}
}

func (a *analyzer) unknownWords(e *effect.Effect) []string {
	part := &a.analysis.Parts[e.Part]
	if at := slices.IndexFunc(a.unread, func(u unreadWords) bool { return u.part == e.Part }); at >= 0 {
		return a.unread[at].words
	}
	_, isCatalogued := a.entry(part.Program)
	// A script of the project was read, and a program that it has built is tried out on data of its own.
	isOwn := e.Action == effect.RunProject && part.Path != "" && !isToolFolder(path.Dir("/"+part.Path))
	switch {
	case isCatalogued && e.Action == effect.Unknown && part.Match == effect.NoMatch && len(part.Args) > 0 &&
		part.MissingTask != "":
		return []string{part.MissingTask}
	case isCatalogued, isOwn:
		return nil
	default:
		return append([]string{strings.TrimSuffix(part.Program, path.Ext(part.Program))}, part.Args...)
	}
}

// destructiveWord finds the argument that makes a command destructive, or returns "".
func destructiveWord(args []string) string {
	command := commandWords(args)
	var words, from []string
	for _, arg := range command {
		for _, word := range catalog.SplitName(arg) {
			words, from = append(words, word), append(from, arg)
		}
	}
	known := &builtin.Words
	for i, word := range words {
		near := words[max(0, i-1):min(len(words), i+2)]
		takesAway := known.Removes.Has(word) || known.Undoes.Has(word)
		isMajor := slices.ContainsFunc(near, known.Major.HasNoun) || slices.ContainsFunc(args, takesEverything)
		isMinor := slices.ContainsFunc(near, known.Minor.HasNoun)
		if (known.Destroys.Has(word) || takesAway && isMajor) && !isMinor {
			return from[i]
		}
		if site.OnlyTells(word) || i > 0 && known.Changes.Has(word) {
			break
		}
	}
	if at := slices.IndexFunc(args, isDestructiveFlag); at >= 0 {
		return args[at]
	}
	return ""
}

func takesEverything(arg string) bool { return text.Among(arg, "--all --recursive -rf") }

// commandWords picks the plain words in command position. After the first subcommand, a flag's value is none.
func commandWords(args []string) (words []string) {
	const deepest = 5
	const beforeCommands = "-y --yes -f --force -v --verbose -q --quiet --action"
	for i, arg := range args {
		isPlain := strings.Trim(strings.ToLower(arg), "abcdefghijklmnopqrstuvwxyz0123456789-_:") == ""
		mayBeValue := i > 0 && strings.HasPrefix(args[i-1], "-") && !strings.Contains(args[i-1], "=")
		switch {
		case arg == "--", len(words) == deepest:
			return words
		case strings.HasPrefix(arg, "-"), !isPlain:
		case mayBeValue && i+1 < len(args) && !strings.HasPrefix(args[i+1], "-") && !builtin.Words.Destroys.Has(arg):
		case mayBeValue && len(words) > 1 && !text.Among(args[i-1], beforeCommands):
		default:
			words = append(words, arg)
		}
	}
	return words
}

// isDestructiveFlag takes --wipe and --delete-all, and not --drop-console. Output is what is usually truncated.
func isDestructiveFlag(arg string) bool {
	name, given, _ := strings.Cut(arg, "=")
	words := slices.DeleteFunc(catalog.SplitName(name), builtin.Words.Filler.Has)
	if !strings.HasPrefix(arg, "-") || len(words) == 0 || given == "false" || !builtin.Words.Destroys.Has(words[0]) {
		return false
	}
	if len(words) == 1 {
		return words[0] != "truncate"
	}
	return builtin.Words.Major.HasNoun(words[1]) || text.Among(words[1], "existing files remote")
}
