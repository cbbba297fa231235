package taint

import "strings"

// Addresses lists the web addresses in a person's message, as they are written.
func Addresses(message string) []string {
	var addresses []string
	for word := range strings.FieldsFuncSeq(message, endsAddress) {
		if scheme := strings.Index(word, "://"); scheme >= 0 {
			word = word[scheme:]
		} else if word = strings.TrimLeft(word, "([*"); !looksLikeAddress(word) {
			continue
		}
		// Closing punctuation may belong to the address or to the sentence, so each reading counts.
		for range longestPunctuation {
			addresses = append(addresses, word)
			if !strings.ContainsAny(word[len(word)-1:], ".,;:!?)]}*'") {
				break
			}
			word = word[:len(word)-1]
		}
	}
	return addresses
}

const longestPunctuation = 5

func endsAddress(r rune) bool { return r <= ' ' || strings.ContainsRune("\"<>`“”", r) }

// looksLikeAddress accepts www.example.com and example.com/page, which have no scheme.
func looksLikeAddress(word string) bool {
	hostname, _, hasPath := strings.Cut(word, "/")
	return strings.HasPrefix(hostname, "www.") || hasPath && strings.Index(hostname, ".") > 0
}

// Address spells a URL so that the forms which reach the same page are equal.
// Hosts upgrade http to https, and a fragment is never sent.
func Address(url string) string {
	if scheme, rest, ok := strings.Cut(url, "://"); ok && !strings.ContainsAny(scheme, "./?") {
		url = rest
	}
	url, _, _ = strings.Cut(url, "#")
	hostname, page, _ := strings.Cut(url, "/")
	return strings.TrimRight(strings.ToLower(hostname)+"/"+page, "/")
}
