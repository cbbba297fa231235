// Package jq finds where a jq or yq filter reaches beyond its input: the environment and other files.
package jq

import (
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
)

// Read is the [lang.Reader] for jq and yq filters.
func Read(source lang.Source) []lang.Step {
	s := scanner{rest: source.Text}
	for s.rest != "" {
		s.next()
	}
	return s.steps
}

const blanks = " \t\r\n"

type scanner struct {
	rest string
	// open holds the brackets that are not closed yet; a quote is a string's interpolation.
	open []byte
	// last is the last character before rest that is not blank.
	last  byte
	steps []lang.Step
}

func (s *scanner) next() {
	c := s.rest[0]
	switch {
	case strings.IndexByte(blanks, c) >= 0:
		s.rest = s.rest[1:]
		return
	case strings.HasPrefix(s.rest, effect.Hole):
		s.unknown("has a filter that is built from unknown text")
		s.rest = s.rest[len(effect.Hole):]
	case c == '#':
		_, s.rest, _ = strings.Cut(s.rest, "\n")
		return
	case c == '.' || c == '@':
		s.rest = s.rest[1+nameLength(s.rest[1:]):]
	case c == '$':
		s.rest = strings.TrimLeft(s.rest[1:], blanks)
		if s.name() == "ENV" {
			s.environment()
		}
	case nameLength(s.rest) > 0:
		s.function(s.name())
	default:
		s.rest = s.rest[1:]
		s.punctuation(c)
	}
	s.last = c
}

func (s *scanner) punctuation(c byte) {
	switch c {
	case '"':
		s.text()
	case '(', '[', '{':
		s.open = append(s.open, c)
	case ')', ']', '}':
		inner := s.innermost()
		s.open = s.open[:max(len(s.open)-1, 0)]
		if inner == '"' {
			s.text()
		}
	}
}

// text steps to the end of a string, or into its next interpolation.
func (s *scanner) text() {
	for i := 0; i < len(s.rest); i++ {
		switch {
		case s.rest[i] == '"':
			s.rest = s.rest[i+1:]
			return
		case strings.HasPrefix(s.rest[i:], `\(`):
			s.rest, s.open = s.rest[i+2:], append(s.open, '"')
			return
		case s.rest[i] == '\\':
			i++
		}
	}
	s.rest = ""
	s.unknown("has a string that does not end")
}

func (s *scanner) function(name string) {
	after := strings.TrimLeft(s.rest, blanks)
	isCall := strings.HasPrefix(after, "(")
	if isKey := s.innermost() == '{' && (s.last == '{' || s.last == ','); isKey && !isCall && name != "envsubst" {
		return
	}
	switch {
	case (name == "env" || name == "strenv") && isCall:
		variable, _, _ := strings.Cut(after[1:min(len(after), maxName)], ")")
		s.reveal(strings.Trim(variable, blanks+`"`))
	case name == "env":
		s.environment()
	case name == "envsubst":
		s.reveal("")
	case isCall && (strings.HasPrefix(name, "load") || strings.HasSuffix(name, "load")):
		s.load(literal(after[1:], ")"))
	case name == "import" || name == "include" || name == "eval" || name == "system":
		s.unknown("uses " + name + " in its filter")
	}
}

// maxName bounds the search for the end of a variable's name.
const maxName = 256

// environment follows env or $ENV, which one field may narrow.
func (s *scanner) environment() {
	switch {
	case strings.HasPrefix(s.rest, `."`):
		s.reveal(literal(s.rest[1:], ""))
	case strings.HasPrefix(s.rest, "."):
		s.reveal(s.rest[1 : 1+nameLength(s.rest[1:])])
	case strings.HasPrefix(s.rest, "["):
		s.reveal(literal(s.rest[1:], "]"))
	default:
		s.reveal("")
	}
}

func (s *scanner) load(path string) {
	if path == effect.Hole {
		s.unknown("reads a file whose path cannot be worked out")
		return
	}
	s.steps = append(s.steps, lang.Step{Action: effect.Read, Target: path})
}

func (s *scanner) reveal(variable string) {
	if nameLength(variable) < len(variable) {
		variable = ""
	}
	s.steps = append(s.steps, lang.Step{Action: effect.Reveal, Target: variable})
}

func (s *scanner) unknown(note string) { s.steps = append(s.steps, lang.Unknown(note)) }

func (s *scanner) innermost() byte {
	if len(s.open) == 0 {
		return 0
	}
	return s.open[len(s.open)-1]
}

func (s *scanner) name() string {
	name := s.rest[:nameLength(s.rest)]
	s.rest = s.rest[len(name):]
	return name
}

// literal is the plain string that code starts with, if closer follows it, or else a hole.
func literal(code, closer string) string {
	code, quoted := strings.CutPrefix(strings.TrimLeft(code, blanks), `"`)
	if !quoted {
		return effect.Hole
	}
	text, after, _ := strings.Cut(code, `"`)
	if text == "" || strings.Contains(text, `\`) || !strings.HasPrefix(strings.TrimLeft(after, blanks), closer) {
		return effect.Hole
	}
	return text
}

func nameLength(code string) int {
	for i, c := range []byte(code) {
		if c != '_' && (c|0x20 < 'a' || c|0x20 > 'z') && (i == 0 || c < '0' || c > '9') {
			return i
		}
	}
	return len(code)
}
