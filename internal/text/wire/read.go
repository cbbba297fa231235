// Package wire reads and writes JSON without reflection, which would cost a
// hook more than all its other work.
package wire

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// MaxDepth bounds nesting, because validation recurses and Go cannot recover from a stack overflow.
const MaxDepth = 1000

// Object is the members of a JSON object, with their objects and arrays still undecoded.
// Of two members with one name the last counts, as it does for the hosts.
type Object []member

// member keeps a string's text too, since finding its end has decoded it.
type member struct{ name, raw, text string }

// Parse checks that data is one JSON object. Its error completes "The text ...".
func Parse(data string) (Object, error) {
	data = strings.TrimSpace(strings.TrimPrefix(data, "\ufeff"))
	switch {
	case data == "":
		return nil, errors.New("is empty")
	case tooDeep(data):
		return nil, fmt.Errorf("is nested more than %d deep", MaxDepth)
	case !gjson.Valid(data):
		return nil, errors.New("is cut short or is not valid JSON")
	case data[0] != '{':
		return nil, errors.New("is not a JSON object")
	}
	return split(data), nil
}

func tooDeep(data string) bool {
	if len(data) <= MaxDepth {
		return false
	}
	depth, quoted := 0, false
	for i := 0; i < len(data) && depth <= MaxDepth; i++ {
		switch c := data[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			depth--
		}
	}
	return depth > MaxDepth
}

func split(raw string) Object {
	if !strings.HasPrefix(raw, "{") {
		return nil
	}
	const usual = 10
	object := make(Object, 0, usual)
	gjson.Parse(raw).ForEach(func(name, value gjson.Result) bool {
		object = append(object, member{name.Str, value.Raw, value.Str})
		return true
	})
	return object
}

// find returns the zero member for one that is absent or null.
func (o Object) find(name string) member {
	for _, m := range slices.Backward(o) {
		if m.name == name {
			if m.raw == "null" {
				break
			}
			return m
		}
	}
	return member{}
}

// Raw is a member's JSON text, or "" if it is absent or null.
func (o Object) Raw(name string) string { return o.find(name).raw }

// Renamed is a copy of the object in which the members of one name have another.
func (o Object) Renamed(from, to string) Object {
	renamed := slices.Clone(o)
	for i := range renamed {
		if renamed[i].name == from {
			renamed[i].name = to
		}
	}
	return renamed
}

// Has reports whether a member is present and not null.
func (o Object) Has(name string) bool { return o.Raw(name) != "" }

// IsString reports whether a member is a string.
func (o Object) IsString(name string) bool { return strings.HasPrefix(o.Raw(name), `"`) }

// String is a member's text, or "" if it is anything else.
func (o Object) String(name string) string { return o.find(name).text }

// Require is [Object.String] for a member that must be a string.
func (o Object) Require(name string) (string, error) {
	if !o.Has(name) {
		return "", fmt.Errorf("has no %s", name)
	}
	return o.String(name), o.CheckStrings(name)
}

// CheckStrings names the first of the members that is present but is not a string.
func (o Object) CheckStrings(names ...string) error {
	for _, name := range names {
		if o.Has(name) && !o.IsString(name) {
			return fmt.Errorf("has a %s that is not a string", name)
		}
	}
	return nil
}

// Bool reports whether a member is true.
func (o Object) Bool(name string) bool { return o.Raw(name) == "true" }

// Int is a member's number, or 0.
func (o Object) Int(name string) int64 { return gjson.Parse(o.Raw(name)).Int() }

// Object is a member's own members, or nil if it is not an object.
func (o Object) Object(name string) Object { return split(o.Raw(name)) }

// Objects lists the objects in a member that is an array.
func (o Object) Objects(name string) []Object {
	var objects []Object
	o.each(name, func(item gjson.Result) {
		if item.IsObject() {
			objects = append(objects, split(item.Raw))
		}
	})
	return objects
}

// Strings lists the strings in a member that is an array.
func (o Object) Strings(name string) []string {
	var items []string
	o.each(name, func(item gjson.Result) {
		if item.Type == gjson.String {
			items = append(items, item.Str)
		}
	})
	return items
}

// Items is the JSON text between the brackets of a member that is an array.
func (o Object) Items(name string) string {
	items, isArray := strings.CutPrefix(o.Raw(name), "[")
	if !isArray {
		return ""
	}
	return strings.TrimSuffix(items, "]")
}

func (o Object) each(name string, visit func(gjson.Result)) {
	if raw := o.Raw(name); strings.HasPrefix(raw, "[") {
		gjson.Parse(raw).ForEach(func(_, item gjson.Result) bool {
			visit(item)
			return true
		})
	}
}
