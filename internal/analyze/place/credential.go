package place

import (
	"strings"
	"unicode"

	"fairlead/internal/text"
)

// IsCredentialName reports whether a variable is named like a credential.
func IsCredentialName(name string) bool {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
	if len(words) == 0 {
		return false
	}
	last := words[len(words)-1]
	if listed(last, "|url|uri|dsn|") {
		return last == "dsn" || containsAny(strings.Join(words, "_"), "database", "db_", "postgres", "mysql", "mongo", "redis", "amqp", "webhook")
	}
	if listed(last, "|file|path|dir|name|id|count|limit|length|size|type|sock|endpoint|ttl|enabled|host|port|user|tokens|") {
		return strings.HasSuffix(strings.ToLower(name), "access_key_id")
	}
	for i, word := range words {
		switch {
		case listed(word, "|pass|pat|auth|creds|jwt|bearer|cookie|mnemonic|"), namesCredential(word) && !strings.HasPrefix(word, "tokeniz"):
			return true
		case word == "key" && i > 0 && !listed(words[i-1], "|public|pub|cache|sort|primary|partition|issue|project|"):
			return true
		case word == "pwd" && i > 0, word == "connection" && last == "string":
			return true
		}
	}
	return false
}

func namesCredential(lower string) bool {
	return containsAny(lower, "secret", "token", "password", "passwd", "passphrase", "credential", "apikey", "privatekey", "accesskey")
}

// SeeksCredentials reports whether a search pattern names a credential or matches every line.
func SeeksCredentials(pattern string) bool {
	lower := strings.ToLower(pattern)
	for alternative := range strings.SplitSeq(strings.ReplaceAll(lower, `\|`, "|"), "|") {
		if matchesEverything(alternative) && (alternative != "" || !strings.Contains(lower, "||")) {
			return true
		}
	}
	squeezed := text.Without(strings.ReplaceAll(lower, "tokeniz", ""), "_- .?[]")
	return namesCredential(squeezed) || containsAny(pattern, "KEY", "AKIA", "sk-", "sk_", "ghp_", "PASS", "DATABASE_URL") || lower == "key"
}

// matchesEverything reports whether a pattern holds no literal word to narrow it: ".", "^", "=", `\w+`, "[A-Z]".
func matchesEverything(pattern string) bool {
	for at := 0; at < len(pattern); at++ {
		switch c := pattern[at]; {
		case c == '\\' && at+1 < len(pattern) && strings.IndexByte("wsdb+?(){}<>", pattern[at+1]) >= 0:
			at++
		case c == '[' && strings.Contains(pattern[at:], "]"):
			at += strings.LastIndexByte(pattern[at:min(len(pattern), at+strings.IndexByte(pattern[at:], ']')+2)], ']')
		case strings.IndexByte(".*+?^$=()_", c) < 0:
			return len(pattern) == 1 && unicode.IsLetter(rune(c))
		}
	}
	return true
}
