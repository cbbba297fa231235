package git

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace"
)

// handling is what one command does with the changed files of a working tree.
type handling struct {
	part int
	root string
	// verb is set for a command that takes files away from the other conversation.
	verb string
	// apply updates what git holds of a file, and reports whether the command takes it.
	apply func(*effect.OthersFile) bool
}

// followIndex records how a command stages, commits or stashes. The files are looked at only in [Call.TakeOthers].
func (c Command) followIndex() {
	if !c.Is("add", "stage", "reset", "restore", "commit", "stash") || c.Has("--dry-run") {
		return
	}
	h := handling{part: c.Part, root: c.Repository()}
	pathspecs := c.OperandWords()
	switch {
	case c.Is("add", "stage") && !c.Has("-n", "-N", "--intent-to-add"):
		h.apply = c.staging(c.picks(h.root, pathspecs))
	case c.Is("reset") && !c.Has("--soft"), c.Is("restore") && c.Has("-S", "--staged"):
		isOtherWord := func(word shell.Data) bool { return !c.isPathspec(word) }
		picks := c.picks(h.root, slices.DeleteFunc(pathspecs, isOtherWord))
		h.apply = func(f *effect.OthersFile) bool {
			f.Staged = f.Staged && !picks(f.Path)
			return false
		}
	case c.Is("commit"):
		h.verb, h.apply = "commits", c.committing(c.picks(h.root, pathspecs))
	case c.Is("stash") && (len(c.Subcommand) == 1 || c.Subcommand[1] == "push"):
		h.verb, h.apply = "stashes", c.stashing(c.picks(h.root, pathspecs))
	case c.Is("stash") && c.Subcommand[1] == "save":
		h.verb, h.apply = "stashes", c.stashing(c.picks(h.root, nil))
	}
	if h.root != "" && h.apply != nil {
		c.call.handlings = append(c.call.handlings, h)
	}
}

func (c Command) staging(picks func(string) bool) func(*effect.OthersFile) bool {
	onlyTracked, forced := c.Has("-u", "--update"), c.Has("-f", "--force")
	return func(f *effect.OthersFile) bool {
		takesNew := !onlyTracked && (forced || !f.Ignored)
		f.Staged = f.Staged || picks(f.Path) && (f.Tracked || takesNew)
		return false
	}
}

func (c Command) committing(picks func(string) bool) func(*effect.OthersFile) bool {
	namesPaths := len(c.Operands()) > 0 || c.Has("--pathspec-from-file")
	takesEdits := namesPaths || c.Has("-a", "--all")
	takesIndex := c.Has("-i", "--include") || !namesPaths && !c.Has("-o", "--only")
	return func(f *effect.OthersFile) bool {
		isKnown := f.Tracked || f.Staged
		return takesIndex && f.Staged || takesEdits && isKnown && picks(f.Path)
	}
}

func (c Command) stashing(picks func(string) bool) func(*effect.OthersFile) bool {
	onlyStaged, all, untracked := c.Has("-S", "--staged"), c.Has("-a", "--all"), c.Has("-u", "--include-untracked")
	return func(f *effect.OthersFile) bool {
		takesUnstaged := f.Tracked || all || untracked && !f.Ignored
		return picks(f.Path) && (f.Staged || takesUnstaged && !onlyStaged)
	}
}

// picks tells the files that some pathspecs may match. With none it picks all.
func (c Command) picks(root string, pathspecs []shell.Data) func(file string) bool {
	var included, excluded []string
	for _, word := range pathspecs {
		spec, excludes := word.Text, false
		for _, magic := range [...]string{":!", ":^", ":(exclude)"} {
			if rest, has := strings.CutPrefix(spec, magic); has {
				spec, excludes = rest, true
			}
		}
		isPlain := effect.Known(spec) && !strings.HasPrefix(spec, ":") && !c.Has("--icase-pathspecs")
		switch file := c.Files.Locate(c.Dir(), spec, false).Real; {
		case isPlain && excludes:
			excluded = append(excluded, file)
		case isPlain:
			included = append(included, file)
		case !excludes:
			included = append(included, root)
		}
	}
	fold := c.call.ws.OS().Fold
	return func(file string) bool {
		matches := func(spec string) bool {
			return workspace.Within(fold(file), fold(spec)) || wild.Match(fold(spec), fold(file))
		}
		return slices.ContainsFunc(orElse(included, root), matches) && !slices.ContainsFunc(excluded, matches)
	}
}

// TakeOthers adds an effect for each command that stashes, discards or commits another conversation's work.
// It comes last, once the losses are known, and asks for that work only if there is such a command.
func (r *Call) TakeOthers(others effect.Others) {
	byRoot := map[string][]effect.OthersFile{}
	handlings := append(r.discards(), r.handlings...)
	for _, h := range handlings {
		if _, asked := byRoot[h.root]; h.verb != "" && !asked {
			byRoot[h.root] = others(h.root)
		}
	}
	for _, h := range handlings {
		var taken []effect.OthersFile
		for i := range byRoot[h.root] {
			if file := &byRoot[h.root][i]; h.apply(file) {
				taken = append(taken, *file)
			}
		}
		if len(taken) > 0 {
			*r.effects = append(*r.effects, effect.Effect{
				Action: effect.TakeOthersWork, Part: h.part, Target: taken[0].Path, Place: r.places.Location(h.root),
				Note: h.verb + " " + nameOthers(h.root, taken),
			})
		}
	}
}

func (r *Call) discards() (handlings []handling) {
	for _, e := range *r.effects {
		discards := e.Action == effect.DiscardWork || e.Action == effect.Delete
		if !discards || e.Loss == nil || len(e.Loss.Paths) == 0 {
			continue
		}
		lost := e.Loss.Paths
		if root := place.Repository(r.ws, path.Dir(lost[0])); root != "" {
			handlings = append(handlings, handling{e.Part, root, "discards", func(f *effect.OthersFile) bool {
				return slices.ContainsFunc(lost, func(file string) bool { return workspace.Within(f.Path, file) })
			}})
		}
	}
	return handlings
}

func nameOthers(root string, files []effect.OthersFile) string {
	const mostNamed, widest = 5, 110
	var names, owners []string
	width := 0
	for _, file := range files {
		name := strings.TrimPrefix(file.Path, root+"/")
		if width += len(name); len(names) == 0 || len(names) < mostNamed && width <= widest {
			names = append(names, name)
		}
		if !slices.Contains(owners, file.By) {
			owners = append(owners, file.By)
		}
	}
	if more := len(files) - len(names); more > 0 {
		names = append(names, text.Count(more, "other file"))
	}
	if len(owners) > 1 {
		return text.List(names) + ", which other conversations have changed"
	}
	return text.List(names) + ", which another conversation (" + owners[0] + ") has changed"
}
