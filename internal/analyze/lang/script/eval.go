package script

import (
	"strconv"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

func (t *Tracer) eval(n *Node) Set {
	if t.exhausted() {
		return Anything()
	}
	outer := t.current
	t.current = n
	t.depth++
	values := t.expression(n)
	t.depth--
	t.current = outer
	t.work += len(values)
	return values
}

func (t *Tracer) expression(n *Node) Set {
	switch n.Form {
	case String:
		return literal(n.Text)
	case Number:
		return One(Numeral, n.Text)
	case Name:
		return t.lookUp(n.Text)
	case Member:
		return t.Member(t.eval(n.Children[0]), n.Text)
	case Index:
		return t.Index(t.eval(n.Children[0]), t.eval(n.Children[1]))
	case Tail:
		return t.Tail(t.eval(n.Children[0]), t.union(n.Children[1:]))
	case Invoke:
		return t.invoke(n)
	case Concat, Divide, Percent, Arithmetic:
		return t.operate(n)
	case Either:
		return t.union(n.Children)
	case List:
		return t.list(n)
	case Bag:
		return t.Bag(t.block(n.Children))
	case Dict:
		return t.dict(n)
	case Import:
		return t.language.Import(t, n.Text)
	default:
		return t.statement(n)
	}
}

func (t *Tracer) statement(n *Node) Set {
	switch n.Form {
	case Test:
		for _, child := range n.Children {
			t.tested = child
			t.eval(child)
		}
	case Function:
		return t.define(n)
	case Return:
		t.results[t.function] = t.merge(t.results[t.function], t.eval(n.Children[0]))
	case Assign:
		values := t.eval(n.Children[1])
		t.bind(n.Children[0], values)
		if t.blocks == 0 && n.Children[0].Form == Name {
			t.hidden[n.Children[0].Text] = true
		}
		return values
	case Loop:
		t.bind(n.Children[0], t.Elements(t.eval(n.Children[1])))
	case Sequence:
		return t.sequence(n.Children)
	case Block:
		return t.block(n.Children)
	case Spin:
		t.Add(lang.Step{Action: effect.Exhaust})
	case Unreadable:
		t.Unknown(n.Text)
	default:
		values := t.union(n.Children)
		t.Use(values)
		return Set{{Origin: values.origin()}}
	}
	return Anything()
}

func (t *Tracer) sequence(nodes []*Node) (last Set) {
	for _, n := range nodes {
		last = t.eval(n)
	}
	return last
}

func (t *Tracer) block(nodes []*Node) Set {
	t.blocks++
	defer func() { t.blocks-- }()
	return t.sequence(nodes)
}

func (t *Tracer) union(nodes []*Node) (values Set) {
	t.blocks++
	for _, n := range nodes {
		values = values.With(t.eval(n)...)
	}
	t.blocks--
	return values
}

func (t *Tracer) lookUp(name string) Set {
	values, assigned := t.names[name]
	if assigned && (t.hidden[name] || !text.Among(name, t.language.Harmful)) {
		return values
	}
	return values.With(t.language.Resolve(t, "", name)...)
}

func (t *Tracer) define(n *Node) Set {
	outer := t.function
	t.function = n
	t.block(n.Children[1:])
	t.function = outer
	if _, returns := t.results[n]; !returns {
		t.results[n] = t.merge(nil, Anything())
	}
	return Set{{Kind: Closure, node: n}}
}

func (t *Tracer) dict(n *Node) Set {
	var keys, items []Set
	copiesEnvironment := false
	for _, child := range n.Children {
		if child.Form == Entry {
			keys, items = append(keys, t.eval(child.Children[0])), append(items, t.eval(child.Children[1]))
			continue
		}
		if child.Form == Spread {
			child = child.Children[0]
		}
		if values := t.eval(child); values.IsEnvironment() {
			copiesEnvironment = true
		} else {
			t.Use(values)
			keys, items = append(keys, Anything()), append(items, Set{{Origin: values.origin()}})
		}
	}
	if copiesEnvironment {
		// A copy is taken for the environment itself, so that commands can be given one.
		for i := range keys {
			t.SetVariable(keys[i])
			t.Use(items[i])
		}
		return One(Environment, "")
	}
	dict := t.store(place{node: n}, keys, items)
	dict[0].container.isDict = true
	return dict
}

func (t *Tracer) operate(n *Node) Set {
	operands := make([]Set, len(n.Children))
	numeric, lists := true, !t.language.Fields
	for i, child := range n.Children {
		operands[i] = t.eval(child)
		if len(operands[i]) == 0 {
			return nil
		}
		for _, v := range operands[i] {
			// Whatever is added to a list, the result is one.
			numeric, lists = numeric && v.Kind == Numeral, lists && (i > 0 || v.IsList())
		}
	}
	switch {
	case numeric:
		return One(Numeral, effect.NameHole)
	case n.Form == Concat && lists && len(operands) == 2:
		return t.splice([]piece{{operands[0], true}, {operands[1], true}})
	case n.Form == Concat:
		joined := One(Text, "")
		for _, operand := range operands {
			joined = Combine(joined, t.Texts(operand), func(left, right string) string { return left + right })
		}
		return joined
	case n.Form == Divide && (operands[0].Has(Path) || operands[1].Has(Path)):
		return t.Join(true, operands...).As(Path)
	case n.Form == Percent:
		return t.percent(operands[0], operands[1])
	}
	for _, operand := range operands {
		t.Use(operand)
	}
	return Anything()
}

// percent fills in a format that has a single plain %s.
func (t *Tracer) percent(format, values Set) Set {
	return Combine(t.Texts(format), t.Texts(values), func(format, value string) string {
		before, after, found := strings.Cut(format, "%")
		switch {
		case !found:
			return effect.Hole
		case strings.HasPrefix(after, "s") && !strings.Contains(after, "%"):
			return before + value + after[1:]
		default:
			return before + effect.Hole
		}
	})
}

// Member is the member of each owner.
func (t *Tracer) Member(owners Set, name string) (members Set) {
	for _, owner := range owners {
		switch {
		case owner.Kind == Library:
			members = members.With(t.language.Resolve(t, owner.Text, name)...)
		case owner.Kind == Environment && t.language.Fields:
			members = members.With(t.Variable(One(Text, name))...)
		default:
			members = members.With(t.language.Attribute(t, owner, name)...)
		}
	}
	return members
}

// Index is the item of each owner under each key.
func (t *Tracer) Index(owners, keys Set) (items Set) {
	keys = t.Texts(keys)
	for _, owner := range owners {
		for _, key := range keys {
			t.work++
			items = items.With(t.item(owner, key)...)
		}
	}
	return items
}

func (t *Tracer) item(owner, key Value) Set {
	isName := key.Kind == Text && effect.Known(key.Text) && !key.Glob
	switch {
	case owner.Kind == Environment:
		return t.Variable(Set{key})
	case t.language.Fields && isName && owner.Kind != Container:
		return t.Member(Set{owner}, key.Text)
	case owner.Kind == Container:
		if t.language.Fields && isName {
			t.language.Attribute(t, Value{}, key.Text)
		}
		return owner.container.at(key)
	case owner.Kind == Project:
		return Set{owner}
	default:
		t.Use(Set{owner})
		return Set{{Origin: owner.Origin}}
	}
}

// Tail is each list from a start on, or any part of it when start is empty.
func (t *Tracer) Tail(lists, start Set) (tails Set) {
	from := -1
	if len(start) == 1 && start[0].Kind == Numeral {
		if number, err := strconv.Atoi(start[0].Text); err == nil {
			from = number
		}
	}
	for _, list := range lists {
		switch items, inOrder := list.Items(); {
		case inOrder && from >= 0:
			tails = tails.With(t.List(items[min(from, len(items)):]...)...)
		case list.Kind == Container:
			tails = tails.With(t.Bag(list.Values())...)
		default:
			t.Use(Set{list})
			tails = tails.With(Value{Origin: list.Origin})
		}
	}
	return tails
}

// Variable reads environment variables.
func (t *Tracer) Variable(names Set) (values Set) {
	for _, name := range t.Texts(names) {
		if !effect.Known(name.Text) || name.Glob {
			name.Text = ""
		}
		if t.tested != t.current {
			t.Add(lang.Step{Action: effect.Reveal, Target: name.Text})
		}
		if name.Text == "HOME" {
			values = values.With(Value{Kind: Text, Text: Home})
		} else {
			values = values.With(Value{Kind: Text, Text: effect.Hole})
		}
	}
	return values
}

// bind adds values to the names in a target.
func (t *Tracer) bind(target *Node, values Set) {
	t.tested = nil
	switch target.Form {
	case Name:
		t.names[target.Text] = t.merge(t.names[target.Text], values)
	case Assign:
		t.bind(target.Children[0], values.With(t.block(target.Children[1:])...))
	case List:
		t.unpack(target, values)
	case Dict:
		for _, field := range target.Children {
			if field.Form == Entry {
				t.bind(field.Children[1], t.Index(values, t.eval(field.Children[0])))
			} else {
				t.bind(field, values)
			}
		}
	case Spread:
		t.Use(values)
		t.bind(target.Children[0], Set{{Origin: values.origin()}})
	case Member, Index, Tail:
		t.Use(values)
		t.change(target)
	default:
		t.Use(values)
		t.eval(target)
	}
}

func (t *Tracer) unpack(targets *Node, values Set) {
	for _, v := range values {
		items, inOrder := v.Items()
		for i, target := range targets.Children {
			inOrder = inOrder && i < len(items) && target.Form != Spread
			if inOrder {
				t.bind(target, items[i])
			} else {
				t.bind(target, t.Elements(Set{v}))
			}
		}
	}
}

// change assigns to a member or an item.
func (t *Tracer) change(target *Node) {
	keys := One(Text, target.Text)
	if target.Form != Member {
		keys = t.Texts(t.union(target.Children[1:]))
	}
	for _, owner := range t.eval(target.Children[0]) {
		switch {
		case owner.Kind == Environment:
			t.SetVariable(keys)
		case owner.Kind == Library && keys.Is("exitCode"):
		case target.Form == Member && owner.Kind != Library:
			t.language.Attribute(t, owner, target.Text)
			t.Use(Set{owner})
		default:
			t.Use(Set{owner})
		}
	}
}

// plainVariables change how a program reports, not what it opens or runs.
const plainVariables = `CI NO_COLOR FORCE_COLOR CLICOLOR TERM COLUMNS LINES LANG LC_ALL TZ DEBUG VERBOSE LOG_LEVEL PORT RUST_LOG
	RUST_BACKTRACE CGO_ENABLED NODE_NO_WARNINGS PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE PYTHONHASHSEED GIT_TERMINAL_PROMPT`

// SetVariable changes environment variables.
func (t *Tracer) SetVariable(names Set) {
	for _, name := range t.Texts(names) {
		if text.Among(name.Text, plainVariables) {
			continue
		}
		t.setsVariable = true
		if !effect.Known(name.Text) || steersLibraries(strings.ToUpper(name.Text)) {
			t.Unknown("sets the variable " + effect.Show(name.Text) + ", which can change what it opens or runs")
		}
	}
}

func steersLibraries(name string) bool {
	for _, part := range [...]string{"HOME", "PATH", "PROXY", "PRELOAD", "DYLD_", "PYTHON", "NODE_OPTIONS", "USERPROFILE", "TMP", "TEMP", "SSL", "URL"} {
		if strings.Contains(name, part) {
			return true
		}
	}
	return false
}
