package golden

import (
	"go.yaml.in/yaml/v3"

	"fairlead/internal/policy"
	"fairlead/internal/workspace"
)

// setupKeys may stand in a test, or at the top of a file for all of its cases.
const setupKeys = "cwd level config files env"

// setup adds what the fields say to an inherited setup.
func (p *parser) setup(inherited setup, fields map[string]*yaml.Node) setup {
	s := inherited.clone()
	if cwd := fields["cwd"]; cwd != nil {
		s.cwd = p.scalar(cwd, "cwd")
	}
	if config := fields["config"]; config != nil {
		s.configs = append(s.configs, p.configText(config))
	}
	if level := fields["level"]; level != nil {
		if _, ok := policy.ParseLevel(level.Value); !ok {
			p.fail(level, "level must be critical, high or strict")
		}
		s.configs = append(s.configs, "safety_level: "+level.Value)
	}
	if env := fields["env"]; env != nil {
		for name, value := range p.entries(env, "env") {
			s.env = append(s.env, [2]string{name.Value, p.scalar(value, "a variable")})
		}
	}
	if files := fields["files"]; files != nil {
		for name, value := range p.entries(files, "files") {
			s.files = append(s.files, p.fileEntry(name.Value, value))
		}
	}
	return s
}

// configText takes a configuration as a mapping, or as the text of a file.
func (p *parser) configText(node *yaml.Node) string {
	if node.Kind == yaml.ScalarNode {
		return node.Value
	}
	source, err := yaml.Marshal(node)
	if err != nil {
		p.fail(node, "config: %v", err)
	}
	return string(source)
}

func (p *parser) fileEntry(name string, node *yaml.Node) file {
	if node.Kind == yaml.ScalarNode {
		return file{name: name, content: node.Value}
	}
	fields := p.fields(node, "a file", "content link state")
	f := file{name: name, content: p.scalar(fields["content"], "content"), link: p.scalar(fields["link"], "link")}
	switch p.scalar(fields["state"], "state") {
	case "", "committed":
	case "modified":
		f.state = workspace.Modified
	case "untracked":
		f.state = workspace.Untracked
	case "ignored":
		f.state = workspace.Ignored
	case "removed":
		f.state = workspace.Removed
	case "absent":
		f.absent = true
	default:
		p.fail(fields["state"], "state must be committed, modified, untracked, ignored, removed or absent")
	}
	return f
}
