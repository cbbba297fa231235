package repo

import (
	"cmp"
	"slices"
	"strings"

	"fairlead/internal/effect"
)

// AnyTag stands for tags that a push does not name.
const AnyTag = tags + effect.Hole

// NoBranch stands for a detached HEAD that is given no name. Git and the forges' clients refuse to send one,
// so it is never the default branch. No real branch has a space in its name.
const NoBranch = "a detached HEAD"

// Push is the words of a `git push`, and what the commands before it have done.
type Push struct {
	// Remote is a name or an address, or "".
	Remote   string
	Refspecs []string
	// Branch is the one that is checked out by then, as in [Checkout.Branch].
	Branch string
	// NewTags and NewBranches are those that the call makes first.
	NewTags, NewBranches []string
}

// Destination is one reference that a push changes.
type Destination struct {
	// Remote is a name or an address.
	Remote string
	// Ref is a branch's name, or the full name of any other reference. It holds a hole where any may be meant.
	Ref string
	// Source is the local revision, or "" for a deletion.
	Source string
}

// IsBranch reports whether the destination is one known branch.
func (d Destination) IsBranch() bool {
	return effect.Known(d.Ref) && !strings.HasPrefix(d.Ref, "refs/")
}

// PushedRepository names the repository that a remote is pushed to. Several addresses stand side by side.
func (c *Checkout) PushedRepository(remote string) string {
	addresses := c.all("remote." + remote + ".pushurl")
	if len(addresses) == 0 {
		addresses = c.all("remote." + remote + ".url")
	}
	for i, address := range addresses {
		addresses[i] = Name(address)
	}
	return cmp.Or(strings.Join(addresses, ","), Name(remote))
}

// Destinations follows git's rules for where a push goes.
func (c *Checkout) Destinations(push Push) []Destination {
	ofBranch := "branch." + push.Branch + "."
	remote := cmp.Or(push.Remote, c.setting(ofBranch+"pushremote"),
		c.setting("remote.pushdefault"), c.setting(ofBranch+"remote"), Origin)
	isMapped := len(c.all("remote."+remote+".push")) > 0 || c.setting("remote."+remote+".mirror") == "true"
	refspecs := push.Refspecs
	if len(refspecs) == 0 {
		if refspecs = []string{"HEAD"}; c.setting("push.default") == "matching" {
			refspecs = []string{":"}
		}
	}
	var destinations []Destination
	for i := 0; i < len(refspecs); i++ {
		source, named, isNamed := strings.Cut(strings.TrimPrefix(refspecs[i], "+"), ":")
		if source == "tag" && !isNamed && i+1 < len(refspecs) {
			i++
			source = tags + refspecs[i]
		}
		d := Destination{Remote: remote, Source: source}
		switch {
		case strings.Contains(refspecs[i], "*"), source == "" && named == "", isMapped && !isNamed:
			d.Ref = effect.Hole
		case isNamed:
			d.Ref = c.namedRef(push, source, named)
		default:
			d.Ref = c.impliedRef(push, source)
		}
		destinations = append(destinations, d)
	}
	return destinations
}

// namedRef resolves the right side of a refspec. A short name is of the same sort as the source.
func (c *Checkout) namedRef(push Push, source, named string) string {
	if short := shorten(named); short != named || strings.HasPrefix(named, "refs/") {
		return short
	}
	if c.isTag(push, source) || c.hasRef(tags+named) {
		return tags + named
	}
	return named
}

// impliedRef resolves a refspec that has no right side.
func (c *Checkout) impliedRef(push Push, source string) string {
	if c.isTag(push, source) {
		return tags + strings.TrimPrefix(strings.TrimPrefix(source, "refs/"), "tags/")
	}
	branch := shorten(source)
	if source == "HEAD" || source == "@" {
		branch = cmp.Or(push.Branch, NoBranch)
	}
	if mode := c.setting("push.default"); mode != "upstream" && mode != "tracking" {
		return branch
	}
	if slices.Contains(push.NewBranches, branch) {
		// It may track the branch that it was started from.
		return effect.Hole
	}
	return cmp.Or(shorten(c.setting("branch."+branch+".merge")), branch)
}

func shorten(ref string) string {
	if short, ok := strings.CutPrefix(ref, "tags/"); ok {
		return tags + short
	}
	return strings.TrimPrefix(strings.TrimPrefix(ref, heads), "heads/")
}

// isTag also takes a version that names nothing yet, since a release tool may be about to make it.
func (c *Checkout) isTag(push Push, name string) bool {
	if strings.HasPrefix(shorten(name), tags) || c.hasRef(tags+name) || slices.Contains(push.NewTags, name) {
		return true
	}
	major, _, isDotted := strings.Cut(strings.TrimPrefix(name, "v"), ".")
	return isDotted && IsNumber(major) && !c.hasRef(heads+name) && !slices.Contains(push.NewBranches, name)
}
