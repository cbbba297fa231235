package golden

import (
	"errors"
	"strings"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/catalog/compile"
	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/host/common"
)

// maxSubcommandDepth keeps an alias that refers to its own entry from recursing without end.
const maxSubcommandDepth = 16

// Examples returns the examples of a configuration's own rules, programs and MCP servers as cases.
func Examples(cfg *config.Config) ([]Case, error) {
	var cases []Case
	for _, rule := range cfg.Policy.Own {
		for _, example := range rule.Examples {
			cases = append(cases, Case{
				File: rule.File, Line: example.Line, Name: rule.ID,
				Call: shellCall(example.Command), Want: Expectation{Decision: example.Decision.String()},
			})
		}
	}
	var errs []error
	for _, file := range cfg.Files {
		// The programs of a file that is not trusted do not apply.
		root, _ := config.ParseYAML(file.Path, file.Source)
		if root == nil || !file.Trusted {
			continue
		}
		p := &parser{file: file.Path}
		for key, programs := range p.entries(root, "a configuration") {
			switch key.Value {
			case "programs":
				p.programExamples(programs, "", 0)
			case "mcp_servers":
				p.toolExamples(programs)
			}
		}
		cases, errs = append(cases, p.cases...), append(errs, p.errs...)
	}
	return cases, errors.Join(errs...)
}

func (p *parser) programExamples(entries *yaml.Node, parent string, depth int) {
	if entries.Kind != yaml.MappingNode || depth > maxSubcommandDepth {
		return
	}
	for name, entry := range p.entries(entries, "programs") {
		if entry.Kind != yaml.MappingNode || strings.HasPrefix(name.Value, ".") {
			continue
		}
		for key, value := range p.entries(entry, "a program") {
			switch key.Value {
			case "examples":
				p.commands(Case{File: p.file, Name: parent + name.Value}, value)
			case "commands":
				p.programExamples(value, parent+name.Value+" ", depth+1)
			}
		}
	}
}

func (p *parser) toolExamples(servers *yaml.Node) {
	var compiler compile.Compiler
	compiler.AddServers(servers)
	for _, example := range compiler.Examples {
		tool := common.MCPName(example.Program, example.Command)
		p.cases = append(p.cases, Case{
			File: p.file, Line: example.Line, Name: example.Program,
			Call: effect.Call{Tool: tool, Kind: effect.MCP, Input: effect.Input(example.Input)},
			Want: p.expectation(&yaml.Node{Value: example.Expect, Line: example.Line}),
		})
	}
}
