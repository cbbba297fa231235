package config

import (
	"bytes"
	"encoding/json"
	"slices"
)

// A jsonSchema is the part of JSON Schema draft 7 that shapes need.
type jsonSchema struct {
	Dialect     string                 `json:"$schema,omitempty"`
	Title       string                 `json:"title,omitempty"`
	Description string                 `json:"description,omitempty"`
	Ref         string                 `json:"$ref,omitempty"`
	Type        jsonTypes              `json:"type,omitempty"`
	Enum        []string               `json:"enum,omitempty"`
	Pattern     string                 `json:"pattern,omitempty"`
	AnyOf       []*jsonSchema          `json:"anyOf,omitempty"`
	Items       *jsonSchema            `json:"items,omitempty"`
	Properties  map[string]*jsonSchema `json:"properties,omitempty"`
	Required    []string               `json:"required,omitempty"`
	// Others is false, or the schema of the values.
	Others      any                    `json:"additionalProperties,omitempty"`
	Definitions map[string]*jsonSchema `json:"definitions,omitempty"`
}

type jsonTypes []string

// MarshalJSON spells a single type without its list.
func (t jsonTypes) MarshalJSON() ([]byte, error) {
	if len(t) == 1 {
		return json.Marshal(t[0])
	}
	return json.Marshal([]string(t))
}

// A schemaWriter defines each shape that has several uses once.
type schemaWriter struct {
	uses        map[*shape]int
	names       map[*shape]string
	definitions map[string]*jsonSchema
}

func (w *schemaWriter) countUses(s *shape) {
	if s == nil {
		return
	}
	if w.uses[s]++; w.uses[s] > 1 {
		return
	}
	w.countUses(s.item)
	w.countUses(s.long)
	for _, f := range s.fields {
		w.countUses(f.shape)
	}
}

// use returns a shape's schema, or a reference to it that is named for the place of its first use.
func (w *schemaWriter) use(s *shape, place string) *jsonSchema {
	if w.uses[s] < 2 || s.kind == scalarShape {
		return w.spell(s, place)
	}
	if w.names[s] == "" {
		w.names[s] = place
		w.definitions[place] = w.spell(s, place)
	}
	return &jsonSchema{Ref: "#/definitions/" + w.names[s]}
}

// JSONSchema describes a configuration file for editors. The loader checks more, and forgives letter case.
func JSONSchema() ([]byte, error) {
	w := &schemaWriter{map[*shape]int{}, map[*shape]string{}, map[string]*jsonSchema{}}
	w.countUses(fileShape())
	root := w.spell(fileShape(), "config")
	root.Definitions = w.definitions
	root.Dialect, root.Title = "http://json-schema.org/draft-07/schema#", "fairlead configuration"
	root.Type = append(root.Type, "null")
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	err := encoder.Encode(root)
	return out.Bytes(), err
}

func (w *schemaWriter) spell(s *shape, place string) *jsonSchema {
	var forms []*jsonSchema
	switch s.kind {
	case scalarShape:
		forms = append(forms, &jsonSchema{Type: s.jsonTypes, Enum: s.words})
		if s.jsonTypes == nil {
			forms[0].Type = []string{"string"}
		}
	case listShape:
		forms = w.listForms(s, place)
	case mappingShape:
		forms = append(forms, w.object(s, place))
	case programsShape, serversShape:
		forms = append(forms, &jsonSchema{Type: []string{"object"}})
	}
	if s.long != nil {
		forms = append(forms, w.use(s.long, place))
	}
	if len(forms) == 1 {
		return forms[0]
	}
	return &jsonSchema{AnyOf: forms}
}

func (w *schemaWriter) listForms(s *shape, place string) []*jsonSchema {
	item := w.use(s.item, place+".item")
	takesAnyText := s.item.kind == scalarShape && s.item.words == nil
	if s.removable && !takesAnyText {
		item = &jsonSchema{AnyOf: []*jsonSchema{item, {Type: []string{"string"}, Pattern: "^!"}}}
	}
	list := &jsonSchema{Type: []string{"array"}, Items: item}
	if s.removable {
		list.Type = append(list.Type, "null")
	}
	if s.item.kind != scalarShape {
		return []*jsonSchema{list}
	}
	return []*jsonSchema{list, {Type: jsonTypes{"string"}, Enum: s.item.words}}
}

func (w *schemaWriter) object(s *shape, place string) *jsonSchema {
	object := &jsonSchema{Type: []string{"object"}, Properties: map[string]*jsonSchema{}, Others: false}
	if s.item != nil {
		object.Others = w.use(s.item, place+".item")
	}
	for _, f := range s.fields {
		property := w.use(f.shape, place+"."+f.key)
		property.Description = f.doc
		object.Properties[f.key] = property
		if f.required {
			object.Required = append(object.Required, f.key)
		} else if s == fileShape() && slices.Contains(property.Type, "object") {
			property.Type = append(property.Type, "null")
		}
	}
	return object
}
