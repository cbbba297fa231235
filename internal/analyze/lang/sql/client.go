package sql

import (
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

func (r *reader) startsClientCommand(s string, atStart bool) bool {
	if r.dialect == sqlite {
		return atStart && (s[0] == '.' || s[0] == '#')
	}
	name := strings.ToLower(s[:span(s, isLetter)])
	isMySQLWord := r.dialect == mysql && atStart && text.Among(name, "system source tee pager edit delimiter connect use")
	return s[0] == '\\' || isMySQLWord
}

// clientCommand handles the command that s starts with. It returns the text
// after it, and whether the command ends the statement before it.
func (r *reader) clientCommand(s string) (rest string, sends bool) {
	line, rest, _ := strings.Cut(s, "\n")
	r.requireKnown(line)
	switch r.dialect {
	case sqlite:
		if line[0] == '.' {
			r.dotCommand(cutWord(strings.TrimSpace(line[1:])))
		}
		return rest, false
	case mysql:
		return r.mysqlCommand(s, line, rest)
	}
	size := 1 + span(line[1:], func(c byte) bool { return c > ' ' && c != '\\' && c != '!' })
	if size == 1 {
		size = min(2, len(line))
	}
	name, argument := line[1:size], strings.TrimSpace(line[size:])
	takesLine := text.Among(name, "! copy") || strings.HasPrefix(argument, "|") || name == `\`
	if next := strings.IndexByte(line[size:], '\\'); next >= 0 && !takesLine {
		argument, rest = strings.TrimSpace(line[size:size+next]), s[size+next:]
		if strings.ContainsAny(argument, "'\"`") {
			r.unknown("has a psql command that is not understood")
		}
	}
	if name == `\` || name == ";" {
		return s[size:], name == ";"
	}
	r.psqlCommand(name, argument)
	return rest, text.Among(name, "g gx gset r")
}

const harmlessPSQLCommands = `x a t H f C T q quit echo qecho warn timing pset set unset encoding h help ? p print r gset
	gdesc if elif else endif errverbose restrict unrestrict .`

func (r *reader) psqlCommand(name, argument string) {
	if name != "!" && name != "copy" {
		for i, piece := range strings.Split(argument, "`") {
			if i%2 == 1 {
				r.shell(piece)
			}
		}
	}
	base := strings.TrimRight(name, "+")
	setsFromCommand := name == "set" && strings.Contains(argument, "`")
	setsPager := name == "pset" && strings.Contains(argument, "pager") && !strings.Contains(argument, "off")
	switch {
	case name == "!":
		r.shell(argument)
	case name == "copy":
		r.nested("copy " + quotePath(argument))
	case text.Among(name, "i ir include include_relative"):
		r.include(argument)
	case text.Among(name, "o out g gx w write"):
		r.output(argument)
	case text.Among(name, "e edit ef ev password prompt"):
		r.does(effect.Interactive, "")
	case strings.HasPrefix(name, "d"), text.Among(base, "l list lx z sf sv conninfo lo_list c connect"):
		r.does(effect.Query, "")
	case setsFromCommand, setsPager, !text.Among(name, harmlessPSQLCommands):
		r.unknown("has a psql command that is not understood")
	}
}

// quotePath puts quotes around the bare file name that \copy accepts.
func quotePath(argument string) string {
	words := strings.Split(argument, " ")
	for i := 1; i < len(words); i++ {
		follows := text.Among(strings.ToLower(words[i-1]), "to from") && !strings.Contains(strings.Join(words[i:], ""), ")")
		if follows && strings.ContainsAny(words[i], "./") && !strings.Contains(words[i], "'") {
			words[i] = "'" + strings.TrimSuffix(words[i], ";") + "'"
			break
		}
	}
	return strings.Join(words, " ")
}

