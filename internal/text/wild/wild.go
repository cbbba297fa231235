// Package wild matches the shell's wildcards: *, ? and [...], with backslash as
// the escape. Unlike path.Match, a star crosses slashes, as it does in `case`
// and `find -path`, and a malformed class is plain text, as it is to a shell.
package wild

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Match reports whether all of text fits pattern, in time bounded by the product of their lengths.
func Match(pattern, text string) bool {
	starPattern, starText, starred := "", "", false
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if pattern != "" && pattern[0] == '*' {
			pattern = pattern[1:]
			starPattern, starText, starred = pattern, text, true
		} else if rest, ok := matchOne(pattern, r); ok {
			pattern, text = rest, text[size:]
		} else if starred {
			_, size = utf8.DecodeRuneInString(starText)
			starText = starText[size:]
			pattern, text = starPattern, starText
		} else {
			return false
		}
	}
	return strings.Trim(pattern, "*") == ""
}

// MatchFold is Match in any letter case.
func MatchFold(pattern, text string) bool {
	return Match(strings.ToLower(pattern), strings.ToLower(text))
}

func matchOne(pattern string, r rune) (rest string, ok bool) {
	if pattern == "" {
		return "", false
	}
	switch pattern[0] {
	case '?':
		return pattern[1:], true
	case '[':
		if end := classEnd(pattern); end > 0 {
			return pattern[end+1:], inClass(pattern[1:end], r)
		}
	case '\\':
		if len(pattern) > 1 {
			pattern = pattern[1:]
		}
	}
	want, size := utf8.DecodeRuneInString(pattern)
	return pattern[size:], want == r
}

// longestClass keeps a run of unclosed brackets from costing quadratic time.
const longestClass = 256

func classEnd(pattern string) int {
	at := 1
	if at < len(pattern) && (pattern[at] == '!' || pattern[at] == '^') {
		at++
	}
	for first := at; at < min(len(pattern), longestClass); at++ {
		switch {
		case strings.HasPrefix(pattern[at:], "[:") && strings.Contains(pattern[at+2:], ":]"):
			at += strings.Index(pattern[at+2:], ":]") + 3
		case pattern[at] == '\\':
			at++
		case pattern[at] == ']' && at > first:
			return at
		}
	}
	return -1
}

func inClass(class string, r rune) bool {
	negated := class[0] == '!' || class[0] == '^'
	if negated {
		class = class[1:]
	}
	for class != "" {
		if name, rest, ok := strings.Cut(strings.TrimPrefix(class, "[:"), ":]"); ok && strings.HasPrefix(class, "[:") {
			if inNamedClass(name, r) {
				return !negated
			}
			class = rest
			continue
		}
		if class[0] == '\\' && len(class) > 1 {
			class = class[1:]
		}
		low, size := utf8.DecodeRuneInString(class)
		high := low
		if class = class[size:]; len(class) > 1 && class[0] == '-' {
			high, size = utf8.DecodeRuneInString(class[1:])
			class = class[1+size:]
		}
		if low <= r && r <= high {
			return !negated
		}
	}
	return negated
}

func inNamedClass(name string, r rune) bool {
	switch name {
	case "alpha":
		return unicode.IsLetter(r)
	case "digit":
		return unicode.IsDigit(r)
	case "alnum":
		return unicode.IsLetter(r) || unicode.IsDigit(r)
	case "upper":
		return unicode.IsUpper(r)
	case "lower":
		return unicode.IsLower(r)
	case "space", "blank":
		return unicode.IsSpace(r)
	default:
		return true
	}
}

// Has reports whether pattern holds a live wildcard.
func Has(pattern string) bool {
	for at := 0; at < len(pattern); at++ {
		switch pattern[at] {
		case '\\':
			at++
		case '*', '?':
			return true
		case '[':
			if classEnd(pattern[at:]) > 0 {
				return true
			}
		}
	}
	return false
}

// Quote returns the pattern that matches only text.
func Quote(text string) string {
	if !strings.ContainsAny(text, `*?[\`) {
		return text
	}
	var out strings.Builder
	for at := range len(text) {
		if strings.IndexByte(`*?[\`, text[at]) >= 0 {
			out.WriteByte('\\')
		}
		out.WriteByte(text[at])
	}
	return out.String()
}

// Unquote drops a pattern's escapes.
func Unquote(pattern string) string {
	if !strings.Contains(pattern, `\`) {
		return pattern
	}
	var out strings.Builder
	for at := 0; at < len(pattern); at++ {
		if pattern[at] == '\\' && at+1 < len(pattern) {
			at++
		}
		out.WriteByte(pattern[at])
	}
	return out.String()
}
