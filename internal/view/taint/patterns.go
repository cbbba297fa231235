package taint

import (
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text/jsregex"
)

// listOrder is the order in which a person's lists are tried.
var listOrder = [...]struct {
	name     string
	category Category
}{
	{"override_safe", Safe}, {"unsafe_acting", UnsafeActing}, {"unsafe", Unsafe}, {"acting", Acting}, {"safe", Safe},
}

// tuning is what bash_patterns say about one invocation.
type tuning struct {
	// category is the invocation's own, in addition to what is left of its effects'.
	category Category
	// replaced says that a pattern takes the place of the derived category.
	replaced bool
	// exempt holds the categories that a "!pattern" takes away.
	exempt []Category
}

func (t tuning) apply(derived Category, e *effect.Effect) Category {
	if t.replaced {
		return Safe
	}
	// An exemption is about what fairlead knows a command to do, so doubt stays.
	if e.IsUnknown() || e.IsObscured() {
		return derived
	}
	left := derived
	for _, category := range t.exempt {
		if derived&category == category {
			left &^= category
		}
	}
	return left
}

// tune returns one tuning for each part, or nil if there are no patterns.
func tune(call *effect.Call, analysis *effect.Analysis, overrides *Options) []tuning {
	if !call.Kind.RunsCommands() || len(overrides.BashPatterns)+len(overrides.Exempt) == 0 {
		return nil
	}
	tunings := make([]tuning, len(analysis.Parts))
	for i := range analysis.Parts {
		if part := &analysis.Parts[i]; part.Program != "" {
			tunings[i] = tuneInvocation(spellings(part), overrides)
		}
	}
	return tunings
}

func tuneInvocation(spellings []string, overrides *Options) tuning {
	var t tuning
	for _, list := range listOrder {
		found, failed := matchAny(overrides.BashPatterns[list.name], spellings)
		// A pattern that gave no answer may tighten, and never loosens.
		if found || failed {
			t.category |= list.category
		}
		if found {
			t.replaced = true
			return t
		}
	}
	for category := Safe; category <= UnsafeActing; category++ {
		switch found, _ := matchAny(overrides.Exempt[category.String()], spellings); {
		case !found:
		case category == Safe:
			// What is not known to be safe is acting.
			t.category |= Acting
		default:
			t.exempt = append(t.exempt, category)
		}
	}
	return t
}

// spellings are an invocation's own words. Its source text counts only where it holds
// nothing else: no substitution, which is an invocation of its own, and no data.
func spellings(part *effect.Part) []string {
	texts := []string{strings.Join(append([]string{part.Program}, part.Args...), " ")}
	if part.Path != "" {
		texts = append(texts, part.Path+texts[0][len(part.Program):])
	}
	if part.Text != texts[0] && strings.HasPrefix(part.Text, part.Program+" ") && !strings.ContainsAny(part.Text, "$`(<>#") {
		texts = append(texts, part.Text)
	}
	return texts
}

func matchAny(patterns, texts []string) (found, failed bool) {
	found = slices.ContainsFunc(patterns, func(pattern string) bool {
		return slices.ContainsFunc(texts, func(text string) bool {
			matched, err := jsregex.Match(pattern, text)
			failed = failed || err != nil
			return matched && err == nil
		})
	})
	return found, failed
}
