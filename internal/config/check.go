package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/catalog/compile"
	"fairlead/internal/config/yamledit"
	"fairlead/internal/text"
)

const (
	maxProblems = 20
	// These keep nested YAML aliases from expanding without bound.
	maxNodes       = 200_000
	maxScalarBytes = 4 * maxFileBytes
	maxMergeDepth  = 8
	quotedWidth    = 60
)

// A checker holds a file to its shape, and packs what it finds.
type checker struct {
	file         string
	problems     []*Problem
	nodes, bytes int
}

// parse returns a file's value, or what is wrong with it.
func parse(file, source string) (value, []*Problem) {
	root, problem := ParseYAML(file, source)
	if problem != nil {
		return value{}, []*Problem{problem}
	}
	if root == nil {
		return value{kind: mappingValue}, nil
	}
	c := &checker{file: file}
	if v := c.document(root); len(c.problems) == 0 {
		return v, nil
	}
	return value{}, c.problems
}

func (c *checker) document(root *yaml.Node) value {
	if c.checkEncoding(root); len(c.problems) > 0 {
		return value{}
	}
	return c.check(root, fileShape(), "")
}

// checkEncoding finds the keys and values in which decoding replaced a byte. A comment may hold any.
func (c *checker) checkEncoding(node *yaml.Node) {
	if strings.ContainsRune(node.Value, utf8.RuneError) {
		c.fail(node.Line, "%s is not UTF-8; save the file as UTF-8, and retype any %c", quoted(node.Value), utf8.RuneError)
	}
	for _, child := range node.Content {
		c.checkEncoding(child)
	}
}

func (c *checker) fail(line int, format string, args ...any) value {
	if len(c.problems) < maxProblems {
		c.problems = append(c.problems, &Problem{c.file, line, fmt.Sprintf(format, args...)})
	}
	return value{}
}

// spend counts a node against the limits on a file's size, and reports whether they still hold.
func (c *checker) spend(node *yaml.Node) bool {
	c.nodes, c.bytes = c.nodes+1+len(node.Content), c.bytes+len(node.Value)
	within := c.nodes <= maxNodes && c.bytes <= maxScalarBytes
	if !within && len(c.problems) == 0 {
		c.fail(node.Line, "the file is too large once its aliases are expanded")
	}
	return within
}

func (c *checker) check(node *yaml.Node, s *shape, where string) value {
	line, before := node.Line, len(c.problems)
	if node = yamledit.Resolve(node); !c.spend(node) {
		return value{}
	}
	var v value
	switch {
	case strings.HasPrefix(node.Tag, "!") && !strings.HasPrefix(node.Tag, "!!"):
		return c.fail(line, "%s: put %q in quotes; YAML takes a bare ! for a tag", where, strings.TrimSpace(node.Tag+" "+node.Value))
	case s.long != nil && node.Kind == yaml.MappingNode:
		return shortForm(c.check(node, s.long, where), s.long)
	case s.kind == scalarShape:
		v = c.scalar(node, s, where)
	case s.kind == listShape:
		v = c.list(node, s, where)
	case s.kind == mappingShape:
		v = c.mapping(node, s, where)
	case s.kind == serversShape:
		v = c.catalog(node, "mcp_servers", compile.Servers)
	default:
		v = c.catalog(node, "programs", compile.Programs)
	}
	if v.line = line; s.verify != nil && len(c.problems) == before {
		if err := s.verify(v); err != nil {
			return c.fail(line, "%s %v", where, err)
		}
	}
	return v
}

// learnedKey marks an entry that `fairlead suggest` added.
const learnedKey = "learned"

// shortForm reduces an item written as a mapping to its first field, unless it holds in one project only.
// Items of a list have no key, so that field records that the item was learned.
func shortForm(long value, s *shape) value {
	if long.get("project").exists() {
		return long
	}
	short := long.get(s.fields[0].key)
	if long.get(learnedKey).isTrue() {
		short.key = learnedKey
	}
	return short
}

