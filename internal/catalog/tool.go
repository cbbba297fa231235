package catalog

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fairlead/internal/text/wild"
)

// Profile is what is known about an MCP tool. docs/reference/catalog.md describes each key.
type Profile struct {
	// Needs are the terms that a call's arguments must meet, since servers share the names of tools.
	Needs              string
	Does, Note, Target string
	// Traits are of [ToolTraits], separated by spaces.
	Traits string
	Input  []ToolInput

	cases string
}

// ToolInput gives roles to an argument, or to a template that is filled with several.
type ToolInput struct {
	Source string
	// Roles are separated by spaces, and may include [Perhaps].
	Roles string
}

// The roles that only a tool's argument has.
const (
	// Content is what the tool writes to its files.
	Content Role = "content"
	GraphQL Role = "graphql"
	Cypher  Role = "cypher"
	// Page is an address that a browser goes to, and stays at.
	Page Role = "page"
	// Search is a path whose files are searched.
	Search Role = "search"
	// Perhaps marks a guess: only what is recognised in the argument counts.
	Perhaps Role = "perhaps"
)

// ToolRoles lists the roles of a tool's arguments.
func ToolRoles() []Role {
	roles := []Role{
		Value, List, Read, Load, Write, Edit, Append, Create, Delete, Copy, Move, Dest, Dir, Pattern, Include, Upload,
		URL, Method, Data, Shell, Command, RemoteCommand, PID, Content, GraphQL, Cypher, Page, Search, Perhaps,
	}
	for _, language := range Languages() {
		roles = append(roles, Code+":"+Role(language), File+":"+Role(language))
	}
	return roles
}

// The traits of a tool.
const (
	// PrivateData says that its answer is neither the project's nor public.
	PrivateData = "private"
	// OnPage says that it works on whichever page the browser is at.
	OnPage = "on-page"
	// LocalFiles says that it does no more than its paths say, if they are on this machine.
	LocalFiles = "local-files"
	// Replies and OpensIssue say that it adds to a discussion, and EditsPullRequest that it proposes a branch.
	Replies          = "reply"
	OpensIssue       = "open-issue"
	EditsPullRequest = "pull-request"
)

// ToolTraits lists the traits of a tool.
func ToolTraits() []string {
	return []string{PrivateData, OnPage, LocalFiles, Replies, OpensIssue, EditsPullRequest}
}

// ToolPatternsKey is the key of the line that lists the names of tools which hold a star.
const ToolPatternsKey = "tools:"

// ToolKey is the key of the nth line, from 0, for tools of one name.
func ToolKey(name string, n int) string { return "tool:" + name + ":" + strconv.Itoa(n) }

// PlainName makes drop-database, drop_database and dropDatabase one name, of a tool or of an argument.
func PlainName(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r <= ' ' {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// Tool finds the first profile for one of the names whose needs hold, and applies its first case that holds.
func (t Table) Tool(names []string, holds func(terms string) bool) (Profile, bool) {
	keys := slices.Clone(names)
	patterns, _ := t.find(ToolPatternsKey)
	for pattern := range strings.FieldsSeq(patterns) {
		if slices.ContainsFunc(names, func(name string) bool { return wild.Match(pattern, name) }) {
			keys = append(keys, pattern)
		}
	}
	for _, key := range keys {
		for n := 0; ; n++ {
			fields, ok := t.find(ToolKey(key, n))
			if !ok {
				break
			}
			var tool Profile
			if tool.decode(fields, "\t"); holds(tool.Needs) {
				tool.applyCase(holds)
				return tool, true
			}
		}
	}
	return Profile{}, false
}

func (t *Profile) applyCase(holds func(terms string) bool) {
	for one := range strings.SplitSeq(t.cases, CaseSeparator) {
		if terms, fields, ok := strings.Cut(one, FieldSeparator); ok && holds(terms) {
			t.decode(fields, FieldSeparator)
			return
		}
	}
}

func (t *Profile) decode(fields, separator string) {
	for field := range strings.SplitSeq(fields, separator) {
		switch name, value, _ := strings.Cut(field, "="); name {
		case "needs":
			t.Needs = value
		case "does":
			t.Does, t.Note = value, ""
		case "note":
			t.Note = value
		case "target":
			t.Target = value
		case "traits":
			t.Traits = value
		case "cases":
			t.cases = value
		case "input":
			roles, source, _ := strings.Cut(value, "=")
			t.Give(source, Role(roles))
		}
	}
}

// Give sets the role of an argument or a template, in place of any that it had.
func (t *Profile) Give(source string, roles Role) {
	t.Input = slices.DeleteFunc(t.Input, func(in ToolInput) bool { return in.Source == source })
	t.Input = append(t.Input, ToolInput{Source: source, Roles: string(roles)})
}
