package analyze

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"fairlead/internal/analyze/loss"
	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
)

// script is a file that is run, and its arguments.
type script struct {
	inv  *shell.Invocation
	word shell.Data
	at   overlay.Location
	args []shell.Data
	// language is empty where the file is run by itself.
	language string
	options  string
}

// runScript opens a script and follows it.
func (a *analyzer) runScript(inv *shell.Invocation, file shell.Data, language string, args []shell.Data) shell.Data {
	return a.follow(script{inv: inv, word: file, args: args, language: language})
}

func (a *analyzer) follow(s script) (output shell.Data) {
	inv := s.inv
	if content, ok := stream(accessOf(inv), s.word); ok {
		return a.runInline(inv, cmp.Or(s.language, shellLanguage), content, s.args)
	}
	s.at = a.entryPoint(a.locate(inv.State.Dir(), s.word.Text, true), s.language)
	if strings.Contains(s.at.Real, effect.Hole) {
		a.Report(inv.Part, a.unnamedProgram(s.word), "runs a file whose path is not known")
		return a.unknownOutput(inv)
	}
	if a.isSecret(s.at) {
		// An interpreter quotes the lines that it cannot run, and a shell's trace quotes them all.
		a.Show(inv, a.read(accessOf(inv), effect.Read, s.word))
	}
	if name := launcherName(s.at); a.isLauncher(s.at) {
		return a.wrapped(inv, append([]shell.Data{shell.Text(name)}, s.args...), a.Run)
	}
	if entry, ok := a.packageEntry(s.at); ok {
		return a.wrapped(inv, append([]shell.Data{shell.Text(entry.Key)}, s.args...), a.Run)
	}
	versions := a.files.Versions(s.at.Real)
	if len(versions) == 0 {
		return a.runMissing(s)
	}
	a.opening(inv.Part, s.at.Real+"\x00"+strings.Join(shell.Texts(s.args), "\x00"), func() {
		for _, v := range versions {
			output = shell.Join([]shell.Data{output, a.runVersion(s, v)}, "")
		}
	})
	return output
}

// entryPoint finds the file that an interpreter runs when it is given a folder, or a name without its ending.
func (a *analyzer) entryPoint(at overlay.Location, language string) overlay.Location {
	if a.files.Kind(at.Real) == workspace.File {
		return at
	}
	facts := languageNamed(language)
	endings := facts.entryFiles
	if facts.hasMainField {
		inFolder := slices.IndexFunc(endings, func(ending string) bool { return ending[0] == '/' })
		endings = slices.Concat(endings[:inFolder], a.mainFiles(at.Real), endings[inFolder:])
	}
	for _, ending := range endings {
		if file := a.locate("/", at.Real+ending, true); a.files.Kind(file.Real) == workspace.File {
			return file
		}
	}
	return at
}

// mainFiles lists what the "main" of a folder's package.json may mean, relative to the folder.
func (a *analyzer) mainFiles(dir string) (endings []string) {
	for _, manifest := range a.files.Versions(dir + "/package.json") {
		if main := gjson.Get(manifest.Text, "main").Str; main != "" {
			endings = append(endings, "/"+main, "/"+main+".js", "/"+main+"/index.js")
		}
	}
	return endings
}

// batchFile finds the batch file that a name means on Windows, where letter case and the ending may be left out.
func (a *analyzer) batchFile(dir, word string) (file string, found bool) {
	folder, name := path.Split(word)
	entries, _ := a.files.ReadDir(a.locate(dir, folder+".", true).Real)
	for _, ending := range []string{"", ".bat", ".cmd"} {
		for _, entry := range entries {
			if strings.EqualFold(entry.Name, name+ending) && languageOf(strings.ToLower(entry.Name)) == "cmd" {
				return folder + entry.Name, true
			}
		}
	}
	return "", false
}

func launcherName(at overlay.Location) string {
	return strings.TrimSuffix(strings.TrimSuffix(path.Base(at.Spelled), ".bat"), ".cmd")
}

// isLauncher reports whether a project's file is a framework's standard entry, which the catalog knows by name.
func (a *analyzer) isLauncher(at overlay.Location) bool {
	name := launcherName(at)
	// A person's own entry for the name need not repeat that it is a launcher.
	builtIn, _ := builtin.Table().Program(name)
	entry, _ := a.exactEntry(name)
	isNamed := builtIn.IsLauncher() || entry.IsLauncher()
	if !isNamed || a.places.Location(at.Real) != effect.Project {
		return false
	}
	return a.files.Kind(at.Real) == workspace.Missing || a.losses.IsCommitted(at.Real)
}

// packageEntry finds the catalog's entry for an installed package's own script.
func (a *analyzer) packageEntry(at overlay.Location) (catalog.Entry, bool) {
	_, inside, ok := strings.Cut(at.Spelled, "/node_modules/")
	if _, _, changed := a.files.Written(at.Real); !ok || changed {
		return catalog.Entry{}, false
	}
	name, rest, _ := strings.Cut(strings.TrimPrefix(inside, ".bin/"), "/")
	if scoped, _, _ := strings.Cut(rest, "/"); strings.HasPrefix(name, "@") {
		name += "/" + scoped
	}
	return a.providedBy(name)
}

// opening runs work for a script or task, unless too many have been opened. One that is open already may
// meet another directory, other variables or new text, so it is followed once more, and then given up aloud.
func (a *analyzer) opening(part int, key string, work func()) {
	first := slices.Index(a.following, key)
	switch a.followed++; {
	case first >= 0 && slices.Contains(a.following[first+1:], key):
		a.Report(part, effect.Obscured, "runs itself again, which is not followed to its end")
	case a.followed > maxFollowed:
		a.limit(part, "runs scripts and tasks", maxFollowed, "files")
	default:
		a.following = append(a.following, key)
		work()
		a.following = a.following[:len(a.following)-1]
	}
}

