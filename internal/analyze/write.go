package analyze

import (
	"path"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace"
)

// WriteFile implements shell.System.
func (a *analyzer) WriteFile(inv *shell.Invocation, file, content shell.Data, appending bool) {
	use := accessOf(inv)
	use.redirect = true
	if a.socket(use, file.Text, content, effect.Send) {
		return
	}
	action := effect.Write
	if appending {
		action = effect.Append
	}
	a.write(use, action, file, content)
}

// write records new content for a file, which may amount to emptying or replacing it.
func (a *analyzer) write(use access, action effect.Action, word, content shell.Data) {
	switch text := path.Clean(word.Text); {
	case text == "/dev/null" || text == "/dev/zero" || word.Text == "":
		a.drain(use.Invocation, content)
		return
	case text == "/dev/stdout" || text == "/dev/stderr" || text == "/dev/tty" || strings.HasPrefix(text, "/dev/fd/") ||
		word.Text == "-" && !use.redirect:
		a.Show(use.Invocation, content)
		return
	}
	a.reveal(use.Part, content, "copies")
	a.drain(use.Invocation, content)
	a.eachTarget(use, action, word, func(word shell.Data, at overlay.Location) {
		action := action
		switch {
		case action != effect.Write:
		case strings.TrimSpace(content.Text) == "",
			content.File == at.Real && (use.redirect || use.traits.Has(catalog.PassesInput)):
			// In `sort f > f` and `sort f | tee f`, f is emptied before it is read.
			action = effect.Empty
		case content.Is.Has(shell.Copy) && content.File != "" && !a.isNew(content.File):
			action = effect.Replace
		}
		a.changeFile(use, action, word, at)
		a.watchForKeys(use, action, at.Real, content)
		a.remember(use, action, at.Real, content)
	})
}

// isNew reports whether the call itself made a file's content, so that putting it in another's place is an edit.
func (a *analyzer) isNew(file string) bool {
	content, origin, changed := a.files.Written(file)
	return changed && origin == "" && !content.Is.Has(shell.Copy) && strings.TrimSpace(content.Text) != ""
}

func (a *analyzer) remember(use access, action effect.Action, file string, content shell.Data) {
	c := &overlay.Change{Kind: workspace.File, Branch: use.Branch, Content: content, Appended: action == effect.Append}
	c.Content.Is &^= shell.Endless
	if foreign := content.Flow & effect.FromForeign; foreign != 0 && languageOf(file) != "" &&
		a.places.Location(file) == effect.Project {
		a.planted |= foreign
	}
	switch {
	case action == effect.Create || a.files.Kind(file) == workspace.Dir:
		c.Ensured, c.Content = true, shell.Data{Flow: content.Flow & effect.FromForeign}
		c.Filled = !use.traits.Has(catalog.MakesFolders)
		if c.Kind = a.files.Kind(file); c.Kind == workspace.Missing && use.traits.Has(catalog.MakesFiles) {
			c.Kind, c.Ensured = workspace.File, false
		} else if c.Kind == workspace.Missing {
			c.Kind = workspace.Dir
		}
	case action == effect.Edit:
		earlier, _, _ := a.files.Written(file)
		c.Content = earlier.Derive(effect.Hole)
		c.Content.Absorb(content)
	}
	a.files.Record(file, c)
}

// alter records a change that needs no content: a delete or a change of mode.
func (a *analyzer) alter(use access, action effect.Action, word shell.Data) {
	if word.Text == "" {
		return
	}
	a.eachTarget(use, action, word, func(word shell.Data, at overlay.Location) {
		a.changeFile(use, action, word, at)
		// A delete that is not recursive fails on a folder.
		if action == effect.Delete && (use.recursive || a.files.Kind(at.Real) != workspace.Dir) {
			a.files.Record(at.Real, &overlay.Change{Branch: use.Branch})
		}
	})
}

// eachTarget visits each path that a word may stand for.
func (a *analyzer) eachTarget(
	use access, action effect.Action, word shell.Data, visit func(shell.Data, overlay.Location),
) {
	followLast := action != effect.Delete && action != effect.Move
	words, complete := a.targetWords(use, action, word)
	if !complete {
		a.Report(use.Part, effect.Obscured, "changes files from a listing that is too long or starts at an unknown place")
	}
	for _, w := range words {
		at := a.locate(use.dir, w.Text, followLast)
		if strings.Contains(at.Real, effect.Hole) || !workspace.IsAbs(at.Real) {
			a.add(effect.Effect{
				Action: effect.Obscured, Part: use.Part, Redirect: use.redirect, Target: at.Real,
				Note: "changes a file whose path is not known: " + at.Spelled,
			})
			continue
		}
		if strings.Contains(at.Real, effect.NameHole) && a.places.Location(at.Real) != effect.Temp {
			matches, _ := a.Glob(use.dir, wild.Quote(at.Real), false)
			for _, match := range matches {
				visit(shell.Data{Text: match, Glob: match}, a.locate(use.dir, match, followLast))
			}
		}
		visit(w, at)
	}
}

// targetWords returns the words that are left to judge one by one, for a word that may come from a listing.
func (a *analyzer) targetWords(use access, action effect.Action, word shell.Data) (words []shell.Data, complete bool) {
	l, ok := word.Listing.(*overlay.Listing)
	switch {
	case !ok || !word.Is.Has(shell.Listed) || word.Text != effect.Hole:
	case l.JustRoots && l.RootsKnown():
		return l.Roots, true
	case a.changeRoots(use, action, l):
		return nil, true
	}
	return overlay.Spell(word)
}

