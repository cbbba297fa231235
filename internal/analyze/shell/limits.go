package shell

// The walk is bounded by counts and sizes, never by time, so that load cannot
// change a verdict. docs/reference/limits.md states them for users.
const (
	// MaxSourceBytes bounds one command or script.
	MaxSourceBytes = 1 << 20
	// maxTextBytes bounds one value, which can double at each assignment.
	maxTextBytes = 1 << 20
	// maxDepth bounds nested constructs, substitutions, functions and scripts together.
	maxDepth = 100
	// maxWork bounds the words that one call expands, beyond one for every two bytes of its own text.
	// Past it nothing is repeated any more, but each statement is still walked once.
	maxWork = 25_000
	// maxStates is how many possibilities are kept apart before they are blended.
	maxStates = 16
	// maxBraceWords bounds the words that the braces of one word make.
	maxBraceWords = 1024
	// maxSequence bounds a range such as {1..5000}, which is not spelled out.
	maxSequence = 1_000_000
	// maxUnrolled is how many items of a `for` are walked one by one. More are walked as a listing.
	maxUnrolled = 64
	// maxSalvaged is how many different pieces at each end of unparsable text are still examined.
	maxSalvaged = 2000
)
