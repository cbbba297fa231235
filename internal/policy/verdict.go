package policy

import "slices"

// Verdict is what the rules make of a call.
type Verdict struct {
	Findings []Finding
}

// Finding is one rule meeting one effect or invocation.
type Finding struct {
	Rule *Rule
	// Effect and Part are indexes into the analysis, or -1.
	Effect, Part int
	// Decision is what the finding comes to: Allow if the rule is off or was lifted.
	Decision Decision
	// Doubt is the rule's own, or Unknown for a high or critical rule that was switched off.
	Doubt Doubt
	// Chosen says that the person asked for this objection, by a rule, a level,
	// a category or a default of their own, so that it is spoken in every mode.
	Chosen bool
	// LiftedBy is the allow rule that lifted the objection.
	LiftedBy *Rule
	// Floor says that the machine's file insists on this objection, so that no other layer can lift it.
	Floor bool
	// Reason replaces the text that [Reason] would build.
	Reason string

	// rank is the place of a built-in rule in its table, counted from 1.
	rank int
	// onFile says that it is about a change to a file. Among those the first speaks, as it names what the command does.
	onFile bool
}

// Opinion is what one more voice says about a verdict: the machine's floor, the lock, an approval or the judge.
type Opinion struct {
	// Adds are further objections.
	Adds []Finding
	// Holds take the place of findings that other rules had weakened.
	Holds []Hold
	Lifts []Lift
}

// Hold puts a finding in the place of the one with the index At.
type Hold struct {
	At      int
	Finding Finding
}

// Lift takes away the objection of the finding with the index At.
type Lift struct {
	At int
	By *Rule
}

// With returns the verdict that the opinions lead to. Findings keep their indexes.
func (v Verdict) With(opinions ...Opinion) Verdict {
	for _, opinion := range opinions {
		if len(opinion.Adds)+len(opinion.Holds)+len(opinion.Lifts) == 0 {
			continue
		}
		v.Findings = slices.Concat(v.Findings, opinion.Adds)
		for _, hold := range opinion.Holds {
			v.Findings[hold.At] = hold.Finding
		}
		for _, lift := range opinion.Lifts {
			v.Findings[lift.At].lift(lift.By)
		}
	}
	return v
}

func (f *Finding) lift(by *Rule) { f.Decision, f.LiftedBy = Allow, by }

// Decision is that of the strictest finding.
func (v Verdict) Decision() Decision {
	if lead := v.Lead(nil); lead != nil {
		return lead.Decision
	}
	return Allow
}

// Lead returns the objection that speaks for the call, among those that keep
// accepts (nil accepts all). It is nil if there is none.
func (v Verdict) Lead(keep func(*Finding) bool) *Finding {
	var lead *Finding
	for i := range v.Findings {
		f := &v.Findings[i]
		if f.Decision != Allow && (keep == nil || keep(f)) && (lead == nil || f.outweighs(lead)) {
			lead = f
		}
	}
	return lead
}

// outweighs lets the graver consequence speak where built-in rules are of the same weight.
func (f *Finding) outweighs(other *Finding) bool {
	if f.weight() != other.weight() {
		return f.weight() > other.weight()
	}
	return f.rank > 0 && f.rank < other.rank && f.Doubt == Understood && (!f.onFile || !other.onFile)
}

// weight puts what is known to be grave before what is obscured, and the merely unknown last.
func (f *Finding) weight() int {
	gravity := 2 * int(f.Rule.Level)
	switch f.Doubt {
	case Obscured:
		gravity = 2*int(Critical) - 1
	case Unknown:
		gravity = 2*int(High) - 1
	case Understood:
	}
	return 10*int(f.Decision) + gravity
}

// OnlyReads reports whether the call is understood and meets no rule at any level.
func (v Verdict) OnlyReads() bool {
	for i := range v.Findings {
		if v.Findings[i].Rule.Decision != Allow {
			return false
		}
	}
	return true
}
