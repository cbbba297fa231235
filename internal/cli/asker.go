package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/hook"
	"fairlead/internal/host"
	"fairlead/internal/host/all"
)

// askerFlags say which agent waits for an answer, and in which mode.
type askerFlags struct{ host, mode string }

const modeUsage = "in the permission `MODE` default, acceptEdits, plan, auto, bypassPermissions, dontAsk or unattended"

func (f *askerFlags) addTo(command *cobra.Command) {
	command.Flags().StringVar(&f.host, "host", "", "say what the agent `HOST` would be told (default claude)")
	command.Flags().StringVar(&f.mode, "mode", "", "say what the agent would be told "+modeUsage)
}

// check takes a mode by Claude Code's name for it, by the host's own, or by one in the configuration.
func (f *askerFlags) check(x *examiner) error {
	h := all.Find(cmp.Or(f.host, "claude"))
	if h == nil {
		return fmt.Errorf("--host %q is not one of %s", f.host, strings.Join(all.Names(), ", "))
	}
	if f.mode == "" {
		return nil
	}
	_, isConfigured := x.guardFor(x.options.StartDir).Config.Modes[f.mode]
	tellsMode := host.ModeSeen(h, "default") == "default"
	isHostsOwn := tellsMode && slices.Contains(guard.Modes(), host.ModeSeen(h, f.mode))
	if !isHostsOwn && !isConfigured && !slices.Contains(guard.Modes(), f.mode) {
		return fmt.Errorf("--mode %q is not one of %s", f.mode, strings.Join(guard.Modes(), ", "))
	}
	if !tellsMode && f.mode != guard.UnattendedMode {
		fmt.Fprintf(x.warnings, "fairlead: warning: %s tells hooks no mode, so --mode changes nothing\n", h.Name())
	}
	return nil
}

// asker is an agent at the start of a conversation.
type asker struct {
	host  host.Host
	event host.Event
}

// asker is nil unless a flag was given.
func (f *askerFlags) asker() *asker {
	if *f == (askerFlags{}) {
		return nil
	}
	a := &asker{host: all.Find(cmp.Or(f.host, "claude"))}
	a.event.SetMode(a.host, f.mode)
	return a
}

// join adds to some facts those that the hook would have for a call.
func (a *asker) join(facts *guard.Facts, x *examiner, call *effect.Call) {
	event := a.event
	event.Call = *call
	event.Call.StartDir = cmp.Or(call.StartDir, call.Dir)
	inHook := hook.Rehearse(a.host, x.ws, x.guardFor).Facts(&event, time.Now())
	inHook.Fault, inHook.Language, inHook.Evidence, inHook.Judge = facts.Fault, facts.Language, facts.Evidence, facts.Judge
	*facts = *inHook
}

// String names the agent and its mode.
func (a *asker) String() string {
	switch {
	case a.event.Unattended:
		return a.host.Name() + " with nobody attending"
	case a.event.Mode == "":
		return a.host.Name()
	default:
		return a.host.Name() + " in " + a.event.Mode + " mode"
	}
}
