package taint

// Options tune the lock. Lists and maps are keyed by the name of a category.
type Options struct {
	// WhenLocked is "ask", "deny" or "off". Empty means ask, or deny at the strict level.
	WhenLocked string
	// Exceptions is "false" if neither a side branch nor an address from a search passes a lock that asks.
	Exceptions string
	// AllowWhenLocked holds commands in the form of allowlists.commands.
	AllowWhenLocked []string
	// TrustedHosts are patterns for the person's own hosts, where no stranger writes or listens.
	TrustedHosts []string
	Tools        map[string][]string
	// BashPatterns holds JavaScript regular expressions, also under "override_safe".
	BashPatterns map[string][]string
	// Exempt holds each "!pattern" of bash_patterns that named no entry, without its "!".
	Exempt map[string][]string
	// MCPTools maps a tool's name or glob to its category.
	MCPTools   map[string]string
	MCPDefault string
	// Floor is what the machine's file says by itself, or nil.
	Floor *Options
}

// enforced reports whether the configuration sets when_locked to something other than off.
func (o *Options) enforced() bool { return o.WhenLocked != "" && o.WhenLocked != "off" }
