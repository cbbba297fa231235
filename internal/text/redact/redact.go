// Package redact takes credentials out of text that is about to be stored or sent.
//
// It goes by shape: a vendor's token prefix, a value whose name says that it is
// a credential, a password in an address. A secret with no such sign stays.
package redact

import "strings"

// Mark stands where a credential was.
const Mark = "[redacted]"

// span is a range of bytes. The zero span is no range.
type span struct{ start, end int }

// Text returns s with each credential replaced by [Mark]. It takes linear time,
// and allocates nothing for text that holds none.
func Text(s string) string {
	var out strings.Builder
	scan := scanner{text: s, pipesPassword: strings.Contains(s, "--password-stdin") || strings.Contains(s, "sudo -S") || strings.Contains(s, "--with-token")}
	copied := 0
	for at := 0; at < len(s); {
		if !isWordByte(s[at]) {
			at++
			continue
		}
		end := skip(s, at, isWordByte)
		if secret := scan.secretAt(at, end); secret.end > secret.start {
			out.WriteString(s[copied:secret.start])
			out.WriteString(Mark)
			copied, end = secret.end, max(end, secret.end)
		}
		at = end
	}
	if copied == 0 {
		return s
	}
	out.WriteString(s[copied:])
	return out.String()
}

type scanner struct {
	text string
	// passwordFlag is the short flag that carries a password for the program last seen.
	passwordFlag string
	// flagUntil is where that program's invocation ends.
	flagUntil int
	// pipesPassword says that some program in the text takes a password on its input.
	pipesPassword bool
}

// secretAt finds the credential that the word text[start:end] is or introduces.
func (sc *scanner) secretAt(start, end int) span {
	s, word := sc.text, sc.text[start:end]
	switch {
	case isToken(word):
		return span{start, skip(s, end, isTokenByte)}
	case word == "-----BEGIN":
		return privateKey(s, end)
	case strings.HasPrefix(s[end:], "://"):
		return addressSecret(s, end+len("://"))
	case start < sc.flagUntil && sc.passwordFlag != "" && strings.HasPrefix(word, sc.passwordFlag):
		return sc.flagPassword(start, end)
	case word == "-u" || word == "-U" || word == "--user" || word == "--proxy-user":
		return userPassword(s, end)
	case sc.pipesPassword && word == "echo":
		return value(s, skip(s, len(s)-len(strings.TrimPrefix(s[end:], " -n")), isBlank))
	case strings.EqualFold(word, "password") && strings.HasPrefix(s[end:], " is "):
		return value(s, end+len(" is "))
	case strings.EqualFold(word, "bearer"):
		return bearerToken(s, end)
	case mayTakeValue(s[end:], word) && NamesCredential(word):
		return namedValue(s, word, end)
	}
	flag := passwordFlag(word)
	if word == "login" {
		// The clients of registries and clouds agree on this.
		flag = "-p"
	}
	if flag != "" {
		sc.passwordFlag = flag
		if end >= sc.flagUntil {
			sc.flagUntil = skip(s, end, func(c byte) bool { return c != '\n' && c != ';' && c != '|' && c != '&' })
		}
	}
	return span{}
}

// flagPassword handles both -pVALUE and -p VALUE.
func (sc *scanner) flagPassword(start, end int) span {
	at := start + len(sc.passwordFlag)
	if at == end {
		at = skip(sc.text, at, isBlank)
	}
	sc.passwordFlag = ""
	return value(sc.text, at)
}

// mayTakeValue spares most words the test of their name.
func mayTakeValue(rest, name string) bool {
	next := skip(rest, skip(rest, 0, isQuote), isBlank)
	isAssigned := next < len(rest) && (rest[next] == '=' || rest[next] == ':')
	return isAssigned || name[0] == '-' || takesBareValue(name)
}

// namedValue handles NAME=value, "name": "value", Header: value and --flag value.
func namedValue(s, name string, end int) span {
	at := skip(s, end, isQuote)
	next := skip(s, at, isBlank)
	switch {
	case next == len(s):
		return span{}
	case s[next] == ':' && isHeader(name):
		return headerValue(s, skip(s, next+1, isBlank))
	case s[next] == '=' && next == at:
		return value(s, next+1)
	case s[next] == '=' || s[next] == ':':
		return value(s, skip(s, next+1, isBlank))
	case at == end && next > at && (name[0] == '-' || takesBareValue(name)):
		return value(s, next)
	}
	return span{}
}

