// Package javascript finds what JavaScript or TypeScript does to files, processes,
// the network and the environment, under Node, Bun or Deno.
package javascript

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/script"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// Read is the [lang.Reader] for JavaScript and TypeScript. In the dialect "print"
// the value of the last statement is printed, as by `node -p`.
func Read(source lang.Source) []lang.Step {
	javascript := script.Language{
		Name: "javascript", OwnPath: "process.execPath", Program: "node", Fields: true, Harmful: harmful, Parse: parse,
		Import: importModule, Resolve: resolve, Attribute: attribute, Function: function, Method: method,
	}
	return javascript.Read(source)
}

func importModule(t *script.Tracer, specifier string) script.Set {
	name := strings.TrimPrefix(specifier, "node:")
	base, variant, _ := strings.Cut(name, "/")
	isPath := hasAnyPrefix(name, ".", "/", script.Home, script.WorkDir)
	isKnownVariant := variant == "" || text.Among(variant, "promises strict posix")
	switch {
	// Node's own is only "node:sqlite". The bare name is a package.
	case text.Among(base, nodeModules) && isKnownVariant && specifier != "sqlite":
		return library(base)
	case text.Among(specifier, packages):
		return library(specifier)
	case name == "bun":
		return library("Bun")
	case name == "bun:sqlite":
		return library("sqlite")
	case hasAnyPrefix(name, "http:", "https:", "npm:", "jsr:"):
		t.Add(lang.Step{Action: effect.RunDownloaded, Target: name})
	case strings.HasSuffix(name, ".json") && (isPath || strings.HasPrefix(name, effect.Hole)):
		t.File(effect.Read, besideScript(t, name))
	case strings.HasSuffix(name, "/package.json") && !strings.Contains(name, ":"):
	case !isPath && t.ImportLibrary(specifier):
		return library(specifier)
	default:
		return t.ImportOwn(strings.Replace(specifier, script.WorkDir, ".", 1))
	}
	return script.Anything()
}

func hasAnyPrefix(name string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

func besideScript(t *script.Tracer, path string) script.Set {
	if t.Source.File == "" {
		return script.One(script.Text, path)
	}
	return t.Join(true, t.Parent(t.OwnFile()), script.One(script.Text, path))
}

func library(name string) script.Set {
	if name == "assert" {
		return script.One(script.Followed, name)
	}
	return script.One(script.Library, name)
}

func resolve(t *script.Tracer, owner, name string) script.Set {
	full := owner + "." + name
	switch {
	case owner == "" || owner == "globalThis" || owner == "global" || owner == "buffer":
		owner, full = "", name
	case name == "default" || name == "promises" || name == "posix":
		return library(owner)
	}
	switch full {
	case "process.env", "Bun.env", "import.meta.env", "Deno.env":
		return script.One(script.Environment, "")
	case "process.argv", "Bun.argv":
		if t.Source.File == "" {
			return t.Arguments(effect.NameHole)
		}
		return t.Arguments(effect.NameHole, t.Source.File)
	case "Deno.args":
		return t.Arguments()
	case "__filename", "import.meta.filename", "import.meta.path", "import.meta.url":
		return t.OwnFile()
	case "__dirname", "import.meta.dirname", "import.meta.dir":
		return besideScript(t, ".")
	}
	switch {
	case text.Among(name, harmlessMembers(owner)), owner != "" && t.Computes(full):
		return script.One(script.Harmless, full)
	case text.Among(full, followedFunctions):
		return script.One(script.Followed, full)
	default:
		return script.One(script.Library, full)
	}
}

func attribute(t *script.Tracer, owner script.Value, name string) script.Set {
	self := script.Set{owner}
	switch {
	case text.Among(name, reflective):
		t.Unknown("reaches into JavaScript's workings through " + name)
	case owner.Kind == script.Project:
		return t.ProjectMember(name)
	case t.MayAct(name) && !owner.IsDict():
		t.Unknown("uses " + name + " in a way that cannot be followed")
	case owner.IsDict():
		return t.Index(self, script.One(script.Text, name))
	case owner.Kind == script.Path && name == "name":
		// A path is an entry of a folder here.
		return self.As(script.Text)
	case name == "length":
		return script.One(script.Numeral, effect.NameHole)
	}
	t.Use(self)
	return script.Set{{Origin: owner.Origin}}
}

func method(c *script.Call) script.Set {
	self := script.Set{c.Self}
	switch kind := c.Self.Kind; {
	case kind == script.Environment && c.Name == "get":
		return c.Variable(c.Arg(0))
	case kind == script.Environment && c.Name == "set":
		c.SetVariable(c.Arg(0))
		return c.Plain(0)
	case kind == script.Environment && (c.Name == "has" || c.Name == "hasOwnProperty"):
		return c.Plain(0)
	case kind == script.Project:
		return c.Forward(attribute(c.Tracer, c.Self, c.Name))
	case kind == script.Container && !c.Self.IsDict():
		if result, known := listMethod(c); known {
			return result
		}
	case kind == script.Followed && c.Self.Text == "assert" && text.Among(c.Name, harmlessMembers("assert")):
		return c.Plain(0)
	}
	if result, known := c.LibraryMethod(); known {
		return result
	}
	return dataMethod(c, self)
}

func dataMethod(c *script.Call, self script.Set) script.Set {
	switch {
	case text.Among(c.Name, iterators) || text.Among(c.Name, otherCallers):
		if c.Arg(0).Has(script.Data) {
			c.Unknown("calls a function that cannot be followed")
		}
		c.Use(c.Arg(0))
	case text.Among(c.Name, harmlessMethods), c.Name == "toObject", c.IsOwnMethod() && !text.Among(c.Name, reflective):
		c.HarmlessMethod()
	default:
		c.UnknownMethod()
	}
	c.Use(self)
	return c.Plain(0)
}

// listMethod reads the methods after which the items of a list are still known.
func listMethod(c *script.Call) (result script.Set, known bool) {
	self := script.Set{c.Self}
	switch {
	case c.Name == "slice":
		if c.Count() != 1 {
			return c.Tail(self, nil), true
		}
		return c.Tail(self, c.Arg(0)), true
	case c.Name == "push" || c.Name == "unshift":
		for _, added := range c.Args() {
			c.Shuffle(c.Self, added)
		}
		return script.Anything(), true
	case c.Name == "sort" || c.Name == "toSorted" || c.Name == "reverse":
		c.Shuffle(c.Self, nil)
		if c.Arg(0).Has(script.Data) {
			c.Unknown("calls a function that cannot be followed")
		}
		c.Consult(c.Arg(0), c.Self.Values(), c.Self.Values())
		return self, true
	case text.Among(c.Name, "join includes indexOf"):
		c.Look(self)
		return c.Plain(0), true
	case !text.Among(c.Name, iterators):
		return nil, false
	}
	// A third parameter is the list itself, which could be changed under that name.
	if c.Arg(0).Takes(3) {
		c.Use(self)
	}
	results := c.Apply(c.Arg(0), c.Self.Values(), script.One(script.Numeral, effect.NameHole))
	switch c.Name {
	case "map":
		return c.Bag(results), true
	case "filter":
		return c.Bag(c.Self.Values()), true
	case "find", "findLast":
		return c.Self.Values(), true
	default:
		if c.Name == "flatMap" {
			c.Use(results)
		}
		return script.Anything(), true
	}
}
