package script

import (
	"slices"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// Language is what the tracer needs to know about a language and its libraries.
type Language struct {
	// Name is the catalog's name for it.
	Name string
	// OwnPath is the library value that holds the path of the interpreter, which the catalog knows as Program.
	OwnPath, Program string
	// Fields says that a.b and a["b"] are the same.
	Fields bool
	// Harmful lists the built-in names that can do harm. A variable of the same
	// name may be in another scope, so it does not hide them.
	Harmful string
	// Printable lists the library values that are safe to show but not to change.
	Printable string
	// Parse also reports whether it understood all of the source.
	Parse func(lang.Source) (program *Node, complete bool)
	// Import is the value of a module.
	Import func(t *Tracer, module string) Set
	// Resolve is the value of a member of a library, or of a built-in name when owner is empty.
	Resolve func(t *Tracer, owner, name string) Set
	// Attribute is the value of a member of anything else.
	Attribute func(t *Tracer, owner Value, name string) Set
	// Function reads a call of a [Library] value, and Method one of a member of anything else.
	Function, Method func(*Call) Set
}

// Limits on the work for one source.
const (
	maxSource = 256 << 10
	maxDepth  = 400
	maxWork   = 1 << 20
	maxPasses = 24
	// After exactPasses, texts that still grow become holes.
	exactPasses = 6
)

// Tracer follows values through one source.
type Tracer struct {
	Source   lang.Source
	language *Language

	// What the passes add to, until one adds nothing.
	names      map[string]Set
	results    map[*Node]Set
	containers map[place]*container
	written    map[*Node]bool
	methods    map[string]bool
	pass, work int
	changed    bool
	tooDeep    bool
	// What the statements that it runs may be for: a database that ends with the script, or one that lasts.
	usesMemory, usesStore bool
	// usesServer says that the script connects to a database other than SQLite.
	usesServer bool
	// libraries holds the libraries for data that it imports, by their top-level modules.
	libraries map[string]*library
	// searched holds the folders that it adds to the places where modules are found.
	searched []string

	walk
}

// walk is the state of one pass.
type walk struct {
	steps []lang.Step
	// hidden holds the names that a statement at the top level has assigned by now.
	hidden  map[string]bool
	escaped map[Value]bool
	// unwritten holds the steps that opened a file which is still empty.
	unwritten map[*Node][]int
	function  *Node
	// tested is the expression of which only the truth is looked at.
	tested, current *Node
	depth, blocks   int

	stepInFunction, usesWorkDir, setsVariable bool
}

// Read finds the steps of a source.
func (l *Language) Read(source lang.Source) []lang.Step {
	if len(source.Text) > maxSource {
		return []lang.Step{lang.PastLimit("has code", maxSource, "bytes")}
	}
	program, complete := l.Parse(source)
	t := Tracer{
		Source: source, language: l,
		names: map[string]Set{}, results: map[*Node]Set{}, containers: map[place]*container{},
		written: map[*Node]bool{}, methods: map[string]bool{}, libraries: map[string]*library{},
	}
	settled := t.settle(program)
	t.finish()
	switch {
	case t.work >= maxWork:
		return append(t.steps, lang.PastLimit("has code that takes work", maxWork, "steps"))
	case t.tooDeep:
		return append(t.steps, lang.PastLimit("nests code", maxDepth, "levels"))
	case len(t.steps) >= maxSteps:
		return append(t.steps, lang.PastLimit("has code that acts", maxSteps, "times"))
	case !complete:
		return append(t.steps, lang.Unknown("has code that cannot be parsed"))
	case !settled:
		return append(t.steps, lang.Unknown("has code that is too involved to follow"))
	default:
		return t.steps
	}
}

func (t *Tracer) settle(program *Node) bool {
	for t.pass = 1; t.pass <= maxPasses && t.work < maxWork; t.pass++ {
		t.changed = false
		t.walk = walk{hidden: map[string]bool{}, escaped: map[Value]bool{}, unwritten: map[*Node][]int{}}
		if t.pass == 1 {
			t.declare(program, false, 0)
		}
		t.eval(program)
		if !t.changed && !t.fillGaps() {
			return true
		}
	}
	return false
}

// exhausted charges for one step, and reports whether a limit stops it.
func (t *Tracer) exhausted() bool {
	t.work++
	t.tooDeep = t.tooDeep || t.depth > maxDepth
	return t.depth > maxDepth || t.work >= maxWork
}

// declare notes the names that are assigned, so that a use before the assignment is not taken for a built-in.
func (t *Tracer) declare(n *Node, isTarget bool, depth int) {
	// The target of `x += 1` is in the tree twice, so nested ones double the walk each time.
	if t.work++; depth > maxDepth || t.work >= maxWork {
		return
	}
	switch {
	case n.Form == Name && isTarget:
		t.names[n.Text] = nil
	case n.Form == Function:
		t.methods[n.Text] = true
	}
	for i, child := range n.Children {
		binds := i == 0 && (n.Form == Assign || n.Form == Loop || n.Form == Function)
		inPattern := n.Form == List || n.Form == Dict || n.Form == Spread || n.Form == Entry && i == 1
		t.declare(child, binds || isTarget && inPattern, depth+1)
	}
}

// fillGaps makes data of the names that nothing was found for, such as the parameters of a function that is never called.
func (t *Tracer) fillGaps() (filled bool) {
	for name, values := range t.names {
		if len(values) == 0 {
			t.names[name], filled = Anything(), true
		}
	}
	return filled
}

func (t *Tracer) merge(known, found Set) Set {
	t.work += len(found)
	merged := known
	for _, v := range found {
		if t.pass > exactPasses && v.HasText() && !slices.Contains(merged, v) {
			v = v.blurred()
		}
		merged = merged.With(v)
	}
	t.changed = t.changed || len(merged) > len(known)
	return merged
}

func (t *Tracer) mark(flag *bool) {
	t.changed = t.changed || !*flag
	*flag = true
}

// Use gives values up to code that the tracer does not follow.
func (t *Tracer) Use(values Set) {
	for _, v := range values {
		t.work++
		switch v.Kind {
		case Library:
			t.Unknown("uses " + v.Text + " in a way that cannot be followed")
		case Environment:
			t.Add(lang.Step{Action: effect.Reveal})
		case Container:
			t.useContainer(v.container)
		case Closure:
			t.escape(v, 0)
		case Writer:
			t.Wrote(v)
		default:
		}
	}
}

func (t *Tracer) useContainer(c *container) {
	t.mark(&c.spoiled)
	if c.usedInPass != t.pass {
		c.usedInPass = t.pass
		t.Use(c.all(c.keys))
		t.Use(c.values())
	}
}

// AnyType names the [Library] value for the type of some object. It is safe
// to look at, but calling the type of an open file would open another.
const AnyType = "the type of a value"

// Look is Use for code that keeps nothing and changes nothing, such as printing.
func (t *Tracer) Look(values Set) {
	for _, v := range values {
		switch {
		case v.Kind == Container:
			t.Use(v.Keys())
			t.Use(v.Values())
		case v.Kind != Library || v.Text != AnyType && !text.Among(v.Text, t.language.Printable):
			t.Use(Set{v})
		}
	}
}

// escape lets unseen code call a function with data of some origin.
func (t *Tracer) escape(function Value, origin Origin) {
	function.Origin = origin
	if t.escaped[function] {
		return
	}
	t.escaped[function] = true
	for _, parameter := range function.node.Children[0].Children {
		t.bind(parameter, Set{{Origin: origin}})
	}
	t.Use(t.results[function.node])
}

// Texts is the values as strings. What is no string, number or path is a hole.
func (t *Tracer) Texts(values Set) Set {
	t.work += len(values)
	return values.Map(func(v Value) Value {
		if v.HasText() {
			return v
		}
		t.Look(Set{v})
		return Value{Kind: Text, Text: effect.Hole, Origin: v.Origin}
	})
}

// Elements is what a loop over the values yields.
func (t *Tracer) Elements(values Set) Set {
	var elements Set
	for _, v := range values {
		switch {
		case v.IsDict():
			elements = elements.With(v.Keys()...)
		case v.Kind == Container:
			elements = elements.With(v.Values()...)
		case v.Kind == Project:
			elements = elements.With(v)
		default:
			t.Use(Set{v})
			elements = elements.With(Value{Origin: v.Origin})
		}
	}
	return elements
}

// place names one of the containers that a node makes.
type place struct {
	node *Node
	// from is the list that was spliced in.
	from                   *container
	shuffled, inner, grows bool
}

// List is the list of these items that the current expression makes.
func (t *Tracer) List(items ...Set) Set { return t.store(place{node: t.current}, nil, items) }

// Bag is the list of any number of these items that the current expression makes.
func (t *Tracer) Bag(items Set) Set {
	return t.store(place{node: t.current, shuffled: true}, nil, []Set{items})
}

// Inner is a second [Tracer.Bag] of the current expression, to go inside its result.
func (t *Tracer) Inner(items Set) Set {
	return t.store(place{node: t.current, shuffled: true, inner: true}, nil, []Set{items})
}

func (t *Tracer) store(at place, keys, items []Set) Set {
	c := t.containers[at]
	if c == nil {
		c = &container{shuffled: at.shuffled, keys: make([]Set, len(keys)), items: make([]Set, len(items))}
		t.containers[at] = c
	}
	if len(items) != len(c.items) {
		t.mark(&c.shuffled)
		c.items = append(c.items, make([]Set, max(len(items)-len(c.items), 0))...)
	}
	for i := range keys {
		c.keys[i] = t.merge(c.keys[i], keys[i])
	}
	for i := range items {
		c.items[i] = t.merge(c.items[i], items[i])
	}
	return Set{{Kind: Container, container: c}}
}

// Arguments is the list of a script's arguments, after those that its runtime puts first.
func (t *Tracer) Arguments(first ...string) Set {
	var items []Set
	for _, argument := range append(first, t.Source.Args...) {
		// An unknown word may be several, and a wildcard is not known to be one.
		if !isOneWord(argument) {
			items = append(items, literal(effect.Hole))
			break
		}
		items = append(items, literal(argument))
	}
	return t.store(place{}, nil, items)
}
