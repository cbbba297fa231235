package importer

import (
	"fmt"
	"iter"
	"strings"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/config"
	"fairlead/internal/config/yamledit"
)

// set carries a value over to a dotted key, or names it as lost if fairlead would refuse it.
func (c *Conversion) set(key string, value *yaml.Node) bool {
	return value != nil && c.merge(yamledit.Nest(strings.Split(key, "."), value), value.Line)
}

func (c *Conversion) merge(settings *yaml.Node, line int) bool {
	if err := config.Check(settings); err != nil {
		c.lose("line %d: %v", line, err)
		return false
	}
	c.Settings = yamledit.Merged(c.Settings, settings)
	return true
}

// addEach adds items to a list one by one, so that a faulty one costs no other.
func (c *Conversion) addEach(key string, entries []*yaml.Node) {
	for _, entry := range entries {
		list := yamledit.List(entry)
		list.Line = entry.Line
		c.set(key, list)
	}
}

func (c *Conversion) add(key, entry string, line int) {
	node := yamledit.String(entry)
	node.Line = line
	c.addEach(key, []*yaml.Node{node})
}

// adopt merges settings that are written out in this package.
func (c *Conversion) adopt(source string) {
	node, problem := config.ParseYAML(c.Format, source)
	if problem != nil {
		c.lose("%v", problem)
		return
	}
	c.merge(node, 0)
}

func (c *Conversion) lose(format string, args ...any) {
	c.Lost = append(c.Lost, fmt.Sprintf(format, args...))
}

func (c *Conversion) note(format string, args ...any) {
	c.Notes = append(c.Notes, fmt.Sprintf(format, args...))
}

// pairs yields the keys of a mapping that have a value.
func pairs(node *yaml.Node) iter.Seq2[string, *yaml.Node] {
	return func(yield func(string, *yaml.Node) bool) {
		for i := 0; node != nil && node.Kind == yaml.MappingNode && i+1 < len(node.Content); i += 2 {
			if value := node.Content[i+1]; !yamledit.IsNull(value) && !yield(node.Content[i].Value, value) {
				return
			}
		}
	}
}

// items takes anything but a list for a list of one, so that it is checked rather than dropped.
func items(node *yaml.Node) []*yaml.Node {
	switch {
	case node == nil:
		return nil
	case node.Kind == yaml.SequenceNode:
		return node.Content
	default:
		return []*yaml.Node{node}
	}
}

func at(node *yaml.Node, key string) *yaml.Node {
	return yamledit.Get(node, strings.Split(key, ".")...)
}

func textAt(node *yaml.Node, key string) string {
	if found := at(node, key); found != nil {
		return found.Value
	}
	return ""
}

func record(keysAndValues ...*yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.MappingNode, Content: keysAndValues}
}

// with returns a copy of a mapping in which a key has the text.
func with(node *yaml.Node, key, text string) *yaml.Node {
	return yamledit.Merged(node, yamledit.Nest([]string{key}, yamledit.String(text)))
}
