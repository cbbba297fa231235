package compile

import (
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/catalog"
)

// flagGroup is one key under flags, with its role and traits.
type flagGroup struct {
	names   []string
	meaning string
}

func (c *Compiler) flags(node *yaml.Node) []flagGroup {
	if node == nil {
		return nil
	}
	var groups []flagGroup
	for _, p := range c.pairs(node, 0) {
		group := flagGroup{splitNames(p.key.Value), c.flagMeaning(p.value)}
		for _, name := range group.names {
			if !strings.ContainsAny(name[:1], "-+/") || strings.ContainsAny(name, "=;") {
				c.fail(p.key, "%q is no flag name: it starts with -, + or /, and holds no value", name)
			}
		}
		groups = append(groups, group)
	}
	return groups
}

func (c *Compiler) flagMeaning(node *yaml.Node) string {
	words := []string{string(catalog.None)}
	for _, word := range c.words(node) {
		word = strings.ToLower(word)
		if action, ok := strings.CutPrefix(word, "+"); ok {
			c.oneOf(node, "action", action, actionNames())
			words = append(words, word)
		} else if _, ok := catalog.ParseTrait(word); ok {
			words = append(words, word)
		} else if c.oneOf(node, "role or trait", word, append(roleNames(), catalog.TraitNames[:]...)) {
			words[0] = word
		}
	}
	if words[0] == string(catalog.None) && (slices.Contains(words, "optional") || slices.Contains(words, "pair")) {
		words[0] = string(catalog.Value)
	}
	return strings.Join(words, " ")
}

func encodeFlags(groups []flagGroup) string {
	var list strings.Builder
	for _, group := range groups {
		list.WriteString(" " + strings.Join(group.names, " ") + " :" + group.meaning + ";")
	}
	return list.String()
}

func (c *Compiler) cases(node *yaml.Node, flags []flagGroup, anyFlag bool) string {
	if node == nil {
		return ""
	}
	var cases []string
	for _, p := range c.pairs(node, 0) {
		terms := strings.Fields(c.scalar(p.key))
		for i, term := range terms {
			bare := strings.TrimPrefix(term, "!")
			terms[i] = term[:len(term)-len(bare)] + c.term(p.key, bare, flags, anyFlag)
		}
		keys := c.keys(p.value, meaningKeys+" flags")
		fields := append([]string{strings.Join(terms, " ")}, c.meaning(keys)...)
		if keys["flags"] != nil {
			fields = append(fields, "recast="+encodeFlags(c.flags(keys["flags"])))
		}
		cases = append(cases, strings.Join(fields, catalog.FieldSeparator))
	}
	return strings.Join(cases, catalog.CaseSeparator)
}

// term checks one term of a case, and spells out every name of the flags in it.
func (c *Compiler) term(at *yaml.Node, term string, flags []flagGroup, anyFlag bool) string {
	if comparison, ok := strings.CutPrefix(term, "operands"); ok {
		if len(comparison) < 2 || !strings.ContainsAny(comparison[:1], "=<>") || !isNumber(comparison[1:]) {
			c.fail(at, "%q should look like operands=0, operands>1 or operands<2", term)
		}
		return term
	}
	written, _, hasValue := strings.Cut(term, "=")
	if position, ok := strings.CutPrefix(written, "arg"); ok {
		if !hasValue || position != "" && !isNumber(position) {
			c.fail(at, "%q should look like arg=PATTERN or arg1=PATTERN", term)
		}
		return term
	}
	if written == "every" && hasValue {
		return term
	}
	written = strings.TrimSuffix(written, ",")
	names := strings.Split(written, "|")
	for _, name := range slices.Clone(names) {
		found := slices.IndexFunc(flags, func(g flagGroup) bool { return slices.Contains(g.names, name) })
		switch {
		case found < 0 && !anyFlag && name != catalog.CountFlag:
			c.fail(at, "the case names %q, which is not among the flags", name)
		case found >= 0 && len(flags[found].names) <= catalog.MostAliases:
			names = append(names, flags[found].names...)
		case found >= 0 && !strings.Contains(written, "|"):
			c.fail(at, "the case names %q, so list it under a key that holds only its own names", name)
		}
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), "|") + term[len(written):]
}

func isNumber(word string) bool {
	_, err := strconv.ParseUint(word, 10, 16)
	return err == nil
}
