// Package cli turns flags into calls and results into text. Each subcommand has a file of its own.
package cli

import (
	"errors"
	"fmt"
	"os"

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

// subcommands holds a constructor from each subcommand's file. They are not
// called until needed, so the hook pays for none of them.
var subcommands []func() *cobra.Command

// Main runs the command line and returns the exit status.
func Main(args []string) int {
	root := newRoot()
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

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:           "fairlead",
		Short:         "A safety hook for AI coding agents",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	for _, build := range subcommands {
		root.AddCommand(build())
	}
	return root
}
