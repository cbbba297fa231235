// Package repo reads a checkout's branches, remotes and settings from git's own files. Starting git would
// cost more than all the rest of a call.
package repo

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"fairlead/internal/analyze/place"
	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
)

// Origin is the name of a clone's own remote.
const Origin = "origin"

const (
	longestFile = 64 << 20
	heads       = "refs/heads/"
	tags        = "refs/tags/"
)

// Checkout is one working tree.
type Checkout struct {
	Root string
	// Branch is the one that is checked out. It is "" for a detached HEAD, and a hole if it is not known.
	Branch string

	ws workspace.Workspace
	// shared is the folder that all working trees of the repository have in common.
	shared   string
	settings []setting
	// packed reads the references that have no file of their own.
	packed func() string
}

// Open reads the working tree at root, which is "" outside any repository.
func Open(ws workspace.Workspace, root string) *Checkout {
	c := &Checkout{Root: root, Branch: effect.Hole, ws: ws}
	c.packed = sync.OnceValue(func() string {
		packed, _ := ws.ReadFile(c.shared+"/packed-refs", longestFile)
		return packed
	})
	if root == "" {
		return c
	}
	c.shared = place.GitFolder(ws, root)
	userFolder := cmp.Or(ws.Getenv("XDG_CONFIG_HOME"), ws.Home()+"/.config")
	for _, file := range []string{userFolder + "/git/config", ws.Home() + "/.gitconfig", c.shared + "/config"} {
		source, _ := ws.ReadFile(file, longestFile)
		c.settings = appendSettings(c.settings, text.Decode(source))
	}
	own := place.TreeFolder(ws, root)
	// During a rebase HEAD is detached, and goes back to this branch at its end.
	head := cmp.Or(c.record(own+"/rebase-merge/head-name"), strings.TrimPrefix(c.record(own+"/HEAD"), "ref: "))
	switch branch, onBranch := strings.CutPrefix(head, heads); {
	case head == "", branch == ".invalid": // The second is what a reftable leaves in the file.
	case onBranch:
		c.Branch = branch
	default:
		c.Branch = ""
	}
	return c
}

func (c *Checkout) record(file string) string {
	line, _ := c.ws.ReadFile(file, place.LongestRecord)
	return strings.TrimSpace(line)
}

func (c *Checkout) hasRef(ref string) bool {
	if c.Root == "" || ref != path.Clean(ref) {
		return false
	}
	if c.ws.Lstat(c.shared+"/"+ref).Type == workspace.File {
		return true
	}
	return strings.Contains(c.packed(), " "+ref+"\n")
}

// Lacks reports whether a revision, or an end of a range, starts from a name that no reference has.
// Any other may stand for a commit.
func (c *Checkout) Lacks(revision string) bool {
	if !effect.Known(c.Branch) || c.ws.OS().FoldsCase() || strings.Contains(revision, ":") {
		return false
	}
	from, to, _ := strings.Cut(revision, "..")
	return c.lacksName(from) || c.lacksName(strings.TrimPrefix(to, "."))
}

func (c *Checkout) lacksName(revision string) bool {
	const nameLetters = "abcdefghijklmnopqrstuvwxyz0123456789-_/."
	name := revision[:strings.IndexAny(revision+"~", "~^@")]
	// An @ is part of the name unless a brace follows it.
	endsName := !strings.HasPrefix(revision[len(name):], "@") || strings.HasPrefix(revision[len(name):], "@{")
	isPlain := endsName && text.Without(strings.ToLower(name), nameLetters) == ""
	// A commit's id may stand alone, or end what `git describe` prints.
	id := strings.ToLower(name)
	if at := strings.LastIndex(id, "-g"); at >= 0 {
		id = id[at+len("-g"):]
	}
	mayBeID := strings.Trim(id, "0123456789abcdef") == ""
	// HEAD and its kin are kept for each working tree apart.
	isPerTree := strings.Contains(name, "worktree") || strings.Contains(name, "bisect") || strings.Contains(name, "rewritten") ||
		!strings.Contains(name, "/") && name == strings.ToUpper(name)
	if !isPlain || mayBeID || isPerTree {
		return false
	}
	places := []string{name, "refs/" + name, tags + name, heads + name, "refs/remotes/" + name}
	return !slices.ContainsFunc(append(places, "refs/remotes/"+name+"/HEAD"), c.hasRef)
}

