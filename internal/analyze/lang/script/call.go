package script

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// Call is a call that a language reads. The arguments that it does not take are used up afterwards.
type Call struct {
	*Tracer
	// Name is the full name of a function, or the bare name of a method.
	Name string
	// Self is the owner of a method.
	Self Value

	// variable is the name by which a function is called, which is all that is known of one from an unknown library.
	variable  string
	arguments []argument
	// spread says that arguments were unpacked from a list, so that their places are not known.
	spread bool
}

type argument struct {
	keyword string
	values  Set
	taken   bool
}

func (t *Tracer) invoke(n *Node) (results Set) {
	callee := n.Children[0]
	isMethod := callee.Form == Member
	if isMethod {
		callee = callee.Children[0]
	}
	owners := t.eval(callee)
	call := t.prepare(n.Children[1:])
	if !isMethod && callee.Form == Name {
		call.variable, _, _ = strings.Cut(callee.Text, " ")
	}
	for _, owner := range owners {
		if isMethod {
			results = results.With(call.method(owner, n.Children[0].Text)...)
		} else {
			results = results.With(call.function(owner)...)
		}
	}
	return results
}

func (t *Tracer) prepare(nodes []*Node) *Call {
	call := &Call{Tracer: t}
	for _, n := range nodes {
		switch n.Form {
		case Entry:
			call.arguments = append(call.arguments, argument{keyword: n.Children[0].Text, values: t.eval(n.Children[1])})
		case Spread:
			call.spread = true
			call.arguments = append(call.arguments, argument{keyword: n.Text, values: t.eval(n)})
		default:
			call.arguments = append(call.arguments, argument{values: t.eval(n)})
		}
	}
	return call
}

func (c *Call) method(owner Value, name string) (results Set) {
	var functions Set
	switch {
	case owner.Kind == Library:
		functions = c.language.Resolve(c.Tracer, owner.Text, name)
	case owner.IsDict() && c.language.Fields && !owner.container.spoiled:
		functions = Set{owner}.Option(name)
	}
	if len(functions) == 0 {
		c.Self, c.Name = owner, name
		return c.read(c.language.Method)
	}
	if owner.Kind == Container {
		// A method can reach its object through "this".
		c.Use(Set{owner})
	}
	return c.Forward(functions)
}

// Forward makes the same call of other functions.
func (c *Call) Forward(functions Set) (results Set) {
	for _, function := range functions {
		results = results.With(c.function(function)...)
	}
	return results
}

func (c *Call) function(function Value) Set {
	c.Self, c.Name = Value{}, function.Text
	switch function.Kind {
	case Library, Followed:
		return c.read(c.language.Function)
	case Closure:
		return c.enter(function.node)
	case Harmless:
		return c.Plain(0)
	case Project:
		return c.ProjectCode()
	default:
		c.Name = c.variable
		c.unlisted("calls a function that cannot be followed")
		return c.Plain(0)
	}
}

func (c *Call) read(reader func(*Call) Set) Set {
	for i := range c.arguments {
		c.arguments[i].taken = false
	}
	results := reader(c)
	for _, a := range c.arguments {
		if !a.taken {
			c.Use(a.values)
		}
	}
	return results
}

// enter passes the arguments to a function of the script's own.
func (c *Call) enter(function *Node) Set {
	parameters := function.Children[0].Children
	for i, parameter := range parameters {
		name := parameter
		if name.Form == Assign {
			name = name.Children[0]
		}
		if parameter.Form == Spread && parameter.Text == "" && !c.spread {
			c.bind(parameter.Children[0], c.store(place{node: c.current, inner: true}, nil, c.from(i)))
			c.spread = true
			continue
		}
		spelled, _, _ := strings.Cut(name.Text, " ")
		// Arguments after a rest parameter have no known place.
		c.spread = c.spread || parameter.Form == Spread
		c.bind(parameter, c.Arg(i, spelled))
	}
	for _, a := range c.arguments {
		if !a.taken {
			c.Use(a.values)
		}
	}
	return c.results[function]
}

// Apply calls each function with these arguments, and with data for its other parameters.
func (t *Tracer) Apply(functions Set, arguments ...Set) (results Set) {
	for _, function := range functions {
		call := Call{Tracer: t}
		for _, values := range arguments {
			call.arguments = append(call.arguments, argument{values: values})
		}
		for function.Kind == Closure && len(call.arguments) < len(function.node.Children[0].Children) {
			call.arguments = append(call.arguments, argument{values: Anything()})
		}
		if t.exhausted() {
			return Anything()
		}
		t.depth++
		results = results.With(call.function(function)...)
		t.depth--
	}
	return results
}

// Arg takes the argument at a place or with one of the keywords. It is empty if there is none.
func (c *Call) Arg(place int, keywords ...string) Set {
	for i := range c.arguments {
		a := &c.arguments[i]
		matches := i == place && a.keyword == "" && !c.spread
		for _, keyword := range keywords {
			matches = matches || keyword != "" && keyword == a.keyword
		}
		if matches {
			a.taken = true
			return a.values
		}
	}
	if c.spread {
		return Anything()
	}
	return nil
}

// Keyword takes a keyword argument.
func (c *Call) Keyword(name string) Set { return c.Arg(-1, name) }

