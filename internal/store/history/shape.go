package history

import (
	"slices"
	"strings"

	"fairlead/internal/effect"
)

// Shape is a command without its operands: the programs, their subcommands,
// the names of their flags and the tasks that they start. What a task runs is left out.
func Shape(analysis *effect.Analysis) string {
	var words []string
	inTask := make([]bool, len(analysis.Parts))
	for i := range analysis.Parts {
		part := &analysis.Parts[i]
		nested := part.Parent >= 0 && inTask[part.Parent]
		inTask[i] = nested || part.Via != ""
		switch {
		case nested:
		case part.Via == "":
			words = appendShape(words, part)
		case len(words) == 0 || words[len(words)-1] != part.Via:
			words = append(words, part.Via)
		}
	}
	return strings.Join(words, " ")
}

func appendShape(words []string, part *effect.Part) []string {
	if len(words) > 0 {
		words = append(words, ";")
	}
	words = append(append(words, part.Program), part.Subcommand...)
	switch {
	case part.MissingTask != "":
		words = append(words, part.MissingTask)
	case part.Match == effect.NoMatch && len(part.Subcommand) == 0 && len(part.Args) > 0 &&
		effect.IsSubcommandWord(part.Args[0]):
		words = append(words, part.Args[0])
	}
	flagsAt := len(words)
	for _, word := range part.Args {
		if word == "--" {
			break
		}
		if name, _, _ := strings.Cut(word, "="); len(name) > 1 && name[0] == '-' {
			words = append(words, name)
		}
	}
	slices.Sort(words[flagsAt:])
	return words
}
