package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"fairlead/internal/effect"
)

// arithmetic walks an expression for its substitutions and assignments. Its value is never needed.
func (x *expander) arithmetic(expr syntax.ArithmExpr) {
	for pending := []syntax.ArithmExpr{expr}; len(pending) > 0; {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch e := next.(type) {
		case nil:
		case *syntax.Word:
			x.vetArithmetic(x.value(e))
		case *syntax.ParenArithm:
			pending = append(pending, e.X)
		case *syntax.UnaryArithm:
			if pending = append(pending, e.X); e.Op == syntax.Inc || e.Op == syntax.Dec {
				x.count(e.X)
			}
		case *syntax.BinaryArithm:
			pending = append(pending, e.X, e.Y)
			if op := e.Op.String(); strings.HasSuffix(op, "=") && op != "==" && op != "!=" && op != "<=" && op != ">=" {
				x.count(e.X)
			}
		default:
			x.walker.unhandled(next)
		}
	}
}

func (x *expander) count(target syntax.ArithmExpr) {
	if word, ok := target.(*syntax.Word); ok && syntax.ValidName(word.Lit()) {
		x.vetArithmetic(Text(word.Lit()))
		x.state = x.walker.assign(nil, x.state, word.Lit(), Text(effect.NameHole))
	}
}

// vetArithmetic checks text that the shell evaluates as a number. It follows
// names to their values, and runs a substitution that it finds in a subscript.
func (x *expander) vetArithmetic(operand Data) {
	const mostNames = 8
	for range mostNames {
		if HidesCommand(operand) {
			x.walker.report(operand.Text, effect.Obscured, "is evaluated as arithmetic, which can run a command in it")
			return
		}
		b, ok := x.state.find(operand.Text)
		if !ok {
			return
		}
		operand = b.value
	}
}

// HidesCommand reports whether text would run a command if the shell took it for a subscripted name.
func HidesCommand(word Data) bool {
	_, subscript, _ := strings.Cut(word.Text, "[")
	return strings.Contains(subscript, "$(") || strings.Contains(subscript, "`")
}

// test walks [[ ... ]], which only looks at its operands.
func (x *expander) test(expr syntax.TestExpr) {
	for pending := []syntax.TestExpr{expr}; len(pending) > 0; {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch e := next.(type) {
		case *syntax.Word:
			x.vetArithmetic(x.value(e))
		case *syntax.ParenTest:
			pending = append(pending, e.X)
		case *syntax.UnaryTest:
			pending = append(pending, e.X)
		case *syntax.BinaryTest:
			pending = append(pending, e.X, e.Y)
			if word, ok := e.X.(*syntax.Word); ok && e.Op == syntax.TsReMatch {
				x.state = x.state.bind("BASH_REMATCH", binding{value: lost(x.value(word)), set: true})
				pending = append(pending[:len(pending)-2], e.Y)
			}
		default:
			x.walker.unhandled(next)
		}
	}
}
