package mcp

import (
	"slices"
	"strings"

	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
)

var words = &builtin.Words

// phrase is a name, read as a verb and what it is done to.
type phrase struct {
	all []string
	// verb is "" where there is none.
	verb string
	// object is the other words, as far as the first preposition and without fillers.
	object []string
}

func readPhrase(all []string) phrase {
	p := phrase{all: all}
	at := verbAt(all)
	if at >= 0 {
		p.verb = all[at]
	}
	for i, word := range all {
		if words.Prepositions.Has(word) && i > at {
			break
		}
		if i != at && !words.Filler.Has(word) {
			p.object = append(p.object, word)
		}
	}
	return p
}

func destroys(word string) bool { return words.Destroys.Has(word) || words.Removes.Has(word) }

func mayBeNoun(word string) bool {
	return words.MayRead.Has(word) || words.MayChange.Has(word) || words.Runs.Has(word) || words.Pays.Has(word) ||
		words.MayPay.Has(word)
}

func isVerb(word string) bool {
	return destroys(word) || words.Undoes.Has(word) || words.Reads.Has(word) || words.Changes.Has(word) ||
		mayBeNoun(word)
}

// verbAt finds the verb, which comes first in delete_bucket and last in bucket_delete.
func verbAt(all []string) int {
	first, last := slices.IndexFunc(all, isVerb), len(all)-1
	if first < 0 {
		return slices.IndexFunc(all, words.Reports.Has)
	}
	verb, ending := all[first], all[last]
	if destroys(ending) && !words.Reads.Has(verb) && !words.Rescues.Has(verb) {
		return last
	}
	if !mayBeNoun(verb) {
		return first
	}
	// In merge_request_list and transfer_status, the first word was a noun.
	listsFirst := first == 0 && words.MayRead.Has(verb) && !words.Edits.Has(ending)
	endsInVerb := isVerb(ending) && !mayBeNoun(ending) && !listsFirst
	endsInSearch := ending == "search" && !words.Runs.Has(verb)
	endsInReport := words.Reports.Has(ending) && !words.MayRead.Has(verb)
	if endsInVerb || ending == "list" || endsInSearch || endsInReport {
		return last
	}
	// In order_create_draft too. But after "list" comes what is listed: list_delete_markers.
	later := slices.IndexFunc(all, func(word string) bool { return isVerb(word) && !mayBeNoun(word) })
	if later >= 0 && !listsFirst {
		return later
	}
	return first
}

// phrases parts a name such as find_and_delete.
func phrases(all []string) (found []phrase) {
	for {
		end := slices.IndexFunc(all, func(word string) bool { return word == "and" || word == "or" || word == "then" })
		if end < 0 || slices.Contains(all, "drag") {
			return append(found, readPhrase(all))
		}
		found, all = append(found, readPhrase(all[:end])), all[end+1:]
	}
}

func (p *phrase) reads() bool {
	return words.Reads.Has(p.verb) || words.MayRead.Has(p.verb) || words.Reports.Has(p.verb)
}

// onlyTalks reports whether the tool is about the code that it is given, and does not run it.
func (p *phrase) onlyTalks() bool {
	if p.reads() || p.verb == "" {
		return p.says(words.Talks)
	}
	return words.Talks.Has(p.verb)
}

// head is the last word of the object, which says what it is: a comment in issue_comment.
func (p *phrase) head() string {
	if len(p.object) == 0 {
		return ""
	}
	return p.object[len(p.object)-1]
}

// is reports whether the object is one of a set, by its last word or its last two.
func (p *phrase) is(set catalog.PatternSet) bool {
	return set.HasNoun(p.head()) || set.HasNoun(strings.Join(p.object[max(0, len(p.object)-2):], ""))
}

// says reports whether any word of the name is one of a set.
func (p *phrase) says(set catalog.PatternSet) bool { return slices.ContainsFunc(p.all, set.HasNoun) }

func (p *phrase) holds(word string) bool { return slices.Contains(p.all, word) }

// String puts the verb first.
func (p *phrase) String() string {
	at := slices.Index(p.all, p.verb)
	return strings.Join(slices.Concat([]string{p.verb}, p.all[:max(at, 0)], p.all[at+1:]), " ")
}
