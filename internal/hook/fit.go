package hook

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/policy"
)

const (
	adviceLead = "fairlead wants the person to approve this call. If it is refused, do not try it in another spelling.\n"
	handOver   = "This agent cannot prompt for approval: give the command to the person to run, and do not try it in another spelling."
)

// fitting turns a verdict into what one host, in one mode, should be told.
type fitting struct {
	mode      config.Mode
	abilities host.Abilities
	// hostAllows reports whether the host's own rules cover a finding. Grave ones are never put to it.
	hostAllows func(*policy.Finding) bool
}

// fit also returns the finding that the answer speaks for, which is nil for a grant or silence.
func (f fitting) fit(result *guard.Result) (host.Answer, *policy.Finding) {
	lead := result.Verdict.Lead(f.speaks)
	if lead == nil {
		if f.grants(result) {
			return host.Answer{Reply: host.Grant}, nil
		}
		return host.Answer{}, nil
	}
	// The agent gets the plain reason: how to loosen the configuration is for the person alone.
	switch {
	case lead.Decision == policy.Deny:
		return host.Answer{Reply: host.Deny, Reason: result.Reason(lead)}, lead
	case f.abilities.Ask:
		return host.Answer{Reply: host.Ask, Reason: result.Reason(lead), Advice: adviceLead + policy.Reason(result.Analysis, lead)}, lead
	default:
		refusal := *lead
		refusal.Decision = policy.Deny
		return host.Answer{Reply: host.Deny, Reason: policy.WithNotes(policy.Reason(result.Analysis, &refusal), handOver)}, lead
	}
}

// speaks reports whether an objection is put to the host, rather than left to it.
func (f fitting) speaks(finding *policy.Finding) bool {
	rule := finding.Rule
	// A critical rule that is switched off is still grave: only an allow rule or default_decision lets its subject pass.
	grave := rule.Fixed || finding.Doubt == policy.Obscured || rule.Level == policy.Critical
	switch {
	case finding.Decision == policy.Deny, rule.Layer != policy.BuiltInLayer, finding.Floor, grave:
		return true
	case !f.abilities.Ask:
		// Here an ask would be a denial, which is too much for a lesser objection.
		return false
	case finding.Chosen:
		return finding.Doubt == policy.Unknown || rule.Level != policy.High || !f.hostAllows(finding)
	case f.mode.Ask == askCritical, f.mode.Ask == askKnown && finding.Doubt == policy.Unknown:
		return false
	default:
		return !f.hostAllows(finding)
	}
}

func (f fitting) grants(result *guard.Result) bool {
	if !f.abilities.Grant || !result.Call.Kind.RunsCommands() || result.Verdict.Decision() != policy.Allow {
		return false
	}
	switch f.mode.Grant {
	case grantAll:
		return true
	case grantTests:
		return result.Verdict.OnlyReads()
	case grantReads:
		return result.Verdict.OnlyReads() && !runsProjectCode(result.Analysis)
	default:
		return false
	}
}

// runsProjectCode picks tests and linters, which load the project's code, and the project's tasks, scripts and programs.
func runsProjectCode(analysis *effect.Analysis) bool {
	isProjects := func(part effect.Part) bool {
		namedByPath := part.Path != "" && !path.IsAbs(part.Path)
		inProject := analysis.Project != "" && strings.HasPrefix(part.Path, analysis.Project+"/")
		return part.Via != "" || namedByPath || inProject
	}
	return analysis.Any(effect.Check) || slices.ContainsFunc(analysis.Parts, isProjects)
}
