package awk

import (
	"strings"

	"fairlead/internal/effect"
)

type kind uint8

const (
	symbol kind = iota
	name
	number
	text
	regex
)

type token struct {
	kind kind
	text string
	// partner is the index of the matching bracket.
	partner int
}

func (t token) is(word string) bool { return t.text == word && (t.kind == symbol || t.kind == name) }

type lexer struct {
	rest   string
	tokens []token
	open   []int
}

// tokenize reports false, with the tokens so far, if it cannot be sure how every awk would split the program.
func tokenize(program string) ([]token, bool) {
	l := lexer{rest: program}
	for {
		l.rest = strings.TrimLeft(l.rest, " \t\r")
		if l.rest == "" {
			return l.tokens, len(l.open) == 0
		}
		if !l.next() {
			return l.tokens, false
		}
	}
}

func (l *lexer) next() bool {
	switch c := l.rest[0]; {
	case strings.HasPrefix(l.rest, "\\\n"):
		l.rest = l.rest[2:]
	case c == '#':
		comment, _, _ := strings.Cut(l.rest, "\n")
		l.rest = l.rest[len(comment):]
	case c == '\n' && l.continues():
		l.rest = l.rest[1:]
	case c == '"':
		return l.text()
	case c == '/' && !l.afterOperand():
		return l.regex()
	case c == '/' && l.divisionIsAmbiguous():
		return false
	case strings.HasPrefix(l.rest, effect.Hole) && l.comparesLineNumber():
		l.take(number, len(effect.Hole))
	case strings.HasPrefix(l.rest, effect.NameHole):
		l.take(number, len(effect.NameHole))
	case c >= '0' && c <= '9' || c == '.':
		l.take(number, len(l.rest)-len(strings.TrimLeft(l.rest, "0123456789.")))
	case isLetter(c):
		end := 1
		for end < len(l.rest) && (isLetter(l.rest[end]) || l.rest[end] >= '0' && l.rest[end] <= '9') {
			end++
		}
		l.take(name, end)
	default:
		return l.symbol()
	}
	return true
}

func (l *lexer) symbol() bool {
	for _, pair := range [...]string{"||", "&&", ">>", ">=", "<=", "==", "!=", "++", "--", "|&"} {
		if strings.HasPrefix(l.rest, pair) {
			l.take(symbol, 2)
			return true
		}
	}
	c := l.rest[0]
	if strings.IndexByte("\n{}()[];,+-*/%^!<>|?:~$=", c) < 0 {
		return false
	}
	here := len(l.tokens)
	l.take(symbol, 1)
	switch c {
	case '(', '[':
		l.tokens[here].partner = here
		l.open = append(l.open, here)
	case ')', ']':
		if len(l.open) == 0 {
			l.tokens = l.tokens[:here]
			return false
		}
		opener := l.open[len(l.open)-1]
		l.open = l.open[:len(l.open)-1]
		l.tokens[here].partner, l.tokens[opener].partner = opener, here
	}
	return true
}

func (l *lexer) last() token {
	if len(l.tokens) == 0 {
		return token{}
	}
	return l.tokens[len(l.tokens)-1]
}

// continues reports whether a line break here leaves the statement open.
func (l *lexer) continues() bool {
	last := l.last()
	return last.is(",") || last.is("&&") || last.is("||") || last.is("?") || last.is(":")
}

func (l *lexer) afterOperand() bool {
	switch last := l.last(); {
	case last.kind == name:
		return !isKeyword(last.text)
	case last.is(")"):
		return !closesCondition(l.tokens, len(l.tokens)-1)
	default:
		return last.kind != symbol || last.is("]") || last.is("++") || last.is("--")
	}
}

// divisionIsAmbiguous reports whether some awks would start a regular expression at this slash, and end it later in the line.
func (l *lexer) divisionIsAmbiguous() bool {
	last := l.last()
	if !last.is("++") && !last.is("--") && !last.is("length") && !last.is("getline") {
		return false
	}
	line, _, _ := strings.Cut(l.rest[1:], "\n")
	return strings.Contains(line, "/") && strings.ContainsAny(line, `"#`)
}

func (l *lexer) text() bool {
	var value strings.Builder
	for i := 1; i < len(l.rest) && l.rest[i] != '\n'; i++ {
		switch c := l.rest[i]; {
		case c == '"':
			l.tokens, l.rest = append(l.tokens, token{kind: text, text: value.String()}), l.rest[i+1:]
			return true
		case c == '\\' && i+1 < len(l.rest):
			i++
			if at := strings.IndexByte(`"\/nt`, l.rest[i]); at >= 0 {
				value.WriteByte("\"\\/\n\t"[at])
			} else {
				value.WriteString(effect.Hole)
			}
		default:
			value.WriteByte(c)
		}
	}
	return false
}

func (l *lexer) regex() bool {
	bracket, endsEarly := -1, false
	for i := 1; i < len(l.rest) && l.rest[i] != '\n'; i++ {
		switch c := l.rest[i]; {
		case c == '\\':
			i++
		case c == '[' && bracket < 0:
			bracket = i
		case c == ']' && bracket >= 0 && closesBracket(l.rest[bracket+1:i]):
			bracket = -1
		case c == '/' && bracket >= 0:
			endsEarly = true
		case c == '/':
			// Some awks end the expression at a slash in brackets, and take what follows for code.
			hidesCode := endsEarly && (strings.ContainsAny(l.rest[:i], `"|>`) || strings.Contains(l.rest[:i], "system"))
			l.take(regex, i+1)
			return !hidesCode
		}
	}
	return false
}

// closesBracket reports whether a "]" after this text ends a bracket expression. It does
// not where it is the first member, or the end of a class such as [:alpha:].
func closesBracket(inside string) bool {
	endsClass := strings.HasSuffix(inside, ":") && strings.LastIndex(inside, "[:") > strings.LastIndex(inside, "]")
	return inside != "" && inside != "^" && !endsClass
}

func (l *lexer) take(kind kind, length int) {
	l.tokens, l.rest = append(l.tokens, token{kind: kind, text: l.rest[:length]}), l.rest[length:]
}

// closesCondition reports whether the parenthesis at index ends the head of a statement.
func closesCondition(tokens []token, index int) bool {
	opener := tokens[index].partner
	return opener > 0 && (tokens[opener-1].is("if") || tokens[opener-1].is("while") || tokens[opener-1].is("for"))
}

func isKeyword(word string) bool {
	switch word {
	case "print", "printf", "return", "else", "do", "in", "exit", "if", "while", "for":
		return true
	default:
		return false
	}
}

func isLetter(c byte) bool { return c == '_' || c|0x20 >= 'a' && c|0x20 <= 'z' }

// comparesLineNumber reports whether the latest tokens are NR and a comparison, after which unknown text is taken for a number.
func (l *lexer) comparesLineNumber() bool {
	for back := 1; back <= min(3, len(l.tokens)); back++ {
		if t := l.tokens[len(l.tokens)-back]; t.kind != symbol || strings.Trim(t.text, "<>=!") != "" {
			return back > 1 && (t.is("NR") || t.is("FNR"))
		}
	}
	return false
}
