package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"fairlead/internal/cli/learn"
	"fairlead/internal/cli/report"
	"fairlead/internal/host/all"
	"fairlead/internal/store/audit"
	"fairlead/internal/text"
)

type replayFlags struct {
	// candidate is what is tried out in place of the configuration in force.
	candidate judgingFlags
	askerFlags
	since     string
	log, json bool
	top       int
}

func newReplayCommand() *cobra.Command {
	var flags replayFlags
	cmd := &cobra.Command{
		Use:   "replay [TRANSCRIPT...]",
		Short: "Count the prompts that your past conversations would have had",
		Long: `Play the conversations in your agents' transcripts, or in the audit log, to the hook, with its lock and
approvals, and say how many prompts you would have had, and for what. Each is played in the mode that
it ran in. It needs no install, runs nothing and changes nothing.

With --config or --level it also lists the verdicts that would change.`,
		Example: `  fairlead replay
  fairlead replay --mode auto
  fairlead replay --host claude --since 30d
  fairlead replay --log --config candidate.yaml`,
		RunE: func(cmd *cobra.Command, args []string) error { return runReplay(cmd, args, &flags) },
	}
	set := cmd.Flags()
	set.StringVar(&flags.candidate.configFile, "config", "", "try `FILE` as one more trusted layer of configuration")
	set.StringVar(&flags.candidate.level, "level", "", "try the safety `LEVEL` critical, high or strict")
	set.StringVar(&flags.host, "host", "", "only this `HOST`'s conversations")
	set.StringVar(&flags.mode, "mode", "", "play them "+modeUsage)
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
	if err := flags.check(inForce); err != nil {
		return err
	}
	meter := newProgress(cmd.ErrOrStderr())
	past, source, err := flags.gather(inForce, files, meter)
	if err != nil {
		return err
	}
	steps := past.Distinct() + past.Calls()
	if baseline != nil {
		steps += past.Calls()
	}
	var done atomic.Int64
	progress := func() { meter.show("Judging calls", int(done.Add(1)), steps) }
	player := learn.Player{Workspace: inForce.ws, Mode: flags.mode, Progress: progress}
	replay := past.Replay(player, tried.guardFor, baseline)
	meter.end()
	if past.Damaged > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "Passed over %s in the log.\n", text.Count(past.Damaged, "damaged line"))
	}
	if flags.json {
		return report.WriteJSON(cmd.OutOrStdout(), replay)
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	printPrompts(out, &replay.Prompts, flags.mode, flags.top)
	printReplay(out, replay, source, flags.top)
	if baseline != nil {
		printChanges(out, replay, flags.top)
	}
	return out.Flush()
}

// gather also names where the commands come from. With no transcripts at all, that is the log.
func (f *replayFlags) gather(x *examiner, files []string, meter *progress) (past *learn.Past, source string, err error) {
	past = &learn.Past{Dir: x.options.StartDir, System: x.ws.OS()}
	if past.Since, err = parseSince(f.since, time.Now()); err != nil {
		return nil, "", err
	}
	switch {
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

func (f *replayFlags) transcriptReaders() []learn.Transcriber {
	var transcriptReaders []learn.Transcriber
	for _, h := range all.Hosts() {
		wanted := f.host == "" || f.host == h.Name()
		if transcriptReader, ok := h.(learn.Transcriber); ok && wanted {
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
