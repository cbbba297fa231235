package analyze

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// githubAPI judges `gh api` by its method, or by what its GraphQL asks.
func (c *command) githubAPI() {
	_, action := c.gather()
	endpoint := ""
	if operands := c.Operands(); len(operands) > 0 {
		endpoint = operands[0].Text
	}
	for _, host := range c.wordsOf(catalog.Host) {
		c.a.request(c.access, effect.Fetch, host.Text, shell.Data{}, shell.Data{})
	}
	e := effect.Effect{Action: effect.QueryContent, Part: c.Part, Target: endpoint, Flow: c.sent.Flow & effect.FromSecret, Origin: c.sent.Origin}
	switch {
	case strings.Contains(endpoint, "://"):
		c.a.request(c.access, action, endpoint, c.sent, shell.Data{})
		return
	case action == effect.SendDelete && strings.HasSuffix(endpoint, "graphql"):
		e.Action = effect.Destroy
	case action == effect.SendDelete:
		e.Action, e.Note = effect.Destroy, "deletes "+endpoint
	case strings.Contains(endpoint, "/git/refs/") && slices.Contains(shell.Texts(c.wordsOf(catalog.Form, catalog.Data)), "force=true"):
		e.Action = effect.ForcePush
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
		case strings.Contains(query, "mutation") || !strings.HasPrefix(query, "query") && !strings.HasPrefix(query, "{"):
			return effect.Remote
		default:
			action = effect.QueryContent
		}
	}
	return action
}

// isDestroyingMutation finds a GraphQL mutation with a field such as deleteRef( or volumeDelete(.
func isDestroyingMutation(sent shell.Data) bool {
	_, body, found := strings.Cut(sent.Text, "mutation")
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

// otherForges records the hosts that gh is sent to by HOST/OWNER/REPO or by an address.
func (c *command) otherForges() {
	for _, arg := range c.Args {
		namesRepository := arg.Flag == "-R" || arg.Flag == "--repo" || arg.Flag == "" && slices.Contains(c.Subcommand, "repo")
		first, _, _ := strings.Cut(arg.Text, "/")
		isAddress := arg.Flag == "" && (first == "https:" || first == "http:")
		if arg.Role != catalog.Value || !isAddress && (!namesRepository || !strings.Contains(first, ".") || strings.Count(arg.Text, "/") < 2) {
			continue
		}
		if place.OfHost(place.HostOf(arg.Text), c.a.options.Hosts) == effect.Unlisted {
			c.a.request(c.access, effect.Fetch, arg.Text, shell.Data{}, shell.Data{})
		}
	}
}
