package importer

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/config/yamledit"
	"fairlead/internal/policy"
	"fairlead/internal/text/wild"
)

// The keys of Gemini CLI's lists, as they are now and as they were.
var (
	geminiAllowed  = []string{"tools.allowed", "allowedTools"}
	geminiCore     = []string{"tools.core", "coreTools"}
	geminiExcluded = []string{"tools.exclude", "excludeTools"}
)

func convertGemini(c *Conversion, node *yaml.Node) {
	for _, key := range slices.Concat(geminiAllowed, geminiCore, geminiExcluded) {
		entries := items(at(node, key))
		everyCommand := slices.ContainsFunc(entries, func(entry *yaml.Node) bool {
			prefix, isShell := shellPrefix(entry.Value)
			return isShell && prefix == ""
		})
		for _, entry := range entries {
			switch prefix, isShell := shellPrefix(entry.Value); {
			case !isShell:
				c.lose("%s: %s is not a shell command", key, entry.Value)
			case prefix == "":
				c.lose("%s: %s stands for every command; fairlead judges each one", key, entry.Value)
			case slices.Contains(geminiExcluded, key):
				rule := denyPrefix(prefix)
				rule.Line = entry.Line
				c.addEach("rules", []*yaml.Node{rule})
			default:
				c.add("allowlists.commands", prefix, entry.Line)
				if slices.Contains(geminiCore, key) && !everyCommand {
					restrict(c, key)
				}
			}
		}
	}
}

func restrict(c *Conversion, key string) {
	if at(c.Settings, "default_decision") == nil {
		c.set("default_decision", yamledit.String("deny"))
		c.lose("%s blocks every command that it does not list; now unknown ones are denied, and the built-in rules judge the rest", key)
	}
}

func shellPrefix(entry string) (prefix string, isShell bool) {
	tool, rest, _ := strings.Cut(strings.TrimSpace(entry), "(")
	return strings.TrimSpace(strings.TrimSuffix(rest, ")")), tool == "run_shell_command" || tool == "ShellTool"
}

func denyPrefix(prefix string) *yaml.Node {
	words := policy.SplitWords(prefix)
	match := yamledit.Nest([]string{"command"}, yamledit.String(words[0]))
	match.Style = yaml.FlowStyle
	for i, word := range words[1:] {
		keys := []string{"args", "all_of"}
		switch {
		case strings.HasPrefix(word, "-"):
			keys = []string{"flags", "all_of"}
		case i == 0:
			keys = []string{"args", "subcommand"}
		default:
			word = wild.Quote(word)
		}
		match = yamledit.Merged(match, yamledit.Nest(keys, yamledit.List(yamledit.String(word))))
	}
	s := yamledit.String
	return record(
		s("id"), s("gemini-exclude-"+strings.Join(strings.Fields(prefix), "-")),
		s("match"), match,
		s("decision"), s("deny"),
		s("reason"), s("The command "+prefix+" is excluded"),
	)
}
