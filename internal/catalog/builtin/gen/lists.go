package main

import (
	"cmp"
	"fmt"
	"go/format"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/catalog"
)

// The lists become Go literals, which the linker lays out, so that start-up does no work for them.
const header = "// Code generated from the lists in internal/catalog. DO NOT EDIT.\n\n"

// entry is one item of a list in YAML: a pattern, or a group of them with exceptions.
type entry struct {
	Match  []string `yaml:"match"`
	Except []string `yaml:"except"`
}

func (e *entry) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		e.Match = []string{node.Value}
		return nil
	}
	var keys map[string][]string
	if err := node.Decode(&keys); err != nil {
		return err
	}
	e.Match, e.Except = keys["match"], keys["except"]
	delete(keys, "except")
	if len(keys) != 1 || len(e.Match) == 0 {
		return fmt.Errorf("line %d: a group has the key match, and may have except", node.Line)
	}
	return nil
}

// document is one or more files of the same format, added up.
type document struct {
	lists      map[string][]entry
	movedBy    map[string]string
	credential map[string][]string
}

func readDocument(files ...string) (document, error) {
	all := document{lists: map[string][]entry{}, movedBy: map[string]string{}}
	for _, file := range files {
		var one struct {
			Lists      map[string][]entry  `yaml:",inline"`
			MovedBy    map[string]string   `yaml:"moved_by"`
			Credential map[string][]string `yaml:"credential"`
			Examples   map[string]string   `yaml:"examples"`
		}
		data, err := os.ReadFile(file)
		if err == nil {
			err = yaml.Unmarshal(data, &one)
		}
		if err != nil {
			return all, fmt.Errorf("%s: %w", file, err)
		}
		for key, entries := range one.Lists {
			all.lists[key] = append(all.lists[key], entries...)
		}
		maps.Copy(all.movedBy, one.MovedBy)
		all.credential = one.Credential
	}
	return all, nil
}

func writeLists() error {
	ofAgents, err := filepath.Glob("../../host/*/places.yaml")
	if err != nil {
		return err
	}
	places, err := readDocument(append([]string{"../places.yaml"}, ofAgents...)...)
	if err != nil {
		return err
	}
	variables, err := readDocument("../variables.yaml")
	if err != nil {
		return err
	}
	placeFields, err := fields(reflect.TypeFor[catalog.Places](), places, strings.ToLower)
	if err != nil {
		return err
	}
	variableFields, err := fields(reflect.TypeFor[catalog.Variables](), variables, strings.Clone)
	if err != nil {
		return err
	}
	if err := writeGo("lists_generated.go", fmt.Sprintf(`package builtin

import "fairlead/internal/catalog"

// Places says where things are.
var Places = catalog.Places{
%s%s}

// Variables says what environment variables mean.
var Variables = catalog.Variables{
%s}
`, placeFields, movers(places.movedBy), variableFields)); err != nil {
		return err
	}
	if err := writePlainLists[catalog.Words]("words", "what the words of a name suggest"); err != nil {
		return err
	}
	if err := writePlainLists[catalog.Systems]("systems", "what names tell about a system"); err != nil {
		return err
	}
	// Redaction lies above the catalog in the order of imports, so it gets its words as a file of its own.
	return writeGo("../../text/redact/words_generated.go", "package redact\n\n"+credentialWords(variables.credential))
}

// writePlainLists turns a file of plain lists into a variable that is named after its type.
func writePlainLists[Lists any](file, about string) error {
	doc, err := readDocument("../" + file + ".yaml")
	if err != nil {
		return err
	}
	of := reflect.TypeFor[Lists]()
	lists, err := fields(of, doc, strings.Clone)
	if err != nil {
		return err
	}
	return writeGo(file+"_generated.go", fmt.Sprintf(`package builtin

import "fairlead/internal/catalog"

// %[1]s says %[2]s.
var %[1]s = catalog.%[1]s{
%[3]s}
`, of.Name(), about, lists))
}

func writeGo(file, source string) error {
	formatted, err := format.Source([]byte(header + source))
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return os.WriteFile(file, formatted, 0o600)
}

