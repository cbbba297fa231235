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
	Type        []string               `json:"type,omitempty"`
	Enum        []string               `json:"enum,omitempty"`
	Pattern     string                 `json:"pattern,omitempty"`
	AnyOf       []*jsonSchema          `json:"anyOf,omitempty"`
	Items       *jsonSchema            `json:"items,omitempty"`
	Properties  map[string]*jsonSchema `json:"properties,omitempty"`
	Required    []string               `json:"required,omitempty"`
	// Others is false, or the schema of the values.
	Others any `json:"additionalProperties,omitempty"`
}

// JSONSchema describes a configuration file for editors. The loader checks more, and forgives letter case.
func JSONSchema() ([]byte, error) {
	root := fileShape().jsonSchema()
	root.Dialect, root.Title = "http://json-schema.org/draft-07/schema#", "fairlead configuration"
	root.Type = append(root.Type, "null")
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	err := encoder.Encode(root)
	return out.Bytes(), err
}

func (s *shape) jsonSchema() *jsonSchema {
	var forms []*jsonSchema
	switch s.kind {
	case scalarShape:
		forms = append(forms, &jsonSchema{Type: s.jsonTypes, Enum: s.words})
		if s.jsonTypes == nil {
			forms[0].Type = []string{"string"}
		}
	case listShape:
		forms = s.listForms()
	case mappingShape:
		forms = append(forms, s.objectSchema())
	case programsShape:
		forms = append(forms, &jsonSchema{Type: []string{"object"}})
	}
	if s.long != nil {
		forms = append(forms, s.long.jsonSchema())
	}
	if len(forms) == 1 {
		return forms[0]
	}
	return &jsonSchema{AnyOf: forms}
}

func (s *shape) listForms() []*jsonSchema {
	item := s.item.jsonSchema()
	if s.removable && (s.item.kind != scalarShape || s.item.words != nil) {
		item = &jsonSchema{AnyOf: []*jsonSchema{item, {Type: []string{"string"}, Pattern: "^!"}}}
	}
	list := &jsonSchema{Type: []string{"array"}, Items: item}
	if s.removable {
		list.Type = append(list.Type, "null")
	}
	if s.item.kind != scalarShape {
		return []*jsonSchema{list}
	}
	return []*jsonSchema{list, (&shape{words: s.item.words}).jsonSchema()}
}

func (s *shape) objectSchema() *jsonSchema {
	object := &jsonSchema{Type: []string{"object"}, Properties: map[string]*jsonSchema{}, Others: false}
	if s.item != nil {
		object.Others = s.item.jsonSchema()
	}
	for _, f := range s.fields {
		property := f.shape.jsonSchema()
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
