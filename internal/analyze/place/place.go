// Package place says where a path or a hostname is: in the project, in temp or
// outside, and whether it is a secret, a start-up file or part of the hook's set-up.
package place

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/xdg"
)

// Options describe one call's surroundings.
type Options struct {
	StartDir string
	// Roots are further project folders. They, and the paths below, may start with ~.
	Roots          []string
	NotSecret      []string
	HookSetupFiles []string
	StateFiles     []string
	// Resolve follows the symlinks in an absolute path.
	Resolve func(string) string
}

// Map places the paths of one call.
type Map struct {
	ws      workspace.Workspace
	options Options
	// Project is the project's root with its symlinks followed, or "".
	Project string
	home    string
	roots   []string
	// sawWorktrees says that roots holds them too. They are read only once a path is not in the project itself.
	sawWorktrees bool
	own          []marked
	moved        []move
}

// marked is a file or folder whose mark extends to all below it.
type marked struct {
	path string
	mark effect.Place
}

// NewMap looks up the project and home.
func NewMap(ws workspace.Workspace, options Options) *Map {
	m := &Map{ws: ws, options: options}
	if home := ws.Home(); home != "" {
		m.home = options.Resolve(home)
	}
	if root := ProjectRoot(ws, options.Resolve(options.StartDir)); root != "" && !workspace.Within(m.home, root) {
		m.Project, m.roots = root, []string{root}
	}
	for _, root := range options.Roots {
		m.AddRoot(options.Resolve(m.absolute(root)))
	}
	return m
}

// AddRoot counts one more folder as the project, unless it cannot be one.
func (m *Map) AddRoot(root string) {
	if canBeProject(m.home, root) {
		m.roots = append(m.roots, root)
	}
}

func (m *Map) absolute(file string) string {
	return workspace.Expand(m.home, m.Project, file)
}

// Location is Project, Temp or Outside, for a path whose symlinks have been followed.
func (m *Map) Location(file string) effect.Place {
	inProject := func() bool {
		return slices.ContainsFunc(m.roots, func(root string) bool { return workspace.Within(file, root) })
	}
	if inProject() {
		return effect.Project
	}
	if !m.sawWorktrees && m.Project != "" {
		m.sawWorktrees = true
		for _, tree := range Worktrees(m.ws, m.Project) {
			m.AddRoot(m.options.Resolve(tree))
		}
		if inProject() {
			return effect.Project
		}
	}
	if inHome, ok := m.inHome(file); ok {
		if own := (spellings{inHome: []string{inHome}}); own.in(builtin.Places.AgentNotes) || own.in(builtin.Places.Temp) {
			return effect.Temp
		}
		return effect.Outside
	}
	lower := strings.ToLower(file)
	holdsOurs := workspace.Within(m.home, file) || slices.ContainsFunc(m.roots, func(root string) bool { return workspace.Within(root, file) })
	if isTempRoot(lower) || isInTemp(lower) && !holdsOurs {
		return effect.Temp
	}
	return effect.Outside
}

// inHome returns a path relative to home, in lower case since macOS ignores case.
func (m *Map) inHome(file string) (string, bool) {
	for _, home := range [...]string{m.home, m.ws.Home()} {
		if home != "" && len(file) >= len(home) && strings.EqualFold(file[:len(home)], home) && (len(file) == len(home) || file[len(home)] == '/') {
			return strings.ToLower(strings.TrimPrefix(file[len(home):], "/")), true
		}
	}
	return "", false
}

// inAnyHome also takes other people's homes. Lower is the file in lower case.
func (m *Map) inAnyHome(file, lower string) (string, bool) {
	if relative, ok := m.inHome(file); ok {
		return relative, true
	}
	lower = windowsForm(lower)
	for _, homes := range [...]string{"/home/", "/users/", "c:/users/"} {
		if rest, ok := strings.CutPrefix(lower, homes); ok {
			_, relative, _ := strings.Cut(rest, "/")
			return relative, true
		}
	}
	return strings.TrimPrefix(lower, "/root/"), strings.HasPrefix(lower, "/root/")
}

// IsSecret reports whether a path is in a secret place.
func (m *Map) IsSecret(file string) bool {
	file = withoutDataVolume(file)
	return m.isSecret(file, m.spellingsOf(file))
}

