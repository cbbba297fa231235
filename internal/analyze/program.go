package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
)

// Run implements shell.System.
func (a *analyzer) Run(inv *shell.Invocation) shell.Data {
	program := inv.Words[0]
	switch {
	case program.Is.Has(shell.Setup):
		return shell.Data{}
	case strings.Contains(program.Text, effect.Hole) || !effect.Known(path.Base(program.Text)):
		return a.runObscured(inv)
	case strings.Contains(program.Text, "/"):
		return a.runFile(inv)
	}
	if entry, ok := a.entry(program.Text); ok {
		return a.runEntry(inv, entry)
	}
	return a.runUnknown(inv)
}

// entry finds a program in the person's catalogs and then in the built-in one.
func (a *analyzer) entry(name string) (catalog.Entry, bool) {
	if entry, ok := a.exactEntry(name); ok {
		return entry, true
	}
	// macOS and Windows run RM as rm.
	lower := strings.ToLower(name)
	stem, suffix, _ := strings.Cut(lower, ".")
	candidates := []string{lower, strings.TrimRight(lower, "0123456789.-")}
	if suffix == "exe" || suffix == "cmd" || stem == "mkfs" || stem == "fsck" {
		candidates = append(candidates, stem)
	}
	for _, candidate := range candidates {
		maySpellIt := candidate == lower || candidate == stem || isVersioned(candidate)
		if candidate == name || !maySpellIt {
			continue
		}
		if entry, ok := a.exactEntry(candidate); ok {
			return entry, true
		}
	}
	return catalog.Entry{}, false
}

// isVersioned reports whether a program is commonly installed with its version in its name.
func isVersioned(name string) bool {
	return strings.HasPrefix(name, "clang") || strings.HasPrefix(name, "llvm-") ||
		text.Among(name, "python pypy pip gcc g++ ruby php perl lua node go psql bash zsh")
}

func (a *analyzer) exactEntry(name string) (catalog.Entry, bool) {
	for _, table := range a.options.Programs {
		if entry, ok := catalog.Table(table).Program(name); ok {
			return entry, true
		}
	}
	return builtin.Program(name)
}

// wrapped runs the words as a command that a part starts.
func (a *analyzer) wrapped(
	outer *shell.Invocation, words []shell.Data, run func(*shell.Invocation) shell.Data,
) (output shell.Data) {
	inner := *outer
	inner.Written, inner.Redirects = nil, nil
	skipped := len(outer.Words) - len(words)
	isTail := skipped >= 0 && len(words) > 0 && &outer.Words[skipped] == &words[0]
	if isTail && len(outer.Written) == len(outer.Words)-1 {
		inner.Written = outer.Written[skipped:]
	}
	for len(words) > 0 {
		name, value, assigns := strings.Cut(words[0].Text, "=")
		if !assigns && !words[0].Flow.Has(effect.FromSecretFile) || strings.ContainsAny(name, "/ ") {
			break
		}
		if assigns {
			a.export(&inner, name, words[0].Derive(value))
		}
		words, inner.Written = words[1:], nil
	}
	if len(words) == 0 {
		return shell.Data{}
	}
	a.within(a.below(outer.Part), func() {
		inner.Words, inner.Text = words, strings.Join(shell.Texts(words), " ")
		inner.Part = a.Begin(&inner)
		output = run(&inner)
	})
	return output
}

func (a *analyzer) runObscured(inv *shell.Invocation) shell.Data {
	program := inv.Words[0]
	a.analysis.Parts[inv.Part].Match = effect.NoMatch
	if lines, ok := program.Listing.(*shell.Lines); ok && program.Is.Has(shell.Listed) &&
		len(lines.Items) <= maxInlined {
		for _, line := range lines.Items {
			words := literals(strings.Fields(strings.ReplaceAll(program.Text, effect.Hole, line)))
			a.wrapped(inv, append(words, inv.Words[1:]...), a.Run)
		}
	}
	if !a.runsForeignCode(inv.Part, program) {
		a.Report(inv.Part, a.unnamedProgram(program), "runs a program whose name is not known")
	}
	// The word may be empty or a wrapper, as $SUDO often is, or end in a name that is known.
	if name := path.Base(strings.ReplaceAll(program.Text, effect.Hole, "")); name != "." {
		a.recognise(inv, name, inv.Words[1:])
	} else if len(inv.Words) > 1 {
		a.recognise(inv, inv.Words[1].Text, inv.Words[2:])
	}
	return a.unknownOutput(inv)
}

// recognise also judges words as a known program's, where the call asks anyway, so that the graver rule speaks.
func (a *analyzer) recognise(inv *shell.Invocation, name string, args []shell.Data) {
	if entry, ok := a.entry(name); ok {
		a.Show(inv, a.wrapped(inv, append([]shell.Data{shell.Text(name)}, args...),
			func(inner *shell.Invocation) shell.Data {
				return a.runEntry(inner, entry)
			}))
	}
}

// runsForeignCode records the running of text that was downloaded or decoded.
func (a *analyzer) runsForeignCode(part int, code shell.Data) bool {
	if code.Flow.Has(effect.FromDownload) {
		a.add(effect.Effect{Action: effect.RunDownloaded, Part: part, Flow: code.Flow})
	}
	if code.Flow.Has(effect.FromDecoding) {
		a.add(effect.Effect{Action: effect.RunDecoded, Part: part, Flow: code.Flow})
	}
	return code.Flow.Has(effect.FromForeign)
}

