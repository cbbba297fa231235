package guard

import (
	"slices"

	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/store/conversation"
	"fairlead/internal/view/taint"
)

// lockOpinion is what the lock makes of a call. It only ever adds an objection.
type lockOpinion struct {
	policy.Opinion
	// notes tell of the lock when a graver rule speaks for the call. They are set only if the call acts under it.
	notes []string
	// approvals are what the person would be vouching for by approving the call.
	approvals []string
}

// Locked reports whether the call acts outside in a locked conversation, with nothing to excuse it.
func (r *Result) Locked() bool { return len(r.lock.notes) > 0 }

// Approvals are what the person vouches for by approving the call.
func (r *Result) Approvals() []string { return r.lock.approvals }

// lockCase is a call before the lock.
type lockCase struct {
	*Result
	*Facts
}

func (r *Result) consultLock(facts *Facts) lockOpinion {
	if r.guard.Config.WhenLocked() == policy.Allow {
		return lockOpinion{}
	}
	c := lockCase{r, facts}
	opinion := c.objection()
	if taint.Combine(r.Steps).Locks() && r.Verdict.With(opinion.Opinion).Decision() != policy.Deny {
		if err := facts.Journal.Writable(); err != nil {
			opinion.Adds = append(opinion.Adds, c.unwritableFinding(err))
		}
	}
	return opinion
}

func (c lockCase) objection() (opinion lockOpinion) {
	setupChange := slices.IndexFunc(c.Analysis.Effects, changesSetup)
	if matters := setupChange >= 0 || taint.Combine(c.Steps).Acts(); !matters || len(c.Journal.Record().Causes()) == 0 {
		return opinion
	}
	if setupChange >= 0 {
		opinion.Adds = []policy.Finding{c.setupChangeFinding(setupChange)}
		return opinion
	}
	for _, step := range c.Steps {
		approval := taint.Approval(c.Call, c.Analysis, step)
		if approval != "" {
			approval = conversation.Digest(approval)
		}
		if !step.Category.Acts() || c.isExcused(step, approval) {
			continue
		}
		if opinion.Adds == nil {
			opinion.Adds, opinion.notes = []policy.Finding{c.actingFinding(step)}, c.notes()
		}
		if approval != "" {
			opinion.approvals = append(opinion.approvals, approval)
		}
	}
	return opinion
}

// changesSetup leaves fairlead's state to the rule that denies it in every conversation.
func changesSetup(e effect.Effect) bool {
	changesSettings := e.ChangesFile() && e.Place.Has(effect.HookSetup) && !e.Place.Has(effect.State)
	return changesSettings || e.Action == effect.EditSettings
}

func (c lockCase) isExcused(step taint.Step, approval string) bool {
	if c.Journal.Record().Approved.Has(approval) || c.isNamed(c.guard.Config.Taint.AllowWhenLocked, step) {
		return true
	}
	if step.Effect < 0 {
		return false
	}
	e := &c.Analysis.Effects[step.Effect]
	return e.Action == effect.Fetch && e.Flow == 0 && e.URL != "" && effect.Known(e.URL) && c.Journal.WasGiven(e.URL)
}

// isNamed reports whether allow_when_locked names the tool, the invocation, or a task that leads to it.
func (r *Result) isNamed(entries []string, step taint.Step) bool {
	if !r.Call.Kind.RunsCommands() {
		return taint.NamesTool(entries, r.Call)
	}
	if step.Effect >= 0 {
		if e := &r.Analysis.Effects[step.Effect]; e.Redirect || e.IsObscured() {
			return false
		}
	}
	for part := step.Part; part >= 0; part = r.Analysis.Parts[part].Parent {
		if policy.Covers(entries, r.Analysis, part) {
			return true
		}
	}
	return false
}
