package shell

import (
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"fairlead/internal/effect"
)

// builtin handles the commands that change the shell's own state. The rest,
// such as echo and test, are programs to the system like any other.
func (w *Walker) builtin(name string, inv *Invocation, st *State, io streams) (result outcome, handled bool) {
	args := inv.Words[1:]
	switch name {
	case "cd", "chdir", "pushd", "popd":
		return w.changeDirectory(inv, st), true
	case "break", "continue", "return", "exit", "logout":
		return w.jump(name, args, st), true
	case "source", ".":
		return w.sourceFile(inv, st, io), true
	case "eval":
		return w.eval(inv, io), true
	case "command", "builtin", "exec", "noglob", "nocorrect":
		return w.precommand(inv, st, io), true
	case "export", "local", "declare", "typeset", "readonly":
		d := declaration{walker: w, inv: inv, x: w.expander(st, io)}
		d.words(args)
		st = d.finish(io)
	case "read", "mapfile", "readarray", "getopts":
		st = w.read(inv, st)
	case "printf":
		if len(args) < 2 || !strings.HasPrefix(args[0].Text, "-v") {
			return outcome{}, false
		}
		st = w.printInto(inv, st)
	case "set":
		st = w.setOptions(inv, st, io)
	case "shopt", "setopt", "unsetopt":
		st = w.shellOptions(inv, st)
	case "shift":
		st = shift(args, st)
	case "unset":
		st = w.unset(inv, st)
	case "trap":
		st = w.trap(inv, st)
	case "alias", "hash", "enable":
		if slices.ContainsFunc(args, func(arg Data) bool { return redefinesName(name, arg) }) {
			w.system.Report(inv.Part, effect.Obscured, "changes what a command's name runs")
		}
	default:
		return outcome{}, false
	}
	return either(st), true
}

// redefinesName reports whether an argument of alias, hash or enable may change what a name runs.
func redefinesName(builtin string, arg Data) bool {
	givesPath := builtin == "hash" && arg.Text == "-p"
	return builtin == "enable" || givesPath || strings.Contains(arg.Text, "=") || !arg.Known()
}

// skipFlags drops the leading flags, and returns their letters.
func skipFlags(args []Data) (letters string, rest []Data) {
	for len(args) > 0 && len(args[0].Text) > 1 && args[0].Text[0] == '-' {
		flag := args[0].Text
		if args = args[1:]; flag == "--" {
			break
		}
		letters += flag[1:]
	}
	return letters, args
}

func (w *Walker) changeDirectory(inv *Invocation, st *State) outcome {
	name := inv.Words[0].Text
	letters, args := skipFlags(inv.Words[1:])
	x, next := w.expander(inv.State, streams{}), *st
	rotatesStack := len(args) == 0 || strings.HasPrefix(args[0].Text, "+")
	var to Data
	switch {
	case name == "popd" && st.dirStack == nil:
		return either(st)
	case name == "popd" && len(inv.Words) == 1:
		to, next.dirStack = Text(st.dirStack.text), st.dirStack.next
	case len(args) > 1, strings.Trim(letters, "LPe") != "", name == "popd", name == "pushd" && rotatesStack:
		to, next.dirStack = Unknown(), &link{effect.Hole, nil}
	case len(args) == 0:
		to = x.parameter("HOME")
	case args[0].Text == "-":
		to = x.parameter("OLDPWD")
	default:
		to = args[0]
	}
	if name == "pushd" && to.Known() {
		next.dirStack = &link{st.dir, st.dirStack}
	}
	var sure bool
	next.dir, sure = w.system.Chdir(st.dir, to, strings.Contains(letters, "P"))
	result := outcome{ok: []*State{next.bind("OLDPWD", binding{value: Text(st.dir), set: true})}}
	if !sure && (st.options&errExit == 0 || w.tested > 0) {
		result.failed = []*State{st}
	}
	return result
}

// jump handles the builtins that leave a loop, a function or the shell. Where Bash may
// only complain and go on, the state does both.
func (w *Walker) jump(name string, args []Data, st *State) outcome {
	w.pauses++
	inFunction := w.frame != nil && w.frame.process == st.process
	states := &w.jumps.exited
	mayGoOn := len(args) > 1 || len(args) == 1 && args[0].Known() && !isNumber(args[0].Text)
	switch name {
	case "exit":
	case "logout":
		// Only a login shell obeys.
		mayGoOn = true
	case "return":
		states, mayGoOn = &w.jumps.returned, mayGoOn || !inFunction
	default:
		if w.jumps.loops == 0 {
			return either(st)
		}
		// Shells differ on whether a function can leave its caller's loop.
		mayGoOn = mayGoOn || inFunction && w.frame.loops == w.jumps.loops
		switch {
		case len(args) > 0 && args[0].Text != "1":
			states = &w.jumps.far
		case name == "break":
			states = &w.jumps.broke
		default:
			w.pauses--
			states = &w.jumps.continued
		}
	}
	*states = w.union(*states, []*State{st})
	if mayGoOn {
		return either(st)
	}
	return outcome{}
}

