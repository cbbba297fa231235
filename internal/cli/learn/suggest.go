package learn

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/policy"
	"fairlead/internal/store/history"
)

// longestEntry keeps a commit message or a query out of an entry.
const longestEntry = 120

// Suggestion is an entry that would have spared the person some prompts.
type Suggestion struct {
	Entry
	// Saved counts the approved asks that would not have been asked.
	Saved int `json:"saved"`
	// Rule is the objection that the entry lifts.
	Rule string `json:"rule"`
}

// NeedsProject reports whether the entry names a program by a relative path, which is another program in another project.
func (e Entry) NeedsProject() bool {
	words := policy.SplitWords(e.Value)
	if e.Key != commandsKey || len(words) == 0 {
		return false
	}
	program := words[0]
	return strings.Contains(program, "/") && !path.IsAbs(program) && program[0] != '~'
}

// objection is one thing that an ask was about.
type objection struct {
	// ask is the index of the ask among those that count.
	ask  int
	rule string
	// entries are those that would each lift the objection, the broadest first.
	entries []Entry
}

// Suggest finds the narrowest entries that would each have saved at least
// least prompts. It judges each ask afresh, so nothing is offered for what is
// allowed by now, for a critical rule, or for a change in prod.
func Suggest(asks []history.Ask, guards Guards, least int) []Suggestion {
	var approved, declined []objection
	for i, ask := range asks {
		if ask.Approved {
			approved = append(approved, objectionsTo(i, ask, guards)...)
		} else {
			declined = append(declined, objectionsTo(i, ask, guards)...)
		}
	}
	chosen := narrowest(approved, barred(approved, declined), least)
	// An ask is saved only if each of its objections is lifted, so dropping one entry can leave another saving too few.
	for {
		suggestions := tally(approved, chosen)
		suggestions = slices.DeleteFunc(suggestions, func(s Suggestion) bool { return s.Saved < least })
		if len(suggestions) == len(chosen) {
			return suggestions
		}
		clear(chosen)
		for _, s := range suggestions {
			chosen[s.Entry] = true
		}
	}
}

// objectionsTo is empty unless entries could lift every objection to the ask.
func objectionsTo(index int, ask history.Ask, guards Guards) []objection {
	g := guards(cmp.Or(ask.Project, ask.Dir))
	result := g.Check(&effect.Call{Tool: "Bash", Kind: effect.Shell, Command: ask.Command, Dir: ask.Dir, StartDir: ask.Project})
	if ask.Prod || result.Analysis.Site.Environment == effect.Prod {
		return nil
	}
	var objections []objection
	for _, f := range result.Verdict.Findings {
		if f.Decision == policy.Allow {
			continue
		}
		entries := entriesFor(result, &f, ask)
		if len(entries) == 0 {
			return nil
		}
		objections = append(objections, objection{index, f.Rule.ID, entries})
	}
	return objections
}

// entriesFor lists the entries that would each lift an objection, the broadest first.
func entriesFor(result *guard.Result, f *policy.Finding, ask history.Ask) []Entry {
	scope := policy.LastingScope(result.Call, result.Analysis, f)
	if scope == "" {
		return nil
	}
	e := &result.Analysis.Effects[f.Effect]
	if e.Branch != nil && (e.Branch.Default || !slices.Contains(result.Analysis.Parts[e.Part].Args, e.Member)) {
		// The checkout may have moved to another branch since. The default branch is never suggested.
		if scope = policy.Scope(ask.Branches); scope == "" {
			return nil
		}
	}
	switch entry := policy.ScopeEntry(string(scope)); {
	case e.Action == effect.Fetch:
		return []Entry{{hostsKey, e.Target}}
	case entry.Form == policy.Prefix:
		return commandEntries(result.Analysis, f.Part, entry.Text)
	default:
		return []Entry{{scopesKey, string(scope)}}
	}
}

