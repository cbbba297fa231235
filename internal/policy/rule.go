// Package policy turns effects into a verdict. It is pure: the same analysis
// and the same policy always give the same answer.
package policy

import "fairlead/internal/effect"

// Decision is an answer to a call. A greater one is stricter.
type Decision uint8

// The decisions.
const (
	Allow Decision = iota
	Ask
	Deny
)

func (d Decision) String() string { return [...]string{"allow", "ask", "deny"}[d] }

// ParseDecision is the reverse of [Decision.String].
func ParseDecision(name string) (Decision, bool) {
	for d := Allow; d <= Deny; d++ {
		if d.String() == name {
			return d, true
		}
	}
	return Ask, false
}

// Level is how grave a rule's subject is. A safety level switches on the rules at or above it.
type Level uint8

// The levels.
const (
	None Level = iota
	Strict
	High
	Critical
)

func (l Level) String() string { return [...]string{"none", "strict", "high", "critical"}[l] }

// ParseLevel is the reverse of [Level.String] for the levels that a person can set.
func ParseLevel(name string) (Level, bool) {
	for l := Strict; l <= Critical; l++ {
		if l.String() == name {
			return l, true
		}
	}
	return None, false
}

// Doubt says whether a rule is about something that was not understood.
type Doubt uint8

// The kinds of doubt.
const (
	Understood Doubt = iota
	Unknown
	Obscured
)

// Layer names where a rule or a setting comes from.
type Layer string

// The layers. The lock and the judge add findings of their own after the rules.
const (
	BuiltInLayer Layer = "built-in"
	UserLayer    Layer = "user"
	ProjectLayer Layer = "project"
	FlagLayer    Layer = "--config"
	MachineLayer Layer = "machine"
	LockLayer    Layer = "lock"
	// ConversationLayer lifts what the person has approved before.
	ConversationLayer Layer = "conversation"
	JudgeLayer        Layer = "judge"
)

// Rule is the one form that every "this is fine" and "this is not" compiles to.
type Rule struct {
	ID       string
	Category string
	Level    Level
	Decision Decision
	Doubt    Doubt
	Layer    Layer
	// Summary says what the rule is about, completing "The command ...".
	Summary string
	// Advice is the way forward.
	Advice string
	// Fixed rules protect fairlead itself, and yield to nothing.
	Fixed bool

	// Raises says that the rule only makes graver what other rules are about, so that switching it off
	// leaves that to them.
	Raises bool
	// Overrides holds the ids of the critical asks that an allow rule lifts too.
	Overrides []string

	// Applies picks the effects that a built-in rule is about.
	Applies func(*effect.Effect) bool
	// Match picks what a rule from a configuration file is about.
	Match *Match
	// Entry does the same for an entry of an allowlist or of the knowledge section.
	Entry Entry

	// Always says that the rule is on at every safety level.
	Always bool
	// Learned says that an allow rule came from experience, which does not reach to a change in prod.
	Learned bool
	// Project is the root of the only project in which an allow rule holds, or "".
	Project string
	// File and Line say where a person wrote the rule.
	File     string
	Line     int
	Examples []Example
}

// The ids of the rules that the entries of lists compile to, and of the one that speaks for a broken file.
const (
	AllowlistID    = "allowlists.commands"
	ScopesID       = "allowlists.scopes"
	KnownSafeID    = "knowledge.safe"
	KnownDangerID  = "knowledge.dangerous"
	BrokenConfigID = "config.invalid"
)

// The ids of the critical rules that are treated apart.
const (
	// An approval can cover these two: see [CredentialScope] and [DatabaseScope].
	ShowSecretID   = "secret.show"
	ProdDatabaseID = "prod.database"
	// An entry that names the target lifts this one, and ProdDatabaseID.
	ProdChangeID = "prod.change"
	// An entry lifts this one, since it rests on a guess.
	destructiveWordID = "unknown.destructive"
	protectedBranchID = "git.protected-branch"
)

// Example is a command with the verdict that a rule's author expects for it.
type Example struct {
	Command  string
	Decision Decision
	Line     int
}

// Switchable reports whether configuration can switch a built-in rule off.
func (r *Rule) Switchable() bool { return !r.Fixed && r.Doubt == Understood }
