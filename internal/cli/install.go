package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fairlead/internal/host/all"
	"fairlead/internal/host/setup"
	"fairlead/internal/text"
)

func newInstallCommand() *cobra.Command {
	var dryRun, project bool
	command := &cobra.Command{
		Use:   "install [HOST...]",
		Short: "Register the hook with your agents",
		Long: `Register the hook in each agent's own settings. With no HOST, that is every agent
found on this machine, or Claude Code if none is.

Every other setting stays as it is, the earlier file is kept beside it as
*.fairlead.bak, and running this again is harmless. A binary in a temporary or
build folder is first copied to ~/.local/bin.

With --project the hook goes into this repository's own settings, to be committed.
For a colleague who lacks fairlead, tool calls are blocked with a message that says so.

HOST is one of: ` + strings.Join(all.Names(), ", ") + ".",
		Example: `  fairlead install
  fairlead install claude --dry-run
  fairlead install --project claude codex`,
		ValidArgs: all.Names(),
		RunE: func(command *cobra.Command, names []string) error {
			s, err := newSetupRun(command, names, dryRun)
			if err != nil {
				return err
			}
			s.project = project
			return s.install(len(names) > 0)
		},
	}
	command.Flags().BoolVar(&dryRun, "dry-run", false, "show the changes and make none")
	command.Flags().BoolVar(&project, "project", false, "register in this repository's settings, for the whole team")
	return command
}

// setupRun is one run of install, uninstall or doctor.
type setupRun struct {
	machine setup.Machine
	// agents are those that were named, or all of them.
	agents []*setup.Agent
	dryRun bool
	// project says that the project's shared settings are edited, not the person's.
	project     bool
	out, errOut io.Writer
	failed      bool
}

func newSetupRun(command *cobra.Command, names []string, dryRun bool) (*setupRun, error) {
	for _, name := range names {
		if all.Find(name) == nil {
			return nil, fmt.Errorf("unknown host %q: use one of %s", name, strings.Join(all.Names(), ", "))
		}
	}
	machine, err := setup.ThisMachine()
	if err != nil {
		return nil, err
	}
	s := &setupRun{machine: machine, dryRun: dryRun, out: command.OutOrStdout(), errOut: command.ErrOrStderr()}
	for _, h := range all.Hosts() {
		if provider, ok := h.(setup.Provider); ok && (len(names) == 0 || slices.Contains(names, h.Name())) {
			s.agents = append(s.agents, provider.Setup(machine))
		}
	}
	return s, nil
}

// keepPresent narrows the agents to those on this machine, or to the first if there is none.
func (s *setupRun) keepPresent() {
	present := slices.DeleteFunc(slices.Clone(s.agents), func(a *setup.Agent) bool { return !a.Present() })
	if len(present) == 0 {
		present = s.agents[:1]
		s.say("No agent was found on this machine, so %s is assumed.", present[0].Title)
	}
	s.agents = present
}

// turnToProject points the agents at the project's settings, if that was asked for.
// One that has none is an error only if it was named.
func (s *setupRun) turnToProject(named bool) {
	if !s.project {
		return
	}
	var shared []*setup.Agent
	for _, agent := range s.agents {
		inProject, err := agent.InProject(s.machine)
		if err == nil {
			shared = append(shared, inProject)
		} else if named || !errors.Is(err, setup.ErrNoProjectFile) {
			s.refuse(agent, err)
		}
	}
	s.agents = shared
}

func (s *setupRun) say(format string, args ...any) {
	fmt.Fprintln(s.out, text.Neutral(fmt.Sprintf(format, args...)))
}

// refuse reports one agent's failure, which does not stop the others.
func (s *setupRun) refuse(agent *setup.Agent, err error) {
	s.failed = true
	fmt.Fprintf(s.errOut, "fairlead: %s: %s\nThe file was left as it is.\n", agent.Title, text.Neutral(err.Error()))
}

func (s *setupRun) install(named bool) error {
	running, err := os.Executable()
	if err != nil {
		return err
	}
	if !named {
		s.keepPresent()
	}
	if s.turnToProject(named); len(s.agents) == 0 && !s.failed {
		return errors.New("no agent on this machine can be registered for a project; name those that the team uses")
	}
	binary := setup.StableBinary(s.machine, running)
	if err := s.place(binary); err != nil {
		return err
	}
	registered := 0
	for _, agent := range s.agents {
		if agent.Plugin != "" && !named && !s.project {
			s.say("%s: the fairlead plugin already registers the hook.", agent.Title)
		} else if err := s.register(agent, binary.Path); err != nil {
			s.refuse(agent, err)
		} else {
			registered++
		}
	}
	if registered > 0 && !s.dryRun {
		s.closingWords(binary)
	}
	return failUnless(!s.failed)
}

func (s *setupRun) place(binary setup.Binary) error {
	switch {
	case binary.Source == "":
	case s.dryRun:
		s.say("Would copy fairlead to %s, since %s may not last.", binary.Path, binary.Source)
	default:
		if err := binary.Place(); err != nil {
			return err
		}
		s.say("Copied fairlead to %s, since %s may not last.", binary.Path, binary.Source)
	}
	return nil
}

func (s *setupRun) register(agent *setup.Agent, binary string) error {
	change, err := agent.Install(s.machine, binary)
	if err != nil {
		return err
	}
	if !change.Needed() {
		s.say("%s: already registered in %s", agent.Title, agent.File)
	} else if err := s.apply(agent, change, "registered in"); err != nil {
		return err
	}
	if s.dryRun {
		return nil
	}
	hooks, err := agent.Hooks(s.machine, agent.File)
	for _, problem := range agent.Obstacles(hooks) {
		if problem.Unsure {
			s.say("  It may not run: %s.", problem.What)
		} else {
			s.say("  Not live yet: %s.", problem.What)
		}
		s.say("  %s", problem.Fix)
	}
	if agent.Plugin != "" {
		s.say("  The fairlead plugin registers the hook too. Disable it, or each call is judged twice.")
	}
	return err
}

func (s *setupRun) apply(agent *setup.Agent, change *setup.Change, done string) error {
	if s.dryRun {
		s.say("%s: would be %s %s", agent.Title, done, change.Path)
		for _, line := range change.Lines() {
			s.say("%s", strings.ReplaceAll(line, "\t", "    "))
		}
		return nil
	}
	if err := change.Apply(); err != nil {
		return err
	}
	s.say("%s: %s %s", agent.Title, done, change.Path)
	if change.Recoded {
		s.say("  It is now plain UTF-8, as the agent could not read it before.")
	}
	if backup := change.Backup(); backup != "" {
		s.say("  The earlier file is kept as %s", backup)
	}
	return nil
}

func (s *setupRun) closingWords(binary setup.Binary) {
	name := "fairlead"
	s.say("")
	if !binary.OnPath(s.machine) {
		name = setup.ShellQuote(binary.Path)
		s.say("%s is not on your PATH. The hook does not need it to be.", filepath.Dir(binary.Path))
	}
	s.say("Restart any running agent. `%s doctor` proves that the hook is live.", name)
	if s.project {
		s.say("Commit the files named above. For a colleague who lacks fairlead, every tool call")
		s.say("is blocked with a message that says to install it.")
		return
	}
	s.say("Should %s go missing, every tool call is blocked. To recover,", binary.Path)
	s.say("install again, or delete the \"fairlead hook\" entries from the settings named above.")
}
