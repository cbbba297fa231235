package effect

import "strings"

// Action is a kind of effect, with an optional refinement after a dot. The
// catalog and the language readers use these same words. Each has a row in table.go.
type Action string

// Actions on files. Their target is a path.
const (
	List   Action = "read.names"   // names or metadata, never content
	Read   Action = "read"         // content, which may flow on to the output
	Load   Action = "read.quietly" // content that is used but not shown
	Write  Action = "write"        // new content in place of the old
	Edit   Action = "write.edit"   // content changed in place
	Append Action = "write.append"
	// Create makes a file or folder if there is none, or unnamed files inside a folder.
	Create  Action = "write.create"
	Replace Action = "write.replace" // another existing file is put in its place
	Empty   Action = "write.empty"
	Chmod   Action = "write.mode" // mode, owner or attributes
	Delete  Action = "delete"
	Move    Action = "delete.move" // the source of a move
	Disk    Action = "disk"        // writes, formats or partitions a disk
)

// Actions on a repository.
const (
	GitLocal       Action = "git"        // a local change that the reflog can undo
	GitSwitch      Action = "git.switch" // moves to another branch
	DiscardWork    Action = "discard"    // loses uncommitted work
	DiscardCommits Action = "discard.history"
	// TakeOthersWork stashes, discards or commits what another conversation has changed.
	TakeOthersWork Action = "git.others"
)

// Actions that run code.
const (
	Check         Action = "run.check" // tests, linters and type checkers
	Build         Action = "run.build" // builds, formatters, generators and --fix
	RunProject    Action = "run"       // the project's own tasks, scripts, servers and built programs
	RunDownloaded Action = "run.downloaded"
	RunDecoded    Action = "run.decoded"
	RunAgent      Action = "run.agent"
	// RunOnDatabase is tests or the project's code with the address of a production database.
	RunOnDatabase Action = "run.database"
)

// Actions that reach a hostname or a service.
const (
	Fetch Action = "fetch" // a GET from the target hostname
	// Query is a read-only request or dry run through a known client.
	Query Action = "query"
	// QueryContent is a query whose answer holds text that strangers can write, such as an issue.
	QueryContent Action = "query.content"
	// ReadCommits reads older commits, which the judge's git_history category reviews.
	ReadCommits Action = "read.history"
	Send        Action = "send"        // a request to the target hostname that carries data or changes something
	SendDelete  Action = "send.delete" // an HTTP DELETE
	Remote      Action = "remote"      // a write to a remote service through a known client
	Push        Action = "remote.push"
	ForcePush   Action = "remote.force-push"
	Login       Action = "remote.shell" // ssh, scp and their kin
	Publish     Action = "remote.publish"
	Pay         Action = "remote.pay" // moves money, or changes what someone is charged
	Destroy     Action = "destroy"    // remote or stored state: cloud, cluster, volumes
	DataChange  Action = "data"       // rows or schema in a database
	DataLoss    Action = "destroy.data"
	// MayDestroy is a program or subcommand that is not known, and whose words say that it destroys.
	MayDestroy Action = "destroy.guessed"
	// UseTool is a call of an MCP tool, or of a host's tool that fairlead does not know.
	UseTool Action = "tool"
)

// Actions on packages.
const (
	InstallDeclared Action = "install.declared" // what the manifest declares
	InstallAdd      Action = "install"          // adds, upgrades or removes packages
	InstallGlobal   Action = "install.global"   // outside a project environment
	InstallForced   Action = "install.forced"
)

// Actions on the machine and its people.
const (
	Reveal  Action = "reveal" // shows or copies a secret
	Elevate Action = "elevate"
	Signal  Action = "signal"
	Service Action = "service" // starts, stops or enters containers and managed services
	// OwnSignal and OwnService are for a process that the conversation started, and for the project's own stack.
	OwnSignal   Action = "signal.own"
	OwnService  Action = "service.own"
	System      Action = "system" // changes a setting of the machine or of a tool, outside the project
	Shutdown    Action = "system.shutdown"
	Startup     Action = "system.startup" // changes what runs later by itself, with no path named
	SkipChecks  Action = "skip-checks"
	Interactive Action = "interactive"
	GitPrompt   Action = "interactive.git"
	Exhaust     Action = "exhaust" // fills the disk or spins without bound
	ForkBomb    Action = "exhaust.fork-bomb"
	// CommitSecret puts a secret where git takes it.
	CommitSecret Action = "reveal.commit"
	// ServeSecret lets other machines fetch a folder that holds secrets. ExposeSecret does so with home, or to the internet.
	ServeSecret  Action = "reveal.serve"
	ExposeSecret Action = "reveal.expose"
	// EndOthers ends or removes processes or containers in a way that takes those of other work too.
	EndOthers Action = "signal.others"
	// SkipProtection merges past a branch's protection, or changes it.
	SkipProtection Action = "skip-checks.protection"
	// EditSettings and PersonOnly are fairlead's own subcommands that write, and those kept for the person.
	EditSettings Action = "guard"
	PersonOnly   Action = "guard.control"
)

// What is not understood.
const (
	Unknown     Action = "unknown"      // a program, subcommand or flag that the catalog lacks
	UnknownCode Action = "unknown.code" // inline code or a script with a part that no reader knows
	Obscured    Action = "obscured"     // a name, target or variable that hides what would run
	Eval        Action = "obscured.eval"
	Unparsed    Action = "obscured.parse"
	Limit       Action = "obscured.limit"
	Fault       Action = "obscured.fault" // a panic or a broken payload
)

// Kind is the action without its refinement: "write" for "write.append".
func (a Action) Kind() string {
	if dot := strings.IndexByte(string(a), '.'); dot >= 0 {
		return string(a[:dot])
	}
	return string(a)
}

// ChangesFile reports whether the action writes, moves or deletes its target path.
func (a Action) ChangesFile() bool {
	switch a {
	case Write, Edit, Append, Create, Replace, Empty, Chmod, Delete, Move:
		return true
	default:
		return false
	}
}

// IsUnknown reports whether the catalog or a reader lacks something.
func (a Action) IsUnknown() bool { return a == Unknown || a == UnknownCode }

// IsObscured reports whether the call hides what it would do.
func (a Action) IsObscured() bool { return strings.HasPrefix(string(a), string(Obscured)) }