// Keywords lists the keywords that are given, with "**" for those that are unpacked.
func (c *Call) Keywords() (keywords []string) {
	for _, a := range c.arguments {
		if a.keyword != "" {
			keywords = append(keywords, a.keyword)
		}
	}
	return keywords
}

// Args takes all the arguments that have no keyword.
func (c *Call) Args() []Set { return c.from(0) }

func (c *Call) from(first int) (all []Set) {
	for i := first; i < c.Count(); i++ {
		all = append(all, c.Arg(i))
	}
	return all
}

// Count is the number of arguments that have no keyword. An unpacked list counts as one.
func (c *Call) Count() (count int) {
	for _, a := range c.arguments {
		if a.keyword == "" {
			count++
		}
	}
	return count
}

// Accepts makes the call unknown if it has more arguments than count, or a keyword that is not listed.
func (c *Call) Accepts(count int, keywords string) {
	for i, a := range c.arguments {
		if a.keyword == "" && i >= count || a.keyword != "" && !text.Among(a.keyword, keywords) {
			c.Unknown("calls " + c.Name + " with an argument that is not known")
		}
	}
}

// Plain reads a call that can do no harm. Its result and what it hands to
// functions have the origin of its arguments, and any that it adds.
func (c *Call) Plain(origin Origin) Set {
	origin |= c.Self.Origin
	for _, a := range c.arguments {
		for _, v := range a.values {
			origin |= v.Origin
			if v.Kind == Container {
				origin |= v.Values().origin()
			}
		}
	}
	for i := range c.arguments {
		a := &c.arguments[i]
		for _, v := range a.values {
			switch {
			case v.Kind == Closure:
				c.escape(v, origin)
			case !a.taken:
				c.Use(Set{v})
			}
		}
		a.taken = true
	}
	return Set{{Origin: origin}}
}

// Shows reads a call that only looks at its arguments.
func (c *Call) Shows() Set {
	for _, values := range c.Args() {
		c.Look(values)
	}
	return c.Plain(0)
}

// Unrecognised reads a call that no list has.
func (c *Call) Unrecognised() Set {
	c.unlisted("calls " + spell(c.Name) + ", which is not known")
	return c.Plain(0)
}

// Process is the process id in the first argument, or a hole.
func (c *Call) Process() string {
	if ids := c.Texts(c.Arg(0)); len(ids) == 1 {
		return spell(ids[0].Text)
	}
	return effect.Hole
}

// IsOwnMethod reports whether the script defines a function of the method's name.
func (c *Call) IsOwnMethod() bool { return c.methods[c.Name] }

// ImportOwn is the value of a module that is in no list: the project's own, or unknown.
func (t *Tracer) ImportOwn(module string) Set {
	t.mark(&t.usesStore)
	isOwn := func(folder string) bool { return t.Source.IsProjectModule(folder, module) }
	if t.Source.IsProjectModule == nil || !isOwn("") && !slices.ContainsFunc(t.searched, isOwn) {
		t.Unknown("imports " + effect.Show(module) + ", which is not known")
		return Anything()
	}
	t.Add(lang.Step{Action: effect.Check, Note: "imports the project's own " + module})
	return One(Project, "")
}

// ImportFile is [Tracer.ImportOwn] for Python files that are named by their paths.
func (t *Tracer) ImportFile(paths Set) {
	t.mark(&t.usesStore)
	for _, file := range t.targets(paths) {
		folder, name := path.Split(target(file))
		module, isSource := strings.CutSuffix(name, ".py")
		isPlain := isSource && effect.Known(folder+name) && !file.Glob && !strings.Contains(module, ".")
		if isPlain && t.Source.IsProjectModule != nil && t.Source.IsProjectModule(cmp.Or(folder, "."), module) {
			t.Add(lang.Step{Action: effect.Check, Note: "imports the project's own " + name})
		} else {
			t.Unknown("imports " + effect.Show(folder+name) + ", which is not known")
		}
	}
}

// Search adds a folder to those in which the project's modules are found.
func (t *Tracer) Search(folder Value) {
	if name := target(folder); !slices.Contains(t.searched, name) && len(t.searched) < maxValues {
		t.searched = append(t.searched, name)
	}
}

// ProjectMember is a member of the project's own code. A constant may be a credential, which its name tells.
func (t *Tracer) ProjectMember(name string) Set {
	if name == strings.ToUpper(name) && name != "" && t.tested != t.current {
		t.Add(lang.Step{Action: effect.Reveal, Target: name})
	}
	return One(Project, name)
}

// ProjectCode reads a call of the project's own code. It is trusted as the
// project's tests are, unless its name says that it destroys something.
func (c *Call) ProjectCode() Set {
	c.judgeByName()
	name := strings.ToLower(strings.TrimLeft(c.Name, "_$"))
	for _, verb := range [...]string{
		"drop", "delete", "destroy", "truncate", "purge", "wipe", "reset", "flush", "remove", "unlink", "rm", "exec", "system", "deploy", "publish",
	} {
		if strings.HasPrefix(name, verb) {
			c.Unknown("calls the project's " + c.Name + ", which may not be undone")
		}
	}
	c.Plain(0)
	return One(Project, "")
}
