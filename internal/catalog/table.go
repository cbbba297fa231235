// Package catalog says what a program's subcommands, flags and operands mean.
//
// Entries are written in YAML (docs/catalog.md) and compiled to a table: sorted
// lines of text, one for each program and subcommand, which are searched in
// place. A call therefore touches only the lines that it uses, and nothing is
// decoded at start-up. A line is a key, such as "git remote add", followed by
// tab-separated name=value fields.
package catalog

import (
	"strings"

	"fairlead/internal/text/wild"
)

// Table is a compiled catalog.
type Table string

// PackagePrefix starts the key of a line that leads from a package to its program.
const PackagePrefix = "package:"

// Entry describes a program or one of its subcommands. Lists are separated by spaces.
type Entry struct {
	// Key is the program's own name, followed by the subcommands that lead here.
	Key string
	Meaning
	Default   string
	Task      string
	Lifecycle string
	Manifests string
	Grammar   string

	table       Table
	style       string
	anyFlag     bool
	flags       flagList
	globalFlags flagList
	commands    string
	groups      string
	cases       string
}

// Meaning is the part of an entry that a case can replace.
type Meaning struct {
	Does     string
	Note     string
	DryRun   string
	Operands string
	Stdin    Role
	Output   string
	Traits   Trait

	// recast gives flags other roles.
	recast flagList
}

// Program finds a program by name or alias.
func (t Table) Program(name string) (Entry, bool) {
	if name == "" || strings.ContainsAny(name, " \t\n") {
		return Entry{}, false
	}
	fields, ok := t.find(name)
	if alias, isAlias := strings.CutPrefix(fields, "alias="); isAlias {
		name = alias
		fields, ok = t.find(name)
	}
	if !ok {
		return Entry{}, false
	}
	return t.decode(name, fields), true
}

func (t Table) find(key string) (fields string, ok bool) {
	rest := string(t)
	for rest != "" {
		// Searching forwards is vectorised, and backwards is not.
		start := len(rest)/2 + strings.IndexByte(rest[len(rest)/2:], '\n') + 1
		if start == len(rest) {
			start = 0
		}
		// A tab and a line break sort before all that a key holds, so the line need not be cut to compare it.
		switch line := rest[start:]; {
		case line < key:
			_, rest, _ = strings.Cut(line, "\n")
		case strings.HasPrefix(line, key) && (len(line) == len(key) || line[len(key)] <= '\n'):
			line, _, _ = strings.Cut(line[len(key):], "\n")
			return strings.TrimPrefix(line, "\t"), true
		default:
			rest = rest[:start]
		}
	}
	return "", false
}

func (t Table) decode(key, fields string) Entry {
	entry := Entry{Key: key, table: t}
	for field := range strings.SplitSeq(fields, "\t") {
		switch name, value, _ := strings.Cut(field, "="); name {
		case "default":
			entry.Default = value
		case "task":
			entry.Task = value
		case "lifecycle":
			entry.Lifecycle = value
		case "manifests":
			entry.Manifests = value
		case "grammar":
			entry.Grammar = value
		case "style":
			entry.style = value
		case "any_flag":
			entry.anyFlag = true
		case "flags":
			entry.flags = flagList(value)
		case "global_flags":
			entry.globalFlags = flagList(value)
		case "commands":
			entry.commands = value
		case "groups":
			entry.groups = value
		case "cases":
			entry.cases = value
		default:
			entry.set(name, value)
		}
	}
	return entry
}

func (m *Meaning) set(name, value string) {
	switch name {
	case "does":
		// A note describes the action beside it, not one that replaces it.
		m.Does, m.Note, m.DryRun = value, "", ""
	case "note":
		m.Note = value
	case "dry_run":
		m.DryRun = value
	case "operands":
		m.Operands = value
	case "stdin":
		m.Stdin = Role(value)
	case "recast":
		m.recast = flagList(value)
	case "output":
		m.Output = value
	case "traits":
		m.Traits = 0
		for word := range strings.FieldsSeq(value) {
			trait, _ := ParseTrait(word)
			m.Traits |= trait
		}
	}
}

// subcommand finds the entry below e that a word names. The commands field is " name=key name=key ".
func (e *Entry) subcommand(word string) (child Entry, exact, ok bool) {
	if e.commands == "" || strings.ContainsAny(word, " =") {
		return Entry{}, false, false
	}
	_, key, exact := strings.Cut(e.commands, " "+word+"=")
	if exact {
		key, _, _ = strings.Cut(key, " ")
	} else if key = e.patternKey(word); key == "" {
		return Entry{}, false, false
	}
	key = e.Key + " " + key
	fields, ok := e.table.find(key)
	return e.table.decode(key, fields), exact, ok
}

func (e *Entry) patternKey(word string) string {
	if !strings.Contains(e.commands, "*") || e.hasGroup(word) {
		return ""
	}
	for pair := range strings.FieldsSeq(e.commands) {
		if pattern, key, _ := strings.Cut(pair, "="); wild.Match(pattern, word) {
			return key
		}
	}
	return ""
}

func (e *Entry) hasGroup(word string) bool {
	return e.groups != "" && !strings.Contains(word, " ") && strings.Contains(e.groups, " "+word+" ")
}

// Programs lists the table's programs, without their aliases.
func (t Table) Programs() []string {
	var names []string
	for line := range strings.Lines(string(t)) {
		key, fields, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		if !strings.Contains(key, " ") && !strings.HasPrefix(fields, "alias=") {
			names = append(names, key)
		}
	}
	return names
}
