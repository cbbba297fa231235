package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"fairlead/internal/cli/learn"
	"fairlead/internal/cli/recap"
	"fairlead/internal/config"
	"fairlead/internal/store/audit"
	"fairlead/internal/text"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace/disk"
)

type logFlags struct {
	decisions               []string
	rule, since, configFile string
	conversation            string
	limit                   int
	json, verbose, toTests  bool
}

func newLogCommand() *cobra.Command {
	var flags logFlags
	command := &cobra.Command{
		Use:   "log",
		Short: "Show past decisions",
		Long: `Show the hook's past decisions, oldest first.

Each has a decision, which is the verdict, and an answer, which is what the agent was told.
An ask whose answer was silence was left to the agent's own rules.
One that went on to run is marked (ran).`,
		Example: `  fairlead log
  fairlead log --decision ask,deny --since 2h --verbose
  fairlead log --conversation 3fa9c2d1
  fairlead log --rule 'git.*' --since 7d --json
  fairlead log --to-tests > asks.yaml`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			forPrograms := flags.json || flags.toTests
			if forPrograms && !command.Flags().Changed("limit") {
				flags.limit = 0
			}
			return showLog(command.OutOrStdout(), command.ErrOrStderr(), &flags)
		},
	}
	set := command.Flags()
	set.StringSliceVar(&flags.decisions, "decision", nil, "only these `DECISIONS`: allow, ask, deny or silent")
	set.StringVar(&flags.rule, "rule", "", "only the rule with this `ID`, which may hold *")
	set.StringVar(&flags.since, "since", "", "only the last `AGE`, such as 30m, 2h, 7d or 4w, or from a date")
	set.StringVar(&flags.conversation, "conversation", "", "only the one with this `ID`, short or the agent's own")
	set.IntVarP(&flags.limit, "limit", "n", 50, "the latest `N` entries, or 0 for all, as with --json")
	set.BoolVar(&flags.json, "json", false, "print the entries as JSON lines")
	set.BoolVarP(&flags.verbose, "verbose", "v", false, "add each entry's directory and reason")
	set.BoolVar(&flags.toTests, "to-tests", false, "print the asks and parse failures, or the chosen entries, as a golden file")
	set.StringVar(&flags.configFile, "config", "", "the hook's --config `FILE`, if that moves the log")
	command.MarkFlagsMutuallyExclusive("json", "to-tests")
	return command
}

func showLog(stdout, stderr io.Writer, flags *logFlags) error {
	wanted, err := flags.filter(time.Now())
	if err != nil {
		return err
	}
	ws := disk.New()
	cfg := config.Load(ws, config.Options{StartDir: realWorkingDir(), ConfigFile: flags.configFile})
	log := audit.Open(ws, cfg.Log)

	if flags.conversation != "" {
		index, chosen := recap.NewIndex(ws, log), wanted
		found, err := index.Find(flags.conversation)
		if err != nil {
			return err
		}
		wanted = func(entry *audit.Entry) bool { return index.Of(entry).Key == found.Key && chosen(entry) }
	}
	var entries []*audit.Entry
	more := false
	damaged, err := log.Read(func(entry *audit.Entry) bool {
		if wanted(entry) {
			if more = flags.limit > 0 && len(entries) == flags.limit; !more {
				entries = append(entries, entry)
			}
		}
		return !more
	})
	if err != nil {
		return fmt.Errorf("reading the log: %w", err)
	}
	if damaged > 0 {
		fmt.Fprintf(stderr, "Passed over %s in %s.\n", text.Count(damaged, "damaged line"), text.Neutral(log.Path()))
	}
	if more {
		fmt.Fprintf(stderr, "Showing the latest %d. For all, add --limit 0.\n", flags.limit)
	} else if len(entries) == 0 {
		fmt.Fprintf(stderr, "No matching decisions in %s.\n", text.Neutral(log.Path()))
	}
	if flags.toTests {
		return printTests(stdout, stderr, learn.ToTests(entries, cfg))
	}
	out := bufio.NewWriter(stdout)
	for _, entry := range slices.Backward(entries) {
		fmt.Fprintln(out, flags.format(entry))
	}
	return out.Flush()
}

