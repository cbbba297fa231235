package task

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// The files and folders of one level, the strongest first.
const (
	miseFiles = "mise.toml .mise.toml .rtx.toml mise/config.toml .mise/config.toml .config/mise.toml " +
		".config/mise/mise.toml .config/mise/config.toml"
	miseFolders = "mise-tasks .mise-tasks mise/tasks .mise/tasks .config/mise/tasks"
)

// miseProject is every mise configuration at or above a directory.
type miseProject struct {
	*resolver
	tasks   []miseTask
	configs []miseTask
	ran     map[string]bool
}

// miseTask is a table from a TOML file, or a script with the settings in its comments.
type miseTask struct {
	field
	file, root string
	isScript   bool
}

func (r *resolver) mise() {
	m := &miseProject{resolver: r, ran: map[string]bool{}}
	for _, dir := range upwards(r.Dir) {
		m.load(dir)
	}
	r.plan.Found = len(m.configs)+len(m.tasks) > 0
	for words := r.Words; ; {
		end := slices.Index(words, ":::")
		if end < 0 {
			end = len(words)
		}
		call := withoutSeparator(words[:end])
		if len(call) == 0 {
			call = []string{"default"}
		}
		if !m.run(call[0], call[1:]) {
			r.missing(call[0])
		}
		if end == len(words) {
			return
		}
		words = words[end+1:]
	}
}

// fileNames lists the configuration files of one level, the strongest first.
func (m *miseProject) fileNames(root string) (names []string) {
	endings := []string{".local.toml", ".toml"}
	for environment := range strings.SplitSeq(m.Env["MISE_ENV"], ",") {
		if environment != "" {
			endings = slices.Insert(endings, 0, "."+environment+".local.toml", "."+environment+".toml")
		}
	}
	for _, ending := range endings {
		for name := range strings.FieldsSeq(miseFiles) {
			names = append(names, strings.TrimSuffix(name, ".toml")+ending)
		}
	}
	for _, folder := range []string{"mise", ".mise", ".config/mise"} {
		names = append(names, m.glob(root, folder+"/conf.d/*.toml")...)
	}
	return names
}

func (m *miseProject) load(root string) {
	includes := strings.Fields(miseFolders)
	for _, name := range m.fileNames(root) {
		if file, ok := m.first(root, name); ok {
			config := m.parseTOML(file)
			m.configs = append(m.configs, miseTask{field: field{tree: config}, file: file.path, root: root})
			m.addTables(config.get("tasks"), file.path, root)
			includes = append(includes, config.get("task_config", "includes").texts()...)
		}
	}
	for _, include := range includes {
		if path.Ext(include) == ".toml" {
			if file, ok := m.first(root, include); ok {
				m.addTables(m.parseTOML(file), file.path, root)
			}
			continue
		}
		for _, file := range m.glob(root, include+"/**/*") {
			name := strings.TrimPrefix(file, absolute(root, include)+"/")
			name = strings.TrimSuffix(strings.TrimSuffix(name, path.Ext(name)), "/_default")
			// A folder is no task. A script that cannot be read is one, and is judged when it is run.
			content, err := m.files.Read(file)
			if !errors.Is(err, workspace.ErrNotRegular) && !errors.Is(err, workspace.ErrNotFound) {
				task := field{strings.ReplaceAll(name, "/", ":"), m.scriptSettings(source{file, content})}
				m.tasks = append(m.tasks, miseTask{field: task, file: file, root: root, isScript: true})
			}
		}
	}
}

func (m *miseProject) addTables(tasks tree, file, root string) {
	for _, task := range tasks.fields {
		m.tasks = append(m.tasks, miseTask{field: task, file: file, root: root})
	}
}

func (m *miseProject) scriptSettings(file source) tree {
	var settings strings.Builder
	for line := range strings.Lines(file.text) {
		comment := strings.TrimLeft(line, "#/ ")
		for _, mark := range [...]string{"MISE ", "[MISE] ", "mise "} {
			setting, isMarked := strings.CutPrefix(comment, mark)
			isProse := mark == "mise " && !strings.Contains(setting, "=")
			if isMarked && comment != line && !isProse {
				settings.WriteString(setting)
			}
		}
	}
	return m.parseTOML(source{file.path, settings.String()})
}

