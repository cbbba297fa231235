package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"fairlead/internal/hook"
	"fairlead/internal/host/all"
	"fairlead/internal/workspace/disk"
)

// installedHook reads the command line that `fairlead install` registers, and no other.
func installedHook(args []string) (h hook.Hook, ok bool) {
	if len(args) == 4 && args[2] == "--event" {
		h.EventName, args = args[3], args[:2]
	}
	if len(args) == 2 && args[0] == "hook" {
		h.Host, h.Workspace = all.Find(args[1]), disk.New()
	}
	return h, h.Host != nil
}

func newHookCommand() *cobra.Command {
	h := hook.Hook{Workspace: disk.New()}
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
			return exitStatus(h.Serve())
		},
	}
	command.Flags().StringVar(&h.ConfigFile, "config", "", "add `FILE` as a trusted layer of configuration")
	command.Flags().StringVar(&h.EventName, "event", "", "the event's `NAME`, for agents whose payloads leave it out")
	return command
}