func (r *reader) mysqlCommand(s, line, rest string) (string, bool) {
	name, argument := cutWord(line)
	if line[0] == '\\' {
		name, argument = line[:min(2, len(line))], strings.TrimSpace(line[min(2, len(line)):])
	}
	// A change of case can change the length.
	afterName := s[len(name):]
	if line[0] != '\\' {
		name = strings.ToLower(name)
	}
	switch name {
	case `\g`, `\G`, `\c`, `\q`, `\s`:
		return s[2:], true
	case "use", `\u`:
		// The name ends at a semicolon or at the end of the line.
		if end := strings.IndexAny(line[1:], `;\`); end >= 0 {
			return s[end+1:], true
		}
	case "system", `\!`, "pager", `\P`:
		r.shell(argument)
		r.afterSemicolon(argument)
	case "source", `\.`:
		file, _, _ := strings.Cut(argument, ";")
		r.include(file)
		r.afterSemicolon(argument)
	case "tee", `\T`:
		file, _, _ := strings.Cut(argument, ";")
		r.file(effect.Append, unquote(file))
		r.afterSemicolon(argument)
	case "delimiter", `\d`:
		r.unknown("changes how statements are split")
		r.afterSemicolon(argument)
	default:
		r.unknown("has a mysql command that is not understood")
		return afterName, false
	}
	return rest, false
}

func (r *reader) afterSemicolon(argument string) {
	if _, more, ok := strings.Cut(argument, ";"); ok {
		r.nested(more)
	}
}

func (r *reader) dotCommand(name, argument string) {
	words := strings.Fields(argument)
	last := ""
	if len(words) > 0 {
		last = unquote(words[len(words)-1])
	}
	switch name {
	case "tables", "table", "tab", "schema", "sch", "fullschema", "indexes", "indices", "index", "databases", "dbinfo", "dump", "show", "sha3sum", "lint":
		r.does(effect.Query, "")
	case "headers", "header", "head", "mode", "width", "separator", "nullvalue", "timer", "timeout", "echo", "print", "bail", "changes",
		"eqp", "explain", "stats", "help", "quit", "q", "exit", "version", "maxrows", "maxwidth":
	case "shell", "system", "sh":
		r.shell(unquote(argument))
	case "read":
		if command, ok := strings.CutPrefix(unquote(argument), "|"); ok {
			r.shell(command)
			r.unknown("runs the SQL that a command prints")
		} else {
			r.include(argument)
		}
	case "output", "once", "log":
		r.output(argument)
	case "backup", "save", "clone":
		if strings.ContainsAny(argument, `'"`) {
			last = unquote(argument)
		}
		r.file(effect.Write, last)
	case "import":
		r.does(effect.DataChange, "loads rows into "+last)
		if _, command, ok := strings.Cut(argument, "|"); ok {
			command, _, _ = strings.Cut(strings.ReplaceAll(command, `"`, "'"), "'")
			r.shell(command)
		}
	case "restore":
		r.does(effect.DataLoss, "replaces the database with a backup")
	case "open":
		if len(words) > 1 && !strings.HasSuffix(words[0], "-readonly") {
			r.does(effect.DataLoss, "may empty the database that it opens")
		}
		r.file(effect.Read, last)
	default:
		r.unknown("has a dot-command that is not known")
	}
}

func (r *reader) include(file string) {
	if file = unquote(file); file == "" {
		r.unknown("runs a file that it does not name")
		return
	}
	r.add(lang.Step{Code: &lang.Code{Language: r.dialect, File: file}})
}

// output handles a command that sends results to a file or down a pipe.
func (r *reader) output(argument string) {
	target := unquote(argument)
	switch command, isPipe := strings.CutPrefix(target, "|"); {
	case isPipe:
		r.shell(command)
		r.unknown("sends its results to a command")
	case strings.HasPrefix(target, "-") || strings.ContainsAny(target, "(:`"):
		r.unknown("sends its results to a place that is not understood")
	case target != "" && target != "stdout":
		r.file(effect.Write, target)
	}
}

func cutWord(line string) (first, rest string) {
	size := span(line, func(c byte) bool { return c > ' ' })
	return line[:size], strings.TrimSpace(line[size:])
}

func unquote(s string) string {
	s = strings.TrimSpace(s)
	if len(s) > 1 && (s[0] == '\'' || s[0] == '"') && strings.IndexByte(s[1:], s[0]) == len(s)-2 {
		return s[1 : len(s)-1]
	}
	return s
}
