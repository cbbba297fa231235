package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/shell"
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
		return output
	}
	c.reportDoubts()
	c.readInputs()
	c.network()
	c.act()
	c.runCode()
	c.writeOutputs()
	output := c.output()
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

func (c *command) does(action effect.Action) bool {
	return strings.Contains(" "+c.Does+" ", " "+string(action)+" ")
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
	c.recursive = c.Traits.Has(catalog.Recursive)
	c.Bounded = c.Bounded || c.Traits.Has(catalog.Bounded)
	c.search.skipsHidden = c.Traits.Has(catalog.SkipsHidden) && !c.Traits.Has(catalog.Hidden)
	namesPath := false
	for _, arg := range c.Args {
		switch arg.Role {
		case catalog.Dir:
			c.dir, _ = c.a.Chdir(c.dir, c.word(arg))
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

func (c *command) readInputs() {
	hasDestination := slices.ContainsFunc(c.Args, func(arg catalog.Arg) bool { return arg.Role == catalog.Dest || arg.Role == catalog.DestDir })
	for _, arg := range c.Args {
		switch word := c.word(arg); {
		case c.isRemotePath(arg):
		case arg.Role == catalog.List:
			c.a.read(c.access, effect.List, word)
		case arg.Role == catalog.Load, arg.Role == catalog.Manifest, arg.Role == catalog.Read && c.Traits.Has(catalog.Quiet):
			c.load(word)
		case arg.Role == catalog.Read, arg.Role == catalog.Copy && !hasDestination:
			c.take(c.a.read(c.access, effect.Read, word))
			c.foreign = c.foreign || c.does(effect.Build) && !c.isProjects(word)
		case arg.Role == catalog.Plugin:
			c.plugin(word)
		case arg.Role == catalog.Revision:
			c.revision(word)
		case arg.Role == catalog.GitSetting:
			key, value, _ := strings.Cut(arg.Text, "=")
			c.gitSetting(key, value)
		}
	}
	if c.inputs == 0 && !c.Traits.Has(catalog.Quiet) {
		c.input = c.Invocation.Stdin
	}
}

func (c *command) take(content shell.Data) {
	if c.inputs++; c.inputs == 1 {
		c.input = content
		return
	}
	c.input = shell.Join([]shell.Data{c.input, content}, "")
	c.input.Is &^= shell.Copy
}

// load keeps where a file came from, so that an unpacked download stays one, but not its secrets.
func (c *command) load(word shell.Data) {
	content := c.a.read(c.access, effect.Load, word)
	if len(c.a.files.changed) > 0 && content.Text == "" {
		content, _, _ = c.a.files.written(c.a.locate(c.dir, word.Text, true).real)
	}
	if foreign := content.Flow & (effect.FromDownload | effect.FromDecoding); foreign != 0 {
		c.take(shell.Data{Text: effect.Hole, Flow: foreign})
	}
	c.foreign = c.foreign || c.does(effect.Build) && !c.isProjects(word)
}

func (c *command) isProjects(word shell.Data) bool {
	return c.a.places.Location(c.a.locate(c.dir, word.Text, true).real) == effect.Project
}

func (c *command) plugin(word shell.Data) {
	at := c.a.locate(c.dir, word.Text, true)
	content, _, _ := c.a.files.written(at.real)
	if strings.Contains(word.Text, "://") {
		content.Flow |= effect.FromDownload
	}
	if c.a.runsForeignCode(c.Part, content) || word.Text != "/dev/null" && (word.Pipe != nil || !c.isProjects(word) || strings.Contains(at.real, effect.Hole)) {
		c.foreign = true
		c.a.add(effect.Effect{Action: effect.UnknownCode, Part: c.Part, Target: at.real, Note: "loads code from outside the project: " + at.spelled})
	}
}

// act records the entry's own actions, and those that its flags add.
func (c *command) act() {
	for action := range strings.FieldsSeq(c.Does) {
		c.perform(effect.Effect{Action: effect.Action(action), Note: c.Note, DryRun: c.DryRun})
	}
	for _, added := range c.Added {
		e := effect.Effect{Action: added.Action}
		if e.IsUnknown() || e.IsObscured() {
			e.Note = "uses " + added.Flag + ", whose effect is not followed"
		}
		c.perform(e)
	}
	for _, word := range c.wordsOf(catalog.Package) {
		if local := word.Text == "." || strings.HasPrefix(word.Text, "./") || strings.HasPrefix(word.Text, ".[") || strings.HasPrefix(word.Text, "/"); !local || !c.isProjects(word) {
			c.perform(effect.Effect{Action: effect.InstallAdd, Target: word.Text})
		}
	}
	for _, word := range c.wordsOf(catalog.PID) {
		if !word.Is.Has(shell.OwnJob) && !strings.HasPrefix(word.Text, "%") {
			c.perform(effect.Effect{Action: effect.Signal, Target: word.Text})
		}
	}
	c.discardPaths(c.wordsOf(catalog.Discard))
	for _, word := range c.wordsOf(catalog.Worktree) {
		c.addWorktree(word)
	}
}

func (c *command) perform(e effect.Effect) {
	e.Part = c.Part
	switch kind := e.Kind(); {
	case e.Action == effect.InstallDeclared || e.Action == effect.InstallAdd:
		c.install(&e)
	case e.Action == effect.GitPrompt && c.hasScriptedEditor():
		return
	case e.Action == effect.Build || e.Action == effect.Check || e.Action == effect.RunProject:
		c.a.built = c.a.built || e.Action == effect.Build && !c.foreign
		c.a.runsProject(c.Invocation, e.Action, e.Note)
		return
	case e.Action == effect.DiscardWork:
		c.discardAll(e)
		return
	case kind == "remote" || kind == "send" || kind == "destroy" || kind == "query":
		leaving := c.leaving(kind != "query")
		e.Flow, e.Origin = leaving.Flow&effect.FromSecret, leaving.Origin
		if kind == "destroy" {
			c.a.reveal(c.Part, shell.Data{Flow: leaving.Flow & effect.FromSecretFile, Origin: leaving.Origin, From: leaving.From}, "copies")
		}
	}
	c.a.add(e)
}

// leaving gathers what a client hands to its service. A secret in a query's arguments may be only its login.
func (c *command) leaving(writes bool) shell.Data {
	leaving := c.sent
	if writes {
		leaving.Absorb(c.input)
	}
	for _, arg := range c.Args {
		if word := c.word(arg); writes && word.Flow.Has(effect.FromSecretFile) && arg.Role != catalog.Header {
			leaving.Absorb(word)
		}
	}
	return leaving
}

func (c *command) writeOutputs() {
	var content shell.Data
	for _, arg := range c.Args {
		action := fileAction(arg.Role)
		if action == "" || c.isRemotePath(arg) {
			continue
		}
		word := c.word(arg)
		switch {
		case action == effect.Delete && c.Traits.Has(catalog.OnlyEmpty):
			use := c.access
			use.recursive = false
			word.Glob = "?"
			c.a.alter(use, action, word)
		case action == effect.Delete || action == effect.Chmod:
			c.a.alter(c.access, action, word)
		case action == effect.Empty:
			c.a.write(c.access, action, word, shell.Data{})
		case word.Text != "-":
			if content.Text == "" {
				content = c.product()
			}
			c.writeOutput(action, word, content)
		}
	}
	if c.Traits.Has(catalog.Unpacks) {
		c.writeOutput(effect.Create, shell.Text("."), c.product())
		if at := c.a.locate(c.dir, ".", true); c.a.marks(at).Has(effect.Vital) {
			c.a.add(effect.Effect{Action: effect.Write, Part: c.Part, Target: at.real, Place: effect.Outside, Exists: true, Note: "may overwrite any file below " + at.real})
		}
	}
	c.transferFiles()
}

func (c *command) writeOutput(action effect.Action, word, content shell.Data) {
	if action == effect.Create || action == effect.Edit {
		content.Flow &^= effect.FromSecretValue
	}
	if action == effect.Write && c.does(effect.Build) && path.Ext(word.Text) == "" {
		content.Text = compiled + effect.Hole
	}
	c.a.write(c.access, action, word, content)
	if (c.does(effect.Build) || c.does(effect.Check)) && !c.foreign && c.isProjects(shell.Text(".")) {
		if made := c.a.files.changed[c.a.locate(c.dir, word.Text, true).real]; made != nil {
			made.built = true
		}
	}
}

func fileAction(role catalog.Role) effect.Action {
	switch role {
	case catalog.Write:
		return effect.Write
	case catalog.Edit:
		return effect.Edit
	case catalog.Append:
		return effect.Append
	case catalog.Empty:
		return effect.Empty
	case catalog.Create:
		return effect.Create
	case catalog.Delete:
		return effect.Delete
	case catalog.Chmod:
		return effect.Chmod
	default:
		return ""
	}
}

func (c *command) transferFiles() {
	t := transfer{access: c.access, noClobber: c.Traits.Has(catalog.NoClobber), contents: c.Traits.Has(catalog.RemotePaths)}
	var sources []shell.Data
	var dest *catalog.Arg
	var remoteSources []string
	for i, arg := range c.Args {
		switch arg.Role {
		case catalog.Copy, catalog.Move, catalog.Link:
			if t.how = arg.Role; c.isRemotePath(arg) {
				remoteSources = append(remoteSources, arg.Text)
			} else {
				sources = append(sources, c.word(arg))
			}
		case catalog.Dest, catalog.DestDir:
			dest, t.intoDir = &c.Args[i], arg.Role == catalog.DestDir
		default:
		}
	}
	switch {
	case dest == nil && t.how == catalog.Link:
		c.a.transfer(t, sources, shell.Text("./"))
	case dest == nil && t.how == catalog.Move:
		// The destination is among the words of a listing, or is not known.
		for _, source := range sources {
			c.a.alter(c.access, effect.Move, source)
		}
	case dest == nil:
	case c.isRemotePath(*dest):
		c.upload(t, sources, dest.Text)
	default:
		c.a.transfer(t, sources, c.word(*dest))
		for _, source := range remoteSources {
			c.download(source, c.word(*dest))
		}
	}
}