// fields writes a document's lists as the fields of a struct, whose tags name the keys.
func fields(of reflect.Type, doc document, spell func(string) string) (string, error) {
	var out strings.Builder
	for _, field := range reflect.VisibleFields(of) {
		if field.Type != reflect.TypeFor[catalog.PatternSet]() {
			continue
		}
		key := field.Tag.Get("yaml")
		fmt.Fprintf(&out, "%s: catalog.PatternSet{\n", field.Name)
		for _, group := range grouped(doc.lists[key]) {
			for _, pattern := range slices.Concat(group.Match, group.Except) {
				if err := checkPattern(pattern); err != nil {
					return "", fmt.Errorf("%s: %w", key, err)
				}
			}
			fmt.Fprintf(&out, "{\n%s%s},\n", patterns("Match", group.Match, spell), patterns("Except", group.Except, spell))
		}
		out.WriteString("},\n")
		delete(doc.lists, key)
	}
	if unknown := slices.Sorted(maps.Keys(doc.lists)); len(unknown) > 0 {
		return "", fmt.Errorf("%s is no list of %s", unknown[0], strings.ToLower(of.Name()))
	}
	return out.String(), nil
}

// grouped joins all entries that have no exceptions.
func grouped(entries []entry) []entry {
	groups := []entry{{}}
	for _, e := range entries {
		if len(e.Except) == 0 {
			groups[0].Match = append(groups[0].Match, e.Match...)
		} else {
			groups = append(groups, e)
		}
	}
	return slices.DeleteFunc(groups, func(e entry) bool { return len(e.Match) == 0 })
}

func checkPattern(pattern string) error {
	kind, _ := kindOf(pattern)
	switch {
	case pattern == "" || len(pattern) > 1 && strings.HasSuffix(pattern, "/"):
		return fmt.Errorf("%q must end in a name", pattern)
	case kind == "Names" && strings.Contains(pattern, "/"):
		return fmt.Errorf("%q must start with ~/, / or **/", pattern)
	default:
		return nil
	}
}

// kindOf names the field of [catalog.Patterns] that a pattern belongs in, and gives the form that it has there.
func kindOf(pattern string) (kind, stored string) {
	if rest, ok := strings.CutPrefix(pattern, "~/"); ok {
		return "Home", rest
	}
	rest, anywhere := strings.CutPrefix(pattern, "**/")
	switch {
	case anywhere && !strings.Contains(rest, "*"):
		return "Anywhere", rest
	case anywhere, strings.HasPrefix(pattern, "/"), strings.HasPrefix(strings.ToLower(pattern), "c:"):
		return "Root", pattern
	default:
		return "Names", pattern
	}
}

func patterns(field string, all []string, spell func(string) string) string {
	if len(all) == 0 {
		return ""
	}
	byKind := map[string][]string{}
	for _, pattern := range all {
		kind, stored := kindOf(pattern)
		byKind[kind] = append(byKind[kind], spell(stored))
	}
	lines := []string{field + ": catalog.Patterns{"}
	for _, kind := range slices.Sorted(maps.Keys(byKind)) {
		lines = append(lines, kind+": "+stringSlice(byKind[kind])+",")
	}
	return strings.Join(lines, "\n") + "\n},\n"
}

func stringSlice(items []string) string {
	var out strings.Builder
	for _, item := range items {
		fmt.Fprintf(&out, "%q,\n", item)
	}
	return "[]string{\n" + out.String() + "}"
}

func movers(usual map[string]string) string {
	var out strings.Builder
	for _, variable := range slices.Sorted(maps.Keys(usual)) {
		belowHome := cmp.Or(strings.ToLower(strings.TrimPrefix(usual[variable], "~/")), ".")
		fmt.Fprintf(&out, "{Variable: %q, Usual: %q},\n", variable, belowHome)
	}
	return "MovedBy: []catalog.Mover{\n" + out.String() + "},\n"
}

// credentialWords writes each key as a field of that name, so a misspelt one does not compile.
func credentialWords(words map[string][]string) string {
	var out strings.Builder
	for _, key := range slices.Sorted(maps.Keys(words)) {
		name, second, found := strings.Cut(key, "_")
		if found {
			name += strings.ToUpper(second[:1]) + second[1:]
		}
		fmt.Fprintf(&out, "%s: %s,\n", name, stringSlice(words[key]))
	}
	return "var credential = credentialWords{\n" + out.String() + "}\n"
}
