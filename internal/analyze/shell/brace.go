package shell

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"fairlead/internal/effect"
)

// expandBraces returns the words that parts make, and whether that is all of them.
// The library's own expansion has no bound that leaves the first words usable.
func expandBraces(parts []syntax.WordPart, most int) (words [][]syntax.WordPart, complete bool) {
	words, complete = [][]syntax.WordPart{nil}, true
	for _, part := range parts {
		choices := [][]syntax.WordPart{{part}}
		if brace, ok := part.(*syntax.BraceExp); ok {
			var all bool
			choices, all = braceChoices(brace, most)
			complete = complete && all
		}
		var longer [][]syntax.WordPart
		for _, word := range words {
			if len(longer)+len(choices) > most && len(longer) > 0 {
				complete = false
				break
			}
			for _, choice := range choices {
				longer = append(longer, joinParts(word, choice))
			}
		}
		words = longer
	}
	return words, complete
}

// joinParts merges neighbouring text, so that "~" and "/x" from either side of a brace still make a tilde.
func joinParts(word, more []syntax.WordPart) []syntax.WordPart {
	if len(word) > 0 && len(more) > 0 {
		left, isText := word[len(word)-1].(*syntax.Lit)
		if right, ok := more[0].(*syntax.Lit); ok && isText {
			return slices.Concat(word[:len(word)-1], literalPart(left.Value+right.Value), more[1:])
		}
	}
	return slices.Concat(word, more)
}

func literalPart(text string) []syntax.WordPart { return []syntax.WordPart{&syntax.Lit{Value: text}} }

func braceChoices(brace *syntax.BraceExp, most int) (choices [][]syntax.WordPart, complete bool) {
	if brace.Sequence {
		return sequence(brace.Elems, most)
	}
	complete = true
	for _, element := range brace.Elems {
		words, all := expandBraces(element.Parts, most)
		if complete = complete && all; len(choices)+len(words) > most {
			return choices, false
		}
		choices = append(choices, words...)
	}
	return choices, complete
}

func sequence(bounds []*syntax.Word, most int) (choices [][]syntax.WordPart, complete bool) {
	first, last, step := bounds[0].Lit(), bounds[1].Lit(), int64(1)
	if len(bounds) > 2 {
		n, _ := strconv.ParseInt(bounds[2].Lit(), 10, 32)
		step = max(n, -n, 1)
	}
	from, fromErr := strconv.ParseInt(first, 10, 32)
	to, toErr := strconv.ParseInt(last, 10, 32)
	format := "%d"
	switch {
	case len(first) == 1 && len(last) == 1 && fromErr != nil:
		from, to, format = int64(first[0]), int64(last[0]), "%c"
	case fromErr != nil || toErr != nil || max(from-to, to-from)/step >= int64(most):
		// One number stands for them all, unless the shell itself would choke on them.
		return [][]syntax.WordPart{literalPart(effect.NameHole)}, fromErr == nil && toErr == nil &&
			max(from-to, to-from)/step <= maxSequence
	case len(first) > 1 && first[0] == '0' || len(last) > 1 && last[0] == '0':
		format = "%0" + strconv.Itoa(max(len(first), len(last))) + "d"
	}
	if from > to {
		step = -step
	}
	for n := from; min(from, to) <= n && n <= max(from, to); n += step {
		choices = append(choices, literalPart(fmt.Sprintf(format, n)))
	}
	return choices, true
}

// braces expands a word's braces into the parts of each resulting word.
func (x *expander) braces(word *syntax.Word) [][]syntax.WordPart {
	opened := 0
	for _, part := range word.Parts {
		if lit, ok := part.(*syntax.Lit); ok {
			opened += strings.Count(lit.Value, "{")
		}
	}
	if opened == 0 {
		return [][]syntax.WordPart{word.Parts}
	}
	split := syntax.Word{Parts: slices.Clone(word.Parts)}
	if opened <= maxDepth && !syntax.SplitBraces(&split) {
		return [][]syntax.WordPart{word.Parts}
	}
	x.expanded = true
	if x.walker.work > x.walker.budget {
		const few = 8
		words, _ := expandBraces(split.Parts, few)
		return words
	}
	words, complete := expandBraces(split.Parts, maxBraceWords)
	if !complete || opened > maxDepth {
		x.walker.report(x.written(word), effect.Limit,
			fmt.Sprintf("has braces that make more than the limit of %d words", maxBraceWords))
	}
	return words
}
