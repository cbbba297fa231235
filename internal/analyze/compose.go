package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/analyze/task"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// stackFlags are the flags that keep a Compose command to its own stack: those before the verb, and those after it.
const (
	stackFlags = "-f --file --env-file --project-directory --profile --ansi --progress --parallel --compatibility " +
		"--verbose -c --context"
	verbFlags = `-d --detach --build --no-build --no-deps --force-recreate --no-recreate --always-recreate-deps
		--remove-orphans --wait --wait-timeout -t --timeout --pull --quiet-pull --quiet-build -q --quiet --no-color
		--no-log-prefix --timestamps --abort-on-container-exit --abort-on-container-failure --exit-code-from --scale
		--attach --no-attach -y --yes -f --force -s --stop --signal --ignore-pull-failures --ignore-buildable
		--rm -T --no-TTY --no-tty --tty -i --interactive -e --env -u --user -w --workdir --index --name
		--service-ports -P --use-aliases --entrypoint --no-start`
)

// stackCommand is a Compose command, with its flags before and after the verb told apart.
type stackCommand struct {
	*command
	global, own catalog.Parsed
	stack       task.Stack
}

// controlStack records a Compose command: as the agent's own work where it keeps to the project's stack on this
// machine, and otherwise with the reason why it does not.
func (c *command) controlStack(e effect.Effect) {
	s := stackCommand{command: c}
	verb := c.Subcommand[len(c.Subcommand)-1]
	verbAt := 0
	for i, word := range c.Words[1:] {
		isValue := slices.ContainsFunc(c.Args, func(arg catalog.Arg) bool { return arg.Index == i })
		if verbAt = i; word.Text == verb && !isValue {
			break
		}
	}
	for _, arg := range c.Args {
		if arg.Index < verbAt {
			s.global.Args = append(s.global.Args, arg)
		} else {
			s.own.Args = append(s.own.Args, arg)
		}
	}
	var inside *effect.Analysis
	doubt := s.doubt()
	if doubt == "" && slices.Contains(strings.Fields(c.Meaning.Operands), string(catalog.RemoteCommand)+"...") {
		if inside = s.inside(verb == "run"); inside == nil {
			doubt = "runs something there that would need approval outside it"
		}
	}
	if doubt != "" {
		if e.Note == "" {
			e.Note = "works on a Compose stack, and " + doubt
		}
		c.a.add(e)
		return
	}
	e.Action, e.Target = effect.OwnService, path.Base(s.stack.Dir)
	c.a.add(e)
	if inside != nil {
		c.adopt(inside)
	}
}

// vetStackBuild objects to a Compose build that would send the project to another machine's engine.
func (c *command) vetStackBuild() {
	if c.Grammar != "compose" || !c.Performs(effect.Build) {
		return
	}
	s := stackCommand{command: c}
	if !c.a.isLocalEngine(lastOf(valuesOf(&c.Parsed, "-c", "--context")), s.getenv) {
		c.Report(effect.Service, "builds with an engine that may be on another machine")
	}
}

func valuesOf(flags *catalog.Parsed, names ...string) (values []string) {
	for _, arg := range flags.Args {
		if slices.Contains(names, arg.Flag) {
			values = append(values, arg.Text)
		}
	}
	return values
}

func lastOf(values []string) string {
	if len(values) == 0 {
		return ""
	}
	return values[len(values)-1]
}

