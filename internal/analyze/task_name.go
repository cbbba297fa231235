package analyze

import (
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text"
)

func (c *command) judgeByName(name string) {
	action, note := taskAction(name), ""
	part := &c.a.analysis.Parts[c.Part]
	part.Match = effect.WeakMatch
	if action == effect.Unknown {
		part.Match = effect.NoMatch
		note = "runs the task " + name + ", which is not there to be read"
	}
	c.a.runsProject(c.Invocation, action, note)
	if action == effect.Build {
		c.a.built = true
	}
}

// taskAction judges a task that cannot be read by the words of its name.
func taskAction(name string) effect.Action {
	const (
		checks = `test tests lint linter check checks typecheck type types verify validate vet clippy tsc
			eslint spec specs coverage cov bench benchmark analyze audit help e2e`
		builds = `build compile bundle assemble format fmt prettier fix generate gen codegen render docs doc
			default dev start serve preview watch`
		// details narrow another word, and say nothing by themselves.
		details = `all unit integration smoke ci run quick fast slow race short full only local debug ui
			web app api cli lib core server client frontend backend desktop mobile http worker browser
			component components package packages workspace changed staged strict verbose
			security perf regression snapshot snapshots schema openapi graphql proto markdown yaml json style
			styles code cargo node go rust py python js ts css md shell nix windows linux macos`
	)
	if name == "" || name == "all" || name == "ci" {
		return effect.Build
	}
	action := effect.Unknown
	isSeparator := func(r rune) bool { return strings.ContainsRune(":-_./ ", r) }
	for word := range strings.FieldsFuncSeq(splitCamel(name), isSeparator) {
		switch {
		case text.Among(word, builds):
			action = effect.Build
		case text.Among(word, checks):
			if action == effect.Unknown {
				action = effect.Check
			}
		case !text.Among(word, details):
			return effect.Unknown
		}
	}
	return action
}

func splitCamel(name string) string {
	var words strings.Builder
	for _, r := range name {
		if 'A' <= r && r <= 'Z' {
			words.WriteByte(' ')
			r += 'a' - 'A'
		}
		words.WriteRune(r)
	}
	return words.String()
}
