package setup

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"fairlead/internal/text"
)

const (
	byteOrderMark = "\ufeff"
	whitespace    = " \t\r\n"
	// maxContainers bounds the parser's recursion.
	maxContainers = 100_000
)

// Dialect is what an agent tolerates in a JSON file. None of them reads UTF-16.
type Dialect struct {
	Comments       bool
	TrailingCommas bool
	ByteOrderMark  bool
	// EventsAtTop says that the events are the file's own members, and not those of "hooks".
	EventsAtTop bool
}

// document is a JSON file whose edits follow its own layout.
type document struct {
	root hujson.Value
	// eventsAtTop is that of the file's dialect.
	eventsAtTop bool
	// marked says that the file starts with a byte order mark that the agent accepts.
	marked bool
	// recoded says that the agent cannot read the file in the encoding that it has.
	recoded bool
	// newline and indent are empty in a file that is written on one line.
	newline, indent string
}

func parseDocument(data []byte, dialect Dialect) (*document, error) {
	doc := &document{eventsAtTop: dialect.EventsAtTop}
	source, marked := strings.CutPrefix(string(data), byteOrderMark)
	doc.marked, doc.recoded = marked && dialect.ByteOrderMark, marked && !dialect.ByteOrderMark
	if isUTF16(source) {
		source, doc.recoded = text.Decode(source), true
	}
	if strings.Trim(source, whitespace) == "" {
		source = "{}\n"
	}
	if strings.Count(source, "[")+strings.Count(source, "{") > maxContainers {
		return nil, errors.New("it holds too many lists and objects")
	}
	var err error
	// The parser wants a last line comment ended. The line break comes off again on the way out.
	if doc.root, err = hujson.Parse([]byte(source + "\n")); err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "hujson: "))
	}
	top, ok := doc.root.Value.(*hujson.Object)
	if !ok {
		return nil, errors.New("it is not a JSON object")
	}
	doc.learnLayout(source, top)
	return doc, dialect.check(&doc.root)
}

func isUTF16(source string) bool {
	return strings.HasPrefix(source, "\xff\xfe") || strings.HasPrefix(source, "\xfe\xff")
}

// check refuses what would make the agent drop the whole file, and the hook with it.
func (d Dialect) check(root *hujson.Value) error {
	for value := range root.All() {
		items, closing := parts(value)
		if !d.TrailingCommas && len(items) > 0 && items[len(items)-1].last.AfterExtra != nil {
			return errors.New("it has a comma before a closing bracket, which the agent does not accept")
		}
		plain := value.BeforeExtra.IsStandard() && value.AfterExtra.IsStandard() && (closing == nil || closing.IsStandard())
		if !d.Comments && !plain {
			return errors.New("it has a comment, which the agent does not accept")
		}
	}
	return nil
}

func (d *document) learnLayout(source string, top *hujson.Object) {
	d.newline, d.indent = "\n", "  "
	if strings.Contains(source, "\r\n") {
		d.newline = "\r\n"
	}
	if len(top.Members) == 0 {
		return
	}
	before := string(top.Members[0].Name.BeforeExtra)
	if at := strings.LastIndexByte(before, '\n'); at >= 0 {
		line := before[at+1:]
		d.indent = line[:len(line)-len(strings.TrimLeft(line, whitespace))]
	} else if !strings.Contains(strings.Trim(source, whitespace), "\n") {
		d.newline, d.indent = "", ""
	}
}

func (d *document) bytes() []byte {
	packed := bytes.TrimSuffix(d.root.Pack(), []byte("\n"))
	if d.marked {
		return append([]byte(byteOrderMark), packed...)
	}
	return packed
}

// compact is a value as standard JSON with no spaces.
func compact(value *hujson.Value) string {
	clone := value.Clone()
	clone.Minimize()
	return clone.String()
}

// render lays out JSON of our own making for a place depth levels down.
func (d *document) render(source string, depth int) hujson.ValueTrimmed {
	if d.newline != "" {
		var out bytes.Buffer
		_ = json.Indent(&out, []byte(source), strings.Repeat(d.indent, depth), d.indent)
		source = strings.ReplaceAll(out.String(), "\n", d.newline)
	}
	value, err := hujson.Parse([]byte(source))
	if err != nil {
		panic("setup: an agent's entry is not JSON: " + err.Error())
	}
	return value.Value
}

