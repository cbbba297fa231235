package grammar

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
)

// OnlyDatabase returns the file of the one database that a command works on, if it is sure to keep to that.
func (c *Command) OnlyDatabase() (file string, sure bool) {
	if c.own() != "sqlite" || len(c.Operands()) == 0 {
		return "", false
	}
	// SQL from a file, or with a dot-command or an ATTACH, may turn to another database.
	code := strings.ToLower(shell.Join(append(slices.Clone(c.Words[1:]), c.Stdin), "\n").Text)
	opensAnother := strings.Contains(code, "attach") || strings.Contains(code, ".op") || strings.Contains(code, ".rea")
	file = c.Operands()[0].Text
	return file, effect.Known(code) && !c.Has("-init") && !opensAnother && !strings.HasPrefix(file, "file:")
}
