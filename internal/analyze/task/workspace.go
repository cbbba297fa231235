package task

import (
	"path"
	"strings"
)

// WorkspacePackage finds the folder of the npm package that an import names, among the package around dir and the
// others of its workspace. It is "" if there is none.
func WorkspacePackage(files Files, dir, specifier string) string {
	r := &resolver{Request: Request{Dir: dir}, files: files}
	file, found := r.locate("package.json")
	if !found {
		return ""
	}
	isNamed := func(pkg manifest) bool {
		name := pkg.get("name").text
		return name != "" && (specifier == name || strings.HasPrefix(specifier, name+"/"))
	}
	nearest := r.manifest(file)
	// No registry has such names, so they are the package's own aliases.
	isAlias := strings.HasPrefix(specifier, "@/") || strings.HasPrefix(specifier, "#")
	if isAlias || isNamed(nearest) {
		return nearest.dir()
	}
	root, patterns := r.workspaceRoot(nearest)
	for i, pattern := range patterns {
		// A search of every depth would walk through node_modules.
		patterns[i] = strings.ReplaceAll(pattern, "**", "*")
	}
	for file := range r.memberFiles(root, patterns) {
		if isNamed(r.manifestAt(file)) {
			return path.Dir(file)
		}
	}
	return ""
}

// PythonRoots lists the folders that the project around dir installs its packages from, with its uv workspace's.
func PythonRoots(files Files, dir string) (roots []string) {
	r := &resolver{files: files}
	for _, dir := range upwards(dir) {
		file, ok := r.first(dir, "pyproject.toml")
		if !ok {
			continue
		}
		roots = append(roots, dir, dir+"/src")
		for _, pattern := range r.parseTOML(file).get("tool", "uv", "workspace", "members").texts() {
			for _, member := range r.glob(dir, path.Join(pattern, "pyproject.toml")) {
				roots = append(roots, path.Dir(member), path.Dir(member)+"/src")
			}
		}
	}
	return roots
}

// PythonProgram finds the pyproject.toml, in dir or above it, that installs some of its own code as a program.
// It is "" if there is none.
func PythonProgram(files Files, dir, name string) (manifest, module string) {
	r := &resolver{files: files}
	for _, dir := range upwards(dir) {
		if file, ok := r.first(dir, "pyproject.toml"); ok && strings.Contains(file.text, name) {
			project := r.parseTOML(file)
			entry := project.get("project", "scripts", name).text + project.get("tool", "poetry", "scripts", name).text
			if module, _, ok := strings.Cut(entry, ":"); ok {
				return file.path, module
			}
		}
	}
	return "", ""
}
