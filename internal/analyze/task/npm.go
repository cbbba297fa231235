package task

import (
	"iter"
	"path"
	"regexp"
	"slices"
	"strings"
)

// manifest is a package.json.
type manifest struct {
	source
	tree
}

func (r *resolver) manifest(file source) manifest {
	if path.Ext(file.path) == ".yaml" {
		return manifest{file, r.parseYAML(file)}
	}
	return manifest{file, r.parseJSON(file, "name version scripts workspaces wireit")}
}

func (r *resolver) manifestAt(file string) manifest {
	content, _ := r.read(file)
	return r.manifest(source{file, content})
}

func (r *resolver) npm() {
	words := withoutSeparator(r.Words)
	if len(words) == 0 {
		// Nothing runs, but the plan says whether there is a manifest.
		r.locate("package.json")
		return
	}
	nearest, found := r.locate("package.json", "package.json5", "package.yaml")
	// Only pnpm takes the last two, and the other package managers look further up.
	file, onlyForPNPM := nearest, found && r.File == "" && path.Ext(nearest.path) != ".json"
	if onlyForPNPM {
		file, found = r.locate("package.json")
	}
	ran := false
	if found {
		packages := []manifest{r.manifest(file)}
		if r.AllWorkspaces || len(r.Workspaces) > 0 {
			packages = r.selectPackages(packages[0])
		}
		for _, pkg := range packages {
			// A run in every package leaves out the script that started it.
			isCaller := r.AllWorkspaces && words[0] == r.Caller && slices.Contains(r.CallerFiles, pkg.path)
			ran = !isCaller && r.runScripts(pkg, words[0], words[1:]) || ran
		}
	}
	if onlyForPNPM {
		ran = r.runScripts(r.manifest(nearest), words[0], words[1:]) || ran
	}
	if !ran {
		r.missing(words[0])
	}
}

// runScripts adds the scripts that a name selects, and reports whether there are any.
func (r *resolver) runScripts(pkg manifest, name string, args []string) bool {
	scripts := pkg.get("scripts")
	if _, defined := scripts.lookup(name); defined {
		r.runWithHooks(pkg, name, scripts.get(name).text, args)
		return true
	}
	switch name {
	case "env":
		r.runWithHooks(pkg, name, "env", args)
		return true
	case "restart":
		stopped := r.runScripts(pkg, "stop", nil)
		if r.runScripts(pkg, "start", args) || stopped {
			r.runWithHooks(pkg, name, "", nil)
			return true
		}
	case "start":
		if _, ok := r.first(pkg.dir(), "server.js"); ok {
			r.runWithHooks(pkg, name, "node server.js", args)
			return true
		}
	}
	ran, selects := false, scriptSelector(name)
	for _, script := range scripts.fields {
		if selects(script.name) {
			r.runWithHooks(pkg, script.name, script.text, args)
			ran = true
		}
	}
	return ran
}

// scriptSelector understands pnpm's /expression/ and the wildcards of npm-run-all and bun.
func scriptSelector(name string) func(string) bool {
	if len(name) > 2 && name[0] == '/' && name[len(name)-1] == '/' {
		if expression, err := regexp.Compile(name[1 : len(name)-1]); err == nil {
			return expression.MatchString
		}
		return func(string) bool { return true }
	}
	return func(script string) bool { return matches(name, script) }
}

func (r *resolver) runWithHooks(pkg manifest, name, command string, args []string) {
	if settings, ok := r.first(pkg.dir(), ".npmrc"); ok {
		for line := range strings.Lines(settings.text) {
			if key, value, _ := strings.Cut(line, "="); strings.TrimSpace(key) == "script-shell" {
				r.requireShell(strings.Fields(strings.ReplaceAll(value, `"`, "")))
			}
		}
	}
	r.runScript(pkg, "pre"+name, pkg.get("scripts", "pre"+name).text, nil)
	r.runScript(pkg, name, command, args)
	r.runScript(pkg, "post"+name, pkg.get("scripts", "post"+name).text, nil)
}

