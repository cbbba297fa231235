package grammar

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
)

// Command is an invocation of a catalogued program, with its words read against its entry.
type Command struct {
	*shell.Invocation
	catalog.Parsed
	// Files is the file system as the call has left it so far.
	Files *overlay.View
	// Host takes what a grammar finds.
	Host Host
	// Recursive says that paths are taken with all that is below them, as far as Search lets them through.
	Recursive bool
	Search    overlay.Search
}

// Dir is the directory in which the program works.
func (c *Command) Dir() string { return c.State.Dir() }

// Report records an effect of the command that has no target.
func (c *Command) Report(action effect.Action, note string) {
	c.Host.Add(effect.Effect{Action: action, Part: c.Part, Note: note})
}

// HasFlags reports whether any flag is given, other than those that are listed.
func (c *Command) HasFlags(except ...string) bool {
	return slices.ContainsFunc(c.Args, func(arg catalog.Arg) bool {
		return arg.Flag != "" && !slices.Contains(except, arg.Flag)
	})
}

// Word is the data behind an argument, which may be part of a longer word.
func (c *Command) Word(arg catalog.Arg) shell.Data {
	if arg.Index < 0 {
		return shell.Text(arg.Text)
	}
	word := c.Words[arg.Index+1]
	if word.Text != arg.Text {
		word.Text, word.Glob = arg.Text, ""
	}
	return word
}

// WordsOf lists the arguments that have one of the roles.
func (c *Command) WordsOf(roles ...catalog.Role) []shell.Data {
	var words []shell.Data
	for _, arg := range c.Args {
		if slices.Contains(roles, arg.Role) {
			words = append(words, c.Word(arg))
		}
	}
	return words
}

// Performs reports whether the entry itself names an action.
func (c *Command) Performs(action effect.Action) bool {
	return text.Among(string(action), c.Does)
}

// OperandWords lists the arguments that belong to no flag.
func (c *Command) OperandWords() []shell.Data {
	var words []shell.Data
	for _, arg := range c.Operands() {
		words = append(words, c.Word(arg))
	}
	return words
}

// Wrapped returns the words of the command that a wrapper is given.
func (c *Command) Wrapped() []shell.Data {
	for _, arg := range c.Args {
		if arg.Role.StartsCommand() {
			return c.Rest(arg)
		}
	}
	return nil
}

// ValueOf returns the last value given to one of the flags.
func (c *Command) ValueOf(names ...string) (value shell.Data, given bool) {
	for _, arg := range c.Args {
		if slices.Contains(names, arg.Flag) {
			value, given = c.Word(arg), true
		}
	}
	return value, given
}

// Program is the name of the entry's program.
func (c *Command) Program() string {
	program, _, _ := strings.Cut(c.Key, " ")
	return program
}

// Rest returns the words from an argument to the end.
func (c *Command) Rest(arg catalog.Arg) []shell.Data {
	words := c.Words[arg.Index+1:]
	if words[0].Text != arg.Text {
		words = append([]shell.Data{c.Word(arg)}, words[1:]...)
	}
	if words[0].Text == "--" {
		words = words[1:]
	}
	return words
}

// LooksRemote reports whether a word has the form host:path or scheme://address.
func LooksRemote(word string) bool {
	host, _, ok := strings.Cut(word, ":")
	return ok && host != "" && !strings.Contains(host, "/") && !workspace.HasDrive(word)
}
