package script

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// UnknownMethod records a call of a method that no list has.
func (c *Call) UnknownMethod() {
	c.Unknown("calls the method " + c.Name + ", which is not known")
	c.judgeByName()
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
	switch name := strings.ToLower(strings.ReplaceAll(strings.TrimPrefix(c.Name, "$"), "_", "")); {
	case text.Among(name, "dropall droptables droptable dropdatabase dropcollection flushall flushdb destroyall"),
		text.Among(name, "deletemany deleteall") && c.hasNoFilter():
		c.Add(lang.Step{Action: effect.DataLoss, Note: "calls " + c.Name + ", which destroys stored data"})
	case text.Among(name, "removesync emptydir emptydirsync rimraf rimrafsync") && c.Count() > 0:
		c.Tree(effect.Delete, c.arguments[0].values, true)
	case text.Among(name, "execute executescript exec query prepare raw run executerawunsafe queryrawunsafe") && c.Count() > 0:
		for _, statement := range c.arguments[0].values {
			if statement.Kind == Text && startsDestroying(statement.Text) {
				c.Add(lang.Step{Code: &lang.Code{Language: "sql", Text: spell(statement.Text)}})
			}
		}
	}
}

func (c *Call) hasNoFilter() bool {
	if len(c.arguments) == 0 {
		return true
	}
	filter := c.arguments[0].values
	return len(filter) == 1 && filter[0].Kind == Container && len(filter[0].container.items) == 0
}

func startsDestroying(statement string) bool {
	statement = strings.ToLower(strings.TrimSpace(statement))
	return strings.HasPrefix(statement, "drop ") || strings.HasPrefix(statement, "truncate ") || strings.HasPrefix(statement, "delete from ")
}
