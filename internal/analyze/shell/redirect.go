package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"fairlead/internal/effect"
)

// streams are a command's standard input and output.
type streams struct {
	// in is nil where nothing is fed in. It is a pointer because streams are passed at every step of the walk.
	in        *Data
	piped     bool
	pipedFrom int
	// out is nil where the output reaches the agent.
	out *sink
}

func (s streams) input() Data {
	if s.in == nil {
		return Data{}
	}
	return *s.in
}

// fed returns the streams with content coming in through a pipe or a redirection.
func (s streams) fed(content Data) streams {
	s.in, s.piped = &content, true
	return s
}

// sink collects what is printed into a pipe, a substitution or a file.
type sink struct {
	builder
	branch *Branch
}

func (w *Walker) print(inv *Invocation, io streams, output Data) {
	if io.out == nil {
		w.system.Show(inv, output)
		return
	}
	io.out.add(output)
	// What a branch prints may be there or not, once or many times.
	if w.branch != io.out.branch && output.Text != "" && !output.Is.Has(Listed|Setup) {
		io.out.add(Unknown())
	}
}

// redirection is a redirection with its target expanded.
type redirection struct {
	*syntax.Redirect
	target Data
}

func (w *Walker) redirected(stmt *syntax.Stmt, st *State, io streams) outcome {
	switch stmt.Cmd.(type) {
	case nil, *syntax.CallExpr, *syntax.DeclClause:
		return w.simple(stmt, st, io)
	}
	if len(stmt.Redirs) == 0 {
		return w.command(stmt.Cmd, st, io)
	}
	x := w.expander(st, io)
	inv := w.invocation(w.span(stmt.Redirs[0].Pos(), stmt.Redirs[len(stmt.Redirs)-1].Word.End()), io)
	redirections := x.redirections(stmt.Redirs, inv)
	inv.State = x.state
	inv.Part = w.system.Begin(inv)
	// The body may read a file while it is being written.
	for _, r := range redirections {
		if r.writes() && r.target.Pipe == nil {
			w.system.WriteFile(inv, r.target, Unknown(), r.appends())
		}
	}
	return w.withRedirections(inv, redirections, io, func(io streams) outcome {
		return w.command(stmt.Cmd, x.state, io)
	})
}

func (x *expander) redirections(redirs []*syntax.Redirect, inv *Invocation) []redirection {
	var expanded []redirection
	for _, r := range redirs {
		switch r.Op {
		case syntax.Hdoc, syntax.DashHdoc:
			expanded = append(expanded, redirection{r, x.hereDocument(r)})
		case syntax.WordHdoc:
			expanded = append(expanded, redirection{r, Join([]Data{x.value(r.Word), Text("\n")}, "")})
		default:
			for _, target := range x.fields([]*syntax.Word{r.Word}) {
				if target.Text == "/dev/null\r" {
					// Nobody's data is there, and only root could make such a file.
					target.Text = "/dev/null"
				}
				expanded = append(expanded, redirection{r, target})
			}
		}
		inv.Redirects = append(inv.Redirects, effect.Redirection{Op: r.Op.String(), Target: x.written(r.Word)})
	}
	return expanded
}

func (r redirection) duplicates() bool {
	namesDescriptor := r.target.Text == "-" || isNumber(strings.TrimSuffix(r.target.Text, "-"))
	return namesDescriptor && (r.Op == syntax.DplOut || r.Op == syntax.DplIn)
}

func (r redirection) mayFail() bool {
	standard := r.duplicates() && (r.target.Text == "1" || r.target.Text == "2")
	return !standard && r.target.Text != "/dev/null"
}

func (r redirection) writes() bool {
	switch r.Op {
	case syntax.RdrIn, syntax.DplIn, syntax.Hdoc, syntax.DashHdoc, syntax.WordHdoc:
		return false
	default:
		return !r.duplicates()
	}
}

func (r redirection) appends() bool {
	return r.Op == syntax.RdrInOut || strings.Contains(r.Op.String(), ">>")
}

func (r redirection) descriptor() string {
	switch {
	case r.N != nil:
		return r.N.Value
	case r.Op.String()[0] == '<':
		return "0"
	default:
		return "1"
	}
}