func (r *resolver) runScript(pkg manifest, name, command string, args []string) {
	if command == "" {
		return
	}
	step := Step{Task: name, Files: []string{pkg.path}, Dir: pkg.dir()}
	if command == "wireit" {
		// The real command and what comes before it are in a section of their own.
		for _, dependency := range pkg.get("wireit", name, "dependencies").list() {
			script := dependency.text + dependency.get("script").text
			step.Shell = "npm run " + quote(script)
			if dir, other, ok := strings.Cut(script, ":"); ok && strings.HasPrefix(dir, ".") {
				step.Shell = "cd " + quote(dir) + " && npm run " + quote(other)
			}
			r.add(step)
		}
		if command = pkg.get("wireit", name, "command").text; command == "" {
			return
		}
	}
	for _, variable := range [...][2]string{
		{"npm_package_name", pkg.get("name").text}, {"npm_package_version", pkg.get("version").text},
		{"npm_lifecycle_event", name}, {"npm_execpath", "npm"}, {"INIT_CWD", r.Dir},
	} {
		if strings.Contains(command, variable[0]) {
			step.Env = append(step.Env, variable[0]+"="+variable[1])
		}
	}
	step.Shell = withArguments(command, args)
	r.add(step)
}

// selectPackages returns the packages of the enclosing workspace that the request's filters could select.
func (r *resolver) selectPackages(nearest manifest) []manifest {
	root, patterns := r.workspaceRoot(nearest)
	var selected []manifest
	if patterns == nil {
		// Without a list, pnpm takes every package at or below the directory.
		patterns = []string{"**"}
	} else if slices.ContainsFunc(r.Workspaces, func(filter string) bool {
		return filter == root.get("name").text || absolute(r.Dir, filter) == root.dir()
	}) {
		selected = append(selected, root)
	}
	seen := map[string]bool{}
	for file := range r.memberFiles(root, patterns) {
		if seen[file] || strings.Contains(strings.TrimPrefix(file, root.dir()), "/node_modules/") {
			continue
		}
		seen[file] = true
		if pkg := r.manifestAt(file); r.selects(root.dir(), pkg) {
			selected = append(selected, pkg)
		}
	}
	return selected
}

// memberFiles gives the package.json of each folder that a workspace's patterns take in. Exclusions are not applied.
func (r *resolver) memberFiles(root manifest, patterns []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, pattern := range patterns {
			if strings.HasPrefix(pattern, "!") {
				continue
			}
			for _, file := range r.glob(root.dir(), path.Join(pattern, "package.json")) {
				if !yield(file) {
					return
				}
			}
		}
	}
}

func (r *resolver) workspaceRoot(nearest manifest) (root manifest, patterns []string) {
	for _, dir := range upwards(nearest.dir()) {
		root = manifest{source: source{path: path.Join(dir, "package.json")}}
		if file, ok := r.first(dir, "package.json"); ok {
			root = r.manifest(file)
		}
		if file, ok := r.first(dir, "pnpm-workspace.yaml"); ok {
			patterns = r.parseYAML(file).get("packages").texts()
		}
		if listed := root.get("workspaces"); listed.fields != nil {
			patterns = append(patterns, listed.get("packages").texts()...)
		} else {
			patterns = append(patterns, listed.texts()...)
		}
		if len(patterns) > 0 {
			return root, patterns
		}
	}
	return nearest, nil
}

func (r *resolver) selects(root string, pkg manifest) bool {
	name := pkg.get("name").text
	return len(r.Workspaces) == 0 || slices.ContainsFunc(r.Workspaces, func(filter string) bool {
		// Exclusions, and selections by dependency or by git history, could leave any package.
		if strings.Contains(filter, "...") || strings.ContainsAny(filter, "![{") {
			return true
		}
		if matches(filter, name) || matches(filter, path.Base(name)) {
			return true
		}
		return slices.ContainsFunc([]string{r.Dir, root}, func(base string) bool {
			dir := absolute(base, filter)
			return matches(dir, pkg.dir()) || matches(dir+"/*", pkg.dir())
		})
	})
}
