package compile

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/catalog"
)

// otherNames defines the names that lead to a program's entry, and returns its packages field.
func (c *Compiler) otherNames(program string, keys map[string]*yaml.Node) string {
	for _, name := range []string{"aliases", "same_flags", "packages"} {
		if keys[name] != nil && program != c.program {
			c.fail(keys[name], "only a program has %s; a subcommand lists its names in its key", name)
			return ""
		}
	}
	programs := []string{program}
	for _, group := range c.grouped(keys["aliases"], false) {
		for _, alias := range c.words(group.key) {
			c.define(group.key, alias, "alias="+program)
			programs = append(programs, alias)
		}
	}
	for _, group := range c.grouped(keys["same_flags"], true) {
		fields := []string{"same_flags=" + program}
		if group.value != nil {
			fields = append(fields, c.meaning(c.keys(group.value, meaningKeys))...)
		}
		for _, name := range c.words(group.key) {
			c.define(group.key, name, strings.Join(fields, "\t"))
			programs = append(programs, name)
		}
	}
	return c.packages(keys["packages"], programs)
}

// grouped reads a mapping where one is allowed, and anything else as a single key with no value.
func (c *Compiler) grouped(node *yaml.Node, mayBeMapping bool) []pair {
	switch {
	case node == nil:
		return nil
	case mayBeMapping && node.Kind == yaml.MappingNode:
		return c.pairs(node, 0)
	default:
		return []pair{{key: node}}
	}
}

// packages leads each package to one of the programs: the one that follows "=", its namesake, or the first.
func (c *Compiler) packages(node *yaml.Node, programs []string) string {
	var listed []string
	for _, group := range c.grouped(node, true) {
		ecosystem, list := catalog.AnyEcosystem, group.key
		if group.value != nil {
			c.oneOf(group.key, "ecosystem", group.key.Value, names(catalog.Ecosystems()))
			ecosystem, list = catalog.Ecosystem(group.key.Value), group.value
		}
		for _, word := range c.words(list) {
			name, program, explicit := strings.Cut(word, "=")
			switch {
			case explicit:
				c.oneOf(list, "program", program, programs)
			case slices.Contains(programs, name):
				program = name
			default:
				program = programs[0]
			}
			c.set(catalog.PackageKey(ecosystem, name), "alias="+program)
			listed = append(listed, string(ecosystem)+":"+name)
		}
	}
	return strings.Join(listed, " ")
}