func (w *Walker) sourceFile(inv *Invocation, st *State, io streams) outcome {
	_, args := skipFlags(inv.Words[1:])
	if len(args) == 0 {
		return either(st)
	}
	inside := inv.State.bind("BASH_SOURCE", binding{value: args[0], set: true})
	if len(args) > 1 {
		inside = inside.withParams(&args)
	}
	var result outcome
	returned := w.jumps.returned
	w.jumps.returned = nil
	w.system.Source(inv, args[0], func(code Data, secret bool) {
		if secret && st.options&trace != 0 {
			w.system.Show(inv, code)
		}
		result = w.both(result, w.code(code.Text, source{file: true, secret: secret}, inside, io))
	})
	after := w.union(result.ok, result.failed, w.jumps.returned)
	w.jumps.returned = returned
	if len(after) == 0 {
		after = []*State{st}
	}
	after = slices.Clone(after)
	own, _ := st.find("BASH_SOURCE")
	for i := range after {
		after[i] = after[i].bind("BASH_SOURCE", own)
		if len(args) > 1 {
			after[i] = after[i].withParams(st.params)
		}
		if dir, ok := strings.CutSuffix(args[0].Text, "/bin/activate"); ok {
			after[i] = after[i].Export("VIRTUAL_ENV", Text(dir))
		}
	}
	return outcome{after, after}
}

func (w *Walker) eval(inv *Invocation, io streams) outcome {
	result := either(inv.State)
	args := inv.Words[1:]
	if len(args) > 0 && args[0].Text == "--" {
		args = args[1:]
	}
	w.system.Evaluate(inv, Join(args, " "), func(code Data) { result = w.code(code.Text, source{}, inv.State, io) })
	return result
}

// precommand handles the builtins that run the rest of their words.
func (w *Walker) precommand(inv *Invocation, st *State, io streams) outcome {
	name := inv.Words[0].Text
	letters, rest := skipFlags(inv.Words[1:])
	if name == "exec" && strings.HasSuffix(letters, "a") && len(rest) > 0 {
		_, rest = skipFlags(rest[1:])
	}
	inner := *inv
	inner.Written = nil
	switch {
	case len(rest) == 0:
		w.print(inv, io, Unknown())
		return either(st)
	case name == "command" && strings.ContainsAny(letters, "vV"):
		inner.Words = append([]Data{Text("which")}, rest...)
	default:
		inner.Words = rest
	}
	inner.Part = w.system.Begin(&inner)
	return w.dispatch(&inner, st, io, strings.HasPrefix(name, "no"))
}

func shift(args []Data, st *State) *State {
	count, err := 1, error(nil)
	if len(args) > 0 {
		count, err = strconv.Atoi(args[0].Text)
	}
	switch {
	case st.params == nil || err != nil || count < 0:
		return st.withParams(nil)
	case count >= len(*st.params):
		return st
	}
	// An unknown word may have been several, so it is never shifted away.
	kept := slices.DeleteFunc(slices.Clone((*st.params)[1:1+count]), func(d Data) bool { return d.Text != effect.Hole })
	params := slices.Concat((*st.params)[:1], kept, (*st.params)[1+count:])
	return st.withParams(&params)
}

func (w *Walker) unset(inv *Invocation, st *State) *State {
	letters, names := skipFlags(inv.Words[1:])
	for _, name := range names {
		_, isVariable := st.find(name.Text)
		switch {
		case !syntax.ValidName(name.Text) && !strings.Contains(letters, "f"):
			w.system.Report(inv.Part, effect.Obscured, "unsets a variable whose name is not known")
		case strings.Contains(letters, "f"):
			st = st.bind(functionPrefix+name.Text, binding{})
		default:
			if _, isFunction := st.find(functionPrefix + name.Text); isFunction && !isVariable {
				st = st.bind(functionPrefix+name.Text, binding{})
			}
			w.assigned = append(w.assigned, name.Text)
			st = st.bind(name.Text, binding{})
		}
	}
	return st
}

// trap keeps the code for the shell's end, when the variables in it have their values.
func (w *Walker) trap(inv *Invocation, st *State) *State {
	_, args := skipFlags(inv.Words[1:])
	if len(args) < 2 || args[0].Text == "-" {
		return st
	}
	next := *st
	w.system.Evaluate(inv, args[0], func(code Data) { next.traps = st.traps.including(code.Text) })
	return &next
}