// HasBranch reports whether the branch exists here or on origin, so that switching to it works.
func (c *Checkout) HasBranch(name string) bool {
	return c.hasRef(heads+name) || c.hasRef("refs/remotes/"+Origin+"/"+name)
}

// IsTaken reports whether a new branch could not have the name: one has it already, or lies in a folder of that name.
func (c *Checkout) IsTaken(name string) bool {
	packed := c.packed()
	return name == "HEAD" || c.ws.Lstat(c.shared+"/"+heads+name).Type != workspace.Missing ||
		strings.Contains(packed, " "+heads+name+"\n") || strings.Contains(packed, " "+heads+name+"/")
}

// Address is the one that a remote is fetched from, or "" if there is no such remote.
func (c *Checkout) Address(remote string) string { return c.setting("remote." + remote + ".url") }

// Repository names what a remote's name or an address stands for, such as github.com/acme/shop.
func (c *Checkout) Repository(remote string) string { return Name(cmp.Or(c.Address(remote), remote)) }

// MayBeDefault reports whether a branch is a repository's default one. The usual names count
// whatever the remote says, since a clone's note of that can be old or missing.
func (c *Checkout) MayBeDefault(remote, branch string) bool {
	if branch == "main" || branch == "master" || branch == "HEAD" || !effect.Known(branch) {
		return true
	}
	for _, named := range []string{remote, Origin} {
		prefix := "refs/remotes/" + named + "/"
		if noted, ok := strings.CutPrefix(c.record(c.shared+"/"+prefix+"HEAD"), "ref: "+prefix); ok {
			return branch == noted
		}
	}
	return text.Among(branch, "develop development dev trunk default") || branch == c.setting("init.defaultbranch")
}

// ForgeRemote is the remote that a forge's client works on when it is told of none.
func (c *Checkout) ForgeRemote() string {
	for _, s := range c.settings {
		if remote, ok := strings.CutSuffix(s.key, ".gh-resolved"); ok {
			if s.value != "base" {
				return effect.Hole
			}
			return strings.TrimPrefix(remote, "remote.")
		}
	}
	for _, remote := range []string{"upstream", "github"} {
		if c.Address(remote) != "" {
			return remote
		}
	}
	return Origin
}

// Name is an address without its protocol and login, such as github.com/acme/shop. A path stays as it is.
func Name(address string) string {
	host, name, isRemote := strings.Cut(address, ":")
	if !isRemote || host == "" || strings.Contains(host, "/") || workspace.HasDrive(address) {
		return address
	}
	if rest, isURL := strings.CutPrefix(name, "//"); isURL {
		_, name, _ = strings.Cut(rest, "/")
	}
	return strings.ToLower(place.HostnameOf(address) + "/" + strings.TrimSuffix(strings.Trim(name, "/"), ".git"))
}

// ParseItem takes the address of an issue or a pull request apart, into github.com/acme/shop and #12.
// Both are "" for any other text.
func ParseItem(address string) (repository, number string) {
	if !strings.HasPrefix(address, "https://") {
		return "", ""
	}
	for _, kind := range []string{"/pull/", "/issues/", "/merge_requests/"} {
		if before, after, found := strings.Cut(address, kind); found {
			number = after[:strings.IndexAny(after+"/", "/#?")]
			if IsNumber(number) {
				return Name(strings.TrimSuffix(before, "/-")), "#" + number
			}
		}
	}
	return "", ""
}

// IsNumber reports whether a word is all digits.
func IsNumber(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }
