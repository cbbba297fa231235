package learn

import (
	"cmp"
	"slices"
	"strings"

	"fairlead/internal/cli/parallel"
	"fairlead/internal/guard"
	"fairlead/internal/policy"
	"fairlead/internal/text"
	"fairlead/internal/text/redact"
)

// shownWidth is the most that a report keeps of a command.
const shownWidth = 500

// Guards gives the guard of an agent started in a folder. It must be safe for concurrent use.
type Guards func(startDir string) *guard.Guard

// Replay is what the hook would have said in past conversations, and what the rules alone make of their commands.
// Its JSON form is public.
type Replay struct {
	Commands int `json:"commands"`
	Allowed  int `json:"allowed"`
	Asked    int `json:"asked"`
	Denied   int `json:"denied"`
	Skipped  int `json:"skipped"`
	// Reasons and Changes have the most frequent first.
	Reasons []Reason `json:"reasons"`
	Changes []Change `json:"changes"`
	Prompts
	// PromptsInForce is what Prompts comes to without the candidate configuration, if one is tried.
	PromptsInForce *int `json:"prompts_in_force,omitempty"`
}

// Reason is a rule that asks or denies, with the part of a command that meets it most often.
type Reason struct {
	Rule     string `json:"rule"`
	Decision string `json:"decision"`
	Summary  string `json:"summary"`
	Count    int    `json:"count"`
	Example  string `json:"example"`
}

// Change is a command whose decision a candidate configuration would change.
type Change struct {
	Command string `json:"command"`
	From    string `json:"from"`
	To      string `json:"to"`
	// Rule is the one behind the stricter of the two.
	Rule  string `json:"rule"`
	Count int    `json:"count"`
}

// ruling is what a report needs of a verdict.
type ruling struct {
	decision policy.Decision
	rule     *policy.Rule
	part     string
}

func rulingOn(guards Guards, command Command) ruling {
	result := guards(command.StartDir).Check(command.call())
	return rulingOf(result, result.Verdict.Lead(nil), result.Verdict.Decision())
}

func rulingOf(result *guard.Result, finding *policy.Finding, decision policy.Decision) ruling {
	switch call := result.Call; {
	case finding == nil:
		return ruling{}
	case !call.Kind.RunsCommands():
		return ruling{decision, finding.Rule, strings.TrimSpace(call.Tool + " " + call.Subject())}
	case finding.Part < 0:
		return ruling{decision, finding.Rule, call.Command}
	default:
		return ruling{decision, finding.Rule, result.Analysis.Parts[finding.Part].Text}
	}
}

// Replay judges each command, and plays each conversation, with guards. With a baseline
// it also lists the decisions that differ from that one's.
func (p *Past) Replay(player Player, guards, baseline Guards) *Replay {
	now, before := make([]ruling, len(p.commands)), make([]ruling, len(p.commands))
	parallel.For(len(p.commands), func(i int) {
		now[i] = rulingOn(guards, p.commands[i])
		if before[i] = now[i]; baseline != nil {
			before[i] = rulingOn(baseline, p.commands[i])
		}
		player.Progress()
	})

	reasons := reasonCounts{}
	var counts [policy.Deny + 1]int
	for i, command := range p.commands {
		counts[now[i].decision] += p.counts[command]
		reasons.add(now[i], now[i].decision.String(), p.counts[command])
	}
	replay := &Replay{
		Commands: counts[policy.Allow] + counts[policy.Ask] + counts[policy.Deny],
		Allowed:  counts[policy.Allow], Asked: counts[policy.Ask], Denied: counts[policy.Deny], Skipped: p.Skipped,
		Reasons: reasons.reasons(), Changes: p.changes(before, now), Prompts: player.Play(p, guards),
	}
	if baseline != nil {
		replay.PromptsInForce = new(player.Play(p, baseline).Prompts)
	}
	return replay
}

// reasonCounts counts how often each part of a call has met each reason.
type reasonCounts map[Reason]map[string]int

func (t reasonCounts) add(r ruling, decision string, count int) {
	if r.rule == nil {
		return
	}
	reason := Reason{Rule: r.rule.ID, Decision: decision, Summary: r.rule.Summary}
	if t[reason] == nil {
		t[reason] = map[string]int{}
	}
	t[reason][r.part] += count
}

func (t reasonCounts) reasons() []Reason {
	reasons := make([]Reason, 0, len(t))
	for reason, parts := range t {
		for part, count := range parts {
			// Of examples that are equally frequent, the shortest is the easiest to read.
			if reason.Count == 0 || cmp.Or(parts[reason.Example]-count, len(part)-len(reason.Example), cmp.Compare(part, reason.Example)) < 0 {
				reason.Example = part
			}
			reason.Count += count
		}
		reason.Example = shown(reason.Example)
		reasons = append(reasons, reason)
	}
	slices.SortFunc(reasons, func(a, b Reason) int {
		return cmp.Or(b.Count-a.Count, cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Decision, b.Decision))
	})
	return reasons
}

func (p *Past) changes(before, now []ruling) []Change {
	changes, index := []Change{}, map[Change]int{}
	for i, command := range p.commands {
		stricter := now[i]
		if before[i].decision == stricter.decision {
			continue
		} else if before[i].decision > stricter.decision {
			stricter = before[i]
		}
		change := Change{Command: shown(command.Text), From: before[i].decision.String(), To: now[i].decision.String(), Rule: stricter.rule.ID}
		if _, ok := index[change]; !ok {
			index[change], changes = len(changes), append(changes, change)
		}
		changes[index[change]].Count += p.counts[command]
	}
	slices.SortStableFunc(changes, func(a, b Change) int { return b.Count - a.Count })
	return changes
}

// shown is a transcript's text made fit for a report that may be shared.
func shown(command string) string { return text.Truncate(redact.Text(command), shownWidth) }
