package host

import (
	"cmp"

	"fairlead/internal/guard"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

// SetMode makes an event one that a host sends in a mode. With no name, that is the default one.
func (e *Event) SetMode(h Host, name string) {
	if e.Unattended = name == guard.UnattendedMode; e.Unattended {
		name = ""
	}
	e.Mode = ModeSeen(h, cmp.Or(name, "default"))
}

// ModeSeen is the mode that the hook takes a host to be in, when the host calls it by a name.
// It is "" for a host that tells its hooks of none.
func ModeSeen(h Host, name string) string {
	var w wire.Writer
	w.String("permission_mode", name)
	payload, _ := wire.Parse(string(w.Line()))
	var event Event
	// The payload lacks a call, and what was filled in by then still counts.
	_ = h.Decode(payload, noEnvironment{}, &event)
	return event.Mode
}

type noEnvironment struct{}

func (noEnvironment) Getenv(string) string { return "" }
func (noEnvironment) Home() string         { return "" }
func (noEnvironment) OS() workspace.OS     { return workspace.Linux }