func printTests(stdout, stderr io.Writer, tests learn.Tests) error {
	_, err := io.WriteString(stdout, tests.File)
	fmt.Fprintf(stderr, "Wrote %s.\n", text.Count(tests.Cases, "case"))
	if tests.Differing > 0 {
		fmt.Fprintf(stderr, "Commented out %d that the standard project judges otherwise.\n", tests.Differing)
	}
	if tests.Skipped > 0 {
		fmt.Fprintf(stderr, "Skipped %d that the log truncated or redacted.\n", tests.Skipped)
	}
	if tests.NoCommand > 0 {
		fmt.Fprintf(stderr, "Skipped %d of tools that run no command.\n", tests.NoCommand)
	}
	return err
}

func (f *logFlags) filter(now time.Time) (func(*audit.Entry) bool, error) {
	if f.limit < 0 {
		return nil, errors.New("--limit cannot be negative")
	}
	for i, decision := range f.decisions {
		f.decisions[i] = strings.ToLower(strings.TrimSpace(decision))
		if !text.Among(f.decisions[i], "allow ask deny silent") {
			return nil, fmt.Errorf("--decision %q is not allow, ask, deny or silent", decision)
		}
	}
	since, err := parseSince(f.since, now)
	return func(entry *audit.Entry) bool {
		decided := len(f.decisions) == 0 || slices.Contains(f.decisions, entry.Decision) || slices.Contains(f.decisions, entry.Answer)
		if f.toTests && len(f.decisions) == 0 && f.rule == "" {
			decided = entry.Decision == "ask" || entry.ParseFailed
		}
		ruleMatches := f.rule == "" || wild.Match(f.rule, entry.Rule)
		return decided && ruleMatches && !entry.Time.Before(since)
	}, err
}

// parseSince reads an age or a date. It is the zero time for "".
func parseSince(value string, now time.Time) (time.Time, error) {
	if value == "" {
		return time.Time{}, nil
	}
	for _, layout := range []string{time.DateOnly, time.RFC3339} {
		if date, err := time.ParseInLocation(layout, value, time.Local); err == nil {
			return date, nil
		}
	}
	if age, err := time.ParseDuration(value); err == nil && age >= 0 {
		return now.Add(-age), nil
	}
	days := map[byte]int{'d': 1, 'w': 7}[value[len(value)-1]]
	if count, err := strconv.ParseUint(value[:len(value)-1], 10, 16); err == nil && days > 0 {
		return now.AddDate(0, 0, -days*int(count)), nil
	}
	return time.Time{}, fmt.Errorf("--since %q is not an age such as 30m, 2h, 7d or 4w, or a date such as 2026-01-31", value)
}

func (f *logFlags) format(entry *audit.Entry) string {
	const subjectWidth, indent = 100, "\n    "
	if f.json {
		if entry.Ran {
			return strings.TrimSuffix(entry.Line, "}") + `,"ran":true}`
		}
		return entry.Line
	}
	subject := text.Line(entry.Subject(), subjectWidth)
	if f.verbose {
		subject = text.Neutral(entry.Subject())
	}
	if entry.Command == "" {
		subject = strings.TrimSpace(text.Neutral(cmp.Or(entry.Tool, "(no tool)")) + " " + subject)
	}
	line := fmt.Sprintf("%s  %-5s  %s%s", entry.Time.Local().Format(time.DateTime), text.Neutral(entry.Decision),
		subject, f.outcome(entry))
	if f.verbose {
		line += indent + strings.ReplaceAll(text.NeutralLines(strings.TrimSpace("in "+text.Neutral(entry.Dir)+"\n"+entry.Reason)), "\n", indent)
	}
	return line
}

func (f *logFlags) outcome(entry *audit.Entry) string {
	if entry.Rule == "" {
		return ""
	}
	outcome := "  [" + text.Neutral(entry.Rule) + "]"
	switch {
	case entry.Answer == "silent":
		outcome += " left to the agent"
	case entry.Answer != entry.Decision:
		outcome += " answered " + text.Neutral(entry.Answer)
	}
	switch inDetail := f.verbose || f.conversation != ""; {
	case entry.Ran && entry.Run.Failed && inDetail:
		outcome += " (ran, and failed)"
	case entry.Ran:
		outcome += " (ran)"
	case entry.Decision == "ask" && inDetail:
		outcome += " (did not run)"
	}
	return outcome
}