func (a *analyzer) inProject(file string) (relative string, ok bool) {
	return strings.TrimPrefix(file, a.analysis.Project), a.places.Location(file) == effect.Project
}

func (a *analyzer) runMissing(s script) shell.Data {
	part := &a.analysis.Parts[s.inv.Part]
	relative, inProject := a.inProject(s.at.Real)
	name := path.Base(s.at.Spelled)
	part.Match = effect.WeakMatch
	switch {
	case a.wasBuilt(s.at.Real), inProject && (isBuildOutput(relative) ||
		a.built && s.language == "" && path.Ext(name) == ""),
		s.language == "" && a.wasBuiltEarlier(s.at.Real):
		a.runsProject(s.inv, effect.RunProject, "runs a program that the project builds")
	case inProject && taskAction(strings.TrimSuffix(name, path.Ext(name))) != effect.Unknown && languageOf(name) != "":
		part.MissingTask = s.word.Text
		a.runsProject(s.inv, effect.RunProject, "")
	default:
		if part.Match = effect.NoMatch; inProject {
			part.MissingTask = s.word.Text
		}
		a.add(effect.Effect{
			Action: effect.Unknown, Part: s.inv.Part, Target: s.at.Real,
			Note: "runs " + s.word.Text + ", which is not there to be read",
		})
		if s.language == "" {
			a.recognise(s.inv, name, s.args)
		}
	}
	return a.unknownOutput(s.inv)
}

// isBuildOutput reports whether a program lies in a build folder. A bin folder often holds scripts instead.
func isBuildOutput(relative string) bool {
	return place.IsBuildFolder(strings.ReplaceAll(path.Dir(relative)+"/", "/bin/", "/"))
}

func isShellScript(s script, v overlay.Version) bool {
	language, _ := interpreterOf(v.Text)
	return s.language == "" && language == shellLanguage
}

// isExecutable reports whether the system loads a file itself. A NUL alone proves nothing, since shells skip it.
func isExecutable(content string) bool {
	return loss.IsBinary(content) || strings.HasPrefix(content, "MZ") && strings.Contains(content, "\x00")
}

func (a *analyzer) wasBuilt(file string) (built bool) {
	a.files.History(file, func(c *overlay.Change, _ string) { built = built || c.Built })
	return built
}

// isProjectProgram reports whether a file is something that the project builds or ships, and so is not read.
// A file that the call copied is judged by where it came from, and one that it wrote by its text.
func (a *analyzer) isProjectProgram(s script, v overlay.Version, compiled bool) bool {
	relative, inProject := a.inProject(v.OnDisk)
	if v.Built || !inProject {
		return v.Built
	}
	if compiled {
		inBuildFolder := isBuildOutput(relative) || place.IsBuildFolder(path.Dir(relative))
		return inBuildFolder || a.built || a.losses.IsCommitted(v.OnDisk)
	}
	if s.language == shellLanguage {
		return false
	}
	isGenerated := isBuildOutput(relative) && !isShellScript(s, v)
	isFolder := errors.Is(v.Err, workspace.ErrNotRegular) && a.files.Kind(s.at.Real) == workspace.Dir
	return isGenerated || isFolder
}

func (a *analyzer) runVersion(s script, v overlay.Version) (output shell.Data) {
	part := s.inv.Part
	isProgram := s.language == "" && isExecutable(v.Text)
	switch {
	case a.runsForeignCode(part, v.Data) && !v.Known():
	case a.isProjectProgram(s, v, isProgram), isProgram && a.wasBuiltEarlier(v.OnDisk):
		a.runsProject(s.inv, effect.RunProject, "runs a program of the project")
	case isProgram:
		a.add(effect.Effect{
			Action: effect.Unknown, Part: part, Target: s.at.Real, Note: "runs a program that fairlead does not know",
		})
		a.recognise(s.inv, path.Base(cmp.Or(v.OnDisk, s.at.Spelled)), s.args)
	case errors.Is(v.Err, workspace.ErrTooLarge):
		a.limit(part, "runs a file", overlay.MaxFileBytes, "bytes")
	case v.Err != nil:
		a.Report(part, effect.Obscured, "runs a file that cannot be read: "+v.Err.Error())
	default:
		if s.language == "" {
			s.language, s.options = interpreterOf(v.Text)
			byName := languageOf(s.at.Spelled)
			startedByName := languageNamed(byName).startsByExtension || byName != "" && a.parent >= 0
			if startedByName && !strings.HasPrefix(v.Text, "#!") {
				s.language = byName
			}
		}
		inner := a.below(part)
		inner.via, inner.taskFiles, inner.ownCode, inner.editedCode = s.word.Text, nil, false, false
		a.within(inner, func() { output = a.runContent(s, v) })
		return output
	}
	return a.unknownOutput(s.inv)
}

func (a *analyzer) runContent(s script, v overlay.Version) shell.Data {
	code := v.Data
	code.Is &^= shell.Copy
	if s.language != shellLanguage {
		code.Text = text.Code(code.Text)
		return a.interpret(s.inv, code, source{language: s.language, file: s.at.Real, onDisk: v.OnDisk, args: s.args})
	}
	var output shell.Data
	a.Evaluate(s.inv, code, func(code shell.Data) {
		params := append([]shell.Data{s.word}, s.args...)
		output = a.walker.Shell(s.inv, shell.Script{Code: code.Text, Params: params, IsFile: true, Options: s.options})
	})
	return output
}
