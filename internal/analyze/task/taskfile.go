package task

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/effect"
)

const taskfileNames = "Taskfile.yml taskfile.yml Taskfile.yaml taskfile.yaml " +
	"Taskfile.dist.yml taskfile.dist.yml Taskfile.dist.yaml taskfile.dist.yaml"

// taskfile is a Taskfile, or one that it includes.
type taskfile struct {
	*resolver
	tree
	parent  *taskfile
	paths   []string
	workDir string
	vars    map[string]string
	env     []string
	// overrides are the variables of the command line.
	overrides map[string]string
	ran       map[string]bool
}

func (r *resolver) taskfile() {
	names, args := r.Words, []string(nil)
	if at := slices.Index(names, "--"); at >= 0 {
		names, args = names[:at], names[at+1:]
	}
	overrides := map[string]string{}
	names = slices.DeleteFunc(slices.Clone(names), func(word string) bool {
		name, value, assigns := strings.Cut(word, "=")
		if assigns {
			overrides[name] = value
		}
		return assigns
	})
	if len(names) == 0 {
		names = []string{"default"}
	}
	var root *taskfile
	if file, found := r.locate(strings.Fields(taskfileNames)...); found {
		vars := map[string]string{
			"CLI_ARGS": quoteAll(args), "ROOT_DIR": file.dir(), "USER_WORKING_DIR": r.Dir, "TASK_EXE": "task",
		}
		maps.Copy(vars, overrides)
		root = (&taskfile{resolver: r, vars: vars, overrides: overrides}).load(file, file.dir())
		root.parent = nil
	}
	for _, name := range names {
		if root == nil || !root.run(name, nil) {
			r.missing(name)
		}
	}
}

func (t *taskfile) load(file source, dir string) *taskfile {
	child := &taskfile{
		resolver: t.resolver, tree: t.parseYAML(file), parent: t, paths: append(slices.Clone(t.paths), file.path),
		workDir: dir, vars: maps.Clone(t.vars), overrides: t.overrides, ran: map[string]bool{},
	}
	child.vars["TASKFILE_DIR"] = file.dir()
	step := Step{Task: "vars", Files: child.paths, Dir: dir}
	// Each section may use the other.
	for _, f := range child.get("env").fields {
		child.vars[f.name] = cmp.Or(child.render(f.text, child.vars), effect.Hole)
	}
	for _, f := range child.get("vars").fields {
		child.define(tree{fields: []field{f}}, child.vars, step)
		maps.Copy(child.vars, t.overrides)
	}
	child.env = slices.Concat(t.env, child.exported(child.get("env"), child.vars, step))
	return child
}

// exported evaluates an env section, which yields to the caller's environment.
func (t *taskfile) exported(section tree, vars map[string]string, step Step) []string {
	return slices.DeleteFunc(t.define(section, maps.Clone(vars), step), func(pair string) bool {
		name, _, _ := strings.Cut(pair, "=")
		_, inherited := t.Env[name]
		return inherited
	})
}

// define evaluates a section of variables into vars, and returns them as NAME=value.
func (t *taskfile) define(section tree, vars map[string]string, step Step) (pairs []string) {
	for _, f := range section.fields {
		value := t.render(f.text, vars)
		if f.items != nil || f.fields != nil {
			value = effect.Hole
			step.Shell = t.render(f.get("sh").text, vars)
			t.add(step)
		}
		vars[f.name] = value
		pairs = append(pairs, f.name+"="+value)
	}
	return pairs
}

// run adds a task's commands, and reports whether there is such a task.
func (t *taskfile) run(name string, passed map[string]string) bool {
	if !t.enter() {
		return true
	}
	defer t.leave()
	if fromRoot, ok := strings.CutPrefix(name, ":"); ok {
		for t.parent != nil {
			t = t.parent
		}
		name = fromRoot
	}
	tasks := t.get("tasks")
	if task, ok := tasks.lookup(name); ok {
		t.runTask(name, task, passed)
		return true
	}
	found := false
	for _, task := range tasks.fields {
		matched, ok := wildcard(task.name, name)
		if ok || slices.Contains(task.get("aliases").texts(), name) {
			vars := map[string]string{}
			maps.Copy(vars, passed)
			for i, match := range matched {
				vars["MATCH "+strconv.Itoa(i)] = match
			}
			t.runTask(name, task.tree, vars)
			found = true
		}
	}
	runsIn := func(include field) bool { return t.runIncluded(include, name, passed) }
	return found || slices.ContainsFunc(t.get("includes").fields, runsIn)
}

