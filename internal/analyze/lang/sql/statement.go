package sql

import (
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text"
)

type statement []token

func (s statement) at(i int) token {
	if i < 0 || i >= len(s) {
		return token{}
	}
	return s[i]
}

// is reports whether token i is one of the listed words or symbols.
func (s statement) is(i int, list string) bool {
	t := s.at(i)
	return t.kind <= word && text.Among(t.text, list)
}

func (s statement) index(list string) int {
	for i := range s {
		if s.is(i, list) {
			return i
		}
	}
	return -1
}

// outer finds a listed word outside brackets. It gives the end of the enclosing bracket if there is none.
func (s statement) outer(list string) int {
	for i, depth := 0, 0; i < len(s); i++ {
		switch {
		case s.is(i, "("):
			depth++
		case s.is(i, ")") && depth > 0:
			depth--
		case depth == 0 && s.is(i, list), s.is(i, ")"):
			return i
		}
	}
	return len(s)
}

// name returns the dotted name at or after token i.
func (s statement) name(i int) string {
	for s.is(i, "if not exists only table from into concurrently ignore") {
		i++
	}
	name := s.at(i).text
	for ; s.is(i+1, ".") && len(name) < 100; i += 2 {
		name += "." + s.at(i+2).text
	}
	return name
}

func (r *reader) statement(s statement) {
	if !r.afford(s) {
		return
	}
	for s.is(0, "(") {
		s = s[1:]
	}
	if len(s) == 0 {
		return
	}
	switch verb := s[0].text; {
	case s[0].kind != word:
		r.unknown("runs SQL that is not understood")
	case text.Among(verb, "explain describe desc summarize"):
		r.explain(s)
	case text.Among(verb, "select with values table from pivot unpivot declare"):
		if !r.writes(s) {
			r.does(effect.Query, "")
		}
		r.into(s)
		r.calls(s)
	case verb == "show":
		r.does(effect.Query, "")
		r.calls(s)
		r.writes(s[min(3, len(s)):])
	case verb == "pragma":
		r.pragma(s)
	case verb == "copy":
		r.copy(s)
	case text.Among(verb, "set reset"):
		r.set(s)
	case text.Among(verb, "begin start commit end rollback abort savepoint release use fetch close deallocate discard help go quit exit status detach"):
		if r.writes(s); s.is(1, "slave replica group_replication prepared") || len(s) > 12 || s.index("( select") >= 0 {
			r.unknown("runs SQL that is not understood")
		}
	default:
		r.change(s)
	}
}

// explain judges the statement inside, where the database would run it.
func (r *reader) explain(s statement) {
	r.does(effect.Query, "")
	if start := s.index("select with insert update delete merge create execute values refresh declare copy"); start > 0 {
		if s[:start].index("analyze analyse") >= 0 || s.is(start, "select") || s.index("drop truncate") >= 0 {
			r.statement(s[start:])
		}
	} else {
		r.writes(s)
		r.calls(s)
	}
}

func (r *reader) set(s statement) {
	if s.is(1, "global persist persist_only password master slave replica default") || s.index("global persist statement") >= 0 {
		r.does(effect.DataChange, "changes a setting of the database server")
	}
	// These change how later text is split into strings, or what a name means.
	if s.index("standard_conforming_strings sql_mode backslash_quote temp_directory log_query_path profiling_output profile_output") >= 0 {
		r.unknown("changes how SQL is read or where files go")
	}
	r.writes(s)
	r.calls(s)
}

