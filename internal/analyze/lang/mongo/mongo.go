// Package mongo reads the JavaScript that is given to the MongoDB shell. It works
// from tokens: every name that is called must be known, wherever it stands.
package mongo

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

type kind uint8

const (
	symbol kind = iota
	name
	literal
)

type token struct {
	kind kind
	text string
}

type reader struct {
	tokens   []token
	declared map[string]bool
	steps    []lang.Step
}

// Read returns what the code would do.
func Read(source lang.Source) []lang.Step {
	r := &reader{declared: map[string]bool{}}
	r.scan(source.Text)
	r.findDeclared()
	for i := range r.tokens {
		r.judge(i)
	}
	if len(r.steps) == 0 {
		r.does(effect.Query, "")
	}
	return r.steps
}

func (r *reader) does(action effect.Action, note string) {
	if !slices.ContainsFunc(r.steps, func(s lang.Step) bool { return s.Action == action }) {
		r.steps = append(r.steps, lang.Step{Action: action, Note: note})
	}
}

func (r *reader) unknown(what string) {
	r.does(effect.UnknownCode, "uses "+what+", which is not followed")
}

func (r *reader) at(i int) token {
	if i < 0 || i >= len(r.tokens) {
		return token{}
	}
	return r.tokens[i]
}

func (r *reader) is(i int, list string) bool {
	t := r.at(i)
	return t.kind != literal && text.Among(t.text, list)
}

func (r *reader) findDeclared() {
	for i, t := range r.tokens {
		last := i
		for n := 0; n < 4 && r.is(last+1, ","); n++ {
			last += 2
		}
		isParameter := r.is(i+1, "=>") || r.is(i-1, "( ,") && r.is(last+1, ")") && r.is(last+2, "=> {")
		if t.kind == name && (isParameter || r.is(i-1, "const let var") || r.is(i+1, "=")) {
			r.declared[t.text] = true
		}
	}
}

func (r *reader) judge(i int) {
	t := r.tokens[i]
	isKey := r.is(i+1, ":") && r.is(i-1, "{ ,")
	isMember := r.is(i-1, ".") || t.kind == literal && r.is(i-1, "[") && r.is(i+1, "]")
	named := func(list string) bool {
		return text.Among(t.text, list) && (isMember || strings.HasPrefix(t.text, "$"))
	}
	hasEmptyFilter := r.is(i+2, "{") && r.is(i+3, "}")
	takesAll := r.is(i+1, "(") && (r.is(i+2, ")") || hasEmptyFilter)
	switch {
	case t.kind == symbol:
		r.judgeSymbol(i)
	case named(destroyingCalls):
		r.does(effect.DataLoss, "drops or replaces data with "+t.text)
	case named("deleteMany remove updateMany") && takesAll:
		r.does(effect.DataLoss, "applies "+t.text+" to every document")
	case named(changingCalls), named("deleteMany remove"):
		r.does(effect.DataChange, "changes the database with "+t.text)
	case named("runCommand adminCommand"):
		r.command(i)
	case named(escapes), t.kind == name && !isKey && text.Among(t.text, escapes):
		r.unknown(t.text)
	case t.kind == literal || isKey:
	case isMember && r.is(i+1, "(") && !text.Among(t.text, harmlessCalls):
		r.unknown(t.text)
	case !isMember && !text.Among(t.text, harmlessNames) && (!r.declared[t.text] || r.is(i+1, "(")):
		r.unknown(t.text)
	}
}

