// Package yamledit changes a YAML or JSON text and keeps the rest as it was,
// comments and blank lines included.
//
// An encoder would lay the whole file out anew, so each change is spliced into
// the lines instead. The result is parsed and compared with the changed tree,
// and only where the two differ is the whole tree encoded.
package yamledit

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

type edit struct {
	lines   []string
	splices []splice
	err     error
}

// A splice replaces the lines from start up to end, counted from 0.
type splice struct {
	start, end int
	text       string
}

// Merge adds a mapping to the source: mappings merge by key, a list gains the items that it lacks, and a scalar is replaced.
// The source has LF line endings.
func Merge(source string, addition *yaml.Node) (string, error) {
	return change(source, func(e *edit, root *yaml.Node) { e.merge(root, addition, len(e.lines)) })
}

// Remove takes an item out of the list at a path of keys, if it is there.
func Remove(source string, keys []string, item string) (string, error) {
	return change(source, func(e *edit, root *yaml.Node) { e.remove(root, keys, item, len(e.lines)) })
}

func parse(source string) (*yaml.Node, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(FromJSON(source)), &document); err != nil {
		return nil, err
	}
	if len(document.Content) == 0 || IsNull(document.Content[0]) {
		document.Kind, document.Content = yaml.DocumentNode, []*yaml.Node{{Kind: yaml.MappingNode}}
	}
	if document.Content[0].Kind != yaml.MappingNode {
		return nil, errors.New("expected keys with values")
	}
	return &document, nil
}

func change(source string, apply func(*edit, *yaml.Node)) (string, error) {
	document, err := parse(source)
	if err != nil {
		return "", err
	}
	e := &edit{lines: slices.Collect(strings.Lines(source))}
	if last := len(e.lines) - 1; last >= 0 && !strings.HasSuffix(source, "\n") {
		e.lines[last] += "\n"
	}
	root := document.Content[0]
	switch apply(e, root); {
	case len(e.splices) == 0:
		return source, e.err
	case json.Valid([]byte(source)):
		return renderJSON(root)
	}
	spliced := e.spliced()
	if check, err := parse(spliced); err == nil && e.err == nil && Equal(check.Content[0], root) {
		return spliced, nil
	}
	return Render(document)
}

func (e *edit) spliced() string {
	slices.SortStableFunc(e.splices, func(a, b splice) int { return a.start - b.start })
	var out strings.Builder
	at := 0
	for _, s := range e.splices {
		if start := min(s.start, len(e.lines)); start > at {
			out.WriteString(strings.Join(e.lines[at:start], ""))
		}
		out.WriteString(s.text)
		at = min(max(at, s.end), len(e.lines))
	}
	return out.String() + strings.Join(e.lines[at:], "")
}

func isBlock(node *yaml.Node, kind yaml.Kind) bool {
	return node.Kind == kind && node.Style&yaml.FlowStyle == 0
}

// endOf is the line after the item that starts at index at, leaving out the comments that lead to the next one.
func (e *edit) endOf(parent *yaml.Node, at, width, end int) int {
	if next := at + width; next < len(parent.Content) && parent.Content[next].Line > 0 {
		end = parent.Content[next].Line - 1
	}
	for end = min(end, len(e.lines)); end > parent.Content[at].Line; end-- {
		if line := strings.TrimSpace(e.lines[end-1]); line != "" && line[0] != '#' {
			break
		}
	}
	return end
}

func (e *edit) put(start, end, column int, node *yaml.Node) {
	text, err := Render(node)
	e.err = errors.Join(e.err, err)
	var indented strings.Builder
	for line := range strings.Lines(text) {
		indented.WriteString(strings.Repeat(" ", max(column-1, 0)) + line)
	}
	e.splices = append(e.splices, splice{start, end, indented.String()})
}

// rewrite spells one key and its value anew. The comments around them stay in their lines.
func (e *edit) rewrite(parent *yaml.Node, at, end int) {
	key, value := *parent.Content[at], *parent.Content[at+1]
	key.HeadComment, key.FootComment, value.FootComment = "", "", ""
	e.put(key.Line-1, end, key.Column, &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{&key, &value}})
}

