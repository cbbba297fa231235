// Package lang holds what the readers of real languages share. A reader finds
// what a piece of code would do, without running it and without the file system.
package lang

import "fairlead/internal/effect"

// Source is a piece of code to read. Its text and arguments may hold holes
// ([effect.Hole], [effect.NameHole]) where the shell put in unknown text. A hole
// inside a string literal makes that string partly unknown; anywhere else it
// makes the code unknown.
type Source struct {
	Text string
	// Dialect tells apart the languages that one reader serves, such as "postgres" and "sqlite".
	Dialect string
	// Args are the arguments that the code is given, without its own name.
	Args []string
	// File is the absolute path of the script, or "" for inline code.
	File string
	// IsProjectModule reports whether an import names the project's own code: in a folder that the code has added
	// to its search path, or in the usual places if that is "". It may be nil.
	IsProjectModule func(folder, name string) bool
}

// Reader returns the steps that a source would take, in order. Harmless code
// has none. Whatever it does not recognise is a step of [effect.UnknownCode],
// and it reads on, so that a risky step next to an unknown one is still found.
type Reader func(Source) []Step

// Step is one thing that code does: an action, a command, more code, or a change of directory.
type Step struct {
	// Action is empty when one of Shell, Argv, Code or Chdir is set.
	Action effect.Action
	// Target is a URL for a fetch or send, and a path for a file action: relative
	// to the code's directory or absolute, with forward slashes ("C:/Windows") and
	// a leading "~" for home. For Reveal it names the variable, or is empty for
	// the whole environment. Unknown pieces are holes.
	Target string
	// Glob says that wildcards in Target are live.
	Glob      bool
	Recursive bool
	// To is the destination of a Move, or of a copy, which is a Read with To set.
	To string
	// Onto says that To is the copy itself, even if a folder of that name exists.
	Onto bool
	// Note completes the sentence that starts with the command: "drops the table orders".
	Note string

	// Shell is a command line that the code hands to a POSIX shell.
	Shell string
	// Argv is a program that the code starts directly.
	Argv []string
	// Batch is the name under which Windows looks for a batch file before it starts Argv.
	Batch string
	// Code is further code that it runs.
	Code *Code
	// Chdir is the directory of the steps that follow.
	Chdir string
	// Dir is the directory of this step alone, where the code names one.
	Dir string
}

// Code is code that other code runs: inline text, or a file to be opened.
type Code struct {
	// Language is a name from the catalog's list, such as "python" or "sqlite".
	Language string
	Text     string
	File     string
}

// Unknown is the step for something that a reader does not recognise.
func Unknown(note string) Step { return Step{Action: effect.UnknownCode, Note: note} }
