package shell

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

func (w *Walker) invocation(text string, io streams) *Invocation {
	return &Invocation{
		Text: text, Stdin: io.input(), Piped: io.piped, PipedFrom: io.pipedFrom, Branch: w.branch, Absent: w.absent,
		Bounded: w.bounded, Background: w.jobs > 0,
	}
}

// statementText spans a simple command and its redirections, without the bodies of here-documents.
func (w *Walker) statementText(stmt *syntax.Stmt) string {
	end := stmt.Pos()
	if stmt.Cmd != nil {
		end = stmt.Cmd.End()
	}
	for _, r := range stmt.Redirs {
		if r.Word.End().After(end) {
			end = r.Word.End()
		}
	}
	return w.span(stmt.Pos(), end)
}

func (w *Walker) simple(stmt *syntax.Stmt, st *State, io streams) outcome {
	x := w.expander(st, io)
	inv := w.invocation(w.statementText(stmt), io)
	var assigns []*syntax.Assign
	declaration, _ := stmt.Cmd.(*syntax.DeclClause)
	if call, ok := stmt.Cmd.(*syntax.CallExpr); ok {
		assigns, inv.Words = call.Assigns, x.fields(call.Args)
		if len(call.Args) > 1 && x.expanded {
			inv.Written = make([]string, len(call.Args)-1)
			for i, word := range call.Args[1:] {
				inv.Written[i] = x.written(word)
			}
		}
	} else if declaration != nil {
		assigns, inv.Words = declaration.Assigns, []Data{Text(declaration.Variant.Value)}
	}
	redirections := x.redirections(stmt.Redirs, inv)
	outside := x.state
	var exported []string
	for _, assign := range assigns {
		if name := x.assignment(assign, len(inv.Words) > 0); name != "" {
			exported = append(exported, name)
		}
	}
	if len(inv.Words) == 0 {
		outside = x.state
	}
	inv.State, inv.Misspelt = x.state, w.isMisspelt(inv.Words)
	inv.Part = w.system.Begin(inv)
	w.spend(1 + len(inv.Words))
	for _, name := range exported {
		value, _ := inv.State.Exported(name)
		w.system.Export(inv, name, value)
	}
	if st.options&trace != 0 {
		w.system.Show(inv, Join(append(slices.Clip(inv.Words), x.assignedData), " "))
	}
	defer func() { w.lastPart = inv.Part }()
	return w.withRedirections(inv, redirections, io, func(io streams) outcome {
		inv.Stdin, inv.Piped = io.input(), io.piped
		switch {
		case declaration != nil:
			return either(w.declare(inv, w.expander(outside, io), declaration.Args, io))
		case len(inv.Words) > 0:
			if inv.Misspelt {
				w.asMeant(inv, outside, io)
			}
			return w.dispatch(inv, outside, io, true)
		case len(assigns) == 0 && io.piped:
			// A bare input redirection prints the file: `$(<file)` in Bash, and anywhere in zsh.
			w.print(inv, io, io.input())
		}
		return either(outside)
	})
}

// dispatch runs a function, a builtin or a program. The state outside lacks the command's own assignments.
func (w *Walker) dispatch(inv *Invocation, outside *State, io streams, functions bool) outcome {
	name := inv.Words[0].Text
	if b, ok := outside.find(functionPrefix + name); ok && functions && b.function != nil {
		params := slices.Clone(inv.Words)
		params[0] = w.expander(outside, io).parameter("0")
		return w.callFunction(b.function, inv, &params, outside, io)
	}
	if result, ok := w.builtin(name, inv, outside, io); ok {
		return result
	}
	if name == "sleep" || name == "wait" || name == "inotifywait" || name == "fswatch" {
		w.pauses++
	}
	w.print(inv, io, w.Afford(w.system.Run(inv)))
	return either(outside)
}