// commandEntries starts from the policy's remedy and adds one word at a time.
func commandEntries(analysis *effect.Analysis, partIndex int, remedy string) []Entry {
	part, words := &analysis.Parts[partIndex], policy.SplitWords(remedy)
	unknownProgram := part.Match == effect.NoMatch && len(part.Subcommand) == 0
	if unknownProgram && len(words) > 2 && effect.IsSubcommandWord(words[1]) {
		// The second word of an unknown program may be an operand, and only comparing several asks tells.
		words = words[:2]
	}
	entries := []Entry{{commandsKey, policy.JoinWords(words)}}
	whole := append([]string{words[0]}, part.Args[min(part.SubcommandAt, len(part.Args)):]...)
	if len(whole) <= len(words) || !slices.Equal(whole[:len(words)], words) {
		return entries
	}
	for n := len(words) + 1; n <= len(whole); n++ {
		entry := policy.JoinWords(whole[:n])
		if len(entry) > longestEntry || policy.IsOneOff(whole[n-1]) || !policy.Covers([]string{entry}, analysis, partIndex) {
			break
		}
		entries = append(entries, Entry{commandsKey, entry})
	}
	return entries
}

// barred holds the entries that would cover something that the person turned down more often than they approved it.
func barred(approved, declined []objection) map[Entry]bool {
	balance, bars := map[Entry]int{}, map[Entry]bool{}
	for _, o := range approved {
		balance[o.exact()]++
	}
	for _, o := range declined {
		balance[o.exact()]--
	}
	for _, o := range declined {
		for _, entry := range o.entries {
			bars[entry] = bars[entry] || balance[o.exact()] < 0
		}
	}
	return bars
}

func (o objection) exact() Entry { return o.entries[len(o.entries)-1] }

// narrowest tries the longest entries first. A shorter one is chosen only for asks that no longer one accounts for.
func narrowest(objections []objection, bars map[Entry]bool, least int) map[Entry]bool {
	lifts := map[Entry][]objection{}
	for _, o := range objections {
		for _, entry := range o.entries {
			lifts[entry] = append(lifts[entry], o)
		}
	}
	chosen := map[Entry]bool{}
	for _, entry := range slices.SortedFunc(maps.Keys(lifts), func(a, b Entry) int { return len(b.Value) - len(a.Value) }) {
		open := map[int]bool{}
		for _, o := range lifts[entry] {
			if _, lifted := o.liftedBy(chosen); !lifted {
				open[o.ask] = true
			}
		}
		if len(open) >= least && !bars[entry] {
			chosen[entry] = true
		}
	}
	return chosen
}

// liftedBy gives the broadest chosen entry that lifts the objection, which makes any narrower one needless.
func (o objection) liftedBy(chosen map[Entry]bool) (Entry, bool) {
	for _, entry := range o.entries {
		if chosen[entry] {
			return entry, true
		}
	}
	return Entry{}, false
}

func tally(objections []objection, chosen map[Entry]bool) []Suggestion {
	stillAsked := map[int]bool{}
	for _, o := range objections {
		if _, lifted := o.liftedBy(chosen); !lifted {
			stillAsked[o.ask] = true
		}
	}
	saved, rules := map[Entry]map[int]bool{}, map[Entry]string{}
	for _, o := range objections {
		if entry, _ := o.liftedBy(chosen); !stillAsked[o.ask] {
			if saved[entry] == nil {
				saved[entry], rules[entry] = map[int]bool{}, o.rule
			}
			saved[entry][o.ask] = true
		}
	}
	suggestions := make([]Suggestion, 0, len(saved))
	for entry, asks := range saved {
		suggestions = append(suggestions, Suggestion{entry, len(asks), rules[entry]})
	}
	slices.SortFunc(suggestions, func(a, b Suggestion) int { return cmp.Or(b.Saved-a.Saved, cmp.Compare(a.Value, b.Value)) })
	return suggestions
}
