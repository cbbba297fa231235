package git

import (
	"cmp"
	"strings"

	"fairlead/internal/analyze/repo"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// The grammars of a forge's client. Each finds the repository that a subcommand works on.
const (
	// forgeEdit edits the pull request that its operand names, or the current branch's, and forgeReply comments on one.
	// "forge-item" is for any other change to an issue or a pull request.
	forgeEdit  = "forge-edit"
	forgeReply = "forge-reply"
	// forgePropose opens a pull request, and forgeIssue an issue.
	forgePropose = "forge-propose"
	forgeIssue   = "forge-issue"
	// forgeLogs reads text which, in the project's own repository, no stranger wrote.
	forgeLogs = "forge-logs"
)

const usualForge = "github.com"

func (c Command) aimAtForge(e effect.Effect) []effect.Effect {
	switch {
	case c.IsGitHubAPI():
		c.aimAtEndpoint(&e)
	case c.Grammar == forgeLogs:
		if e.Action == effect.QueryContent && c.isOwn(c.forgeRepository()) {
			e.Action = effect.Query
		}
	case e.Action == effect.Remote:
		e.TargetType, e.Target = effect.RepositoryResource, c.forgeRepository()
		return c.aimAtItem(e)
	}
	return []effect.Effect{e}
}

func (c Command) aimAtItem(e effect.Effect) (aimed []effect.Effect) {
	operands := shell.Texts(c.OperandWords())
	switch c.Grammar {
	case forgeIssue:
		e.Operation = effect.OpenIssue
		return []effect.Effect{e}
	case forgePropose:
		e.Operation, operands = effect.EditPullRequest, nil
		if head, given := c.ValueOf("-H", "--head", "--source-branch"); given {
			operands = []string{head.Text}
		}
	case forgeEdit:
		e.Operation = effect.EditPullRequest
	case forgeReply:
		e.Operation = effect.Reply
	}
	switch len(operands) {
	case 0:
		for _, branch := range c.Branches() {
			aimed = append(aimed, c.atBranch(e, cmp.Or(branch, repo.NoBranch)))
		}
		return aimed
	case 1:
		return []effect.Effect{c.atItem(e, operands[0])}
	default:
		// One of them may be the value of a flag that the entry does not list.
		e.Operation = ""
		return []effect.Effect{e}
	}
}

func (c Command) atItem(e effect.Effect, item string) effect.Effect {
	repository, number := repo.ParseItem(item)
	switch bare := strings.TrimPrefix(item, "#"); {
	case repository != "":
		e.Target, e.Member = repository, number
	case repo.IsNumber(bare):
		e.Member = "#" + bare
	case !effect.Known(item), strings.Contains(item, ":"):
		e.Member = item
	default:
		return c.atBranch(e, item)
	}
	return e
}

func (c Command) atBranch(e effect.Effect, branch string) effect.Effect {
	e.Member, e.Branch = branch, c.branchOf(c.tree().ForgeRemote(), e.Target, branch, branch)
	return e
}

// forgeRepository is the repository that a flag, a variable or the working tree names.
func (c Command) forgeRepository() string {
	named, _ := c.ValueOf("-R", "--repo")
	name := cmp.Or(named.Text, c.setVariable("GH_REPO"))
	switch {
	case name == "" && c.tree().Root == "", c.call.addedRemote:
		return effect.Hole
	case name == "":
		return c.tree().Repository(c.tree().ForgeRemote())
	case strings.Contains(name, ":"):
		return repo.Name(name)
	case strings.Count(name, "/") == 1:
		return strings.ToLower(c.forgeHost() + "/" + name)
	default:
		return strings.ToLower(name)
	}
}

func (c Command) forgeHost() string {
	if hosts := c.WordsOf(catalog.Hostname); len(hosts) > 0 {
		return hosts[0].Text
	}
	if c.Program() != "gh" {
		host, _, _ := strings.Cut(c.tree().Repository(repo.Origin), "/")
		return host
	}
	return cmp.Or(c.setVariable("GH_HOST"), usualForge)
}

// setVariable is "" for a variable that neither the call nor the hook's environment sets.
func (c Command) setVariable(name string) string {
	if value, exported := c.State.Exported(name); exported {
		return value.Text
	}
	return c.call.ws.Getenv(name)
}

func (c Command) isOwn(repository string) bool {
	return c.isInOwnTree() && repository == c.tree().Repository(repo.Origin)
}

// aimAtEndpoint recognises replies and CI logs among the requests of `gh api`.
func (c Command) aimAtEndpoint(e *effect.Effect) {
	const shortest = 5 // repos/OWNER/NAME/issues/NUMBER
	e.Operation = cmp.Or(e.Operation, effect.AnyRequest)
	words := strings.Split(strings.Trim(e.Target, "/"), "/")
	if len(words) <= shortest || words[0] != "repos" || strings.Contains(e.Target, "..") {
		return
	}
	repository := strings.ToLower(c.forgeHost() + "/" + words[1] + "/" + words[2])
	if strings.ContainsAny(words[1], "{:") && strings.ContainsAny(words[2], "{:") {
		repository = c.forgeRepository()
	}
	section, number, last := words[3], words[4], words[len(words)-1]
	method, _ := c.ValueOf("-X", "--method")
	isComment := words[shortest] == "comments" && (len(words) == shortest+1 || last == "replies")
	posts := e.Action == effect.Remote && strings.EqualFold(cmp.Or(method.Text, "POST"), "POST")
	switch {
	case e.Action == effect.QueryContent && section == "actions" && last == "logs" && c.isOwn(repository):
		e.Action = effect.Query
	case posts && isComment && (section == "issues" || section == "pulls") && repo.IsNumber(number):
		e.Operation, e.TargetType, e.Target, e.Member = effect.Reply, effect.RepositoryResource, repository, "#"+number
	}
}
