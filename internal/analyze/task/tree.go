package task

import (
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/pelletier/go-toml/v2"
	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"

	"fairlead/internal/text"
)

// tree is a YAML, TOML or JSON value. The zero tree is an absent one.
type tree struct {
	text   string
	items  []tree
	fields []field
}

type field struct {
	name string
	tree
}

// lookup returns the last field of that name, as JSON parsers do.
func (t tree) lookup(name string) (tree, bool) {
	for _, f := range slices.Backward(t.fields) {
		if f.name == name {
			return f.tree, true
		}
	}
	return tree{}, false
}

func (t tree) get(names ...string) tree {
	for _, name := range names {
		t, _ = t.lookup(name)
	}
	return t
}

func (t tree) isEmpty() bool { return t.text == "" && t.items == nil && t.fields == nil }

// list returns the items, taking a lone value for a list of one.
func (t tree) list() []tree {
	if t.items != nil || t.isEmpty() {
		return t.items
	}
	return []tree{t}
}

func (t tree) texts() []string {
	var texts []string
	for _, item := range t.list() {
		texts = append(texts, item.text)
	}
	return texts
}

func (r *resolver) unparsed(file source) tree {
	r.unclear("needs " + path.Base(file.path) + ", which cannot be parsed")
	return tree{}
}

// parseJSON converts only the named top-level fields, since a manifest is mostly other things.
func (r *resolver) parseJSON(file source, names string) tree {
	if !gjson.Valid(file.text) {
		return r.unparsed(file)
	}
	var t tree
	gjson.Parse(file.text).ForEach(func(key, value gjson.Result) bool {
		if text.Among(key.Str, names) {
			t.fields = append(t.fields, field{key.Str, r.fromJSON(value)})
		}
		return true
	})
	return t
}

func (r *resolver) fromJSON(value gjson.Result) (t tree) {
	if value.Type != gjson.JSON || !r.enter() {
		return tree{text: value.String()}
	}
	defer r.leave()
	isArray := value.IsArray()
	value.ForEach(func(key, child gjson.Result) bool {
		if isArray {
			t.items = append(t.items, r.fromJSON(child))
		} else {
			t.fields = append(t.fields, field{key.Str, r.fromJSON(child)})
		}
		return true
	})
	return t
}

func (r *resolver) parseYAML(file source) tree {
	var document yaml.Node
	if yaml.Unmarshal([]byte(file.text), &document) != nil {
		return r.unparsed(file)
	}
	if len(document.Content) == 0 {
		return tree{}
	}
	return r.fromYAML(document.Content[0])
}

func (r *resolver) fromYAML(node *yaml.Node) (t tree) {
	if !r.enter() {
		return t
	}
	defer r.leave()
	switch node.Kind {
	case yaml.AliasNode:
		return r.fromYAML(node.Alias)
	case yaml.SequenceNode:
		for _, child := range node.Content {
			t.items = append(t.items, r.fromYAML(child))
		}
	case yaml.MappingNode:
		for i := 0; i+1 < len(node.Content); i += 2 {
			name, value := r.fromYAML(node.Content[i]).text, r.fromYAML(node.Content[i+1])
			if name != "<<" {
				t.fields = append(t.fields, field{name, value})
				continue
			}
			for _, merged := range value.list() {
				t.fields = slices.Concat(merged.fields, t.fields)
			}
		}
	default:
		t.text = node.Value
	}
	return t
}

func (r *resolver) parseTOML(file source) tree {
	var document map[string]any
	if toml.Unmarshal([]byte(file.text), &document) != nil {
		return r.unparsed(file)
	}
	return r.fromTOML(document)
}

func (r *resolver) fromTOML(value any) (t tree) {
	if !r.enter() {
		return t
	}
	defer r.leave()
	switch value := value.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			t.fields = append(t.fields, field{name, r.fromTOML(value[name])})
		}
	case []any:
		for _, item := range value {
			t.items = append(t.items, r.fromTOML(item))
		}
	default:
		t.text = fmt.Sprint(value)
	}
	return t
}
