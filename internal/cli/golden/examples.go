package golden

import (
	"errors"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/config"
)

// maxSubcommandDepth keeps an alias that refers to its own entry from recursing without end.
const maxSubcommandDepth = 16

// Examples returns the examples of a configuration's own rules and programs as cases.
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
			if key.Value == "programs" {
				p.programExamples(programs, "", 0)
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
		if entry.Kind != yaml.MappingNode || len(name.Value) > 0 && name.Value[0] == '.' {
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
