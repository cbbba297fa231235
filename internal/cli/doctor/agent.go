package doctor

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"fairlead/internal/config"
	"fairlead/internal/host/setup"
	"fairlead/internal/policy"
	"fairlead/internal/workspace/disk"
)

// examination is the checking of one agent.
type examination struct {
	Section
	machine setup.Machine
	agent   *setup.Agent
}

// run reports whether the hook is registered at all.
func (e *examination) run(ctx context.Context) bool {
	own, others := e.registrations()
	gate := e.agent.Events[0]
	at := slices.IndexFunc(own, func(h setup.Hook) bool { return h.Event == gate })
	if at < 0 {
		if !e.Has(Failed) {
			e.fail("not registered for "+gate+" in "+e.agent.File, e.agent.Reinstall())
		}
		return false
	}
	e.coverage(own, others)
	obstacles := e.agent.Obstacles(own)
	for _, problem := range obstacles {
		if problem.Unsure {
			e.Checks = append(e.Checks, Check{Unsure, problem.What, problem.Fix})
		} else {
			e.fail(problem.What, problem.Fix)
		}
	}
	if len(obstacles) == 0 {
		e.pass("no setting keeps it from running in " + e.machine.Dir)
	}
	e.configFile(own[at])
	if e.binaries(own) {
		e.probe(ctx, own[at])
	}
	return true
}

// registrations picks the entries to examine: the person's, else the administrator's or the plugin's, else those
// that `install --project` wrote. Any other entry of a project is never probed, since that would run what a clone put there.
func (e *examination) registrations() (own, others []setup.Hook) {
	own, err := e.agent.Hooks(e.machine, e.agent.File)
	if err != nil {
		e.fail(err.Error(), "Correct the file, as the agent loads no hook from it. "+e.agent.Reinstall())
	}
	var shared []setup.Hook
	isForeign := func(hook setup.Hook) bool { return !e.agent.WroteForProject(hook) }
	for _, file := range append(slices.Clip(e.agent.OtherFiles), e.agent.Plugin) {
		hooks, _ := e.agent.Hooks(e.machine, file)
		switch vouchedFor := file == e.agent.Plugin || slices.Contains(e.agent.Managed, file); {
		case len(own) == 0 && vouchedFor:
			own = hooks
		case len(shared) == 0 && !slices.ContainsFunc(hooks, isForeign):
			shared = hooks
		default:
			others = append(others, hooks...)
		}
	}
	switch {
	case len(shared) == 0:
	case len(own) > 0:
		e.note("the project registers the hook too, in "+shared[0].File+", so its calls are judged twice", "")
	default:
		own = shared
		if inProject, err := e.agent.InProject(e.machine); err == nil {
			e.agent = inProject
		}
		e.note("only this project is guarded", "Run `fairlead install "+e.agent.Name+"` to guard the others.")
	}
	return own, others
}

// coverage checks that each event reaches the hook, for every tool and exactly once.
func (e *examination) coverage(own, others []setup.Hook) {
	before := len(e.Checks)
	var missing, repeated []string
	for _, event := range e.agent.Events {
		hooks := slices.DeleteFunc(slices.Clone(own), func(h setup.Hook) bool { return h.Event != event })
		if len(hooks) == 0 {
			missing = append(missing, event)
		} else if flaw := e.flaw(hooks[0]); flaw != "" {
			e.fail("the "+event+" entry "+flaw, e.agent.Reinstall())
		}
		if len(hooks) > 1 {
			repeated = append(repeated, event)
		}
	}
	if len(missing) > 0 {
		e.fail("not registered for "+strings.Join(missing, ", ")+", so the lock cannot be relied on", e.agent.Reinstall())
	}
	if len(repeated) > 0 {
		e.fail("registered more than once for "+strings.Join(repeated, ", ")+" in "+own[0].File, e.agent.Reinstall())
	}
	for _, other := range slices.CompactFunc(others, func(a, b setup.Hook) bool { return a.File == b.File }) {
		e.fail("registered more than once: also in "+other.File, "Remove it there, or run `fairlead uninstall "+e.agent.Name+"`.")
	}
	if len(e.Checks) == before {
		e.pass("registered once in " + own[0].File)
	}
}

// flaw says how an entry lets calls past, if it does.
func (e *examination) flaw(hook setup.Hook) string {
	wanted := setup.HandlerOf(e.agent.Entry(hook.Event, ""))
	for _, key := range []string{"timeout", "timeoutSec"} {
		// The hook's own deadlines add up to about half of what install asks for.
		if given := hook.Handler.Get(key); given.Exists() && given.Float() < wanted.Get(key).Float()/3 {
			return "has a " + key + " of only " + given.Raw + ", and a call whose hook runs out of time may go unchecked"
		}
	}
	switch {
	case hook.Host != e.agent.Name:
		return "runs `hook " + hook.Host + "`, whose answers this agent does not understand"
	case hook.Handler.Get("type").Str != "command":
		return `lacks "type": "command"`
	case !slices.Contains([]string{"", "*", ".*"}, hook.Matcher):
		return "has the matcher " + setup.Quote(hook.Matcher) + ", so all else goes unchecked"
	case hook.Handler.Get("async").Bool(), hook.Handler.Get("asyncRewake").Bool():
		return "is async, so it cannot stop a call"
	case hook.Handler.Get("if").Exists():
		return `has an "if", so all else goes unchecked`
	}
	return ""
}

// binaries reports whether every entry names a program that can be run.
func (e *examination) binaries(hooks []setup.Hook) bool {
	before := len(e.Checks)
	for _, hook := range slices.CompactFunc(slices.Clone(hooks), func(a, b setup.Hook) bool { return a.Program == b.Program }) {
		switch {
		case hook.File == e.agent.Plugin, hook.Launched:
			// The entry looks for the binary, and the probe shows whether it finds one.
		case !filepath.IsAbs(hook.Program):
			e.fail(hook.Program+" is not an absolute path, so a project can put another program in its place", e.agent.Reinstall())
		case !setup.Runnable(hook.Program):
			e.fail("the binary "+hook.Program+" is missing or cannot be run", e.agent.Reinstall())
		}
	}
	return len(e.Checks) == before
}

// configFile checks the layer that an entry adds, since the probes only read and so pass under a broken one.
func (e *examination) configFile(hook setup.Hook) {
	words := policy.SplitWords(strings.Replace(hook.Command, "--config=", "--config ", 1))
	at := slices.Index(words, "--config") + 1
	if at == 0 || at == len(words) || strings.ContainsAny(words[at], "$`") {
		return
	}
	file := words[at]
	if rest, ok := strings.CutPrefix(file, "~/"); ok {
		file = e.machine.Home + "/" + rest
	}
	file = disk.OS.Join(e.machine.Dir, file)
	for _, problem := range config.Load(disk.New(), config.Options{StartDir: e.machine.Dir, ConfigFile: file}).Problems {
		if problem.File == file {
			e.fail("the entry's --config: "+problem.Error(), "Correct the file. Until then all but reading asks.")
		}
	}
}
