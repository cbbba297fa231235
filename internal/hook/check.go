package hook

import (
	"errors"
	"slices"

	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/policy"
)

// check judges the call. Reading the host's settings would slow every call, so
// its additional directories are looked up only once an objection turns on them.
func (t *turn) check(fault error) *guard.Result {
	call := &t.event.Call
	if errors.Is(fault, errOversized) && call.Kind.RunsCommands() {
		if result := t.guard.Check(call); result.Verdict.Decision() == policy.Deny {
			return result
		}
	}
	if fault != nil {
		return t.guard.Fault(call, "came in a payload that "+fault.Error())
	}
	result := t.guard.Check(call)
	if objectsToOutside(result) {
		if dirs := t.hostPermissions().ExtraDirs; len(dirs) > 0 {
			call.ExtraDirs = append(call.ExtraDirs, dirs...)
			return t.guard.Check(call)
		}
	}
	return result
}

func objectsToOutside(result *guard.Result) bool {
	return slices.ContainsFunc(result.Verdict.Findings, func(f policy.Finding) bool {
		return f.Decision != policy.Allow && f.Effect >= 0 && result.Analysis.Effects[f.Effect].Place.Has(effect.Outside)
	})
}

func (t *turn) hostPermissions() *host.Permissions {
	if t.permissions == nil {
		t.permissions = new(host.Permissions)
		if permitter, ok := t.Host.(host.Permitter); ok {
			*t.permissions = permitter.Permissions(t.Workspace, &t.event)
		}
	}
	return t.permissions
}

// hostAllows tells whether the host's own rules allow the command behind a
// finding. They see the outermost invocation, and do not cover its redirections.
func (t *turn) hostAllows(result *guard.Result) func(*policy.Finding) bool {
	return func(f *policy.Finding) bool {
		if !result.Call.Kind.RunsCommands() || f.Part < 0 || f.Effect >= 0 && result.Analysis.Effects[f.Effect].Redirect {
			return false
		}
		allows := t.hostPermissions().Allows
		return allows != nil && allows(result.Analysis.Chain(f.Part)[0].Text)
	}
}
