package redact

import (
	"slices"
	"strings"
)

// NamesCredential reports whether a variable, flag, header or key is named like a credential. The policy
// goes by it too, so whatever it treats as a secret is kept out of the log and the judge's prompt.
func NamesCredential(name string) bool {
	name = strings.ToLower(name)
	last := lastWord(name)
	switch {
	case last == "url", last == "uri":
		return containsAny(name, "database", "db_", "postgres", "mysql", "mongo", "redis", "amqp", "webhook")
	case describesCredential(last):
		return strings.HasSuffix(name, "access_key_id")
	case last == "dsn", last == "signature", last == "string" && strings.Contains(name, "connection"):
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

// describesCredential picks the last words of names that say something about a credential and do not hold it.
func describesCredential(word string) bool {
	switch word {
	case "file", "path", "dir", "name", "id", "count", "limit", "length", "size", "type", "sock", "endpoint", "ttl",
		"enabled", "host", "port", "user", "tokens", "stdin", "jar":
		return true
	default:
		return false
	}
}

func isCredentialWord(previous, word string) bool {
	switch word {
	case "pass", "sshpass", "pat", "auth", "creds", "jwt", "bearer", "mnemonic":
		return true
	case "pwd":
		return previous != ""
	case "key":
		return !slices.Contains([]string{"", "public", "pub", "cache", "sort", "primary", "partition", "issue", "project"}, previous)
	default:
		return strings.HasSuffix(word, "cookie") || strings.HasSuffix(word, "authorization") || MentionsCredential(word)
	}
}

// MentionsCredential reports whether lower-case text holds a word that means a credential wherever it stands.
func MentionsCredential(lower string) bool {
	return containsAny(strings.ReplaceAll(lower, "tokeniz", ""),
		"secret", "token", "password", "passwd", "passphrase", "credential", "apikey", "privatekey", "accesskey", "accountkey")
}

func lastWord(lower string) string {
	lower = strings.TrimRightFunc(lower, isNoLetter)
	return lower[len(strings.TrimRightFunc(lower, func(r rune) bool { return !isNoLetter(r) })):]
}

func isNoLetter(r rune) bool { return r < 'a' || r > 'z' }

func containsAny(s string, pieces ...string) bool {
	return slices.ContainsFunc(pieces, func(piece string) bool { return strings.Contains(s, piece) })
}
