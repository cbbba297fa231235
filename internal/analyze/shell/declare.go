package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"fairlead/internal/effect"
)

// declare handles export, local, declare, typeset and readonly.
func (w *Walker) declare(inv *Invocation, x *expander, args []*syntax.Assign, io streams) *State {
	d := declaration{walker: w, inv: inv, x: x}
	for _, arg := range args {
		switch {
		case arg.Name == nil && arg.Value != nil:
			d.words(x.fields([]*syntax.Word{arg.Value}))
		case arg.Naked && arg.Name != nil:
			x.arithmetic(arg.Index)
			d.words([]Data{Text(arg.Name.Value)})
		default:
			if name := x.assignment(arg, d.exports()); name != "" {
				w.system.Export(inv, name, x.parameter(name))
			}
			d.declared(arg.Name.Value)
		}
	}
	return d.finish(io)
}

type declaration struct {
	walker *Walker
	inv    *Invocation
	x      *expander
	flags  string
	names  int
	shown  Data
}

func (d *declaration) variant() string { return d.inv.Words[0].Text }

func (d *declaration) exports() bool {
	return d.variant() == "export" && !strings.Contains(d.flags, "n") || strings.Contains(d.flags, "x")
}

func (d *declaration) declared(name string) {
	d.names++
	if frame := d.walker.frame; frame != nil && d.variant() != "export" && d.variant() != "readonly" &&
		!strings.Contains(d.flags, "g") {
		frame.locals = append(frame.locals, name)
	}
	if strings.Contains(d.flags, "i") {
		d.x.vetArithmetic(d.x.parameter(name))
	}
}

func (d *declaration) words(words []Data) {
	w, x := d.walker, d.x
	for _, word := range words {
		name, value, assigns := strings.Cut(word.Text, "=")
		switch {
		case strings.HasPrefix(name, "-") || strings.HasPrefix(name, "+"):
			d.flags += name[1:]
			continue
		case strings.ContainsAny(d.flags, "fF"):
			if b, ok := x.state.find(functionPrefix + name); ok && d.exports() {
				b.exported = true
				x.state = x.state.bind(functionPrefix+name, b)
			}
		case !syntax.ValidName(name):
			// `export $(cat .env | xargs)` loads a secret without showing it.
			if !word.Flow.Has(effect.FromSecretFile) && !word.Is.Has(Setup) {
				w.system.Report(d.inv.Part, effect.Obscured, "sets a variable whose name is not known")
			}
		case assigns:
			x.state, _ = w.set(x.state, name, binding{value: word.Derive(value)}, d.exports())
		case strings.Contains(d.flags, "p") || d.flags == "" && d.variant() == "typeset":
			d.shown.Absorb(x.parameter(name))
		case d.exports():
			x.state = x.state.Export(name, x.parameter(name))
		case d.variant() == "local":
			x.state = x.state.bind(name, binding{})
		}
		if exported, ok := x.state.Exported(name); ok && (assigns || d.exports()) {
			w.system.Export(d.inv, name, exported)
		}
		d.declared(name)
	}
}

func (d *declaration) finish(io streams) *State {
	switch {
	case strings.ContainsAny(d.flags, "nul") && d.variant() != "export" || d.variant() == "nameref":
		d.walker.system.Report(d.inv.Part, effect.Obscured, "declares a variable whose value is not followed")
	case d.names == 0 && !strings.ContainsAny(d.flags, "fF") && d.variant() != "local":
		d.shown = Environment(d.inv.Part)
	}
	if d.shown.Flow != 0 {
		d.walker.print(d.inv, io, d.shown.Derive(effect.Hole))
	}
	return d.x.state
}

// Environment is a dump of every variable, made by a part.
func Environment(part int) Data {
	return Data{Text: effect.Hole, Flow: effect.FromSecretValue, Is: Settings, Origin: WholeEnvironment, From: part}
}

// WholeEnvironment is the Origin of a dump of the environment.
const WholeEnvironment = "values in the environment"
