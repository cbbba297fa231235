package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"fairlead/internal/effect"
)

// expansion expands a parameter, a substitution or arithmetic. Only "$@" and arrays give other than one item.
func (x *expander) expansion(part syntax.WordPart) []Data {
	w := x.walker
	x.expanded = true
	switch p := part.(type) {
	case *syntax.ParamExp:
		return x.parameterExpansion(p)
	case *syntax.CmdSubst:
		if p.TempFile || p.ReplyVar {
			w.unhandled(p)
		}
		output := x.capture(p.Stmts, x.io)
		output.Text = strings.ReplaceAll(strings.TrimRight(output.Text, "\n"), "\x00", "")
		output.Is &^= Endless
		return []Data{output}
	case *syntax.ProcSubst:
		io := x.io
		if p.Op == syntax.CmdOut {
			io = io.fed(Unknown())
		}
		output := x.capture(p.Stmts, io)
		if p.Op == syntax.CmdOut {
			w.system.Show(&Invocation{Part: w.lastPart, State: x.state}, output)
		}
		return []Data{{Text: "/dev/fd/63", Pipe: &output}}
	case *syntax.ArithmExp:
		x.arithmetic(p.X)
		return []Data{Text(effect.NameHole)}
	default:
		w.unhandled(part)
		return []Data{Unknown()}
	}
}

func (x *expander) capture(stmts []*syntax.Stmt, io streams) Data {
	w := x.walker
	// Bash does not carry `set -e` into a substitution.
	return w.capture(x.state.withOption(errExit, false), io, func(st *State, io streams) outcome {
		return w.stmts(stmts, []*State{st}, io)
	})
}
