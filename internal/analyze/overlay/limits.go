package overlay

// The view is bounded by counts and sizes. docs/reference/limits.md states them for users.
const (
	// MaxFileBytes bounds one script, task file or file of code.
	MaxFileBytes = 1 << 20
	// MaxEntries bounds the names that one call looks at for globs and listings.
	MaxEntries = 200_000
	// MaxMatches bounds the paths that one glob or listing yields.
	MaxMatches = 10_000
	// maxLinks is where a chain of symlinks counts as a loop.
	maxLinks = 40
	// maxLookups bounds the names on the way to one file, those in the targets of its symlinks included.
	maxLookups = 8 * MaxPathDepth
	// MaxPathBytes is above every system's own limit.
	MaxPathBytes = 4096
	// maxJoinedBytes is above any path that can be reached. A system limits each word, and not the folder
	// that it is joined to, which is followed for one step past MaxPathBytes.
	maxJoinedBytes = 3*MaxPathBytes + 2
	// MaxPathDepth bounds the names in one path, each of which is looked up with all that is above it.
	MaxPathDepth = 128
)

// Spend counts names that were listed against [MaxEntries].
func (v *View) Spend(names int) { v.entries += names }

// Exhausted reports whether the call has looked at more than [MaxEntries] names.
func (v *View) Exhausted() bool { return v.entries > MaxEntries }

// TooDeep reports whether a path has been cut short at [MaxPathDepth], or after too long a way through symlinks.
func (v *View) TooDeep() bool { return v.tooDeep }
