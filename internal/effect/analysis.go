package effect

import (
	"slices"
	"strings"
)

// Analysis is all that is known about a call before any rule has spoken.
type Analysis struct {
	Parts   []Part
	Effects []Effect
	// Site is the gravest that the call works on. With no sign, work that stays in the project is in dev.
	Site Site
	// Project is the root of the project, or empty where there is none.
	Project string
	// Page is the host that the call sends a browser to, if it does.
	Page   string
	Leaves Leaves
}

// Leaves is what later calls may count as the conversation's own, once this one has run.
type Leaves struct {
	// Programs are the files that it may build from the project, and IDFiles those that get the ids of its jobs.
	Programs, IDFiles []string
	IDs               []PrintedID
}

// PrintedID is a line of output with a process id in it.
type PrintedID struct {
	Before, After string
	// Of is the resource that was looked up, or "" for a job of the call.
	Of string
}

// Part is one invocation: a simple command, what a wrapper or task runs, or a file tool's call.
type Part struct {
	// Text is the span of the command that it stands for.
	Text string
	// Parent is the index of the wrapper, task or script that runs it, or -1.
	Parent int
	// Via names the task or script file through which Parent reaches it.
	Via string

	// Program is the base name of what is run. It is empty for a bare assignment or redirection.
	Program string
	// Path is the program's word as written, if that holds a slash.
	Path string
	// Args are the expanded words after the program. They may hold holes.
	Args []string
	// Written are the same arguments before expansion, less their quotes.
	// It is nil where they equal Args or no shell wrote them.
	Written []string
	// Subcommand holds the words that the catalog took for subcommands.
	Subcommand []string
	// SubcommandAt is the index in Args of the first word after the program's global options.
	SubcommandAt int
	// Objects name what it works on, for a prompt. They hold no credential, and may not be all.
	Objects []string
	// Flags are the flags as the catalog read them. A program that it lacks has none.
	Flags []Flag
	// Grammar names the grammar that the catalog gives the program, such as "shell" or "find".
	Grammar string
	Context Context
	// Env holds the NAME=value assignments that the call makes for this invocation.
	Env []string
	Dir string
	// PipedFrom is the index of the part whose output is this one's input, or -1.
	PipedFrom int
	Redirects []Redirection

	// Background says that the shell does not wait for it.
	Background bool
	// InContainer says that it runs in a container of the project's own stack.
	InContainer bool

	// Match says how well the catalog knows the invocation.
	Match Match
	// InlineCode says that it runs code in another language.
	InlineCode bool
	// RunsThere says that it is given a command for another machine or a container.
	// ChangesThere says that this command, or an upload, may change something there.
	// QueriesThere says that it uses a database.
	RunsThere, ChangesThere, QueriesThere bool
	// Branches are those that may be checked out when it runs. They are looked up only if a rule asks.
	Branches []string
	// MissingTask names a task or script that it asks for and that the project does not have.
	MissingTask string
}

// Flag is one flag of an invocation.
type Flag struct {
	// Name is spelled out in full, and stands alone even if it was given in a cluster.
	Name string
	// Value is what it was given. For a flag that the catalog does not list, it may be just the next word.
	Value string
	// At is the index in [Part.Args] of the word that holds the value, or else the flag.
	At int
}

// FlagValue is the last value that is given to one of the flags.
func (p *Part) FlagValue(names ...string) string {
	for _, flag := range slices.Backward(p.Flags) {
		if slices.Contains(names, flag.Name) {
			return flag.Value
		}
	}
	return ""
}

// TakesInput reports whether a pipe, a file or a here-document is fed to it.
func (p *Part) TakesInput() bool {
	return p.PipedFrom >= 0 || slices.ContainsFunc(p.Redirects, Redirection.IsInput)
}

// Context is a kind of setting that points a client at one system among several.
type Context string

// The contexts.
const (
	KubeContext        Context = "kube"
	TerraformWorkspace Context = "terraform"
	AWSProfile         Context = "aws"
	GoogleProject      Context = "gcloud"
	AzureSubscription  Context = "azure"
	DockerContext      Context = "docker"
	PostgresServer     Context = "postgres"
	MySQLServer        Context = "mysql"
	// DatabaseServer is that of any other client of a database, which only its flags name.
	DatabaseServer Context = "database"
)

// IsDatabase reports whether the client is one of a database.
func (c Context) IsDatabase() bool {
	return c == PostgresServer || c == MySQLServer || c == DatabaseServer
}

// Contexts lists every context.
func Contexts() []Context {
	return []Context{
		KubeContext, TerraformWorkspace, AWSProfile, GoogleProject, AzureSubscription, DockerContext,
		PostgresServer, MySQLServer, DatabaseServer,
	}
}

// Redirection is a redirection as written: ">>" and "~/.bashrc".
type Redirection struct {
	Op     string
	Target string
}

// IsInput reports whether it feeds a file or a here-document to the command.
func (r Redirection) IsInput() bool { return strings.Contains(r.Op, "<") }

// Match says how well the catalog knows an invocation.
type Match uint8

// From worst to best.
const (
	NoMatch Match = iota
	// WeakMatch rests on a name alone, such as a missing task called "test".
	WeakMatch
	// GeneralMatch passed through a wildcard, or through an entry that takes any flag.
	GeneralMatch
	// ExactMatch has every subcommand and flag listed.
	ExactMatch
)

// Chain lists the steps that lead to a part, outermost first, ending with the part itself.
func (a *Analysis) Chain(part int) []Part {
	if part < 0 {
		return nil
	}
	return append(a.Chain(a.Parts[part].Parent), a.Parts[part])
}

// Any reports whether some effect has the action.
func (a *Analysis) Any(action Action) bool {
	for i := range a.Effects {
		if a.Effects[i].Action == action {
			return true
		}
	}
	return false
}

// Failed is the analysis of a call that could not be examined at all.
func Failed(action Action, subject, note string) *Analysis {
	return &Analysis{
		Parts:   []Part{{Text: subject, Parent: -1, PipedFrom: -1}},
		Effects: []Effect{{Action: action, Note: note}},
	}
}

// IsSubcommandWord reports whether a word looks like a subcommand, not a flag, a path or a value.
func IsSubcommandWord(word string) bool {
	return word != "" && word[0] != '-' && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz-_:") == ""
}
