package jsregex

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	maxPatternBytes = 8192
	maxNesting      = 100
)

type op uint8

const (
	opSet op = iota
	opSequence
	opChoice
	opRepeat
	opCapture
	opLook
	opBackReference
	opStart
	opEnd
	opBoundary
)

type node struct {
	op       op
	children []*node
	set      charSet
	// least and most bound a repetition.
	least, most int
	lazy        bool
	// group is the number of a capture, or of the one referred to.
	group   int
	negated bool
	behind  bool
	fold    bool
}

type program struct {
	root   *node
	groups int
}

type parser struct {
	rest string
	// names holds each group's name, or "", in order. A reference may come before its group.
	names  []string
	groups int
	depth  int
	fold   bool
	err    error
}

func parse(pattern string) (*program, error) {
	if len(pattern) > maxPatternBytes {
		return nil, fmt.Errorf("the pattern is longer than %d bytes", maxPatternBytes)
	}
	p := &parser{rest: pattern, names: groupNames(pattern)}
	root := p.choice()
	if p.rest != "" {
		p.fail("a ) closes no group")
	}
	if p.err != nil {
		return nil, p.err
	}
	return &program{root: root, groups: p.groups}, nil
}

func groupNames(pattern string) []string {
	var names []string
	for i := range outsideClasses(pattern) {
		switch c, after := pattern[i], pattern[i+1:]; {
		case c != '(', strings.HasPrefix(after, "?<="), strings.HasPrefix(after, "?<!"):
		case strings.HasPrefix(after, "?<"):
			name, _, _ := strings.Cut(after[2:], ">")
			names = append(names, name)
		case !strings.HasPrefix(after, "?"):
			names = append(names, "")
		}
	}
	return names
}

// fail keeps the first fault and ends the input, so that every loop stops.
func (p *parser) fail(message string) {
	if p.err == nil {
		p.err = errors.New(message)
	}
	p.rest = ""
}

func (p *parser) take(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, prefix)
	return found
}

func (p *parser) next() rune {
	r, size := utf8.DecodeRuneInString(p.rest)
	p.rest = p.rest[size:]
	return r
}

func (p *parser) choice() *node {
	options := []*node{p.sequence()}
	for p.take("|") {
		options = append(options, p.sequence())
	}
	if len(options) == 1 {
		return options[0]
	}
	return &node{op: opChoice, children: options}
}

func (p *parser) sequence() *node {
	sequence := &node{op: opSequence}
	for p.rest != "" && p.rest[0] != '|' && p.rest[0] != ')' {
		sequence.children = append(sequence.children, p.term())
	}
	return sequence
}

func (p *parser) term() *node {
	switch {
	case p.take("^"):
		return &node{op: opStart}
	case p.take("$"):
		return &node{op: opEnd}
	case p.take(`\b`):
		return &node{op: opBoundary}
	case p.take(`\B`):
		return &node{op: opBoundary, negated: true}
	case p.quantifier() != nil:
		p.fail("there is nothing to repeat before *, +, ? or {}; a pattern is a regular expression, so write .* for any text")
		return nil
	}
	atom := p.atom()
	repeat := p.quantifier()
	if repeat == nil {
		return atom
	}
	repeat.children = []*node{atom}
	return repeat
}

func (p *parser) quantifier() *node {
	least, most := 0, math.MaxInt
	switch {
	case p.take("*"):
	case p.take("+"):
		least = 1
	case p.take("?"):
		most = 1
	default:
		var ok bool
		if least, most, ok = p.bounds(); !ok {
			return nil
		}
	}
	return &node{op: opRepeat, least: least, most: most, lazy: p.take("?")}
}

// bounds reads {n}, {n,} or {n,m}. Any other brace is a plain character.
func (p *parser) bounds() (least, most int, ok bool) {
	if !strings.HasPrefix(p.rest, "{") {
		return 0, 0, false
	}
	inside, rest, closed := strings.Cut(p.rest[1:], "}")
	low, high, ranged := strings.Cut(inside, ",")
	least, ok = number(low, 10)
	most, highOK := number(high, 10)
	switch {
	case !closed || !ok || high != "" && !highOK:
		return 0, 0, false
	case !ranged:
		most = least
	case high == "":
		most = math.MaxInt
	}
	p.rest = rest
	if most < least {
		p.fail("the numbers in {} are out of order")
	}
	return least, most, true
}

func number(digits string, base int) (int, bool) {
	n, err := strconv.ParseUint(digits, base, 31)
	return int(n), err == nil
}

func (p *parser) atom() *node {
	switch {
	case p.take("("):
		return p.group()
	case p.take("["):
		return p.class()
	case p.take("."):
		return &node{set: charSet{'\n', '\n', '\r', '\r', 0x2028, 0x2029}, negated: true}
	case p.take(`\`):
		if group := p.reference(); group > 0 {
			return &node{op: opBackReference, group: group, fold: p.fold}
		}
		return &node{set: p.escape(), fold: p.fold}
	default:
		return &node{set: single(p.next()), fold: p.fold}
	}
}

func (p *parser) group() *node {
	if p.depth++; p.depth > maxNesting {
		p.fail("groups are nested too deeply")
	}
	outerFold := p.fold
	group := p.groupKind()
	group.children = []*node{p.choice()}
	if !p.take(")") {
		p.fail("a ( is not closed")
	}
	p.depth, p.fold = p.depth-1, outerFold
	return group
}

func (p *parser) groupKind() *node {
	switch {
	case p.take("?:"):
		return &node{op: opSequence}
	case p.take("?i:"):
		p.fold = true
		return &node{op: opSequence}
	case p.take("?="):
		return &node{op: opLook}
	case p.take("?!"):
		return &node{op: opLook, negated: true}
	case p.take("?<="):
		return &node{op: opLook, behind: true}
	case p.take("?<!"):
		return &node{op: opLook, behind: true, negated: true}
	case p.take("?<"):
		name, rest, closed := strings.Cut(p.rest, ">")
		p.rest = rest
		if !closed || name == "" || strings.ContainsAny(name, `\[]()|`) {
			p.fail("a group's name is faulty")
		}
	case p.take("?"):
		p.fail("a group starts with an unknown (? form; to ignore letter case write (?i:...)")
	}
	p.groups++
	return &node{op: opCapture, group: p.groups}
}

// reference reads the \1 or \k<name> after a backslash, and returns its group, or 0.
func (p *parser) reference() int {
	rest := strings.TrimLeft(p.rest, "0123456789")
	if n, ok := number(p.rest[:len(p.rest)-len(rest)], 10); ok && p.rest[0] != '0' && n <= len(p.names) {
		p.rest = rest
		return n
	}
	for i, name := range p.names {
		if name != "" && p.take("k<"+name+">") {
			return i + 1
		}
	}
	return 0
}
