package git

import (
	"cmp"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/repo"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// tree is a working tree, as the commands of the call leave it.
type tree struct {
	*repo.Checkout
	// branch is the one that the latest switch went to, and earlier are those that it stays on if a switch fails.
	branch  string
	earlier []string
	// switchedBy is the part that made that switch.
	switchedBy           int
	newBranches, newTags []string
	// revisions are those whose commits may have been brought in. Patched says that changes came from elsewhere too.
	revisions []string
	patched   bool
}

// tree reads the command's working tree on first use.
func (c Command) tree() *tree {
	root := c.Repository()
	if c.Has("--git-dir") || c.exports("GIT_DIR") {
		root = ""
	}
	for _, known := range c.call.trees {
		if known.Root == root {
			return known
		}
	}
	checkout := repo.Open(c.call.ws, root)
	c.call.trees = append(c.call.trees, &tree{Checkout: checkout, branch: checkout.Branch})
	return c.call.trees[len(c.call.trees)-1]
}

func (c Command) exports(name string) bool {
	_, exported := c.State.Exported(name)
	return exported
}

// Branches lists those that may be checked out when the command runs.
// A detached HEAD is "", and what is not known a hole.
func (c Command) Branches() []string {
	t := c.tree()
	if c.Branch.Follows(t.switchedBy) {
		return []string{t.branch}
	}
	branches := append([]string{t.branch}, t.earlier...)
	slices.Sort(branches)
	return slices.Compact(branches)
}

// followHead records what a command does to the branch that is checked out, and to the commits on it.
func (c Command) followHead() {
	const movers = "checkout switch branch tag merge cherry-pick rebase " +
		"reset restore revert am apply stash symbolic-ref bisect"
	switch {
	case !c.IsGit() && c.Performs(effect.GitSwitch):
		c.switchTo(effect.Hole)
		c.tree().patched = true
		return
	case !c.IsGit() || len(c.Subcommand) == 0 || !text.Among(c.Subcommand[0], movers):
		return
	}
	t, operands := c.tree(), shell.Texts(c.OperandWords())
	t.revisions = append(t.revisions, operands...)
	switch {
	case c.Is("checkout", "switch"):
		c.followSwitch(operands)
	case c.Is("tag"):
		t.newTags = append(t.newTags, operands...)
	case c.Is("branch") && len(operands) == 1 && c.Has("-m", "-M", "--move"):
		c.switchTo(operands[0])
	case c.Is("bisect"), c.Is("branch") && c.Has("-m", "-M", "--move"),
		c.Is("rebase", "symbolic-ref") && len(operands) > 1:
		c.switchTo(effect.Hole)
	case c.Is("branch"):
		t.newBranches = append(t.newBranches, operands[:min(1, len(operands))]...)
	case c.Is("am", "apply"):
		t.patched = true
	case c.Key == "git stash pop", c.Key == "git stash apply":
		t.revisions = append(t.revisions, "stash")
	}
}

func (c Command) followSwitch(operands []string) {
	t := c.tree()
	created, creates := c.ValueOf("-b", "-B", "--orphan", "--create", "--force-create")
	if c.Is("switch") && c.isAfterSubcommand("-c", "-C") {
		created, creates = c.ValueOf("-c", "-C")
	}
	namesPaths := c.Is("checkout") &&
		(len(operands) > 1 || c.DashesAt == 0 || len(operands) == 1 && c.isPathspec(c.OperandWords()[0]))
	switch {
	case creates:
		c.switchTo(created.Text)
		if c.Branch == nil && len(operands) == 0 && t.isFreeName(created.Text) {
			t.earlier = nil
		}
		t.newBranches = append(t.newBranches, created.Text)
	case len(operands) == 0, namesPaths && !t.HasBranch(operands[0]):
	case c.Has("-d", "--detach"):
		c.switchTo("")
	case operands[0] == "-", strings.Contains(operands[0], "@"), c.Has("-t", "--track"), namesPaths:
		c.switchTo(effect.Hole)
	default:
		c.switchTo(operands[0])
	}
}

// isFreeName reports whether making a branch of that name is sure to work.
func (t *tree) isFreeName(name string) bool {
	isPlain := func(word string) bool {
		const plainCharacters = "abcdefghijklmnopqrstuvwxyz0123456789-_"
		return word != "" && word[0] != '-' && strings.Trim(strings.ToLower(word), plainCharacters) == ""
	}
	folder, last, inFolder := strings.Cut(name, "/")
	return isPlain(folder) && (!inFolder || isPlain(last)) &&
		!t.IsTaken(name) && !t.HasBranch(folder) && len(t.newBranches) == 0
}

// isAfterSubcommand tells a subcommand's flag from git's own of the same name.
func (c Command) isAfterSubcommand(flags ...string) bool {
	at := slices.IndexFunc(c.Words, func(word shell.Data) bool { return word.Text == c.Subcommand[0] })
	return slices.ContainsFunc(c.Words[at+1:], func(word shell.Data) bool { return slices.Contains(flags, word.Text) })
}

func (c Command) switchTo(branch string) {
	t := c.tree()
	t.earlier, t.branch, t.switchedBy = c.Branches(), branch, c.Part
}

// branchOf describes a branch of a remote for an effect. Its commits come from source.
func (c Command) branchOf(remote, repository, name, source string) *effect.Branch {
	t := c.tree()
	isOrigin := t.Address(repo.Origin) != "" && repository == t.PushedRepository(repo.Origin) &&
		!c.call.mayHaveMovedOrigin()
	branch := &effect.Branch{
		Default: t.MayBeDefault(remote, name), OfOrigin: c.isInOwnTree() && isOrigin, Checkout: t.Root,
	}
	sources := append([]string{"HEAD", cmp.Or(source, "HEAD")}, t.revisions...)
	if !t.patched && !slices.ContainsFunc(sources, func(revision string) bool { return !effect.Known(revision) }) {
		branch.Sources = sources
	}
	return branch
}

// isInOwnTree holds in the project and in its other working trees, even those in a temporary folder.
func (c Command) isInOwnTree() bool {
	root, project := c.tree().Root, c.call.places.Project
	return root != "" && project != "" && place.GitFolder(c.call.ws, root) == place.GitFolder(c.call.ws, project)
}

// mayHaveMovedOrigin holds once the call has changed the repository's settings, so that those on disk may
// be out of date.
func (r *Call) mayHaveMovedOrigin() bool {
	return r.addedRemote || slices.ContainsFunc(*r.effects, func(e effect.Effect) bool {
		return e.Action == effect.Startup || e.ChangesFile() && e.Place.Has(effect.StartUp)
	})
}
