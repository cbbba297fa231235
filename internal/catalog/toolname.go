package catalog

import (
	"slices"
	"strings"

	"fairlead/internal/effect"
)

// ToolName is the full name of an MCP tool, from which a little can be told.
type ToolName string

// own leaves out the server's name, which says nothing about one tool: mcp__search__delete_index.
func (n ToolName) own() string {
	if at := strings.LastIndex(string(n), "__"); at >= 0 {
		return string(n[at+len("__"):])
	}
	return string(n)
}

// OnlyReads reports whether the name says that the tool reads, and not that it acts.
func (n ToolName) OnlyReads() bool {
	words := SplitName(n.own())
	return slices.ContainsFunc(words, saysRead) && !saysAct(words)
}

// Browses reports whether the name says that the tool brings in a page.
func (n ToolName) Browses() bool { return slices.ContainsFunc(SplitName(n.own()), saysBrowse) }

// Holds reports whether one of the pieces is in the tool's own name.
func (n ToolName) Holds(pieces ...string) bool {
	name := strings.ToLower(n.own())
	return slices.ContainsFunc(pieces, func(piece string) bool { return strings.Contains(name, piece) })
}

// FileAction is what a tool for files does to its paths. It is "" for any other tool.
func (n ToolName) FileAction(hasDestination bool) effect.Action {
	switch {
	case !n.Holds("file", "director", "folder") && !strings.Contains(strings.ToLower(string(n)), "filesystem"):
		return ""
	case n.Holds("delete", "remove"):
		return effect.Delete
	case n.Holds("write", "edit", "create", "append", "update", "replace", "save"):
		return effect.Edit
	case n.Holds("move", "rename") && hasDestination:
		return effect.Move
	case n.Holds("read", "content", "view", "open", "upload"):
		return effect.Read
	default:
		return effect.List
	}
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
