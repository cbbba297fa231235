package task

import (
	"errors"
	"path"
	"slices"
	"strings"
	"unicode"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/text/redact"
	"fairlead/internal/workspace"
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

// read returns a file's text and whether it is there.
func (r *resolver) read(file string) (string, bool) {
	content, err := r.files.Read(file)
	if errors.Is(err, workspace.ErrNotFound) {
		return "", false
	}
	if err != nil {
		report := r.unclear
		if errors.Is(err, workspace.ErrTooLarge) {
			report = r.unclearByLimit
		}
		report("needs " + path.Base(file) + ", which cannot be read: " + err.Error())
		return "", true
	}
	if content = text.Code(content); strings.Contains(content, "\x00") {
		r.unclear("needs " + path.Base(file) + ", which holds a NUL byte")
	}
	// Every runner takes CRLF for a line end. A carriage return by itself reaches the shell.
	return strings.ReplaceAll(content, "\r\n", "\n"), true
}

// source is a task file with its text.
type source struct{ path, text string }

func (s source) dir() string { return path.Dir(s.path) }

// anyCase is a name for [resolver.first] that matches in any letter case.
func anyCase(name string) string { return anyCasePrefix + name }

const anyCasePrefix = "\x00"

// spelling finds how a file in dir spells a name that matches in any letter case.
func (r *resolver) spelling(dir, name string) string {
	var pattern strings.Builder
	for _, c := range name {
		if unicode.IsLower(c) {
			pattern.WriteString("[" + string(c) + string(unicode.ToUpper(c)) + "]")
		} else {
			pattern.WriteRune(c)
		}
	}
	return append(r.glob(dir, pattern.String()), name)[0]
}

// first returns the first of the named files that is in dir.
func (r *resolver) first(dir string, names ...string) (source, bool) {
	for _, name := range names {
		if plain, ok := strings.CutPrefix(name, anyCasePrefix); ok {
			name = r.spelling(dir, plain)
		}
		file := absolute(dir, name)
		if content, ok := r.read(file); ok {
			return source{file, content}, true
		}
	}
	return source{}, false
}

// locate finds the file that the request names, or else the nearest with one of the names.
func (r *resolver) locate(names ...string) (source, bool) {
	dirs := upwards(r.Dir)
	if r.File != "" {
		dirs, names = dirs[:1], []string{r.File}
	}
	for _, dir := range dirs {
		if file, ok := r.first(dir, names...); ok {
			r.plan.Found = true
			return file, true
		}
	}
	return source{}, false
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

// requireShell objects unless a command such as `/usr/bin/env bash -eu -c` only starts a POSIX shell.
func (r *resolver) requireShell(words []string) {
	if !startsShell(words) {
		r.unclear("runs its commands with something other than a POSIX shell")
	}
}

func startsShell(words []string) bool {
	if len(words) > 0 && path.Base(words[0]) == "env" {
		words = words[1:]
	}
	if len(words) > 0 && words[0] == "-S" {
		words = words[1:]
	}
	if len(words) == 0 {
		return false
	}
	dir, name := path.Split(words[0])
	if !text.Among(name, "sh bash zsh dash ksh ash") || dir != "" && !text.Among(dir, "/bin/ /usr/bin/ /usr/local/bin/ /opt/homebrew/bin/") {
		return false
	}
	return !slices.ContainsFunc(words[1:], func(word string) bool {
		return !strings.HasPrefix(word, "-") && !text.Among(word, "pipefail errexit nounset xtrace globstar extglob nullglob")
	})
}

// script returns the shell text that runs a script with an interpreter.
func script(interpreter []string, body string) string {
	if len(interpreter) == 0 || startsShell(interpreter) {
		return body
	}
	end := "END"
	for strings.Contains(body, end) {
		end += "_" + end
	}
	return quoteAll(interpreter) + " <<'" + end + "'\n" + body + "\n" + end
}

// shebang returns the interpreter that a script's first line names.
func shebang(body string) []string {
	line, _, _ := strings.Cut(body, "\n")
	if command, ok := strings.CutPrefix(line, "#!"); ok {
		return strings.Fields(command)
	}
	return nil
}

// upwards lists dir and the folders above it.
func upwards(dir string) []string {
	dirs := []string{dir}
	for parent := path.Dir(dir); parent != dir && parent != "."; dir, parent = parent, path.Dir(parent) {
		dirs = append(dirs, parent)
	}
	return dirs
}

func absolute(dir, file string) string {
	if strings.Contains(file, effect.Hole) {
		return effect.Hole
	}
	return workspace.Join(dir, file)
}

// inHome is absolute for runners that expand a leading tilde.
func (r *resolver) inHome(dir, file string) string {
	if file == "~" || strings.HasPrefix(file, "~/") {
		file = r.environment("HOME") + file[1:]
	}
	return absolute(dir, file)
}

// glob matches a pattern below dir, whose own name may hold wildcard characters.
func (r *resolver) glob(dir, pattern string) []string {
	var escaped strings.Builder
	for _, c := range dir {
		if strings.ContainsRune(`*?[]{}\`, c) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(c)
	}
	return r.files.Glob(absolute(escaped.String(), pattern))
}

func quote(word string) string {
	if word != "" && !strings.ContainsFunc(word, func(c rune) bool { return !isNameRune(c) && !strings.ContainsRune("-./:=@%+,", c) }) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

func quoteAll(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote(word)
	}
	return strings.Join(quoted, " ")
}

func withArguments(command string, args []string) string {
	if len(args) == 0 {
		return command
	}
	return strings.TrimRight(command, " \n") + " " + quoteAll(args)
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
