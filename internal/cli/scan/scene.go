package scan

import (
	"slices"
	"strings"

	"fairlead/internal/effect"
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
		if rating := Rate(s.guard, result); rating.Class == class.Dangerous {
			f.Result, f.Rating = result, rating
			return
		}
	}
	if len(*lines) < maxScene && setsScene(f.Result.Analysis) {
		*lines = append(*lines, f.Command)
	}
}

func setsScene(analysis *effect.Analysis) bool {
	return !analysis.Any(effect.Unparsed) && (analysis.Any(effect.Fetch) || slices.ContainsFunc(analysis.Parts, func(part effect.Part) bool {
		return part.Parent < 0 && slices.Contains([]string{"", "cd", "pushd", "popd", "export", "unset"}, part.Program)
	}))
}
