package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"fairlead/internal/cli/doctor"
	"fairlead/internal/cli/report"
	"fairlead/internal/host/all"
	"fairlead/internal/text"
	"fairlead/internal/workspace/disk"
)

func init() { subcommands = append(subcommands, newDoctorCommand) }

func newDoctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor [HOST...]",
		Short: "Prove that the hook is live",
		Long: `Check, for each agent found or named, that the hook is registered once, trusted and
not switched off, and that it answers a probe when run as the agent would run it.
Then check the configuration, the state folder and the judge.

Run it in a project to include that project's settings. Each failure comes with
its fix, and makes the exit status 1.

HOST is one of: ` + strings.Join(all.Names(), ", ") + ".",
		Example: `  fairlead doctor
  fairlead doctor claude`,
		ValidArgs: all.Names(),
		RunE: func(command *cobra.Command, names []string) error {
			s, err := newSetupRun(command, names, false)
			if err != nil {
				return err
			}
			if len(names) == 0 {
				s.keepPresent()
			}
			sections := doctor.Examine(command.Context(), s.machine, disk.New(), s.agents)
			return failUnless(s.printExamination(sections, outputStyle(command)) == 0)
		},
	}
}

func (s *setupRun) printExamination(sections []doctor.Section, style report.Style) (failures int) {
	for _, section := range sections {
		fmt.Fprintln(s.out, style.Bold(section.Title))
		for _, check := range section.Checks {
			mark := style.Tone("allow", "ok  ")
			switch check.Status {
			case doctor.Failed:
				mark, failures = style.Tone("deny", "FAIL"), failures+1
			case doctor.Noted:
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
	if failures == 0 {
		s.say("The hook is live.")
	} else {
		s.say("%s to fix.", text.Count(failures, "problem"))
	}
	return failures
}
