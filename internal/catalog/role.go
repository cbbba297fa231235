package catalog

import (
	"slices"
	"strings"
)

// Role says what a word is to its program. docs/reference/catalog.md describes each.
type Role string

// The roles. Code, File and Task are followed by a colon and a language or runner.
const (
	None          Role = "none"
	Value         Role = "value"
	List          Role = "list"
	Read          Role = "read"
	Load          Role = "load"
	Write         Role = "write"
	Edit          Role = "edit"
	Append        Role = "append"
	Empty         Role = "empty"
	Create        Role = "create"
	Delete        Role = "delete"
	Chmod         Role = "chmod"
	Copy          Role = "copy"
	Move          Role = "move"
	Link          Role = "link"
	Dest          Role = "dest"
	DestDir       Role = "dest-dir"
	Dir           Role = "dir"
	Pattern       Role = "pattern"
	Include       Role = "include"
	Exclude       Role = "exclude"
	URL           Role = "url"
	Hostname      Role = "host"
	Method        Role = "method"
	Header        Role = "header"
	Data          Role = "data"
	Form          Role = "form"
	Upload        Role = "upload"
	Command       Role = "command"
	Tool          Role = "tool"
	RemoteCommand Role = "remote-command"
	Shell         Role = "shell"
	Program       Role = "program"
	Code          Role = "code"
	File          Role = "file"
	Argument      Role = "arg"
	Plugin        Role = "plugin"
	Task          Role = "task"
	TaskOrTool    Role = "task-or-tool"
	Taskfile      Role = "taskfile"
	Workspace     Role = "workspace"
	Package       Role = "package"
	Manifest      Role = "manifest"
	Env           Role = "env"
	PID           Role = "pid"
	Listen        Role = "listen"
	Revision      Role = "revision"
	Discard       Role = "discard"
	GitSetting    Role = "git-setting"
	GitRemote     Role = "git-remote"
	Worktree      Role = "worktree"
)

// Split parts "code:python" into Code and "python".
func (r Role) Split() (Role, string) {
	base, detail, _ := strings.Cut(string(r), ":")
	return Role(base), detail
}

// StartsCommand reports whether the word and all that follow it are another command.
func (r Role) StartsCommand() bool { return r == Command || r == Tool || r == RemoteCommand }

// Languages lists what may follow "code:" and "file:".
func Languages() []string {
	return strings.Fields(`python javascript javascript-print go perl sed awk jq postgres mysql sqlite sql redis mongo
		powershell cmd shell other`)
}

// Roles lists every role, with each language and runner.
func Roles() []Role {
	roles := []Role{
		None, Value, List, Read, Load, Write, Edit, Append, Empty, Create, Delete, Chmod, Copy, Move, Link, Dest, DestDir,
		Dir, Pattern, Include, Exclude, URL, Hostname, Listen, Method, Header, Data, Form, Upload, Command, Tool, RemoteCommand,
		Shell, Program, Argument, Plugin, TaskOrTool, Taskfile, Workspace, Package, Manifest, Env, PID,
		Revision, Discard, GitSetting, GitRemote, Worktree,
	}
	for _, language := range Languages() {
		roles = append(roles, Code+":"+Role(language), File+":"+Role(language))
	}
	for runner := range strings.FieldsSeq("npm make just task mise deno composer name") {
		roles = append(roles, Task+":"+Role(runner))
	}
	return roles
}

// Trait is a set of facts about how a program or flag behaves.
type Trait uint64

// The traits, in the order of TraitNames.
const (
	Optional Trait = 1 << iota
	Pair
	Help
	Recursive
	Quiet
	SkipsHidden
	Hidden
	NoClobber
	Stop
	RemotePaths
	Saves
	Bounded
	Endless
	NeedsVenv
	AllWorkspaces
	DryRun
	Unpacks
	Separate
	OnlyEmpty
	Reshapes
	Serves
	Fetches
	Offline
	SetsUp
	InVenv
	Silent
	PassesInput
	TakesFirst
	Reorders
	RunsInput
	ShowsLogin
	Decompresses
	Flattens
	OntoDest
	KeepsPath
	MakesFiles
	MakesFolders
	Password
	LogsIn
	Tunnels
)

// TraitNames spells the traits.
var TraitNames = [...]string{
	"optional", "pair", "help", "recursive", "quiet", "skips-hidden", "hidden", "no-clobber", "stop",
	"remote-paths", "saves", "bounded", "endless", "needs-venv", "all-workspaces", "dry-run", "unpacks", "separate",
	"only-empty", "reshapes", "serves", "fetches", "offline", "sets-up",
	"in-venv", "silent", "passes-input", "takes-first", "reorders", "runs-input", "shows-login",
	"decompresses", "flattens", "onto-dest", "keeps-path", "makes-files", "makes-folders", "password",
	"logs-in", "tunnels",
}

// ParseTrait finds a trait by name.
func ParseTrait(name string) (Trait, bool) {
	if bit := slices.Index(TraitNames[:], name); bit >= 0 {
		return 1 << bit, true
	}
	return 0, false
}

// traitsIn reads the traits among some words.
func traitsIn(words string) (traits Trait) {
	for word := range strings.FieldsSeq(words) {
		trait, _ := ParseTrait(word)
		traits |= trait
	}
	return traits
}

// Has reports whether t shares a trait with other.
func (t Trait) Has(other Trait) bool { return t&other != 0 }

// operandRole is the role of the operand at index among count, or None for one too many.
func operandRole(spec string, index, count int) Role {
	if !strings.Contains(spec, " ") {
		return Role(strings.TrimSuffix(spec, "..."))
	}
	var buffer [8]string
	roles := slices.AppendSeq(buffer[:0], strings.FieldsSeq(spec))
	variadic := slices.IndexFunc(roles, func(role string) bool { return strings.HasSuffix(role, "...") })
	switch fromEnd := count - index; {
	case variadic < 0 && index >= len(roles):
		return None
	case variadic < 0, index < variadic:
		return Role(roles[index])
	case index > variadic && fromEnd < len(roles)-variadic:
		return Role(roles[len(roles)-fromEnd])
	default:
		return Role(strings.TrimSuffix(roles[variadic], "..."))
	}
}
