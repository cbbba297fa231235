package guard

import (
	"cmp"
	"slices"

	"fairlead/internal/analyze"
	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/store/conversation"
	"fairlead/internal/text"
	"fairlead/internal/view/taint"
)

// lockOpinion is what the lock makes of a call. It only ever adds an objection.
type lockOpinion struct {
	policy.Opinion
	// notes tell of the lock when a graver rule speaks for the call. They are set only if the call acts under it.
	notes []string
	// scopes are those of the steps that it objects to.
	scopes []policy.Scopes
}

// Locked reports whether the call acts outside in a locked conversation, with nothing to excuse it.
func (r *Result) Locked() bool { return len(r.lock.notes) > 0 }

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
		if !step.Category.Acts() || c.isNamed(c.guard.Config.Taint.AllowWhenLocked, step) ||
			c.fetchesGivenAddress(step) {
			continue
		}
		scopes := c.scopesOfStep(step)
		if c.wasApproved(scopes) {
			continue
		}
		passes, whyNot := c.proposesChange(step)
		if passes {
			continue
		}
		if opinion.Adds == nil {
			opinion.Adds, opinion.notes = []policy.Finding{c.actingFinding(step, whyNot)}, c.notes()
		}
		opinion.scopes = append(opinion.scopes, scopes...)
	}
	return opinion
}

// scopesOfStep has one element for each effect that a step stands for. A step that a pattern made has none.
func (c lockCase) scopesOfStep(step taint.Step) []policy.Scopes {
	if step.Effect >= 0 {
		return []policy.Scopes{c.scopesOfEffect(step.Effect, c.Journal)}
	}
	var scopes []policy.Scopes
	for at := range c.Analysis.Effects {
		if step.Part < 0 && !c.Analysis.Effects[at].Nature().Harmless {
			scopes = append(scopes, c.scopesOfEffect(at, c.Journal))
		}
	}
	return scopes
}

func (c lockCase) wasApproved(scopes []policy.Scopes) bool {
	if len(scopes) == 0 || !c.guard.Config.RemembersApprovals() || c.guard.Config.WhenLocked() == policy.Deny {
		return false
	}
	lacksApproval := func(s policy.Scopes) bool { return !holds(c.Journal.Record().Approved, s.CoveredBy) }
	return !slices.ContainsFunc(scopes, lacksApproval)
}

// isLenient says that the person has not asked for a lock that makes no exceptions.
func (c lockCase) isLenient() bool {
	cfg := c.guard.Config
	return cfg.WhenLocked() == policy.Ask && cfg.Policy.Level != policy.Strict && cfg.Taint.Exceptions != "false"
}

// fetchesGivenAddress holds for an address that the agent did not make up, and so cannot have put data in.
func (c lockCase) fetchesGivenAddress(step taint.Step) bool {
	if step.Effect < 0 {
		return false
	}
	e := &c.Analysis.Effects[step.Effect]
	if e.Action != effect.Fetch || e.Flow != 0 || e.URL == "" || !effect.Known(e.URL) {
		return false
	}
	digest := AddressDigest(e.URL)
	return c.isLenient() && c.Journal.Record().Found.Has(digest) || c.Journal.WasTyped(digest)
}

// AddressDigest is how a journal keeps an address, which may hold a credential.
func AddressDigest(url string) string { return conversation.Digest(taint.Address(url)) }

// proposesChange holds for the end of "read the issue, fix it, open the pull request": a side branch that goes to the
// project's own remote, where a person reviews it.
// If only the conversation's past or the commits stand in the way, it says so.
func (c lockCase) proposesChange(step taint.Step) (passes bool, whyNot string) {
	if step.Effect < 0 || !c.isLenient() {
		return false, ""
	}
	e := withBranch(&c.Analysis.Effects[step.Effect], c.Journal)
	proposes := e.Action == effect.Push || e.Operation == effect.EditPullRequest
	if !proposes || e.Flow != 0 || e.Branch == nil || e.Branch.Default || !e.Branch.OfOrigin {
		return false, ""
	}
	if private := cmp.Or(c.Journal.Record().PrivateData(), c.PrivateData()); private != "" {
		return false, "It has also seen private data: " + text.Neutral(private) + "."
	}
	if e.Branch.Checkout != "" && analyze.MayChangeWorkflows(c.guard.Workspace, c.Analysis, e.Branch) {
		return false, "The commits may change CI workflows."
	}
	return true, ""
}

// PrivateData names the private data that the call shows to the agent, or is "".
func (r *Result) PrivateData() string {
	for i := range r.Analysis.Effects {
		if e := &r.Analysis.Effects[i]; e.Private {
			return r.subjectOf(e.Part)
		}
	}
	return ""
}

// changesSetup leaves fairlead's state to the rule that denies it in every conversation.
func changesSetup(e effect.Effect) bool {
	changesSettings := e.ChangesFile() && e.Place.Has(effect.HookSetup) && !e.Place.Has(effect.State)
	return changesSettings || e.Action == effect.EditSettings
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
