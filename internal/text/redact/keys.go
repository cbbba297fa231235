package redact

import (
	"iter"
	"slices"
	"strings"
)

// Key is a piece of text that is as random as a real credential.
type Key struct {
	Text string
	// Kind says what it is, as in "a private key". It is empty where only the randomness speaks for that.
	Kind string
}

// publicPrefixes start tokens that are often meant to be seen: signed claims, and keys for a provider's test mode.
var publicPrefixes = [...]string{"eyJ", "sk_test_"}

var placeholderWords = [...]string{
	"example", "xxxx", "your", "fake", "dummy", "placeholder", "sample", "test", "mock", "redacted", "changeme", "secret",
	"password", "12345", "abcde", "00000",
}

// Keys yields the real-looking credentials in a text, which may be JSON. Unlike [Text], it leaves out placeholders.
func Keys(s string) iter.Seq[Key] {
	const shortest = 14
	return func(yield func(Key) bool) {
		for at := 0; at < len(s); at++ {
			if s[at] == '\\' {
				at++
				continue
			}
			end := skip(s, at, isWordByte)
			if word := s[at:end]; word == "-----BEGIN" {
				if key, ok := realPrivateKey(s, end); ok && !yield(key) {
					return
				}
			} else if len(word) >= shortest && isRandom(word) && !yield(Key{word, kindOf(s, at, end)}) {
				return
			}
			at = max(at, end-1)
		}
	}
}

func kindOf(s string, start, end int) string {
	const shortestToken = 20
	word := s[start:end]
	starts := func(prefix string) bool { return strings.HasPrefix(word, prefix) }
	// Firebase's keys for the web share their prefix with secret ones.
	isPublic := slices.ContainsFunc(publicPrefixes[:], starts) || starts("AIza") && strings.Contains(s, "firebase")
	isInsideData := start > 0 && s[start-1] == '+' || strings.HasPrefix(s[end:], "+")
	switch {
	case len(word) >= shortestToken && isToken(word) && !isPublic && !isInsideData:
		return "a real-looking key"
	case start > 0 && s[start-1] == ':' && strings.HasPrefix(s[end:], "@") && isRemoteHost(s[end+1:]):
		return "an address with its password"
	default:
		return ""
	}
}

func isRemoteHost(rest string) bool {
	host := rest[:skip(rest, 0, isTokenByte)]
	return strings.Contains(host, ".") && !strings.HasPrefix(host, "127.")
}

// realPrivateKey stands for a key by its second line, since the first is much the same in all of a kind.
func realPrivateKey(s string, at int) (Key, bool) {
	const shortestLine = 40
	body := privateKey(s, at)
	lines := strings.FieldsFunc(s[body.start:min(body.end, body.start+4*shortestLine)], func(r rune) bool {
		return r == '\n' || r == '\r' || r == '\\' || r == ' '
	})
	lines = slices.DeleteFunc(lines, func(line string) bool { return len(line) < shortestLine || !isRandom(line) })
	if len(lines) == 0 {
		return Key{}, false
	}
	// The first letter may be what is left of a line break in JSON.
	return Key{lines[min(1, len(lines)-1)][1:], "a private key"}, true
}

// isRandom tells drawn characters from words by how often they change between digits, capitals and small letters.
func isRandom(word string) bool {
	const charactersPerChange = 4
	class := func(c byte) int {
		switch {
		case isDigit(c):
			return 1
		case 'A' <= c && c <= 'Z':
			return 2
		case 'a' <= c && c <= 'z':
			return 3
		default:
			return 0
		}
	}
	changes := 0
	for i := 1; i < len(word); i++ {
		if before, now := class(word[i-1]), class(word[i]); before != now && before*now != 0 {
			changes++
		}
	}
	isAWS := len(word) == 20 && (strings.HasPrefix(word, "AKIA") || strings.HasPrefix(word, "ASIA"))
	if !isAWS && (changes*charactersPerChange < len(word) || !strings.ContainsAny(word, "0123456789")) {
		return false
	}
	lower := strings.ToLower(word)
	return !slices.ContainsFunc(placeholderWords[:], func(sign string) bool { return strings.Contains(lower, sign) })
}
