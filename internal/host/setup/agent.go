// Package setup registers the hook in an agent's settings and takes it out
// again, leaving every other byte of the file as the person wrote it.
package setup

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"fairlead/internal/text"
)

// Machine is where agents' files are looked for.
type Machine struct {
	Home string
	// Dir is the working directory, which decides the project.
	Dir string
	// Root is put before the paths of machine-wide files. It is empty outside tests.
	Root   string
	Getenv func(name string) string
}

// ThisMachine describes the running process.
func ThisMachine() (Machine, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return Machine{}, fmt.Errorf("cannot find the agents' settings: %w", err)
	}
	if !filepath.IsAbs(home) {
		return Machine{}, errors.New("cannot find the agents' settings: the home folder is not an absolute path")
	}
	dir, err := os.Getwd()
	return Machine{Home: home, Dir: dir, Getenv: os.Getenv}, err
}

// Folder is the folder that the variable names, or else the one of that name in home.
func (m Machine) Folder(variable, name string) string {
	dir := m.Getenv(variable)
	switch {
	case dir == "":
		return filepath.Join(m.Home, name)
	case filepath.IsAbs(dir):
		return filepath.Clean(dir)
	default:
		return filepath.Join(m.Dir, dir)
	}
}

// ProjectFiles lists where a project's file of that name can be: in the working
// directory and each folder up to the repository's root, outermost first.
func (m Machine) ProjectFiles(name string) []string {
	var files []string
	for dir := m.Dir; dir != m.Home; dir = filepath.Dir(dir) {
		files = append([]string{filepath.Join(dir, name)}, files...)
		if exists(filepath.Join(dir, ".git")) {
			return files
		}
		if dir == filepath.Dir(dir) {
			break
		}
	}
	return files[max(len(files)-1, 0):]
}

// VersionedBlank is the [Agent.Blank] of a hooks file that has to name its version.
const VersionedBlank = "{\n  \"version\": 1\n}\n"

// Provider is a host that can be installed into.
type Provider interface {
	Setup(Machine) *Agent
}

// Agent is all that install, uninstall and doctor know of one host on one machine.
type Agent struct {
	// Name is the argument of "fairlead hook", and the name of the agent's own program.
	Name  string
	Title string
	// Folder holds the agent's settings, and File the person's own hooks.
	Folder, File string
	// OtherFiles are the further files from which the agent loads hooks.
	OtherFiles []string
	// Managed are those among them that an administrator writes for the whole machine.
	Managed []string
	// ProjectFile is the one that a team commits, from the project's root. It is "" if `install --project` cannot serve the agent.
	ProjectFile string
	Dialect     Dialect
	// Blank is what File starts as, if not "{}". A file that comes down to it again is removed.
	Blank string
	// Script is the whole of File, for an agent that loads JavaScript in place of hooks.
	Script string
	// Events are those that the hook needs. The first is the one that can stop a call.
	Events []string
	// Entry is the JSON to add to an event's list so that it runs the command line.
	Entry func(event, command string) string
	// Plugin is the hooks file of an enabled plugin that registers the hook, and PluginEnv what its commands need.
	Plugin    string
	PluginEnv []string
	// Obstacles finds what keeps the agent from running these registered hooks.
	Obstacles func([]Hook) []Problem
	// Probe is the event that the agent sends before it runs a command in dir.
	Probe func(conversation, dir, command string) string
	// DecisionPath is where an answer holds "deny", as a gjson path.
	DecisionPath string
	// HidesErrors says that the agent passes on none of a hook's error output.
	HidesErrors bool

	// shared says that File is the project's.
	shared bool
}

// Problem is something wrong, with the way to put it right.
type Problem struct {
	What, Fix string
	// Unsure says that it may keep the hook from running, and that there is no way to tell.
	Unsure bool
}

// Present reports whether the agent seems to be used on this machine.
func (a *Agent) Present() bool {
	_, err := exec.LookPath(a.Name)
	// A folder with nothing but hooks in it may have been made for another agent that reads them.
	entries, _ := os.ReadDir(a.Folder)
	isShared := len(entries) == 1 && entries[0].Name() == "hooks"
	return err == nil || exists(a.File) || exists(a.Folder) && !isShared
}

// Reinstall is the fix for a registration that is missing or out of shape.
func (a *Agent) Reinstall() string {
	if a.shared {
		return "Run `fairlead install --project " + a.Name + "`."
	}
	return "Run `fairlead install " + a.Name + "`."
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// SwitchedOff is the problem of a file with a setting that stops hooks from running.
func SwitchedOff(file, setting string) Problem {
	return Problem{What: "hooks are switched off by " + setting + " in " + file, Fix: "Remove that setting."}
}

// AllHooksDisabled finds Claude Code's switch for all hooks, which other agents have taken over.
func AllHooksDisabled(layers []string, dialect Dialect) []Problem {
	if off, file := Setting(layers, dialect, "disableAllHooks"); off.Bool() {
		return []Problem{SwitchedOff(file, "disableAllHooks: true")}
	}
	return nil
}

// IsOn reads a variable that is a switch.
func IsOn(value string) bool { return text.Among(strings.ToLower(value), "1 true yes on") }

// FileOf is the file that registers the hooks, or usual if there are none.
func FileOf(hooks []Hook, usual string) string {
	if len(hooks) == 0 {
		return usual
	}
	return hooks[0].File
}
