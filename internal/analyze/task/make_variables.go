package task

import (
	"slices"
	"strings"

	"fairlead/internal/effect"
)

const maxAlternatives = 16

// someFiles is a hole known to stand for file names, which cannot be phony targets. It never leaves the package.
const someFiles = "\uE002"

func plainHoles(s string) string { return strings.ReplaceAll(s, someFiles, effect.Hole) }

func isSettled(s string) bool { return effect.Known(s) && !strings.Contains(s, someFiles) }

// variables maps each name to the values that it may have.
type variables map[string][]value

type value struct {
	text string
	// expanded marks the result of :=, which is not expanded again.
	expanded bool
}

func (v variables) set(name string, texts ...string) {
	values := make([]value, len(texts))
	for i, text := range texts {
		values[i] = value{text, true}
	}
	v[name] = values
}

// merge joins the variables that the branches of a conditional leave.
func merge(outcomes []variables, tests string) variables {
	merged := variables{}
	for _, outcome := range outcomes {
		for name, values := range outcome {
			merged[name] = union(merged[name], values)
		}
	}
	for name := range merged {
		mayBeUnset := slices.ContainsFunc(outcomes, func(v variables) bool { return v[name] == nil })
		// `ifndef X` around `X = 1` gives a default, as ?= does.
		if mayBeUnset && !strings.Contains(tests, name) {
			merged[name] = union(merged[name], []value{{}})
		}
	}
	return merged
}

func union(values, more []value) []value {
	if values == nil {
		return more
	}
	for _, v := range more {
		if !slices.Contains(values, v) {
			values = append(slices.Clip(values), v)
		}
	}
	if len(values) > maxAlternatives {
		return []value{{effect.Hole, true}}
	}
	return values
}

func (m *makefile) assign(a assignment) {
	names := m.expandAll(a.name)
	if len(names) != 1 || !isSettled(names[0]) {
		m.unclear("sets a Makefile variable whose name is not known")
		return
	}
	name := names[0]
	if a.export {
		m.exports = append(m.exports, name)
	}
	if !a.override && slices.Contains(m.overrides, name) {
		// The value loses, but what it runs is still run.
		m.valuesOf(a)
		return
	}
	old := m.variables[name]
	if inherited, ok := m.Env[name]; ok && old == nil {
		old = []value{{text: inherited}}
	}
	switch {
	case a.operator == "?=" && old != nil:
	case a.operator == "+=" && old != nil:
		m.variables[name] = m.appended(old, a.value)
	default:
		m.variables[name] = m.valuesOf(a)
	}
}

func (m *makefile) valuesOf(a assignment) (values []value) {
	switch {
	case a.operator == "!=":
		a.value = "$(shell " + a.value + ")"
	case !strings.HasPrefix(a.operator, ":"):
		return []value{{text: a.value}}
	}
	for _, text := range m.expandAll(a.value) {
		values = append(values, value{text, true})
	}
	return values
}

func (m *makefile) appended(old []value, addition string) (values []value) {
	for _, v := range old {
		additions := []string{addition}
		if v.expanded {
			additions = m.expandAll(addition)
		}
		for _, text := range additions {
			values = union(values, []value{{m.bounded(strings.TrimLeft(v.text+" "+text, " ")), v.expanded}})
		}
	}
	return values
}

// choices steps through every combination of the open questions that one expansion meets.
type choices struct {
	questions []question
	asked     int
}

type question struct {
	about           string
	answer, answers int
}

func (c *choices) choose(about string, answers int) int {
	if answers == 1 {
		return 0
	}
	for _, q := range c.questions[:c.asked] {
		if q.about == about && q.answers == answers {
			return q.answer
		}
	}
	if c.asked == len(c.questions) {
		c.questions = append(c.questions, question{about: about, answers: answers})
	}
	c.asked++
	return c.questions[c.asked-1].answer % answers
}

