package analyze

import (
	"strings"

	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/shell"
)

// githubAPI judges `gh api` by its method, or by what its GraphQL asks.
func (c *command) githubAPI() {
	_, action := c.gather()
	endpoint := ""
	if operands := c.Operands(); len(operands) > 0 {
		endpoint = operands[0].Text
	}
	e := effect.Effect{Action: effect.QueryContent, Part: c.Part, Target: endpoint, Flow: c.sent.Flow & effect.FromSecret, Origin: c.sent.Origin}
	switch {
	case strings.Contains(endpoint, "://"):
		c.a.request(c.access, action, endpoint, c.sent, shell.Data{})
		return
	case action == effect.SendDelete:
		e.Action, e.Note = effect.Destroy, "deletes "+endpoint
	case strings.HasSuffix(endpoint, "graphql"):
		e.Action = c.graphQLAction()
	case action == effect.Send:
		e.Action = effect.Remote
	}
	c.a.add(e)
}

func (c *command) graphQLAction() effect.Action {
	action := effect.Remote
	for _, field := range c.wordsOf(catalog.Form, catalog.Data) {
		query, ok := strings.CutPrefix(field.Text, "query=")
		switch query = strings.TrimSpace(query); {
		case !ok:
		case strings.Contains(query, "mutation") && strings.Contains(query, "delete"):
			return effect.Destroy
		case strings.Contains(query, "mutation") || !strings.HasPrefix(query, "query") && !strings.HasPrefix(query, "{"):
			return effect.Remote
		default:
			action = effect.QueryContent
		}
	}
	return action
}
