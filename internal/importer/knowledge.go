package importer

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/config"
	"fairlead/internal/workspace"
)

// knowledgeFile is where command-verify keeps its knowledge, from the project's root.
func knowledgeFile(ws workspace.Workspace, root string) string {
	settings, _ := read(ws, path.Join(root, "command-verify.config.json"))
	return cmp.Or(textAt(settings, "knowledgeBasePath"), ".claude/knowledge.json")
}

func convertKnowledge(c *Conversion, node *yaml.Node) {
	for key, value := range pairs(node) {
		switch key {
		case "validationRules":
			for class, known := range pairs(value) {
				convertClass(c, class, known)
			}
		case "version", "lastUpdated", "metadata", "description", "$schema":
		case "filePatterns":
			c.lose("filePatterns: `fairlead scan` keeps no cache to invalidate")
		default:
			c.lose("%s: command-verify does not act on it either", key)
		}
	}
	if at(c.Settings, "knowledge.safe") != nil || at(c.Settings, "knowledge.dangerous") != nil {
		c.note("The entries also apply in the hook, where safe ones count as allowlisted and dangerous ones ask.")
	}
}

func convertClass(c *Conversion, class string, known *yaml.Node) {
	if !slices.Contains(config.Classes, class) {
		if class != "description" {
			c.lose("validationRules.%s: command-verify does not act on it either", class)
		}
		return
	}
	for key, list := range pairs(known) {
		switch key {
		case "exactMatches":
			c.addEach("knowledge."+class+".exact", items(list))
		case "patterns":
			for _, entry := range items(list) {
				c.add("knowledge."+class+".patterns", classPattern(class, entry.Value), entry.Line)
			}
		case "description":
		default:
			c.lose("validationRules.%s.%s: command-verify does not act on it either", class, key)
		}
	}
}

func classPattern(class, pattern string) string {
	// A leading ! would read as removing an entry.
	if strings.HasPrefix(pattern, "!") {
		pattern = "^" + pattern
	}
	if class == "skip" && pattern != "" && mayMatchTask(pattern) {
		return `(?!(?:npm|yarn|pnpm)\s+run\s)(?:` + pattern + ")"
	}
	return pattern
}

// mayMatchTask reports whether a pattern might match `npm run ...`, which command-verify never skips by pattern.
func mayMatchTask(pattern string) bool {
	pattern = strings.TrimPrefix(pattern, "^")
	start := pattern[:len(pattern)-len(strings.TrimLeftFunc(pattern, func(r rune) bool { return r == '/' || unicode.IsLetter(r) }))]
	return strings.Contains(pattern, "|") || slices.ContainsFunc([]string{"npm", "yarn", "pnpm"}, func(runner string) bool {
		return strings.HasPrefix(runner, start)
	})
}
