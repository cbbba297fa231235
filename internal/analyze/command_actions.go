package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/grammar"
	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// act records the entry's own actions, and those that its flags add.
func (c *command) act() {
	for action := range strings.FieldsSeq(c.Does) {
		c.perform(effect.Effect{Action: effect.Action(action), Note: c.Note, DryRun: c.DryRun})
	}
	c.performAdded()
	for _, word := range c.WordsOf(catalog.Package) {
		isPath := word.Text == "." || strings.HasPrefix(word.Text, "./") || strings.HasPrefix(word.Text, "/")
		isProjectWithExtras := strings.HasPrefix(word.Text, ".[")
		if local := isPath || isProjectWithExtras; !local || !c.isProjects(word) {
			c.perform(effect.Effect{Action: effect.InstallAdd, Target: word.Text})
		}
	}
	for _, word := range c.WordsOf(catalog.PID) {
		if !grammar.IsOwnJob(word) {
			c.perform(effect.Effect{Action: effect.Signal, Target: grammar.ProcessOf(word)})
		}
	}
	c.git().DiscardPaths(c.WordsOf(catalog.Discard))
	for _, word := range c.WordsOf(catalog.Worktree) {
		c.addWorktree(word)
	}
	c.git().Follow()
}

func (c *command) performAdded() {
	for _, added := range c.Added {
		e := effect.Effect{Action: added.Action}
		if e.IsUnknown() || e.IsObscured() {
			e.Note = "uses " + added.Flag + ", whose effect is not followed"
		}
		if e.Action == effect.SkipChecks {
			e.Target = added.Flag
		}
		c.perform(e)
	}
}

func (c *command) perform(e effect.Effect) {
	e.Part = c.Part
	switch kind := e.Kind(); {
	case e.Action == effect.InstallDeclared || e.Action == effect.InstallAdd:
		c.install(&e)
	case e.Action == effect.Signal:
		c.signal(e)
		return
	case e.Action == effect.Service && c.Grammar == "compose":
		c.controlStack(e)
		return
	case e.Action == effect.GitPrompt && c.git().HasScriptedEditor():
		return
	case e.Action == effect.Build || e.Action == effect.Check || e.Action == effect.RunProject:
		c.a.built = c.a.built || e.Action == effect.Build && !c.foreign
		c.noteCompiled()
		c.a.runsProject(c.Invocation, e.Action, e.Note)
		return
	case e.Action == effect.InstallGlobal && slices.ContainsFunc(c.Words, namesFairlead):
		e.Action = effect.EditSettings
	case e.Action == effect.GitLocal || e.Action == effect.GitSwitch:
		c.a.worksIn(c.Invocation)
		for _, arg := range c.Args {
			if arg.Flag == "--git-dir" || arg.Flag == "--work-tree" {
				c.a.worksIn(&shell.Invocation{Part: c.Part, State: c.State.WithDir(overlay.Join(c.Dir(), arg.Text))})
			}
		}
	case e.Action == effect.DiscardWork:
		c.git().DiscardAll(e)
		return
	case kind == "remote" || kind == "send" || kind == "destroy" || kind == "query":
		leaving := c.leaving(kind != "query")
		e.Flow, e.Origin = leaving.Secrets(), leaving.Origin
		if kind == "destroy" {
			c.a.reveal(c.Part, shell.Data{
				Flow: leaving.Flow & effect.FromSecretFile, Origin: leaving.Origin, From: leaving.From,
			}, "copies")
		}
	}
	if e.Action == effect.Login {
		c.aimLogin(&e)
	}
	for _, aimed := range c.git().Aim(e) {
		c.a.add(aimed)
	}
}

func namesFairlead(word shell.Data) bool { return path.Base(word.Text) == "fairlead" }

// leaving gathers what a client hands to its service. A piece of a secret in a query's arguments may be only its login.
func (c *command) leaving(writes bool) shell.Data {
	leaving := c.sent
	if writes {
		leaving.Absorb(c.input)
	}
	for _, arg := range c.Args {
		word := c.Word(arg)
		isSent := writes || word.Is.Has(shell.Copy)
		if isSent && word.Flow.Has(effect.FromSecretFile) && arg.Role != catalog.Header {
			leaving.Absorb(word)
		}
	}
	return leaving
}

// install refines an install by where it goes and by the state of its manifest.
func (c *command) install(e *effect.Effect) {
	environment, activated := c.State.Exported("VIRTUAL_ENV")
	isSystem := activated && (environment.Text == "/usr/local" ||
		c.a.marks(c.a.locate(c.Dir(), environment.Text, true)).Has(effect.Vital))
	lacksEnvironment := c.Traits.Has(catalog.NeedsVenv) && !activated && c.a.ws.Getenv("VIRTUAL_ENV") == ""
	if isSystem || lacksEnvironment {
		e.Action, e.Note = effect.InstallGlobal, "installs outside a virtual environment"
	}
	if e.Action != effect.InstallDeclared {
		return
	}
	manifests := c.manifests()
	if at := slices.IndexFunc(manifests, c.a.isUnvouchedManifest); at >= 0 {
		e.Action, e.Note = effect.InstallAdd, "installs from "+path.Base(manifests[at])+", which is not committed as it stands"
	} else if !c.isProjects(shell.Text(".")) {
		e.Action = effect.InstallGlobal
	}
}

// manifests are those that the command names, or else the nearest of the program's usual ones.
func (c *command) manifests() (manifests []string) {
	for _, word := range c.WordsOf(catalog.Manifest) {
		manifests = append(manifests, c.a.locate(c.Dir(), word.Text, true).Real)
	}
	for dir := c.a.files.Resolve(c.Dir(), true); len(manifests) == 0 && dir != path.Dir(dir); dir = path.Dir(dir) {
		for name := range strings.FieldsSeq(c.Manifests) {
			if c.a.files.Kind(dir+"/"+name) != workspace.Missing {
				manifests = append(manifests, c.a.files.Resolve(dir+"/"+name, true))
			}
		}
		if dir == c.a.analysis.Project {
			break
		}
	}
	return manifests
}

// isUnvouchedManifest picks a manifest that is not the project's, or that is there and not committed as it stands.
func (a *analyzer) isUnvouchedManifest(file string) bool {
	if a.places.Location(file) != effect.Project || !effect.Known(file) {
		return true
	}
	return a.files.Kind(file) != workspace.Missing && !a.losses.IsCommitted(file)
}
