// Package effect is the vocabulary that the other packages share: the call that
// an agent wants to make, and what that call would do.
package effect

// Effect is one thing that a call would do.
type Effect struct {
	Action

	// Target and Member name the effect's [Resource]. They may hold [Hole] and [NameHole].
	Target, Member string
	// TargetType is set where the target is of another type than is usual for the action.
	TargetType ResourceType
	// Operation says more exactly what is done, where an approval depends on that.
	Operation Operation
	// Branch is set where Member names a branch of a remote repository.
	Branch *Branch
	// Protected says that a push may go to a branch that the configuration protects.
	Protected bool
	// Site is set for an effect that may land outside this checkout.
	Site *Site
	// URL is the whole address of a fetch or send, where it is known.
	URL   string
	Place Place
	// Exists says that a file target was there before the call.
	Exists    bool
	Recursive bool
	// Loss is set when files would go that git cannot bring back.
	Loss *Loss
	// Flow says where the data that reaches this effect comes from.
	Flow Flow
	// Origin names the secret behind a secret Flow.
	Origin string
	// InHeader says that the only secret in a request is a credential variable in one of its headers.
	InHeader bool
	// Private says that the agent gets to see data which is neither the project's nor public.
	Private bool
	// Note completes the sentence that starts with the command: "drops the table orders".
	Note string
	// DryRun names the program's own way to preview this effect.
	DryRun string

	// Part is the index in [Analysis.Parts] of the invocation that causes it.
	Part int
	// Redirect marks the work of a redirection, which an allowlist entry for the program does not cover.
	Redirect bool
	// FileTool marks the work of a host's own tool rather than of a shell.
	FileTool bool
}

// Loss lists what a delete, an overwrite or a git command would take for good.
type Loss struct {
	// Paths are absolute. A folder stands for all that is in it.
	Paths []string
	// Named holds the first few of those files, for a prompt.
	Named []string
	// Files is how many files that is, or a lower bound when Partial is set.
	Files int
	// Partial says that the list is incomplete: a limit was reached, or git did not answer.
	Partial bool
}

// Flow is a set of sources that data may come from.
type Flow uint8

// The sources that matter to a rule.
const (
	// FromSecretFile is the content of a file in a secret place.
	FromSecretFile Flow = 1 << iota
	// FromSecretValue is a credential variable, a token or a dump of the environment.
	FromSecretValue
	FromDownload
	FromDecoding
	// FromLostTrack is text that was known until an operation that the walk does not model.
	FromLostTrack

	FromSecret = FromSecretFile | FromSecretValue
	// FromForeign is text that the call does not show, and that must not be run unseen.
	FromForeign = FromDownload | FromDecoding
)

// Has reports whether f shares a source with other.
func (f Flow) Has(other Flow) bool { return f&other != 0 }