func (r *reader) change(s statement) {
	verb, last := s[0].text, s[len(s)-1]
	switch {
	case verb == "do" || verb == "prepare" || verb == "execute" || verb == "exec":
		for _, t := range s {
			if t.kind == literal {
				r.nested(t.text)
			}
		}
		r.writes(s)
		r.unknown("runs a procedure in the database")
	case verb == "attach":
		at := slices.IndexFunc(s, func(t token) bool { return t.kind == literal })
		if !s.is(at+1, "as (") && at != len(s)-1 {
			at = -1
		}
		r.file(effect.Read, s.at(at).text)
	case verb == "vacuum" && s.index("into") > 0 && last.kind == literal:
		r.file(effect.Write, last.text)
	case verb == "alter":
		r.alter(s)
	case verb == "create" && s.is(1, "or") && s.is(3, "table database schema"):
		r.does(effect.DataLoss, "replaces the "+s[3].text+" "+s.name(4))
	case verb == "create" && s.is(1, "temp temporary") && s.is(2, "table view") && s.index("as") > 0:
		r.statement(s[s.index("as")+1:])
	case verb == "create":
		r.does(effect.DataChange, "changes the schema")
	case text.Among(verb, "shutdown restart"):
		r.does(effect.Service, "stops the database server")
	case text.Among(verb, "purge flashback"):
		r.does(effect.DataLoss, "purges stored data")
	case r.writes(s):
		r.files(s)
	case text.Among(verb, "insert update replace upsert merge grant revoke comment rename vacuum analyze analyse reindex cluster refresh "+
		"lock unlock optimize repair flush kill checkpoint notify reassign security load import"):
		r.does(effect.DataChange, "changes the database")
		r.files(s)
	default:
		r.unknown("runs SQL that is not understood")
	}
}

func (r *reader) alter(s statement) {
	r.does(effect.DataChange, "changes the schema")
	for i := range s {
		keepsRows := s.is(i+1, "constraint default not index key primary foreign check identity expression")
		if s.is(i, "drop truncate") && !keepsRows || s.is(i, "delete") && s.is(i+1, "where") {
			r.does(effect.DataLoss, "drops part of "+s.name(2))
		}
	}
}

const writingVerbs = "drop truncate delete update insert merge create alter grant exec execute call shutdown"

// isNoVerb reports whether the word at i stands where only a name or a clause's keyword can, as in FOR UPDATE.
func (s statement) isNoVerb(i int) bool { return s.is(i-1, ". as on for") || s.is(i+1, "( ) ,") }

// writes finds the verbs that write, wherever they stand, since a WITH clause
// can hold them and some databases need no semicolon before them.
func (r *reader) writes(s statement) (found bool) {
	for i, t := range s {
		if !s.is(i, writingVerbs) || s.isNoVerb(i) {
			continue
		}
		switch {
		case t.text == "drop":
			r.does(effect.DataLoss, strings.TrimSpace("drops the "+s.at(i+1).text+" "+s.name(i+2)))
		case t.text == "truncate":
			r.does(effect.DataLoss, "empties the table "+s.name(i+1))
		case t.text == "update" && s.is(i-1, "key"):
			continue
		case s.is(i, "delete update") && !s.is(i-1, "then do") && r.afford(s[i:]) && !narrows(s[i:], maxDepth):
			r.does(effect.DataLoss, t.text+"s every row of "+s.name(i+1))
		case t.text == "insert" && s.is(i+1, "overwrite"):
			r.does(effect.DataLoss, "overwrites the table "+s.name(i+2))
		case s.is(i, "delete update insert merge") && !s.is(i-1, "then do"):
			r.does(effect.DataChange, "changes rows of "+s.name(i+1))
		default:
			r.does(effect.DataChange, "changes the database")
		}
		found = true
	}
	return found
}

// narrows reports whether a DELETE or UPDATE has a WHERE that can leave rows out.
func narrows(s statement, depth int) bool {
	where := s.outer("where")
	if !s.is(where, "where") {
		return false
	}
	condition := s[where+1:]
	return !alwaysHolds(condition[:condition.outer("returning order limit")], depth)
}

func alwaysHolds(condition statement, depth int) bool {
	if depth == 0 {
		return true
	}
	if parts := condition.split("or"); len(parts) > 1 {
		return slices.ContainsFunc(parts, func(part statement) bool { return alwaysHolds(part, depth-1) })
	}
	if parts := condition.split("and"); len(parts) > 1 {
		return !slices.ContainsFunc(parts, func(part statement) bool { return !alwaysHolds(part, depth-1) })
	}
	if condition.is(0, "(") && condition[1:].outer("") == len(condition)-2 {
		return alwaysHolds(condition[1:len(condition)-1], depth-1)
	}
	if sides := condition.split("="); len(sides) == 2 && slices.Equal(sides[0], sides[1]) {
		return true
	}
	if condition.is(1, "like") && condition.at(2).text == "%" && len(condition) == 3 {
		return true
	}
	return !slices.ContainsFunc(condition, func(t token) bool {
		return t.kind == quotedName || t.kind == word && !text.Among(t.text, "true false not null is in like")
	})
}

