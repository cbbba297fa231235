// Package compile turns catalog entries, as people write them in YAML, into a table.
package compile

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/catalog"
	"fairlead/internal/text"
)

// Error is a mistake in an entry.
type Error struct {
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// Example is a command with the verdict that its entry expects.
type Example struct {
	Program, Command, Expect string
	// Input is set for an MCP tool. Program is then its server, and Command its name.
	Input string
	Line  int
}

// Compiler gathers the entries of one or more files.
type Compiler struct {
	// Errors holds every mistake found so far.
	Errors   []*Error
	Examples []Example

	lines   map[string]string
	program string
	nodes   int
}

// maxNodes keeps a file of nested YAML aliases from expanding without bound.
const (
	maxNodes = 1_000_000
	maxDepth = 12
)

// Programs compiles a mapping from program names to entries.
func Programs(node *yaml.Node) (string, error) { return compileNode(node, (*Compiler).Add) }

// compileNode returns the table, or the first mistake.
func compileNode(node *yaml.Node, add func(*Compiler, *yaml.Node)) (string, error) {
	var c Compiler
	if add(&c, node); len(c.Errors) > 0 {
		return "", c.Errors[0]
	}
	return c.Table(), nil
}

// Add compiles a mapping from program names to entries.
func (c *Compiler) Add(node *yaml.Node) {
	for _, pair := range c.topPairs(node) {
		names := splitNames(pair.key.Value)
		if strings.HasPrefix(pair.key.Value, ".") && len(pair.key.Value) > 1 {
			continue
		}
		if len(names) == 0 {
			c.fail(pair.key, "a program needs a name")
			continue
		}
		c.program = names[0]
		c.entry(pair.key, names[0], pair.value, nil)
		for _, alias := range names[1:] {
			c.define(pair.key, alias, "alias="+names[0])
		}
	}
}

// topPairs lists the entries of a mapping that may be a whole document.
func (c *Compiler) topPairs(node *yaml.Node) []pair {
	if node.Kind == yaml.DocumentNode && len(node.Content) > 0 {
		node = node.Content[0]
	}
	return c.pairs(node, 0)
}

// Table returns all that was added.
func (c *Compiler) Table() string {
	keys := make([]string, 0, len(c.lines))
	for key := range c.lines {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	var table strings.Builder
	for _, key := range keys {
		table.WriteString(strings.TrimSuffix(key+"\t"+c.lines[key], "\t") + "\n")
	}
	return table.String()
}

func (c *Compiler) define(at *yaml.Node, key, fields string) {
	if _, taken := c.lines[key]; taken {
		c.fail(at, "%q is defined twice", key)
	}
	c.set(key, fields)
}

func (c *Compiler) set(key, fields string) {
	if c.lines == nil {
		c.lines = map[string]string{}
	}
	c.lines[key] = fields
}

func (c *Compiler) fail(at *yaml.Node, format string, args ...any) {
	c.Errors = append(c.Errors, &Error{at.Line, fmt.Sprintf(format, args...)})
}

// oneOf checks a word against the valid ones, and names the nearest if it is none of them.
func (c *Compiler) oneOf(at *yaml.Node, what, word string, valid []string) bool {
	if slices.Contains(valid, word) {
		return true
	}
	c.fail(at, "unknown %s %q; did you mean %q?", what, word, text.Nearest(word, valid))
	return false
}

type pair struct{ key, value *yaml.Node }

// pairs reads a mapping, or a list of mappings, following aliases and merges. Earlier pairs win.
func (c *Compiler) pairs(node *yaml.Node, depth int) []pair {
	node = resolve(node)
	if c.nodes += len(node.Content) + 1; c.nodes > maxNodes || depth > maxDepth {
		c.fail(node, "the entries are too large or nested too deeply")
		return nil
	}
	var own, merged []pair
	switch {
	case node.Kind == yaml.MappingNode:
		for i := 0; i+1 < len(node.Content); i += 2 {
			if key, value := resolve(node.Content[i]), resolve(node.Content[i+1]); key.Value == "<<" {
				merged = append(merged, c.pairs(value, depth+1)...)
			} else {
				own = append(own, pair{key, value})
			}
		}
	case node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			merged = append(merged, c.pairs(item, depth+1)...)
		}
	case node.ShortTag() != "!!null" && !node.IsZero():
		c.fail(node, "expected keys with values, not %q", node.Value)
	}
	for _, p := range merged {
		if !slices.ContainsFunc(own, func(o pair) bool { return o.key.Value == p.key.Value }) {
			own = append(own, p)
		}
	}
	return own
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// words reads a list, or a string of words separated by commas or spaces.
func (c *Compiler) words(node *yaml.Node) []string {
	if node.Kind != yaml.SequenceNode {
		return splitNames(c.scalar(node))
	}
	var words []string
	for _, item := range node.Content {
		words = append(words, splitNames(c.scalar(resolve(item)))...)
	}
	return words
}

// scalar reads a string, on one line and without the table's separators.
func (c *Compiler) scalar(node *yaml.Node) string {
	if node.Kind != yaml.ScalarNode {
		c.fail(node, "expected a word or a sentence")
	}
	if strings.ContainsAny(node.Value, catalog.CaseSeparator+catalog.FieldSeparator) {
		c.fail(node, "%q may not hold %s or %s", node.Value, catalog.CaseSeparator, catalog.FieldSeparator)
	}
	return strings.Join(strings.Fields(node.Value), " ")
}

func splitNames(names string) []string { return strings.Fields(strings.ReplaceAll(names, ",", " ")) }
