package place

import (
	"strings"
	"unicode"

	"fairlead/internal/catalog/builtin"
	"fairlead/internal/text"
	"fairlead/internal/text/redact"
)

// SeeksCredentials reports whether a search pattern names a credential or matches every line.
func SeeksCredentials(pattern string) bool {
	lower := strings.ToLower(pattern)
	for alternative := range strings.SplitSeq(strings.ReplaceAll(lower, `\|`, "|"), "|") {
		if matchesEverything(alternative) && (alternative != "" || !strings.Contains(lower, "||")) {
			return true
		}
	}
	return redact.MentionsCredential(text.Without(lower, "_- .?[]")) || lower == "key" ||
		builtin.Variables.CredentialSearch.Has(pattern)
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
