package shell

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/text/wild"
)

func (w *Walker) condition(stmts []*syntax.Stmt, states []*State, io streams) outcome {
	w.tested++
	defer func() { w.tested-- }()
	return w.stmts(stmts, states, io)
}

// arm walks statements that may not run, even if no state reaches them.
func (w *Walker) arm(stmts []*syntax.Stmt, states, before []*State, io streams) (result outcome) {
	w.maybe(func() {
		if len(states) > 0 {
			result = w.stmts(stmts, states, io)
		} else {
			w.reach(nil, before, func(st *State) outcome { return w.stmts(stmts, []*State{st}, io) })
		}
	})
	return result
}

func (w *Walker) ifClause(clause *syntax.IfClause, states []*State, io streams) (result outcome) {
	before := states
	for first := true; clause != nil; clause, first = clause.Else, false {
		if len(clause.Cond) == 0 {
			return w.both(result, w.arm(clause.Then, states, before, io))
		}
		var tested outcome
		if first {
			tested = w.condition(clause.Cond, states, io)
		} else {
			w.tested++
			tested = w.arm(clause.Cond, states, before, io)
			w.tested--
		}
		absent := ""
		if len(clause.Cond) == 1 && len(states) == 1 {
			absent = absentIf(clause.Cond[0], true, states[0])
		}
		w.whileAbsent(absent, func() { result = w.both(result, w.arm(clause.Then, tested.ok, before, io)) })
		states = tested.failed
	}
	return w.both(result, outcome{ok: states})
}

func (w *Walker) caseClause(clause *syntax.CaseClause, st *State, io streams) (result outcome) {
	x := w.expander(st, io)
	subject := x.value(clause.Word)
	// A script that dispatches on its argument is judged by the arm that it would take.
	decides := w.source.file && subject.Known()
	var fallen []*State
	matched := false
	for _, item := range clause.Items {
		may, must := !decides, false
		for _, word := range item.Patterns {
			pattern, exact := x.pattern(word)
			must = must || exact && (pattern == "*" || decides && wild.Match(pattern, subject.Text))
			may = may || must || !exact
		}
		states := fallen
		if may && (!matched || !decides) {
			states = w.union(fallen, []*State{x.state})
		}
		matched = matched || must && item.Op == syntax.Break
		if fallen = nil; len(states) == 0 {
			continue
		}
		after := w.arm(item.Stmts, states, nil, io)
		if result = w.both(result, after); item.Op != syntax.Break {
			fallen = w.all(after)
		}
	}
	if !matched {
		result.ok = w.union(result.ok, []*State{x.state})
	}
	return result
}

// pass walks one round of a loop. It returns the states that go round again, and those that leave.
type pass func(states []*State) (again, left []*State)

// loop runs rounds with break and continue bound to it.
func (w *Walker) loop(rounds func() []*State) outcome {
	broke, continued := w.jumps.broke, w.jumps.continued
	w.jumps.broke, w.jumps.continued = nil, nil
	w.jumps.loops++
	left := rounds()
	left = w.union(left, w.jumps.broke, w.jumps.far)
	w.jumps.loops--
	w.jumps.broke, w.jumps.continued = broke, continued
	return outcome{left, left}
}

func (w *Walker) body(stmts []*syntax.Stmt, states, before []*State, io streams) []*State {
	after := w.arm(stmts, states, before, io)
	again := w.union(after.ok, after.failed, w.jumps.continued, w.jumps.far)
	w.jumps.continued = nil
	return again
}

// repeat covers any number of rounds: two as they are, and then one in which
// all that the body sets is unknown.
func (w *Walker) repeat(st *State, round pass) outcome {
	return w.loop(func() (left []*State) {
		firstAssigned := len(w.assigned)
		seen, states := []*State{st}, []*State{st}
		for i := 0; i < 3 && len(states) > 0 && (i == 0 || w.work <= w.budget); i++ {
			if i == 2 {
				states = []*State{w.widen(st, states, w.assigned[firstAssigned:])}
			}
			again, leaving := round(states)
			left = w.union(left, leaving)
			states = slices.DeleteFunc(slices.Clone(again), func(s *State) bool {
				return slices.ContainsFunc(seen, s.equal)
			})
			seen = append(seen, states...)
		}
		return w.union(left, states)
	})
}

