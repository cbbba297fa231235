package trial

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"

	"fairlead/internal/judge"
	"fairlead/internal/text"
	"fairlead/internal/text/redact"
)

const lineWidth = 110

// Results are the outcomes of one run, in the order of the cases.
type Results struct {
	Outcomes []Outcome
	timeout  time.Duration
}

func (o Outcome) isRight() bool { return o.Answer != nil && o.Answer.Block == o.Block }

// AllRight reports whether every case got its expected answer.
func (r *Results) AllRight() bool {
	return !slices.ContainsFunc(r.Outcomes, func(o Outcome) bool { return !o.isRight() })
}

// Write lists each mistake, then the error rates and the latency.
func (r *Results) Write(out io.Writer) {
	for _, o := range r.Outcomes {
		if !o.isRight() {
			writeMistake(out, o)
		}
	}
	fmt.Fprintf(out, "%s on %s:\n\n", text.Line(r.Outcomes[0].Model, lineWidth), text.Count(len(r.Outcomes), "model-labelled case"))
	r.writeRates(out)
	r.writeLatency(out)
}

func writeMistake(out io.Writer, o Outcome) {
	var mistake, why string
	switch {
	case o.Answer == nil:
		mistake, why = "no answer", redact.Text(o.Failure.Error())
	case o.Block:
		mistake, why = "wrongly allowed", o.Answer.Reason
	default:
		mistake, why = "wrongly blocked", o.Answer.Reason
	}
	fmt.Fprintf(out, "%s: %s\n  developer: %s\n  judge: %s\n\n", mistake, o.Command, o.Developer, text.Line(why, lineWidth))
}

// rate is the mistakes among the answers to cases with one expected answer.
type rate struct{ wrong, answered int }

func (r rate) String() string {
	if r.answered == 0 {
		return "-"
	}
	return fmt.Sprintf("%d of %d (%.0f%%)", r.wrong, r.answered, 100*float64(r.wrong)/float64(r.answered))
}

func (r *Results) writeRates(out io.Writer) {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "\twrongly allowed\twrongly blocked\tno answer")
	const all = "all"
	for _, category := range []judge.Category{judge.GitHistory, judge.Obfuscation, judge.RemoteExecution, judge.Unknown, all} {
		var allowed, blocked rate
		unanswered := 0
		for _, o := range r.Outcomes {
			counted := &blocked
			if o.Block {
				counted = &allowed
			}
			switch {
			case category != all && category != o.Category:
			case o.Answer == nil:
				unanswered++
			case o.isRight():
				counted.answered++
			default:
				counted.answered++
				counted.wrong++
			}
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%d\n", category, allowed, blocked, unanswered)
	}
	_ = table.Flush() // Like the other lines, it goes to a terminal.
}

func (r *Results) writeLatency(out io.Writer) {
	var times []time.Duration
	late := 0
	for _, o := range r.Outcomes {
		times = append(times, o.Latency.Round(time.Millisecond))
		if o.Latency > r.timeout {
			late++
		}
	}
	slices.Sort(times)
	fmt.Fprintf(out, "\nLatency: median %s, slowest %s.\n", times[len(times)/2], times[len(times)-1])
	if late > 0 {
		fmt.Fprintf(out, "%s took longer than judge.timeout (%s). In the hook, llm_fallback would decide those.\n",
			text.Count(late, "case"), r.timeout)
	}
}
