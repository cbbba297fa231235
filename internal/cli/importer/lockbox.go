package importer

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/config/yamledit"
)

func convertLockbox(c *Conversion, node *yaml.Node) {
	c.set("taint.when_locked", yamledit.String("deny"))
	for key, value := range pairs(node) {
		switch {
		case key == "mcp_default":
			c.set("taint.mcp_default", value)
		case key != "tools" && key != "bash_patterns" && key != "mcp_tools":
			c.lose("%s: lockbox ignores it too", key)
		case value.Kind != yaml.MappingNode:
			c.set("taint."+key, value)
		case key == "mcp_tools":
			for tool, category := range pairs(value) {
				c.merge(yamledit.Nest([]string{"taint", key, tool}, category), category.Line)
			}
		default:
			for category, list := range pairs(value) {
				c.addEach("taint."+key+"."+category, items(list))
			}
		}
	}
	addOrphanedTools(c, at(node, "tools"))
	if len(items(at(node, "bash_patterns.safe"))) > 0 {
		c.note("bash_patterns.safe now comes before the built-in categories; in lockbox a default acting or unsafe pattern beat it.")
	}
}

// addOrphanedTools keeps lockbox's reading of a tool that was removed from one list and put in no other: it acts.
func addOrphanedTools(c *Conversion, tools *yaml.Node) {
	var entries []*yaml.Node
	for _, list := range pairs(tools) {
		entries = append(entries, items(list)...)
	}
	for _, entry := range entries {
		name, removed := strings.CutPrefix(entry.Value, "!")
		if removed && !slices.ContainsFunc(entries, func(other *yaml.Node) bool { return other.Value == name }) {
			c.add("taint.tools.acting", name, entry.Line)
		}
	}
}
