package git

import (
	"slices"

	"fairlead/internal/analyze/repo"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
)

// remote finds a change of the repository that origin stands for, which later pulls and pushes take on trust.
func (c Command) remote() {
	operands := shell.Texts(c.OperandWords())
	if len(c.Subcommand) < 2 || len(operands) == 0 {
		return
	}
	c.call.addedRemote = c.call.addedRemote || c.Performs(effect.GitLocal)
	mayBeOrigin := func(name string) bool { return name == "origin" || !effect.Known(name) }
	root, note := c.Repository(), ""
	switch verb := c.Subcommand[1]; {
	case verb == "rename" && slices.ContainsFunc(operands, mayBeOrigin):
		note = "changes which repository origin stands for"
	case !mayBeOrigin(operands[0]):
	case verb == "remove" || verb == "rm":
		note = "removes origin, whose name any repository can then take"
	case len(operands) > 1 && (verb == "add" || verb == "set-url"):
		current := c.tree().Address(repo.Origin)
		isFirst := verb == "add" && current == "" && root != ""
		if !isFirst && repo.Name(current) != repo.Name(operands[1]) {
			note = "points origin at another repository, " + repo.Name(operands[1])
		}
	}
	if note != "" && c.call.places.Location(c.Files.Resolve(c.Dir(), true)) != effect.Temp {
		c.Report(effect.Startup, note)
	}
}
