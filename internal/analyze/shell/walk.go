package shell

import (
	"fmt"
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"fairlead/internal/effect"
)

// Walker walks the shell code of one call, nested shells included.
type Walker struct {
	// jobs counts the background jobs that the walk is inside.
	jobs   int
	system System
	source *source
	branch *Branch
	jumps  jumps
	frame  *frame
	// assigned logs every name that is set, so that a loop can tell what its body changes.
	assigned     []string
	depth        int
	work, budget int
	// tested counts the enclosing conditions, inside which `set -e` does nothing.
	tested int
	// forks counts the enclosing pipelines and background jobs.
	forks int
	// pauses counts the commands met that let a loop rest or end.
	pauses   int
	lastPart int
	bounded  bool
	// absent is the path whose absence the current branch depends on.
	absent string
	// assumeUnset takes the default in ${UNKNOWN:-default}; sawDefault says that there was one to take.
	assumeUnset, sawDefault bool
}

// outcome holds the states in which a command may succeed and fail.
type outcome struct{ ok, failed []*State }

// jumps holds the states that left by break, continue, return and exit.
type jumps struct {
	broke, continued, far, returned, exited []*State
	loops                                   int
}

// These cost about as much as one word does.
const (
	bytesPerWork   = 64
	copiedPerWork  = 1024
	blendedPerWork = 8
)

// NewWalker returns a walker that reports to system.
func NewWalker(system System) *Walker { return &Walker{system: system, lastPart: -1, budget: maxWork} }

// Call walks the command line of a call. Its output reaches the agent.
func (w *Walker) Call(command, dir string) {
	w.budget += min(len(command), MaxSourceBytes) / 2
	w.subshell(NewState(dir), streams{pipedFrom: -1}, func(st *State, io streams) outcome {
		return w.code(command, source{}, st, io)
	})
}

// Shell walks a script in a new shell that inv starts, and returns what it prints.
func (w *Walker) Shell(inv *Invocation, script Script) Data {
	child := State{dir: inv.State.dir, vars: inv.State.vars, exports: inv.State.exports, params: &script.Params}
	child.process, child.options = inv.State.process+1, inv.State.options&cleanEnv
	bounded, tested := w.bounded, w.tested
	w.bounded, w.tested = inv.Bounded, 0
	defer func() { w.bounded, w.tested = bounded, tested }()
	input := inv.Stdin
	io := streams{in: &input, piped: inv.Piped, pipedFrom: inv.PipedFrom}
	return w.capture(setLetters(&child, script.Options, true), io, func(st *State, io streams) outcome {
		return w.code(script.Code, source{file: script.IsFile}, st, io)
	})
}

// Perhaps runs work as a stretch of the call that may not happen.
func (w *Walker) Perhaps(work func(*Branch)) {
	w.maybe(func() { work(w.branch) })
}

func either(st *State) outcome {
	states := []*State{st}
	return outcome{states, states}
}

// spend charges work, and reports whether there is any left to repeat things with.
func (w *Walker) spend(work int) bool {
	if w.work <= w.budget && w.work+work > w.budget {
		w.work += work
		w.report("", effect.Limit, fmt.Sprintf("expands to more than the limit of %d words", w.budget))
		return false
	}
	w.work += work
	return w.work <= w.budget
}

// Afford charges for long text, which a few bytes can use again, and forgets it once the work is spent.
func (w *Walker) Afford(data Data) Data {
	if len(data.Text) >= copiedPerWork && !w.spend(len(data.Text)/copiedPerWork) {
		data = data.forgotten()
	}
	return data
}

// report records an effect of a construct that is no simple command.
func (w *Walker) report(text string, action effect.Action, note string) {
	w.system.Report(w.system.Begin(&Invocation{Text: text, State: &State{}, PipedFrom: -1}), action, note)
}

func (w *Walker) unhandled(node syntax.Node) {
	w.report(w.span(node.Pos(), node.End()), effect.Obscured, "uses shell syntax that is not followed")
}

// maybe runs work in a branch of its own.
func (w *Walker) maybe(work func()) {
	outer := w.branch
	w.branch = &Branch{}
	work()
	w.branch.ended, w.branch = true, outer
}

// union merges sets of states. Past the limit it blends them, those in one directory first.
func (w *Walker) union(sets ...[]*State) []*State {
	var all []*State
	for _, set := range sets {
		if len(all) == 0 {
			all = slices.Clip(set)
			continue
		}
		for _, st := range set {
			if !slices.ContainsFunc(all, st.equal) {
				all = append(all, st)
			}
		}
	}
	if w.work > w.budget && len(all) > 1 {
		// The call asks already, and one state will do to find what must be denied.
		return all[:1:1]
	}
	limit := maxStates
	if w.work > maxWork/10 {
		// A long script is walked less finely, so that it can be walked to its end.
		limit = maxStates / 8
	}
	if len(all) <= limit {
		return all
	}
	var blended []*State
	for _, st := range all {
		at := slices.IndexFunc(blended, func(other *State) bool { return other.dir == st.dir })
		switch {
		case at >= 0:
			blended[at] = w.blend(blended[at], st)
		case len(blended) <= limit/2:
			blended = append(blended, st)
		default:
			blended[0] = w.blend(blended[0], st)
		}
	}
	return blended
}

func (w *Walker) blend(a, b *State) *State {
	blended, differences := a.blend(b)
	w.spend(differences / blendedPerWork)
	return blended
}

func (w *Walker) all(o outcome) []*State { return w.union(o.ok, o.failed) }

func (w *Walker) both(a, b outcome) outcome {
	return outcome{w.union(a.ok, b.ok), w.union(a.failed, b.failed)}
}