func (m *Map) isSecret(file string, names spellings) bool {
	isSnapshot := strings.Contains(names.file, "/snapshots") && workspace.Within(file, xdg.StateDir(m.ws)+"/snapshots")
	secret := isSnapshot || names.isSecret()
	return secret && !slices.ContainsFunc(m.options.NotSecret, func(glob string) bool {
		if !strings.Contains(glob, "/") {
			glob = "**/" + glob
		}
		glob = m.absolute(glob)
		return doublestar.MatchUnvalidated(glob, file) || doublestar.MatchUnvalidated(glob+"/**", file)
	})
}

// HoldsSecrets reports whether a folder is home, is above it, or is known to have a secret place below it.
func (m *Map) HoldsSecrets(dir string) bool {
	dir = withoutDataVolume(dir)
	lower := strings.ToLower(dir)
	if slices.ContainsFunc(m.homeNames(dir, lower), func(name string) bool { return holds(name, builtin.Places.Secret) }) {
		return true
	}
	if inHome, ok := m.inAnyHome(dir, lower); ok {
		return inHome == "" || workspace.Within(xdg.StateDir(m.ws), dir)
	}
	return workspace.Within(m.home, dir) || dir == "/" || dir == "/root" || dir == "/proc"
}

// Marks are those of a path that is about to change.
func (m *Map) Marks(file string) (marks effect.Place) {
	file = withoutDataVolume(file)
	lower := strings.ToLower(file)
	inHome, isInHome := m.inAnyHome(file, lower)
	names := m.spellingsOf(file)
	mark := func(place effect.Place, holds bool) {
		if holds {
			marks |= place
		}
	}
	mark(effect.Secret, m.isSecret(file, names))
	mark(effect.HookSetup, names.in(builtin.Places.HookSetup) || isInstalledFairlead(lower))
	mark(effect.StartUp, names.isStartUp())
	mark(effect.StartUp, strings.HasSuffix(lower, "/.gitconfig") && m.Location(file) != effect.Project)
	mark(effect.GitData, isGitData(lower) && m.Location(file) != effect.Temp)
	mark(effect.Vital, isVital(lower) || isInHome && inHome == "" || workspace.Within(m.home, file) && !isTempRoot(lower))
	mark(effect.AllTemp, isTempRoot(lower))
	mark(effect.Device, spellings{file: lower}.in(builtin.Places.Device))
	for _, own := range m.ownFiles() {
		mark(own.mark, workspace.Within(lower, own.path))
	}
	return marks
}

// MarksBelow are the marks of the places that a folder holds, which go when it does.
func (m *Map) MarksBelow(dir string) (marks effect.Place) {
	dir = withoutDataVolume(dir)
	lower := strings.ToLower(dir)
	if isTempRoot(lower) {
		return 0
	}
	for _, own := range m.ownFiles() {
		if workspace.Within(own.path, lower) {
			marks |= own.mark
		}
	}
	if IsAgentFolder(path.Base(lower)) && m.Location(dir) != effect.Temp {
		marks |= effect.HookSetup
	}
	for _, moved := range m.moves() {
		usual := spellings{inHome: []string{moved.to}}
		if workspace.Within(moved.from, lower) && (IsAgentFolder(moved.to) || usual.in(builtin.Places.HookSetup)) {
			marks |= effect.HookSetup
		}
	}
	if slices.Contains(m.roots, dir) && m.ws.Lstat(dir+"/.git").Type != workspace.Missing {
		marks |= effect.GitData
	}
	return marks
}

func (m *Map) ownFiles() []marked {
	if m.own != nil {
		return m.own
	}
	m.own = make([]marked, 0, 8)
	add := func(mark effect.Place, files ...string) {
		for _, file := range files {
			if file != "" {
				file = m.absolute(file)
				m.own = append(m.own, marked{strings.ToLower(file), mark}, marked{strings.ToLower(m.options.Resolve(file)), mark})
			}
		}
	}
	add(effect.HookSetup|effect.State, xdg.StateDir(m.ws))
	add(effect.HookSetup|effect.State, m.options.StateFiles...)
	add(effect.HookSetup, xdg.ConfigDir(m.ws), m.ws.Executable())
	add(effect.HookSetup, m.options.HookSetupFiles...)
	return m.own
}