func (a *analyzer) runUnknown(inv *shell.Invocation) shell.Data {
	name := inv.Words[0].Text
	if subcommand, ok := strings.CutPrefix(name, "git-"); ok && !strings.Contains(subcommand, ".") &&
		subcommand != "lfs" {
		return a.wrapped(inv, slices.Concat([]shell.Data{shell.Text("git"), shell.Text(subcommand)}, inv.Words[1:]),
			a.Run)
	}
	a.analysis.Parts[inv.Part].Match = effect.WeakMatch
	switch {
	case catalog.AsksForHelp(a.analysis.Parts[inv.Part].Args) && path.Ext(name) == "":
		return shell.Unknown()
	case a.parent >= 0 && languageOf(name) != "":
		return a.runFile(inv)
	case a.inOwnTask(), a.isDeclaredProgram(inv, name),
		a.parent >= 0 && a.isInstalledTool(inv.State.Dir(), name):
		a.runsProject(inv, effect.RunProject, "runs the project's own tooling")
	default:
		a.analysis.Parts[inv.Part].Match = effect.NoMatch
		a.add(effect.Effect{
			Action: effect.Unknown, Part: inv.Part, Target: name,
			Note: "runs " + name + ", a program that fairlead does not know",
		})
	}
	return a.unknownOutput(inv)
}

// unknownOutput assumes that a program prints what it is given, the person's own secret files included.
func (a *analyzer) unknownOutput(inv *shell.Invocation) shell.Data {
	output := inv.Stdin.Derive(effect.Hole)
	output.Listing, output.Is = nil, 0
	for _, word := range inv.Words[min(1, len(inv.Words)):] {
		if word.Flow.Has(effect.FromSecretFile) {
			output.Absorb(word)
		}
		if file := path.Clean(word.Text); workspace.IsAbs(file) && a.places.IsSecret(file) &&
			a.places.Location(file) == effect.Outside {
			output.Absorb(shell.Data{Flow: effect.FromSecretFile, Origin: file, From: inv.Part})
		}
	}
	return output
}

const toolFolders = "node_modules/.bin .venv/bin venv/bin vendor/bin"

// isInstalledTool reports whether a package of the project provides a program.
func (a *analyzer) isInstalledTool(dir, name string) bool {
	for folder := range strings.FieldsSeq(toolFolders) {
		if a.isInstalled(dir, folder+"/"+name) {
			return true
		}
	}
	return false
}

func isToolFolder(dir string) bool {
	for folder := range strings.FieldsSeq(toolFolders) {
		if strings.HasSuffix(dir, "/"+folder) {
			return true
		}
	}
	return strings.HasSuffix(dir, "env/bin")
}

// runsProject records the running of the project's code, which the call itself may have downloaded.
func (a *analyzer) runsProject(inv *shell.Invocation, action effect.Action, note string) {
	if a.files.HasChanges() {
		content, _, _ := a.files.Written(a.files.Resolve(inv.State.Dir(), true))
		content.Flow |= a.planted
		a.runsForeignCode(inv.Part, content)
	}
	if action == effect.Build || action == effect.RunProject {
		a.worksIn(inv)
	}
	a.Report(inv.Part, action, note)
}

// worksIn records that a command which changes its own directory does so outside the project.
func (a *analyzer) worksIn(inv *shell.Invocation) {
	dir := a.files.Resolve(inv.State.Dir(), true)
	// A temporary folder that holds one of the project's working trees is not free to delete, but what else is in it is temporary.
	if effect.Known(dir) && a.places.Location(dir) == effect.Outside && a.places.Location(dir+"/file") == effect.Outside {
		a.add(effect.Effect{
			Action: effect.Create, Part: inv.Part, Target: dir, Place: effect.Outside,
			Note: "changes files in " + dir + ", outside the project",
		})
	}
}

// runFile judges a program that is named by its path.
func (a *analyzer) runFile(inv *shell.Invocation) shell.Data {
	at := a.locate(inv.State.Dir(), inv.Words[0].Text, true)
	dir, name := path.Dir(at.Spelled), path.Base(at.Spelled)
	_, _, changed := a.files.Written(at.Real)
	location := a.places.Location(at.Spelled)
	installed := location == effect.Outside && place.IsProgramDir(dir, a.ws.Home()) && a.files.Latest(at.Spelled) == nil
	local := location != effect.Outside && isToolFolder(dir) && a.files.Latest(at.Spelled) == nil
	if changed || !installed && !local && name != "fairlead" {
		return a.runScript(inv, inv.Words[0], "", inv.Words[1:])
	}
	named := *inv
	named.Words = append([]shell.Data{shell.Text(name)}, inv.Words[1:]...)
	if local && strings.HasSuffix(dir, "env/bin") {
		named.State = named.State.Export("VIRTUAL_ENV", shell.Text(path.Dir(dir)))
	}
	if !installed && location != effect.Project {
		a.Report(inv.Part, effect.Unknown, "runs a program outside the project")
	}
	if entry, ok := a.entry(name); ok {
		return a.runEntry(&named, entry)
	}
	switch {
	case local && a.files.Kind(at.Real) != workspace.Missing:
		a.runsProject(inv, effect.RunProject, "runs the project's own tooling")
	case strings.HasPrefix(name, "git-"):
		return a.runUnknown(&named)
	default:
		a.analysis.Parts[inv.Part].Match = effect.NoMatch
		a.add(effect.Effect{
			Action: effect.Unknown, Part: inv.Part, Target: at.Spelled,
			Note: "runs a program that fairlead does not know",
		})
	}
	return a.unknownOutput(inv)
}
