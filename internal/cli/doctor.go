package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"fairlead/internal/cli/doctor"
	"fairlead/internal/cli/report"
	"fairlead/internal/host/all"
	"fairlead/internal/text"
	"fairlead/internal/workspace/disk"
)

func newDoctorCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "doctor [HOST...]",
		Short: "Prove that the hook is live",
		Long: `Check, for each agent found or named, that the hook is registered once, trusted and
not switched off, and that it answers a probe when run as the agent would run it.
Then check the configuration, the state folder, git and the judge.

Run it in a project to include that project's settings. Each failure comes with
its fix, and makes the exit status 1.

HOST is one of: ` + strings.Join(all.Names(), ", ") + ".",
		Example: `  fairlead doctor
  fairlead doctor claude --json`,
		ValidArgs: all.Names(),
		RunE: func(command *cobra.Command, names []string) error {
			s, err := newSetupRun(command, names, false)
			if err != nil {
				return err
			}
			if asJSON {
				s.out = io.Discard
			}
			if len(names) == 0 {
				s.keepPresent()
			}
			found := doctor.Examine(command.Context(), s.machine, disk.New(), s.agents)
			s.printExamination(found, outputStyle(command))
			if asJSON {
				err = report.WriteJSON(command.OutOrStdout(), found)
			}
			return cmp.Or(err, failUnless(found.Problems == 0))
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the findings as one JSON object")
	return command
}

func (s *setupRun) printExamination(found doctor.Report, style report.Style) {
	for _, section := range found.Sections {
		fmt.Fprintln(s.out, style.Bold(section.Title))
		for _, check := range section.Checks {
			mark := style.Tone("allow", "ok  ")
			switch check.Status {
			case doctor.Failed:
				mark = style.Tone("deny", "FAIL")
			case doctor.Noted, doctor.Unsure:
				mark = style.Tone("ask", "note")
			case doctor.Passed:
			}
			fmt.Fprintf(s.out, "  %s  %s\n", mark, text.Neutral(check.What))
			if check.Fix != "" {
				s.say("        Fix: %s", check.Fix)
			}
		}
		s.say("")
	}
	switch {
	case found.Live:
		s.say("The hook is live.")
	case found.Problems == 0:
		s.say("No problem was found, but a setting noted above may keep the hook from running.")
	default:
		s.say("%s to fix.", text.Count(found.Problems, "problem"))
	}
}
