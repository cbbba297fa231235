package script

import "slices"

// piece is one item of a list that is being made, or a list whose items are all put in.
type piece struct {
	values Set
	spread bool
}

func (t *Tracer) list(n *Node) Set {
	pieces := make([]piece, len(n.Children))
	for i, child := range n.Children {
		if child.Form == Spread {
			pieces[i] = piece{t.eval(child.Children[0]), true}
		} else {
			pieces[i] = piece{values: t.eval(child)}
		}
	}
	return t.splice(pieces)
}

// splice is the list of the pieces. The order is kept where at most one piece is a choice between lists.
func (t *Tracer) splice(pieces []piece) (lists Set) {
	choices := Set{{}}
	for _, p := range pieces {
		switch {
		case !p.spread:
		case len(p.values) == 0:
			return nil
		case slices.ContainsFunc(p.values, losesOrder) || len(p.values) > 1 && len(choices) > 1:
			return t.jumble(pieces)
		case len(p.values) > 1 || choices[0].container == nil:
			choices = p.values
		}
	}
	for _, choice := range choices {
		var items []Set
		for _, p := range pieces {
			switch {
			case !p.spread:
				items = append(items, p.values)
			case len(p.values) > 1:
				items = append(items, choice.container.items...)
			default:
				items = append(items, p.values[0].container.items...)
			}
		}
		t.work += len(items)
		list := t.store(place{node: t.current, from: choice.container}, nil, items)
		list[0].container.spliced = choice.container != nil
		lists = lists.With(list...)
	}
	return lists
}

// losesOrder is true of a list that was itself spliced, or a loop would make new ones without end.
func losesOrder(v Value) bool {
	_, inOrder := v.Items()
	return !inOrder || v.container.spliced
}

// jumble is the list of pieces whose order is lost, except at its start.
func (t *Tracer) jumble(pieces []piece) Set {
	var first []Set
	var rest Set
	for ; !pieces[0].spread; pieces = pieces[1:] {
		first = append(first, pieces[0].values)
	}
	if lists := pieces[0].values; len(lists) == 1 && len(first) == 0 {
		if items, inOrder := lists[0].firstItems(); inOrder {
			first, rest, pieces = items, lists[0].container.added, pieces[1:]
		}
	}
	for _, p := range pieces {
		if p.spread {
			p.values = t.Elements(p.values)
		}
		rest = rest.With(p.values...)
	}
	list := t.store(place{node: t.current, grows: true}, nil, first)
	t.Extend(list[0], rest)
	return list
}

// Extend adds any number of items to the end of a list.
func (t *Tracer) Extend(list Value, added Set) {
	c := list.container
	t.mark(&c.grows)
	c.added = t.merge(c.added, added)
}

// IsList reports whether the value is a list that is followed.
func (v Value) IsList() bool { return v.Kind == Container && !v.container.isDict }

// Shuffle adds items to a list, if any are given, and forgets its order.
func (t *Tracer) Shuffle(list Value, added Set) {
	c := list.container
	t.mark(&c.shuffled)
	if len(c.items) == 0 {
		c.items = []Set{nil}
	}
	c.items[0] = t.merge(c.items[0], added)
}

// Consult hands items to the functions that sort or choose among them.
func (t *Tracer) Consult(functions Set, items ...Set) {
	for _, function := range functions {
		if function.Kind == Closure {
			t.Look(t.Apply(Set{function}, items...))
		} else {
			t.Use(Set{function})
		}
	}
}
