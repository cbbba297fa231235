package effect

// Call is one use of a tool by an agent, in no host's terms.
type Call struct {
	// Tool is the host's own name for the tool, such as "Bash" or "mcp__notes__get_page".
	Tool string
	Kind CallKind
	// Input is all that the tool was given. The fields below are what the host made of it.
	Input Input

	// Command is the text given to a Shell or PowerShell tool, or what may be a command in another tool's input.
	Command string
	// Rewrites are the commands that the host may run in Command's place. [Hole] stands for one that is not known.
	Rewrites []string
	// Act is what an Acting tool does.
	Act Act
	// Files are what a file tool touches. A patch touches several.
	Files []FileAccess
	// Pattern is a Search's regular expression or a WebSearch's query.
	Pattern string
	// Glob narrows a Search to some file names.
	Glob string
	// NamesOnly says that a Search prints file names or counts, not lines.
	NamesOnly bool
	URLs      []string

	// Dir is the absolute directory in which the call runs.
	Dir string
	// StartDir is where the agent was started. Empty means Dir.
	StartDir string
	// ExtraDirs are the host's additional working directories.
	ExtraDirs []string
}

// Input is a tool's arguments as the text of a JSON object, or empty where it has none. It shares the payload's
// memory, so it costs nothing until it is read. wire.Parse reads it as the hosts do.
type Input string

// CallKind sorts tools by what their input means.
type CallKind uint8

// The kinds of tool.
const (
	// OtherTool is a tool that fairlead has not heard of.
	OtherTool CallKind = iota
	Shell
	PowerShell
	FileTool
	// Search looks through the content of Files, or of Dir if there are none.
	Search
	WebFetch
	WebSearch
	MCP
	// Bookkeeping is a host's own housekeeping: plans, to-do lists, subagents, skills.
	Bookkeeping
	// Acting is a host's own tool that does the call's Act. The Files that it reads are uploaded.
	Acting
)

// Act is what a tool does, where no command or path says so.
type Act struct {
	Action Action
	// Note completes the sentence that starts with the tool's name.
	Note string
}

// RunsCommands reports whether the tool's input is a command line. Only such calls are ever granted.
func (k CallKind) RunsCommands() bool { return k == Shell || k == PowerShell }

// FileAccess is one path that a file tool touches, as the host gave it.
type FileAccess struct {
	// Action is List, Read, Write, Edit, Empty, Delete or Move.
	Action Action
	Path   string
	// To is where a Move puts the file.
	To string
	// BySuffix says that, if there is no such file, the tool takes one whose path ends in Path.
	BySuffix bool
}

// Subject is the command, path or address that best stands for the call.
func (c *Call) Subject() string {
	switch {
	case c.Kind.RunsCommands(), c.Command != "":
		return c.Command
	case len(c.Files) > 0:
		return c.Files[0].Path
	case len(c.URLs) > 0:
		return c.URLs[0]
	default:
		return c.Pattern
	}
}
