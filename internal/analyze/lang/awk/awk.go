// Package awk finds where an awk program runs commands, opens files or reads the environment.
package awk

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
)

// Limits that keep the work small whatever the program.
const (
	maxProgram = 64 << 10
	maxDepth   = 16
)

// Read is the [lang.Reader] for POSIX awk and its GNU extensions.
func Read(source lang.Source) []lang.Step {
	tokens, complete := tokenize(source.Text[:min(len(source.Text), maxProgram)])
	p := program{tokens: tokens}
	for i := range tokens {
		p.visit(i)
	}
	if len(source.Text) > maxProgram {
		p.steps = append(p.steps, lang.PastLimit("has code", maxProgram, "bytes"))
	} else if !complete {
		p.add(lang.Unknown("has an awk program that cannot be read in full"))
	}
	return p.steps
}

type program struct {
	tokens []token
	steps  []lang.Step
	// printEnd is the index at which the arguments of the latest print end.
	printEnd int
}

func (p *program) visit(i int) {
	switch t := p.tokens[i]; {
	case t.is("print") || t.is("printf"):
		p.print(i)
	case t.is("system"):
		p.shell(p.value(i+1, p.at(i+1).partner+1, 0))
	case t.is("getline"):
		p.getline(i)
	case t.is("|") && p.at(i+1).is("getline"):
		p.shell(p.value(p.start(i), i, 0))
	case t.is("|") && i != p.printEnd, t.is("|&"):
		p.add(lang.Unknown("opens a pipe that cannot be followed"))
	case t.is("ENVIRON") && !p.at(i-1).is("in"):
		p.environment(i)
	case t.is("ENVIRON") && p.at(i-4).is("for"):
		p.add(lang.Step{Action: effect.Reveal})
	case t.is("ARGV") && !p.at(i-1).is("==") && !p.at(i-1).is("!="), t.is("SYMTAB"), t.is("extension"):
		p.add(lang.Unknown("uses " + t.text + ", which can change what awk opens"))
	}
}

func (p *program) print(start int) {
	end := p.find(start+1, ">", ">>", "|")
	p.printEnd = end
	redirect := p.at(end)
	if !redirect.is(">") && !redirect.is(">>") && !redirect.is("|") {
		return
	}
	target := p.value(end+1, p.find(end+1), 0)
	switch redirect.text {
	case ">":
		if p.tokens[start].is("printf") && p.value(start+1, end, 0) == "" {
			p.file(effect.Empty, target)
		} else {
			p.file(effect.Write, target)
		}
	case ">>":
		p.file(effect.Append, target)
	default:
		p.shell(target)
	}
}

func (p *program) getline(i int) {
	inVariable := func(t token) bool { return t.is("$") || t.is("(") || t.is("[") || t.kind == name || t.kind == number }
	for i++; inVariable(p.at(i)); i++ {
		i = max(i, p.at(i).partner)
	}
	if p.at(i).is("<") {
		path := p.value(i+1, p.find(i+1, ">", "<", "==", "!=", "&&", "||"), 0)
		if p.file(effect.Read, path); strings.Contains(path, effect.Hole) {
			p.add(lang.Unknown("reads a file whose path cannot be worked out"))
		}
	}
}

func (p *program) environment(i int) {
	step := lang.Step{Action: effect.Reveal}
	if p.at(i + 1).is("[") {
		end := p.at(i + 1).partner
		if p.at(end + 1).is("=") {
			p.add(lang.Unknown("changes the environment of the commands that it runs"))
			return
		}
		if variable := p.value(i+2, end, 0); effect.Known(variable) {
			step.Target = variable
		}
	}
	p.add(step)
}

func (p *program) file(action effect.Action, path string) {
	switch {
	case slices.Contains([]string{"", "-", "/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/null"}, path):
	case strings.HasPrefix(path, "/inet"):
		p.add(lang.Unknown("opens a network connection"))
	default:
		p.add(lang.Step{Action: action, Target: path})
	}
}

func (p *program) shell(command string) {
	if command != "" {
		p.add(lang.Step{Shell: command})
	}
}

// find is the index of the first of stops outside brackets, or of the end of the expression.
func (p *program) find(i int, stops ...string) int {
	for ; i < len(p.tokens); i++ {
		t := p.tokens[i]
		if t.is(";") || t.is("\n") || t.is("}") || t.is(")") || t.is("print") || t.is("printf") {
			return i
		}
		if slices.ContainsFunc(stops, t.is) {
			return i
		}
		i = max(i, t.partner)
	}
	return i
}

// start is the index at which the expression before end begins.
func (p *program) start(end int) int {
	for i := end - 1; i >= 0; i-- {
		switch t := p.tokens[i]; {
		case t.is(")") && closesCondition(p.tokens, i), t.kind == name && isKeyword(t.text):
			return i + 1
		case t.is(")") || t.is("]"):
			i = t.partner
		case t.kind == symbol && slices.Contains([]string{"\n", ";", "{", "}", "(", "&&", "||", "|"}, t.text):
			return i + 1
		}
	}
	return 0
}

// value is the text of a concatenation. Variables, fields and any other expression are holes.
func (p *program) value(from, to, depth int) string {
	if from >= to || depth > maxDepth {
		return effect.Hole
	}
	var value strings.Builder
	for i := from; i < to; i++ {
		switch t := p.at(i); {
		case t.kind == text, t.kind == number:
			value.WriteString(t.text)
		case t.is("("):
			value.WriteString(p.value(i+1, t.partner, depth+1))
			i = t.partner
		case t.is("NR") || t.is("FNR") || t.is("NF"):
			value.WriteString(effect.NameHole)
		case t.is("$") || t.kind == name:
			value.WriteString(effect.Hole)
			if t.is("$") {
				i++
				i = max(i, p.at(i).partner)
			}
			if p.at(i+1).is("(") || p.at(i+1).is("[") {
				i = p.at(i + 1).partner
			}
		default:
			return effect.Hole
		}
	}
	return value.String()
}

func (p *program) at(i int) token {
	if i < 0 || i >= len(p.tokens) {
		return token{}
	}
	return p.tokens[i]
}

func (p *program) add(step lang.Step) { p.steps = append(p.steps, step) }
