package catalog

import (
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/text/wild"
)

// The cases field is "terms¦name=value¦name=value", with CaseSeparator between cases.
const (
	CaseSeparator  = "§"
	FieldSeparator = "¦"
)

// withCase returns the entry's meaning under the first case that holds.
func (p *parser) withCase() Meaning {
	meaning := p.Meaning
	if p.cases == "" {
		return meaning
	}
	for one := range strings.SplitSeq(p.cases, CaseSeparator) {
		terms, fields, _ := strings.Cut(one, FieldSeparator)
		if !p.allHold(terms) {
			continue
		}
		for field := range strings.SplitSeq(fields, FieldSeparator) {
			name, value, _ := strings.Cut(field, "=")
			p.adopt(&meaning, name, value)
		}
		break
	}
	return meaning
}

func (p *parser) allHold(terms string) bool {
	for term := range strings.FieldsSeq(terms) {
		term, negated := strings.CutPrefix(term, "!")
		if p.holds(term) == negated {
			return false
		}
	}
	return true
}

func (p *parser) holds(term string) bool {
	if comparison, ok := strings.CutPrefix(term, "operands"); ok {
		n, _ := strconv.Atoi(comparison[1:])
		switch comparison[0] {
		case '<':
			return p.operands < n
		case '>':
			return p.operands > n
		default:
			return p.operands == n
		}
	}
	names, patterns, hasValue := strings.Cut(term, "=")
	if position, ok := strings.CutPrefix(names, "arg"); ok {
		return p.hasOperand(position, patterns)
	}
	if flags, isList := strings.CutSuffix(names, ","); isList {
		return p.listsOnly(flags, patterns)
	}
	if names == "every" {
		return !slices.ContainsFunc(p.Args, func(arg Arg) bool { return arg.Flag == "" && !matchesOneOf(arg.Text, patterns) })
	}
	return slices.ContainsFunc(p.Args, func(arg Arg) bool {
		switch {
		case arg.Flag == "" || !isOneOf(arg.Flag, names):
			return false
		case hasValue:
			return matchesOneOf(arg.Text, patterns)
		default:
			return !arg.switchedOff
		}
	})
}

// listsOnly reports whether a flag is given, and every item of its comma-separated values matches a pattern.
func (p *parser) listsOnly(flags, patterns string) bool {
	given := false
	for _, arg := range p.Args {
		if arg.Flag == "" || !isOneOf(arg.Flag, flags) {
			continue
		}
		for item := range strings.SplitSeq(arg.Text, ",") {
			if given = true; !matchesOneOf(item, patterns) {
				return false
			}
		}
	}
	return given
}

func (p *parser) hasOperand(position, patterns string) bool {
	wanted, _ := strconv.Atoi(position)
	seen := 0
	for _, arg := range p.Args {
		if arg.Flag == "" {
			if seen++; (wanted == 0 || seen == wanted) && matchesOneOf(arg.Text, patterns) {
				return true
			}
		}
	}
	return false
}

func isOneOf(name, names string) bool {
	for candidate := range strings.SplitSeq(names, "|") {
		if candidate == name {
			return true
		}
	}
	return false
}

func matchesOneOf(text, patterns string) bool {
	for pattern := range strings.SplitSeq(patterns, "|") {
		if wild.MatchFold(pattern, text) {
			return true
		}
	}
	return false
}