func (t *taskfile) runIncluded(include field, name string, passed map[string]string) bool {
	namespace, inner, _ := strings.Cut(name, ":")
	if include.get("flatten").text == "true" {
		inner = name
	} else if namespace != include.name && !slices.Contains(include.get("aliases").texts(), namespace) {
		return false
	}
	here := t.vars["TASKFILE_DIR"]
	location := t.inHome(here, t.render(include.text+include.get("taskfile").text, t.vars))
	names := strings.Fields(taskfileNames)
	if ext := path.Ext(location); ext == ".yml" || ext == ".yaml" {
		names = []string{location}
	}
	file, found := t.first(location, names...)
	if !found {
		t.unclear("includes a Taskfile that is not found")
		return false
	}
	dir := t.workDir
	if named := include.get("dir").text; named != "" {
		dir = t.inHome(here, t.render(named, t.vars))
	}
	outer := *t
	outer.vars = maps.Clone(t.vars)
	t.define(include.get("vars"), outer.vars, Step{Task: "vars", Files: t.paths, Dir: t.workDir})
	child := outer.load(file, dir)
	child.parent = t
	return child.run(cmp.Or(inner, "default"), passed)
}

func (t *taskfile) runTask(name string, task tree, passed map[string]string) {
	call := []string{name}
	for _, variable := range slices.Sorted(maps.Keys(passed)) {
		call = append(call, variable, passed[variable])
	}
	key := quoteAll(call)
	if t.ran[key] {
		return
	}
	t.ran[key] = true
	vars := maps.Clone(t.vars)
	maps.Copy(vars, passed)
	vars["TASK"] = name
	// The variables are evaluated in the task's folder, which may in turn be named by one of them.
	dir := func() string { return t.inHome(t.workDir, t.render(task.get("dir").text, vars)) }
	step := Step{Task: name, Files: t.paths, Dir: dir()}
	t.define(task.get("vars"), vars, step)
	step.Dir = dir()
	vars["TASK_DIR"] = step.Dir
	step.Env = slices.Concat(t.env, t.exported(task.get("env"), vars, step))
	for _, dependency := range task.get("deps").list() {
		if dependency.fields == nil {
			dependency = tree{fields: []field{{"task", dependency}}}
		}
		t.loop(dependency, vars, step)
	}
	for _, check := range slices.Concat(task.get("if").list(), task.get("preconditions").list(), task.get("status").list()) {
		step.Shell = t.render(check.text+check.get("sh").text, vars)
		t.add(step)
	}
	commands := slices.Concat(task.get("cmds").list(), task.get("cmd").list())
	if task.fields == nil {
		commands = task.list()
	}
	for _, command := range commands {
		t.loop(command, vars, step)
	}
}

// loop runs a command once, or once for each item of its `for`.
func (t *taskfile) loop(command tree, vars map[string]string, step Step) {
	over, loops := command.lookup("for")
	if !loops {
		t.command(command, vars, step)
		return
	}
	items := []string{effect.Hole}
	if over.items != nil {
		items = over.texts()
	} else if list, ok := vars[over.get("var").text]; ok && over.get("split").isEmpty() {
		items = strings.Fields(list)
	}
	vars = maps.Clone(vars)
	for _, item := range items {
		vars[cmp.Or(over.get("as").text, "ITEM")] = cmp.Or(t.render(item, vars), effect.Hole)
		t.command(command, vars, step)
	}
}

func (t *taskfile) command(command tree, vars map[string]string, step Step) {
	if deferred, ok := command.lookup("defer"); ok {
		command = deferred
	}
	step.Shell = t.render(command.get("if").text, vars)
	t.add(step)
	if called := command.get("task").text; called != "" {
		passed := map[string]string{}
		for _, pair := range t.define(command.get("vars"), maps.Clone(vars), step) {
			name, value, _ := strings.Cut(pair, "=")
			passed[name] = value
		}
		if !t.run(t.render(called, vars), passed) {
			t.unclear("calls a task that is not found")
		}
	} else if !t.DryRun {
		step.Shell = t.render(command.text+command.get("cmd").text, vars)
		t.add(step)
	}
}

func (t *taskfile) render(template string, vars map[string]string) string {
	return t.fill(template, func(action string) string {
		if index, ok := strings.CutPrefix(action, "index .MATCH "); ok {
			return cmp.Or(vars["MATCH "+index], effect.Hole)
		}
		switch action {
		case "OS", "ARCH", "numCPU":
			return effect.NameHole
		case "exeExt":
			return ""
		}
		reference, fallback, hasFallback := strings.Cut(action, "| default ")
		if rest, ok := strings.CutPrefix(action, "default "); ok {
			at := strings.LastIndexByte(rest, ' ') + 1
			reference, fallback, hasFallback = rest[at:], rest[:at], true
		}
		name, ok := strings.CutPrefix(strings.TrimSpace(reference), ".")
		if !ok || !isIdentifier(name) {
			return effect.Hole
		}
		value, set := vars[name]
		if !set && (!hasFallback || t.Env[name] != "") {
			value = t.environment(name)
		}
		if value != "" || !hasFallback {
			return value
		}
		if literal, err := strconv.Unquote(strings.TrimSpace(fallback)); err == nil {
			return literal
		}
		return effect.Hole
	})
}
