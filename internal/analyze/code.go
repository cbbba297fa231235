package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// source says where code in another language comes from.
type source struct {
	language string
	// file is the script's path, and onDisk the unchanged file that its text is from.
	file, onDisk string
	args         []shell.Data
}

// Evaluate implements shell.System.
func (a *analyzer) Evaluate(inv *shell.Invocation, code shell.Data, walk func(code shell.Data)) {
	a.vet(inv, code, true, walk)
}

// vet decides what is known of text that is run as code, and calls walk with each
// form of it. In shell code an unknown piece could be anything; in other
// languages the reader tells whether it lies inside a string.
func (a *analyzer) vet(inv *shell.Invocation, code shell.Data, isShell bool, walk func(code shell.Data)) {
	opaque := strings.Trim(code.Text, effect.Hole+" \n") == ""
	switch {
	case !strings.Contains(code.Text, effect.Hole):
		a.runsForeignCode(inv.Part, code)
	case opaque && code.Is.Has(shell.Setup):
		return
	case opaque && code.Is.Has(shell.Copy) && code.File != "" && !code.Flow.Has(effect.FromSecretFile):
		a.vetFile(inv, code, isShell, walk)
		return
	case code.Is.Has(shell.Listed) && !opaque && isShell:
		a.vetEntries(inv, code, walk)
		return
	case (opaque || isShell) && a.runsForeignCode(inv.Part, code):
	case isShell:
		a.Report(inv.Part, effect.Eval, "runs shell code that is built from unknown text")
	case opaque:
		a.Report(inv.Part, effect.Eval, "runs code that is not known")
	}
	if !opaque {
		walk(code)
	}
}

func (a *analyzer) vetFile(inv *shell.Invocation, code shell.Data, isShell bool, walk func(code shell.Data)) {
	versions := a.files.Versions(code.File)
	if len(versions) == 0 {
		a.Report(inv.Part, effect.UnknownCode, "runs "+code.File+", which is not there to be read")
	}
	for _, v := range versions {
		if v.Err != nil {
			a.Report(inv.Part, effect.Obscured, "runs a file that cannot be read: "+v.Err.Error())
			continue
		}
		v.Is &^= shell.Copy
		a.opening(inv.Part, code.File, func() { a.vet(inv, v.Data, isShell, walk) })
	}
}

// vetEntries handles `xargs -I{} sh -c '... {} ...'` by putting in the real names,
// which also shows what a name with shell syntax in it would do.
func (a *analyzer) vetEntries(inv *shell.Invocation, code shell.Data, walk func(code shell.Data)) {
	entries, complete := code.Listing.Entries()
	l, onDisk := code.Listing.(*overlay.Listing)
	if !complete || onDisk && !l.RootsKnown() {
		a.Report(inv.Part, effect.Eval, "runs shell code that is built from a listing that is too long or "+
			"starts at an unknown place")
	}
	if len(entries) == 0 && onDisk && len(l.Roots) > 0 {
		entries = []string{l.Roots[0].Text + "/" + effect.NameHole}
	}
	walked := 0
	for _, entry := range entries {
		plain := !strings.ContainsAny(entry, "$`;&|<>()'\"\\\n") &&
			a.places.Marks(a.locate(inv.State.Dir(), entry, true).Real) == 0
		if walked++; walked <= maxInlined || !plain && walked <= overlay.MaxMatches {
			walk(code.Derive(strings.ReplaceAll(code.Text, effect.Hole, entry)))
		}
	}
	if len(entries) > maxInlined {
		walk(code)
	}
}

// runInput runs what a program reads from its standard input as code.
func (a *analyzer) runInput(inv *shell.Invocation, language string, args []shell.Data) shell.Data {
	if !inv.Piped {
		a.Report(inv.Part, effect.Interactive, "")
		return shell.Unknown()
	}
	reader := *inv
	reader.Stdin = shell.Unknown()
	return a.runInline(&reader, language, inv.Stdin, args)
}

