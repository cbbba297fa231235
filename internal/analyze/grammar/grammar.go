// Package grammar holds the code for programs whose words mean more than a catalog entry can say.
// An entry chooses its code with the grammar key. A grammar sees one [Command], and reaches
// the rest of the analysis only through its [Host].
package grammar

import (
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// Host turns what a grammar finds into effects of its command. Relative paths start in the command's directory.
type Host interface {
	// Add records an effect as it is, and returns its index, or -1 if it was dropped.
	Add(e effect.Effect) int
	// Perform records an action as if the entry named it, with all that follows from that.
	Perform(e effect.Effect)

	// Read records a List, Load or Read of a file, and returns its content if it is a Read.
	Read(action effect.Action, file shell.Data) shell.Data
	// Write records new content for a file, and Alter a change that needs none, such as a delete.
	Write(action effect.Action, file, content shell.Data)
	Alter(action effect.Action, file shell.Data)
	// Request records a fetch from an address, or a send of data to it.
	Request(action effect.Action, address string, sent shell.Data)

	// Getenv returns a variable as the call's shell inherits it, and Variable as this program sees it.
	Getenv(name string) shell.Data
	Variable(name string) shell.Data

	// Run examines words as a command that this one starts. Like the three below, it returns what that prints.
	Run(words []shell.Data) shell.Data
	// RunRepeatedly is for a command that may run any number of times, none included, with no input.
	RunRepeatedly(from *shell.Invocation, words []shell.Data) shell.Data
	// RunShell examines code in a new shell, and RunShellFile a script there.
	RunShell(from *shell.Invocation, script shell.Script, code shell.Data) shell.Data
	RunShellFile(file shell.Data, args []shell.Data, options string) shell.Data
}

// ReadsOwnWords reports whether a grammar takes the words as they are, so that they are not parsed for it.
func ReadsOwnWords(entry *catalog.Entry) bool { return entry.Grammar == "find" }

// Judge runs the entry's grammar, if it has one. Done says that this is all that the command does, and
// that output is what it prints. Otherwise the roles of its arguments still apply.
func (c *Command) Judge() (output shell.Data, done bool) {
	switch c.Grammar {
	case "shell":
		return c.shell(), true
	case "env":
		return c.env(), true
	case "printenv":
		return c.printenv(), true
	case "xargs":
		return c.xargs(), true
	case "parallel":
		return c.parallel(), true
	case "find":
		return c.find(), true
	case "fd":
		return c.fd(), true
	case "dd":
		return c.dd(), true
	case "mktemp":
		return c.mktemp(), true
	case "git-plugin":
		program := shell.Text(strings.ReplaceAll(c.Key, " ", "-"))
		return c.Host.Run(append([]shell.Data{program}, c.Wrapped()...)), true
	case "kill":
		c.kill()
	case "patch":
		c.patch()
	case "test":
		c.test()
	case "cargo-clean":
		c.cargoClean()
	}
	return shell.Data{}, false
}

// own is the entry's grammar, unless the program only shares another's flags and so prints something else.
func (c *Command) own() string {
	if c.IsBorrowed() {
		return ""
	}
	return c.Grammar
}

// runLine examines a command line in a new shell.
func (c *Command) runLine(from *shell.Invocation, line shell.Data, args []shell.Data) shell.Data {
	return c.Host.RunShell(from, shell.Script{Params: append([]shell.Data{shell.Text("sh")}, args...)}, line)
}

// cargoClean deletes a target folder that a variable has moved.
func (c *Command) cargoClean() {
	if target, moved := c.State.Exported("CARGO_TARGET_DIR"); moved && !c.Has("--target-dir", "--dry-run") {
		c.Args, c.Recursive = append(c.Args, catalog.Arg{Role: catalog.Delete, Text: target.Text, Index: -1}), true
	}
}
