package mcp

import (
	"slices"
	"strings"
)

// guessAll reads a call of a tool that has no profile. A batch does what each of its items does.
func guessAll(name string, in Input) Use {
	shared, items := in.batch()
	if len(items) == 0 {
		tool := guess(name, in)
		return in.use(&tool, name)
	}
	all := Use{Resource: slices.Concat(append(items, shared)...).resource("")}
	gravest, seen := 0, map[string]bool{}
	for _, item := range items {
		item = slices.Concat(item, shared)
		tool := guess(name, item)
		one := item.use(&tool, name)
		for _, action := range one.Does {
			if gravity(action) > gravest {
				gravest, all.Note = gravity(action), one.Note
			}
			if !slices.Contains(all.Does, action) {
				all.Does = append(all.Does, action)
			}
		}
		for _, arg := range one.Args {
			// What is shared comes back with every item.
			if key := string(arg.Role) + "\x00" + strings.Join(arg.Words, "\x00"); !seen[key] {
				seen[key], all.Args = true, append(all.Args, arg)
			}
		}
		all.traits += one.traits
	}
	return all
}

// batch parts the objects in a list such as "steps" from the arguments that hold for all of them.
func (in Input) batch() (shared Input, items []Input) {
	for _, arg := range in {
		if !words.BatchArgument.Has(arg.name) || !arg.value.Get("0").IsObject() {
			shared = append(shared, arg)
			continue
		}
		for _, element := range arg.value.Array() {
			if element.IsObject() {
				items = append(items, unwrapped(element, 0))
			} else {
				items = append(items, Input{{arg.name, element}})
			}
		}
	}
	return shared, items
}