// doubt says why the command is not one about the project's own stack, or is "".
func (s *stackCommand) doubt() string {
	if doubt := s.doubtWords(); doubt != "" {
		return doubt
	}
	s.stack = task.ReadStack(task.StackRequest{
		Dir: s.Dir(), Files: valuesOf(&s.global, "-f", "--file"), EnvFiles: valuesOf(&s.global, "--env-file"),
		ProjectDir: lastOf(valuesOf(&s.global, "--project-directory")), Getenv: s.getenv,
	}, taskFiles{s.a, s.Part})
	isElsewhere := func(file string) bool {
		resolved := s.a.files.Resolve(file, true)
		return !effect.Known(resolved) || s.a.places.Location(resolved) != effect.Project
	}
	names := valuesOf(&s.global, "--env-file", "--profile")
	for _, file := range s.stack.Files {
		names = append(names, strings.TrimPrefix(file, s.a.analysis.Project))
	}
	switch {
	case len(s.stack.Doubts) > 0:
		return s.stack.Doubts[0]
	case !s.a.isLocalEngine(lastOf(valuesOf(&s.global, "-c", "--context")), s.stack.Getenv):
		return "its engine may be on another machine"
	case slices.ContainsFunc(slices.Concat(s.stack.Files, s.stack.Paths, []string{s.stack.Dir}), isElsewhere):
		return "uses files from outside the project"
	case slices.ContainsFunc(names, s.a.options.Sites.NamesProd):
		return "may be meant for production"
	default:
		return s.doubtServices()
	}
}

func (s *stackCommand) doubtWords() string {
	for _, arg := range s.global.Args {
		if !text.Among(arg.Flag, stackFlags) || !effect.Known(arg.Text) {
			return "is given " + arg.Flag
		}
	}
	for _, arg := range s.own.Args {
		if arg.Flag != "" && !text.Among(arg.Flag, verbFlags) {
			return "is given " + arg.Flag
		}
		if arg.Flag == "" && !effect.Known(arg.Text) {
			// It could be a flag such as --volumes.
			return "is given unknown text"
		}
	}
	for _, assignment := range s.State.Environ() {
		if name, _, _ := strings.Cut(assignment, "="); !effect.Known(name) || name == "COMPOSE_PROJECT_NAME" {
			return "is given variables that may choose another stack"
		}
	}
	return ""
}

// getenv looks at what the call sets, and then at the hook's environment, which the shell's is most like.
func (s *stackCommand) getenv(name string) (string, bool) {
	if value, set := s.State.Exported(name); set {
		return value.Text, true
	}
	if name == "PWD" {
		return s.Dir(), true
	}
	value := s.a.ws.Getenv(name)
	return value, value != ""
}

// doubtServices looks at what the services run. Files that are committed are trusted as the project's tasks are.
// Others could bring in anyone's image, as a changed manifest could any package.
func (s *stackCommand) doubtServices() string {
	isChanged := slices.ContainsFunc(s.stack.Files, func(file string) bool {
		return !s.a.losses.IsCommitted(s.a.files.Resolve(file, true))
	})
	destroys := func(e effect.Effect) bool { return e.Kind() == "destroy" || e.Kind() == "remote" }
	for _, service := range s.stack.Services {
		isStrangers := service.Source == "" && (strings.Contains(service.Image, "/") || !effect.Known(service.Image))
		if isChanged && isStrangers {
			return "takes an image from a file that is not committed as it stands"
		}
		for _, line := range []string{service.Entrypoint + " " + service.Command, service.Healthcheck} {
			switch {
			case strings.TrimSpace(line) == "":
			case isChanged && s.asIfOutside(s.folderOf(service.Name), shell.Text(line)) == nil:
				return "takes a command from a file that is not committed as it stands"
			case slices.ContainsFunc(s.examineRemote([]shell.Data{shell.Text(line)}).Effects, destroys):
				return "its service " + service.Name + " destroys or publishes something"
			}
		}
	}
	return ""
}

// folderOf is the folder of the project that a service's working directory is most likely a copy of.
func (s *stackCommand) folderOf(name string) string {
	for _, service := range slices.Backward(s.stack.Services) {
		if service.Name == name && service.Source != "" {
			return service.Source
		}
	}
	return s.stack.Dir
}

