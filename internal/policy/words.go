package policy

import (
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// Words are conditions on the arguments: flags in [Match.Flags], globs in [Args].
type Words struct {
	AnyOf, AllOf, NoneOf []string
	StartsWith           []string
}

// Args are conditions on the arguments, flags included.
type Args struct {
	Words
	Subcommands []string
	FirstNot    []string
	// Least is the least count of arguments from the subcommand on.
	Least    int
	FoldCase bool
}

// Env picks the NAME=value assignments of an invocation.
type Env struct {
	Names    []string
	FoldCase bool
	// Except holds assignments that do not count while their value is the word "true".
	Except []Env
}

// GitConfig picks a `git -c key=value` before the subcommand.
type GitConfig struct {
	Keys     []string
	FoldCase bool
	// ExceptNoop leaves out a setting whose value is the word "true".
	ExceptNoop bool
}

// Glob reports whether text matches. A * stops at a slash, ** does not, and a leading ! negates.
func Glob(glob, text string) bool {
	if rest, negated := strings.CutPrefix(glob, "!"); negated {
		return !Glob(rest, text)
	}
	// doublestar takes "name**" for "name*".
	if stem, ok := strings.CutSuffix(glob, "**"); ok && stem != "" && !strings.HasSuffix(stem, "/") {
		return doublestar.MatchUnvalidated(stem+"*", text) || doublestar.MatchUnvalidated(stem+"*/**", text)
	}
	return doublestar.MatchUnvalidated(glob, text)
}

// ValidGlob reports whether brackets and braces pair up.
func ValidGlob(glob string) bool { return doublestar.ValidatePattern(glob) }

func anyGlob(globs []string, text string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool { return Glob(glob, text) })
}

func folded(text string, fold bool) string {
	if fold {
		return strings.ToLower(text)
	}
	return text
}

func (s *scene) anyWordMatches(globs, words []string, fold bool) bool {
	for _, glob := range globs {
		expanded := folded(s.expand(glob), fold)
		glob = folded(glob, fold)
		for _, word := range words {
			if word = folded(word, fold); Glob(glob, word) || expanded != glob && Glob(expanded, word) {
				return true
			}
		}
	}
	return false
}

func (s *scene) arguments(m *Match, part *effect.Part) answer {
	found, flagsFrom := yes, 0
	if args := m.Args; args != nil {
		at := firstOperand(part.Args, min(part.SubcommandAt, len(part.Args)))
		if len(args.Subcommands) > 0 {
			found, at = subcommand(args, part, at)
			flagsFrom = at
		}
		if found == no || !s.argsHold(args, part, at) {
			return no
		}
	}
	if m.Flags != nil && !s.flagsHold(m.Flags, part.Args[flagsFrom:]) {
		return no
	}
	return found
}

func firstOperand(args []string, from int) int {
	for from < len(args) && strings.HasPrefix(args[from], "-") {
		from++
	}
	return from
}

func subcommand(want *Args, part *effect.Part, at int) (found answer, index int) {
	for sure := yes; at < len(part.Args); sure = perhaps {
		word := part.Args[at]
		if slices.ContainsFunc(want.Subcommands, func(name string) bool { return name == word || want.FoldCase && strings.EqualFold(name, word) }) {
			return sure, at
		}
		if !effect.Known(word) && !mayBeValue(part, at) {
			return perhaps, at
		}
		if !mayBeValue(part, at) {
			break
		}
		at = firstOperand(part.Args, at+1)
	}
	return no, 0
}

// mayBeValue reports whether a word might belong to the flag before it, which only the catalog could tell.
func mayBeValue(part *effect.Part, at int) bool {
	if at == 0 || len(part.Subcommand) > 0 {
		return false
	}
	before := part.Args[at-1]
	return strings.HasPrefix(before, "-") && !strings.Contains(before, "=")
}

func (s *scene) argsHold(want *Args, part *effect.Part, subcommandAt int) bool {
	if len(part.Args) > 0 && slices.Contains(want.FirstNot, part.Args[0]) {
		return false
	}
	counted := part.Args
	if len(want.Subcommands) > 0 || len(part.Subcommand) > 0 {
		counted = counted[subcommandAt:]
	}
	words := slices.Concat(part.Args, part.Written)
	has := func(glob string) bool { return s.anyWordMatches([]string{glob}, words, want.FoldCase) }
	return len(counted) >= want.Least && s.wordsHold(&want.Words, part.Args, has, has)
}

// flagsHold goes by spelling, not by the part's own parse: a person's rule must hold where the catalog is wrong too.
func (s *scene) flagsHold(want *Words, args []string) bool {
	has := func(flag string) bool {
		return slices.ContainsFunc(args, func(arg string) bool { return catalog.MaySpell(arg, flag) })
	}
	// --dry-run=false must not excuse a command from an objection.
	excuses := func(flag string) bool { return has(flag) && (s.granting || !slices.Contains(args, flag+"=false")) }
	starts := func(prefix string) bool {
		return slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, prefix) })
	}
	return s.wordsHold(want, args, has, excuses) && (len(want.StartsWith) == 0 || slices.ContainsFunc(want.StartsWith, starts))
}

func (s *scene) wordsHold(want *Words, args []string, has, excuses func(string) bool) bool {
	if s.granting && len(want.NoneOf) > 0 && slices.ContainsFunc(args, func(arg string) bool { return strings.Contains(arg, effect.Hole) }) {
		return false
	}
	return (len(want.AnyOf) == 0 || slices.ContainsFunc(want.AnyOf, has)) &&
		!slices.ContainsFunc(want.AllOf, func(word string) bool { return !has(word) }) &&
		!slices.ContainsFunc(want.NoneOf, excuses)
}

func (e *Env) matches(assignments []string) bool {
	for _, assignment := range assignments {
		name, value, _ := strings.Cut(assignment, "=")
		exempt := value == "true" && slices.ContainsFunc(e.Except, func(except Env) bool { return except.names(name) })
		if e.names(name) && !exempt {
			return true
		}
	}
	return false
}

func (e *Env) names(name string) bool {
	return len(e.Names) == 0 || slices.ContainsFunc(e.Names, func(glob string) bool {
		return Glob(folded(glob, e.FoldCase), folded(name, e.FoldCase))
	})
}

func (g *GitConfig) matches(part *effect.Part) bool {
	return slices.ContainsFunc(part.Flags, func(flag effect.Flag) bool {
		key, value, _ := strings.Cut(flag.Value, "=")
		isKey := func(want string) bool { return folded(want, g.FoldCase) == folded(key, g.FoldCase) }
		isGlobal := len(part.Subcommand) == 0 || flag.At < part.SubcommandAt
		isExempt := g.ExceptNoop && value == "true"
		return flag.Name == "-c" && isGlobal && !isExempt && slices.ContainsFunc(g.Keys, isKey)
	})
}
