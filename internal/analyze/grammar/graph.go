package grammar

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
)

// GraphQLAction is what a GraphQL document does.
func GraphQLAction(document string) effect.Action {
	document = strings.TrimSpace(document)
	isQuery := strings.HasPrefix(document, "query") || strings.HasPrefix(document, "{")
	// A field that takes no arguments has no bracket to be found by.
	_, fields, _ := strings.Cut(document, "{")
	first := catalog.SplitName(fields[:strings.IndexAny(fields+"{", "{(")])
	isMutation := strings.HasPrefix(document, "mutation")
	startsByDestroying := isMutation && slices.ContainsFunc(first, builtin.Words.Destroys.Has)
	switch {
	case startsByDestroying, IsDestroyingMutation(shell.Text(document)):
		return effect.Destroy
	case strings.Contains(document, "mutation") || !isQuery:
		return effect.Remote
	default:
		return effect.QueryContent
	}
}

// CypherAction is what a query of a graph database does. As in SQL, a delete with no condition is a loss.
func CypherAction(query string) effect.Action {
	var code strings.Builder
	for i, piece := range strings.Split(strings.ReplaceAll(query, `"`, "'"), "'") {
		if isCode := i%2 == 0; isCode {
			code.WriteString(strings.ToLower(piece) + " ")
		}
	}
	words := catalog.SplitName(code.String())
	has := func(keywords ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(keywords, word) })
	}
	hasCondition := has("where") || strings.Contains(code.String(), "{")
	switch {
	case has("delete") && !hasCondition, has("drop") && has("database", "graph"):
		return effect.DataLoss
	case has("delete", "drop", "create", "merge", "set", "remove", "call", "load"):
		return effect.DataChange
	default:
		return effect.Query
	}
}
