// Package task reads task files and says which shell commands a task would run.
package task

// Runner names a family of task files.
type Runner string

// The runners. NPM also serves pnpm, yarn and bun.
const (
	NPM      Runner = "npm"
	Make     Runner = "make"
	Just     Runner = "just"
	Taskfile Runner = "task"
	Mise     Runner = "mise"
	Deno     Runner = "deno"
	Composer Runner = "composer"
)

// Files is how a reader sees the project. Paths are absolute, with forward slashes.
type Files interface {
	// Read returns a file's text. A file that is there but cannot be read is an
	// error other than [workspace.ErrNotFound].
	Read(path string) (string, error)
	// Glob returns the paths that match a pattern, in which ** crosses folders.
	Glob(pattern string) []string
}

// Request asks what a runner would do.
type Request struct {
	Runner Runner
	// Dir is where the runner starts, and looks for its file as that runner does.
	Dir string
	// File is the task file, if the command names one.
	File string
	// Words are the operands: task names, their arguments, NAME=value overrides
	// and "--", to be split as the runner splits them. None means the default task.
	Words []string
	// Workspaces are package names, folders or filters. AllWorkspaces selects every package.
	Workspaces    []string
	AllWorkspaces bool
	// Caller is the task that runs this command, if one does, and CallerFiles are where that is defined.
	Caller      string
	CallerFiles []string
	// DryRun leaves only what even a dry run executes, such as make's $(shell ...) and "+" lines.
	DryRun bool
	// Env holds the variables that are known: HOME, and those that the call sets.
	Env map[string]string
}

// Plan is what a request would run.
type Plan struct {
	Steps []Step
	// Missing lists the tasks asked for that no file defines.
	Missing []string
	// Found says that a task file was there at all.
	Found bool
	// Unclear says, in phrases such as "uses a Makefile function that is not followed", what could not be followed.
	Unclear []string
	// PastLimits are those of Unclear that a limit caused.
	PastLimits []string
}

// Step is one shell command of a task.
type Step struct {
	Task string
	// Files are the task files that the command's text comes from.
	Files []string
	Dir   string
	// Shell is the text that a POSIX shell gets, with holes for what is unknown.
	Shell string
	// Args are the shell's positional parameters.
	Args []string
	// Env holds NAME=value pairs that the task file sets.
	Env []string
}
