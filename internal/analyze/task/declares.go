package task

import (
	"slices"
	"strings"
)

// DeclaresNPM reports whether a package.json in dir or above it depends on a package.
func DeclaresNPM(files Files, dir, pkg string) bool {
	r := &resolver{files: files}
	for _, dir := range upwards(dir) {
		if file, ok := r.first(dir, "package.json"); ok && strings.Contains(file.text, pkg) {
			const sections = "dependencies devDependencies optionalDependencies peerDependencies"
			for _, section := range r.parseJSON(file, sections).fields {
				if _, listed := section.lookup(pkg); listed {
					return true
				}
			}
		}
	}
	return false
}

// DeclaresPython reports whether a pyproject.toml in dir or above it depends on a package.
func DeclaresPython(files Files, dir, pkg string) bool {
	r := &resolver{files: files}
	for _, dir := range upwards(dir) {
		if file, ok := r.first(dir, "pyproject.toml"); ok && pythonName(pkg) != "" {
			if slices.ContainsFunc(requirements(r.parseTOML(file)), func(requirement string) bool {
				return pythonName(requirement) == pythonName(pkg)
			}) {
				return true
			}
		}
	}
	return false
}

func requirements(project tree) []string {
	found := slices.Concat(project.get("project", "dependencies").texts(), project.get("tool", "uv", "dev-dependencies").texts())
	for _, group := range slices.Concat(
		project.get("project", "optional-dependencies").fields,
		project.get("dependency-groups").fields,
		project.get("tool", "pdm", "dev-dependencies").fields,
	) {
		found = append(found, group.texts()...)
	}
	poetry := project.get("tool", "poetry")
	tables := slices.Concat(poetry.get("dependencies").fields, poetry.get("dev-dependencies").fields)
	for _, group := range poetry.get("group").fields {
		tables = append(tables, group.get("dependencies").fields...)
	}
	for _, dependency := range tables {
		found = append(found, dependency.name)
	}
	return found
}

// pythonName returns the name in a requirement, in the form in which Python compares names.
func pythonName(requirement string) string {
	if end := strings.IndexAny(requirement, " [<>=!~;@("); end >= 0 {
		requirement = requirement[:end]
	}
	return strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(requirement), "_", "-"), ".", "-")
}
