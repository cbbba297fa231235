package sql

import (
	"strings"

	"fairlead/internal/effect"
)

type kind uint8

const (
	symbol kind = iota
	word
	quotedName
	literal
	number
)

type token struct {
	kind kind
	// text is in lower case for a word, and has no quotes for a literal or a quoted name.
	text string
}

// scan splits text into statements and client commands, and judges each as it ends.
func (r *reader) scan(text string) {
	var tokens statement
	finish := func() {
		r.statement(tokens)
		tokens = nil
	}
	for text != "" {
		if rest, ok := r.skipSpace(text); ok {
			text = rest
			continue
		}
		if text[0] == ';' {
			finish()
			text = text[1:]
			continue
		}
		if r.startsClientCommand(text, len(tokens) == 0) {
			// psql keeps a half-typed statement across a command, and may send it at any of them.
			r.statement(tokens)
			var sent bool
			if text, sent = r.clientCommand(text); sent {
				tokens = nil
			}
			continue
		}
		t, size := r.token(text)
		r.requireOnePiece(text[:size])
		tokens, text = append(tokens, t), text[size:]
	}
	finish()
}

// skipSpace steps over one blank or comment.
func (r *reader) skipSpace(s string) (string, bool) {
	isMySQL := r.dialect == mysql
	switch {
	case s[0] <= ' ':
		return s[1:], true
	case strings.HasPrefix(s, "--") && (!isMySQL || len(s) == 2 || s[2] <= ' '), s[0] == '#' && isMySQL:
		end := span(s, func(c byte) bool { return c != '\r' && c != '\n' })
		if rest := strings.TrimLeft(s[end:], "\r"); rest != "" && rest[0] != '\n' {
			// Databases differ on whether a carriage return by itself ends a comment.
			r.unknown("has a comment that databases read differently")
		}
		r.requireKnown(s[:end])
		return s[end:], true
	case isMySQL && (strings.HasPrefix(s, "/*!") || strings.HasPrefix(s, "/*M!")):
		// MySQL runs what such a comment holds.
		return strings.TrimLeft(s[3:], "!0123456789"), true
	case isMySQL && strings.HasPrefix(s, "*/"):
		return s[2:], true
	case strings.HasPrefix(s, "/*"):
		rest := r.skipComment(s)
		r.requireKnown(s[:len(s)-len(rest)])
		r.requireOnePiece(s[:len(s)-len(rest)])
		return rest, true
	}
	return s, false
}

func (r *reader) skipComment(s string) string {
	for i, depth := 2, 1; i+1 < len(s); i++ {
		switch pair := s[i : i+2]; {
		case pair == "*/" && depth == 1:
			return s[i+2:]
		case pair == "*/":
			depth, i = depth-1, i+1
		case pair == "/*" && r.dialect == postgres:
			depth, i = depth+1, i+1
		case pair == "/*":
			r.unknown("has a comment that databases read differently")
		}
	}
	r.unknown("has a comment with no end")
	return ""
}

func (r *reader) requireKnown(text string) {
	if strings.Contains(text, effect.Hole) {
		r.unknown("runs SQL that is partly unknown")
	}
}

// requireOnePiece objects to a string or comment that runs on from one argument of the client into the next.
// They arrive joined by a line with only a semicolon, but the database reads each by itself.
func (r *reader) requireOnePiece(text string) {
	if strings.Contains(text, "\n;\n") {
		r.unknown("has a string or comment with no end")
	}
}

func (r *reader) token(s string) (token, int) {
	c := s[0]
	switch {
	case c == '\'':
		return r.quoted(s, literal, r.dialect == mysql)
	case c == '"' && r.dialect == mysql:
		return r.quoted(s, literal, true)
	case c == '"', c == '`' && r.dialect != postgres:
		return r.quoted(s, quotedName, false)
	case (c == 'e' || c == 'E') && strings.HasPrefix(s[1:], "'") && r.dialect != mysql:
		t, size := r.quoted(s[1:], literal, true)
		if r.dialect != postgres && strings.Contains(s[:size], `\`) {
			r.unknown("has a string that databases read differently")
		}
		return t, size + 1
	case c == '$':
		return r.dollarQuoted(s)
	case c == '[' && r.dialect == sqlite:
		// A name in SQLite and a list in DuckDB, which agree unless it holds an odd quote.
		inner, _, _ := strings.Cut(s, "]")
		opensQuote := strings.Count(inner, "'")%2 == 1 || strings.Count(inner, `"`)%2 == 1 || strings.Contains(inner, "`")
		opensComment := strings.Contains(inner, "--") || strings.Contains(inner, "/*")
		if opensQuote || opensComment {
			r.unknown("has a name that databases read differently")
		}
	case strings.HasPrefix(s, "::"):
		return token{symbol, "::"}, 2
	case c == ':' && r.dialect == postgres && len(s) > 1 && isLetter(s[1]):
		r.unknown("puts a psql variable into its SQL")
	case isDigit(c):
		size := span(s, isDigit)
		return token{number, s[:size]}, size
	case isLetter(c):
		size := span(s, func(c byte) bool { return isLetter(c) || isDigit(c) || c == '$' })
		r.requireKnown(s[:size])
		return token{word, strings.ToLower(s[:size])}, size
	}
	return token{symbol, s[:1]}, 1
}

func (r *reader) quoted(s string, kind kind, escapes bool) (token, int) {
	for i := 1; i < len(s); i++ {
		switch {
		case s[i] == '\\' && escapes, s[i] == s[0] && i+1 < len(s) && s[i+1] == s[0]:
			i++
		case s[i] == s[0]:
			return token{kind, strings.ReplaceAll(s[1:i], s[:1]+s[:1], s[:1])}, i + 1
		}
	}
	r.unknown("has a string with no end")
	return token{symbol, s[:1]}, 1
}

func (r *reader) dollarQuoted(s string) (token, int) {
	end := 1 + span(s[1:], func(c byte) bool { return isLetter(c) || isDigit(c) })
	if end == len(s) || s[end] != '$' || isDigit(s[1]) {
		return token{symbol, "$"}, 1
	}
	mark := s[:end+1]
	body, _, closed := strings.Cut(s[len(mark):], mark)
	if !closed || r.dialect != postgres {
		r.unknown("has a string that databases read differently")
		return token{symbol, "$"}, len(mark)
	}
	return token{literal, body}, len(body) + 2*len(mark)
}

func span(s string, belongs func(byte) bool) int {
	size := 0
	for size < len(s) && belongs(s[size]) {
		size++
	}
	return size
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetter(c byte) bool { return c == '_' || c >= 0x80 || 'a' <= c|0x20 && c|0x20 <= 'z' }
