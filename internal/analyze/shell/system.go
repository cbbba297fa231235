// Package shell parses a command line and walks it with abstract state: the
// variables, the directory and what flows down each pipe. It runs nothing.
// Where a branch or a `cd` can go two ways it walks on with both, and it hands
// each invocation that it finds to a System.
package shell

import (
	"slices"

	"fairlead/internal/effect"
)

// System gives meaning to programs and files.
type System interface {
	// Begin records an invocation and returns its part's number.
	Begin(inv *Invocation) int
	// Run examines a program that is not the shell's own, and returns what it prints.
	Run(inv *Invocation) Data
	// Source finds the versions that a sourced file may have, and calls walk with each.
	Source(inv *Invocation, file Data, walk func(code Data, secret bool))
	// Evaluate vets text that is about to be run as code, and calls walk with what is known of it.
	Evaluate(inv *Invocation, code Data, walk func(code Data))
	// Export vets a variable that reaches the programs that follow.
	Export(inv *Invocation, name string, value Data)

	// ReadFile and WriteFile are redirections.
	ReadFile(inv *Invocation, file Data) Data
	WriteFile(inv *Invocation, file, content Data, appending bool)
	// Show is output that reaches the agent.
	Show(inv *Invocation, output Data)
	// Report records an effect of the shell itself.
	Report(part int, action effect.Action, note string)

	// Glob returns the matches of a pattern as the shell would spell them, and whether that is all of them.
	Glob(dir, pattern string, hidden bool) (matches []string, complete bool)
	// Chdir resolves a directory, and says whether changing to it is sure to work.
	// It keeps its symlinks unless physical is set, as for `cd -P` and for a program.
	Chdir(dir string, to Data, physical bool) (resolved string, sure bool)
	// Getenv returns a variable that the shell inherits.
	Getenv(name string) Data
}

// Invocation is a simple command with its words expanded.
type Invocation struct {
	// Text is the command as written.
	Text string
	// Words holds the program and its arguments. It is empty for a bare assignment or redirection.
	Words []Data
	// Written holds the arguments before expansion, if any of them is expanded.
	Written   []string
	Redirects []effect.Redirection
	State     *State
	Stdin     Data
	// Piped says that Stdin comes from a pipe, a file or a here-document.
	Piped bool
	// PipedFrom is the part before this one in a pipeline, or -1.
	PipedFrom int
	// Part is what Begin returned.
	Part int
	// Branch is the innermost stretch of the call that may or may not run.
	Branch *Branch
	// Absent is a path that a test has just found missing, as in `[ -f x ] || touch x`.
	Absent string
	// Background says that it is part of a job that the shell does not wait for.
	Background bool
	// Bounded says that something such as `timeout` ends it.
	Bounded bool
	// Misspelt says that a CRLF line end or a byte order mark is part of the words. The command is also walked
	// without those, so a name that is unknown only with them is one that the shell or the program will refuse.
	Misspelt bool
}

// Branch is a stretch of a call that may or may not run. Nil is the call itself.
type Branch struct {
	ended bool
	// after holds the parts whose success leads into it.
	after []int
}

// Follows reports whether the branch runs only if a part has succeeded, as the right side of && does.
func (b *Branch) Follows(part int) bool { return b != nil && slices.Contains(b.after, part) }

// Certain reports whether what was done in the branch is sure to have happened by now.
func (b *Branch) Certain() bool { return b == nil || !b.ended }

// Script is code for a new shell.
type Script struct {
	Code string
	// Params holds $0 and the positional parameters.
	Params []Data
	// IsFile says that the code is a script file, whose `case` arms are taken only if they can match.
	IsFile bool
	// Options holds the letters of flags such as -e and -x.
	Options string
}
