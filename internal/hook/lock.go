package hook

import (
	"slices"

	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/policy"
	"fairlead/internal/store/conversation"
	"fairlead/internal/view/taint"
)

func (t *turn) stepsOf(result *guard.Result) []taint.Step {
	return taint.Steps(result.Call, result.Analysis, &t.guard.Config.Taint)
}

// applyLock adds the lock's objection to the verdict, and so only ever tightens
// it. It returns what the person would be vouching for by approving the call.
func (t *turn) applyLock(result *guard.Result, steps []taint.Step) (approvals []string) {
	guardChange := slices.IndexFunc(result.Analysis.Effects, changesGuard)
	if t.guard.Config.WhenLocked() == policy.Allow || guardChange < 0 && !taint.Combine(steps).Acts() {
		return nil
	}
	t.catchUp()
	if len(t.memory().Causes()) == 0 {
		return nil
	}
	if guardChange >= 0 {
		object(result, t.guardChangeFinding(result, guardChange))
		return nil
	}
	for _, step := range steps {
		approval := taint.Approval(result.Call, result.Analysis, step)
		if approval != "" {
			approval = conversation.Digest(approval)
		}
		if !step.Category.Acts() || t.isExcused(result, step, approval) {
			continue
		}
		if t.lockFinding == nil {
			t.lockFinding = t.actingFinding(result, step)
			object(result, t.lockFinding)
		}
		if approval != "" {
			approvals = append(approvals, approval)
		}
	}
	return approvals
}

func object(result *guard.Result, finding *policy.Finding) {
	result.Verdict.Findings = append(result.Verdict.Findings, *finding)
}

// changesGuard leaves fairlead's state to the rule that denies it in every conversation.
func changesGuard(e effect.Effect) bool {
	return e.Action == effect.GuardConfig || e.ChangesFile() && e.Place.Has(effect.Guard) && !e.Place.Has(effect.State)
}

func (t *turn) isExcused(result *guard.Result, step taint.Step, approval string) bool {
	if t.memory().Approved.Has(approval) || isNamed(t.guard.Config.Taint.AllowWhenLocked, result, step) {
		return true
	}
	if step.Effect < 0 {
		return false
	}
	e := &result.Analysis.Effects[step.Effect]
	return e.Action == effect.Fetch && e.Flow == 0 && t.wasTyped(e.URL)
}

// isNamed reports whether allow_when_locked names the tool, the invocation, or a task that leads to it.
func isNamed(entries []string, result *guard.Result, step taint.Step) bool {
	if !result.Call.Kind.RunsCommands() {
		return taint.NamesTool(entries, result.Call)
	}
	analysis := result.Analysis
	if step.Part < 0 || step.Effect >= 0 && (analysis.Effects[step.Effect].Redirect || analysis.Effects[step.Effect].IsObscured()) {
		return false
	}
	for part := step.Part; part >= 0; part = analysis.Parts[part].Parent {
		if policy.Covers(entries, analysis, part) {
			return true
		}
	}
	return false
}

// expect saves what must follow if the call runs. The event after it cannot
// work all of that out, since by then the call has changed the files. It
// reports whether it added an objection, because a lock could not be kept.
func (t *turn) expect(result *guard.Result, steps []taint.Step, reply host.Reply, approvals []string) bool {
	if reply == host.Deny || t.event.Kind == host.Approval {
		return false
	}
	pending := conversation.Pending{Asked: reply == host.Ask, Locks: lockSource(result, steps)}
	pending.Creates, pending.Displaces = t.newFiles(result.Analysis)
	if pending.Asked {
		pending.Approves = approvals
	} else if pending.Locks == "" && len(pending.Creates)+len(pending.Displaces) == 0 {
		return false
	}
	pending.Call = t.callID()
	err := t.memory().Change(func(r *conversation.Record) bool {
		r.Expect(pending)
		return true
	})
	if err == nil || pending.Locks == "" || t.guard.Config.WhenLocked() == policy.Allow {
		return false
	}
	object(result, unwritableFinding(result, steps, err))
	return true
}
