package pi

import (
	_ "embed" // for the extension
	"path"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"fairlead/internal/host/relay"
	"fairlead/internal/host/setup"
)

const (
	homeVariable  = "PI_CODING_AGENT_DIR"
	extensionFile = "extensions/fairlead.js"
)

//go:embed extension.js
var extension string

// Setup implements [setup.Provider].
func (h Host) Setup(m setup.Machine) *setup.Agent {
	folder := m.Folder(homeVariable, ".pi/agent")
	own := filepath.Join(folder, extensionFile)
	return relay.Complete(&setup.Agent{
		Name: h.Name(), Title: "pi",
		Folder: folder, File: own, OtherFiles: m.ProjectFiles(".pi/" + extensionFile),
		Obstacles: func([]setup.Hook) []setup.Problem {
			return exclusions(append(m.ProjectFiles(".pi/settings.json"), filepath.Join(folder, "settings.json")), own)
		},
	}, extension)
}

// exclusions finds the entries of "extensions" that leave ours out: "-path", or "!pattern".
func exclusions(layers []string, own string) (problems []setup.Problem) {
	for _, file := range layers {
		entries, _ := setup.Setting([]string{file}, setup.Dialect{ByteOrderMark: true}, "extensions")
		for _, entry := range entries.Array() {
			if !strings.HasPrefix(entry.Str, "-") && !strings.HasPrefix(entry.Str, "!") {
				continue
			}
			for _, name := range []string{filepath.ToSlash(own), extensionFile, path.Base(extensionFile)} {
				if doublestar.MatchUnvalidated(path.Clean(entry.Str[1:]), name) {
					problems = append(problems, setup.SwitchedOff(file, entry.Raw+" under extensions"))
					break
				}
			}
		}
	}
	return problems
}
