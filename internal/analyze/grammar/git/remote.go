package git

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/grammar"
	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
)

// remote finds a change of the repository that origin stands for, which later pulls and pushes take on trust.
func (c Command) remote() {
	operands := shell.Texts(c.OperandWords())
	if len(c.Subcommand) < 2 || len(operands) == 0 {
		return
	}
	mayBeOrigin := func(name string) bool { return name == "origin" || !effect.Known(name) }
	root, note := c.Repository(), ""
	switch verb := c.Subcommand[1]; {
	case verb == "rename" && slices.ContainsFunc(operands, mayBeOrigin):
		note = "changes which repository origin stands for"
	case !mayBeOrigin(operands[0]):
	case verb == "remove" || verb == "rm":
		note = "removes origin, whose name any repository can then take"
	case len(operands) > 1 && (verb == "add" || verb == "set-url"):
		current := c.originOf(root)
		isFirst := verb == "add" && current == "" && root != ""
		if !isFirst && repositoryName(current) != repositoryName(operands[1]) {
			note = "points origin at another repository, " + repositoryName(operands[1])
		}
	}
	if note != "" && c.call.places.Location(c.Files.Resolve(c.Dir(), true)) != effect.Temp {
		c.Report(effect.Startup, note)
	}
}

// originOf returns the address of a working tree's origin, or "".
func (c Command) originOf(root string) string {
	config, _ := c.call.ws.ReadFile(place.GitFolder(c.call.ws, root)+"/config", overlay.MaxFileBytes)
	_, section, _ := strings.Cut(config, `[remote "origin"]`)
	section, _, _ = strings.Cut(section, "\n[")
	for line := range strings.Lines(section) {
		if key, value, _ := strings.Cut(line, "="); strings.TrimSpace(key) == "url" {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// repositoryName is an address without its protocol and login, such as github.com/acme/shop.
func repositoryName(address string) string {
	if !grammar.LooksRemote(address) {
		return address
	}
	_, name, _ := strings.Cut(address, ":")
	if rest, isURL := strings.CutPrefix(name, "//"); isURL {
		_, name, _ = strings.Cut(rest, "/")
	}
	return place.HostnameOf(address) + "/" + strings.TrimSuffix(strings.Trim(name, "/"), ".git")
}
