// Package importer converts the files of the tools that fairlead replaces into its own settings. It writes nothing.
package importer

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
	"go.yaml.in/yaml/v3"

	"fairlead/internal/analyze/place"
	"fairlead/internal/config"
	"fairlead/internal/config/yamledit"
	"fairlead/internal/workspace"
)

// Conversion is what one file comes to.
type Conversion struct {
	File string
	// Format names the tool and the kind of file.
	Format string
	// Project says that the file belonged to the project, not to the user.
	Project bool
	// Settings are for a configuration file, and Tests for a golden file. Either may be nil.
	Settings, Tests *yaml.Node
	// Lost names each thing that was not carried over. Notes name what will behave differently.
	Lost, Notes []string
}

// Find lists the files of other tools for the user and for the project around dir, the lowest layers first.
func Find(ws workspace.Workspace, dir string) []string {
	var found []string
	look := func(folder string, names ...string) {
		for _, name := range names {
			file := path.Join(folder, name)
			if folder != "" && ws.Lstat(file).Type != workspace.Missing && !slices.Contains(found, file) {
				found = append(found, file)
				return
			}
		}
	}
	home, root := ws.Home(), place.ProjectRoot(ws, dir)
	look(home, ".config/longline/rules.yaml")
	look(home, ".config/longline/longline.yaml")
	look(home, ".config/longline/ai-judge.yaml")
	look(home, ".bdb/config.yaml", ".bdbrc")
	for _, folder := range []string{home, root} {
		look(folder, ".claude/lockbox.json")
		look(folder, ".gemini/settings.json")
	}
	look(root, ".claude/longline.yaml")
	look(root, knowledgeFile(ws, root))
	return found
}

// The formats that are not converted one file at a time.
const (
	longlineRules = "longline rules"
	longlineTests = "longline golden tests"
)

// Convert converts the files, given the lowest layers first. It fails if one cannot be read or recognised.
func Convert(ws workspace.Workspace, dir string, files []string) ([]*Conversion, error) {
	var conversions []*Conversion
	var layers []*longlineFile
	tests := map[*Conversion]*yaml.Node{}
	root := place.ProjectRoot(ws, dir)
	for _, file := range files {
		node, err := read(ws, file)
		if err != nil {
			return nil, err
		}
		convert, format := recognise(file, node)
		c := &Conversion{File: file, Format: format, Project: belongsTo(root, ws, file)}
		conversions = append(conversions, c)
		switch format {
		case "":
			return nil, fmt.Errorf("%s is not a file of longline, lockbox, better-drinking-bird, command-verify, Gemini CLI or fairlead", file)
		case longlineTests:
			tests[c] = node
		case longlineRules:
			layer, err := readLongline(ws, c, node)
			if err != nil {
				return nil, err
			}
			layers = append(layers, layer)
		default:
			convert(c, node)
		}
	}
	var held []string
	for _, rule := range config.Load(ws, config.Options{StartDir: dir}).Policy.Own {
		held = append(held, rule.ID)
	}
	convertLongline(layers, held)
	for _, layer := range layers {
		held = append(held, idsOf(layer.Settings)...)
	}
	for c, node := range tests {
		convertLonglineTests(c, node, held)
	}
	return conversions, nil
}

func belongsTo(root string, ws workspace.Workspace, file string) bool {
	folder := path.Dir(file)
	if root == "" {
		return false
	}
	return folder == root+"/.claude" || folder == root+"/.gemini" || file == path.Join(root, knowledgeFile(ws, root))
}

// read parses YAML, or JSON with or without comments. An empty file is an empty mapping.
func read(ws workspace.Workspace, file string) (*yaml.Node, error) {
	source, err := config.ReadSource(ws, file)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", file, err)
	}
	return parse(file, source)
}

func parse(file, source string) (*yaml.Node, error) {
	const deepest = 2000
	if strings.Count(source, "[")+strings.Count(source, "{") < deepest {
		if standard, err := hujson.Standardize([]byte(source + "\n")); err == nil {
			source = string(standard)
		}
	}
	node, problem := config.ParseYAML(file, source)
	if problem != nil {
		return nil, problem
	}
	if node == nil {
		return &yaml.Node{Kind: yaml.MappingNode}, nil
	}
	budget := maxNodes
	if node = expanded(node, &budget, 0); budget < 0 {
		return nil, errors.New(file + " is too large or nested too deeply once its aliases are expanded")
	}
	return node, nil
}

const (
	maxNodes = 200_000
	maxDepth = 50
)

// expanded copies a tree without its aliases, comments and quoting, so that any piece of it can stand in another file.
func expanded(node *yaml.Node, budget *int, depth int) *yaml.Node {
	if *budget--; depth > maxDepth {
		*budget = -1
	}
	node = yamledit.Resolve(node)
	plain := &yaml.Node{Kind: node.Kind, Tag: node.Tag, Value: node.Value, Line: node.Line}
	for i := 0; i < len(node.Content) && *budget >= 0; i++ {
		plain.Content = append(plain.Content, expanded(node.Content[i], budget, depth+1))
	}
	if node.Kind == yaml.SequenceNode && depth > 3 {
		plain.Style = yaml.FlowStyle
	}
	return plain
}

// recognise goes by content first. It returns no function for longline's layers and tests, which depend on one another.
func recognise(file string, node *yaml.Node) (convert func(*Conversion, *yaml.Node), format string) {
	has := func(keys ...string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return at(node, key) != nil })
	}
	name := path.Base(file)
	switch {
	case node.Kind != yaml.MappingNode:
		return nil, ""
	case has("tests"):
		return nil, longlineTests
	case has("validationRules", "corrections", "learningLog", "filePatterns"), name == "knowledge.json":
		return convertKnowledge, "command-verify knowledge"
	case has("bash_patterns", "mcp_tools", "mcp_default", "tools.safe", "tools.acting", "tools.unsafe", "tools.unsafe_acting"), name == "lockbox.json":
		return convertLockbox, "lockbox"
	case has("hooks.pre_tool", "hooks.stop", "llm", "blocklist"), name == ".bdbrc", path.Base(path.Dir(file)) == ".bdb":
		return convertBird, "better-drinking-bird"
	case has(geminiAllowed...), has(geminiCore...), has(geminiExcluded...), path.Base(path.Dir(file)) == ".gemini":
		return convertGemini, "Gemini CLI settings"
	case name == "ai-judge.yaml", has("fallback_command", "triggers"):
		return convertLonglineJudge, "longline judge"
	case isLongline(file, node):
		return nil, longlineRules
	case config.Check(node) == nil, has("version", "allowlists", "knowledge", "rules"):
		return convertOwn, "fairlead configuration"
	default:
		return nil, ""
	}
}

func convertOwn(c *Conversion, node *yaml.Node) {
	for key, value := range pairs(node) {
		switch key {
		case "version", "$schema":
		case "rules", "disable_rules":
			c.addEach(key, items(value))
		default:
			c.set(key, value)
		}
	}
}
