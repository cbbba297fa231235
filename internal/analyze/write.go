package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace"
)

// WriteFile implements shell.Host.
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
	case text == "/dev/stdout" || text == "/dev/stderr" || text == "/dev/tty" || strings.HasPrefix(text, "/dev/fd/") || word.Text == "-" && !use.redirect:
		a.Show(use.Invocation, content)
		return
	}
	a.reveal(use.Part, content, "copies")
	a.drain(use.Invocation, content)
	a.eachTarget(use, action, word, func(word shell.Data, at location) {
		action := action
		switch {
		case action != effect.Write:
		case strings.TrimSpace(content.Text) == "", content.File == at.real && (use.redirect || a.analysis.Parts[use.Part].Program == "tee"):
			// In `sort f > f` and `sort f | tee f`, f is emptied before it is read.
			action = effect.Empty
		case content.Is.Has(shell.Copy) && content.File != "" && !a.isNew(content.File):
			action = effect.Replace
		}
		a.changeFile(use, action, word, at)
		a.remember(use, action, at.real, content)
	})
}

// isNew reports whether the call itself made a file's content, so that putting it in another's place is an edit.
func (a *analyzer) isNew(file string) bool {
	content, origin, changed := a.files.written(file)
	return changed && origin == "" && !content.Is.Has(shell.Copy) && (content.Text != "" && strings.TrimSpace(content.Text) != "")
}

func (a *analyzer) remember(use access, action effect.Action, file string, content shell.Data) {
	c := &change{kind: workspace.File, branch: use.Branch, content: content, appended: action == effect.Append}
	c.content.Is &^= shell.Endless
	if foreign := content.Flow & (effect.FromDownload | effect.FromDecoding); foreign != 0 && languageOf(file) != "" && a.places.Location(file) == effect.Project {
		a.planted |= foreign
	}
	switch {
	case action == effect.Create || a.files.kind(file) == workspace.Dir:
		c.ensured, c.content = true, shell.Data{Flow: content.Flow & (effect.FromDownload | effect.FromDecoding)}
		c.filled = !a.makesFoldersOnly(use) && a.analysis.Parts[use.Part].Program != "mktemp"
		if c.kind = a.files.kind(file); c.kind == workspace.Missing && a.analysis.Parts[use.Part].Program == "touch" {
			c.kind, c.ensured = workspace.File, false
		} else if c.kind == workspace.Missing {
			c.kind = workspace.Dir
		}
	case action == effect.Edit:
		earlier, _, _ := a.files.written(file)
		c.content = earlier.Derive(effect.Hole)
		c.content.Absorb(content)
	}
	a.files.record(file, c)
}

// alter records a change that needs no content: a delete or a change of mode.
func (a *analyzer) alter(use access, action effect.Action, word shell.Data) {
	if word.Text == "" {
		return
	}
	a.eachTarget(use, action, word, func(word shell.Data, at location) {
		a.changeFile(use, action, word, at)
		// A delete that is not recursive fails on a folder.
		if action == effect.Delete && (use.recursive || a.files.kind(at.real) != workspace.Dir) {
			a.files.record(at.real, &change{branch: use.Branch})
		}
	})
}

// eachTarget visits each path that a word may stand for.
func (a *analyzer) eachTarget(use access, action effect.Action, word shell.Data, visit func(shell.Data, location)) {
	followLast := action != effect.Delete && action != effect.Move
	words, complete := a.targetWords(use, action, word)
	if !complete {
		a.Report(use.Part, effect.Obscured, "changes files from a listing that is too long or starts at an unknown place")
	}
	for _, w := range words {
		at := a.locate(use.dir, w.Text, followLast)
		if strings.Contains(at.real, effect.Hole) || !place.IsAbs(at.real) {
			a.add(effect.Effect{
				Action: effect.Obscured, Part: use.Part, Redirect: use.redirect, Target: at.real,
				Note: "changes a file whose path is not known: " + at.spelled,
			})
			continue
		}
		if strings.Contains(at.real, effect.NameHole) && a.places.Location(at.real) != effect.Temp {
			matches, _ := a.Glob(use.dir, wild.Quote(at.real), false)
			for _, match := range matches {
				visit(shell.Data{Text: match, Glob: match}, a.locate(use.dir, match, followLast))
			}
		}
		visit(w, at)
	}
}

// targetWords returns the words that are left to judge one by one, for a word that may come from a listing.
func (a *analyzer) targetWords(use access, action effect.Action, word shell.Data) (words []shell.Data, complete bool) {
	l, ok := word.Listing.(*listing)
	switch {
	case !ok || !word.Is.Has(shell.Listed) || word.Text != effect.Hole:
	case l.justRoots && !slices.ContainsFunc(l.roots, func(root shell.Data) bool { return !root.Known() }):
		return l.roots, true
	case a.changeRoots(use, action, l):
		return nil, true
	}
	return spell(word)
}

