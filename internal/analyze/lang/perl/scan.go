package perl

import (
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text"
)

type kind uint8

const (
	punctuation kind = iota
	word
	stringLiteral // a string or a number, with holes for what is put into it
	value         // a variable, a match or a line of input
)

type token struct {
	kind kind
	text string
}

// expectation is what Perl looks for next, which decides whether "/" divides or starts a pattern.
type expectation uint8

const (
	term expectation = iota
	operator
	// either is for the places where Perl itself guesses.
	either
)

const (
	blanks   = " \t\r\n"
	maxDepth = 8
)

type scanner struct {
	*reader
	// rest is the end of code that is still to be read.
	code, rest string
	depth      int
	expects    expectation
	tokens     []token
	// subscripts tells, for each open brace, whether it follows a variable.
	subscripts []bool
}

// scan stops at the first thing that it cannot read, and reports whether it reached the end.
func (s *scanner) scan() bool {
	for {
		before := s.rest
		if s.rest = strings.TrimLeft(s.rest, blanks); s.rest == "" {
			return true
		}
		skipped := before[:len(before)-len(s.rest)]
		if s.expects == operator && skipped != "" && len(s.rest) > 1 && !strings.ContainsAny(s.rest[1:2], blanks+"=&") {
			s.expects = either
		}
		isDocumentation := s.rest[0] == '=' && name(s.rest[1:]) != "" && (len(s.tokens) == 0 || strings.HasSuffix(skipped, "\n"))
		if isDocumentation || !s.token() {
			return false
		}
	}
}

func (s *scanner) token() bool {
	switch c := s.rest[0]; {
	case c == '#':
		comment, _, _ := strings.Cut(s.rest, "\n")
		return effect.Known(s.take(len(comment)))
	case c >= '0' && c <= '9':
		s.emit(stringLiteral, s.take(len(s.rest)-len(strings.TrimLeft(s.rest, "0123456789"))), operator)
	case s.accept(effect.NameHole):
		s.emit(stringLiteral, effect.NameHole, operator)
	case name(s.rest) != "":
		return s.word()
	case c == '\'':
		return s.quoted("q")
	case c == '"':
		return s.quoted("qq")
	case c == '`':
		return s.quoted("qx")
	case c == '$' || c == '@':
		return s.variable()
	case strings.IndexByte("/<%&*", c) >= 0 && s.expects != operator:
		return s.expects == term && s.symbolAsTerm()
	default:
		return s.punctuation()
	}
	return true
}

func (s *scanner) symbolAsTerm() bool {
	switch {
	case s.rest[0] == '/':
		return s.quoted("m")
	case s.rest[0] == '%':
		return s.variable()
	case s.accept("<>"):
		s.readArguments()
	case s.accept("<STDIN>"):
	default:
		return false
	}
	s.emit(value, "", operator)
	return true
}

func (s *scanner) punctuation() bool {
	switch c := s.rest[0]; {
	case s.accept("->"):
		s.unknown("follows a reference or calls a method")
		s.emit(punctuation, "->", either)
	case s.accept("++"), s.accept("--"):
	case c == '-' && s.expects != operator && len(name(s.rest[1:])) == 1:
		// A test of a file, as in -s $path.
		s.emit(punctuation, s.take(2), either)
	case c == '{':
		follows := len(s.tokens) > 0 && s.tokens[len(s.tokens)-1].kind == value
		s.subscripts = append(s.subscripts, follows)
		s.emit(punctuation, s.take(1), term)
	case c == '}' || c == ']':
		s.closeBracket()
	case c == ')':
		s.emit(punctuation, s.take(1), operator)
	case len(s.rest) > 1 && text.Among(s.rest[:2], "&& || // ** << =>"):
		s.emit(punctuation, s.take(2), term)
	case strings.IndexByte("([;,.=!~+-*/%<>&|^?:", c) >= 0:
		s.emit(punctuation, s.take(1), term)
	default:
		return false
	}
	return true
}

func (s *scanner) closeBracket() {
	isSubscript := s.rest[0] == ']'
	if last := len(s.subscripts) - 1; !isSubscript && last >= 0 {
		isSubscript, s.subscripts = s.subscripts[last], s.subscripts[:last]
	}
	if !isSubscript {
		s.emit(punctuation, s.take(1), either)
		return
	}
	s.emit(punctuation, s.take(1), operator)
	// The inner value may be the name of any variable.
	if startsSubscript(strings.TrimLeft(s.rest, blanks)) {
		s.unknown("follows a reference or calls a method")
	}
}

func startsSubscript(rest string) bool {
	return strings.HasPrefix(rest, "[") || strings.HasPrefix(rest, "{")
}

func (s *scanner) word() bool {
	spelled := s.take(len(name(s.rest)))
	next := strings.TrimLeft(s.rest, " \t")
	isKey := len(s.subscripts) > 0 && s.subscripts[len(s.subscripts)-1] && s.tokens[len(s.tokens)-1] == token{punctuation, "{"}
	switch {
	case strings.HasPrefix(next, "=>"), isKey && strings.HasPrefix(next, "}"):
		s.emit(stringLiteral, spelled, operator)
	case text.Among(spelled, "q qq qw qx m qr s tr y"):
		if next != s.rest && strings.HasPrefix(next, "#") {
			return false
		}
		s.rest = next
		return s.quoted(spelled)
	case text.Among(spelled, "time STDIN STDOUT STDERR shift pop"):
		s.emit(word, spelled, either)
	default:
		s.emit(word, spelled, term)
	}
	return true
}

func (s *scanner) variable() bool {
	sigil := s.take(1)
	if sigil == "$" && s.accept("#") {
		sigil = "@"
	}
	spelled := s.take(len(name(s.rest)))
	switch {
	case spelled != "":
		s.mention(sigil, spelled, strings.TrimLeft(s.rest, blanks))
	case sigil == "$" && s.rest != "" && strings.IndexByte(`./\,&!|+"?;`, s.rest[0]) >= 0:
		s.take(1)
	case s.accept("^V"), s.accept("^O"):
	default:
		return false
	}
	s.emit(value, spelled, operator)
	// An apostrophe is the old way to write "::".
	return !strings.HasPrefix(s.rest, "'")
}

// name is the identifier that rest starts with, with its packages.
func name(rest string) string {
	end := 0
	for end < len(rest) {
		switch c := rest[end]; {
		case c == '_' || c >= '0' && c <= '9' || c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z':
			end++
		case strings.HasPrefix(rest[end:], "::"):
			end += 2
		default:
			return rest[:end]
		}
	}
	return rest
}

func (s *scanner) emit(kind kind, spelled string, next expectation) {
	s.tokens, s.expects = append(s.tokens, token{kind, spelled}), next
}

func (s *scanner) accept(prefix string) (found bool) {
	s.rest, found = strings.CutPrefix(s.rest, prefix)
	return found
}

func (s *scanner) take(n int) string {
	taken := s.rest[:n]
	s.rest = s.rest[n:]
	return taken
}