// run adds the tasks that a name or pattern selects, and reports whether there are any.
func (m *miseProject) run(pattern string, args []string) bool {
	if !m.enter() {
		return true
	}
	defer m.leave()
	// The nearest folder that defines a name hides those above it.
	roots := map[string]string{}
	for _, task := range m.tasks {
		isNamed := matches(pattern, task.name) || task.isScript && matches(task.name+".*", pattern) ||
			slices.Contains(task.get("alias").texts(), pattern)
		if !isNamed || cmp.Or(roots[task.name], task.root) != task.root {
			continue
		}
		roots[task.name] = task.root
		if key := quoteAll(append([]string{task.file, task.name}, args...)); !m.ran[key] {
			m.ran[key] = true
			m.runTask(task, args)
		}
	}
	return len(roots) > 0
}

func (m *miseProject) runTask(task miseTask, args []string) {
	step := Step{Task: task.name, Files: []string{task.file}, Dir: task.root}
	dir := task.get("dir").text
	for _, config := range slices.Backward(m.configs) {
		m.setEnv(config, &step)
		if config.root == task.root && task.get("dir").isEmpty() {
			dir = cmp.Or(config.get("task_config", "dir").text, dir)
		}
	}
	m.setEnv(task, &step)
	step.Dir = m.inHome(task.root, m.render(dir, task))
	m.runOthers(task, task.get("depends").list())
	commands := task.get("run").list()
	if task.fields == nil {
		commands = task.list()
	}
	if file := task.get("file").text; task.isScript {
		commands = []tree{{text: quote(task.file)}}
	} else if file != "" {
		commands = []tree{{text: quote(absolute(task.root, m.render(file, task)))}}
	}
	for i, command := range commands {
		if command.fields != nil {
			m.runOthers(task, slices.Concat(command.get("tasks").list(), []tree{command}))
			continue
		}
		body := m.render(command.text, task)
		interpreter := shebang(strings.TrimSpace(body))
		if shell := task.get("shell").text; shell != "" && interpreter == nil {
			m.requireShell(strings.Fields(shell))
		}
		if step.Shell = script(interpreter, body); interpreter != nil {
			step.Args = args
		} else if i == len(commands)-1 {
			step.Shell = withArguments(body, args)
		}
		if !m.DryRun {
			m.add(step)
		}
	}
	m.runOthers(task, task.get("depends_post").list())
}

func (m *miseProject) runOthers(task miseTask, others []tree) {
	for _, other := range others {
		words := append(strings.Fields(m.render(other.text+other.get("task").text, task)), other.get("args").texts()...)
		if len(words) > 0 && !m.run(words[0], words[1:]) && !strings.Contains(words[0], "*") {
			m.unclear("depends on a task that is not found")
		}
	}
}

func (m *miseProject) setEnv(owner miseTask, step *Step) {
	for _, table := range owner.get("env").list() {
		for _, variable := range table.fields {
			if variable.name != "_" {
				step.Env = append(step.Env, variable.name+"="+m.render(variable.text+variable.get("value").text, owner))
			}
		}
		for _, sourced := range table.get("_", "source").list() {
			file := absolute(owner.root, m.render(sourced.text+sourced.get("path").text, owner))
			m.add(Step{Task: step.Task, Files: []string{owner.file}, Dir: owner.root, Shell: ". " + quote(file)})
		}
	}
}

func (m *miseProject) render(template string, owner miseTask) string {
	if strings.Contains(template, "{%") {
		m.unclear("uses template logic that is not followed")
	}
	return m.fill(template, func(action string) string {
		if name, ok := strings.CutPrefix(action, "env."); ok && isIdentifier(name) {
			return m.environment(name)
		}
		if name, ok := strings.CutPrefix(action, "vars."); ok {
			for _, config := range m.configs {
				if value, ok := config.get("vars").lookup(name); ok {
					return m.render(value.text, config)
				}
			}
		}
		switch {
		case action == "config_root":
			return owner.root
		case action == "cwd":
			return m.Dir
		case strings.Contains(action, "exec("):
			m.unclear("runs a command from a template")
		}
		return effect.Hole
	})
}
