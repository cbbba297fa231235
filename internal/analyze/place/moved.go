package place

import (
	"path"
	"strings"

	"fairlead/internal/catalog/builtin"
	"fairlead/internal/workspace"
)

// move says that what is at from, in lower case, counts as being at to, below home.
type move struct{ from, to string }

func (m *Map) moves() []move {
	if m.moved != nil {
		return m.moved
	}
	m.moved = []move{}
	for _, mover := range builtin.Places.MovedBy {
		variable, usual := mover.Variable, mover.Usual
		values := []string{m.ws.Getenv(variable)}
		if values[0] == "" {
			continue
		}
		if variable == "KUBECONFIG" && !workspace.HasDrive(values[0]) {
			values = strings.Split(values[0], ":")
		}
		for _, value := range values {
			// /dev/null is how a tool is told to read no such file.
			if value != "" && !workspace.Within(value, "/dev") {
				value = m.absolute(value)
				m.moved = append(m.moved,
					move{strings.ToLower(value), usual}, move{strings.ToLower(m.options.Resolve(value)), usual})
			}
		}
	}
	return m.moved
}

func (m *Map) spellingsOf(file string) spellings {
	lower := strings.ToLower(file)
	return spellings{file: withoutPrivate(lower), inHome: m.homeNames(file, lower)}
}

// homeNames lists the paths below home, in lower case, that a file stands for: its own in anyone's home, its
// usual one if a variable has moved it, and those that Linux has for the folders of macOS and Windows.
func (m *Map) homeNames(file, lower string) (names []string) {
	if inHome, ok := m.inAnyHome(file, lower); ok {
		names = append(names, inHome)
		for _, folder := range [...]string{"library/application support/", "library/preferences/", "appdata/roaming/"} {
			if rest, ok := strings.CutPrefix(inHome, folder); ok {
				names = append(names, ".config/"+rest, ".local/share/"+rest)
			}
		}
	}
	for _, moved := range m.moves() {
		if workspace.Within(lower, moved.from) {
			names = append(names, path.Join(moved.to, lower[len(moved.from):]))
		}
	}
	return names
}

// withoutDataVolume gives the usual name of a path on macOS's data volume, where all that is not the system also shows.
func withoutDataVolume(file string) string {
	const volume = "/system/volumes/data"
	if len(file) < len(volume) || !workspace.Within(strings.ToLower(file[:min(len(file), len(volume)+1)]), volume) {
		return file
	}
	return path.Join("/", file[len(volume):])
}