func (w *Walker) widen(wide *State, states []*State, assigned []string) *State {
	for _, st := range states {
		wide = w.blend(wide, st)
	}
	w.spend(len(assigned))
	for _, name := range assigned {
		if b, ok := wide.find(name); ok && b.function == nil && b.value.Known() {
			wide = wide.bind(name, blendBindings(b, b))
		}
	}
	return wide
}

func (w *Walker) whileClause(clause *syntax.WhileClause, st *State, io streams) outcome {
	pauses := w.pauses
	result := w.repeat(st, func(states []*State) (again, left []*State) {
		var tested outcome
		w.maybe(func() { tested = w.condition(clause.Cond, states, io) })
		if clause.Until {
			tested.ok, tested.failed = tested.failed, tested.ok
		}
		return w.body(clause.Do, tested.ok, states, io), tested.failed
	})
	if w.pauses == pauses && isConstant(clause) {
		w.spins(clause)
	}
	return result
}

func (w *Walker) spins(loop syntax.Node) {
	if !w.bounded {
		w.report(w.span(loop.Pos(), loop.End()), effect.Exhaust, "loops without end or rest")
	}
}

func isConstant(clause *syntax.WhileClause) bool {
	if len(clause.Cond) != 1 {
		return false
	}
	switch c := clause.Cond[0].Cmd.(type) {
	case *syntax.CallExpr:
		if len(c.Args) == 3 && c.Args[0].Lit() == "[" {
			return !clause.Until && c.Args[1].Lit() != ""
		}
		if clause.Until {
			return len(c.Args) == 1 && c.Args[0].Lit() == "false"
		}
		return len(c.Args) == 1 && text.Among(c.Args[0].Lit(), "true :")
	case *syntax.ArithmCmd:
		word, ok := c.X.(*syntax.Word)
		return ok && isNumber(word.Lit()) && (word.Lit() == "0") == clause.Until
	default:
		return false
	}
}

func (w *Walker) forClause(clause *syntax.ForClause, st *State, io streams) outcome {
	switch loop := clause.Loop.(type) {
	case *syntax.WordIter:
		if clause.Select {
			w.report("select", effect.Interactive, "")
		}
		if loop.Name != nil {
			return w.forEach(clause, loop, st, io)
		}
	case *syntax.CStyleLoop:
		pauses := w.pauses
		result := w.repeat(w.arithmetic(st, io, loop.Init, loop.Cond, loop.Post).ok[0],
			func(states []*State) (again, left []*State) {
				return w.body(clause.Do, states, nil, io), states
			})
		if loop.Cond == nil && w.pauses == pauses {
			w.spins(clause)
		}
		return result
	}
	w.unhandled(clause)
	return either(st)
}

func (w *Walker) forEach(clause *syntax.ForClause, loop *syntax.WordIter, st *State, io streams) outcome {
	x := w.expander(st, io)
	items := x.fields(loop.Items)
	if !loop.InPos.IsValid() {
		items = x.positional()
	}
	if len(items) > maxUnrolled {
		items = asListing(items)
	}
	round := func(item Data, states []*State) []*State {
		bound := make([]*State, len(states))
		for i, st := range states {
			bound[i] = w.assign(nil, st, loop.Name.Value, item)
		}
		return w.body(clause.Do, bound, []*State{x.state}, io)
	}
	if len(items) == 0 || slices.ContainsFunc(items, func(item Data) bool { return !item.Known() }) {
		if len(items) == 0 {
			items = []Data{Text(effect.NameHole)}
		}
		return w.repeat(x.state, func(states []*State) (again, left []*State) {
			for _, item := range items {
				again = w.union(again, round(item, states))
			}
			return again, states
		})
	}
	return w.loop(func() []*State {
		states := []*State{x.state}
		for i := 0; i < len(items) && (i == 0 || w.work <= w.budget); i++ {
			states = round(items[i], states)
		}
		return states
	})
}

// asListing folds the known words of a long list into one that stands for any of them.
func asListing(items []Data) []Data {
	lines := &Lines{}
	folded := []Data{{Text: effect.Hole, Is: Listed, Listing: lines}}
	for _, item := range items {
		if item.Known() && item.Flow == 0 {
			lines.Items = append(lines.Items, item.Text)
			folded[0].Glob = max(folded[0].Glob, item.Glob)
		} else {
			folded = append(folded, item)
		}
	}
	if !slices.ContainsFunc(lines.Items, func(text string) bool { return !isNumber(text) }) {
		folded[0] = Text(effect.NameHole)
	}
	return folded
}
