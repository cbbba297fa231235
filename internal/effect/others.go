package effect

// OthersFile is a file with an uncommitted change that another conversation has made since this one began.
type OthersFile struct {
	// Path is absolute, and By is the other conversation's short id.
	Path, By                 string
	Tracked, Staged, Ignored bool
}

// Others lists such files in the working tree at root.
type Others func(root string) []OthersFile
