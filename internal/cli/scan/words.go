package scan

import (
	"strings"

	"fairlead/internal/analyze/lang/sql"
)

// looseWord is a run of text between spaces that are outside quotes.
type looseWord struct {
	// Text keeps its quotes.
	Text string
	At   int
}

// splitWords cuts text that need not be valid shell. A quote that is never closed is an apostrophe.
func splitWords(line string) []looseWord {
	words := make([]looseWord, 0, strings.Count(line, " ")+1)
	for at := 0; at < len(line); at++ {
		start := at
		for at < len(line) && line[at] > ' ' {
			at = afterToken(line, at)
		}
		if at > start {
			words = append(words, looseWord{line[start:at], start})
		}
	}
	return words
}

// afterToken steps over a quoted string, an escaped character or one byte.
func afterToken(line string, at int) int {
	switch quote := line[at]; quote {
	case '\\':
		return min(at+2, len(line))
	case '\'', '"':
		for end := at + 1; end < len(line); end++ {
			if line[end] == quote {
				return end + 1
			}
			if line[end] == '\\' && quote == '"' {
				end++
			}
		}
	}
	return at + 1
}

func isLetter(c byte) bool { return c >= 'a' && c <= 'z' || isUpper(c) }
func isUpper(c byte) bool  { return c >= 'A' && c <= 'Z' }

// madeOf reports whether a word has only letters, digits and some other characters.
func madeOf(word, others string) bool {
	for i := range len(word) {
		if c := word[i]; !isLetter(c) && (c < '0' || c > '9') && strings.IndexByte(others, c) < 0 {
			return false
		}
	}
	return word != ""
}

// isProse reports whether a line reads as English or as a product's name, and not as a command.
func isProse(line string) bool {
	line, _, _ = strings.Cut(line, "\n")
	words := splitWords(line)
	if len(words) == 0 || !madeOf(words[0].Text, "'.,:") {
		return false
	}
	english, needed, plain := 0, 2, true
	for i, word := range words {
		if word.Text[0] == '#' {
			break
		}
		if len(word.Text) > 1 && word.Text[0] == '-' || word.Text == "|" || word.Text == "&&" {
			// A sentence can mention a flag, but it takes more to tell.
			needed, plain = 4, false
		}
		if i > 0 {
			english += englishWeight(word.Text)
		}
		plain = plain && madeOf(strings.TrimRight(word.Text, ".,:!?"), "'-")
	}
	first := words[0].Text
	if first == "echo" || first == "printf" || first == "for" || first == "case" {
		return false
	}
	return english >= needed || plain && isUpper(first[0]) || plain && len(words) == 2 && sql.Looks(line)
}

// englishWeight is 2 for a word that hardly occurs in commands, and 1 for one that sometimes does.
func englishWeight(word string) int {
	switch word {
	case "the", "an", "is", "are", "was", "be", "been", "this", "that", "these", "your", "you", "we", "it", "its",
		"of", "will", "should", "must", "can", "cannot", "has", "have", "does", "which", "sure":
		return 2
	case "a", "and", "or", "to", "for", "with", "by", "not", "only", "more", "about", "when":
		return 1
	default:
		return 0
	}
}
