package guard

import (
	"slices"

	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/store/conversation"
	"fairlead/internal/text"
	"fairlead/internal/text/redact"
)

// mostPromises keeps a prompt short. What a prompt does not promise is not remembered.
const mostPromises = 4

var approvedBefore = policy.Rule{
	ID: "approved.before", Category: "approvals", Decision: policy.Allow, Layer: policy.ConversationLayer,
	Summary: "was approved earlier in this conversation",
}

// approvalOpinion lifts the objections that the person has already answered in this conversation.
func (r *Result) approvalOpinion(journal Journal) (opinion policy.Opinion) {
	if !r.guard.Config.RemembersApprovals() {
		return opinion
	}
	for at := range r.Verdict.Findings {
		scopes := r.scopesOf(&r.Verdict.Findings[at], journal).CoveredBy
		if len(scopes) == 0 {
			continue
		}
		if record := journal.Record(); holds(record.Approved, scopes) || holds(record.ApprovedUnlocked, scopes) {
			opinion.Lifts = append(opinion.Lifts, policy.Lift{At: at, By: &approvedBefore})
		}
	}
	return opinion
}

// holds reports whether one of the scopes is among the approved, which are digests since a scope may hold a credential.
func holds(approved conversation.Digests, scopes []policy.Scope) bool {
	return slices.ContainsFunc(scopes, func(s policy.Scope) bool {
		return approved.Has(conversation.Digest(string(s)))
	})
}

// scopesOf says how approvals bear on a finding. They are empty for one that is no objection.
func (r *Result) scopesOf(f *policy.Finding, journal Journal) policy.Scopes {
	if f.Decision != policy.Ask || f.Effect < 0 || f.Doubt != policy.Understood || f.Rule.Layer != policy.BuiltInLayer {
		return policy.Scopes{}
	}
	if sole := r.soleScopeOf(f); sole != "" {
		return policy.Scopes{CoveredBy: []policy.Scope{sole}, Gives: []policy.Scope{sole}}
	}
	return r.scopesOfEffect(f.Effect, journal)
}

// soleScopeOf is the scope of one of the few critical objections that are asked once, or else "".
func (r *Result) soleScopeOf(f *policy.Finding) policy.Scope {
	switch {
	case f.Effect < 0 || f.Floor:
		return ""
	case f.Rule.ID == policy.ShowSecretID:
		return policy.CredentialScope(&r.Analysis.Effects[f.Effect])
	case f.Rule.ID == policy.ProdDatabaseID:
		return policy.DatabaseScope(&r.Analysis.Effects[f.Effect])
	default:
		return ""
	}
}

// scopesOfEffect leaves an effect that asks every time with no cover. Approving it may still cover lesser ones.
func (r *Result) scopesOfEffect(at int, journal Journal) policy.Scopes {
	e := &r.Analysis.Effects[at]
	scopes := policy.ScopesOf(r.Call, r.Analysis, withBranch(e, journal))
	asksEveryTime := slices.ContainsFunc(r.Verdict.Findings, func(f policy.Finding) bool {
		isAboutItsPart := f.Part == e.Part && (f.Effect < 0 || f.Rule.Raises)
		isAboutIt := f.Effect == at || isAboutItsPart
		return isAboutIt && f.Decision != policy.Allow && isInsistent(&f) && r.soleScopeOf(&f) == ""
	})
	if !asksEveryTime {
		return scopes
	}
	coversItself := func(s policy.Scope) bool { return slices.Contains(scopes.CoveredBy, s) }
	return policy.Scopes{Gives: slices.DeleteFunc(scopes.Gives, coversItself)}
}

// isInsistent picks what is critical, and what the person or the machine has asked to be asked about.
func isInsistent(f *policy.Finding) bool {
	switch f.Rule.Layer {
	case policy.LockLayer:
		return false
	case policy.BuiltInLayer:
		return f.Rule.Level == policy.Critical || f.Rule.Fixed || f.Floor
	default:
		return true
	}
}

// withBranch names a pull request by its branch, if the effect names it by a number that the conversation
// has seen it get.
func withBranch(e *effect.Effect, journal Journal) *effect.Effect {
	if e.Branch != nil || e.Operation != effect.EditPullRequest && e.Operation != effect.Reply {
		return e
	}
	opened, found := journal.Record().PullRequest(e.Target, e.Member)
	if !found {
		return e
	}
	named := *e
	named.Member, named.Branch = opened.Branch, &effect.Branch{OfOrigin: opened.OfOrigin}
	return &named
}

// promise fills in what approving the call will cover, and returns the sentence that says so.
func (r *Result) promise(answer *Answer, journal Journal) string {
	if !r.guard.Config.RemembersApprovals() {
		return ""
	}
	var all []policy.Scopes
	for i := range r.Verdict.Findings {
		all = append(all, r.scopesOf(&r.Verdict.Findings[i], journal))
	}
	all = append(all, r.lock.scopes...)
	var promises []string
	for _, scopes := range all {
		promise := scopes.Promise()
		if promise == "" || slices.Contains(answer.Approves, conversation.Digest(string(scopes.Gives[0]))) {
			continue
		}
		if !slices.Contains(promises, promise) {
			if len(promises) == mostPromises {
				continue
			}
			promises = append(promises, promise)
		}
		for _, given := range scopes.Gives {
			answer.Approves = append(answer.Approves, conversation.Digest(string(given)))
		}
	}
	if len(promises) == 0 {
		return ""
	}
	return "Approving covers " + text.List(promises) + " for this conversation."
}

// offer fills in the scopes that would spare the person this prompt for good, and returns the sentence that says so.
func (r *Result) offer(answer *Answer) string {
	var scopes []string
	for i := range r.Verdict.Findings {
		f := &r.Verdict.Findings[i]
		if f.Decision == policy.Allow || f.Rule.Layer == policy.LockLayer {
			continue
		}
		scope := string(policy.LastingScope(r.Call, r.Analysis, f))
		if scope == "" || redact.Text(scope) != scope {
			return ""
		}
		if !slices.Contains(scopes, scope) {
			scopes = append(scopes, scope)
		}
	}
	// No entry quiets the lock.
	if answer.Lasting = scopes; len(scopes) == 0 || len(r.lock.Adds) > 0 {
		return ""
	}
	return "To stop asking for good: `fairlead allow`."
}
