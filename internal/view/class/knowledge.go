package class

import (
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/text/jsregex"
	"fairlead/internal/view/risk"
)

// Knowledge holds a person's own classes for commands, keyed by the name of the class.
type Knowledge map[string]Known

// Known lists the commands of one class.
type Known struct {
	Exact []string
	// Patterns are JavaScript regular expressions, anchored at the start.
	Patterns []string
}

// entry is what the knowledge section says about some text.
type entry struct {
	class Class
	match risk.Knowledge
	text  string
}

func (e entry) rating() Rating {
	return Rating{
		Class: e.class, Match: e.match,
		Reason: Quote(e.text) + " is listed as " + e.class.String() + " in the configuration's knowledge.",
	}
}

// lookUp tries each class in order of precedence: its exact entries, then its patterns if it is at least patternsFrom.
func lookUp(k Knowledge, text string, patternsFrom Class) entry {
	for _, c := range All() {
		known := k[c.String()]
		if slices.Contains(known.Exact, text) {
			return entry{c, risk.KnowledgeExact, text}
		}
		matches := func(pattern string) bool {
			found, err := jsregex.MatchStart(pattern, text)
			return found || err != nil && c == Dangerous
		}
		if c >= patternsFrom && slices.ContainsFunc(known.Patterns, matches) {
			return entry{c, risk.KnowledgePattern, text}
		}
	}
	return entry{}
}

// knownWhole looks the whole command up. Any pattern but a dangerous one would
// vouch for what follows the text that it matched, so those are left to [knownParts].
func knownWhole(k Knowledge, call *effect.Call, analysis *effect.Analysis) (Rating, bool) {
	if len(k) == 0 || !call.Kind.RunsCommands() {
		return Rating{}, false
	}
	command, patternsFrom := strings.TrimSpace(call.Command), Dangerous
	if analysis.Any(effect.Unparsed) && !strings.ContainsAny(command, "\n;&|`$") {
		patternsFrom = Skip
	}
	found := lookUp(k, command, patternsFrom)
	return found.rating(), found.match != risk.NoKnowledge
}

// partEntries holds an entry for each part. A part that a known one runs shares its entry, unless its own is graver.
type partEntries []entry

func knownParts(k Knowledge, analysis *effect.Analysis) partEntries {
	if len(k) == 0 {
		return nil
	}
	entries := make(partEntries, len(analysis.Parts))
	for i, part := range analysis.Parts {
		found := lookUp(k, part.Text, Skip)
		if found.match == risk.NoKnowledge && part.Program != "" && part.Path == "" && len(part.Env) == 0 {
			found = lookUp(k, strings.Join(append([]string{part.Program}, part.Args...), " "), Skip)
		}
		if part.Parent >= 0 && entries[part.Parent].class >= found.class {
			found = entries[part.Parent]
		}
		entries[i] = found
	}
	return entries
}

// leaves reports whether a finding still counts. An entry speaks for its program, and not for a redirection.
func (entries partEntries) leaves(analysis *effect.Analysis, f *policy.Finding) bool {
	return entries == nil || f.Part < 0 || entries[f.Part].match == risk.NoKnowledge ||
		f.Effect >= 0 && analysis.Effects[f.Effect].Redirect
}

// merge joins the known parts with the rating of the others.
func (entries partEntries) merge(rest Rating) Rating {
	var gravest entry
	allKnown := true
	for _, e := range entries {
		if e.match == risk.NoKnowledge {
			allKnown = false
		} else if e.class > gravest.class {
			gravest = e
		}
	}
	if gravest.match == risk.NoKnowledge || rest.Rule != nil && outranks(rest.Class, gravest.class) {
		return rest
	}
	if !allKnown && gravest.class != Dangerous {
		// The entry is certain of its own part only.
		gravest.match = risk.KnowledgePattern
	}
	return gravest.rating()
}
