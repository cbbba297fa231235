package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"fairlead/internal/audit"
	"fairlead/internal/host"
	"fairlead/internal/host/all"
	"fairlead/internal/learning"
	"fairlead/internal/text"
)

func init() { subcommands = append(subcommands, newReplayCommand) }

type replayFlags struct {
	// candidate is what is tried out in place of the configuration in force.
	candidate   judgingFlags
	host, since string
	log, json   bool
	top         int
}

func newReplayCommand() *cobra.Command {
	var flags replayFlags
	cmd := &cobra.Command{
		Use:   "replay [TRANSCRIPT...]",
		Short: "Judge the commands that your agents have already run",
		Long: `Judge again the commands in your agents' transcripts, or in the audit log, and report how many
would be allowed, asked and denied, and why. It needs no install, runs nothing and changes nothing.

With --config or --level it also lists the verdicts that would change.`,
		Example: `  fairlead replay
  fairlead replay --host claude --since 30d
  fairlead replay --log --config candidate.yaml`,
		RunE: func(cmd *cobra.Command, args []string) error { return runReplay(cmd, args, &flags) },
	}
	set := cmd.Flags()
	set.StringVar(&flags.candidate.configFile, "config", "", "try `FILE` as one more trusted layer of configuration")
	set.StringVar(&flags.candidate.level, "level", "", "try the safety `LEVEL` critical, high or strict")
	set.StringVar(&flags.host, "host", "", "only this `HOST`'s commands")
	set.StringVar(&flags.since, "since", "", "only the last `AGE`, such as 2h, 7d or 4w, or from a date")
	set.BoolVar(&flags.log, "log", false, "read the audit log instead of transcripts")
	set.BoolVar(&flags.json, "json", false, "print the whole report as one JSON object")
	set.IntVar(&flags.top, "top", 10, "show `N` reasons and changes, or 0 for all")
	return cmd
}

func runReplay(cmd *cobra.Command, files []string, flags *replayFlags) error {
	inForce, err := new(judgingFlags).open(cmd)
	if err != nil {
		return err
	}
	tried, baseline := inForce, learning.Guards(nil)
	if flags.candidate != (judgingFlags{}) {
		if tried, err = flags.candidate.open(cmd); err != nil {
			return err
		}
		tried.ws, tried.warnings, baseline = inForce.ws, io.Discard, inForce.guardFor
		if err := tried.guardFor(tried.options.StartDir).Config.Err(); err != nil {
			return err
		}
	}
	meter := newProgress(cmd.ErrOrStderr())
	past, source, err := flags.gather(inForce, files, meter)
	if err != nil {
		return err
	}
	replay := past.Replay(tried.guardFor, baseline, func(done int) { meter.show("Judging commands", done, past.Distinct()) })
	meter.end()
	if past.Damaged > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "Passed over %s in the log.\n", text.Count(past.Damaged, "damaged line"))
	}
	if flags.json {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(replay)
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	printReplay(out, replay, source, flags.top)
	if baseline != nil {
		printChanges(out, replay.Changes, flags.top)
	}
	return out.Flush()
}

// gather also names where the commands come from. With no transcripts at all, that is the log.
func (f *replayFlags) gather(x *examiner, files []string, meter *progress) (past *learning.Past, source string, err error) {
	past = &learning.Past{Dir: x.options.StartDir}
	if past.Since, err = parseSince(f.since, time.Now()); err != nil {
		return nil, "", err
	}
	switch {
	case f.host != "" && all.Find(f.host) == nil:
		return nil, "", fmt.Errorf("--host %q is not one of %s", f.host, strings.Join(all.Names(), ", "))
	case f.top < 0:
		return nil, "", errors.New("--top cannot be negative")
	case f.log && len(files) > 0:
		return nil, "", errors.New("give either --log or transcripts")
	case len(files) > 0:
		return past, text.Count(len(files), "transcript"), f.gatherNamed(past, files)
	}
	if !f.log {
		if count := f.gatherFound(past, x, meter); count > 0 {
			return past, text.Count(count, "transcript"), nil
		}
		source = " (no agent's transcripts were found)"
	}
	log := audit.Open(x.ws, x.guardFor(x.options.StartDir).Config.Log)
	return past, "the audit log" + source, past.AddLog(log, f.host)
}

func (f *replayFlags) historians() []host.Historian {
	var historians []host.Historian
	for _, h := range all.Hosts() {
		if historian, ok := h.(host.Historian); ok && (f.host == "" || f.host == h.Name()) {
			historians = append(historians, historian)
		}
	}
	return historians
}

// gatherFound reads the transcripts that the hosts keep. One that cannot be read is named, and costs no other.
func (f *replayFlags) gatherFound(past *learning.Past, x *examiner, meter *progress) (count int) {
	for _, historian := range f.historians() {
		files := slices.DeleteFunc(historian.Transcripts(x.ws), func(file string) bool {
			info, err := os.Stat(file)
			return err == nil && info.ModTime().Before(past.Since)
		})
		for i, file := range files {
			meter.show("Reading transcripts", i, len(files))
			if _, err := past.AddTranscript(historian, file); err != nil {
				meter.end()
				fmt.Fprintln(x.warnings, "fairlead: warning:", text.Neutral(file+": "+err.Error()))
			}
		}
		count += len(files)
	}
	return count
}

// gatherNamed offers each file to the hosts in turn, since its name does not say whose it is.
func (f *replayFlags) gatherNamed(past *learning.Past, files []string) error {
	for _, file := range files {
		for _, historian := range f.historians() {
			calls, err := past.AddTranscript(historian, file)
			if err != nil {
				return fmt.Errorf("reading the transcript %s: %w", file, err)
			}
			if calls > 0 {
				break
			}
		}
	}
	return nil
}

const replayExampleWidth = 80

func printReplay(out io.Writer, replay *learning.Replay, source string, top int) {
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
		reasons := slices.DeleteFunc(slices.Clone(replay.Reasons), func(r learning.Reason) bool { return r.Decision != section[0] })
		if len(reasons) > 0 {
			fmt.Fprintf(out, "\nTop reasons for %s:\n", section[1])
		}
		for _, r := range firstOf(reasons, top) {
			fmt.Fprintf(out, "%7d  %s: %s\n%9s%s\n", r.Count, text.Neutral(r.Rule), text.Line(r.Summary, replayExampleWidth),
				"", text.Line(r.Example, replayExampleWidth))
		}
	}
}

func printChanges(out io.Writer, changes []learning.Change, top int) {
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

// progress says how far a long run has come, and nothing about a short one. It is safe for concurrent use.
type progress struct {
	out      io.Writer
	terminal bool

	mu    sync.Mutex
	next  time.Time
	drawn bool
}

func newProgress(out io.Writer) *progress {
	file, ok := out.(*os.File)
	return &progress{out: out, terminal: ok && term.IsTerminal(int(file.Fd())), next: time.Now().Add(time.Second)}
}

func (p *progress) show(doing string, done, total int) {
	const redraw, newLine = 100 * time.Millisecond, 5 * time.Second
	p.mu.Lock()
	defer p.mu.Unlock()
	switch now := time.Now(); {
	case now.Before(p.next):
	case p.terminal:
		fmt.Fprintf(p.out, "\r\x1b[K%s: %d of %d", doing, done, total)
		p.next, p.drawn = now.Add(redraw), true
	default:
		fmt.Fprintf(p.out, "%s: %d of %d\n", doing, done, total)
		p.next = now.Add(newLine)
	}
}

func (p *progress) end() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.drawn {
		fmt.Fprint(p.out, "\r\x1b[K")
		p.drawn = false
	}
}
