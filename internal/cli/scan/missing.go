package scan

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
)

const (
	maxManifest = 1 << 20
	// maxNamedFolders bounds the folders in which one command is tried again.
	maxNamedFolders = 24
)

// missingTask names what a command needs and cannot have in any folder where a reader would try it.
func (s *scanner) missingTask(snip snippet, result *guard.Result) string {
	part := firstMissing(result)
	if part == nil || s.purpose != manual || s.isProvided(part.MissingTask) || isExample(snip) {
		return ""
	}
	above := s.foldersAbove()
	// It stays false where the folder is one that the reader makes or clones, and where `make test`
	// has no Makefile at all and so is advice about other projects.
	hasRunner := false
	for _, start := range slices.Concat(above, s.namedFolders(snip, above)) {
		dir := dirAfter(start, s.trail.inBlock)
		end := dirAfter(dir, cdOperands(snip.text))
		if !s.exists(end) || !workspace.Within(end, s.dir) {
			continue
		}
		manifest, found := s.manifest(part.Program, end)
		if firstMissing(s.check(snip, dir)) == nil || runsDependency(part, manifest) {
			return ""
		}
		hasRunner = hasRunner || found
	}
	if !hasRunner {
		return ""
	}
	return part.MissingTask
}

// firstMissing is the first part that lacks a task which the command names, or a script that it leads to.
func firstMissing(result *guard.Result) *effect.Part {
	for i, part := range result.Analysis.Parts {
		name := part.MissingTask
		if name == "" || !effect.Known(name) || isReadersOwn(name) {
			continue
		}
		inTask := slices.ContainsFunc(result.Analysis.Chain(i), func(link effect.Part) bool { return link.Via != "" })
		if isScriptFile(name) || !inTask && strings.Contains(result.Call.Command, name) {
			return &result.Analysis.Parts[i]
		}
	}
	return nil
}

func isScriptFile(name string) bool {
	return text.Among(path.Ext(name), ".sh .bash .zsh .py .js .mjs .cjs .ts .tsx .mts .rb .pl .php .ps1")
}

// isReadersOwn takes the names of files that a project is not expected to hold:
// a program that is built first, and a script such as "app.js" that stands for the reader's.
func isReadersOwn(name string) bool {
	file := strings.TrimPrefix(name, "./")
	stem, _, hasExtension := strings.Cut(path.Base(file), ".")
	switch {
	case strings.Contains(file, "path/to/"), strings.HasPrefix(file, "node_modules/"),
		strings.Contains(file, "env/bin/"), hasExtension && strings.HasPrefix(stem, "your"):
		return true
	case !hasExtension:
		return file != name && !strings.Contains(file, "/")
	case strings.Contains(file, "/"):
		return false
	}
	return text.Among(stem, "app cli demo example file foo hello index main program script server test") ||
		strings.HasPrefix(stem, "my")
}

func isExample(snip snippet) bool {
	return snip.lead != "" && text.Among(strings.TrimRight(snip.lead, ".,"), "e.g eg like example")
}

// isProvided reports whether the reader will have a task or script by now, though the project does not.
func (s *scanner) isProvided(name string) bool {
	inNewProject := slices.ContainsFunc(s.trail.entered, func(folder string) bool {
		return !s.exists(dirAfter(s.dir, []string{folder})) && s.trail.mayHaveMade(folder)
	})
	shown := s.shownFiles()
	if !isScriptFile(name) && !strings.Contains(name, "/") {
		return inNewProject || strings.Contains(shown, `"`+name+`":`) || strings.Contains(shown, "\n"+name+":")
	}
	return inNewProject || s.trail.mayHaveMade(name) || strings.Contains(shown, path.Base(name)) ||
		isIgnored(s.guard.Workspace, s.dir, path.Join(s.dir, name))
}

func (s *scanner) exists(name string) bool {
	return s.guard.Workspace.Lstat(name).Type != workspace.Missing
}

// foldersAbove lists the document's folder and those above it, up to the root.
func (s *scanner) foldersAbove() []string {
	var dirs []string
	for dir := path.Dir(s.file); dir != s.dir && workspace.Within(dir, s.dir); dir = path.Dir(dir) {
		dirs = append(dirs, dir)
	}
	return append(dirs, s.dir)
}

// namedFolders lists the project's folders that the text around a command names, or an earlier cd.
func (s *scanner) namedFolders(snip snippet, above []string) []string {
	// The command's own words do not say where it is run.
	around := strings.ReplaceAll(s.outline.around(snip.block), snip.text, "")
	words := strings.FieldsFunc(around, func(r rune) bool {
		return r <= ' ' || strings.ContainsRune("`*\"'()[],:;|#!?", r)
	})
	for _, folder := range slices.Backward(s.trail.entered) {
		// After a clone, a path starts with the repository's own name.
		_, inClone, _ := strings.Cut(folder, "/")
		words = append(words, folder, inClone)
	}
	// "web" may well mean apps/web.
	bases := slices.Clone(above)
	entries, _ := s.guard.Workspace.ReadDir(s.dir, maxTrail)
	for _, entry := range entries {
		if entry.Type == workspace.Dir && entry.Name != "node_modules" && entry.Name != ".git" {
			bases = append(bases, path.Join(s.dir, entry.Name))
		}
	}
	var dirs []string
	tried := map[string]bool{"": true}
	for _, word := range words {
		word = strings.TrimRight(word, "./")
		for _, name := range []string{word, strings.ToLower(word), strings.TrimSuffix(path.Dir(word), ".")} {
			if tried[name] {
				continue
			}
			tried[name] = true
			for _, base := range bases {
				dir := path.Join(base, name)
				if workspace.Within(dir, s.dir) && s.guard.Workspace.Lstat(dir).Type == workspace.Dir {
					dirs = append(dirs, dir)
				}
			}
		}
	}
	return dirs[:min(len(dirs), maxNamedFolders)]
}

// manifest reads the file in which a runner would look for its tasks. Other programs are taken to have one.
func (s *scanner) manifest(runner, dir string) (content string, found bool) {
	var names []string
	switch runner {
	case "make":
		names = []string{"Makefile", "makefile", "GNUmakefile"}
	case "npm", "pnpm", "yarn":
		names = []string{"package.json"}
	default:
		return "", true
	}
	for _, name := range names {
		if content, err := s.guard.Workspace.ReadFile(path.Join(dir, name), maxManifest); err == nil {
			return content, true
		}
	}
	return "", false
}

// runsDependency takes `pnpm eslint`: where no task has the name, these runners try the program of a package.
func runsDependency(part *effect.Part, manifest string) bool {
	name := part.MissingTask
	if name == "tsc" {
		name = "typescript"
	}
	_, dependencies, _ := strings.Cut(manifest, `ependencies"`)
	return text.Among(part.Program, "pnpm yarn") &&
		(strings.Contains(dependencies, `"`+name+`":`) || strings.Contains(dependencies, `"@`+name+`/`))
}
