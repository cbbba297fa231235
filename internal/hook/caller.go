package hook

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"fairlead/internal/host"
	"fairlead/internal/host/all"
	"fairlead/internal/host/setup"
	"fairlead/internal/text"
	"fairlead/internal/text/wire"
)

// recognise puts the host that sent the payload in the place of the one whose entry it came by.
func (t *turn) recognise(payload wire.Object) {
	if caller := all.Caller(t.Host, payload, t.Workspace); caller.Name() != t.Host.Name() {
		hook := *t.Hook
		hook.Host, t.borrowed, t.event = caller, true, host.Event{}
		t.Hook = &hook
	}
}

// answeredElsewhere reports whether the caller also sends this event to its own entry, which then answers alone.
// An entry with a configuration of its own always answers, since that may be the stricter.
func (t *turn) answeredElsewhere() bool {
	if !t.borrowed || t.ConfigFile != "" {
		return false
	}
	dir := cmp.Or(t.event.Call.StartDir, t.event.Call.Dir)
	return all.HasOwnEntry(t.Host, setup.Machine{Home: t.Workspace.Home(), Dir: dir, Getenv: t.Workspace.Getenv})
}

// unknownEvent finds a tool call under an event's name that the host is not known to use. It gets no answer, as
// nobody knows what one would mean, so doctor must tell. A person may well have registered the permission events.
func (t *turn) unknownEvent(payload wire.Object) error {
	const longestName = 60
	name := t.event.Name
	if t.event.Kind != host.Other || !payload.Has("tool_name") && !payload.Has("toolName") {
		return nil
	}
	isOurs := slices.ContainsFunc(t.Host.Subscriptions(), func(s host.Subscription) bool { return s.Name == name })
	if isOurs || strings.HasPrefix(strings.ToLower(name), "permission") {
		return nil
	}
	return errors.New("has a tool call under the unknown event " + text.Line(name, longestName))
}
