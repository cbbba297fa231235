package config

import (
	"slices"
	"strings"

	"fairlead/internal/policy"
)

// File returns the file of a layer, if one was found.
func (c *Config) File(layer policy.Layer) (File, bool) {
	for _, file := range c.Files {
		if file.Layer == layer {
			return file, true
		}
	}
	return File{}, false
}

// Setting is one thing that a file says.
type Setting struct {
	Line int
	// Key is the path to it: "allowlists.commands".
	Key   string
	Value string
}

// Withheld lists what the project's file says that does not apply until it is trusted.
func (c *Config) Withheld() []Setting {
	at := c.untrusted()
	if at < 0 {
		return nil
	}
	var settings []Setting
	for v := range c.layers[at].root.items() {
		switch level, _ := policy.ParseLevel(v.text); {
		case v.key == "version", v.key == "$schema", v.key == "safety_level" && level <= c.Policy.Level:
		case v.key == "remember_approvals" && !v.isTrue():
		case isCatalog(v.key):
			settings = append(settings, Setting{v.line, v.key, strings.TrimSpace(v.get("source").text)})
		default:
			settings = appendSettings(settings, v.key, v)
		}
	}
	return settings
}

func appendSettings(settings []Setting, key string, v value) []Setting {
	if v.kind == scalarValue {
		return append(settings, Setting{v.line, key, v.String()})
	}
	for item := range v.items() {
		switch {
		case key == "protected_branches" && !isRemoval(item.text):
		case key == "categories" && item.isTrue(), key == "judge" && isEndpoint(item.key), key == "rules" && isAskOrDeny(item):
		case v.kind == listValue:
			settings = append(settings, Setting{item.line, key, item.String()})
		default:
			settings = appendSettings(settings, key+"."+item.key, item)
		}
	}
	return settings
}

func (c *Config) untrusted() int {
	return slices.IndexFunc(c.layers, func(l *layer) bool { return !l.Trusted && !l.Broken })
}

// IfTrusted is the configuration as it would be with the project's file trusted, or nil if that would change nothing.
func (c *Config) IfTrusted() *Config {
	if len(c.Withheld()) == 0 {
		return nil
	}
	layers, at := slices.Clone(c.layers), c.untrusted()
	trusted := *layers[at]
	trusted.Trusted = true
	layers[at] = &trusted
	return assemble(c.Policy.Home, layers, c.Problems)
}
