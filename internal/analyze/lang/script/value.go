package script

import (
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/effect"
)

// Kind is the kind of a [Value].
type Kind uint8

// The kinds of values.
const (
	Data        Kind = iota // anything that the tracer does not follow
	Text                    // a string, perhaps with holes
	Numeral                 // a number
	Path                    // a path object
	Harmless                // a library's function or data that can do no harm
	Followed                // a harmless function whose result the language follows, by its full name
	Library                 // any other part of a library, by its full name
	Environment             // the environment variables
	Project                 // anything from the project's own modules, by its last name
	Container               // a list or dictionary whose items are followed
	Closure                 // a function of the script's own
	Writer                  // a file that was opened to be overwritten
)

// Origin says how data was come by.
type Origin uint8

// The origins that matter when data is run as code or names a file.
const (
	Decoded Origin = 1 << iota
	Fetched
	// fromShell is text with a hole that the shell put there, and so knows more about.
	fromShell
)

// The starting directory and home are marks in a text until it becomes a target.
const (
	WorkDir = "\uE002"
	Home    = "\uE003"
)

// Value is one thing that an expression may stand for.
type Value struct {
	Kind   Kind
	Origin Origin
	// Glob says that wildcards in Text are live.
	Glob bool
	Text string

	node      *Node
	container *container
}

// Set holds all that an expression may stand for.
type Set []Value

// Anything is the set for data that is not followed.
func Anything() Set { return Set{{}} }

// One is the set of a single value.
func One(kind Kind, text string) Set { return Set{{Kind: kind, Text: text}} }

// literal is text that the source or an argument spells out.
func literal(text string) Set {
	v := Value{Kind: Text, Text: strings.ReplaceAll(strings.ReplaceAll(text, WorkDir, effect.Hole), Home, effect.Hole)}
	if strings.Contains(text, effect.Hole) {
		v.Origin = fromShell
	}
	return Set{v}
}

// HasText reports whether the value is a string, a number or a path.
func (v Value) HasText() bool { return v.Kind == Text || v.Kind == Numeral || v.Kind == Path }

// Has reports whether a value of this kind is in the set.
func (s Set) Has(kind Kind) bool {
	return slices.ContainsFunc(s, func(v Value) bool { return v.Kind == kind })
}

// Takes reports whether a function in the set may look at this many arguments.
func (s Set) Takes(count int) bool {
	return slices.ContainsFunc(s, func(v Value) bool {
		if v.Kind != Closure {
			return false
		}
		parameters := v.node.Children[0].Children
		return len(parameters) >= count || len(parameters) > 0 && parameters[len(parameters)-1].Form == Spread
	})
}

// Is reports whether the set is certain to be this text.
func (s Set) Is(text string) bool { return len(s) == 1 && s[0].HasText() && s[0].Text == text }

// IsEnvironment reports whether the set is certain to be the environment.
func (s Set) IsEnvironment() bool { return len(s) == 1 && s[0].Kind == Environment }

// MayHold reports whether an option that was given may be true.
func (s Set) MayHold() bool { return len(s) > 0 && !s.Is("0") }

// Map converts each value.
func (s Set) Map(convert func(Value) Value) Set {
	var converted Set
	for _, v := range s {
		converted = converted.add(convert(v))
	}
	return converted
}

// As is the same texts as another kind.
func (s Set) As(kind Kind) Set {
	return s.Map(func(v Value) Value {
		v.Kind = kind
		return v
	})
}

// Limits on what is followed. Beyond them a text is a hole.
const (
	maxValues = 48
	maxText   = 8 << 10
)

// With is the union. It leaves s as it is.
func (s Set) With(values ...Value) Set {
	s = slices.Clip(s)
	for _, v := range values {
		s = s.add(v)
	}
	return s
}

// add is With for a set that nothing else holds yet, which it may extend in place.
func (s Set) add(v Value) Set {
	if slices.Contains(s, v) {
		return s
	}
	if v.HasText() && len(s) >= maxValues {
		if v = v.blurred(); slices.Contains(s, v) {
			return s
		}
	}
	return append(s, v)
}

func (v Value) blurred() Value { return Value{Kind: v.Kind, Origin: v.Origin, Text: effect.Hole} }

func (s Set) origin() (origin Origin) {
	for _, v := range s {
		origin |= v.Origin
	}
	return origin
}

// Combine joins each text of left with each of right.
func Combine(left, right Set, join func(left, right string) string) Set {
	if len(left)*len(right) > 4*maxValues {
		return Set{{Kind: Text, Text: effect.Hole, Origin: left.origin() | right.origin()}}
	}
	var joined Set
	for _, l := range left {
		for _, r := range right {
			v := Value{Kind: Text, Text: join(l.Text, r.Text), Origin: l.Origin | r.Origin, Glob: l.Glob || r.Glob}
			if len(v.Text) > maxText {
				v = v.blurred()
			}
			joined = joined.add(v)
		}
	}
	return joined
}

// container holds the items of a list or dictionary that one place in the source makes.
type container struct {
	// keys is empty for a list.
	keys, items []Set
	isDict      bool
	// shuffled says that the items are known but not their places.
	shuffled bool
	// grows says that any number of those in added may follow the items.
	grows bool
	added Set
	// spoiled says that it went where the tracer cannot follow, and may have been changed there.
	spoiled bool
	// spliced says that it was made from the items of other lists.
	spliced bool
	// usedInPass stops a container that holds itself from being used up without end.
	usedInPass int
}

func (c *container) all(sets []Set) Set {
	var all Set
	for _, set := range sets {
		all = all.With(set...)
	}
	if c.spoiled {
		all = all.With(Value{})
	}
	return all
}

func (c *container) values() Set { return c.all(c.items).With(c.added...) }

// at is the item under a key, which is empty if there is none.
func (c *container) at(key Value) Set {
	if !key.HasText() || key.Glob || !effect.Known(key.Text) || c.shuffled {
		return c.values()
	}
	if !c.isDict {
		if i, err := strconv.Atoi(key.Text); err == nil && i >= 0 && i < len(c.items) && !c.spoiled {
			return c.items[i]
		}
		if c.grows {
			return c.values()
		}
		return c.values().With(Value{})
	}
	var found []Set
	for i, keys := range c.keys {
		if slices.ContainsFunc(keys, func(k Value) bool { return k.Text == key.Text || !k.HasText() || !effect.Known(k.Text) }) {
			found = append(found, c.items[i])
		}
	}
	return c.all(found)
}

// Items is the items of a list in order, if the value is such a list.
func (v Value) Items() ([]Set, bool) {
	if items, inOrder := v.firstItems(); inOrder && !v.container.grows {
		return items, true
	}
	return nil, false
}

// firstItems is like [Value.Items], but more may follow them.
func (v Value) firstItems() ([]Set, bool) {
	if !v.IsList() || v.container.shuffled || v.container.spoiled {
		return nil, false
	}
	return v.container.items, true
}

// IsDict reports whether the value is a dictionary that is followed.
func (v Value) IsDict() bool { return v.Kind == Container && v.container.isDict }

// Keys is the keys of a dictionary.
func (v Value) Keys() Set { return v.container.all(v.container.keys) }

// Values is the items of a list or a dictionary.
func (v Value) Values() Set { return v.container.values() }

// Option is the field of an object of options, which is empty if it is not given.
func (s Set) Option(name string) Set {
	var found Set
	for _, v := range s {
		switch {
		case v.IsDict():
			found = found.With(v.container.at(Value{Kind: Text, Text: name})...)
		case v.Kind == Data || v.Kind == Project || v.Kind == Environment:
			found = found.With(Value{})
		}
	}
	return found
}
