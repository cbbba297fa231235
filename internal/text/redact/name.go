package redact

import (
	"slices"
	"strings"
)

// credentialWords is the section of the catalog's variables.yaml that says what each list means.
type credentialWords struct {
	inWord, notIn, word, wordEnding, lastWord, harmlessKey, privateAddress, description []string
}

// NamesCredential reports whether a variable, flag, header or key is named like a credential. The policy
// goes by it too, so whatever it treats as a secret is kept out of the log and the judge's prompt.
func NamesCredential(name string) bool {
	name = strings.ToLower(name)
	last := lastWord(name)
	switch {
	case last == "url", last == "uri":
		return containsAny(name, credential.privateAddress...)
	case slices.Contains(credential.description, last):
		return strings.HasSuffix(name, "access_key_id")
	case slices.Contains(credential.lastWord, last), last == "string" && strings.Contains(name, "connection"):
		return true
	}
	previous := ""
	if strings.HasPrefix(name, "-") {
		previous = "-"
	}
	for word := range strings.FieldsFuncSeq(name, isNoLetter) {
		if isCredentialWord(previous, word) {
			return true
		}
		previous = word
	}
	return false
}

func isCredentialWord(previous, word string) bool {
	switch word {
	case "pwd":
		return previous != ""
	case "key":
		return previous != "" && !slices.Contains(credential.harmlessKey, previous)
	default:
		hasEnding := slices.ContainsFunc(credential.wordEnding, func(end string) bool { return strings.HasSuffix(word, end) })
		return hasEnding || slices.Contains(credential.word, word) || MentionsCredential(word)
	}
}

// MentionsCredential reports whether lower-case text holds a word that means a credential wherever it stands.
func MentionsCredential(lower string) bool {
	for _, harmless := range credential.notIn {
		lower = strings.ReplaceAll(lower, harmless, "")
	}
	return containsAny(lower, credential.inWord...)
}

func lastWord(lower string) string {
	lower = strings.TrimRightFunc(lower, isNoLetter)
	return lower[len(strings.TrimRightFunc(lower, func(r rune) bool { return !isNoLetter(r) })):]
}

func isNoLetter(r rune) bool { return r < 'a' || r > 'z' }

func containsAny(s string, pieces ...string) bool {
	return slices.ContainsFunc(pieces, func(piece string) bool { return strings.Contains(s, piece) })
}
