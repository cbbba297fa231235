package scan

import (
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/view/class"
)

// maxScene bounds the lines that a later one is judged after.
const maxScene = 8

// scene holds the lines of a block that change what later ones do: `cd ~` before `rm -rf *`.
type scene []string

// rejudge raises a finding that is dangerous only after the lines before it.
func (lines *scene) rejudge(s *scanner, f *Finding) {
	if f.Rating.Class == class.Dangerous || f.Rating.Class == class.Skip || f.Rating.Template || f.Rating.Translated || f.Rating.Known() {
		return
	}
	if len(*lines) > 0 {
		result := s.check(snippet{text: strings.Join(*lines, "\n") + "\n" + f.Command}, s.dir)
		if rating := forReader(s.guard, result.Call.Command, Rate(s.guard, result)); rating.Class == class.Dangerous {
			f.Result, f.Rating = result, rating
			return
		}
	}
	if len(*lines) < maxScene && setsScene(f.Result.Analysis) {
		*lines = append(*lines, f.Command)
	}
}

func setsScene(analysis *effect.Analysis) bool {
	// What a guide has its reader clone is as a rule the project itself, so building it runs no stranger's code.
	if analysis.Any(effect.Unparsed) || class.Clones(analysis) {
		return false
	}
	// The requests that a project's own script makes are not downloads for the next line to run.
	downloads := func(e effect.Effect) bool {
		program := analysis.Parts[e.Part].Program
		return e.Action == effect.Fetch && text.Among(program, "curl wget wget2 aria2c fetch http https xh gh") &&
			strings.Contains(analysis.Chain(e.Part)[0].Text, program)
	}
	changesShell := func(part effect.Part) bool {
		return part.Parent < 0 && (part.Program == "" || text.Among(part.Program, "cd pushd popd export unset"))
	}
	return slices.ContainsFunc(analysis.Effects, downloads) || slices.ContainsFunc(analysis.Parts, changesShell)
}
