package mcp

import (
	"slices"
	"strings"

	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// OfPost reads the end of an address that is posted to as it would a tool's name, as in /queues/7/purge or
// /v1/refunds. It returns the grave action that the words suggest and the words, or nothing.
func OfPost(address string) (action effect.Action, said string) {
	if _, rest, hasScheme := strings.Cut(address, "://"); hasScheme {
		address = rest
	}
	_, route, _ := strings.Cut(address, "/")
	name := lastNoun(route)
	named, made := guesser{phrase: readPhrase(name)}, guesser{phrase: readPhrase(append([]string{"create"}, name...))}
	switch said = strings.Join(name, " "); {
	case named.destroys():
		return effect.MayDestroy, said
	case named.movesMoney(), !named.reads() && made.movesMoney():
		return effect.Pay, said
	default:
		return "", ""
	}
}

// lastNoun finds "refunds" in /v1/refunds, and "labels" in /issues/4/labels/17.
func lastNoun(route string) []string {
	route, _, _ = strings.Cut(route, "?")
	for _, segment := range slices.Backward(strings.Split(route, "/")) {
		if segment != "" && !strings.ContainsAny(segment, "0123456789.:") {
			return catalog.SplitName(segment)
		}
	}
	return nil
}
