package compile

import (
	"encoding/json"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// "does" comes first because setting it clears the note.
const (
	toolMeaningKeys = "does note target traits input"
	toolKeys        = toolMeaningKeys + " needs cases"
	serverKeys      = "source needs target traits input tools examples"
)

// Servers compiles a mapping from the names of MCP servers to their profiles.
func Servers(node *yaml.Node) (string, error) { return compileNode(node, (*Compiler).AddServers) }

// AddServers compiles a mapping from the names of MCP servers to their profiles. The names are only labels.
func (c *Compiler) AddServers(node *yaml.Node) {
	for _, server := range c.topPairs(node) {
		if strings.HasPrefix(server.key.Value, ".") {
			continue
		}
		keys := c.keys(server.value, serverKeys)
		if keys["tools"] == nil {
			c.fail(server.key, "the server %q lists no tools", server.key.Value)
			continue
		}
		for _, tool := range c.pairs(keys["tools"], 0) {
			c.tool(tool, keys)
		}
		c.toolExamples(server.key.Value, keys["examples"])
	}
}

// tool puts the server's keys before the tool's, so that the tool's win.
func (c *Compiler) tool(tool pair, server map[string]*yaml.Node) {
	keys := c.keys(tool.value, toolKeys)
	fields := slices.Concat(c.toolFields(server), c.toolFields(keys))
	if keys["cases"] != nil {
		var cases []string
		for _, p := range c.pairs(keys["cases"], 0) {
			one := append([]string{c.scalar(p.key)}, c.toolFields(c.keys(p.value, toolMeaningKeys))...)
			cases = append(cases, strings.Join(one, catalog.FieldSeparator))
		}
		fields = append(fields, "cases="+strings.Join(cases, catalog.CaseSeparator))
	}
	for _, name := range splitNames(tool.key.Value) {
		name, n := catalog.PlainName(name), 0
		for c.has(catalog.ToolKey(name, n)) {
			n++
		}
		c.set(catalog.ToolKey(name, n), strings.Join(fields, "\t"))
		if strings.Contains(name, "*") && n == 0 {
			c.set(catalog.ToolPatternsKey, c.lines[catalog.ToolPatternsKey]+" "+name)
		}
	}
}

func (c *Compiler) has(key string) bool {
	_, defined := c.lines[key]
	return defined
}

func (c *Compiler) toolFields(keys map[string]*yaml.Node) []string {
	var fields []string
	for name := range strings.FieldsSeq(toolMeaningKeys + " needs") {
		switch node := keys[name]; {
		case node == nil:
		case name == "does":
			fields = append(fields, "does="+c.checked(node, "action", actionNames()))
		case name == "traits":
			fields = append(fields, "traits="+c.checked(node, "trait", catalog.ToolTraits()))
		case name == "target":
			kind, _, _ := strings.Cut(c.template(node), " ")
			c.oneOf(node, "type of target", kind, names(targetTypes()))
			fields = append(fields, "target="+c.scalar(node))
		case name == "input":
			fields = append(fields, c.toolInput(node)...)
		default:
			fields = append(fields, name+"="+c.scalar(node))
		}
	}
	return fields
}

func targetTypes() []effect.ResourceType {
	return []effect.ResourceType{
		effect.RepositoryResource, effect.DatabaseResource, effect.ServiceResource, effect.HostnameResource,
		effect.ContainerResource, effect.PackageResource,
	}
}

func (c *Compiler) toolInput(node *yaml.Node) (fields []string) {
	for _, p := range c.pairs(node, 0) {
		roles := c.checked(p.value, "role", names(catalog.ToolRoles()))
		sources := []string{c.template(p.key)}
		if !strings.Contains(sources[0], "<") {
			sources = splitNames(sources[0])
		}
		for _, source := range sources {
			fields = append(fields, "input="+roles+"="+source)
		}
	}
	return fields
}

func (c *Compiler) template(node *yaml.Node) string {
	template := c.scalar(node)
	if strings.Count(template, "<") != strings.Count(template, ">") {
		c.fail(node, "%q has a < or a > without its partner", template)
	}
	return template
}

// toolExamples reads a list of [tool, arguments, expected].
func (c *Compiler) toolExamples(server string, node *yaml.Node) {
	if node == nil {
		return
	}
	if node.Kind != yaml.SequenceNode {
		c.fail(node, "expected a list of examples")
		return
	}
	for _, item := range node.Content {
		example, err := toolExample(server, resolve(item))
		if err != nil {
			c.Errors = append(c.Errors, err)
		}
		c.Examples = append(c.Examples, example)
	}
}

func toolExample(server string, node *yaml.Node) (Example, *Error) {
	var input map[string]any
	if len(node.Content) != 3 || node.Kind != yaml.SequenceNode || node.Content[1].Decode(&input) != nil {
		return Example{}, &Error{node.Line, "an example should look like [tool, {argument: value}, expected]"}
	}
	encoded, err := json.Marshal(input)
	if err != nil {
		return Example{}, &Error{node.Line, "the arguments are not JSON: " + err.Error()}
	}
	return Example{
		Program: server, Command: node.Content[0].Value, Input: string(encoded),
		Expect: node.Content[2].Value, Line: node.Line,
	}, nil
}
