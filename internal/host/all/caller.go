package all

import (
	"slices"

	"fairlead/internal/host"
	"fairlead/internal/host/guest"
	"fairlead/internal/host/setup"
	"fairlead/internal/text/wire"
)

// Caller is the host that sent a payload to an entry. Several hosts run the hooks that were registered for another.
func Caller(entry host.Host, payload wire.Object, env host.Environment) host.Host {
	for _, h := range append([]host.Host{guest.Grok{}}, append(Hosts(), guest.Devin{})...) {
		if borrower, ok := h.(host.Borrower); ok && borrower.Sent(entry.Name(), payload, env) {
			return h
		}
	}
	return entry
}

// HasOwnEntry reports whether a host is certain to send every event to an entry of its own as well.
func HasOwnEntry(h host.Host, m setup.Machine) bool {
	provider, ok := h.(setup.Provider)
	if !ok {
		return false
	}
	agent := provider.Setup(m)
	hooks, _ := agent.Hooks(m, agent.File)
	for _, event := range agent.Events {
		isWhole := func(hook setup.Hook) bool {
			return hook.Event == event && hook.Host == agent.Name && hook.Matcher == "" && setup.Runnable(hook.Program)
		}
		if !slices.ContainsFunc(hooks, isWhole) {
			return false
		}
	}
	return len(agent.Obstacles(hooks)) == 0
}
