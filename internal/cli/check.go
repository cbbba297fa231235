package cli

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"fairlead/internal/cli/report"
)

func newCheckCommand() *cobra.Command {
	var (
		flags                   judgingFlags
		asJSON, stream, verbose bool
	)
	command := &cobra.Command{
		Use:   "check COMMAND",
		Short: "Judge a command without running it",
		Long: `Say whether a command would be allowed, asked about or denied, and why.
Nothing is run and no state changes. "-" reads the command from standard input.
If a judge is configured, it reviews the command as it would for the hook.
With --mode or --host it says what that agent would really be told.

With --jsonl, each line of standard input is a case, and gets one line of JSON in
the same order, by the rules alone. A case has "command", or "tool" and "input" as
Claude Code spells them. It may also have a "cwd", and an "id" that is copied to
its answer.

The exit status is 0 if the rules allow all, 1 if not, and 2 on misuse.`,
		Example: `  fairlead check 'git status && git push --force'
  fairlead check --mode auto 'git push'
  fairlead check --json --level strict 'npm run build'
  echo '{"tool": "Read", "input": {"file_path": ".env"}}' | fairlead check --jsonl`,
		RunE: func(command *cobra.Command, args []string) error {
			if stream {
				if len(args) > 0 {
					return errors.New("--jsonl reads its cases from standard input, and takes no command")
				}
				return checkStream(command, &flags)
			}
			r, err := flags.examineArgument(command, args)
			if err != nil {
				return err
			}
			if asJSON {
				err = report.WriteJSON(command.OutOrStdout(), r)
			} else {
				_, err = io.WriteString(command.OutOrStdout(), r.Brief(outputStyle(command), verbose))
			}
			if err != nil {
				return err
			}
			return failUnless(r.Allowed())
		},
	}
	flags.addTo(command)
	flags.asker.addTo(command)
	command.Flags().BoolVarP(&verbose, "verbose", "v", false, "add the class, the lock's category and the risk")
	command.Flags().BoolVar(&asJSON, "json", false, "print the verdict as one line of JSON")
	command.Flags().BoolVar(&stream, "jsonl", false, "judge a stream of JSON cases from standard input")
	command.SetFlagErrorFunc(hintAtQuotes)
	return command
}
