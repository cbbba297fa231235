package grammar

import (
	"slices"
	"strings"

	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/catalog/mcp"
	"fairlead/internal/effect"
)

// GraphQLAction is what a GraphQL document does.
func GraphQLAction(document string) effect.Action {
	document = strings.TrimSpace(document)
	isQuery := strings.HasPrefix(document, "query") || strings.HasPrefix(document, "{")
	operation := mcp.AfterComments(document)
	// A field that takes no arguments has no bracket to be found by.
	_, fields, _ := strings.Cut(operation, "{")
	first := catalog.SplitName(fields[:strings.IndexAny(fields+"{", "{(")])
	isMutation := strings.HasPrefix(operation, "mutation")
	startsByDestroying := isMutation && slices.ContainsFunc(first, builtin.Words.Destroys.Has)
	switch {
	case startsByDestroying, isDestroyingMutation(document):
		return effect.Destroy
	case strings.Contains(document, "mutation") || !isQuery:
		return effect.Remote
	default:
		return effect.QueryContent
	}
}

// isDestroyingMutation finds a GraphQL mutation with a field such as deleteRef( or volumeDelete(.
func isDestroyingMutation(sent string) bool {
	_, body, found := strings.Cut(sent, "mutation")
	for found {
		var before string
		if before, body, found = strings.Cut(body, "("); found {
			name := before[strings.LastIndexAny(before, "{: \t\n")+1:]
			if name = strings.ToLower(name); strings.Contains(name, "delete") || strings.Contains(name, "destroy") {
				return true
			}
		}
	}
	return false
}

// CypherAction is what a query of a graph database does. As in SQL, a delete with no condition is a loss.
func CypherAction(query string) effect.Action {
	code := strings.ToLower(cypherCode(query))
	words := catalog.SplitName(code)
	has := func(keywords ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(keywords, word) })
	}
	hasCondition := has("where") || strings.Contains(code, "{")
	switch {
	case has("delete") && !hasCondition, has("drop") && has("database", "graph"):
		return effect.DataLoss
	case has("delete", "drop", "create", "merge", "set", "remove", "call", "load"),
		has("insert", "alter", "rename", "grant", "revoke", "deny"):
		return effect.DataChange
	default:
		return effect.Query
	}
}

// cypherCode puts a space in the place of each string, quoted name and comment.
func cypherCode(query string) string {
	var code strings.Builder
	for query != "" {
		rest, skipped := skipCypherText(query)
		if skipped {
			code.WriteByte(' ')
		} else {
			code.WriteByte(query[0])
			rest = query[1:]
		}
		query = rest
	}
	return code.String()
}

// skipCypherText steps over the string, quoted name or comment that a query starts with.
// One that has no end takes all the rest, since the database then runs none of it.
func skipCypherText(query string) (rest string, skipped bool) {
	switch quote := query[0]; {
	case strings.HasPrefix(query, "//"):
		return strings.TrimLeftFunc(query, func(r rune) bool { return r != '\n' && r != '\r' }), true
	case strings.HasPrefix(query, "/*"):
		_, rest, _ = strings.Cut(query[2:], "*/")
		return rest, true
	case quote == '`':
		_, rest, _ = strings.Cut(query[1:], "`")
		return rest, true
	case quote == '\'', quote == '"':
		end := 1
		for ; end < len(query) && query[end] != quote; end++ {
			if query[end] == '\\' {
				end++
			}
		}
		return query[min(end+1, len(query)):], true
	default:
		return query, false
	}
}
