package jsregex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The bounds of one search, which hold it to some milliseconds and some megabytes of stack.
const (
	maxSteps = 2_000_000
	maxDepth = 20_000
)

// A matcher backtracks by passing each node what must match after it.
type matcher struct {
	text     string
	captures []string
	steps    int
	depth    int
	// backward is set inside a lookbehind, which matches from right to left.
	backward bool
}

type continuation func(at int) bool

func accept(int) bool { return true }

func (prog *program) search(text string, atStart bool) (bool, error) {
	m := &matcher{text: text, captures: make([]string, prog.groups+1)}
	for at := 0; ; {
		found := m.match(prog.root, at, accept)
		if m.steps > maxSteps {
			return false, ErrTooCostly
		}
		if found || atStart || at == len(text) {
			return found, nil
		}
		_, at = m.step(at, false)
	}
}

func (m *matcher) match(n *node, at int, then continuation) bool {
	if m.steps++; m.steps > maxSteps || m.depth > maxDepth {
		m.steps = maxSteps + 1
		return false
	}
	m.depth++
	found := m.matchNode(n, at, then)
	m.depth--
	return found
}

func (m *matcher) matchNode(n *node, at int, then continuation) bool {
	switch n.op {
	case opSet:
		next, ok := m.character(n, at)
		return ok && then(next)
	case opSequence:
		return m.sequence(n.children, at, then)
	case opChoice:
		for _, option := range n.children {
			if m.match(option, at, then) {
				return true
			}
		}
	case opRepeat:
		if n.children[0].op == opSet {
			return m.repeatCharacter(n, at, then)
		}
		return m.repeat(n, 0, at, then)
	case opCapture:
		return m.capture(n, at, then)
	case opLook:
		return m.look(n, at, then)
	case opBackReference:
		return m.backReference(n, at, then)
	case opStart:
		return at == 0 && then(at)
	case opEnd:
		return at == len(m.text) && then(at)
	case opBoundary:
		return (m.isWord(at-1) != m.isWord(at)) != n.negated && then(at)
	}
	return false
}

// step returns the character beside a position and the position past it, which is the same at an end.
func (m *matcher) step(at int, backward bool) (rune, int) {
	if backward {
		r, size := utf8.DecodeLastRuneInString(m.text[:at])
		return r, at - size
	}
	r, size := utf8.DecodeRuneInString(m.text[at:])
	return r, at + size
}

func (m *matcher) character(n *node, at int) (int, bool) {
	r, next := m.step(at, m.backward)
	inSet := n.set.has(r) || n.fold && (n.set.has(unicode.ToLower(r)) || n.set.has(unicode.ToUpper(r)))
	return next, next != at && inSet != n.negated
}

func (m *matcher) isWord(at int) bool {
	if at < 0 || at >= len(m.text) {
		return false
	}
	c := m.text[at]
	return c == '_' || '0' <= c && c <= '9' || 'a' <= c|' ' && c|' ' <= 'z'
}

func (m *matcher) sequence(items []*node, at int, then continuation) bool {
	if len(items) == 0 {
		return then(at)
	}
	first, rest := items[0], items[1:]
	if m.backward {
		first, rest = items[len(items)-1], items[:len(items)-1]
	}
	return m.match(first, at, func(next int) bool { return m.sequence(rest, next, then) })
}

func (m *matcher) repeat(n *node, count, at int, then continuation) bool {
	enough := count >= n.least
	if enough && n.lazy && then(at) {
		return true
	}
	again := func(next int) bool { return (next != at || !enough) && m.repeat(n, count+1, next, then) }
	return count < n.most && m.match(n.children[0], at, again) || enough && !n.lazy && then(at)
}

// repeatCharacter is repeat without recursion, so that `.*` crosses a long text.
func (m *matcher) repeatCharacter(n *node, at int, then continuation) bool {
	count := 0
	for ; m.steps <= maxSteps; count++ {
		if n.lazy && count >= n.least && then(at) {
			return true
		}
		next, ok := m.character(n.children[0], at)
		if !ok || count == n.most {
			break
		}
		at = next
		m.steps++
	}
	for ; !n.lazy && count >= n.least && m.steps <= maxSteps; count-- {
		if then(at) {
			return true
		}
		_, at = m.step(at, !m.backward)
	}
	return false
}

func (m *matcher) capture(n *node, at int, then continuation) bool {
	return m.match(n.children[0], at, func(next int) bool {
		before := m.captures[n.group]
		m.captures[n.group] = m.text[min(at, next):max(at, next)]
		if then(next) {
			return true
		}
		m.captures[n.group] = before
		return false
	})
}

func (m *matcher) look(n *node, at int, then continuation) bool {
	direction, before := m.backward, slices.Clone(m.captures)
	m.backward = n.behind
	found := m.match(n.children[0], at, accept)
	m.backward = direction
	if found != n.negated && then(at) {
		return true
	}
	copy(m.captures, before)
	return false
}

func (m *matcher) backReference(n *node, at int, then continuation) bool {
	wanted := m.captures[n.group]
	m.steps += len(wanted)
	next := at + len(wanted)
	if m.backward {
		next = at - len(wanted)
	}
	if next < 0 || next > len(m.text) {
		return false
	}
	found := m.text[min(at, next):max(at, next)]
	return (found == wanted || n.fold && strings.EqualFold(found, wanted)) && then(next)
}
