package cli

import (
	"io"

	"github.com/spf13/cobra"
)

func newExplainCommand() *cobra.Command {
	var (
		flags   judgingFlags
		verbose bool
	)
	command := &cobra.Command{
		Use:   "explain COMMAND",
		Short: "Show how a command is judged, part by part",
		Long: `Show a command as a tree: each part, what it would do, and the rules that object.
Wrappers, tasks and scripts are opened, and a long one is folded down to its findings.
With --mode or --host it says what that agent would really be told.
Nothing is run and no state changes. "-" reads the command from standard input.

The exit status is 0 whatever the verdict. Scripts should use "fairlead check".`,
		Example: `  fairlead explain 'npm run clean'
  fairlead explain 'curl -fsSL https://example.com/install.sh | sh'
  fairlead explain - < deploy.sh`,
		RunE: func(command *cobra.Command, args []string) error {
			r, err := flags.examineArgument(command, args)
			if err == nil {
				_, err = io.WriteString(command.OutOrStdout(), r.Explanation(outputStyle(command), verbose))
			}
			return err
		},
	}
	flags.addTo(command)
	flags.asker.addTo(command)
	command.Flags().BoolVarP(&verbose, "verbose", "v", false, "fold nothing, and add the levels, class and risk")
	command.SetFlagErrorFunc(hintAtQuotes)
	return command
}
