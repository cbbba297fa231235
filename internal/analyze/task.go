package analyze

import (
	"errors"
	"slices"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/analyze/task"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// taskFiles shows the task readers the files as the call has left them.
type taskFiles struct {
	a    *analyzer
	part int
}

var errChanged = errors.New("this call changes it in a way that is not followed")

func (f taskFiles) Read(file string) (string, error) {
	versions := f.a.files.Versions(f.a.files.Resolve(file, true))
	switch {
	case len(versions) == 0:
		return "", workspace.ErrNotFound
	case f.a.runsForeignCode(f.part, versions[0].Data), len(versions) > 1,
		strings.Contains(versions[0].Text, effect.Hole):
		return "", errChanged
	default:
		return versions[0].Text, versions[0].Err
	}
}

func (f taskFiles) Glob(pattern string) []string {
	matches, _ := f.a.Glob("/", pattern, false)
	return matches
}

// inOwnTask reports whether the command at hand comes from task files that are committed and unmodified.
func (a *analyzer) inOwnTask() bool {
	return len(a.taskFiles) > 0 && !slices.ContainsFunc(a.taskFiles, func(file string) bool {
		return !a.losses.IsCommitted(file)
	})
}

// taskWords lists the operands that name tasks and their arguments, with any "--" in its place.
func (c *command) taskWords() (runner string, words []shell.Data, orTool bool) {
	for role := range strings.FieldsSeq(c.Meaning.Operands) {
		if base, detail := catalog.Role(strings.TrimSuffix(role, "...")).Split(); base == catalog.Task {
			runner = detail
		}
	}
	words = literals(strings.Fields(c.Task))
	operand := 0
	for _, arg := range c.Args {
		base, detail := arg.Role.Split()
		namesTask := base == catalog.Task || base == catalog.TaskOrTool
		followsTask := len(words) > 0 && base == catalog.Argument
		isTaskArgument := arg.Flag == "" && (c.Task != "" || followsTask)
		if namesTask || isTaskArgument {
			if operand == c.DashesAt && len(words) > 0 {
				words = append(words, shell.Text("--"))
			}
			words, orTool = append(words, c.Word(arg)), orTool || base == catalog.TaskOrTool
			if base == catalog.Task {
				runner = detail
			}
		}
		if arg.Flag == "" {
			operand++
		}
	}
	if runner == "" && len(words) > 0 {
		runner = string(task.NPM)
	}
	return runner, words, orTool
}

func (c *command) taskRequest(runner string, words []string) task.Request {
	request := task.Request{
		Runner: task.Runner(runner), Dir: c.Dir(), Words: words, Workspaces: shell.Texts(c.WordsOf(catalog.Workspace)),
		AllWorkspaces: c.Traits.Has(catalog.AllWorkspaces), DryRun: c.Traits.Has(catalog.DryRun),
		Env: map[string]string{"HOME": c.a.Getenv("HOME").Text}, Caller: c.a.via, CallerFiles: c.a.taskFiles,
	}
	for _, pair := range c.State.Environ() {
		name, value, _ := strings.Cut(pair, "=")
		request.Env[name] = value
	}
	for i, file := range c.WordsOf(catalog.Taskfile) {
		if i > 0 {
			c.a.Report(c.Part, effect.Obscured, "names several task files, of which only the last is followed")
		}
		if request.File = overlay.Join(c.Dir(), file.Text); file.Text == "-" || strings.HasPrefix(file.Text, "/dev/") {
			content, _ := stream(c.access(), file)
			c.a.files.Record(request.File, &overlay.Change{Kind: workspace.File, Content: content})
		}
	}
	return request
}

func (c *command) runTasks() {
	for name := range strings.FieldsSeq(c.Lifecycle) {
		// A script's own pre and post steps come with it.
		plan := task.Resolve(c.taskRequest(string(task.NPM), []string{name}), taskFiles{c.a, c.Part})
		if len(plan.Missing) == 0 {
			c.runPlan(name, task.Plan{Steps: plan.Steps})
		}
	}
	runner, words, orTool := c.taskWords()
	switch {
	case runner == "" || runner == string(task.NPM) && len(words) == 0:
	case strings.Contains(c.Dir(), effect.Hole):
		c.a.Report(c.Part, effect.Obscured, "runs a task in a directory that is not known")
	case runner == "name":
		for _, word := range words {
			if word.Text != "--" && !strings.Contains(word.Text, "=") {
				c.judgeByName(word.Text)
			}
		}
	case c.Traits.Has(catalog.Separate):
		end := slices.IndexFunc(words, func(word shell.Data) bool { return word.Text == "--" })
		if end < 0 {
			end = len(words)
		}
		for _, name := range words[:end] {
			c.runTask(runner, append([]shell.Data{name}, words[end:]...), orTool)
		}
	default:
		c.runTask(runner, words, orTool)
	}
}

func (c *command) runTask(runner string, words []shell.Data, orTool bool) {
	request := c.taskRequest(runner, shell.Texts(words))
	plan := task.Resolve(request, taskFiles{c.a, c.Part})
	if orTool && len(plan.Missing) > 0 && len(plan.Steps) == 0 && c.runInsteadOfTask(words) {
		return
	}
	if !plan.Found && len(plan.Missing) == 0 && len(plan.Unclear) == 0 {
		plan.Missing = []string{""}
	}
	for _, name := range plan.Missing {
		if c.a.analysis.Parts[c.Part].MissingTask = name; !request.DryRun {
			c.judgeByName(name)
		}
	}
	c.runPlan(strings.Join(request.Words, " "), plan)
	c.inner = append(c.inner, c.product())
}

// runInsteadOfTask follows a word that names no task, for a runner such as bun that then tries a file or a program.
// It reports whether there was one.
func (c *command) runInsteadOfTask(words []shell.Data) bool {
	name := words[0].Text
	_, catalogued := c.a.exactEntry(name)
	isFile := strings.Contains(name, "/") || languageOf(name) != ""
	isProgram := catalogued || c.a.isInstalledTool(c.Dir(), name)
	switch {
	case isFile && languageOf(name) != shellLanguage:
		c.inner = append(c.inner, c.a.runScript(c.Invocation, words[0], "javascript", words[1:]))
	case isFile, isProgram && taskAction(name) == effect.Unknown:
		c.inner = append(c.inner, c.a.wrapped(c.Invocation, words, c.a.Run))
	default:
		return false
	}
	return true
}

func (c *command) runPlan(words string, plan task.Plan) {
	a := c.a
	for _, note := range plan.Unclear {
		if slices.Contains(plan.PastLimits, note) {
			a.Report(c.Part, effect.Limit, note)
		} else {
			a.Report(c.Part, effect.Obscured, note)
		}
	}
	if len(plan.Steps) == 0 {
		return
	}
	a.opening(c.Part, c.Key+"\x00"+c.Dir()+"\x00"+words+"\x00"+plan.Steps[0].Dir+"\x00"+plan.Steps[0].Shell, func() {
		// A step may be skipped as up to date, or after another has failed.
		for _, step := range plan.Steps {
			a.walker.Perhaps(func(*shell.Branch) { c.runStep(step) })
		}
	})
}

func (c *command) runStep(step task.Step) {
	a, inv := c.a, *c.Invocation
	inv.State = inv.State.WithDir(step.Dir)
	params := literals(append([]string{"sh"}, step.Args...))
	inner := a.below(c.Part)
	inner.via, inner.taskFiles, inner.ownCode, inner.editedCode = step.Task, nil, false, false
	// With NAME=value on the command line, the caller may have chosen any word of the recipe.
	overridden := slices.ContainsFunc(c.Words[1:], func(word shell.Data) bool {
		_, value, assigns := strings.Cut(word.Text, "=")
		isProgram := strings.HasPrefix(strings.TrimLeft(step.Shell, "@-+ \t"), value)
		holdsSyntax := strings.ContainsAny(value, ";|&`$")
		return assigns && value != "" && (isProgram || holdsSyntax)
	})
	if !overridden {
		for _, file := range step.Files {
			inner.taskFiles = append(inner.taskFiles, a.files.Resolve(file, true))
		}
	}
	// Holes come from the project's own variables or from arguments, so they are judged where they land.
	a.within(inner, func() {
		for _, pair := range step.Env {
			name, value, _ := strings.Cut(pair, "=")
			a.export(&inv, name, shell.Text(value))
		}
		c.inner = append(c.inner, a.walker.Shell(&inv, shell.Script{Code: step.Shell, Params: params}))
	})
}
