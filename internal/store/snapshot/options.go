package snapshot

import "time"

// Options bound what is kept for undo.
type Options struct {
	Disabled bool
	// OnlyForPrompts leaves out the routine checkpoints, and keeps those before a prompt about a loss.
	OnlyForPrompts bool
	// MaxBytes and MaxFiles bound what is kept of one working tree at one time, and TotalBytes the whole store.
	MaxBytes   int64
	MaxFiles   int
	TotalBytes int64
	// Keep is how long a snapshot that is taken now will last. It has no bearing on any other.
	Keep time.Duration
	// InDoubt says that the person's configuration could not be read, so these may not be their limits.
	// Nothing is then removed from the store.
	InDoubt bool
}

// Defaults are the options of a person who has set none.
func Defaults() Options {
	return Options{MaxBytes: 100 << 20, MaxFiles: 5000, TotalBytes: 1 << 30, Keep: 14 * 24 * time.Hour}
}