// changeRoots judges a change to a listing by where the listing starts, and
// reports whether that says all. Only in the project do the single files matter.
func (a *analyzer) changeRoots(use access, action effect.Action, l *overlay.Listing) (settled bool) {
	settled = true
	for _, root := range l.Roots {
		at := a.locate(l.Dir, root.Text, true)
		location := a.places.Location(at.Real)
		if strings.Contains(at.Real, effect.Hole) || l.BareNames && use.dir != at.Spelled ||
			location == effect.Temp && a.files.HasChanges() {
			settled = false
		}
		e := effect.Effect{
			Action: action, Target: at.Real, Part: use.Part, Place: location, Exists: true, Redirect: use.redirect,
		}
		e.Note = verbFor(action) + " the files that it finds below " + root.Text
		switch marks := a.marks(at); {
		case location == effect.Project:
		case l.Everything:
			e.Place |= marks | a.places.MarksBelow(at.Real)
			e.Note, e.Recursive = "", action != effect.Create && action != effect.Append
		case l.AnyName:
			e.Place |= marks &^ effect.Vital
		default:
			e.Place |= marks &^ (effect.Vital | effect.AllTemp)
		}
		if !strings.Contains(at.Real, effect.Hole) {
			a.add(e)
		}
		settled = settled && (location != effect.Project || l.OnlyEmpty && action == effect.Delete)
	}
	return settled
}

func verbFor(action effect.Action) string {
	if action == effect.Delete {
		return "deletes"
	}
	return "changes"
}

func (a *analyzer) marks(at overlay.Location) effect.Place {
	marks := a.places.Marks(at.Real)
	if at.Spelled != at.Real {
		marks |= a.places.Marks(at.Spelled)
	}
	return marks
}

// changeFile records one change to one resolved path.
func (a *analyzer) changeFile(use access, action effect.Action, word shell.Data, at overlay.Location) {
	kind := a.files.Kind(at.Real)
	if kind == workspace.File && action != effect.Delete && action != effect.Move && a.isRuledOut(use, at.Real) {
		action, kind = effect.Write, workspace.Missing
	}
	e := effect.Effect{
		Action: action, Target: at.Real, Part: use.Part, Redirect: use.redirect,
		Place:     a.places.Location(at.Real) | a.marks(at),
		Exists:    kind != workspace.Missing && a.files.OnDisk(at.Real).Type != workspace.Missing,
		Recursive: use.recursive && (action == effect.Delete || action == effect.Chmod || action == effect.Edit),
	}
	removes := action == effect.Delete || action == effect.Move
	if removes || e.Recursive {
		// `find -delete` and `rm` without -r take no folder that holds anything, and chmod leaves history alone.
		switch below := a.places.MarksBelow(at.Real); {
		case !removes:
			e.Place |= below & effect.State
		case use.recursive, action == effect.Move, word.Glob == "":
			e.Place |= below
		}
		if folder, ok := sweptFolder(use.dir, word.Glob); ok {
			if whole := a.marks(a.locate("/", folder, true)) & (effect.Vital | effect.AllTemp); whole != 0 {
				e.Place, e.Note = e.Place|whole, verbFor(action)+" everything in "+folder
			}
		}
	}
	if !removes && !use.traits.Has(catalog.MakesFolders) && action != effect.Chmod &&
		place.IsAgentFolder(path.Base(at.Real)) {
		// A folder that is copied or unpacked here may hold settings.
		e.Place |= a.places.MarksBelow(at.Real) & effect.HookSetup
	}
	switch {
	case action == effect.Create && kind == workspace.Dir && use.traits.Has(catalog.MakesFolders):
		e.Action = effect.List
	case action == effect.Create && use.traits.Has(catalog.MakesFolders),
		action == effect.Create && kind == workspace.Dir && a.analysis.Parts[use.Part].Program == "git":
		e.Place &^= effect.GitData
	case action == effect.Chmod && !e.Recursive && e.Place.Has(effect.Secret|effect.StartUp) &&
		!e.Place.Has(effect.Outside):
		e.Place &^= effect.Secret
	case action == effect.Edit || action == effect.Empty:
		// An edit in place presumes the file, even where this machine lacks it.
		e.Exists = e.Exists || action == effect.Edit && !use.redirect && e.Place.Has(effect.Outside)
	}
	index := a.add(e)
	overwritesOutside := e.Place.Has(effect.Outside) && (action == effect.Write || action == effect.Edit) && !a.fileTool
	loses := action == effect.Delete && (use.recursive || kind != workspace.Dir) || action == effect.Replace ||
		action == effect.Empty
	holdsFiles := kind != workspace.Missing || a.files.HasChangesIn(at.Real)
	if (loses || overwritesOutside) && holdsFiles && !e.Place.Has(effect.Vital|effect.AllTemp|effect.Device) {
		a.losses.MayLose(index, at.Real, word.Glob == "")
	}
}

// isRuledOut reports whether a write runs only if its file is missing, and the call has left that file alone.
func (a *analyzer) isRuledOut(use access, file string) bool {
	if use.Absent == "" {
		return false
	}
	_, _, changed := a.files.Written(file)
	return !changed && effect.Known(use.Absent) && a.files.Resolve(use.Absent, true) == file
}
