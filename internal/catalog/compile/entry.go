package compile

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// meaningKeys are the keys that a case may replace. "does" comes first because setting it clears the next two.
const (
	meaningKeys = "does note dry_run operands stdin output traits"
	entryKeys   = meaningKeys + " aliases same_flags packages ecosystem context default flags global_flags" +
		" any_flag style commands groups cases task lifecycle manifests launchers grammar examples"
	outputs = "default copy lines names word decoded secret setup"
	styles  = "posix gnu go tar"
)

// grammars lists the names that the grammar key takes. Package analyze/grammar implements each.
const grammars = "forge-edit forge-issue forge-item forge-logs forge-propose forge-reply " +
	"dd env fd find gh-api git-add git-checkout git-clean git-clone git-config git-plugin " +
	"git-reset kill mktemp parallel patch printenv shell test xargs " +
	"awk basename cargo-clean cut dirname echo go-env grep jobs ls perl printf pwd readlink realpath sed sqlite " +
	"compiler compose fuser kill-port lsof pgrep ps which whoami"

// keys reads an entry or a case. A bare string stands for its "does".
func (c *Compiler) keys(node *yaml.Node, valid string) map[string]*yaml.Node {
	if node.Kind == yaml.ScalarNode && node.ShortTag() != "!!null" {
		return map[string]*yaml.Node{"does": node}
	}
	keys := map[string]*yaml.Node{}
	for _, p := range c.pairs(node, 0) {
		if keys[p.key.Value] != nil {
			c.fail(p.key, "the key %q is given twice", p.key.Value)
		}
		if c.oneOf(p.key, "key", p.key.Value, strings.Fields(valid)) {
			keys[p.key.Value] = p.value
		}
	}
	return keys
}

func (c *Compiler) entry(at *yaml.Node, key string, node *yaml.Node, inherited []flagGroup) {
	if strings.Count(key, " ") > maxDepth {
		c.fail(at, "subcommands are nested too deeply")
		return
	}
	keys := c.keys(node, entryKeys)
	own, global := c.flags(keys["flags"]), c.flags(keys["global_flags"])
	inherited = slices.Concat(global, inherited)
	anyFlag := keys["any_flag"] != nil && c.oneOf(keys["any_flag"], "value", strings.ToLower(keys["any_flag"].Value), []string{"true", "false"}) &&
		strings.EqualFold(keys["any_flag"].Value, "true")

	fields := c.meaning(keys)
	add := func(name, value string) {
		if strings.TrimSpace(value) != "" {
			fields = append(fields, name+"="+value)
		}
	}
	for _, name := range []string{"default", "task"} {
		if keys[name] != nil {
			add(name, c.scalar(keys[name]))
		}
	}
	for _, name := range []string{"lifecycle", "manifests", "launchers", "groups"} {
		if keys[name] != nil {
			add(name, " "+strings.Join(c.words(keys[name]), " ")+" ")
		}
	}
	add("style", c.choice(keys["style"], "style", styles))
	add("grammar", c.choice(keys["grammar"], "grammar", grammars))
	add("ecosystem", c.choice(keys["ecosystem"], "ecosystem", strings.Join(names(catalog.Ecosystems()), " ")))
	add("context", c.choice(keys["context"], "context", strings.Join(names(effect.Contexts()), " ")))
	add("packages", c.otherNames(key, keys))
	if anyFlag {
		add("any_flag", "true")
	}
	add("commands", c.commands(key, keys["commands"], inherited))
	add("cases", c.cases(keys["cases"], slices.Concat(own, inherited), anyFlag))
	add("flags", encodeFlags(own))
	add("global_flags", encodeFlags(global))
	c.define(at, key, strings.Join(fields, "\t"))
	c.examples(keys["examples"])
}

func (c *Compiler) choice(node *yaml.Node, what, valid string) string {
	if node == nil {
		return ""
	}
	word := strings.ToLower(c.scalar(node))
	c.oneOf(node, what, word, strings.Fields(valid))
	return word
}

func (c *Compiler) meaning(keys map[string]*yaml.Node) []string {
	var fields []string
	for name := range strings.FieldsSeq(meaningKeys) {
		node := keys[name]
		if node == nil {
			continue
		}
		var value string
		switch name {
		case "does":
			value = c.checked(node, "action", actionNames())
		case "traits":
			value = c.checked(node, "trait", catalog.TraitNames[:])
		case "operands", "stdin":
			value = c.roles(node)
		case "output":
			value = c.choice(node, "output", outputs)
		default:
			value = c.scalar(node)
		}
		fields = append(fields, name+"="+value)
	}
	return fields
}

// checked reads a list of words from a vocabulary, in which "none" is the empty list.
func (c *Compiler) checked(node *yaml.Node, what string, valid []string) string {
	var words []string
	for _, word := range c.words(node) {
		if word = strings.ToLower(word); word != "none" && c.oneOf(node, what, word, valid) {
			words = append(words, word)
		}
	}
	return strings.Join(words, " ")
}

func (c *Compiler) roles(node *yaml.Node) string {
	roles := strings.ToLower(strings.Join(c.words(node), " "))
	for role := range strings.FieldsSeq(roles) {
		c.oneOf(node, "role", strings.TrimSuffix(role, "..."), roleNames())
	}
	if strings.Count(roles, "...") > 1 {
		c.fail(node, "only one role may end in ...")
	}
	return roles
}

func (c *Compiler) commands(parent string, node *yaml.Node, inherited []flagGroup) string {
	if node == nil {
		return ""
	}
	listed := " "
	for _, p := range c.pairs(node, 0) {
		names := slices.DeleteFunc(splitNames(p.key.Value), func(name string) bool { return strings.Contains(listed, " "+name+"=") })
		if strings.Contains(p.key.Value, "=") || len(strings.Fields(p.key.Value)) > strings.Count(p.key.Value, ",")+1 {
			c.fail(p.key, "%q: separate names with commas, and nest a deeper subcommand under its own commands key", p.key.Value)
		}
		if len(names) == 0 {
			continue
		}
		for _, name := range names {
			listed += name + "=" + names[0] + " "
		}
		c.entry(p.key, parent+" "+names[0], p.value, inherited)
	}
	return listed
}

func (c *Compiler) examples(node *yaml.Node) {
	if node == nil {
		return
	}
	for _, p := range c.pairs(node, 0) {
		c.Examples = append(c.Examples, Example{
			Program: c.program, Command: p.key.Value, Expect: c.scalar(p.value), Line: p.key.Line,
		})
	}
}

func actionNames() []string { return names(effect.Actions()) }

func roleNames() []string { return names(catalog.Roles()) }

func names[T ~string](values []T) []string {
	spelled := make([]string, len(values))
	for i, value := range values {
		spelled[i] = string(value)
	}
	return spelled
}
