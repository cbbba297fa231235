// Package catalog says what a program's subcommands, flags and operands mean.
//
// Entries are written in YAML (docs/reference/catalog.md) and compiled to a table: sorted
// lines of text, one for each program and subcommand, which are searched in
// place. A call therefore touches only the lines that it uses, and nothing is
// decoded at start-up. A line is a key, such as "git remote add", followed by
// tab-separated name=value fields.
package catalog

import (
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
)

// Table is a compiled catalog.
type Table string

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
	// Ecosystem is where a runner gets the package that its tool operand names.
	Ecosystem Ecosystem
	// Context is the kind of setting that says which system a client works on. Subcommands inherit it.
	Context effect.Context

	table Table
	// below holds the subcommands that were found, if the entry itself is kept in a memo.
	below *Memo
	// line is the key of the table's line. It differs from Key where a program only has another's flags.
	line string
	// name is what the program was called, which may be an alias.
	name      string
	packages  string
	launchers string
	style     string
	anyFlag   bool
	// passesWordsOn says that, in some case, an operand starts another command or is followed by a script's arguments.
	passesWordsOn bool
	flags         flagList
	globalFlags   flagList
	commands      string
	groups        string
	cases         string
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
	if name == "" || strings.ContainsAny(name, " \t\n") || strings.HasPrefix(name, packagePrefix) {
		return Entry{}, false
	}
	key := name
	fields, ok := t.find(key)
	if program, isAlias := strings.CutPrefix(fields, "alias="); isAlias {
		key = program
		fields, ok = t.find(key)
	}
	entry := Entry{Key: key, line: key, name: name, table: t}
	if borrowing, ok := strings.CutPrefix(fields, "same_flags="); ok {
		entry.line, borrowing, _ = strings.Cut(borrowing, "\t")
		fields, _ = t.find(entry.line)
		entry.decode(fields)
		for field := range strings.SplitSeq(borrowing, "\t") {
			name, value, _ := strings.Cut(field, "=")
			entry.set(name, value)
		}
		entry.passesWordsOn = entry.mayPassWordsOn()
		return entry, true
	}
	entry.decode(fields)
	return entry, ok
}

// Name is what the program was called, which may be an alias.
func (e *Entry) Name() string { return e.name }

// IsLauncher reports whether a project's own file of this name only starts the program.
func (e *Entry) IsLauncher() bool { return strings.Contains(e.launchers, " "+e.name+" ") }

// IsBorrowed reports whether the program only has the same flags as the one that the entry describes.
func (e *Entry) IsBorrowed() bool { return e.line != e.Key }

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

func (e *Entry) decode(fields string) {
	for field := range strings.SplitSeq(fields, "\t") {
		switch name, value, _ := strings.Cut(field, "="); name {
		case "default":
			e.Default = value
		case "task":
			e.Task = value
		case "lifecycle":
			e.Lifecycle = value
		case "launchers":
			e.launchers = value
		case "manifests":
			e.Manifests = value
		case "grammar":
			e.Grammar = value
		case "ecosystem":
			e.Ecosystem = Ecosystem(value)
		case "context":
			if e.line == e.Key {
				e.Context = effect.Context(value)
			}
		case "packages":
			e.packages = value
		case "style":
			e.style = value
		case "any_flag":
			e.anyFlag = true
		case "flags":
			e.flags = flagList(value)
		case "global_flags":
			e.globalFlags = flagList(value)
		case "commands":
			e.commands = value
		case "groups":
			e.groups = value
		case "cases":
			e.cases = value
		default:
			e.adopt(&e.Meaning, name, value)
		}
	}
	e.passesWordsOn = e.mayPassWordsOn()
}

func (e *Entry) mayPassWordsOn() bool {
	for roles, rest, more := e.Operands, e.cases, true; more; {
		for word := range strings.FieldsSeq(roles) {
			if role := Role(strings.TrimSuffix(word, "...")); role.StartsCommand() || role == Argument {
				return true
			}
		}
		_, rest, more = strings.Cut(rest, FieldSeparator+"operands=")
		roles, _, _ = strings.Cut(rest, FieldSeparator)
		roles, _, _ = strings.Cut(roles, CaseSeparator)
	}
	return false
}

// adopt sets a field of a meaning, as far as it is true of the program that was called.
func (e *Entry) adopt(meaning *Meaning, name, value string) {
	borrowed := e.IsBorrowed()
	switch {
	case borrowed && (name == "note" || name == "dry_run"):
		return
	case borrowed && name == "output" && value != "secret" && value != "decoded":
		// These two are warnings, which are safe to share. The others are promises.
		value = ""
	case name == "dry_run":
		// Someone who runs tofu has no terraform.
		program, _, _ := strings.Cut(e.Key, " ")
		if rest, ok := strings.CutPrefix(value, program+" "); ok {
			value = e.name + " " + rest
		}
	}
	meaning.set(name, value)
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
		m.Traits = traitsIn(value)
	}
}

// subcommand finds the entry below e that a word names. The commands field is " name=key name=key ".
func (e *Entry) subcommand(word string) (child Entry, exact, ok bool) {
	if known := e.below.load(word); known != nil {
		return *known, true, true
	}
	if e.commands == "" || strings.ContainsAny(word, " =") {
		return Entry{}, false, false
	}
	_, key, exact := strings.Cut(e.commands, " "+word+"=")
	if exact {
		key, _, _ = strings.Cut(key, " ")
	} else if key = e.patternKey(word); key == "" {
		return Entry{}, false, false
	}
	child = Entry{Key: e.Key + " " + key, line: e.line + " " + key, name: e.name, Context: e.Context, table: e.table}
	fields, ok := e.table.find(child.line)
	child.decode(fields)
	if exact && ok {
		e.below.store(word, &child)
	}
	return child, exact, ok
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

// Programs lists the table's programs that have an entry of their own.
func (t Table) Programs() []string {
	var names []string
	for line := range strings.Lines(string(t)) {
		key, fields, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		leadsElsewhere := strings.HasPrefix(fields, "alias=") || strings.HasPrefix(fields, "same_flags=")
		if !strings.Contains(key, " ") && !leadsElsewhere {
			names = append(names, key)
		}
	}
	return names
}
