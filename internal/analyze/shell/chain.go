package shell

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

func (w *Walker) pipeline(pipe *syntax.BinaryCmd, st *State, io streams) outcome {
	stages, _ := flatten(pipe, syntax.Pipe, syntax.PipeAll)
	w.forks++
	defer func() { w.forks-- }()
	var last outcome
	for i, stage := range stages {
		walk := func(st *State, io streams) outcome { return w.stmt(stage, st, io) }
		if i == len(stages)-1 {
			last = w.subshell(st, io, walk)
		} else {
			io = io.fed(w.capture(st, io, walk))
			io.pipedFrom = w.lastPart
		}
	}
	// zsh runs the last stage in the shell itself, and Bash does not.
	after := w.union([]*State{st}, last.ok, last.failed)
	return outcome{after, after}
}

// flatten lists the operands of a chain of operators, and the operator before each but the first.
func flatten(
	chain *syntax.BinaryCmd, a, b syntax.BinCmdOperator,
) (operands []*syntax.Stmt, operators []syntax.BinCmdOperator) {
	const usual = 4
	operands, operators = make([]*syntax.Stmt, 0, usual), make([]syntax.BinCmdOperator, 0, usual)
	for {
		operands, operators = append(operands, chain.Y), append(operators, chain.Op)
		left, ok := chain.X.Cmd.(*syntax.BinaryCmd)
		if !ok || left.Op != a && left.Op != b || chain.X.Negated || len(chain.X.Redirs) > 0 {
			operands = append(operands, chain.X)
			slices.Reverse(operands)
			slices.Reverse(operators)
			return operands, operators
		}
		chain = left
	}
}

func (w *Walker) andOr(chain *syntax.BinaryCmd, st *State, io streams) outcome {
	operands, operators := flatten(chain, syntax.AndStmt, syntax.OrStmt)
	outer := w.branch
	leave := func() {
		if w.branch != outer {
			w.branch.ended, w.branch = true, outer
		}
	}
	defer leave()
	w.tested++
	result, before := w.stmt(operands[0], st, io), []*State{st}
	for i, operator := range operators {
		enter, skip := result.ok, result.failed
		if operator == syntax.OrStmt {
			enter, skip = skip, enter
		}
		// In `a && b && c`, c runs only after b did, so they share a branch.
		if operator == syntax.OrStmt || i > 0 && operators[i-1] == syntax.OrStmt {
			leave()
		}
		if w.branch == outer && len(skip) > 0 {
			w.branch = &Branch{}
		}
		hasSucceeded := operator == syntax.AndStmt && (i == 0 || operators[i-1] == syntax.AndStmt)
		if _, isSimple := operands[i].Cmd.(*syntax.CallExpr); hasSucceeded && isSimple && !operands[i].Negated && w.branch != outer {
			w.branch.after = append(w.branch.after, w.lastPart)
		}
		if i == len(operators)-1 {
			w.tested--
		}
		absent := ""
		if i == 0 {
			absent = absentIf(operands[0], operator == syntax.AndStmt, st)
		}
		if len(skip) > 0 {
			before = skip
		}
		w.whileAbsent(absent, func() { result, before = w.next(operands[i+1], enter, before, io) })
		if operator == syntax.OrStmt {
			result.ok = w.union(skip, result.ok)
		} else {
			result.failed = w.union(skip, result.failed)
		}
	}
	return result
}
