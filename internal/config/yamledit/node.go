package yamledit

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// String is a node for any text.
func String(text string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
	// The encoder would choose a block, which it cannot always read back.
	if strings.Contains(text, "\n") {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}

// Plain is a node whose type follows from its text, such as true or 1.
func Plain(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

// List is a node for a list.
func List(items ...*yaml.Node) *yaml.Node { return &yaml.Node{Kind: yaml.SequenceNode, Content: items} }

// Nest puts a value under a path of keys.
func Nest(keys []string, value *yaml.Node) *yaml.Node {
	for _, key := range slices.Backward(keys) {
		value = &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{String(key), value}}
	}
	return value
}

// Get follows a path of keys, and returns nil where it ends early or in a null.
func Get(node *yaml.Node, keys ...string) *yaml.Node {
	for _, key := range keys {
		at := indexOf(Resolve(node), key)
		if at < 0 {
			return nil
		}
		node = Resolve(node).Content[at+1]
	}
	if IsNull(node) {
		return nil
	}
	return Resolve(node)
}

// indexOf finds a key in a mapping; the last one, if it is there twice.
func indexOf(node *yaml.Node, key string) int {
	if node == nil || node.Kind != yaml.MappingNode {
		return -1
	}
	for at := len(node.Content) - 2; at >= 0; at -= 2 {
		if node.Content[at].Value == key {
			return at
		}
	}
	return -1
}

// Resolve is the node that an alias stands for, or any other node itself.
func Resolve(node *yaml.Node) *yaml.Node {
	if node != nil && node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// IsNull reports whether a node is nil or holds no value.
func IsNull(node *yaml.Node) bool { return node == nil || node.ShortTag() == "!!null" }

// Equal reports whether two nodes say the same, however they are laid out.
func Equal(a, b *yaml.Node) bool {
	if a.Kind == yaml.AliasNode && b.Kind == yaml.AliasNode {
		return a.Value == b.Value
	}
	if a, b = Resolve(a), Resolve(b); IsNull(a) || IsNull(b) {
		return IsNull(a) == IsNull(b)
	}
	return a.Kind == b.Kind && a.Value == b.Value && slices.EqualFunc(a.Content, b.Content, Equal)
}

// Render spells a node as YAML, indented by two.
func Render(node *yaml.Node) (string, error) {
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := encoder.Encode(untagMerges(node)); err != nil {
		return "", err
	}
	err := encoder.Close()
	return out.String(), err
}

// untagMerges keeps the encoder from spelling "<<" as "!!merge <<".
func untagMerges(node *yaml.Node) *yaml.Node {
	if node.Tag == "!!merge" {
		node.Tag = ""
	}
	for _, child := range node.Content {
		untagMerges(child)
	}
	return node
}

// FromJSON respells what YAML does not take in JSON: tabs, surrogate pairs and
// raw control characters. Every line stays in its place, and other text is unchanged.
func FromJSON(source string) string {
	if !json.Valid([]byte(source)) {
		return source
	}
	var out strings.Builder
	for {
		start := strings.IndexByte(source, '"')
		if start < 0 {
			return out.String() + strings.ReplaceAll(source, "\t", " ")
		}
		end := start + 1
		for ; source[end] != '"'; end++ {
			if source[end] == '\\' {
				end++
			}
		}
		var text string
		_ = json.Unmarshal([]byte(source[start:end+1]), &text) // The whole is valid.
		out.WriteString(strings.ReplaceAll(source[:start], "\t", " ") + strconv.Quote(text))
		source = source[end+1:]
	}
}

func renderJSON(node *yaml.Node) (string, error) {
	var compact, indented bytes.Buffer
	writeJSON(&compact, node)
	err := json.Indent(&indented, compact.Bytes(), "", "  ")
	return indented.String() + "\n", err
}

func writeJSON(out *bytes.Buffer, node *yaml.Node) {
	if node.Kind == yaml.ScalarNode {
		if node.ShortTag() != "!!str" && json.Valid([]byte(node.Value)) {
			out.WriteString(node.Value)
			return
		}
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(node.Value) // A string always encodes.
		return
	}
	brackets, separators := "[]", ",,"
	if node.Kind == yaml.MappingNode {
		brackets, separators = "{}", ",:"
	}
	out.WriteByte(brackets[0])
	for i, child := range node.Content {
		if i > 0 {
			out.WriteByte(separators[i%2])
		}
		writeJSON(out, child)
	}
	out.WriteByte(brackets[1])
}
