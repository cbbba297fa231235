package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"fairlead/internal/config"
	"fairlead/internal/policy"
	"fairlead/internal/text"
	"fairlead/internal/workspace/disk"
)

type trustFlags struct{ yes, dryRun, revoke bool }

func newTrustCommand() *cobra.Command {
	var flags trustFlags
	cmd := &cobra.Command{
		Use:   "trust",
		Short: "Let the project's .fairlead.yaml apply in full",
		Long: `Show what the project's .fairlead.yaml would change, and pin its content.

Until then it can only add ask and deny rules and protected branches, raise the
level and switch categories on. Trust holds in all worktrees of the repository,
until a setting changes; comments and layout do not count. On a terminal you are
asked first.`,
		Example: `  fairlead trust
  fairlead trust --dry-run
  fairlead trust --revoke`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return runTrust(cmd, flags) },
	}
	cmd.Flags().BoolVarP(&flags.yes, "yes", "y", false, "do not ask")
	cmd.Flags().BoolVar(&flags.dryRun, "dry-run", false, "only show what would change")
	cmd.Flags().BoolVar(&flags.revoke, "revoke", false, "remove the pin")
	cmd.MarkFlagsMutuallyExclusive("dry-run", "revoke")
	return cmd
}

func runTrust(cmd *cobra.Command, flags trustFlags) error {
	dir, err := currentDir()
	if err != nil {
		return err
	}
	ws, out := disk.New(), cmd.OutOrStdout()
	cfg := config.Load(ws, config.Options{StartDir: dir})
	file, found := cfg.File(policy.ProjectLayer)
	name := text.Neutral(file.Path)
	switch {
	case !found:
		return errors.New("this project has no .fairlead.yaml; `fairlead init --project` writes one")
	case flags.revoke:
		return reportDone(out, config.Distrust(ws, file.Path), name+" is no longer trusted.")
	case file.Broken:
		return cfg.Err()
	case file.Trusted:
		return reportDone(out, nil, name+" is already trusted.")
	}
	printWithheld(out, name, cfg.Withheld())
	if flags.dryRun {
		return nil
	}
	if !flags.yes && declinesTrust(cmd) {
		fmt.Fprintln(out, "Left untrusted.")
		return exitStatus(exitFailed)
	}
	return reportDone(out, config.Trust(ws, file.Path, file.Source), "Trusted, until a setting in it changes.")
}

// declinesTrust asks on a terminal. Without one, running the command counts as a yes unless another answer is piped in.
func declinesTrust(cmd *cobra.Command) bool {
	if term.IsTerminal(int(os.Stdin.Fd())) {
		return !answersYes(cmd, "Trust it?")
	}
	// A script may leave its input open and never write to it.
	const patience = 500 * time.Millisecond
	piped := make(chan string, 1)
	go func() {
		answer, _ := readAnswer(cmd.InOrStdin())
		piped <- answer
	}()
	select {
	case answer := <-piped:
		return answer != "" && !isYes(answer)
	case <-time.After(patience):
		return false
	}
}

func reportDone(out io.Writer, err error, message string) error {
	if err == nil {
		fmt.Fprintln(out, message)
	}
	return err
}

func printWithheld(out io.Writer, name string, settings []config.Setting) {
	if len(settings) == 0 {
		fmt.Fprintln(out, name, "only tightens the policy, so all of it applies already.")
		return
	}
	fmt.Fprintf(out, "Once trusted, %s also sets:\n\n", name)
	for _, setting := range settings {
		value := " " + text.Neutral(setting.Value)
		if setting.Key == "programs" || setting.Key == "mcp_servers" {
			value = strings.ReplaceAll("\n"+text.NeutralLines(setting.Value), "\n", "\n              ")
		}
		fmt.Fprintf(out, "  line %-4d %s:%s\n", setting.Line, text.Neutral(setting.Key), value)
	}
	fmt.Fprintln(out)
}
