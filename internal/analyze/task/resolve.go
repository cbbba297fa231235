package task

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
	"fairlead/internal/text/redact"
)

const (
	maxDepth = 48
	maxSteps = 1000
	// maxWork bounds the expansions and visits of one request.
	maxWork = 100_000
	// maxText bounds any text that expansion builds, and maxTotalText their sum.
	maxText      = 1 << 18
	maxTotalText = 1 << 25
)

// Resolve says which shell commands a request would run. A command that starts
// a runner again (`npm run lint`, `$(MAKE) -C docs`) stays a command, for the caller to follow.
func Resolve(request Request, files Files) Plan {
	r := &resolver{Request: request, files: files}
	if slices.ContainsFunc(request.Workspaces, isUnknown) || isUnknown(request.File) || isUnknown(request.Dir) {
		r.unclear("chooses its task file with unknown text")
		return r.plan
	}
	switch request.Runner {
	case NPM:
		r.npm()
	case Deno:
		r.deno()
	case Composer:
		r.composer()
	case Make:
		r.make()
	case Just:
		r.just()
	case Taskfile:
		r.taskfile()
	case Mise:
		r.mise()
	default:
		r.unclear("uses a task runner that is not known")
	}
	return r.plan
}

// resolver gathers the plan and keeps the limits for every runner.
type resolver struct {
	Request
	files Files
	plan  Plan

	depth, work, built int
}

func (r *resolver) unclear(phrase string) {
	if !slices.Contains(r.plan.Unclear, phrase) {
		r.plan.Unclear = append(r.plan.Unclear, phrase)
	}
}

func (r *resolver) pastLimit(what string, limit int, unit string) {
	r.unclearByLimit(lang.PastLimit(what, limit, unit).Note)
}

func (r *resolver) unclearByLimit(phrase string) {
	if !slices.Contains(r.plan.PastLimits, phrase) {
		r.plan.PastLimits = append(r.plan.PastLimits, phrase)
	}
	r.unclear(phrase)
}

func (r *resolver) missing(name string) {
	if isUnknown(name) {
		r.unclear("names its task with unknown text")
	} else if !slices.Contains(r.plan.Missing, name) {
		r.plan.Missing = append(r.plan.Missing, name)
	}
}

func (r *resolver) add(step Step) {
	if strings.TrimSpace(step.Shell) == "" || slices.ContainsFunc(r.plan.Steps, step.repeats) {
		return
	}
	if len(r.plan.Steps) == maxSteps {
		r.pastLimit("runs commands", maxSteps, "steps")
		return
	}
	step.Files = slices.Clone(step.Files)
	r.plan.Steps = append(r.plan.Steps, step)
}

func (s Step) repeats(other Step) bool {
	return s.Shell == other.Shell && s.Task == other.Task && s.Dir == other.Dir &&
		slices.Equal(s.Args, other.Args) && slices.Equal(s.Env, other.Env)
}

// enter accounts for one level of recursion. If it returns true, leave must follow.
func (r *resolver) enter() bool {
	switch r.work++; {
	case r.depth >= maxDepth:
		r.pastLimit("nests tasks or variables", maxDepth, "levels")
	case r.work > maxWork:
		r.pastLimit("expands its task file", maxWork, "steps")
	case r.built > maxTotalText:
		r.pastLimit("expands its task file", maxTotalText, "bytes")
	default:
		r.depth++
		return true
	}
	return false
}

func (r *resolver) leave() { r.depth-- }

// bounded returns built text, or a hole if it has grown too long.
func (r *resolver) bounded(built string) string {
	r.built += len(built)
	if len(built) > maxText {
		r.pastLimit("builds a value", maxText, "bytes")
		return effect.Hole
	}
	return built
}

// environment returns a variable that the task file does not set.
func (r *resolver) environment(name string) string {
	if value, ok := r.Env[name]; ok {
		return value
	}
	if name == "PATH" {
		// Task files extend PATH, and what matters is the part that they add.
		return "/usr/bin:/bin"
	}
	if isIdentifier(name) && redact.NamesCredential(name) {
		// Spelled for the shell, so that printing it is seen to show a credential.
		return effect.Hole + "${" + name + "}"
	}
	return effect.Hole
}

// withoutSeparator drops the first "--".
func withoutSeparator(words []string) []string {
	if at := slices.Index(words, "--"); at >= 0 {
		return slices.Concat(words[:at], words[at+1:])
	}
	return words
}

// wildcard matches a name against a pattern in which * stands for any text, and returns what each stood for.
func wildcard(pattern, name string) ([]string, bool) {
	pieces := strings.Split(pattern, "*")
	rest, ok := strings.CutPrefix(name, pieces[0])
	if len(pieces) == 1 || !ok {
		return nil, pattern == name
	}
	if rest, ok = strings.CutSuffix(rest, pieces[len(pieces)-1]); !ok {
		return nil, false
	}
	var matched []string
	for _, piece := range pieces[1 : len(pieces)-1] {
		var before string
		if before, rest, ok = strings.Cut(rest, piece); !ok {
			return nil, false
		}
		matched = append(matched, before)
	}
	return append(matched, rest), true
}

func matches(pattern, name string) bool {
	_, ok := wildcard(pattern, name)
	return ok
}

func isUnknown(s string) bool { return !effect.Known(s) }

func isNameRune(c rune) bool {
	return c == '_' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9'
}

func isIdentifier(name string) bool {
	return name != "" && name[0] > '9' && !strings.ContainsFunc(name, func(c rune) bool { return !isNameRune(c) })
}