func (c *choices) advance() bool {
	for c.asked = 0; len(c.questions) > 0; c.questions = c.questions[:len(c.questions)-1] {
		last := &c.questions[len(c.questions)-1]
		if last.answer++; last.answer < last.answers {
			return true
		}
	}
	return false
}

// expandAll returns each text that an expansion could give.
func (m *makefile) expandAll(s string) (texts []string) {
	if !strings.Contains(s, "$") {
		return []string{s}
	}
	outer := m.choices
	defer func() { m.choices = outer }()
	m.choices = &choices{}
	for range 4 * maxAlternatives {
		if text := m.expand(s); !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
		if !m.choices.advance() {
			return texts
		}
	}
	m.unclear("has more Makefile conditions than are followed")
	return texts
}

// words returns every word that an expansion could give.
func (m *makefile) words(s string) []string { return strings.Fields(strings.Join(m.expandAll(s), " ")) }

func (m *makefile) expand(s string) string {
	if !strings.Contains(s, "$") {
		return s
	}
	if !m.enter() {
		return effect.Hole
	}
	defer m.leave()
	var out strings.Builder
	for out.Len() <= maxText {
		at := strings.IndexByte(s, '$')
		if at < 0 || at == len(s)-1 {
			break
		}
		end := referenceEnd(s, at)
		out.WriteString(s[:at])
		switch reference := s[at+1 : end]; {
		case reference == "$":
			out.WriteByte('$')
		case len(reference) == 1:
			out.WriteString(m.lookup(reference))
		default:
			out.WriteString(m.reference(reference[1 : len(reference)-1]))
		}
		s = s[end:]
	}
	return m.bounded(out.String() + s)
}

// referenceEnd returns the index after the reference whose dollar sign is at s[at].
func referenceEnd(s string, at int) int {
	open, closing := s[at+1], byte(')')
	if open == '{' {
		closing = '}'
	} else if open != '(' {
		return at + 2
	}
	depth := 0
	for i := at + 1; i < len(s); i++ {
		switch s[i] {
		case open:
			depth++
		case closing:
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(s)
}

// reference expands what stands between the brackets of $(...).
func (m *makefile) reference(body string) string {
	if name, arguments := firstWord(joinContinued(body)); name != body && !strings.ContainsAny(name, "$:") {
		return m.function(name, arguments)
	}
	name, substitution, _ := strings.Cut(m.expand(body), ":")
	from, to, substitutes := strings.Cut(substitution, "=")
	if !substitutes {
		return m.lookup(name)
	}
	if !strings.Contains(from, "%") {
		from, to = "%"+from, "%"+to
	}
	return substitute(from, to, m.lookup(name))
}

func (m *makefile) lookup(name string) string {
	values := m.variables[name]
	if len(values) == 0 || slices.Contains(m.expanding, name) {
		return m.predefined(name)
	}
	v := values[m.choices.choose(name, len(values))]
	if v.expanded {
		return v.text
	}
	m.expanding = append(m.expanding, name)
	defer func() { m.expanding = m.expanding[:len(m.expanding)-1] }()
	return m.expand(v.text)
}

// predefined returns a variable that the Makefile does not set. The environment
// could hold any, so it is unknown unless make or custom says what it is.
func (m *makefile) predefined(name string) string {
	if value, ok := m.Env[name]; ok && name != "SHELL" {
		return value
	}
	switch name {
	case "CURDIR", "PWD":
		return m.Dir
	case "SHELL":
		return "/bin/sh"
	case "RM":
		return "rm -f"
	case "CC", "AR", "AS", "LD", "CPP", "YACC", "LEX":
		return strings.ToLower(name)
	case "CXX":
		return "g++"
	case "OS":
		if strings.HasPrefix(m.Dir, "/") {
			return ""
		}
		return "Windows_NT"
	}
	for _, suffix := range [...]string{"FLAGS", "ARGS", "OPTS", "OPTIONS", "LIBS", "TARGET_ARCH"} {
		if strings.HasSuffix(name, suffix) {
			return ""
		}
	}
	if isSettled(name) && !isIdentifier(name) {
		return ""
	}
	return m.environment(name)
}
