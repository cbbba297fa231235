package policy

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// Match is a rule's conditions, all of which must hold for one invocation. An empty one is no condition.
type Match struct {
	// Tools holds globs for the host's name of the tool, or for its common name.
	Tools []string
	// Input holds conditions on the tool's arguments.
	Input []Argument
	// Paths holds globs for a file that is read or changed.
	Paths []string

	Commands  []string
	Flags     *Words
	Args      *Args
	Env       *Env
	GitConfig *GitConfig
	// Pipeline holds stages that must occur in this order. Gaps are allowed.
	Pipeline []Match
	Redirect *RedirectMatch
	Find     *Find
	Effect   *EffectMatch
	// Environments holds globs for the environment that is worked on, or for the name that gave it away.
	Environments []string
	// Branches holds globs for the branch that is pushed to, or else the current one.
	Branches []string
}

// RedirectMatch holds operators and globs that are tested on the same redirection.
type RedirectMatch struct {
	Ops, Targets []string
}

// Find picks a find command by what it does with the files.
type Find struct {
	Deletes bool
	Runs    []string
}

// EffectMatch picks effects.
type EffectMatch struct {
	// Kinds holds actions. One without a dot also stands for its refinements.
	Kinds []string
	// Place holds places, of which the target must be in one.
	Place effect.Place
	// Targets holds globs for the path, hostname or name.
	Targets []string
}

func (m *Match) isAboutPipeline() bool { return m != nil && len(m.Pipeline) > 0 }
func (m *Match) isAboutRedirect() bool { return m != nil && m.Redirect != nil }
func (m *Match) isAboutEffects() bool  { return m.Effect != nil || len(m.Paths) > 0 }

// A scene is what a rule is matched against.
type scene struct {
	*effect.Analysis
	call *effect.Call
	home string
	// granting is set while an allow rule is matched, where every doubt must count against a match.
	granting bool
}

// A hit is an invocation that a rule matches, or one of its effects.
type hit struct {
	part, effect int
	// unsure says that it rests on a word that could not be placed or resolved.
	unsure bool
}

// answer is the outcome of a condition.
type answer uint8

const (
	no answer = iota
	perhaps
	yes
)

func (s *scene) hits(rule *Rule) []hit {
	s.granting = rule.Decision == Allow
	m := rule.Match
	switch {
	case m == nil:
		return s.entryHits(rule.Entry)
	case len(m.Tools) > 0 && (s.call == nil || !s.call.UsesTool(m.namesTool, s.granting)):
		return nil
	case len(m.Input) > 0 && !s.inputHolds(m.Input):
		return nil
	case len(s.Parts) == 0 && !m.isAboutEffects() && !m.isAboutPipeline() && m.isOnlyAboutTool():
		return []hit{{part: -1, effect: -1}}
	}
	var hits []hit
	piped := s.pipelineParts(m.Pipeline)
	for i := range s.Parts {
		if m.isAboutPipeline() && !piped[i] {
			continue
		}
		if found := s.invocation(m, i); found == yes || found == perhaps && !s.granting {
			hits = s.appendHits(hits, m, hit{part: i, effect: -1, unsure: found == perhaps})
		}
	}
	return hits
}

func (m *Match) namesTool(tool string) bool {
	return slices.ContainsFunc(m.Tools, func(glob string) bool { return Glob(strings.ToLower(glob), strings.ToLower(tool)) })
}

func (m *Match) isOnlyAboutTool() bool {
	return len(m.Commands) == 0 && m.Flags == nil && m.Args == nil && m.Env == nil && m.GitConfig == nil &&
		m.Redirect == nil && m.Find == nil && len(m.Environments)+len(m.Branches) == 0
}

func (s *scene) appendHits(hits []hit, m *Match, h hit) []hit {
	if !m.isAboutEffects() {
		return append(hits, h)
	}
	for i := range s.Effects {
		if e := &s.Effects[i]; e.Part == h.part && s.effectMatches(m, e) {
			h.effect = i
			hits = append(hits, h)
		}
	}
	return hits
}

func (s *scene) invocation(m *Match, index int) answer {
	part := &s.Parts[index]
	switch {
	case len(m.Commands) > 0 && !s.runsAny(m.Commands, part),
		m.Env != nil && !m.Env.matches(part.Env),
		m.GitConfig != nil && !m.GitConfig.matches(part),
		m.Redirect != nil && !s.redirects(m.Redirect, index),
		m.Find != nil && !s.finds(m.Find, index),
		len(m.Environments) > 0 && !s.worksIn(m.Environments, index):
		return no
	}
	return min(s.arguments(m, part), s.isOnBranch(m.Branches, index))
}

func (s *scene) runsAny(names []string, part *effect.Part) bool {
	return slices.ContainsFunc(names, func(name string) bool { return s.runs(name, part) })
}

// runs reports whether a part's program is the one named. A name with a slash names a file.
func (s *scene) runs(name string, part *effect.Part) bool {
	switch {
	case part.Program == "":
		return false
	case !strings.Contains(name, "/"):
		// Anyone can call a file in the working directory "git", so a grant needs more than the name.
		return name == part.Program && (!s.granting || part.Path == "" || s.isInstalled(s.absolute(part.Dir, part.Path)))
	case part.Path == "":
		return false
	}
	file := s.absolute(part.Dir, part.Path)
	if s.Project != "" && file == s.absolute(s.Project, name) {
		return true
	}
	// A grant for ./deploy.sh is not one for a file of that name in a folder outside the project.
	isElsewhere := s.Project != "" && !workspace.Within(part.Dir, s.Project)
	mayBeAnother := s.granting && isElsewhere && !path.IsAbs(s.expand(name))
	return file == s.absolute(part.Dir, name) && !mayBeAnother
}

