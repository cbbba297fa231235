package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"fairlead/internal/hook"
	"fairlead/internal/host/all"
	"fairlead/internal/workspace/disk"
)

func init() { subcommands = append(subcommands, newHookCommand) }

func newHookCommand() *cobra.Command {
	var h hook.Hook
	command := &cobra.Command{
		Use:   "hook HOST",
		Short: "Answer one event from an agent",
		Long: `Read one event on standard input and write the agent's answer on standard output.
No output means that fairlead leaves the call to the agent's own rules.

The agent runs this for you once "fairlead install" has registered it.
To try a command yourself, use "fairlead check" or "fairlead explain".

HOST is one of: ` + strings.Join(all.Names(), ", ") + ".",
		Example: `  fairlead hook claude < event.json
  fairlead hook claude --config ci.yaml < event.json`,
		Args:      cobra.ExactArgs(1),
		ValidArgs: all.Names(),
		RunE: func(_ *cobra.Command, args []string) error {
			if h.Host = all.Find(args[0]); h.Host == nil {
				return fmt.Errorf("unknown host %q: use one of %s", args[0], strings.Join(all.Names(), ", "))
			}
			return exitStatus(answerEvent(&h))
		},
	}
	command.Flags().StringVar(&h.ConfigFile, "config", "", "add `FILE` as a trusted layer of configuration")
	command.Flags().StringVar(&h.EventName, "event", "", "the event's `NAME`, for agents whose payloads leave it out")
	return command
}

// Hook runs `fairlead hook HOST` without building the command tree, which would
// cost more than the hook itself. It leaves any other arguments to [Main].
func Hook(args []string) (status int, handled bool) {
	if len(args) < 2 || args[0] != "hook" {
		return 0, false
	}
	h := hook.Hook{Host: all.Find(args[1])}
	flags := args[2:]
	for ; len(flags) >= 2; flags = flags[2:] {
		switch flags[0] {
		case "--config":
			h.ConfigFile = flags[1]
		case "--event":
			h.EventName = flags[1]
		default:
			return 0, false
		}
	}
	if h.Host == nil || len(flags) > 0 {
		return 0, false
	}
	return answerEvent(&h), true
}

func answerEvent(h *hook.Hook) int {
	h.Workspace = disk.New()
	if answer := h.Run(os.Stdin); len(answer) > 0 {
		if _, err := os.Stdout.Write(answer); err != nil {
			// Hosts take this status, with text on stderr, for a denial.
			fmt.Fprintln(os.Stderr, "fairlead: cannot write the answer:", err)
			return exitMisuse
		}
	}
	return exitOK
}
