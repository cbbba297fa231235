package analyze

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// command is an invocation of a catalogued program, while its words are turned into effects.
type command struct {
	access
	catalog.Parsed
	a *analyzer
	// input gathers the sources of all that the program reads, and inputs counts the files.
	input  shell.Data
	inputs int
	// sent gathers what it sends, and sends says that there is any.
	sent  shell.Data
	sends bool
	// inner is what the commands and code that it runs print.
	inner []shell.Data
	// foreign says that some code or plugin that it reads is not the project's.
	foreign bool
}

func (a *analyzer) runEntry(inv *shell.Invocation, entry catalog.Entry) shell.Data {
	if entry.Grammar == "find" {
		return a.find(inv)
	}
	own := *inv
	c := &command{a: a, access: accessOf(&own), Parsed: catalog.Parse(entry, shell.Texts(inv.Words[1:]))}
	part := &a.analysis.Parts[inv.Part]
	part.Subcommand, part.SubcommandAt = c.Subcommand, c.SubcommandAt
	if c.General {
		part.Match = effect.GeneralMatch
	}
	if c.OnlyHelp {
		return shell.Unknown()
	}
	c.prepare()
	if output, done := c.grammar(); done {
		c.reportDoubts()
		c.performAdded()
		return output
	}
	c.reportDoubts()
	c.readInputs()
	c.network()
	c.act()
	c.runCode()
	c.writeOutputs()
	output := c.narrowListing(c.narrowSettings(c.output()))
	if c.Bounded {
		output.Is &^= shell.Endless
	}
	return output
}

// word is the data behind an argument, which may be part of a longer word.
func (c *command) word(arg catalog.Arg) shell.Data {
	if arg.Index < 0 {
		return shell.Text(arg.Text)
	}
	word := c.Words[arg.Index+1]
	if word.Text != arg.Text {
		word.Text, word.Glob = arg.Text, ""
	}
	return word
}

// wordsOf lists the arguments that have one of the roles.
func (c *command) wordsOf(roles ...catalog.Role) []shell.Data {
	var words []shell.Data
	for _, arg := range c.Args {
		if slices.Contains(roles, arg.Role) {
			words = append(words, c.word(arg))
		}
	}
	return words
}

// isGit reports whether the command is one of git's subcommands, several of which share an entry.
func (c *command) isGit(subcommands ...string) bool {
	return c.Program() == "git" && len(c.Subcommand) > 0 && slices.Contains(subcommands, c.Subcommand[0])
}

func (c *command) does(action effect.Action) bool {
	for rest := c.Does; rest != ""; {
		var one string
		if one, rest, _ = strings.Cut(rest, " "); one == string(action) {
			return true
		}
	}
	return false
}

func (c *command) reportDoubts() {
	if c.Obscured != "" {
		c.a.Report(c.Part, effect.Obscured, c.Obscured)
	}
	if c.Unknown != "" {
		c.a.analysis.Parts[c.Part].Match = effect.NoMatch
		c.a.add(effect.Effect{Action: effect.Unknown, Part: c.Part, Target: c.Key, Note: c.Unknown})
	}
}

// prepare applies the words that set the scene for the others.
func (c *command) prepare() {
	if c.Traits.Has(catalog.SetsUp) && c.a.inOwnTask() {
		// Projects install their own hooks from a script that every install runs.
		c.Does, c.Note = string(effect.Build), ""
	}
	c.recursive = c.Traits.Has(catalog.Recursive)
	c.Bounded = c.Bounded || c.Traits.Has(catalog.Bounded)
	c.search.skipsHidden = c.Traits.Has(catalog.SkipsHidden) && !c.Traits.Has(catalog.Hidden)
	namesPath := false
	for _, arg := range c.Args {
		switch arg.Role {
		case catalog.Dir:
			c.dir, _ = c.a.Chdir(c.dir, c.word(arg), true)
			c.State = c.State.WithDir(c.dir)
		case catalog.Env:
			if name, value, ok := strings.Cut(arg.Text, "="); ok {
				c.a.export(c.Invocation, name, c.word(arg).Derive(value))
			}
		case catalog.Pattern:
			c.search.patterns = append(c.search.patterns, arg.Text)
		case catalog.Include:
			c.search.include = append(c.search.include, arg.Text)
		case catalog.Exclude:
			c.search.exclude = append(c.search.exclude, arg.Text)
		default:
			namesPath = namesPath || arg.Flag == "" && arg.Role != catalog.Value
		}
	}
	if target, moved := c.State.Exported("CARGO_TARGET_DIR"); moved && c.Key == "cargo clean" && !c.Has("--target-dir", "--dry-run") {
		c.Args, c.recursive = append(c.Args, catalog.Arg{Role: catalog.Delete, Text: target.Text, Index: -1}), true
	}
	if len(c.search.patterns) > 0 && c.Has("-v", "--invert-match", "--passthru", "--passthrough") {
		c.search.patterns = []string{"."}
	}
	if c.Default != "" && !namesPath {
		roles := strings.Fields(c.Meaning.Operands + " ")
		if role := catalog.Role(strings.TrimSuffix(slices.Concat([]string{"value"}, roles)[len(roles)], "...")); role != catalog.Read ||
			c.recursive && (!c.Piped || !c.Traits.Has(catalog.SkipsHidden) && !c.Traits.Has(catalog.Hidden)) {
			c.Args = append(c.Args, catalog.Arg{Role: role, Text: c.Default, Index: -1})
		}
	}
}

func (c *command) operandWords() []shell.Data {
	var words []shell.Data
	for _, arg := range c.Operands() {
		words = append(words, c.word(arg))
	}
	return words
}

// command returns the words of the command that a wrapper is given.
func (c *command) command() []shell.Data {
	for _, arg := range c.Args {
		if arg.Role.StartsCommand() {
			return c.rest(arg)
		}
	}
	return nil
}

// valueOf returns the last value given to one of the flags.
func (c *command) valueOf(names ...string) (value shell.Data, given bool) {
	for _, arg := range c.Args {
		if slices.Contains(names, arg.Flag) {
			value, given = c.word(arg), true
		}
	}
	return value, given
}

// Program is the name of the entry's program.
func (c *command) Program() string {
	program, _, _ := strings.Cut(c.Key, " ")
	return program
}