func (s *scene) isInstalled(file string) bool {
	folder := path.Dir(file)
	if place.IsTemp(folder, s.home) && !strings.HasSuffix(folder, "/node_modules/.bin") {
		return false
	}
	name := path.Base(folder)
	return effect.Known(file) && (name == "bin" || name == "sbin" || name == ".bin")
}

func (s *scene) absolute(dir, file string) string {
	return workspace.Join(dir, s.expand(file))
}

func (s *scene) expand(word string) string {
	if rest, ok := strings.CutPrefix(word, "~/"); ok && s.home != "" {
		return s.home + "/" + rest
	}
	return word
}

func (s *scene) effectMatches(m *Match, e *effect.Effect) bool {
	if len(m.Paths) > 0 && !s.touches(m.Paths, e) {
		return false
	}
	want := m.Effect
	switch {
	case want == nil:
		return true
	case len(want.Kinds) > 0 && !slices.Contains(want.Kinds, string(e.Action)) && !slices.Contains(want.Kinds, e.Kind()),
		want.Place != 0 && !e.Place.Has(want.Place):
		return false
	default:
		return len(want.Targets) == 0 || s.touches(want.Targets, e) ||
			!path.IsAbs(e.Target) && (effect.Known(e.Target) || !s.granting) && anyGlob(want.Targets, e.Target)
	}
}

// touches reports whether an effect's file matches one of the globs.
func (s *scene) touches(globs []string, e *effect.Effect) bool {
	if !path.IsAbs(e.Target) || s.granting && !effect.Known(e.Target) {
		return false
	}
	files := []string{e.Target}
	// The target has its symlinks resolved, and an objection may be written for the link.
	if e.FileTool && !s.granting && s.call != nil && len(s.call.Files) == 1 {
		files = append(files, s.absolute(s.call.Dir, s.call.Files[0].Path))
	}
	return slices.ContainsFunc(files, func(file string) bool { return s.fileMatches(globs, file) })
}

// fileMatches takes globs as .gitignore does: one without a slash is for a name, and a relative one starts at the project.
func (s *scene) fileMatches(globs []string, file string) bool {
	inside, inProject := strings.CutPrefix(file, s.Project+"/")
	for _, glob := range globs {
		glob, negated := strings.CutPrefix(glob, "!")
		if glob = s.expand(glob); strings.HasSuffix(glob, "/") {
			glob += "**"
		}
		var found bool
		switch {
		case !strings.Contains(glob, "/"):
			found = Glob(glob, path.Base(file))
		case path.IsAbs(glob), strings.HasPrefix(glob, "**/"):
			found = Glob(glob, file)
		default:
			found = inProject && s.Project != "" && Glob(strings.TrimPrefix(glob, "./"), inside)
		}
		if found != negated {
			return true
		}
	}
	return false
}

func (s *scene) redirects(want *RedirectMatch, index int) bool {
	part := &s.Parts[index]
	found := false
	for _, r := range part.Redirects {
		harmless := strings.HasSuffix(r.Op, "&") && len(r.Target) == 1 || r.Target == "/dev/null"
		switch {
		case s.redirectMatches(want, r, index):
			found = true
		case s.granting && !harmless:
			return false
		}
	}
	return found
}

func (s *scene) redirectMatches(want *RedirectMatch, r effect.Redirection, index int) bool {
	if len(want.Ops) > 0 && !slices.Contains(want.Ops, r.Op) && !slices.Contains(want.Ops, strings.TrimLeft(r.Op, "0123456789&")) {
		return false
	}
	if s.granting && (strings.Contains(r.Target, "..") || strings.ContainsAny(r.Target, "$`"+effect.Hole)) {
		return len(want.Targets) == 0
	}
	if len(want.Targets) == 0 || s.anyWordMatches(want.Targets, []string{r.Target, s.absolute(s.Parts[index].Dir, r.Target)}, false) {
		return true
	}
	// A target that is written with a variable shows only in the effect.
	return !s.granting && strings.Contains(r.Target, "$") && slices.ContainsFunc(s.Effects, func(e effect.Effect) bool {
		return e.Part == index && e.Redirect && s.anyWordMatches(want.Targets, []string{e.Target}, false)
	})
}

func (s *scene) finds(want *Find, index int) bool {
	if s.Parts[index].Grammar != "find" {
		return false
	}
	deletes := slices.Contains(s.Parts[index].Args, "-delete") || slices.ContainsFunc(s.Effects, func(e effect.Effect) bool {
		return e.Action == effect.Delete && s.within(e.Part, index)
	})
	runs := len(want.Runs) == 0
	for i := index + 1; i < len(s.Parts) && !runs; i++ {
		runs = s.within(i, index) && s.runsAny(want.Runs, &s.Parts[i])
	}
	return runs && (deletes || !want.Deletes)
}

// within reports whether a part is the outer one, or is run by it.
func (s *scene) within(part, outer int) bool {
	for ; part >= 0; part = s.Parts[part].Parent {
		if part == outer {
			return true
		}
	}
	return false
}
