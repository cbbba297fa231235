package taint

import (
	"slices"

	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
)

// namedTool is the category that a person gave to a call's tool.
func namedTool(call *effect.Call, overrides *Options) (Category, bool) {
	for _, list := range listOrder {
		if names := overrides.Tools[list.name]; len(names) > 0 && NamesTool(names, call) {
			return list.category, true
		}
	}
	if call.Kind != effect.MCP {
		return Safe, false
	}
	return namedMCP(call.Tool, overrides.MCPTools)
}

// NamesTool reports whether one of the globs names a call's tool.
func NamesTool(globs []string, call *effect.Call) bool {
	return call.UsesTool(func(tool string) bool {
		return slices.ContainsFunc(globs, func(glob string) bool { return wild.Match(glob, tool) })
	}, true)
}

// ofTool is the category of a call that its tool's name settles.
func ofTool(call *effect.Call, overrides *Options) (Category, bool) {
	if category, ok := namedTool(call, overrides); ok {
		return category, true
	}
	switch call.Kind {
	case effect.WebSearch:
		return Unsafe, true
	case effect.Bookkeeping:
		return Safe, true
	case effect.OtherTool:
		return Acting, true
	default:
		return Safe, false
	}
}

// byDefault is the person's mcp_default, for a tool that has no profile and is not plainly a read.
func byDefault(call *effect.Call, analysis *effect.Analysis, overrides *Options) (Category, bool) {
	isChosen := overrides.MCPDefault != "" && parse(overrides.MCPDefault) != Acting
	if !isChosen || call.Kind != effect.MCP || analysis.Parts[0].Match == effect.ExactMatch {
		return Safe, false
	}
	acts := slices.ContainsFunc(analysis.Effects, func(e effect.Effect) bool { return ofEffect(&e).Acts() })
	return parse(overrides.MCPDefault), acts
}

// namedMCP prefers the exact name, then the longest glob, then the stricter category.
func namedMCP(tool string, categories map[string]string) (Category, bool) {
	if name, ok := categories[tool]; ok {
		return parse(name), true
	}
	found, longest := Safe, 0
	for glob, name := range categories {
		switch {
		case len(glob) < longest || !wild.Match(glob, tool):
		case len(glob) == longest:
			found |= parse(name)
		default:
			found, longest = parse(name), len(glob)
		}
	}
	return found, longest > 0
}