func (e *edit) merge(target, addition *yaml.Node, end int) {
	var fresh []*yaml.Node
	for i := 0; i+1 < len(addition.Content); i += 2 {
		at, added := indexOf(target, addition.Content[i].Value), addition.Content[i+1]
		if at < 0 {
			fresh = append(fresh, addition.Content[i], added)
			continue
		}
		held, heldEnd := target.Content[at+1], e.endOf(target, at, 2, end)
		switch {
		case isBlock(held, yaml.MappingNode) && added.Kind == yaml.MappingNode:
			e.merge(held, added, heldEnd)
		case isBlock(held, yaml.SequenceNode) && added.Kind == yaml.SequenceNode:
			if items := lacking(held, added); len(items) > 0 {
				e.put(heldEnd, heldEnd, held.Column, List(items...))
				held.Content = append(held.Content, items...)
			}
		default:
			if target.Content[at+1] = Merged(held, added); !Equal(target.Content[at+1], held) {
				e.rewrite(target, at, heldEnd)
			}
		}
	}
	if len(fresh) > 0 {
		e.put(end, end, target.Column, &yaml.Node{Kind: yaml.MappingNode, Content: fresh})
		target.Content = append(target.Content, fresh...)
	}
}

func lacking(held, added *yaml.Node) []*yaml.Node {
	var items []*yaml.Node
	for _, item := range added.Content {
		same := func(other *yaml.Node) bool { return Equal(item, other) }
		if !slices.ContainsFunc(held.Content, same) && !slices.ContainsFunc(items, same) {
			items = append(items, item)
		}
	}
	return items
}

// Merged is [Merge] for trees. It changes neither, and held may be nil.
func Merged(held, added *yaml.Node) *yaml.Node {
	if held == nil {
		return added
	}
	sum := *Resolve(held)
	sum.Anchor, sum.Content = held.Anchor, slices.Clone(sum.Content)
	switch {
	case sum.Kind == yaml.MappingNode && added.Kind == yaml.MappingNode:
		for i := 0; i+1 < len(added.Content); i += 2 {
			if at := indexOf(&sum, added.Content[i].Value); at >= 0 {
				sum.Content[at+1] = Merged(sum.Content[at+1], added.Content[i+1])
			} else {
				sum.Content = append(sum.Content, added.Content[i], added.Content[i+1])
			}
		}
	case sum.Kind == yaml.SequenceNode && added.Kind == yaml.SequenceNode:
		sum.Content = append(sum.Content, lacking(&sum, added)...)
	case sum.Kind == yaml.ScalarNode && !IsNull(held) && added.Kind == yaml.SequenceNode:
		// One value may stand for a list of one.
		list := List(&sum)
		list.Content = append(list.Content, lacking(list, added)...)
		return list
	default:
		sum = *added
		sum.Anchor, sum.LineComment = held.Anchor, held.LineComment
	}
	return &sum
}

func (e *edit) remove(target *yaml.Node, keys []string, item string, end int) {
	for at := 0; at+1 < len(target.Content); at += 2 {
		if target.Content[at].Value != keys[0] {
			continue
		}
		held, heldEnd := target.Content[at+1], e.endOf(target, at, 2, end)
		switch {
		case len(keys) > 1 && isBlock(held, yaml.MappingNode):
			e.remove(held, keys[1:], item, heldEnd)
		case len(keys) == 1 && isBlock(held, yaml.SequenceNode) && len(held.Content) > 1:
			for i, entry := range held.Content {
				if entry.Value == item {
					e.splices = append(e.splices, splice{start: entry.Line - 1, end: e.endOf(held, i, 1, heldEnd)})
				}
			}
			target.Content[at+1] = without(held, nil, item)
		default:
			if target.Content[at+1] = without(held, keys[1:], item); !Equal(target.Content[at+1], held) {
				e.rewrite(target, at, heldEnd)
			}
		}
	}
}

func without(held *yaml.Node, keys []string, item string) *yaml.Node {
	rest := *Resolve(held)
	rest.Anchor, rest.Content = held.Anchor, slices.Clone(rest.Content)
	switch {
	case len(keys) > 0:
		if at := indexOf(&rest, keys[0]); at >= 0 {
			rest.Content[at+1] = without(rest.Content[at+1], keys[1:], item)
		}
	case rest.Kind == yaml.SequenceNode:
		rest.Content = slices.DeleteFunc(rest.Content, func(entry *yaml.Node) bool { return Resolve(entry).Value == item })
	case rest.Value == item:
		return List()
	}
	if Equal(&rest, held) {
		return held
	}
	return &rest
}