func (c *checker) scalar(node *yaml.Node, s *shape, where string) value {
	if node.Kind != yaml.ScalarNode {
		return c.fail(node.Line, "%s takes a single value, not a list or keys", where)
	}
	if strings.HasPrefix(node.Value, "“") || strings.HasPrefix(node.Value, "‘") {
		return c.fail(node.Line, "%s: %s is in curly quotes; use straight ones", where, quoted(node.Value))
	}
	if s.words != nil {
		written := strings.TrimSpace(node.Value)
		at := slices.IndexFunc(s.words, func(word string) bool { return strings.EqualFold(word, written) })
		if at < 0 {
			return c.fail(node.Line, "%s cannot be %s; %s", where, quoted(written), suggest(written, s.words))
		}
		return value{kind: scalarValue, text: s.words[at]}
	}
	cleaned, err := s.clean(node.Value)
	switch {
	case errors.Is(err, errSecret):
		return c.fail(node.Line, "%s %v", where, err)
	case err != nil:
		return c.fail(node.Line, "%s: %s %v", where, quoted(node.Value), err)
	}
	return value{kind: scalarValue, text: cleaned}
}

func quoted(s string) string { return `"` + text.Truncate(s, quotedWidth) + `"` }

func suggest(word string, valid []string) string {
	const mostListed = 6
	nearest := fmt.Sprintf("did you mean %q?", text.Nearest(word, valid))
	if len(valid) > mostListed || len(valid) == 1 {
		return nearest
	}
	return nearest + " (one of " + strings.Join(valid, ", ") + ")"
}

func (c *checker) list(node *yaml.Node, s *shape, where string) value {
	items := node.Content
	switch node.Kind {
	case yaml.MappingNode:
		return c.fail(node.Line, "%s takes a list: start each entry with a dash", where)
	case yaml.ScalarNode:
		items = []*yaml.Node{node}
	}
	var packed []byte
	for _, item := range items {
		packed = c.item(item, s, where).appendTo(packed)
	}
	return value{kind: listValue, text: string(packed)}
}

func (c *checker) item(node *yaml.Node, list *shape, where string) value {
	if yamledit.IsNull(yamledit.Resolve(node)) {
		return c.fail(node.Line, "%s has an empty entry; a ~ or null that is meant needs quotes", where)
	}
	entry, removes := strings.CutPrefix(yamledit.Resolve(node).Value, "!")
	if !removes || !list.removable {
		return c.check(node, list.item, where)
	}
	// A rule is removed by its id.
	s := list.item
	if s.kind == mappingShape {
		s = scalar(oneWord)
	}
	v := c.check(&yaml.Node{Kind: yaml.ScalarNode, Value: entry, Line: node.Line}, s, where)
	v.text = "!" + v.text
	return v
}

type pair struct{ key, value *yaml.Node }

// pairs reads a mapping with what it merges in by "<<". Its own keys win.
func (c *checker) pairs(node *yaml.Node, depth int) []pair {
	if node = yamledit.Resolve(node); !c.spend(node) {
		return nil
	}
	if depth > maxMergeDepth || node.Kind == yaml.ScalarNode {
		c.fail(node.Line, "<< takes keys to merge, nested at most %d deep", maxMergeDepth)
		return nil
	}
	var own, merged []pair
	for i := 0; i < len(node.Content); i++ {
		switch item := yamledit.Resolve(node.Content[i]); {
		case node.Kind == yaml.SequenceNode:
			merged = append(merged, c.pairs(item, depth+1)...)
		case item.ShortTag() == "!!merge":
			i++
			merged = append(merged, c.pairs(node.Content[i], depth+1)...)
		default:
			i++
			own = append(own, pair{item, node.Content[i]})
		}
	}
	for _, p := range merged {
		if !slices.ContainsFunc(own, func(o pair) bool { return o.key.Value == p.key.Value }) {
			own = append(own, p)
		}
	}
	return own
}

