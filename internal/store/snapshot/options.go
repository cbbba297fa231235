package snapshot

import "time"

// Options bound what is kept for undo.
type Options struct {
	Disabled bool
	// MaxBytes and MaxFiles bound one snapshot, and TotalBytes all of them.
	MaxBytes   int64
	MaxFiles   int
	TotalBytes int64
	Keep       time.Duration
}

// Defaults are the options of a person who has set none.
func Defaults() Options {
	return Options{MaxBytes: 100 << 20, MaxFiles: 5000, TotalBytes: 1 << 30, Keep: 14 * 24 * time.Hour}
}