func (r *reader) judgeSymbol(i int) {
	follows := r.is(i-1, ") ] .") || r.at(i-1).kind == name && !r.is(i-1, "of in return")
	isPlainIndex := r.is(i+2, "]") && (r.at(i+1).kind == literal || r.is(i-1, "db") && r.is(i+3, "."))
	switch text := r.tokens[i].text; {
	case text == "(" && r.is(i-1, ") ] ."):
		r.unknown("a computed call")
	case text == "[" && follows && !isPlainIndex:
		r.unknown("a computed name")
	case text == "}" && (r.is(i+1, "= of") || r.is(i+1, ")") && r.is(i+2, "=> {")):
		r.unknown("destructuring")
	case text == "=" && r.is(i-2, "."), text == `\`:
		r.unknown("a change to an object")
	}
}

func (r *reader) command(i int) {
	first := r.at(i + 2)
	if r.is(i+2, "{") {
		first = r.at(i + 3)
	}
	switch {
	case !r.is(i+1, "("):
		r.unknown("a database command")
	case text.Among(first.text, destroyingCalls):
		r.does(effect.DataLoss, "drops data with "+first.text)
	case !text.Among(first.text, readingCommands):
		r.unknown("a database command")
	}
}

func (r *reader) scan(s string) {
	for atLineStart := true; s != ""; {
		size := 1
		switch c := s[0]; {
		case c <= ' ':
		case strings.HasPrefix(s, "//"):
			size = lineEnd(s)
		case strings.HasPrefix(s, "/*"):
			_, after, _ := strings.Cut(s[2:], "*/")
			size = len(s) - len(after)
		case atLineStart && (strings.HasPrefix(s, "show ") || strings.HasPrefix(s, "use ")):
			size = lengthBefore(s, ";(.=`\n")
		case c == '"', c == '\'', c == '`', c == '/' && r.expectsValue():
			s, atLineStart = r.scanLiteral(s), false
			continue
		case isNameByte(c):
			size = r.scanName(s)
		default:
			if strings.HasPrefix(s, "=>") || strings.HasPrefix(s, "==") {
				size = len(s) - len(strings.TrimLeft(s, "=>"))
			}
			if c == '/' && strings.ContainsAny(s[:lineEnd(s)], "'\"`") {
				r.unknown("a slash that could start a pattern")
			}
			r.tokens = append(r.tokens, token{symbol, s[:size]})
		}
		if strings.Contains(s[:size], effect.Hole) {
			r.unknown("unknown text")
		}
		atLineStart = s[0] == '\n' || s[0] == ';' || atLineStart && s[0] <= ' '
		s = s[size:]
	}
}

// expectsValue reports whether a slash here starts a pattern.
func (r *reader) expectsValue() bool { return len(r.tokens) == 0 || r.is(len(r.tokens)-1, "( , : [ =") }

func lineEnd(s string) int { return lengthBefore(s, "\r\n\u2028\u2029") }

func lengthBefore(s, stops string) int {
	if end := strings.IndexAny(s, stops); end >= 0 {
		return end
	}
	return len(s)
}

func (r *reader) scanName(s string) int {
	size := 1
	for size < len(s) && isNameByte(s[size]) {
		size++
	}
	t := token{name, s[:size]}
	if '0' <= s[0] && s[0] <= '9' {
		t.kind = literal
	}
	r.tokens = append(r.tokens, t)
	return size
}

// scanLiteral reads a string, a template or a pattern with its flags.
func (r *reader) scanLiteral(s string) (rest string) {
	inClass := false
	for i := 1; i < len(s); i++ {
		switch c := s[i]; {
		case c == '\\':
			i++
			if s[0] != '/' && i < len(s) && (s[i] == 'x' || s[i] == 'u') {
				r.unknown("an escaped name")
			}
		case s[0] == '/' && (c == '[' || c == ']'):
			inClass = c == '['
		case s[0] == '`' && strings.HasPrefix(s[i:], "${"):
			r.unknown("code in a template")
			return s[i+1:]
		case c == s[0] && !inClass:
			if s[0] == '`' && (r.at(len(r.tokens)-1).kind == name || r.is(len(r.tokens)-1, ") ]")) {
				r.unknown("a tagged template")
			}
			r.tokens = append(r.tokens, token{literal, s[1:i]})
			if s[0] == '/' {
				return strings.TrimLeft(s[i+1:], "gimsu")
			}
			return s[i+1:]
		}
	}
	r.unknown("a string with no end")
	return ""
}

func isNameByte(c byte) bool {
	return c == '_' || c == '$' || c >= 0x80 || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}
