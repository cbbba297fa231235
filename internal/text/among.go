package text

import "strings"

// Among reports whether word is one of words, which are separated by white space.
// It is how this program writes a set of words: a constant string costs nothing at start-up, and a map would.
func Among(word, words string) bool {
	if word == "" || strings.ContainsAny(word, " \t\n") {
		return false
	}
	for from := 0; ; {
		at := strings.Index(words[from:], word)
		if at < 0 {
			return false
		}
		start, end := from+at, from+at+len(word)
		startsWord, endsWord := start == 0 || words[start-1] <= ' ', end == len(words) || words[end] <= ' '
		if startsWord && endsWord {
			return true
		}
		from = end
	}
}
