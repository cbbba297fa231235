// Package config reads the layers of configuration and merges them.
package config

import (
	"time"

	"fairlead/internal/analyze"
	"fairlead/internal/policy"
	"fairlead/internal/store/audit"
	"fairlead/internal/store/snapshot"
	"fairlead/internal/view/class"
	"fairlead/internal/view/taint"
)

// Config is every layer merged, with the defaults filled in.
type Config struct {
	Policy   policy.Policy
	Analysis analyze.Options
	// Modes overrides the table of permission modes, by the mode's name.
	Modes     map[string]Mode
	Log       audit.Options
	Taint     taint.Options
	Judge     Judge
	Knowledge class.Knowledge
	Snapshots snapshot.Options
	Hosts     Hosts

	// RememberApprovals is "true", "false", or empty for the safety level's default.
	RememberApprovals string
	// Unlisted holds the hostnames that a "!host" takes off the list, built-in hostnames included.
	Unlisted []string

	// Files lists the layers that were found, the lowest first.
	Files []File
	// Problems holds the mistakes for which a file is ignored as a whole. Policy.Broken is the first one's text.
	Problems []*Problem
	// Warnings holds the entries that have no effect, in files that apply otherwise.
	Warnings []*Problem
	// Floor is the machine's file by itself, or nil. What it objects to stands, whatever the other layers say.
	Floor *Config

	layers []*layer
}

// File is one layer's file.
type File struct {
	Layer policy.Layer
	Path  string
	// Trusted is false for a project's file that is not pinned, which can only tighten.
	Trusted bool
	// Broken says that it is ignored because of a problem.
	Broken bool
	// Source is its text.
	Source string
}

// Mode says what is granted and what prompts in one permission mode. An empty field keeps the default.
type Mode struct {
	// Grant is "all", "tests", "reads" or "none".
	Grant string
	// Ask is "all", "known" or "critical".
	Ask string
}

// WhenLocked is what an outward call gets in a locked conversation. Allow means that the lock is off.
func (c *Config) WhenLocked() policy.Decision {
	switch setting := c.Taint.WhenLocked; {
	case setting == "off":
		return policy.Allow
	case setting == "deny", setting == "" && c.Policy.Level == policy.Strict:
		return policy.Deny
	default:
		return policy.Ask
	}
}

// RemembersApprovals reports whether an approval covers its like for the rest of a conversation.
func (c *Config) RemembersApprovals() bool {
	if c.RememberApprovals == "" {
		return c.Policy.Level != policy.Strict
	}
	return c.RememberApprovals == "true"
}

// Judge names the model and what it reviews.
type Judge struct {
	// Provider is "", "anthropic", "openai", "azure", "gemini" or "command".
	Provider   string
	BaseURL    string
	Model      string
	APIKeyEnv  string
	APIVersion string
	Command    []string
	Timeout    time.Duration
	// Review holds the categories in force, the default included.
	Review []string
	// Fallback is "block", "ask" or "allow".
	Fallback string
}

// Hosts holds what is opt-in for one host.
type Hosts struct {
	// GeminiAsk sends real prompts to Gemini CLI, which hangs on one when headless.
	GeminiAsk bool
	// CodexApprove answers Codex's PermissionRequest, which can take a command out of its sandbox.
	CodexApprove bool
}

// Default is the configuration with no files.
func Default() *Config {
	const mebibyte = 1 << 20
	return &Config{
		Policy:    policy.Default(),
		Log:       audit.Options{MaxBytes: 10 * mebibyte, Keep: 5},
		Taint:     taint.Options{MCPDefault: "acting"},
		Judge:     Judge{Timeout: 10 * time.Second, Fallback: "block"},
		Snapshots: snapshot.Defaults(),
	}
}
