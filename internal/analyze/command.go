package analyze

import (
	"strings"

	"fairlead/internal/analyze/grammar"
	"fairlead/internal/analyze/grammar/git"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// command is an invocation of a catalogued program, while its words are turned into effects.
type command struct {
	grammar.Command
	a *analyzer
	// invocation is the copy that Command points at, since the program's flags may change its folder and variables.
	invocation shell.Invocation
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
	c := a.commands.next()
	c.a, c.invocation = a, *inv
	c.Invocation, c.Files, c.Host = &c.invocation, a.files, grammarHost{c}
	if grammar.ReadsOwnWords(&entry) {
		c.Entry, a.analysis.Parts[inv.Part].Grammar = entry, entry.Grammar
		output, _ := c.Judge()
		return output
	}
	c.Parsed = catalog.Parse(entry, shell.Texts(inv.Words[1:]))
	c.Describe(&a.analysis.Parts[inv.Part])
	if c.OnlyHelp {
		return shell.Unknown()
	}
	c.prepare()
	c.nameObjects()
	a.analysis.Parts[inv.Part].Branches = a.branches(c.Invocation)
	if output, done := c.runGrammar(); done {
		c.reportDoubts()
		c.performAdded()
		return output
	}
	c.reportDoubts()
	c.readInputs()
	c.network()
	c.act()
	c.vetStackBuild()
	c.serve()
	c.runCode()
	c.writeOutputs()
	output := c.NarrowListing(c.narrowSettings(c.output()))
	if c.Bounded {
		output.Is &^= shell.Endless
	}
	return output
}

// runGrammar runs the code for an entry that data cannot describe, and reports whether that says all.
func (c *command) runGrammar() (output shell.Data, done bool) {
	if c.IsGitHubAPI() {
		_, action := c.gather()
		c.GitHubAPI(action, c.sent)
		c.runCode()
		return shell.Join(append(c.inner, shell.Data{Text: effect.Hole, Flow: effect.FromDownload}), ""), true
	}
	if c.Grammar == "git-add" {
		c.gitAdd()
	}
	c.git().Judge()
	return c.Judge()
}

func (c *command) git() git.Command { return c.a.git.Command(&c.Command) }

func (c *command) access() access {
	return access{Invocation: c.Invocation, dir: c.Dir(), recursive: c.Recursive, search: c.Search, traits: c.Traits}
}

func (c *command) reportDoubts() {
	c.noteUnread()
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
	c.Recursive = c.Traits.Has(catalog.Recursive)
	c.Bounded = c.Bounded || c.Traits.Has(catalog.Bounded)
	c.Search.SkipsHidden = c.Traits.Has(catalog.SkipsHidden) && !c.Traits.Has(catalog.Hidden)
	namesPath := false
	for _, arg := range c.Args {
		switch arg.Role {
		case catalog.Dir:
			dir, _ := c.a.Chdir(c.Dir(), c.Word(arg), true)
			c.State = c.State.WithDir(dir)
		case catalog.Env:
			if name, value, ok := strings.Cut(arg.Text, "="); ok {
				c.a.export(c.Invocation, name, c.Word(arg).Derive(value))
			}
		case catalog.Pattern:
			c.Search.Patterns = append(c.Search.Patterns, arg.Text)
		case catalog.Include:
			c.Search.Include = append(c.Search.Include, arg.Text)
		case catalog.Exclude:
			c.Search.Exclude = append(c.Search.Exclude, arg.Text)
		default:
			namesPath = namesPath || arg.Flag == "" && arg.Role != catalog.Value
		}
	}
	if len(c.Search.Patterns) > 0 && c.Has("-v", "--invert-match", "--passthru", "--passthrough") {
		c.Search.Patterns = []string{"."}
	}
	if c.Default != "" && !namesPath {
		c.addDefaultOperand()
	}
}

// addDefaultOperand supplies the path that the program takes when it is given none.
func (c *command) addDefaultOperand() {
	role := catalog.Value
	for last := range strings.FieldsSeq(c.Meaning.Operands) {
		role = catalog.Role(strings.TrimSuffix(last, "..."))
	}
	// A search that minds hidden files, as rg does, reads a pipe rather than the folder. `grep -r` never does.
	prefersPipe := c.Piped && c.Traits.Has(catalog.SkipsHidden|catalog.Hidden)
	searchesFolder := c.Recursive && !prefersPipe
	if role != catalog.Read || searchesFolder {
		c.Args = append(c.Args, catalog.Arg{Role: role, Text: c.Default, Index: -1})
	}
}
