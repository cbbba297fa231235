package golden

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/config"
	"fairlead/internal/config/yamledit"
	"fairlead/internal/effect"
	"fairlead/internal/host/claude"
	"fairlead/internal/text"
)

// maxEntries bounds what aliases can multiply a small file into.
const maxEntries = 1_000_000

type parser struct {
	file  string
	cases []Case
	errs  []error
	// visited counts the entries of mappings that were read so far.
	visited int
}

// Parse reads a golden file. Each mistake is named with its line.
func Parse(name, source string) ([]Case, error) {
	root, problem := config.ParseYAML(name, text.Decode(source))
	if problem != nil {
		return nil, problem
	}
	p := &parser{file: name}
	if root != nil {
		p.document(root)
	}
	if len(p.errs) == 0 && len(p.cases) == 0 {
		return nil, fmt.Errorf("%s: has no cases; put some under tests or groups", name)
	}
	if len(p.errs) > 0 {
		return nil, errors.Join(p.errs...)
	}
	return p.cases, nil
}

func (p *parser) fail(at *yaml.Node, format string, args ...any) {
	p.errs = append(p.errs, fmt.Errorf("%s:%d: %s", p.file, at.Line, fmt.Sprintf(format, args...)))
}

// entries yields the keys and values of a mapping, and reports a key that comes twice.
func (p *parser) entries(node *yaml.Node, what string) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		if node.Kind != yaml.MappingNode {
			p.fail(node, "%s must be a mapping", what)
			return
		}
		seen := map[string]int{}
		for pair := range slices.Chunk(node.Content, 2) {
			key := yamledit.Resolve(pair[0])
			if p.visited++; p.visited == maxEntries {
				p.fail(key, "the file is too large; split it")
			}
			if p.visited >= maxEntries {
				return
			}
			if line, twice := seen[key.Value]; twice {
				p.fail(key, "%q is already on line %d", key.Value, line)
			}
			seen[p.scalar(key, "a key in "+what)] = key.Line
			if !yield(key, yamledit.Resolve(pair[1])) {
				return
			}
		}
	}
}

// fields is entries for a mapping with a fixed set of keys.
func (p *parser) fields(node *yaml.Node, what, keys string) map[string]*yaml.Node {
	known, found := strings.Fields(keys), map[string]*yaml.Node{}
	for key, value := range p.entries(node, what) {
		if !slices.Contains(known, key.Value) {
			p.fail(key, "%s has no key %q; the nearest is %q", what, key.Value, text.Nearest(key.Value, known))
		}
		found[key.Value] = value
	}
	return found
}

// scalar is the text of a node, which may be nil.
func (p *parser) scalar(node *yaml.Node, what string) string {
	if node == nil {
		return ""
	}
	if node.Kind != yaml.ScalarNode {
		p.fail(node, "%s must be text; put it in quotes", what)
	}
	return node.Value
}

func (p *parser) document(root *yaml.Node) {
	fields := p.fields(root, "a golden file", "version tests groups "+setupKeys)
	if version := fields["version"]; version != nil && version.Value != "1" {
		p.fail(version, "this fairlead reads version 1, not %q", version.Value)
	}
	shared := Case{File: p.file, setup: p.setup(setup{}, fields)}
	if groups := fields["groups"]; groups != nil {
		for name, commands := range p.entries(groups, "groups") {
			group := shared
			group.Name = name.Value
			p.commands(group, commands)
		}
	}
	if tests := fields["tests"]; tests != nil {
		if tests.Kind != yaml.SequenceNode {
			p.fail(tests, "tests must be a list")
			return
		}
		for _, test := range tests.Content {
			p.test(shared, yamledit.Resolve(test))
		}
	}
}

func (p *parser) commands(template Case, commands *yaml.Node) {
	for command, expected := range p.entries(commands, "a group of commands") {
		c := template
		c.Line, c.Call, c.Want = command.Line, shellCall(command.Value), p.expectation(expected)
		p.cases = append(p.cases, c)
	}
}

func shellCall(command string) effect.Call {
	return effect.Call{Tool: "Bash", Kind: effect.Shell, Command: command}
}

func (p *parser) test(c Case, node *yaml.Node) {
	before := len(p.errs)
	fields := p.fields(node, "a test", "id why tool command commands input expected "+setupKeys)
	c.Line, c.Name, c.Why = node.Line, p.scalar(fields["id"], "id"), p.scalar(fields["why"], "why")
	c.setup = p.setup(c.setup, fields)
	has := func(key string) bool { return fields[key] != nil }
	switch {
	case len(p.errs) > before:
	case has("commands") && (has("command") || has("input") || has("tool") || has("expected")):
		p.fail(node, "a test with commands takes no command, tool, input or expected")
	case has("commands"):
		p.commands(c, fields["commands"])
	case has("command") == has("input"), has("input") && !has("tool"):
		p.fail(node, "a test needs either command, or tool and input")
	case !has("expected"):
		p.fail(node, "a test needs expected")
	default:
		c.Call, c.Want = p.call(node, fields), p.expectation(fields["expected"])
		p.cases = append(p.cases, c)
	}
}

func (p *parser) call(test *yaml.Node, fields map[string]*yaml.Node) effect.Call {
	if fields["tool"] == nil {
		return shellCall(p.scalar(fields["command"], "command"))
	}
	input := map[string]any{}
	if fields["input"] == nil {
		input["command"] = p.scalar(fields["command"], "command")
	} else if err := fields["input"].Decode(&input); err != nil {
		p.fail(fields["input"], "input must be a mapping, as Claude Code gives it to the tool")
		return effect.Call{}
	}
	var call effect.Call
	encoded, err := json.Marshal(input)
	if err == nil {
		call, err = claude.Call(p.scalar(fields["tool"], "tool"), string(encoded))
	}
	if err != nil {
		p.fail(test, "%v", err)
	}
	return call
}

func (p *parser) expectation(node *yaml.Node) Expectation {
	if node.Kind != yaml.MappingNode {
		want, err := parseExpectation(node.Value)
		if err != nil {
			p.fail(node, "%v", err)
		}
		return want
	}
	fields := p.fields(node, "expected", "decision rule_id")
	want := Expectation{p.scalar(fields["decision"], "decision"), p.scalar(fields["rule_id"], "rule_id")}
	onlyRule := want.Decision == "" && want.Rule != ""
	if !onlyRule && !isDecision(want.Decision) {
		p.fail(node, "decision must be safe, allow, ask or deny")
	}
	return want
}