// changeRoots judges a change to a listing by where the listing starts, and
// reports whether that says all. Only in the project do the single files matter.
func (a *analyzer) changeRoots(use access, action effect.Action, l *listing) (settled bool) {
	settled = true
	for _, root := range l.roots {
		at := a.locate(l.dir, root.Text, true)
		location := a.places.Location(at.real)
		if strings.Contains(at.real, effect.Hole) || l.bareNames && use.dir != at.spelled || location == effect.Temp && len(a.files.changed) > 0 {
			settled = false
		}
		e := effect.Effect{Action: action, Target: at.real, Part: use.Part, Place: location, Exists: true, Redirect: use.redirect}
		if marks := a.marks(at); l.everything && location != effect.Project {
			e.Place, e.Recursive = e.Place|marks|a.places.MarksBelow(at.real), action != effect.Create && action != effect.Append
		} else if e.Note = verbFor(action) + " the files that it finds below " + root.Text; location != effect.Project {
			if e.Place |= marks &^ (effect.Vital | effect.AllTemp); l.anyName {
				e.Place |= marks & effect.AllTemp
			}
		}
		if !strings.Contains(at.real, effect.Hole) {
			a.add(e)
		}
		settled = settled && (location != effect.Project || l.onlyEmpty && action == effect.Delete)
	}
	return settled
}

func verbFor(action effect.Action) string {
	if action == effect.Delete {
		return "deletes"
	}
	return "changes"
}

func (a *analyzer) marks(at location) effect.Place {
	marks := a.places.Marks(at.real)
	if at.spelled != at.real {
		marks |= a.places.Marks(at.spelled)
	}
	return marks
}

// changeFile records one change to one resolved path.
func (a *analyzer) changeFile(use access, action effect.Action, word shell.Data, at location) {
	kind := a.files.kind(at.real)
	if kind == workspace.File && action != effect.Delete && action != effect.Move && a.isRuledOut(use, at.real) {
		action, kind = effect.Write, workspace.Missing
	}
	e := effect.Effect{
		Action: action, Target: at.real, Part: use.Part, Redirect: use.redirect, Place: a.places.Location(at.real) | a.marks(at),
		Exists:    kind != workspace.Missing && a.files.onDisk(at.real).Type != workspace.Missing,
		Recursive: use.recursive && (action == effect.Delete || action == effect.Chmod || action == effect.Edit),
	}
	removes := action == effect.Delete || action == effect.Move
	if removes || e.Recursive {
		// `find -delete` and `rm` without -r take no folder that holds anything, and chmod leaves history alone.
		if below := a.places.MarksBelow(at.real); removes && (use.recursive || action == effect.Move || word.Glob == "") {
			e.Place |= below
		} else if !removes {
			e.Place |= below & effect.State
		}
		if folder, ok := sweptFolder(use.dir, word.Glob); ok {
			if whole := a.marks(a.locate("/", folder, true)) & (effect.Vital | effect.AllTemp); whole != 0 {
				e.Place, e.Note = e.Place|whole, verbFor(action)+" everything in "+folder
			}
		}
	}
	if !removes && !a.makesFoldersOnly(use) && action != effect.Chmod && place.IsAgentFolder(path.Base(at.real)) {
		// A folder that is copied or unpacked here may hold settings.
		e.Place |= a.places.MarksBelow(at.real) & effect.Guard
	}
	switch {
	case action == effect.Create && kind == workspace.Dir && a.makesFoldersOnly(use):
		e.Action = effect.List
	case action == effect.Create && a.makesFoldersOnly(use),
		action == effect.Create && kind == workspace.Dir && a.analysis.Parts[use.Part].Program == "git":
		e.Place &^= effect.GitData
	case action == effect.Chmod && !e.Recursive && e.Place.Has(effect.Secret|effect.StartUp) && !e.Place.Has(effect.Outside):
		e.Place &^= effect.Secret
	case action == effect.Edit || action == effect.Empty:
		// An edit in place presumes the file, even where this machine lacks it.
		e.Exists = e.Exists || action == effect.Edit && !use.redirect && e.Place.Has(effect.Outside)
	}
	index := a.add(e)
	overwritesOutside := e.Place.Has(effect.Outside) && (action == effect.Write || action == effect.Edit) && !a.fileTool
	loses := action == effect.Delete && (use.recursive || kind != workspace.Dir) || action == effect.Replace || action == effect.Empty
	holdsFiles := kind != workspace.Missing || len(a.files.children[at.real]) > 0
	if (loses || overwritesOutside) && holdsFiles && !e.Place.Has(effect.Vital|effect.AllTemp|effect.Device) {
		a.mayLose(index, at.real, word.Glob == "")
	}
}

// isRuledOut reports whether a write runs only if its file is missing, and the call has left that file alone.
func (a *analyzer) isRuledOut(use access, file string) bool {
	if use.Absent == "" {
		return false
	}
	_, _, changed := a.files.written(file)
	return !changed && effect.Known(use.Absent) && a.files.resolve(use.Absent, true) == file
}

func (a *analyzer) makesFoldersOnly(use access) bool {
	return a.analysis.Parts[use.Part].Program == "mkdir"
}
