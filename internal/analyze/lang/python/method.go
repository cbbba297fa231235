package python

import (
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/analyze/lang/script"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

func method(c *script.Call) script.Set {
	if result, known := followedMethod(c); known {
		return result
	}
	if isFileMethod(c) && !isTableMethod(c) {
		return fileMethod(c)
	}
	if c.Self.Kind != script.Project {
		if result, known := c.LibraryMethod(); known {
			return result
		}
	}
	self := script.Set{c.Self}
	switch {
	case text.Among(c.Name, "execute executemany executescript"):
		c.Query(c.Arg(0))
	case c.Self.Kind == script.Project:
		return c.Forward(attribute(c.Tracer, c.Self, c.Name))
	case c.Name == "truncate":
		// Cutting a file off where the writing ended is part of an edit.
		c.Accepts(0, "")
	case c.Name == "fromhex":
		return c.Plain(script.Decoded)
	case isTableMethod(c):
	case !text.Among(c.Name, harmlessMethods) && (!c.IsOwnMethod() || text.Among(c.Name, reflective) || strings.HasPrefix(c.Name, "__")):
		c.UnknownMethod()
	}
	c.Use(self)
	return c.Plain(0)
}

// followedMethod reads the methods of values that the tracer follows.
func followedMethod(c *script.Call) (result script.Set, known bool) {
	self := script.Set{c.Self}
	switch kind := c.Self.Kind; {
	case kind == script.Followed && strings.HasPrefix(c.Self.Text, "pathlib."):
		return pathClassMethod(c), true
	case kind == script.Environment && (c.Name == "get" || c.Name == "pop"):
		return c.Variable(c.Arg(0, "key")).With(c.Arg(1, "default")...), true
	case kind == script.Environment && c.Name == "setdefault":
		c.SetVariable(c.Arg(0))
		return c.Variable(c.Arg(0)), true
	case kind == script.Environment && c.Name == "copy":
		return self, true
	case kind == script.Environment && c.Name == "update":
		updateEnvironment(c)
		return c.Plain(0), true
	case c.Self.IsList() && text.Among(c.Name, "append add extend sort"):
		return changeList(c), true
	case kind == script.Writer:
		if c.Name == "writelines" || c.Name == "write" && !c.Arg(0).Is("") {
			c.Use(c.Arg(0).With(c.Self))
		}
		return c.Plain(0), text.Among(c.Name, harmlessMethods)
	case c.Self.IsDict() && c.Name == "items":
		return c.Bag(c.List(c.Self.Keys(), c.Self.Values())), true
	case c.Self.IsDict() && c.Name == "keys":
		return c.Bag(c.Self.Keys()), true
	case c.Self.IsDict() && c.Name == "values":
		return c.Bag(c.Self.Values()), true
	case kind == script.Text && c.Name == "split" && c.Count() == 0 && isPlain(c.Self):
		return words(c), true
	case kind == script.Text && c.Name == "splitlines" && c.Count() == 0 && isPlain(c.Self) && !strings.ContainsAny(c.Self.Text, " \t"):
		return words(c), true
	case kind == script.Text && c.Name == "strip" && c.Count() == 0 && isPlain(c.Self):
		return script.One(script.Text, strings.TrimSpace(c.Self.Text)), true
	case kind == script.Text && c.Name == "format":
		return format(c), true
	case kind == script.Text && c.Name == "join":
		return c.Shows(), true
	case text.Among(c.Name, "resolve absolute"):
		return c.Absolute(self).As(script.Path), true
	case c.Name == "expanduser":
		return c.ExpandHome(self).As(script.Path), true
	case c.Name == "joinpath":
		return c.Join(true, append([]script.Set{self}, c.Args()...)...).As(script.Path), true
	case c.Name == "with_name":
		return c.Join(false, c.Parent(self), c.Arg(0, "name")).As(script.Path), true
	case c.Name == "with_suffix":
		return script.Combine(c.Texts(self), c.Texts(c.Arg(0, "suffix")), withSuffix).As(script.Path), true
	default:
		return nil, false
	}
}

func updateEnvironment(c *script.Call) {
	for _, name := range c.Keywords() {
		c.SetVariable(script.One(script.Text, name))
	}
	for _, changes := range c.Arg(0) {
		if changes.IsDict() {
			c.SetVariable(changes.Keys())
		} else {
			c.SetVariable(script.Anything())
		}
		c.Look(script.Set{changes})
	}
}

func changeList(c *script.Call) script.Set {
	added := c.Arg(0)
	if c.Name == "extend" {
		added = c.Elements(added)
	}
	if c.Name == "sort" {
		c.Shuffle(c.Self, nil)
	} else {
		c.Extend(c.Self, added)
	}
	c.Consult(c.Keyword("key"), c.Self.Values())
	return script.Anything()
}

func isPlain(v script.Value) bool { return effect.Known(v.Text) && !v.Glob }

func words(c *script.Call) script.Set {
	c.Accepts(0, "")
	var items []script.Set
	for word := range strings.FieldsSeq(c.Self.Text) {
		items = append(items, script.One(script.Text, word))
	}
	return c.List(items...)
}

// format fills in the plain fields of str.format. A field can name attributes, which is reflection.
func format(c *script.Call) script.Set {
	if strings.Contains(c.Self.Text, "._") {
		c.Unknown("reaches into Python's workings through a format")
	}
	concat := func(left, right string) string { return left + right }
	result, rest := script.One(script.Text, ""), c.Self.Text
	for place := 0; ; place++ {
		before, after, found := strings.Cut(rest, "{")
		result = script.Combine(result, script.One(script.Text, strings.ReplaceAll(before, "}}", "}")), concat)
		if !found {
			return result.Map(func(v script.Value) script.Value {
				v.Glob = v.Glob || c.Self.Glob
				return v
			})
		}
		field, after, _ := strings.Cut(after, "}")
		index, err := strconv.Atoi(field)
		if field == "" {
			index = place
		} else if err != nil {
			index = -1
		}
		if strings.ContainsAny(field, "{:!.[") || place > maxFields {
			return script.Combine(result, script.One(script.Text, effect.Hole), concat)
		}
		result, rest = script.Combine(result, c.Texts(c.Arg(index, field)), concat), after
	}
}

const maxFields = 16

func withSuffix(path, suffix string) string {
	name := path[strings.LastIndexByte(path, '/')+1:]
	if !effect.Known(name) || strings.ContainsAny(name, script.Home+script.WorkDir) {
		return effect.Hole
	}
	if dot := strings.LastIndexByte(name, '.'); dot > 0 {
		path = strings.TrimSuffix(path, name[dot:])
	}
	return path + suffix
}

func pathClassMethod(c *script.Call) script.Set {
	switch c.Name {
	case "home":
		return script.One(script.Path, script.Home)
	case "cwd":
		return c.CurrentDir().As(script.Path)
	default:
		return c.Unrecognised()
	}
}

// isFileMethod tells the methods of a path from those of a string or a list with the same name, by their arguments.
func isFileMethod(c *script.Call) bool {
	if c.Name == "replace" || c.Name == "copy" {
		return c.Count() == 1 || c.Count() == 0 && len(c.Keyword("target")) > 0
	}
	return text.Among(c.Name, fileMethods)
}

// isTableMethod tells a table's rename and replace from a path's, which take another path.
func isTableMethod(c *script.Call) bool {
	isPath := func(v script.Value) bool { return v.Kind != script.Container && v.Kind != script.Closure }
	return c.HasLibraries() && text.Among(c.Name, "rename replace") && !slices.ContainsFunc(c.Arg(0, "target"), isPath)
}

func fileMethod(c *script.Call) script.Set {
	self := script.Set{c.Self}
	switch c.Name {
	case "read_text", "read_bytes":
		c.File(effect.Read, self)
	case "write_text", "write_bytes":
		c.Overwrite(self, c.Arg(0, "data"))
	case "open":
		return c.Open(self, c.Arg(0, "mode"))
	case "unlink", "rmdir":
		c.File(effect.Delete, self)
	case "mkdir", "touch":
		c.File(effect.Create, self)
	case "chmod", "lchmod":
		c.File(effect.Chmod, self)
	case "rename", "replace", "move", "move_into":
		c.Transfer(effect.Move, self, c.Arg(0, "target"), true)
	case "copy", "copy_into":
		c.Transfer(effect.Read, self, c.Arg(0, "target"), true)
	case "iterdir":
		return matches(c, script.One(script.Text, "*"))
	case "glob":
		return matches(c, c.Arg(0, "pattern"))
	case "rglob":
		return matches(c, script.One(script.Text, "**"), c.Arg(0, "pattern"))
	case "walk":
		c.File(effect.List, self)
	default:
		return c.Unrecognised()
	}
	return c.Plain(0)
}

func matches(c *script.Call, pattern ...script.Set) script.Set {
	return c.Bag(c.Matches(c.Join(false, append([]script.Set{{c.Self}}, pattern...)...)).As(script.Path))
}
