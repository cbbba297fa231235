package jsregex

import (
	"strings"
	"unicode"
)

// charSet holds the first and last character of each of its ranges.
type charSet []rune

func single(r rune) charSet { return charSet{r, r} }

func (s charSet) isSingle() bool { return len(s) == 2 && s[0] == s[1] }

func (s charSet) has(r rune) bool {
	for i := 0; i < len(s); i += 2 {
		if s[i] <= r && r <= s[i+1] {
			return true
		}
	}
	return false
}

// complement needs the ranges in order.
func (s charSet) complement() charSet {
	gaps := charSet{0}
	for i := 0; i < len(s); i += 2 {
		gaps = append(gaps, s[i]-1, s[i+1]+1)
	}
	return append(gaps, unicode.MaxRune)
}

func shorthand(letter rune) charSet {
	switch letter {
	case 'd':
		return charSet("09")
	case 'w':
		return charSet("09AZ__az")
	case 's':
		return charSet("\t\r  \u00a0\u00a0\u1680\u1680\u2000\u200a\u2028\u2029\u202f\u202f\u205f\u205f\u3000\u3000\ufeff\ufeff")
	case 'D', 'W', 'S':
		return shorthand(unicode.ToLower(letter)).complement()
	default:
		return nil
	}
}

// escape reads what follows a backslash. As in JavaScript, an unknown escape is the character itself.
func (p *parser) escape() charSet {
	if p.rest == "" {
		p.fail("the pattern ends with a backslash")
	}
	if r, ok := p.codedCharacter(); ok {
		return single(r)
	}
	r := p.next()
	if set := shorthand(r); set != nil {
		return set
	}
	if at := strings.IndexRune("btnvfr", r); at >= 0 {
		return single(rune("\b\t\n\v\f\r"[at]))
	}
	return single(r)
}

func (p *parser) codedCharacter() (rune, bool) {
	if s := p.rest; len(s) > 1 && s[0] == 'c' && 'a' <= s[1]|' ' && s[1]|' ' <= 'z' {
		p.rest = s[2:]
		return rune(s[1] % 32), true
	}
	forms := [...]struct {
		prefix       string
		digits, base int
	}{{"x", 2, 16}, {"u", 4, 16}, {"", 3, 8}, {"", 2, 8}, {"", 1, 8}}
	for _, form := range forms {
		s, ok := strings.CutPrefix(p.rest, form.prefix)
		if !ok || len(s) < form.digits {
			continue
		}
		if n, ok := number(s[:form.digits], form.base); ok && (form.base != 8 || n <= unicode.MaxLatin1) {
			p.rest = s[form.digits:]
			return rune(n), true
		}
	}
	return 0, false
}

func (p *parser) class() *node {
	class := &node{negated: p.take("^"), fold: p.fold}
	for !p.take("]") {
		if p.rest == "" {
			p.fail("a [ is not closed")
			break
		}
		class.set = append(class.set, p.classRange()...)
	}
	return class
}

func (p *parser) classRange() charSet {
	first := p.classMember()
	if p.rest == "-" || strings.HasPrefix(p.rest, "-]") || !p.take("-") {
		return first
	}
	last := p.classMember()
	if !first.isSingle() || !last.isSingle() {
		return append(append(first, last...), '-', '-')
	}
	if last[0] < first[0] {
		p.fail("a range in [] is out of order")
	}
	return charSet{first[0], last[0]}
}

func (p *parser) classMember() charSet {
	if p.take(`\`) {
		return p.escape()
	}
	return single(p.next())
}
