package git

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/repo"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// Aim returns an effect of git or of a forge's client once for each branch or item that it may be done to, with that
// as its resource. Any other effect comes back as it is.
func (c Command) Aim(e effect.Effect) []effect.Effect {
	switch {
	case c.IsGit() && c.Is("push") && (e.Action == effect.Push || e.Action == effect.ForcePush):
		return c.aimPush(e)
	case strings.HasPrefix(c.Grammar, "forge") || c.IsGitHubAPI():
		return c.aimAtForge(e)
	default:
		return []effect.Effect{e}
	}
}

func (c Command) aimPush(e effect.Effect) (aimed []effect.Effect) {
	t := c.tree()
	for _, d := range c.destinations() {
		e.Target, e.Member, e.Branch = t.PushedRepository(d.Remote), d.Ref, nil
		if c.call.addedRemote {
			e.Target = effect.Hole
		}
		if e.Action == effect.Push {
			e.Note = "pushes " + describeRef(d.Ref) + " to " + e.Target
		}
		// A push option can have the forge merge the branch.
		if d.IsBranch() && !c.Has("-o", "--push-option") {
			e.Branch = c.branchOf(d.Remote, e.Target, d.Ref, d.Source)
		}
		aimed = append(aimed, e)
	}
	return aimed
}

func (c Command) destinations() (all []repo.Destination) {
	t, operands := c.tree(), shell.Texts(c.OperandWords())
	named, _ := c.ValueOf("--repo")
	push := repo.Push{Remote: named.Text, NewTags: t.newTags, NewBranches: t.newBranches}
	if len(operands) > 0 {
		push.Remote, push.Refspecs = operands[0], operands[1:]
	}
	overridesSettings := slices.ContainsFunc(c.WordsOf(catalog.GitSetting), func(setting shell.Data) bool {
		section, _, _ := strings.Cut(strings.ToLower(setting.Text), ".")
		return section == "push" || section == "remote" || section == "branch"
	})
	if c.Has("--all", "--branches", "--mirror") || overridesSettings {
		push.Refspecs = append(push.Refspecs, ":")
	}
	if c.Has("--follow-tags") && len(push.Refspecs) == 0 {
		push.Refspecs = []string{"HEAD"}
	}
	if c.Has("--tags", "--follow-tags") {
		push.Refspecs = append(push.Refspecs, repo.AnyTag)
	}
	for _, push.Branch = range c.Branches() {
		for _, d := range t.Destinations(push) {
			if !slices.Contains(all, d) {
				all = append(all, d)
			}
		}
	}
	return all
}

func describeRef(ref string) string {
	switch tag, isTag := strings.CutPrefix(ref, "refs/tags/"); {
	case ref == repo.AnyTag:
		return "tags"
	case isTag:
		return "the tag " + tag
	case ref == effect.Hole:
		return "branches that it does not name"
	default:
		return ref
	}
}
