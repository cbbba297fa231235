package script

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// UnknownMethod records a call of a method that no list has.
func (c *Call) UnknownMethod() {
	c.unlisted("calls the method " + c.Name + ", which is not known")
}

// unlisted records a call that is not understood, with what its name and the SQL in its arguments give away.
// A script file may be a test, whose statements are often only compared, so there the function's name alone decides.
func (c *Call) unlisted(note string) {
	c.Unknown(note)
	c.judgeByName()
	name := c.plainName()
	if c.Source.File == "" && !text.Among(name, statementReaders) && !text.Among(name, statementRunners) {
		c.addStatements()
	}
}

// HarmlessMethod reads a call of a method that is harmless on every known object. In code that is
// not all known the object may be another, so that a pattern's exec is a database client's.
func (c *Call) HarmlessMethod() {
	if slices.ContainsFunc(c.steps, func(s lang.Step) bool { return s.Action == effect.UnknownCode }) {
		c.judgeByName()
	}
}

// judgeByName finds the destroying methods of database clients and file helpers that no list
// follows. Such code is unknown anyway, but what is only unknown passes in the unattended modes.
func (c *Call) judgeByName() {
	switch name := c.plainName(); {
	case text.Among(name, "dropall droptables droptable dropdatabase dropcollection flushall flushdb destroyall"),
		text.Among(name, "deletemany deleteall") && c.hasNoFilter():
		c.Add(lang.Step{Action: effect.DataLoss, Note: "calls " + c.Name + ", which destroys stored data"})
	case text.Among(name, "removesync emptydir emptydirsync rimraf rimrafsync") && c.Count() > 0:
		c.Tree(effect.Delete, c.arguments[0].values, true)
	case text.Among(name, statementRunners):
		c.addStatements()
	case text.Among(name, "drop delete") && len(c.arguments) == 0, destroysMuch(catalog.SplitName(c.ownName())):
		c.Add(lang.Step{Action: effect.MayDestroy, Note: "calls " + c.Name + ", whose name says that it destroys something"})
	}
}

// ownName is the function's name without its module's.
func (c *Call) ownName() string { return c.Name[strings.LastIndexByte(c.Name, '.')+1:] }

// plainName makes drop_all, dropAll and $dropAll one name.
func (c *Call) plainName() string {
	return strings.ToLower(strings.ReplaceAll(strings.TrimPrefix(c.ownName(), "$"), "_", ""))
}

// destroysMuch takes delete_collection, DeleteBucketCommand and recursiveDelete, and not deleteLine or drop_duplicates.
func destroysMuch(name []string) bool {
	name = slices.DeleteFunc(name, func(word string) bool { return text.Among(word, "command request async sync") })
	if len(name) < 2 {
		return false
	}
	first, last := name[0], name[len(name)-1]
	return builtin.Words.Destroys.Has(first) && (builtin.Words.Major.HasNoun(last) || last == "recursively") ||
		first == "recursive" && builtin.Words.Destroys.Has(last)
}

const statementRunners = `execute executemany executescript exec execsql execdriversql query prepare raw run runsql sql
	unsafe executeraw executerawunsafe queryraw queryrawunsafe`

// statementReaders take SQL without running it.
const statementReaders = `parse parseone parsesql astify format tokenize transpile split lint log info debug warn error
	expect match replace includes`

func (c *Call) addStatements() {
	for _, a := range c.arguments {
		for _, given := range a.values {
			candidates := Set{given}
			if given.Kind == Container {
				candidates = given.Values()
			}
			for _, v := range candidates {
				if v.Kind == Text && c.changesData(v.Text) {
					c.Add(lang.Step{Code: &lang.Code{Language: "sql", Text: spell(v.Text)}})
				}
			}
		}
	}
}

func (c *Call) hasNoFilter() bool {
	if len(c.arguments) == 0 {
		return true
	}
	filter := c.arguments[0].values
	return len(filter) == 1 && filter[0].Kind == Container && len(filter[0].container.items)+len(filter[0].container.added) == 0
}

// changesData reports whether text holds a statement that destroys data or, in inline code, changes any.
func (c *Call) changesData(code string) bool {
	for statement := range strings.FieldsFuncSeq(strings.ToLower(code), func(r rune) bool { return r == ';' }) {
		for strings.HasPrefix(strings.TrimSpace(statement), "--") {
			_, statement, _ = strings.Cut(strings.TrimSpace(statement), "\n")
		}
		words := append(strings.Fields(statement), "", "", "")
		drops := words[0] == "drop" &&
			text.Among(words[1], "table database schema view index materialized owned keyspace")
		truncates := words[0] == "truncate" && (text.Among(words[1], "table only") || words[2] == "" ||
			text.Among(words[2], "cascade restart") || strings.HasSuffix(words[1], ","))
		start := words[0] + "-" + words[1]
		changes := text.Among(start, "insert-into alter-table") || words[0] == "update" && words[2] == "set"
		if drops || truncates && words[1] != "" || start == "delete-from" || changes && c.Source.File == "" {
			return true
		}
	}
	return false
}
