package golden

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fairlead/internal/guard"
	"fairlead/internal/policy"
	"fairlead/internal/text"
)

// safe is the answer that is stronger than allow: the call meets no rule at any level.
const safe = "safe"

// Expectation is what a verdict should be. An empty field is not checked.
type Expectation struct {
	// Decision is "allow", "ask", "deny" or "safe".
	Decision string
	// Rule is the id of a rule that the call meets, with none graver.
	Rule string
}

// parseExpectation reads "ask", "git.push" or "ask git.push".
func parseExpectation(words string) (Expectation, error) {
	switch fields := strings.Fields(words); {
	case len(fields) == 1 && isDecision(fields[0]):
		return Expectation{Decision: fields[0]}, nil
	case len(fields) == 1:
		return Expectation{Rule: fields[0]}, nil
	case len(fields) == 2 && isDecision(fields[0]):
		return Expectation{fields[0], fields[1]}, nil
	default:
		return Expectation{}, fmt.Errorf("%q is not safe, allow, ask or deny, a rule's id, or one of those words and an id", words)
	}
}

func isDecision(word string) bool {
	_, ok := policy.ParseDecision(word)
	return ok || word == safe
}

func (want Expectation) String() string { return strings.TrimSpace(want.Decision + " " + want.Rule) }

// Check says how a result that was reached under a policy falls short, if it does.
func (want Expectation) Check(p *policy.Policy, result *guard.Result) error {
	verdict := result.Verdict
	safeAsWanted := want.Decision == safe && verdict.OnlyReads()
	decided := want.Decision == "" || want.Decision == verdict.Decision().String() || safeAsWanted
	ruleMet := want.Rule == "" || want.isMet(verdict)
	if decided && ruleMet {
		return nil
	}
	ids := []string{safe, "allow", "ask", "deny", policy.BrokenConfigID}
	for _, rule := range p.Rules() {
		ids = append(ids, rule.ID)
	}
	problem := "want " + want.String() + ", got " + describe(result)
	if want.Rule != "" && !slices.Contains(ids, want.Rule) {
		problem += fmt.Sprintf("\nno rule has the id %q; the nearest is %q", want.Rule, text.Nearest(want.Rule, ids))
	}
	return errors.New(problem)
}

func (want Expectation) isMet(verdict policy.Verdict) bool {
	lead := verdict.Lead(nil)
	if lead == nil {
		// A rule that was lifted must not pass for one that still objects.
		return slices.ContainsFunc(verdict.Findings, func(f policy.Finding) bool {
			if f.LiftedBy != nil && f.LiftedBy.ID == want.Rule {
				return true
			}
			wouldObjectAtStrict := f.Rule.Level == policy.Strict && f.LiftedBy == nil
			return f.Rule.ID == want.Rule && (want.Decision != "" || wouldObjectAtStrict)
		})
	}
	named := verdict.Lead(func(f *policy.Finding) bool { return f.Rule.ID == want.Rule })
	// Among findings of equal weight the first leads.
	return named != nil && policy.Verdict{Findings: []policy.Finding{*named, *lead}}.Lead(nil).Rule == named.Rule
}

func describe(result *guard.Result) string {
	if lead := result.Verdict.Lead(nil); lead != nil {
		reason, _, _ := strings.Cut(result.Reason(lead), "\n")
		return lead.Decision.String() + " " + lead.Rule.ID + "\n" + reason
	}
	var met []string
	for _, f := range result.Verdict.Findings {
		if !slices.Contains(met, f.Rule.ID) {
			met = append(met, f.Rule.ID)
		}
	}
	if len(met) == 0 {
		return safe
	}
	return "allow, meeting " + strings.Join(met, ", ")
}
