package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"fairlead/internal/cli/learn"
	"fairlead/internal/cli/report"
	"fairlead/internal/host"
	"fairlead/internal/host/all"
	"fairlead/internal/store/audit"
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
	tried, baseline := inForce, learn.Guards(nil)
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
		return report.WriteJSON(cmd.OutOrStdout(), replay)
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	printReplay(out, replay, source, flags.top)
	if baseline != nil {
		printChanges(out, replay.Changes, flags.top)
	}
	return out.Flush()
}

// gather also names where the commands come from. With no transcripts at all, that is the log.
func (f *replayFlags) gather(x *examiner, files []string, meter *progress) (past *learn.Past, source string, err error) {
	past = &learn.Past{Dir: x.options.StartDir}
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

func (f *replayFlags) transcriptReaders() []host.TranscriptReader {
	var transcriptReaders []host.TranscriptReader
	for _, h := range all.Hosts() {
		wanted := f.host == "" || f.host == h.Name()
		if transcriptReader, ok := h.(host.TranscriptReader); ok && wanted {
			transcriptReaders = append(transcriptReaders, transcriptReader)
		}
	}
	return transcriptReaders
}

// gatherFound reads the transcripts that the hosts keep. One that cannot be read is named, and costs no other.
func (f *replayFlags) gatherFound(past *learn.Past, x *examiner, meter *progress) (count int) {
	for _, transcriptReader := range f.transcriptReaders() {
		files := slices.DeleteFunc(transcriptReader.Transcripts(x.ws), func(file string) bool {
			info, err := os.Stat(file)
			return err == nil && info.ModTime().Before(past.Since)
		})
		for i, file := range files {
			meter.show("Reading transcripts", i, len(files))
			if _, err := past.AddTranscript(transcriptReader, file); err != nil {
				meter.end()
				fmt.Fprintln(x.warnings, "fairlead: warning:", text.Neutral(file+": "+err.Error()))
			}
		}
		count += len(files)
	}
	return count
}

// gatherNamed offers each file to the hosts in turn, since its name does not say whose it is.
func (f *replayFlags) gatherNamed(past *learn.Past, files []string) error {
	for _, file := range files {
		for _, transcriptReader := range f.transcriptReaders() {
			calls, err := past.AddTranscript(transcriptReader, file)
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
