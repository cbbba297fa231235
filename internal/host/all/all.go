// Package all lists the hosts that fairlead supports.
package all

import (
	"fairlead/internal/host"
	"fairlead/internal/host/claude"
	"fairlead/internal/host/codex"
	"fairlead/internal/host/copilot"
	"fairlead/internal/host/cursor"
	"fairlead/internal/host/droid"
	"fairlead/internal/host/gemini"
	"fairlead/internal/host/opencode"
	"fairlead/internal/host/pi"
	"fairlead/internal/host/qwen"
	"fairlead/internal/host/vscode"
)

// Hosts returns every host. Adding one takes a line here.
func Hosts() []host.Host {
	return []host.Host{
		claude.Host{},
		codex.Host{},
		gemini.Host{},
		copilot.Host{},
		cursor.Host{},
		vscode.Host{},
		opencode.Host{},
		qwen.Host{},
		droid.Host{},
		pi.Host{},
	}
}

// Find returns the host with a name, or nil.
func Find(name string) host.Host {
	for _, h := range Hosts() {
		if h.Name() == name {
			return h
		}
	}
	return nil
}

// Names lists the hosts' names.
func Names() []string {
	var names []string
	for _, h := range Hosts() {
		names = append(names, h.Name())
	}
	return names
}