func (c *checker) mapping(node *yaml.Node, s *shape, where string) value {
	if node.Kind != yaml.MappingNode {
		return c.notMapping(node, s, where)
	}
	var packed []byte
	before, seen := len(c.problems), map[string]int{}
	for _, p := range c.pairs(node, 0) {
		f, known := c.field(p.key, s, where)
		if !known {
			continue
		}
		if first, twice := seen[f.key]; twice && !f.repeatable {
			c.fail(p.key.Line, "%q is given twice; it is also on line %d", f.key, first)
		}
		seen[f.key] = p.key.Line
		v := c.fieldValue(p, f, strings.TrimPrefix(where+"."+f.key, "."))
		v.key, v.line = f.key, p.key.Line
		packed = v.appendTo(packed)
	}
	for _, f := range s.fields {
		if _, given := seen[f.key]; f.required && !given && len(c.problems) == before {
			c.fail(node.Line, "%s lacks the key %q", where, f.key)
		}
	}
	return value{kind: mappingValue, text: string(packed)}
}

func (c *checker) notMapping(node *yaml.Node, s *shape, where string) value {
	if where == "" {
		return c.fail(node.Line, "expected settings such as `safety_level: high`, with a space after the colon")
	}
	if len(s.fields) == 0 {
		return c.fail(node.Line, "%s takes keys with values", where)
	}
	return c.fail(node.Line, "%s takes keys with values, such as %q", where, s.fields[0].key+":")
}

func (c *checker) fieldValue(p pair, f field, where string) value {
	switch {
	case !yamledit.IsNull(yamledit.Resolve(p.value)):
		return c.check(p.value, f.shape, where)
	// A section whose entries are all commented out is fine. A condition left blank would widen its rule.
	case f.required || f.shape.kind == scalarShape || strings.HasPrefix(where, "rules.match."):
		return c.fail(p.key.Line, "%s has no value", where)
	default:
		return value{}
	}
}

func (c *checker) field(name *yaml.Node, s *shape, where string) (field, bool) {
	if len(s.fields) == 0 {
		return field{key: name.Value, shape: s.item}, true
	}
	var keys []string
	for _, f := range s.fields {
		if f.key == name.Value {
			return f, true
		}
		keys = append(keys, f.key)
	}
	if where != "" {
		where = " in " + where
	}
	c.fail(name.Line, "unknown key %s%s; %s", quoted(name.Value), where, keyAdvice(name.Value, where, keys))
	return field{}, false
}

func keyAdvice(name, where string, keys []string) string {
	switch {
	case where == " in categories" && name == "guard":
		return "the rules that protect fairlead cannot be switched off"
	case where == " in categories" && (name == "unknown" || name == "obscured"):
		return "set default_decision or obscured_decision instead"
	case where == "" && (name == "include" || name == "profiles" || name == "trust_level"):
		return "`fairlead import` converts longline's files"
	case strings.Contains(name, "\u00a0"):
		return "it holds a no-break space"
	default:
		return suggest(name, keys)
	}
}

// isCatalog reports whether a section is compiled to a table.
func isCatalog(key string) bool { return key == "programs" || key == "mcp_servers" }

// catalog packs the compiled table, and the entries as written for `fairlead trust` to show.
func (c *checker) catalog(node *yaml.Node, key string, compiled func(*yaml.Node) (string, error)) value {
	table, err := compiled(node)
	if mistake, ok := errors.AsType[*compile.Error](err); ok {
		return c.fail(mistake.Line, "%s: %s", key, mistake.Message)
	}
	source, marshalErr := yaml.Marshal(node)
	if err = errors.Join(err, marshalErr); err != nil {
		return c.fail(node.Line, "%s: %v", key, err)
	}
	packed := value{kind: scalarValue, key: "table", text: table}.appendTo(nil)
	return value{kind: mappingValue, text: string(value{kind: scalarValue, key: "source", text: string(source)}.appendTo(packed))}
}
