package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"fairlead/internal/effect"
)

// assign sets a variable. It vets the value for inv, which may be nil, if programs would see it.
func (w *Walker) assign(inv *Invocation, st *State, name string, value Data) *State {
	st, exported := w.set(st, name, binding{value: value}, false)
	if exported {
		if inv == nil {
			inv = &Invocation{Text: name + "=" + value.Text, State: st, PipedFrom: -1}
			inv.Part = w.system.Begin(inv)
		}
		w.system.Export(inv, name, value)
	}
	return st
}

func (w *Walker) set(st *State, name string, b binding, export bool) (next *State, exported bool) {
	old, _ := st.find(name)
	if w.source.secret && b.value.Text != "" && !isHarmlessSetting(name) {
		b = binding{value: Data{Text: effect.Hole, Flow: effect.FromSecretValue, Origin: "$" + name, From: -1}}
	}
	b.set, b.exported = true, export || old.exported || st.options&allExport != 0 || isInherited(name)
	b.value.Pipe = nil
	w.assigned = append(w.assigned, name)
	if name == "path" && w.source.zsh {
		w.report(name, effect.Obscured, "changes PATH through zsh's array")
	}
	return st.bind(name, b), b.exported
}

// isInherited reports whether a variable reaches programs, or steers the shell, without being exported.
func isInherited(name string) bool {
	switch name {
	case "PATH", "HOME", "SHELL", "EDITOR", "VISUAL", "PAGER", "CDPATH", "PS4", "PROMPT_COMMAND", "BASH_CMDS",
		"BASH_ALIASES", "GLOBIGNORE", "NULLCMD", "READNULLCMD", "FPATH", "LD_PRELOAD", "LD_LIBRARY_PATH", "NODE_OPTIONS":
		return true
	default:
		return strings.HasPrefix(name, "GIT_")
	}
}

// isHarmlessSetting reports whether a value from a secret file may be shown.
func isHarmlessSetting(name string) bool {
	return name == "PATH" || name == "PORT" || name == "DEBUG" || name == "LOG_LEVEL" ||
		strings.HasSuffix(name, "_PORT") || strings.HasSuffix(name, "_ENV")
}

// assignment applies NAME=value to the expander's state, and returns the name if programs would see it.
func (x *expander) assignment(assign *syntax.Assign, export bool) string {
	if assign.Name == nil {
		x.walker.unhandled(assign)
		return ""
	}
	name := assign.Name.Value
	var b binding
	switch {
	case assign.Array != nil:
		b = x.array(name, assign)
	case assign.Index != nil:
		x.arithmetic(assign.Index)
		// Which element changes is not followed, so the array holds any of the old ones or the new.
		items := append(slices.Clone(x.items(name)), x.value(assign.Value), Unknown())
		b = binding{value: Join(items, "").Derive(effect.Hole), items: &items}
	case assign.Append:
		b.value = Join([]Data{x.parameter(name), x.assignedValue(assign.Value)}, "")
	default:
		b.value = x.assignedValue(assign.Value)
	}
	var exported bool
	x.state, exported = x.walker.set(x.state, name, b, export)
	x.assignedData.Absorb(x.parameter(name))
	if exported {
		return name
	}
	return ""
}

func (x *expander) array(name string, assign *syntax.Assign) binding {
	var items []Data
	if assign.Append {
		items = slices.Clone(x.items(name))
	}
	for _, element := range assign.Array.Elems {
		if element.Index != nil {
			x.arithmetic(element.Index)
			items = append(items, Unknown())
		}
		if element.Value != nil {
			items = append(items, x.fields([]*syntax.Word{element.Value})...)
		}
	}
	if len(items) > maxBraceWords || x.walker.work > x.walker.budget {
		items = asListing(items)
	}
	b := binding{items: &items}
	if len(items) > 0 {
		b.value = items[0]
	}
	return b
}
