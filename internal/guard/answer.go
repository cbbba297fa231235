package guard

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/view/risk"
)

const (
	adviceLead = "fairlead wants the person to approve this call. " +
		"If it is refused, do not try it in another spelling.\n"
	handOver = "This agent cannot prompt for approval: give the command to the person to run, " +
		"and do not try it in another spelling."
)

// Reply is what an agent is told.
type Reply uint8

// The replies. Silence hands the call to the agent's own rules, prompt or classifier.
const (
	Silence Reply = iota
	Grant
	Ask
	Deny
)

func (r Reply) String() string { return [...]string{"silent", "allow", "ask", "deny"}[r] }

// Answer is a verdict as one agent, in one mode, is told it.
type Answer struct {
	Reply Reply
	// Spoken is the finding that an ask or a deny speaks for.
	Spoken *policy.Finding
	// Reason is never empty for an ask or a deny.
	Reason string
	// Advice is for the agent, which does not see the reason for an ask.
	Advice string
	// Prompts says that a person will be asked, by fairlead or by the agent to which an objection was left.
	Prompts bool
	// Approves holds digests of the scopes that an ask promises to remember if it is approved.
	Approves []string
	// Lasting holds the scopes that `fairlead allow` would write for an ask.
	Lasting []string
}

// fitting fits a result to an agent.
type fitting struct {
	*Result
	agent *Agent
	mode  config.Mode
}

func (r *Result) answer(facts *Facts) Answer {
	agent := facts.Agent
	f := fitting{Result: r, agent: agent, mode: modeOf(agent, r.guard.Config.Modes)}
	answer := Answer{Spoken: r.Verdict.Lead(f.speaks)}
	switch lead := answer.Spoken; {
	case lead == nil && f.grants():
		answer.Reply = Grant
	case lead == nil:
		answer.Prompts = f.agentPrompts()
	case lead.Decision == policy.Deny:
		answer.Reply, answer.Reason = Deny, policy.Reason(r.Analysis, lead)
	case agent.CanAsk:
		answer.Reply, answer.Reason, answer.Prompts = Ask, policy.Reason(r.Analysis, lead), !agent.Unattended
		// The agent gets the plain reason: how to loosen the configuration is for the person alone.
		answer.Advice = adviceLead + answer.Reason
	default:
		refusal := *lead
		refusal.Decision = policy.Deny
		answer.Reply, answer.Reason = Deny, policy.WithFirstNote(policy.Reason(r.Analysis, &refusal), handOver)
	}
	// A refused change of settings ends with the lines to add, which nothing may join.
	if answer.Spoken != nil && answer.Spoken.Rule != &policy.LockSetupChange {
		r.addNotes(&answer, facts.Journal)
	}
	return answer
}

// addNotes fills an objection's third line, with what helps most to decide first.
func (r *Result) addNotes(answer *Answer, journal Journal) {
	spoken, notes, preview := answer.Spoken, []string(nil), ""
	if spoken.Decision == policy.Ask {
		notes, preview = r.Risk.Notes(r.Analysis, spoken)
	}
	if r.Locked() && spoken.Rule.Layer != policy.LockLayer && spoken.Decision == r.lock.Adds[0].Decision {
		notes = append(notes, r.lock.notes...)
	}
	notes = append(notes, r.JudgeNote(spoken))
	if answer.Reply == Ask && journal != nil {
		notes = append(notes, r.promise(answer, journal), r.offer(answer))
	}
	notes = append(notes, preview)
	if r.Risk.Strategy == risk.Iterate && answer.Reply == Ask {
		answer.Advice += "\n" + risk.SmallerSteps
	} else if r.Risk.Strategy == risk.Iterate {
		notes = append(notes, risk.SmallerSteps)
	}
	if isHandedOver := answer.Reply == Deny && spoken.Decision == policy.Ask; !isHandedOver {
		notes = append(notes, r.configurationNotes(spoken)...)
	}
	answer.Reason = policy.WithNotes(answer.Reason, notes...)
}

// JudgeNote says what came of a review, unless the finding is the judge's own and says so itself.
func (r *Result) JudgeNote(finding *policy.Finding) string {
	if finding.Rule.Layer == policy.JudgeLayer {
		return ""
	}
	return r.review.Note
}

// speaks reports whether an objection is put to the agent, rather than left to it.
func (f fitting) speaks(finding *policy.Finding) bool {
	rule := finding.Rule
	// A critical rule that is switched off is still grave: only an allow rule or default_decision lets
	// its subject pass.
	grave := rule.Fixed || finding.Doubt == policy.Obscured || rule.Level == policy.Critical
	unknown := finding.Doubt == policy.Unknown
	switch {
	case finding.Decision == policy.Deny, rule.Layer != policy.BuiltInLayer, finding.Floor, grave:
		return true
	case !f.agent.CanAsk:
		// Here an ask would be a denial, which is too much for a lesser objection.
		return false
	case finding.Chosen:
		return unknown || rule.Level != policy.High || !f.agentAllows(finding)
	case f.Call.Kind == effect.MCP && f.guard.Config.Policy.Level != policy.Strict && !f.asksForAll():
		// No MCP tool is granted, so the agent's own prompt or rules still stand before it.
		return false
	case f.mode.Ask == askCritical, f.mode.Ask == askKnown && unknown:
		return false
	default:
		return !f.agentAllows(finding)
	}
}

// asksForAll reports whether the person has set this mode to hear every objection.
func (f fitting) asksForAll() bool { return f.guard.Config.Modes[f.agent.Mode].Ask == askAll }

// agentAllows reports whether the agent's own rules allow the command behind a
// finding. They see the outermost invocation, and do not cover its redirections.
func (f fitting) agentAllows(finding *policy.Finding) bool {
	isRedirection := finding.Effect >= 0 && f.Analysis.Effects[finding.Effect].Redirect
	if !f.Call.Kind.RunsCommands() || finding.Part < 0 || isRedirection {
		return false
	}
	allows := f.agent.settings().Allows
	return allows != nil && allows(f.Analysis.Chain(finding.Part)[0].Text)
}

// agentPrompts reports whether the agent will itself ask about an objection that is left to it.
func (f fitting) agentPrompts() bool {
	if f.agent.Unattended || !promptsOnSilence(f.agent.Mode) {
		return false
	}
	return f.Verdict.Lead(func(finding *policy.Finding) bool { return !f.agentAllows(finding) }) != nil
}

func (f fitting) grants() bool {
	if !f.agent.CanGrant || !f.Call.Kind.RunsCommands() || f.Verdict.Decision() != policy.Allow {
		return false
	}
	switch f.mode.Grant {
	case grantAll:
		return true
	case grantTests:
		return f.Verdict.OnlyReads()
	case grantReads:
		return f.Verdict.OnlyReads() && !runsProjectCode(f.Analysis)
	default:
		return false
	}
}

// runsProjectCode picks tests and linters, which load the project's code, and the project's tasks,
// scripts and programs.
func runsProjectCode(analysis *effect.Analysis) bool {
	isProjects := func(part effect.Part) bool {
		namedByPath := part.Path != "" && !path.IsAbs(part.Path)
		inProject := analysis.Project != "" && strings.HasPrefix(part.Path, analysis.Project+"/")
		return part.Via != "" || namedByPath || inProject
	}
	return analysis.Any(effect.Check) || slices.ContainsFunc(analysis.Parts, isProjects)
}
