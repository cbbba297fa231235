// Package jsregex matches JavaScript regular expressions, lookaround and
// back-references included, as a RegExp with no flags would.
//
// The standard library has no lookaround. The libraries that have it build
// Unicode tables at start-up, which every hook call would pay for, and bound a
// match by the clock, which would let load change a verdict. This one counts steps.
package jsregex

import (
	"errors"
	"iter"
	"strings"
	"sync"
)

// ErrTooCostly is returned when a match takes more steps than any sensible pattern needs.
var ErrTooCostly = errors.New("the pattern backtracks too much on this text")

// compiled maps a pattern to its *program.
var compiled sync.Map

// Check reports what is wrong with a pattern, or nil.
func Check(pattern string) error {
	_, err := compile(pattern)
	return err
}

// Match reports whether the pattern matches anywhere in text. It may answer
// false for a faulty pattern that could not match anyway, so [Check] patterns first.
func Match(pattern, text string) (bool, error) {
	return match(pattern, text, false)
}

// MatchStart is [Match] for a pattern that must match at the start of text.
func MatchStart(pattern, text string) (bool, error) {
	return match(pattern, text, true)
}

// Quote returns a pattern that matches exactly the text.
func Quote(text string) string {
	var out strings.Builder
	for _, r := range text {
		if strings.ContainsRune(special, r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

const special = `\^$.|?*+()[]{}`

func match(pattern, text string, atStart bool) (bool, error) {
	literal, anchored := leadingLiteral(pattern)
	atStart = atStart || anchored
	if atStart && !strings.HasPrefix(text, literal) || !strings.Contains(text, literal) {
		return false, nil
	}
	prog, err := compile(pattern)
	if err != nil {
		return false, err
	}
	return prog.search(text, atStart)
}

func compile(pattern string) (*program, error) {
	cached, _ := compiled.Load(pattern)
	if prog, ok := cached.(*program); ok {
		return prog, nil
	}
	prog, err := parse(pattern)
	if err == nil {
		compiled.Store(pattern, prog)
	}
	return prog, err
}

// leadingLiteral returns text with which every match starts, and whether a
// match must be at the start. It allocates nothing, so most patterns are never compiled.
func leadingLiteral(pattern string) (literal string, anchored bool) {
	if hasOuterChoice(pattern) {
		return "", false
	}
	pattern, anchored = strings.CutPrefix(pattern, "^")
	pattern = strings.TrimPrefix(pattern, `\b`)
	end := strings.IndexFunc(pattern, func(r rune) bool { return r > '~' || strings.ContainsRune(special, r) })
	if end < 0 {
		return pattern, anchored
	}
	if end > 0 && strings.IndexByte("?*{", pattern[end]) >= 0 {
		end--
	}
	return pattern[:end], anchored
}

func hasOuterChoice(pattern string) bool {
	depth := 0
	for i := range outsideClasses(pattern) {
		switch c := pattern[i]; {
		case c == '(':
			depth++
		case c == ')':
			depth--
		case c == '|' && depth == 0:
			return true
		}
	}
	return false
}

// outsideClasses gives the index of each byte that is neither escaped nor part of a [...].
func outsideClasses(pattern string) iter.Seq[int] {
	return func(yield func(int) bool) {
		inClass := false
		for i := 0; i < len(pattern); i++ {
			switch c := pattern[i]; {
			case c == '\\':
				i++
			case inClass:
				inClass = c != ']'
			case c == '[':
				inClass = true
			case !yield(i):
				return
			}
		}
	}
}
