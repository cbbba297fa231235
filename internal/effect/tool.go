package effect

import "slices"

// CommonTools are the names that configuration uses for tools, whichever agent calls them. They are Claude Code's.
var CommonTools = []string{
	"Bash", "Monitor", "PowerShell", "Read", "Write", "Edit", "MultiEdit", "NotebookEdit", "Grep", "Glob",
	"WebFetch", "WebSearch",
}

// counterparts lists the common tools that do what a call does. A patch can stand for several.
func (c *Call) counterparts() []string {
	if slices.Contains(CommonTools, c.Tool) {
		return nil
	}
	switch c.Kind {
	case Shell:
		return []string{"Bash"}
	case PowerShell:
		return []string{"PowerShell"}
	case Search:
		return []string{"Grep"}
	case WebFetch:
		return []string{"WebFetch"}
	case WebSearch:
		return []string{"WebSearch"}
	case FileTool:
		names := make([]string, len(c.Files))
		for i, file := range c.Files {
			names[i] = fileToolFor(file.Action)
		}
		return names
	default:
		return nil
	}
}

func fileToolFor(action Action) string {
	switch action {
	case List:
		return "Glob"
	case Read:
		return "Read"
	case Write, Empty:
		return "Write"
	default:
		return "Edit"
	}
}

// UsesTool reports whether named picks the call's tool or a counterpart. With whole set it must pick every counterpart.
func (c *Call) UsesTool(named func(tool string) bool, whole bool) bool {
	if named(c.Tool) {
		return true
	}
	others := c.counterparts()
	if whole && slices.ContainsFunc(others, func(tool string) bool { return !named(tool) }) {
		return false
	}
	return slices.ContainsFunc(others, named)
}
