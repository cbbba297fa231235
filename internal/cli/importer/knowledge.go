package importer

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/config"
	"fairlead/internal/config/yamledit"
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
				convertClass(c, class, known, triedBefore(value, class))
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

func convertClass(c *Conversion, class string, known *yaml.Node, before []string) {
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
				c.add("knowledge."+class+".patterns", yielding(classPattern(class, entry.Value), before), entry.Line)
			}
		case "description":
		default:
			c.lose("validationRules.%s.%s: command-verify does not act on it either", class, key)
		}
	}
}

// triedBefore lists, as patterns, the entries that take precedence over a class in command-verify but not in fairlead.
// Dangerous entries keep their place.
func triedBefore(rules *yaml.Node, class string) (patterns []string) {
	order := []string{"skip", "safe", "conditional"}
	for _, other := range order[:max(0, slices.Index(order, class))] {
		for _, entry := range items(at(rules, other+".exactMatches")) {
			patterns = append(patterns, regexp.QuoteMeta(entry.Value)+"$")
		}
		for _, entry := range items(at(rules, other+".patterns")) {
			if pattern := classPattern(other, entry.Value); config.Check(yamledit.Nest([]string{"knowledge", other, "patterns"}, yamledit.String(pattern))) == nil {
				patterns = append(patterns, pattern)
			}
		}
	}
	return patterns
}

// yielding rewrites a pattern so that it does not match what the others match, if they could overlap.
func yielding(pattern string, others []string) string {
	own, guards := literalStart(pattern), strings.Builder{}
	for _, other := range others {
		if start := literalStart(other); strings.HasPrefix(own, start) || strings.HasPrefix(start, own) {
			guards.WriteString("(?!" + other + ")")
		}
	}
	if guards.Len() == 0 || pattern == "" {
		return pattern
	}
	return guards.String() + "(?:" + pattern + ")"
}

// literalStart is text that every match of a pattern starts with.
func literalStart(pattern string) string {
	if pattern = strings.TrimPrefix(pattern, "^"); strings.Contains(pattern, "|") && !strings.Contains(strings.SplitN(pattern, "|", 2)[0], "(") {
		return ""
	}
	end := strings.IndexAny(pattern+"$", `\.[(*?+{$`)
	if end > 0 && strings.IndexByte("*?{", (pattern + "$")[end]) >= 0 {
		end--
	}
	return pattern[:end]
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
