package config

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fairlead/internal/policy"
	"fairlead/internal/store/state"
	"fairlead/internal/workspace"
)

const pinFormat = "fairlead trust pin 1"

// pin returns where a project's file is pinned, and what is kept there: its path and its whole text.
func pin(ws workspace.Workspace, file, source string) (name, content string) {
	// The person and the agent may reach one project by different links.
	if dir, err := filepath.EvalSymlinks(path.Dir(file)); err == nil {
		file = filepath.ToSlash(filepath.Join(dir, path.Base(file)))
	}
	return stateFile(ws, "trust", file), pinFormat + "\n" + file + "\x00\n" + source
}

func isPinned(ws workspace.Workspace, file, source string) bool {
	name, want := pin(ws, file, source)
	got, err := ws.ReadFile(name, len(want))
	return err == nil && got == want
}

// Trust pins the text of a project's file, so that all of it applies until it is edited.
func Trust(ws workspace.Workspace, file, source string) error {
	name, content := pin(ws, file, source)
	if name == "" {
		return errors.New("there is no state folder to keep the pin in; set HOME")
	}
	return state.WriteDurably(name, []byte(content), state.FileMode)
}

// Distrust removes a pin, if there is one.
func Distrust(ws workspace.Workspace, file string) error {
	name, _ := pin(ws, file, "")
	if err := os.Remove(name); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// File returns the file of a layer, if one was found.
func (c *Config) File(layer policy.Layer) (File, bool) {
	for _, file := range c.Files {
		if file.Layer == layer {
			return file, true
		}
	}
	return File{}, false
}

// Setting is one thing that a file says.
type Setting struct {
	Line int
	// Key is the path to it: "allowlists.commands".
	Key   string
	Value string
}

// Withheld lists what the project's file says that does not apply until it is trusted.
func (c *Config) Withheld() []Setting {
	at := c.untrusted()
	if at < 0 {
		return nil
	}
	var settings []Setting
	for v := range c.layers[at].root.items() {
		switch level, _ := policy.ParseLevel(v.text); {
		case v.key == "version", v.key == "$schema", v.key == "safety_level" && level <= c.Policy.Level:
		case v.key == "remember_approvals" && !v.isTrue():
		case v.key == "programs":
			settings = append(settings, Setting{v.line, v.key, strings.TrimSpace(v.get("source").text)})
		default:
			settings = appendSettings(settings, v.key, v)
		}
	}
	return settings
}

func appendSettings(settings []Setting, key string, v value) []Setting {
	if v.kind == scalarValue {
		return append(settings, Setting{v.line, key, v.String()})
	}
	for item := range v.items() {
		switch {
		case key == "categories" && item.isTrue(), key == "judge" && isEndpoint(item.key), key == "rules" && objects(item):
		case v.kind == listValue:
			settings = append(settings, Setting{item.line, key, item.String()})
		default:
			settings = appendSettings(settings, key+"."+item.key, item)
		}
	}
	return settings
}

func (c *Config) untrusted() int {
	return slices.IndexFunc(c.layers, func(l *layer) bool { return !l.Trusted && !l.Broken })
}

// IfTrusted is the configuration as it would be with the project's file trusted, or nil if that would change nothing.
func (c *Config) IfTrusted() *Config {
	if len(c.Withheld()) == 0 {
		return nil
	}
	layers, at := slices.Clone(c.layers), c.untrusted()
	trusted := *layers[at]
	trusted.Trusted = true
	layers[at] = &trusted
	return assemble(c.Policy.Home, layers, c.Problems)
}
