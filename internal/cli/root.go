// Package cli turns flags into calls and results into text. Each subcommand has a file of its own.
package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"fairlead/internal/text"
)

// The exit statuses that every subcommand shares.
const (
	exitOK     = 0
	exitFailed = 1
	exitMisuse = 2
)

// exitStatus ends a subcommand with a status and no further message.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// Main runs the command line and returns the exit status.
func Main(args []string) int {
	// Every tool call waits for the hook, so the form that agents run is spared the command tree.
	if h, ok := installedHook(args); ok {
		return h.Serve()
	}
	root := Tree()
	root.SetArgs(args)
	err := root.Execute()
	if err == nil {
		return exitOK
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	}
	fmt.Fprintln(os.Stderr, "fairlead:", text.NeutralLines(err.Error()))
	return exitMisuse
}

// version is set by a release build, with -ldflags "-X fairlead/internal/cli.version=1.2.3".
var version string

// Version is the release, or what the Go toolchain recorded about a build from source.
func Version() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "0.0.0-dev"
}

// Tree is the whole command tree, from which the manual and the completions are made too.
func Tree() *cobra.Command {
	root := &cobra.Command{
		Use:   "fairlead",
		Short: "A safety hook for AI coding agents",
		Long: `fairlead is a safety hook for AI coding agents. Before each tool call it works out
what the call would do, and answers allow, ask or deny.`,
		Example: `  fairlead install                  register the hook
  fairlead explain 'rm -rf build'   see how a command is judged
  fairlead replay                   see what it would have made of your past commands
  fairlead log                      read its latest decisions`,
		Version:       Version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w\nSee '%s --help'", err, command.CommandPath())
	})
	root.AddCommand(
		newAllowCommand(), newCheckCommand(), newDoctorCommand(), newExplainCommand(), newHookCommand(),
		newImportCommand(), newInitCommand(), newInstallCommand(), newLearnCommand(), newLogCommand(),
		newReplayCommand(), newReportCommand(), newRulesCommand(), newScanCommand(), newStatusCommand(),
		newSuggestCommand(), newTestCommand(), newTrustCommand(), newUndoCommand(), newUninstallCommand(),
		newUnlockCommand(),
	)
	return root
}
