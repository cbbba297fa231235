package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"fairlead/internal/host/all"
)

func newUninstallCommand() *cobra.Command {
	var dryRun, project bool
	command := &cobra.Command{
		Use:   "uninstall [HOST...]",
		Short: "Take the hook out of your agents' settings",
		Long: `Take fairlead's entries, and nothing else, out of each agent's settings.
With no HOST, that is every agent. The binary, your configuration and the log stay.

HOST is one of: ` + strings.Join(all.Names(), ", ") + ".",
		Example: `  fairlead uninstall
  fairlead uninstall codex --dry-run`,
		ValidArgs: all.Names(),
		RunE: func(command *cobra.Command, names []string) error {
			s, err := newSetupRun(command, names, dryRun)
			if err != nil {
				return err
			}
			s.project = project
			s.turnToProject(len(names) > 0)
			return s.uninstall()
		},
	}
	command.Flags().BoolVar(&dryRun, "dry-run", false, "show the changes and make none")
	command.Flags().BoolVar(&project, "project", false, "take it out of this repository's settings instead")
	return command
}

func (s *setupRun) uninstall() error {
	found := false
	for _, agent := range s.agents {
		change, err := agent.Uninstall(s.machine)
		if err == nil && change.Needed() {
			found, err = true, s.apply(agent, change, "removed from")
		}
		if err != nil {
			s.refuse(agent, err)
		}
		for _, file := range append(agent.OtherFiles, agent.Plugin) {
			hooks, _ := agent.Hooks(s.machine, file)
			if len(hooks) == 0 || file == agent.File {
				continue
			}
			if found = true; hooks[0].Launched {
				s.say("%s: still registered by %s. `fairlead uninstall --project` takes that out.", agent.Title, file)
			} else {
				s.say("%s: still registered by %s, which fairlead did not write.", agent.Title, file)
			}
		}
	}
	if !found && !s.failed {
		s.say("The hook is not registered, so there is nothing to remove.")
	}
	return failUnless(!s.failed)
}
