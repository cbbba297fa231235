package grammar

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// IsGitHubAPI reports whether the command is one for [Command.GitHubAPI].
func (c *Command) IsGitHubAPI() bool { return c.Grammar == "gh-api" }

// GitHubAPI judges `gh api` by the action that its method asks for, or by what its GraphQL asks.
func (c *Command) GitHubAPI(action effect.Action, sent shell.Data) {
	endpoint := ""
	if operands := c.Operands(); len(operands) > 0 {
		endpoint = operands[0].Text
	}
	for _, hostname := range c.WordsOf(catalog.Hostname) {
		c.Host.Request(effect.Fetch, hostname.Text, shell.Data{})
	}
	e := effect.Effect{
		Action: effect.QueryContent, Part: c.Part, Target: endpoint, Flow: sent.Flow & effect.FromSecret,
		Origin: sent.Origin,
	}
	sets := func(fields string) bool {
		isOne := func(field shell.Data) bool { return text.Among(field.Text, fields) }
		return slices.ContainsFunc(c.WordsOf(catalog.Form, catalog.Data), isOne)
	}
	switch {
	case strings.Contains(endpoint, "://"):
		c.Host.Request(action, endpoint, sent)
		return
	case action == effect.SendDelete && strings.HasSuffix(endpoint, "graphql"):
		e.Action = effect.Destroy
	case action == effect.SendDelete:
		e.Action, e.Note = effect.Destroy, "deletes "+endpoint
	case strings.Contains(endpoint, "/git/refs/") && sets("force=true"):
		e.Action = effect.ForcePush
	case action == effect.Send && strings.HasSuffix(endpoint, "/transfer"):
		e.Action, e.Note = effect.Destroy, "gives a repository to another owner"
	case action == effect.Send && sets("visibility=public private=false public=true"):
		e.Action, e.Note = effect.Publish, "makes a repository or a gist public"
	case strings.HasSuffix(endpoint, "graphql"):
		if e.Action = c.graphQLAction(); e.Action == effect.Remote && c.onlyResolvesThreads() {
			e.Operation, e.Note = effect.ResolveThread, "marks review threads as resolved"
		}
	case action == effect.Send:
		e.Action = effect.Remote
		if branch := c.movedBranch(endpoint); branch != "" {
			e.Member, e.Branch, e.Note = branch, &effect.Branch{Default: true}, "moves a branch of the repository"
		}
	}
	c.Host.Perform(e)
}

// movedBranch is the branch that a request commits to, or "". It is a hole for the repository's default one.
func (c *Command) movedBranch(endpoint string) string {
	field := func(name string) string {
		for _, word := range c.WordsOf(catalog.Form, catalog.Data) {
			if value, isNamed := strings.CutPrefix(word.Text, name+"="); isNamed {
				return value
			}
		}
		return effect.Hole
	}
	switch _, ref, isRef := strings.Cut(endpoint, "/git/refs/heads/"); {
	case isRef:
		return ref
	case strings.Contains(endpoint, "/contents/"):
		return field("branch")
	case strings.HasSuffix(endpoint, "/merges"):
		return field("base")
	default:
		return ""
	}
}

// graphQLAction is a change, unless there is a query and each one only reads.
func (c *Command) graphQLAction() effect.Action {
	action := effect.Remote
	for _, field := range c.WordsOf(catalog.Form, catalog.Data) {
		query, ok := strings.CutPrefix(field.Text, "query=")
		switch {
		case !ok:
		case GraphQLAction(query) != effect.QueryContent:
			return effect.Remote
		default:
			action = effect.QueryContent
		}
	}
	return action
}

// onlyResolvesThreads reports whether every field with arguments, in a GraphQL request that is known in
// full, is that one mutation.
func (c *Command) onlyResolvesThreads() bool {
	resolves := false
	for _, field := range c.WordsOf(catalog.Form, catalog.Data, catalog.Upload) {
		query, isQuery := strings.CutPrefix(field.Text, "query=")
		if !isQuery {
			continue
		}
		// A comment or a comma may stand between a name and its arguments.
		if !field.Known() || strings.Contains(query, "#") {
			return false
		}
		calls := strings.Split(query, "(")
		for at, before := range calls[:len(calls)-1] {
			words := strings.FieldsFunc(before, func(r rune) bool { return strings.ContainsRune("{}:, \t\r\n", r) })
			declaresVariables := at == 0 && !strings.Contains(before, "{")
			if len(words) == 0 || !declaresVariables && words[len(words)-1] != "resolveReviewThread" {
				return false
			}
			resolves = resolves || !declaresVariables
		}
	}
	return resolves && len(c.WordsOf(catalog.Upload)) == 0
}

// OtherForges records the hostnames that gh is sent to by HOST/OWNER/REPO or by an address.
func (c *Command) OtherForges(listed []string) {
	if c.Program() != "gh" {
		return
	}
	for _, arg := range c.Args {
		isRepoOperand := arg.Flag == "" && slices.Contains(c.Subcommand, "repo")
		namesRepository := isRepoOperand || arg.Flag == "-R" || arg.Flag == "--repo"
		first, _, _ := strings.Cut(arg.Text, "/")
		isAddress := arg.Flag == "" && (first == "https:" || first == "http:")
		startsWithHost := namesRepository && strings.Contains(first, ".") && strings.Count(arg.Text, "/") >= 2
		namesHost := isAddress || startsWithHost
		if arg.Role != catalog.Value || !namesHost {
			continue
		}
		if place.OfHostname(place.HostnameOf(arg.Text), listed) == effect.Unlisted {
			c.Host.Request(effect.Fetch, arg.Text, shell.Data{})
		}
	}
}
