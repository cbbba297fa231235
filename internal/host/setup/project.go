package setup

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
)

// A project's entry runs on every colleague's machine, so it cannot name a path. It looks
// in the usual folders before PATH, and is wrapped in sh because the agent's shell may be any.
const (
	launcherStart = `PATH=~/.local/bin:~/go/bin:/opt/homebrew/bin:/usr/local/bin:/usr/bin:"$PATH"; ` +
		`command -v fairlead >/dev/null && exec fairlead "$@"; `
	missingBinary = "This project guards its agents with fairlead, which is not installed on this machine. " +
		"Put the fairlead program in ~/.local/bin or on PATH. Until then every tool call is blocked."
)

// What a launcher does without the binary. Status 2 blocks a tool call, and 1 lets the person go on typing.
const (
	warn  = `echo "` + missingBinary + `" >&2; exit 1`
	block = `echo "` + missingBinary + `" >&2; exit 2`
	// An agent that hides errors is given an answer, in Copilot's form.
	denyInJSON = `echo "{\"permissionDecision\":\"deny\",\"permissionDecisionReason\":\"` + missingBinary + `\"}"`
)

// launcher stands in the binary's place in a project's entry.
func launcher(otherwise string) string {
	return "sh -c " + ShellQuote(launcherStart+otherwise) + " fairlead"
}

// withoutLauncher gives a project's command line as it would be with the binary's bare name.
func withoutLauncher(command string) (bare string, launched bool) {
	for _, otherwise := range []string{warn, block, denyInJSON} {
		if rest, ok := strings.CutPrefix(command, launcher(otherwise)); ok {
			return "fairlead" + rest, true
		}
	}
	return command, false
}

// ErrNoProjectFile is the failure of [Agent.InProject] for an agent that fairlead registers with only per person.
var ErrNoProjectFile = errors.New("it can be registered only for a person, not for a project")

// InProject is the same agent with the project's shared settings as the file to edit.
func (a *Agent) InProject(m Machine) (*Agent, error) {
	if a.ProjectFile == "" {
		return nil, ErrNoProjectFile
	}
	files := m.ProjectFiles(a.ProjectFile)
	if len(files) == 0 {
		return nil, errors.New("the home folder is not a project")
	}
	root, err := filepath.EvalSymlinks(strings.TrimSuffix(files[0], filepath.FromSlash(a.ProjectFile)))
	if err != nil {
		return nil, err
	}
	if !staysWithin(root, files[0]) {
		return nil, fmt.Errorf("%s is a link that leads out of the project", files[0])
	}
	shared := *a
	shared.File, shared.shared = files[0], true
	return &shared, nil
}

// staysWithin judges a file that is not there yet by the nearest folder that is.
func staysWithin(root, file string) bool {
	for !exists(file) {
		file = filepath.Dir(file)
	}
	target, err := followLinks(file)
	if err != nil {
		return false
	}
	below, err := filepath.Rel(root, target)
	return err == nil && filepath.IsLocal(below)
}

// WroteForProject reports whether a hook is exactly what `install --project` writes, and so is safe to run.
func (a *Agent) WroteForProject(hook Hook) bool {
	wanted, _ := recognise(HandlerOf(a.Entry(hook.Event, a.projectCommand(hook.Event))), "")
	return hook.Launched && hook.Command == wanted.Command
}

func (a *Agent) projectCommand(event string) string {
	otherwise := block
	if event != a.Events[0] {
		otherwise = warn
	} else if a.HidesErrors {
		otherwise = denyInJSON
	}
	return launcher(otherwise) + " hook " + a.Name
}

// StartedElsewhere reports a project's hooks that lie above the working
// directory, for an agent that reads projectFile only where it is started.
func (m Machine) StartedElsewhere(hooks []Hook, projectFile string) []Problem {
	if len(hooks) == 0 || !hooks[0].Launched || hooks[0].File == filepath.Join(m.Dir, projectFile) {
		return nil
	}
	return []Problem{{
		What: hooks[0].File + " is not read by an agent that is started in " + m.Dir,
		Fix:  "Start the agent in the project's root, or register the hook for yourself with `fairlead install`.",
	}}
}

// NeedsTrust reports a project's hooks, for an agent that runs them only in a trusted folder and whose trust cannot be read.
func NeedsTrust(hooks []Hook) []Problem {
	if len(hooks) == 0 || !hooks[0].Launched {
		return nil
	}
	return []Problem{{
		What: "the hooks in " + hooks[0].File + " run only if the agent trusts this folder",
		Fix:  "Trust it there, or register the hook for yourself with `fairlead install`.", Unsure: true,
	}}
}