// runInline runs code that is given as text.
func (a *analyzer) runInline(
	inv *shell.Invocation, language string, code shell.Data, args []shell.Data,
) (output shell.Data) {
	if language == shellLanguage {
		return a.runShell(inv, shell.Script{Params: append([]shell.Data{shell.Text("sh")}, args...)}, code)
	}
	facts := languageNamed(language)
	if !facts.isFilter {
		a.analysis.Parts[inv.Part].InlineCode = true
	}
	if facts.takesHoleForNumber {
		a.runsForeignCode(inv.Part, code)
	}
	output = code.Derive(effect.Hole)
	output.Flow &= effect.FromSecret
	output.Listing, output.File = nil, ""
	if facts.isSQL {
		output.Flow &^= effect.FromSecretValue
	}
	a.within(a.below(inv.Part), func() {
		a.vet(inv, code, false, func(code shell.Data) {
			output.Absorb(a.interpret(inv, code, source{language: language, args: args}))
		})
	})
	return output
}

func (a *analyzer) runShell(inv *shell.Invocation, script shell.Script, code shell.Data) shell.Data {
	var outputs []shell.Data
	a.within(a.below(inv.Part), func() {
		a.Evaluate(inv, code, func(form shell.Data) {
			script.Code = form.Text
			outputs = append(outputs, a.walker.Shell(inv, script))
		})
	})
	// A secret that was pasted into the code may come out of it.
	return shell.Join(append(outputs, shell.Data{
		Flow: code.Flow & effect.FromSecret, Origin: code.Origin, From: code.From,
	}), "")
}

// interpret reads code for its steps, and returns what it may print.
func (a *analyzer) interpret(inv *shell.Invocation, code shell.Data, from source) shell.Data {
	facts := languageNamed(from.language)
	steps := []lang.Step{lang.Unknown("runs code in a language that fairlead does not read")}
	if from.file != "" && strings.Trim(code.Text, effect.Hole+"\n") == "" && code.Text != "" {
		steps = []lang.Step{lang.Unknown("runs a script whose content this call changes")}
	} else if facts.read != nil {
		steps = facts.read(lang.Source{
			Text: code.Text, Dialect: facts.dialect, Args: shell.Texts(from.args), File: from.file,
			IsProjectModule: func(folder, name string) bool { return a.isProjectModule(inv, &from, folder, name) },
		})
	}
	outer := a.context
	defer func() { a.context = outer }()
	a.editedCode = a.editedCode || facts.projectsUseIt && from.onDisk != "" && a.losses.IsEdited(from.onDisk)
	isCommitted := facts.projectsUseIt && from.onDisk != "" && a.losses.IsCommitted(from.onDisk)
	if from.onDisk != "" && (isCommitted || a.editedCode) {
		// A project's program has methods for all that it can do, and few of them run.
		steps = slices.DeleteFunc(steps, func(step lang.Step) bool { return step.Action == effect.MayDestroy })
	}
	if isCommitted {
		a.runsProject(inv, effect.RunProject, "runs a script of the project")
		a.ownCode = true
		// What is past a reader's limits is the project's own, like all else that it cannot follow.
		steps = slices.DeleteFunc(steps, func(step lang.Step) bool { return step.Action == effect.Limit })
	} else if a.isEditedModule(from.onDisk, &facts) {
		// A test that imports it runs it unread. What is understood of it still counts in full.
		a.runsProject(inv, effect.RunProject, "runs a module of the project")
		steps = slices.DeleteFunc(steps, func(step lang.Step) bool { return step.Action == effect.UnknownCode })
	}
	return a.takeSteps(inv, steps, from.args)
}

// isEditedModule picks a file of one of the project's packages that git holds, and that was edited before this call.
func (a *analyzer) isEditedModule(file string, facts *language) bool {
	if file == "" || facts.packageMarker == "" || !a.losses.IsEdited(file) {
		return false
	}
	marker := path.Dir(file) + "/" + facts.packageMarker
	return a.files.Kind(marker) == workspace.File && (a.losses.IsCommitted(marker) || a.losses.IsEdited(marker))
}

// unnamedProgram is the action for starting a program that is not known. A script of the project does not begin to
// hide things by being edited: like a module that it imports, such a program is merely not understood.
func (a *analyzer) unnamedProgram(name shell.Data) effect.Action {
	if a.editedCode && !name.Flow.Has(effect.FromDownload|effect.FromDecoding) {
		return effect.UnknownCode
	}
	return effect.Obscured
}