// item is an element of a list, or the name and the value of an object's member.
type item struct{ first, last *hujson.Value }

// parts returns a container's items and the text before its closing bracket.
func parts(container *hujson.Value) (items []item, closing *hujson.Extra) {
	switch c := container.Value.(type) {
	case *hujson.Object:
		for i := range c.Members {
			items = append(items, item{&c.Members[i].Name, &c.Members[i].Value})
		}
		return items, &c.AfterExtra
	case *hujson.Array:
		for i := range c.Elements {
			items = append(items, item{&c.Elements[i], &c.Elements[i]})
		}
		return items, &c.AfterExtra
	}
	return nil, nil
}

// member finds a name in an object. Of two, the last counts, as it does for the agents.
func member(object *hujson.Value, name string) (index int, value *hujson.Value) {
	if o, ok := object.Value.(*hujson.Object); ok {
		for i := range slices.Backward(o.Members) {
			if nameOf(&o.Members[i].Name) == name {
				return i, &o.Members[i].Value
			}
		}
	}
	return -1, nil
}

func nameOf(key *hujson.Value) string {
	literal, _ := key.Value.(hujson.Literal)
	return literal.String()
}

// add puts JSON at the end of a container whose items are depth levels down. A list ignores name.
func (d *document) add(container *hujson.Value, depth int, name, source string) *hujson.Value {
	value := hujson.Value{Value: d.render(source, depth)}
	switch c := container.Value.(type) {
	case *hujson.Object:
		if d.newline != "" {
			value.BeforeExtra = hujson.Extra(" ")
		}
		c.Members = append(c.Members, hujson.ObjectMember{Name: hujson.Value{Value: hujson.String(name)}, Value: value})
	case *hujson.Array:
		c.Elements = append(c.Elements, value)
	}
	items, closing := parts(container)
	added := items[len(items)-1]
	// A comment at the end belongs to the item before it, so the new one goes after.
	comments := strings.TrimRight(string(*closing), whitespace)
	added.first.BeforeExtra = hujson.Extra(comments + d.newline + strings.Repeat(d.indent, depth))
	*closing = (*closing)[len(comments):]
	if len(items) == 1 {
		*closing = hujson.Extra(d.newline + strings.Repeat(d.indent, depth-1))
	} else if items[len(items)-2].last.AfterExtra != nil {
		added.last.AfterExtra = hujson.Extra{} // The file's habit is a trailing comma.
	}
	return added.last
}

// remove takes an item out of a container and keeps the comments before it.
func (d *document) remove(container *hujson.Value, index int) {
	items, closing := parts(container)
	gone, next := items[index], closing
	if index+1 < len(items) {
		next = &items[index+1].first.BeforeExtra
	}
	comments := strings.TrimRight(string(gone.first.BeforeExtra), whitespace)
	if comments != "" && !strings.HasPrefix(strings.TrimLeft(string(*next), " \t\r"), "\n") {
		comments = string(gone.first.BeforeExtra) // A line comment needs its line break.
	}
	*next = hujson.Extra(comments + string(*next))
	switch {
	case len(items) == 1 && closing.IsStandard():
		*closing = nil
	case index > 0 && index == len(items)-1 && gone.last.AfterExtra == nil:
		previous := items[index-1].last
		*closing, previous.AfterExtra = slices.Concat(previous.AfterExtra, *closing), nil
	case index > 0 && index == len(items)-1 && items[index-1].last.AfterExtra == nil:
		items[index-1].last.AfterExtra = hujson.Extra{}
	}
	switch c := container.Value.(type) {
	case *hujson.Object:
		c.Members = slices.Delete(c.Members, index, index+1)
	case *hujson.Array:
		c.Elements = slices.Delete(c.Elements, index, index+1)
	}
}

// isBare reports whether a container holds nothing, not even a comment.
func isBare(container *hujson.Value) bool {
	items, closing := parts(container)
	return len(items) == 0 && closing != nil && closing.IsStandard()
}

// Quote is s as a JSON string.
func Quote(s string) string { return string(hujson.String(s)) }
