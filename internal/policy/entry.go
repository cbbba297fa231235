package policy

import (
	"slices"
	"strings"
	"unicode"

	"fairlead/internal/effect"
	"fairlead/internal/text/jsregex"
)

// Entry is a command in a list.
type Entry struct {
	Form Form
	Text string
}

// Form says how an entry is compared with an invocation.
type Form uint8

// The forms.
const (
	// Prefix is a program and its first arguments, as in allowlists.commands.
	Prefix Form = iota
	Exact
	// Pattern is a JavaScript regular expression, anchored at the start.
	Pattern
	// Scoped is a [Scope].
	Scoped
)

// Covers reports whether one of the entries, in the form of allowlists.commands, matches a part of the analysis.
func Covers(entries []string, analysis *effect.Analysis, part int) bool {
	if part < 0 || part >= len(analysis.Parts) {
		return false
	}
	s := &scene{Analysis: analysis, granting: true}
	return slices.ContainsFunc(entries, func(entry string) bool { return s.hasPrefix(entry, &analysis.Parts[part]) })
}

func (s *scene) entryHits(entry Entry) []hit {
	if entry.Form == Scoped {
		return s.scopeHits(Scope(entry.Text))
	}
	var hits []hit
	for i := range s.Parts {
		if s.entryMatches(entry, &s.Parts[i]) {
			hits = append(hits, hit{part: i, effect: -1})
		}
	}
	if len(hits) > 0 && !s.granting || !s.matchesWholeCall(entry) {
		return hits
	}
	for i := range s.Parts {
		if s.Parts[i].Parent < 0 {
			hits = append(hits, hit{part: i, effect: -1})
		}
	}
	return hits
}

// matchesWholeCall lets an entry name a compound command. A safe pattern never
// does, because it would vouch for whatever follows the text that it matched.
func (s *scene) matchesWholeCall(entry Entry) bool {
	isSafePattern := entry.Form == Pattern && s.granting
	if entry.Form == Prefix || isSafePattern || s.call == nil || !s.call.Kind.RunsCommands() {
		return false
	}
	return s.textMatches(entry, strings.TrimSpace(s.call.Command))
}

func (s *scene) entryMatches(entry Entry, part *effect.Part) bool {
	switch {
	case part.Program == "":
		return false
	case entry.Form == Prefix:
		return s.hasPrefix(entry.Text, part)
	case (entry.Form == Exact || !s.granting) && s.textMatches(entry, part.Text):
		return true
	case part.Path != "" && s.invocationMatches(entry, part.Path, part):
		return true
	default:
		return s.runs(part.Program, part) && s.invocationMatches(entry, part.Program, part)
	}
}

func (s *scene) invocationMatches(entry Entry, program string, part *effect.Part) bool {
	if entry.Form == Exact {
		words := SplitWords(entry.Text)
		return len(words) > 0 && words[0] == program && slices.Equal(words[1:], part.Args)
	}
	return s.textMatches(entry, strings.Join(append([]string{program}, part.Args...), " "))
}

func (s *scene) textMatches(entry Entry, text string) bool {
	if entry.Form == Exact {
		return entry.Text == text
	}
	found, err := jsregex.MatchStart(entry.Text, text)
	return found || err != nil && !s.granting
}

func (s *scene) hasPrefix(entry string, part *effect.Part) bool {
	// Most entries are for other programs, and this spares splitting them.
	if !strings.Contains(entry, part.Program) {
		return false
	}
	words := SplitWords(entry)
	if len(words) == 0 || !s.runs(words[0], part) {
		return false
	}
	if words = words[1:]; len(words) > 0 && words[len(words)-1] == "*" {
		words = words[:len(words)-1]
	}
	if len(part.Subcommand) > 0 && len(words) > 0 && !strings.HasPrefix(words[0], "-") {
		return s.startsWith(part.Args[min(part.SubcommandAt, len(part.Args)):], words)
	}
	return s.startsWith(part.Args, words)
}

// startsWith steps over flags that come before a word that is no flag.
func (s *scene) startsWith(args, words []string) bool {
	at := 0
	for _, word := range words {
		if !strings.HasPrefix(word, "-") {
			at = firstOperand(args, at)
		}
		if at == len(args) || !s.isWord(word, args[at]) {
			return false
		}
		at++
	}
	return true
}

func (s *scene) isWord(word, arg string) bool {
	if stem, open := strings.CutSuffix(s.expand(word), "*"); open {
		return strings.HasPrefix(arg, stem) && effect.Known(arg) && !strings.Contains(arg, "..")
	}
	return strings.TrimPrefix(s.expand(word), "./") == strings.TrimPrefix(arg, "./")
}

// SplitWords cuts an entry at spaces outside quotes.
func SplitWords(entry string) []string {
	if !strings.ContainsAny(entry, `'"`) {
		return strings.Fields(entry)
	}
	var words []string
	var word strings.Builder
	quote, started := rune(0), false
	for _, r := range entry + " " {
		switch {
		case r == quote && quote != 0:
			quote = 0
		case quote == 0 && (r == '\'' || r == '"'):
			quote, started = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			started = true
		case started:
			words, started = append(words, word.String()), false
			word.Reset()
		}
	}
	if quote != 0 {
		return strings.Fields(entry)
	}
	return words
}

// JoinWords is the reverse of [SplitWords].
func JoinWords(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		if word == "" || strings.ContainsAny(word, "'\"|;&<>`$()") || strings.ContainsFunc(word, unicode.IsSpace) {
			word = "'" + strings.ReplaceAll(word, "'", `'"'"'`) + "'"
		}
		quoted[i] = word
	}
	return strings.Join(quoted, " ")
}
