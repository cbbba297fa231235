// Package sed finds the commands of a sed script that read files, write files or run programs.
package sed

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// Read is the [lang.Reader] for GNU and BSD sed. The two disagree on where a
// label ends, and either may be installed, so the steps of both readings count.
func Read(source lang.Source) []lang.Step {
	gnu := parser{rest: source.Text, labelEnds: gnuLabelEnds}
	if !gnu.script() {
		return append(gnu.steps, lang.Unknown("has a sed command that cannot be read"))
	}
	bsd := parser{rest: source.Text, labelEnds: "\n", steps: gnu.steps}
	bsd.script()
	return bsd.steps
}

// PrintsNothing reports whether a script is sure to print no line. Quiet is sed's -n.
func PrintsNothing(script string, quiet bool) bool {
	if text.Among(strings.Trim(text.Without(script, " "), ";\n"), deletesEveryLine) {
		return true
	}
	p := parser{rest: script, labelEnds: gnuLabelEnds}
	return quiet && p.script() && !p.prints
}

const (
	blanks           = " \t\r"
	digits           = "0123456789" + effect.NameHole
	gnuLabelEnds     = " \t;\n"
	deletesEveryLine = "d 1,$d /^/d /.*/d"
	// maxSteps bounds the search for repeats.
	maxSteps = 256
)

type parser struct {
	rest      string
	labelEnds string
	steps     []lang.Step
	prints    bool
}

func (p *parser) script() bool {
	for len(p.steps) < maxSteps {
		p.skip(blanks + ";\n")
		if p.rest == "" {
			return true
		}
		if !p.addresses() || !p.command() {
			return false
		}
	}
	p.steps = append(p.steps, lang.PastLimit("has code that acts", maxSteps, "times"))
	return false
}

func (p *parser) addresses() bool {
	if !p.address() {
		return false
	}
	if p.accept(",") && !p.address() {
		return false
	}
	p.skip(blanks + "!")
	return true
}

func (p *parser) address() bool {
	p.skip(blanks)
	if p.accept(`\`) || strings.HasPrefix(p.rest, "/") {
		delimiter, ok := p.delimiter()
		if !ok || !p.delimited(delimiter, true) {
			return false
		}
		p.skip(blanks + "IM")
		return true
	}
	// Unknown text where a command follows is taken for the line number that it nearly always is.
	p.skip(blanks + digits + effect.Hole + "$+~")
	return true
}

func (p *parser) command() bool {
	if p.rest == "" {
		return false
	}
	name := p.rest[0]
	p.rest, p.prints = p.rest[1:], p.prints || strings.IndexByte("=FpPlaicrRe", name) >= 0
	switch name {
	case '{', '}':
		return true
	case '=', 'd', 'D', 'F', 'g', 'G', 'h', 'H', 'n', 'N', 'p', 'P', 'x', 'z':
	case 'l', 'q', 'Q':
		p.skip(blanks + digits)
	case '#':
		return effect.Known(p.until("\n"))
	case ':', 'b', 't', 'T', 'v':
		p.skip(blanks)
		return effect.Known(p.until(p.labelEnds))
	case 'a', 'i', 'c':
		p.text()
	case 'r', 'R':
		return p.file(effect.Read)
	case 'w', 'W':
		return p.file(effect.Write)
	case 'e':
		p.execute(strings.TrimSpace(p.text()))
	case 's':
		return p.operands(true) && p.substitutionFlags()
	case 'y':
		return p.operands(false) && p.ended()
	default:
		return false
	}
	return p.ended()
}

func (p *parser) operands(isRegex bool) bool {
	delimiter, ok := p.delimiter()
	return ok && p.delimited(delimiter, isRegex) && p.delimited(delimiter, false)
}

func (p *parser) substitutionFlags() bool {
	for {
		p.skip(blanks + "0123456789giImM")
		switch {
		case p.accept("p"):
			p.prints = true
		case p.accept("e"):
			p.execute("")
		case p.accept("w"):
			return p.file(effect.Write)
		default:
			return p.ended()
		}
	}
}

// execute runs a command, or without one the line that is being edited.
func (p *parser) execute(command string) {
	if command == "" || strings.Contains(command, `\`) {
		command = effect.Hole
	}
	p.add(lang.Step{Shell: command})
}

func (p *parser) file(action effect.Action) bool {
	p.skip(blanks)
	name := p.until("\n")
	if name != "" && name != "/dev/stdin" && name != "/dev/stdout" && name != "/dev/stderr" {
		p.add(lang.Step{Action: action, Target: name})
	}
	return name != ""
}

func (p *parser) add(step lang.Step) {
	same := func(s lang.Step) bool {
		return s.Action == step.Action && s.Target == step.Target && s.Shell == step.Shell
	}
	if !slices.ContainsFunc(p.steps, same) {
		p.steps = append(p.steps, step)
	}
}

// text takes the rest of the line, and further lines after a backslash.
func (p *parser) text() string {
	end := 0
	for end < len(p.rest) && p.rest[end] != '\n' {
		if p.rest[end] == '\\' {
			end++
		}
		end++
	}
	return p.take(min(end, len(p.rest)))
}

func (p *parser) delimiter() (byte, bool) {
	if p.rest == "" || p.rest[0] == '\n' || p.rest[0] == '\\' || p.rest[0] >= 0x80 {
		return 0, false
	}
	return p.take(1)[0], true
}

// delimited steps over text and its closing delimiter, which a regular expression's brackets hide.
func (p *parser) delimited(delimiter byte, isRegex bool) bool {
	for p.rest != "" {
		switch c := p.take(1)[0]; {
		case c == delimiter:
			return true
		case c == '\n':
			return false
		case c == '\\' && p.rest != "":
			p.take(1)
		case c == '[' && isRegex && !p.bracket():
			return false
		}
	}
	return false
}

func (p *parser) bracket() bool {
	p.accept("^")
	p.accept("]")
	for p.rest != "" && p.rest[0] != '\n' {
		c := p.take(1)
		if c == "]" {
			return true
		}
		if c == "[" && p.rest != "" && strings.ContainsAny(p.rest[:1], ":.=") {
			var closed bool
			if _, p.rest, closed = strings.Cut(p.rest[1:], p.rest[:1]+"]"); !closed {
				return false
			}
		}
	}
	return false
}

func (p *parser) ended() bool {
	p.skip(blanks)
	return p.rest == "" || strings.ContainsAny(p.rest[:1], ";\n}#")
}

func (p *parser) skip(set string) { p.rest = strings.TrimLeft(p.rest, set) }

func (p *parser) accept(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, prefix)
	return found
}

func (p *parser) until(set string) string {
	if end := strings.IndexAny(p.rest, set); end >= 0 {
		return p.take(end)
	}
	return p.take(len(p.rest))
}

func (p *parser) take(n int) string {
	taken := p.rest[:n]
	p.rest = p.rest[n:]
	return taken
}
