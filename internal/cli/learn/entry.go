package learn

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/config"
	"fairlead/internal/config/yamledit"
	"fairlead/internal/policy"
	"fairlead/internal/workspace"
)

const (
	commandsKey = "allowlists.commands"
	hostsKey    = "allowlists.hosts"
	scopesKey   = policy.ScopesID
)

// Entry is one item of a list in the configuration.
type Entry struct {
	// Key is the list: one under allowlists or knowledge.
	Key   string `json:"key"`
	Value string `json:"entry"`
}

// Settings is the entry as configuration. A command is marked as learned, so that it lifts no change in prod.
func (e Entry) Settings() *yaml.Node {
	item := yamledit.String(e.Value)
	if e.Key == commandsKey {
		item = &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle, Content: []*yaml.Node{
			yamledit.Plain("command"), item, yamledit.Plain("learned"), yamledit.Plain("true"),
		}}
	}
	return yamledit.Nest(strings.Split(e.Key, "."), yamledit.List(item))
}

// ScopeSettings is a scope as configuration, for one project unless that is "".
func ScopeSettings(scope, project string) *yaml.Node {
	if project == "" {
		return Entry{scopesKey, scope}.Settings()
	}
	item := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle, Content: []*yaml.Node{
		yamledit.Plain("scope"), yamledit.String(scope), yamledit.Plain("project"), yamledit.String(project),
	}}
	return yamledit.Nest(strings.Split(scopesKey, "."), yamledit.List(item))
}

// Entries lists the allowlisted commands, scopes and hosts of a configuration, and its knowledge.
func Entries(cfg *config.Config) []Entry {
	var entries []Entry
	add := func(key string, values ...string) {
		for _, value := range values {
			if entry := (Entry{key, value}); !slices.Contains(entries, entry) {
				entries = append(entries, entry)
			}
		}
	}
	for i := range cfg.Policy.Own {
		switch rule := &cfg.Policy.Own[i]; {
		case rule.Match != nil:
		case rule.ID == policy.AllowlistID:
			add(commandsKey, rule.Entry.Text)
		case rule.ID == policy.ScopesID && rule.Project == "":
			add(scopesKey, rule.Summary)
		}
	}
	add(hostsKey, cfg.Analysis.Hostnames...)
	for _, class := range config.Classes {
		add("knowledge."+class+".exact", cfg.Knowledge[class].Exact...)
		add("knowledge."+class+".patterns", cfg.Knowledge[class].Patterns...)
	}
	return entries
}

// Export writes entries as a configuration file that holds nothing else.
func Export(entries []Entry) (string, error) {
	file := yamledit.Nest([]string{"version"}, yamledit.Plain("1"))
	for _, entry := range entries {
		file = yamledit.Merged(file, entry.Settings())
	}
	return yamledit.Render(file)
}

// Import reads the entries of an exported file. Whatever else the file says is left behind.
func Import(ws workspace.Workspace, file string) ([]Entry, error) {
	source, err := config.ReadSource(ws, file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	cfg := config.FromText(ws, file, source)
	return Entries(cfg), cfg.Err()
}
