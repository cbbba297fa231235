package policy

import (
	"slices"

	"fairlead/internal/effect"
)

// worksIn reports whether a part works in one of the environments. For a grant, all that it does must.
// What reaches no other system is in dev.
func (s *scene) worksIn(globs []string, index int) bool {
	sites, matching := 0, 0
	for i := range s.Effects {
		site := s.Effects[i].Site
		if site == nil || !s.within(s.Effects[i].Part, index) {
			continue
		}
		isNamed := slices.ContainsFunc(site.Names, func(name string) bool { return anyPlainGlob(globs, name) })
		if sites++; isNamed || anyGlob(globs, string(site.Environment)) {
			matching++
		}
	}
	switch {
	case sites == 0:
		return anyGlob(globs, string(effect.Dev))
	case s.granting:
		return matching == sites
	default:
		return matching > 0
	}
}

// anyPlainGlob leaves out negations, since "!prod" is about the environment and every name differs from it.
func anyPlainGlob(globs []string, name string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool { return glob[0] != '!' && Glob(glob, name) })
}

// isOnBranch tries the branches that a part pushes to, or else those that may be checked out.
// For a grant, all must match.
func (s *scene) isOnBranch(globs []string, index int) answer {
	if len(globs) == 0 {
		return yes
	}
	var branches []string
	for i := range s.Effects {
		if e := &s.Effects[i]; e.Part == index && (e.Action == effect.Push || e.Action == effect.ForcePush) {
			branches = append(branches, e.Member)
		}
	}
	if len(branches) == 0 {
		branches = s.Parts[index].Branches
	}
	best, worst := no, yes
	for _, branch := range branches {
		found := no
		if !effect.Known(branch) {
			found = perhaps
		} else if branch != "" && anyGlob(globs, branch) {
			found = yes
		}
		best, worst = max(best, found), min(worst, found)
	}
	if s.granting {
		return min(best, worst)
	}
	return best
}
