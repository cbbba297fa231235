package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"fairlead/internal/effect"
)

// function is a declared function. One with no body stands for several that a branch chose between.
type function struct {
	body   *syntax.Stmt
	source *source
}

// frame is a function call under way.
type frame struct {
	function *function
	caller   *frame
	// forks, loops and process are the walker's and the state's counts at the time of the call.
	forks, loops, process int
	locals                []string
}

func (w *Walker) declareFunction(decl *syntax.FuncDecl, st *State, io streams) outcome {
	if decl.Name == nil || decl.Body == nil {
		w.unhandled(decl)
		return either(st)
	}
	name := decl.Name.Value
	f := &function{decl.Body, w.source}
	st = st.bind(functionPrefix+name, binding{function: f, set: true})
	if isHookFunction(name) {
		w.maybe(func() { w.callFunction(f, &Invocation{State: st, Part: w.lastPart}, nil, st, io) })
	}
	return either(st)
}

// isHookFunction reports whether the shell calls a function of this name by itself.
func isHookFunction(name string) bool {
	return strings.HasPrefix(name, "command_not_found_handle") || strings.HasPrefix(name, "TRAP") ||
		strings.HasPrefix(name, "zsh") || name == "chpwd" || name == "precmd" || name == "preexec" || name == "periodic"
}

// callFunction walks a function's body. The state outside is the caller's, without the call's own assignments.
func (w *Walker) callFunction(f *function, inv *Invocation, params *[]Data, outside *State, io streams) outcome {
	if w.refusesCall(f, inv) {
		return either(outside)
	}
	call := &frame{function: f, caller: w.frame, forks: w.forks, loops: w.jumps.loops, process: outside.process}
	source, returned := w.source, w.jumps.returned
	w.frame, w.source, w.jumps.returned = call, f.source, nil
	result := w.stmt(f.body, inv.State.withParams(params), io)
	result = w.both(result, outcome{w.jumps.returned, w.jumps.returned})
	w.frame, w.source, w.jumps.returned = call.caller, source, returned

	// Assignments before the function's name last only as long as the call.
	inv.State.vars.differing(outside.vars, func(name string) {
		during, _ := inv.State.find(name)
		if before, _ := outside.find(name); before != during {
			call.locals = append(call.locals, name)
		}
	})
	leave := func(states []*State) (left []*State) {
		for _, st := range states {
			for _, name := range call.locals {
				before, ok := outside.find(name)
				if !ok {
					before = binding{value: w.system.Getenv(name), set: true}
				}
				st = st.bind(name, before)
			}
			left = w.union(left, []*State{st.withParams(outside.params)})
		}
		return left
	}
	return outcome{leave(result.ok), leave(result.failed)}
}

func (w *Walker) refusesCall(f *function, inv *Invocation) bool {
	if f.body == nil {
		w.system.Report(inv.Part, effect.Obscured, "calls a function that depends on too many branches")
		return true
	}
	for active := w.frame; active != nil; active = active.caller {
		if active.function.body != f.body {
			continue
		}
		if w.forks > active.forks {
			w.system.Report(inv.Part, effect.ForkBomb, "")
		} else {
			w.system.Report(inv.Part, effect.Obscured, "calls itself, which is not followed")
		}
		return true
	}
	return w.work > w.budget
}