// isBareExec reports whether the command only opens descriptors, which stay open for those that follow.
func (inv *Invocation) isBareExec() bool { return len(inv.Words) == 1 && inv.Words[0].Text == "exec" }

func (w *Walker) withRedirections(
	inv *Invocation, redirections []redirection, io streams, body func(streams) outcome,
) outcome {
	outer := io
	var captured *sink
	lastOutput, shown := -1, false
	for i, r := range redirections {
		switch standard := r.descriptor() == "1"; {
		case standard && (r.writes() || r.duplicates() && r.target.Text != "1"):
			captured = &sink{branch: w.branch}
			io.out, lastOutput, shown = captured, i, r.duplicates() && r.target.Text != "-"
		case !r.writes() && !r.duplicates(), r.Op == syntax.RdrInOut:
			w.redirectInput(inv, r, &io)
		}
	}
	result := body(io)
	if len(result.failed) == 0 && slices.ContainsFunc(redirections, redirection.mayFail) {
		// The command is then not run at all, be it `exit` or `cd`.
		result.failed = []*State{inv.State}
	}
	var output Data
	if captured != nil {
		output = captured.result()
	}
	if shown {
		// The other descriptor may be the terminal, or a copy of the pipe.
		w.system.Show(inv, output)
		w.print(inv, outer, output.Derive(""))
	}
	// What later commands write to a descriptor that exec opened is not followed.
	if inv.isBareExec() {
		defer func() {
			for _, r := range redirections {
				if r.writes() && r.descriptor() != "1" {
					w.writeTo(inv, r, Unknown(), outer)
				}
			}
		}()
	}
	for i, r := range redirections {
		switch {
		case !r.writes():
		case i == lastOutput:
			w.writeTo(inv, r, output, outer)
		case r.descriptor() == "1", r.descriptor() != "2" && inv.isBareExec():
			// Bash leaves all but the last of several outputs empty, and zsh fills them all.
			w.writeTo(inv, r, output.Derive(""), outer)
		default:
			w.writeTo(inv, r, Unknown(), outer)
		}
	}
	return result
}

func (w *Walker) redirectInput(inv *Invocation, r redirection, io *streams) {
	content := r.target
	if r.Op != syntax.Hdoc && r.Op != syntax.DashHdoc && r.Op != syntax.WordHdoc {
		inv.Stdin = io.input()
		content = w.system.ReadFile(inv, r.target)
	}
	if r.descriptor() == "0" && !inv.isBareExec() {
		*io = io.fed(content)
		io.pipedFrom = -1
	} else {
		// Other descriptors are not followed, so what is opened on one counts as shown.
		w.system.Show(inv, content)
	}
}

func (w *Walker) writeTo(inv *Invocation, r redirection, content Data, outer streams) {
	if substitution, ok := r.Word.Parts[0].(*syntax.ProcSubst); ok && substitution.Op == syntax.CmdOut {
		w.subshell(inv.State, outer.fed(content), func(st *State, io streams) outcome {
			return w.stmts(substitution.Stmts, []*State{st}, io)
		})
		return
	}
	if r.target.Text == "/dev/stdout" || r.target.Text == "/dev/fd/1" {
		w.print(inv, outer, content)
		return
	}
	w.system.WriteFile(inv, r.target, content, r.appends())
}

func (x *expander) hereDocument(r *syntax.Redirect) Data {
	if r.Hdoc == nil {
		return Data{}
	}
	quoted := r.Word.Lit() == "" || strings.Contains(r.Word.Lit(), `\`)
	var body builder
	for _, part := range r.Hdoc.Parts {
		lit, isText := part.(*syntax.Lit)
		switch {
		case !isText:
			body.add(Join(x.expansion(part), " "))
		case quoted:
			body.add(Text(lit.Value))
		default:
			body.add(Text(unescape(lit.Value, "$`\\\n")))
		}
	}
	document := body.result()
	if r.Op == syntax.DashHdoc {
		lines := strings.SplitAfter(document.Text, "\n")
		for i := range lines {
			lines[i] = strings.TrimLeft(lines[i], "\t")
		}
		document.Text = strings.Join(lines, "")
	}
	return document
}