// inside analyses what exec or run starts in a container. It is nil unless that is everyday work.
func (s *stackCommand) inside(startsAnew bool) *effect.Analysis {
	operands, words := s.own.Operands(), s.Wrapped()
	if len(operands) == 0 {
		return nil
	}
	entrypoint, command, exists := "", "", false
	for _, service := range s.stack.Services {
		if service.Name != operands[0].Text {
			continue
		}
		if exists = true; service.Inherits && startsAnew {
			return nil
		}
		if service.Entrypoint != "" {
			entrypoint = service.Entrypoint
		}
		if service.Command != "" {
			command = service.Command
		}
	}
	if given := valuesOf(&s.own, "--entrypoint"); len(given) > 0 {
		entrypoint, command = lastOf(given), ""
	}
	if !startsAnew {
		entrypoint, command = "", ""
	}
	if len(words) > 0 {
		command = `"$@"`
	}
	dir := s.folderOf(operands[0].Text)
	if s.own.Has("-w", "--workdir") {
		dir = effect.Hole
	}
	line := strings.TrimSpace(entrypoint + " " + command)
	if !exists || line == "" {
		return nil
	}
	return s.asIfOutside(dir, shell.Text(line), words...)
}

// asIfOutside analyses a container's command line as if it ran in a folder of the project, whose tasks and scripts the
// container has too. The result is nil unless all of it is everyday work.
func (s *stackCommand) asIfOutside(dir string, line shell.Data, args ...shell.Data) *effect.Analysis {
	changesProject := false
	s.a.files.Below(s.a.analysis.Project, func(_ string, change *overlay.Change) {
		changesProject = changesProject || !change.Ensured
	})
	if changesProject && len(args) > 0 || s.a.depth >= maxNesting/2 {
		// The analysis below sees the files as they are on disk.
		return nil
	}
	options := s.a.options
	options.Work = nil
	there := newAnalyzer(s.a.ws, options, s.a.analysis.Project, nil)
	there.depth = maxNesting / 2
	inv := shell.Invocation{State: shell.NewState(dir), Stdin: s.Stdin, Piped: s.Piped, PipedFrom: -1}
	inv.Stdin.From, inv.Part = -1, there.Begin(&inv)
	for _, assignment := range valuesOf(&s.own, "-e", "--env") {
		name, value, assigns := strings.Cut(assignment, "=")
		if !assigns {
			value = effect.Hole
		}
		there.export(&inv, name, shell.Text(value))
	}
	args = slices.Clone(args)
	for i := range args {
		args[i].From = -1
	}
	there.Show(&inv, there.runInline(&inv, shellLanguage, line, args))
	there.losses.Settle(there.analysis.Effects)
	for i := range there.analysis.Effects {
		if !isEveryday(there.analysis, &there.analysis.Effects[i]) || there.files.Exhausted() {
			return nil
		}
	}
	return there.analysis
}

// isEveryday reports whether an effect is as harmless in a container as in the project. A container's files
// may be a database's, so only a task or a build may change those that are not temporary.
func isEveryday(analysis *effect.Analysis, e *effect.Effect) bool {
	switch e.Action {
	case effect.Build, effect.RunProject, effect.InstallDeclared, effect.Query:
		return !e.Flow.Has(effect.FromSecret)
	case effect.Fetch, effect.Send:
		return e.Place.Has(effect.Loopback)
	case effect.Read:
		return !strings.HasPrefix(e.Target, "/run/secrets") && !strings.HasPrefix(e.Target, "/var/run/secrets")
	}
	if !e.ChangesFile() {
		return e.Nature().Harmless
	}
	isProjectsWork := slices.ContainsFunc(analysis.Effects, func(other effect.Effect) bool {
		return other.Part == e.Part && (other.Action == effect.Build || other.Action == effect.Check)
	})
	for part := e.Part; part >= 0; part = analysis.Parts[part].Parent {
		isProjectsWork = isProjectsWork || analysis.Parts[part].Via != ""
	}
	return e.Loss == nil && (e.Place == effect.Temp || e.Place == effect.Project && isProjectsWork)
}

// adopt makes what runs in a container part of the call, so that a person's own rules and the lock see it.
func (c *command) adopt(inside *effect.Analysis) {
	inside.Effects = slices.DeleteFunc(inside.Effects, func(e effect.Effect) bool { return e.ChangesFile() })
	first := len(c.a.analysis.Parts)
	merge(c.a.analysis, inside)
	for i := first; i < len(c.a.analysis.Parts); i++ {
		part := &c.a.analysis.Parts[i]
		if part.Background, part.InContainer = false, true; part.Parent < 0 {
			part.Parent = c.Part
		}
	}
}
