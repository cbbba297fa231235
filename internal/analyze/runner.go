package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/analyze/task"
	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// runTool handles a runner such as npx. Anyone can publish a package under a program's name,
// so a name is trusted only if the catalog or the project vouches for it in the runner's ecosystem.
func (c *command) runTool(inv *shell.Invocation) shell.Data {
	a, spec := c.a, inv.Words[0].Text
	if !effect.Known(spec) || strings.HasPrefix(spec, ".") || strings.HasPrefix(spec, "/") {
		return a.Run(inv)
	}
	name, version := spec, ""
	if at := strings.IndexAny(spec[min(1, len(spec)):], "@="); at >= 0 {
		name, version = spec[:at+1], spec[at+2:]
	}
	if entry, ok := a.packaged(c.Ecosystem, name); ok && !namesAnotherSource(version) {
		a.analysis.Parts[inv.Part].Program = entry.Key
		return a.runEntry(inv, entry)
	}
	entry, known := a.exactEntry(name)
	unpinned := version == "" && !strings.Contains(name, "..")
	mayUseOwnCopy := unpinned && !c.Traits.Has(catalog.Fetches)
	hasPackage := func(name string) bool { return c.projectHas(inv, name) }
	switch {
	case known && mayUseOwnCopy && c.Traits.Has(catalog.Offline):
	case known && mayUseOwnCopy && slices.ContainsFunc(entry.Packages(c.Ecosystem), hasPackage):
	case unpinned && hasPackage(name), mayUseOwnCopy && c.hasInstalledProgram(inv, name):
		a.runsProject(inv, effect.RunProject, "runs the project's own tooling")
	default:
		note := "downloads and runs the package " + spec
		a.add(effect.Effect{Action: effect.RunDownloaded, Part: inv.Part, Target: spec, Note: note})
	}
	if known {
		// A package that is not vouched for may still be the program that it is named after.
		return a.runEntry(inv, entry)
	}
	return a.unknownOutput(inv)
}

// namesAnotherSource reports whether a version is really another package, an address or a file.
func namesAnotherSource(version string) bool {
	isArchive := slices.Contains([]string{".tgz", ".tar", ".gz", ".zip", ".whl"}, strings.ToLower(path.Ext(version)))
	return isArchive || strings.ContainsAny(version, `:/\`) || strings.HasPrefix(version, ".")
}

// packaged finds the program that a package provides, in the person's catalogs and then in the built-in one.
func (a *analyzer) packaged(ecosystem catalog.Ecosystem, name string) (catalog.Entry, bool) {
	for _, table := range a.options.Programs {
		if entry, ok := catalog.Table(table).Package(ecosystem, name); ok {
			return entry, true
		}
	}
	entry, ok := builtin.Table().Package(ecosystem, name)
	if !ok {
		return entry, false
	}
	// The person may have described the program anew.
	return a.exactEntry(entry.Name())
}

// providedBy finds the program behind a name in node_modules, which is a package's or that of a link in .bin.
func (a *analyzer) providedBy(name string) (catalog.Entry, bool) {
	if entry, ok := a.packaged(catalog.NPM, name); ok {
		return entry, true
	}
	entry, ok := a.exactEntry(name)
	return entry, ok && len(entry.Packages(catalog.NPM)) > 0
}

// projectHas reports whether the project declares a package of the runner's ecosystem, or has installed it.
func (c *command) projectHas(inv *shell.Invocation, name string) bool {
	files, dir := taskFiles{c.a, inv.Part}, inv.State.Dir()
	inNPM := func() bool {
		return task.DeclaresNPM(files, dir, name) || c.a.isInstalled(dir, "node_modules/"+name+"/package.json")
	}
	inPyPI := func() bool {
		record := "/lib/python*/site-packages/" + strings.ReplaceAll(strings.ToLower(name), "-", "_") + "-*.dist-info"
		hasRecord := func(venv string) bool {
			return slices.ContainsFunc(files.Glob(c.a.analysis.Project+"/"+venv+record), c.a.wasThereBefore)
		}
		isPlain := !strings.ContainsAny(name, `*?[\/`)
		return task.DeclaresPython(files, dir, name) ||
			isPlain && slices.ContainsFunc([]string{".venv", "venv"}, hasRecord)
	}
	switch c.Ecosystem {
	case catalog.NPM:
		return inNPM()
	case catalog.PyPI:
		return inPyPI()
	case catalog.AnyEcosystem:
		return inNPM() || inPyPI()
	default:
		return false
	}
}

// hasInstalledProgram reports whether the runner would find a program among the project's installed ones.
func (c *command) hasInstalledProgram(inv *shell.Invocation, name string) bool {
	if c.Ecosystem == catalog.NPM {
		return c.a.isInstalled(inv.State.Dir(), "node_modules/.bin/"+name)
	}
	return c.a.isInstalledTool(inv.State.Dir(), name)
}

// isInstalled looks for a file in the directory and in those above it, as far as the project reaches.
func (a *analyzer) isInstalled(dir, file string) bool {
	for dir = a.files.Resolve(dir, true); a.places.Location(dir) == effect.Project; dir = path.Dir(dir) {
		if a.wasThereBefore(dir + "/" + file) {
			return true
		}
	}
	return false
}

// wasThereBefore reports whether a file exists and is not of this call's making.
func (a *analyzer) wasThereBefore(file string) bool {
	_, _, changed := a.files.Written(file)
	return !changed && a.files.OnDisk(file).Type != workspace.Missing
}
