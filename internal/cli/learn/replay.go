package learn

import (
	"cmp"
	"slices"
	"sync/atomic"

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

// Replay is what the rules make of past commands. Its JSON form is public.
type Replay struct {
	Commands int `json:"commands"`
	Allowed  int `json:"allowed"`
	Asked    int `json:"asked"`
	Denied   int `json:"denied"`
	Skipped  int `json:"skipped"`
	// Reasons and Changes have the most frequent first.
	Reasons []Reason `json:"reasons"`
	Changes []Change `json:"changes"`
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
	lead := result.Verdict.Lead(nil)
	switch {
	case lead == nil:
		return ruling{}
	case lead.Part < 0:
		return ruling{lead.Decision, lead.Rule, command.Text}
	default:
		return ruling{lead.Decision, lead.Rule, result.Analysis.Parts[lead.Part].Text}
	}
}

// Replay judges each command with guards. With a baseline it also lists the
// decisions that differ from that one's. progress is told how many are done, from any goroutine.
func (p *Past) Replay(guards, baseline Guards, progress func(done int)) *Replay {
	now, before := make([]ruling, len(p.commands)), make([]ruling, len(p.commands))
	var done atomic.Int64
	parallel.For(len(p.commands), func(i int) {
		now[i] = rulingOn(guards, p.commands[i])
		if before[i] = now[i]; baseline != nil {
			before[i] = rulingOn(baseline, p.commands[i])
		}
		progress(int(done.Add(1)))
	})

	var counts [policy.Deny + 1]int
	for i, command := range p.commands {
		counts[now[i].decision] += p.counts[command]
	}
	return &Replay{
		Commands: counts[policy.Allow] + counts[policy.Ask] + counts[policy.Deny],
		Allowed:  counts[policy.Allow], Asked: counts[policy.Ask], Denied: counts[policy.Deny], Skipped: p.Skipped,
		Reasons: p.reasons(now), Changes: p.changes(before, now),
	}
}

func (p *Past) reasons(rulings []ruling) []Reason {
	examples := map[Reason]map[string]int{}
	for i, r := range rulings {
		if r.rule == nil {
			continue
		}
		reason := Reason{Rule: r.rule.ID, Decision: r.decision.String(), Summary: r.rule.Summary}
		if examples[reason] == nil {
			examples[reason] = map[string]int{}
		}
		examples[reason][r.part] += p.counts[p.commands[i]]
	}
	reasons := make([]Reason, 0, len(examples))
	for reason, parts := range examples {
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
