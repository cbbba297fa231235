package cli

import (
	"fmt"
	"io"
	"slices"

	"fairlead/internal/cli/learn"
	"fairlead/internal/text"
)

const replayExampleWidth = 70

func printPrompts(out io.Writer, played *learn.Prompts, mode string, top int) {
	if played.Calls == 0 {
		return
	}
	how := "the modes recorded"
	if mode != "" {
		how = text.Neutral(mode) + " mode"
	}
	fmt.Fprintf(out, "You would have had %s in %s, or %.1f for 100 calls.\n", text.Count(played.Prompts, "prompt"),
		text.Count(played.Calls, "call"), 100*float64(played.Prompts)/float64(played.Calls))
	fmt.Fprintf(out, "Played %s in %s, with your files as they are now.\n",
		text.Count(played.Conversations, "conversation"), how)
	for _, section := range []struct{ decision, title string }{
		{"ask", "Prompts:"},
		{"deny", "Refused, " + text.Count(played.Refused, "call") + ":"},
		{"silent", "Left to the agent's own prompt, " + text.Count(played.LeftToAgent, "call") + ":"},
	} {
		reasons := reasonsFor(section.decision, played.PromptReasons)
		if len(reasons) > 0 {
			fmt.Fprintf(out, "\n%s\n", section.title)
		}
		for _, r := range firstOf(reasons, top) {
			fmt.Fprintf(out, "%7d  %s\n%9s%s\n", r.Count, text.Line(r.Rule+": "+r.Summary, replayExampleWidth),
				"", text.Line(r.Example, replayExampleWidth))
		}
		if more := len(reasons) - len(firstOf(reasons, top)); more > 0 {
			fmt.Fprintf(out, "%9sFor %s, add --top 0.\n", "", text.Count(more, "more reason"))
		}
	}
	fmt.Fprintln(out)
}

func reasonsFor(decision string, reasons []learn.Reason) []learn.Reason {
	return slices.DeleteFunc(slices.Clone(reasons), func(r learn.Reason) bool { return r.Decision != decision })
}

// printReplay gives the verdicts that know of no mode and no conversation.
func printReplay(out io.Writer, replay *learn.Replay, source string, top int) {
	if replay.Commands == 0 {
		fmt.Fprintf(out, "There are no commands to replay in %s.\n", source)
	} else {
		fmt.Fprintf(out, "By the rules alone, of %s from %s:\n", text.Count(replay.Commands, "command"), source)
		for _, row := range []struct {
			label, decision string
			count           int
		}{{"allowed", "allow", replay.Allowed}, {"asked", "ask", replay.Asked}, {"denied", "deny", replay.Denied}} {
			fmt.Fprintf(out, "  %-7s %7d  %5.1f%%\n", row.label, row.count, 100*float64(row.count)/float64(replay.Commands))
			for _, r := range firstOf(reasonsFor(row.decision, replay.Reasons), top) {
				fmt.Fprintf(out, "%17d  %s\n", r.Count, text.Neutral(r.Rule))
			}
		}
	}
	if replay.Skipped > 0 {
		fmt.Fprintf(out, "\nSkipped %d that the log truncated or redacted.\n", replay.Skipped)
	}
}

func printChanges(out io.Writer, replay *learn.Replay, top int) {
	changes, total := replay.Changes, 0
	for _, change := range changes {
		total += change.Count
	}
	fmt.Fprintf(out, "\nThe configuration in force gives %s, and %s would change.\n",
		text.Count(*replay.PromptsInForce, "prompt"), text.Count(total, "verdict"))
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
