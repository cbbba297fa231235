package cli

import (
	"fmt"
	"io"
	"slices"

	"fairlead/internal/cli/learn"
	"fairlead/internal/text"
)

const replayExampleWidth = 80

func printReplay(out io.Writer, replay *learn.Replay, source string, top int) {
	if replay.Commands == 0 {
		fmt.Fprintf(out, "There are no commands to replay in %s.\n", source)
	} else {
		fmt.Fprintf(out, "Replayed %s from %s, against your files as they are now.\n\n", text.Count(replay.Commands, "command"), source)
		for i, count := range [...]int{replay.Allowed, replay.Asked, replay.Denied} {
			fmt.Fprintf(out, "  %-7s %7d  %5.1f%%\n", [...]string{"allowed", "asked", "denied"}[i], count, 100*float64(count)/float64(replay.Commands))
		}
	}
	if replay.Skipped > 0 {
		fmt.Fprintf(out, "\nSkipped %d that the log truncated or redacted.\n", replay.Skipped)
	}
	for _, section := range [...][2]string{{"ask", "asking"}, {"deny", "denying"}} {
		reasons := slices.DeleteFunc(slices.Clone(replay.Reasons), func(r learn.Reason) bool { return r.Decision != section[0] })
		if len(reasons) > 0 {
			fmt.Fprintf(out, "\nTop reasons for %s:\n", section[1])
		}
		for _, r := range firstOf(reasons, top) {
			fmt.Fprintf(out, "%7d  %s: %s\n%9s%s\n", r.Count, text.Neutral(r.Rule), text.Line(r.Summary, replayExampleWidth),
				"", text.Line(r.Example, replayExampleWidth))
		}
	}
}

func printChanges(out io.Writer, changes []learn.Change, top int) {
	total := 0
	for _, change := range changes {
		total += change.Count
	}
	fmt.Fprintf(out, "\nCompared with the configuration in force, %s would change.\n", text.Count(total, "verdict"))
	listed := firstOf(changes, top)
	for _, c := range listed {
		fmt.Fprintf(out, "%7d  %-14s %s  [%s]\n", c.Count, c.From+" -> "+c.To, text.Line(c.Command, replayExampleWidth), text.Neutral(c.Rule))
	}
	if more := len(changes) - len(listed); more > 0 {
		fmt.Fprintf(out, "For the other %s, add --top 0.\n", text.Count(more, "command"))
	}
}

// firstOf is the first n items, or all of them for 0.
func firstOf[T any](items []T, n int) []T {
	if n == 0 {
		return items
	}
	return items[:min(n, len(items))]
}