// value is the quoted string or bare word at a position, unless it only refers to a secret.
func value(s string, at int) span {
	if strings.HasPrefix(s[at:], `\"`) {
		at++
	}
	if at == len(s) || s[at] == '-' || s[at] == '=' || s[at] == ':' {
		return span{}
	}
	found := span{at, 0}
	if quote := s[at]; quote == '"' || quote == '\'' {
		found = span{at + 1, skip(s, at+1, func(c byte) bool { return c != quote && c != '\n' })}
		if quote == '\'' && !strings.HasPrefix(s[found.start:], Mark) {
			return found
		}
	}
	if isReference(s[found.start:]) {
		return span{}
	}
	if found.end == 0 {
		found.end = skip(s, at, isValueByte)
	}
	return found
}

func headerValue(s string, at int) span {
	if at < len(s) && isQuote(s[at]) {
		return value(s, at)
	}
	if scheme := skip(s, at, isWordByte); isScheme(s[at:scheme]) {
		at = skip(s, scheme, isBlank)
	}
	if isReference(s[at:]) {
		return span{}
	}
	return span{at, skip(s, at, func(c byte) bool { return !isQuote(c) && c != '\n' })}
}

func bearerToken(s string, end int) span {
	const shortest = 12
	at := skip(s, end, isBlank)
	if stop := skip(s, at, isTokenByte); at > end && stop-at >= shortest {
		return span{at, stop}
	}
	return span{}
}

// userPassword handles -u name:password, and leaves numeric ids such as 1000:1000.
func userPassword(s string, end int) span {
	at := skip(s, end, func(c byte) bool { return isBlank(c) || isQuote(c) || c == '=' })
	const longestUser = 256
	colon := skip(s[:min(len(s), at+longestUser)], at, func(c byte) bool { return isValueByte(c) && c != ':' })
	if at == end || colon == len(s) || s[colon] != ':' || strings.HasPrefix(s[colon:], "://") {
		return span{}
	}
	found := value(s, colon+1)
	if skip(s, found.start, isDigit) >= found.end && skip(s, at, isDigit) == colon {
		return span{}
	}
	return found
}

// addressSecret finds the password in scheme://name:password@host, or the path of a webhook.
func addressSecret(s string, at int) span {
	for _, hook := range webhooks {
		if strings.HasPrefix(s[at:], hook) {
			return value(s, at+len(hook))
		}
	}
	authority := s[at:skip(s, at, func(c byte) bool { return c > ' ' && c != '/' && !isQuote(c) })]
	user := authority[:max(0, strings.LastIndexByte(authority, '@'))]
	const longestName = 20
	if colon := strings.IndexByte(user, ':'); colon >= 0 {
		at, user = at+colon+1, user[colon+1:]
	} else if len(user) <= longestName {
		return span{}
	}
	if isReference(user) {
		return span{}
	}
	return span{at, at + len(user)}
}

func privateKey(s string, at int) span {
	const label = "PRIVATE KEY"
	head := skip(s, at, func(c byte) bool { return c == ' ' || 'A' <= c && c <= 'Z' })
	if !strings.Contains(s[at:head], label) {
		return span{}
	}
	body := skip(s, head, func(c byte) bool { return c == '-' })
	if length := strings.Index(s[body:], "-----END"); length >= 0 {
		return span{body, body + length}
	}
	return span{body, len(s)}
}

// isReference reports whether text starts with a variable, a substitution or an earlier redaction.
func isReference(text string) bool {
	return strings.HasPrefix(text, "$") || strings.HasPrefix(text, "`") || strings.HasPrefix(text, Mark)
}

func skip(s string, at int, over func(byte) bool) int {
	for at < len(s) && over(s[at]) {
		at++
	}
	return at
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isBlank(c byte) bool { return c == ' ' || c == '\t' }
func isQuote(c byte) bool { return c == '"' || c == '\'' || c == '\\' }

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || isDigit(c) || c == '_' || c == '-'
}

func isTokenByte(c byte) bool { return isWordByte(c) || c == '.' || c == '+' || c == '=' || c == '~' }

func isValueByte(c byte) bool { return c > ' ' && strings.IndexByte("\"'`;&|<>)", c) < 0 }
