package taint

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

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
	case effect.MCP:
		return ofMCP(call.Tool, overrides), true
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

func ofMCP(tool string, overrides *Options) Category {
	// The server's name says nothing about one tool: mcp__search__delete_index.
	if at := strings.LastIndex(tool, "__"); at >= 0 {
		tool = tool[at+len("__"):]
	}
	words := splitName(tool)
	fallback := parse(cmp.Or(overrides.MCPDefault, Acting.String()))
	switch {
	case slices.ContainsFunc(words, saysRead) && !saysAct(words):
		return Unsafe
	case fallback == Acting && slices.ContainsFunc(words, saysBrowse):
		return UnsafeActing
	default:
		return fallback
	}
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

// splitName splits snake_case, kebab-case and camelCase into lower-case words.
func splitName(name string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) })
}

func saysRead(word string) bool {
	return word == "get" || word == "list" || word == "read" || word == "search"
}

// saysBrowse picks tools that plainly bring in a page, whatever else they may do.
func saysBrowse(word string) bool {
	switch word {
	case "fetch", "browse", "navigate", "scrape", "crawl", "download":
		return true
	default:
		return false
	}
}

// saysAct tells get_workflow_run, which reads, from run_search and get_and_run, which may not.
func saysAct(words []string) bool {
	isObject := false
	for _, word := range words {
		switch word {
		case "create", "delete", "remove", "write", "send", "set", "put", "add", "edit", "modify", "replace", "insert",
			"upsert", "append", "upload", "publish", "execute", "exec", "invoke", "move", "rename", "drop", "destroy",
			"purge", "clear", "reset", "mark", "approve", "reject", "cancel", "submit", "save", "update", "push",
			"revoke", "grant", "enable", "disable", "kill", "restart", "apply", "assign", "pay", "buy", "notify":
			return true
		case "run", "post", "comment", "reply", "merge", "deploy", "commit", "patch", "open", "close", "start", "stop",
			"archive", "share", "trigger", "sync", "install", "invite", "transfer", "call", "forward", "import", "export":
			if !isObject {
				return true
			}
		case "and", "or", "then":
			isObject = false
		default:
			isObject = isObject || saysRead(word)
		}
	}
	return false
}
