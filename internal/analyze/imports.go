package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/analyze/task"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// isProjectModule reports whether an import leads to the project's own code, which this call did not write.
// It looks in the folder that the code names, or else in the usual places.
func (a *analyzer) isProjectModule(inv *shell.Invocation, from *source, folder, name string) bool {
	dir, files := inv.State.Dir(), taskFiles{a, inv.Part}
	if folder != "" {
		return a.hasModule([]string{overlay.Join(dir, folder)}, name)
	}
	bases := []string{dir, dir + "/src"}
	if from.file != "" {
		dir = path.Dir(from.file)
		bases = append(bases, dir)
	}
	if strings.HasPrefix(name, "./") || strings.HasPrefix(name, "../") || strings.HasPrefix(name, "/") {
		return a.isUnchangedProjectFile(a.locate(dir, name, true).Real, "", ".js", ".ts", ".mjs", ".cjs", ".json")
	}
	if a.hasModule(bases, name) {
		return true
	}
	if !effect.Known(dir + name) {
		return false
	}
	if from.language != "python" {
		pkg := task.WorkspacePackage(files, dir, name)
		return pkg != "" && !strings.Contains(name, "..") && a.isUnchangedProjectFile(a.files.Resolve(pkg, true))
	}
	bases = task.PythonRoots(files, inv.State.Dir())
	if searched, set := inv.State.Exported("PYTHONPATH"); set {
		for folder := range strings.SplitSeq(searched.Text, ":") {
			bases = append(bases, overlay.Join(inv.State.Dir(), folder))
		}
	}
	return a.hasModule(bases, name)
}

func (a *analyzer) hasModule(bases []string, name string) bool {
	top, _, _ := strings.Cut(strings.TrimLeft(name, "."), ".")
	return top != "" && slices.ContainsFunc(bases, func(base string) bool {
		file := a.locate(base, top, true).Real
		isPackage := a.files.Kind(file) == workspace.Dir && a.isUnchangedProjectFile(file, "")
		return isPackage || a.files.Kind(file+".py") == workspace.File && a.losses.IsCommitted(file+".py")
	})
}

// isDeclaredProgram reports whether a pyproject.toml installs the project's own code under a name,
// and the command runs in the project's environment.
func (a *analyzer) isDeclaredProgram(inv *shell.Invocation, name string) bool {
	if _, inEnvironment := inv.State.Exported("VIRTUAL_ENV"); !inEnvironment || !effect.Known(inv.State.Dir()) {
		return false
	}
	manifest, module := task.PythonProgram(taskFiles{a, inv.Part}, inv.State.Dir(), name)
	dir := path.Dir(manifest)
	return manifest != "" && a.places.Location(manifest) == effect.Project &&
		a.hasModule([]string{dir, dir + "/src"}, module)
}

func (a *analyzer) isUnchangedProjectFile(file string, extensions ...string) bool {
	changed := false
	a.files.Below(file, func(string, *overlay.Change) { changed = true })
	for _, extension := range extensions {
		_, _, written := a.files.Written(file + extension)
		changed = changed || written
	}
	return !changed && a.places.Location(file) == effect.Project
}