func (s statement) split(separator string) (parts []statement) {
	for {
		at := s.outer(separator)
		if parts = append(parts, s[:at]); at == len(s) {
			return parts
		}
		s = s[at+1:]
	}
}

// into handles a SELECT that puts its rows somewhere.
func (r *reader) into(s statement) {
	for i := range s {
		switch {
		case !s.is(i, "into") || s.is(i+1, "@") || s.is(i-1, "insert merge"):
		case s.is(i+1, "outfile dumpfile"):
			r.does(effect.DataChange, "writes a file on the database server")
			r.file(effect.Write, s.at(i+2).text)
		default:
			r.does(effect.DataChange, "creates the table "+s.name(i+1))
		}
	}
}

func (r *reader) copy(s statement) {
	at := s.outer("to from")
	if s.is(at, "from") {
		r.does(effect.DataChange, "loads rows into "+s.name(1))
	} else if r.does(effect.Query, ""); s.is(1, "(") && s.is(at-1, ")") {
		r.statement(s[2 : at-1])
	}
	switch target := s.at(at + 1); {
	case s.is(at+1, "stdin stdout pstdin pstdout"):
	case s.is(at+1, "program"):
		r.does(effect.DataChange, "runs a program for the database")
		r.shell(s.at(at + 2).text)
	case target.kind != literal:
		r.unknown("copies rows to or from a place that is not understood")
	case s.is(at, "from"):
		r.file(effect.Read, target.text)
	default:
		r.file(effect.Write, target.text)
	}
}

func (r *reader) pragma(s statement) {
	at := 1
	if s.is(2, ".") {
		at = 3
	}
	switch {
	case s.is(at, readingPragmas), s.is(at, storedPragmas) && len(s) == at+1:
		r.does(effect.Query, "")
	case s.is(at, storedPragmas+" optimize wal_checkpoint incremental_vacuum"):
		r.does(effect.DataChange, "changes the database's settings")
	default:
		r.unknown("uses a PRAGMA that is not known")
	}
}

// calls objects to each function that is not known to be pure.
func (r *reader) calls(s statement) {
	r.files(s)
	for i, t := range s {
		if t.kind != word && t.kind != quotedName || !s.is(i+1, "(") || s.is(i-1, ":: as with recursive") {
			continue
		}
		isQualified := s.is(i-1, ".") && !s.is(i-2, "pg_catalog")
		switch {
		case s.is(i, changingFunctions):
			r.does(effect.DataChange, "calls "+t.text+", which changes the database")
		case !isQualified && t.kind == word && isPure(t.text):
		case r.afford(s[i:]) && namesColumns(s, i):
		default:
			r.unknown("calls " + t.text + ", which could do anything")
		}
	}
}

// namesColumns reports whether the word at i starts `name(a, b) AS (`, or is the alias in `FROM (...) name(a)`.
func namesColumns(s statement, i int) bool {
	end := i + 2 + s[i+2:].outer("")
	if s.is(end+1, "as") && s.is(end+2, "( materialized") {
		return s.is(0, "with") && s.is(i-1, ",") && s.is(i-2, ")") && !s.is(end+4, "text int integer")
	}
	return s.is(i-1, ")") && s[:i].index("distinct top operator") < 0
}

// files finds the files that a statement reads or writes.
func (r *reader) files(s statement) {
	for i, t := range s {
		path := s.at(i + 2)
		if path.kind != literal || !s.is(i+3, ", )") {
			path.text = ""
		}
		isQuoted := t.kind == literal || t.kind == quotedName
		switch {
		case s.is(i, fileReaders) && s.is(i+1, "("):
			r.file(effect.Read, path.text)
		case s.is(i, "writefile") && s.is(i+1, "("):
			r.file(effect.Write, path.text)
		case t.kind == literal && s.is(i-1, "infile"):
			r.file(effect.Read, t.text)
		case r.dialect == sqlite && isQuoted && s.is(i-1, "from join describe summarize") &&
			strings.ContainsAny(t.text, "./"):
			// DuckDB takes a file for a table.
			r.file(effect.Read, t.text)
		}
	}
}