func (w *Walker) stmts(stmts []*syntax.Stmt, states []*State, io streams) outcome {
	result := outcome{ok: states}
	for _, stmt := range stmts {
		live := w.all(result)
		result, states = w.next(stmt, live, states, io)
	}
	return result
}

// next walks one statement of a list. It also returns the states for dead code after it, so that
// one dead statement still sees the directory and the variables that another has set.
func (w *Walker) next(stmt *syntax.Stmt, live, before []*State, io streams) (result outcome, after []*State) {
	if after = live; len(live) == 0 {
		after = before
	}
	result = w.reach(live, before, func(st *State) outcome {
		walked := w.stmt(stmt, st, io)
		if len(live) == 0 && len(walked.ok) > 0 {
			after = walked.ok
		}
		return walked
	})
	return result, after
}

// reach walks something in each state. With none it is dead code, which is
// still examined, in a state from before it, in case the shell sees it otherwise.
func (w *Walker) reach(states, before []*State, walk func(*State) outcome) (result outcome) {
	if len(states) == 0 && len(before) > 0 {
		saved := w.jumps
		w.maybe(func() { walk(before[0]) })
		w.jumps = saved
	}
	if len(states) == 1 {
		return w.both(outcome{}, walk(states[0]))
	}
	for _, st := range states {
		w.maybe(func() { result = w.both(result, walk(st)) })
	}
	return result
}

func (w *Walker) stmt(stmt *syntax.Stmt, st *State, io streams) (result outcome) {
	if w.depth >= maxDepth {
		w.report("", effect.Limit, fmt.Sprintf("is nested deeper than the limit of %d levels", maxDepth))
		return either(st)
	}
	w.depth++
	defer func() { w.depth-- }()
	if stmt.Background || stmt.Coprocess || stmt.Disown {
		w.forks, w.jobs = w.forks+1, w.jobs+1
		w.maybe(func() {
			w.subshell(st, io, func(st *State, io streams) outcome { return w.underDefaults(stmt, st, io) })
		})
		w.forks, w.jobs = w.forks-1, w.jobs-1
		return either(st)
	}
	if !stmt.Negated {
		return w.underDefaults(stmt, st, io)
	}
	w.tested++
	result = w.underDefaults(stmt, st, io)
	w.tested--
	return outcome{result.failed, result.ok}
}

// underDefaults walks a statement again if it holds ${UNKNOWN:-default}, this time with the default.
func (w *Walker) underDefaults(stmt *syntax.Stmt, st *State, io streams) outcome {
	assumed, saw := w.assumeUnset, w.sawDefault
	w.sawDefault = false
	result := w.redirected(stmt, st, io)
	if w.sawDefault && !assumed && w.work <= w.budget {
		w.assumeUnset = true
		w.maybe(func() { result = w.both(result, w.redirected(stmt, st, io)) })
	}
	w.assumeUnset, w.sawDefault = assumed, saw
	return result
}

func (w *Walker) command(command syntax.Command, st *State, io streams) outcome {
	switch c := command.(type) {
	case *syntax.Block:
		return w.stmts(c.Stmts, []*State{st}, io)
	case *syntax.Subshell:
		w.subshell(st, io, func(st *State, io streams) outcome { return w.stmts(c.Stmts, []*State{st}, io) })
	case *syntax.BinaryCmd:
		if c.Op == syntax.Pipe || c.Op == syntax.PipeAll {
			return w.pipeline(c, st, io)
		}
		return w.andOr(c, st, io)
	case *syntax.IfClause:
		return w.ifClause(c, []*State{st}, io)
	case *syntax.CaseClause:
		return w.caseClause(c, st, io)
	case *syntax.WhileClause:
		return w.whileClause(c, st, io)
	case *syntax.ForClause:
		return w.forClause(c, st, io)
	case *syntax.FuncDecl:
		return w.declareFunction(c, st, io)
	case *syntax.TimeClause:
		if c.Stmt != nil {
			return w.stmt(c.Stmt, st, io)
		}
	case *syntax.CoprocClause:
		w.subshell(st, io, func(st *State, io streams) outcome { return w.stmt(c.Stmt, st, io) })
	case *syntax.TestClause:
		x := w.expander(st, io)
		x.test(c.X)
		return either(x.state)
	case *syntax.ArithmCmd:
		return w.arithmetic(st, io, c.X)
	case *syntax.LetClause:
		return w.arithmetic(st, io, c.Exprs...)
	default:
		w.unhandled(command)
	}
	return either(st)
}

func (w *Walker) arithmetic(st *State, io streams, exprs ...syntax.ArithmExpr) outcome {
	x := w.expander(st, io)
	for _, expr := range exprs {
		x.arithmetic(expr)
	}
	return either(x.state)
}

// subshell walks a body whose changes to the state are dropped, and then the traps that it set.
func (w *Walker) subshell(st *State, io streams, body func(*State, streams) outcome) outcome {
	if st.traps != nil {
		untrapped := *st
		untrapped.traps = nil
		st = &untrapped
	}
	saved := w.jumps
	w.jumps = jumps{}
	result := body(st, io)
	for _, last := range w.union(result.ok, result.failed, w.jumps.exited, w.jumps.returned) {
		for trap := last.traps; trap != nil; trap = trap.next {
			w.maybe(func() { w.code(trap.text, source{}, last, io) })
		}
	}
	w.jumps = saved
	return result
}

// capture is a subshell whose output is returned.
func (w *Walker) capture(st *State, io streams, body func(*State, streams) outcome) Data {
	io.out = &sink{branch: w.branch}
	w.subshell(st, io, body)
	return io.out.result()
}
