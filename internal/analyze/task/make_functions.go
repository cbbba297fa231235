package task

import (
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// function expands a call of one of make's functions.
func (m *makefile) function(name, arguments string) string {
	switch name {
	case "shell":
		return m.shell(m.expand(arguments))
	case "eval":
		m.parse(m.expand(arguments), false)
		return ""
	case "info", "warning", "error":
		m.expand(arguments)
		return ""
	case "value":
		name := strings.TrimSpace(m.expand(arguments))
		if values := m.variables[name]; len(values) > 0 {
			return values[m.choices.choose(name, len(values))].text
		}
		return m.predefined(name)
	case "origin", "flavor":
		return effect.NameHole
	case "if":
		args := splitArguments(arguments, 3)
		if m.holds(args[0], m.expand(args[0])) {
			return m.expand(args[1])
		}
		return m.expand(args[2])
	case "or", "and":
		return m.logic(name == "or", splitArguments(arguments, 0))
	case "foreach":
		return m.forEach(splitArguments(arguments, 3))
	case "call":
		return m.call(splitArguments(arguments, 0))
	case "wildcard":
		return eachWord(m.expand(arguments), m.existing)
	case "abspath", "realpath":
		return eachWord(m.expand(arguments), func(word string) string { return absolute(m.Dir, word) })
	}
	count := argumentCount(name)
	if count == 0 {
		m.unclear("uses a Makefile function that is not followed")
		return effect.Hole
	}
	args := splitArguments(arguments, count)
	for i := range args {
		args[i] = m.expand(args[i])
	}
	if count > 1 && len(args[count-2])*len(args[count-1]) > maxTotalText {
		return effect.Hole
	}
	return textFunction(name, args)
}

func argumentCount(function string) int {
	switch function {
	case "strip", "sort", "words", "firstword", "lastword", "dir", "notdir", "suffix", "basename":
		return 1
	case "findstring", "filter", "filter-out", "word", "addsuffix", "addprefix":
		return 2
	case "subst", "patsubst", "wordlist":
		return 3
	default:
		return 0
	}
}

// splitArguments cuts at the commas outside brackets. With a count, it returns exactly that many.
func splitArguments(s string, count int) (args []string) {
	depth, start := 0, 0
	for i := 0; i < len(s) && len(args) != count-1; i++ {
		switch s[i] {
		case '(', '{':
			depth++
		case ')', '}':
			depth--
		case ',':
			if depth == 0 {
				args, start = append(args, s[start:i]), i+1
			}
		}
	}
	args = append(args, s[start:])
	for len(args) < count {
		args = append(args, "")
	}
	return args
}

// shell records a command that expansion runs, and returns what is known of its output.
func (m *makefile) shell(command string) string {
	command = strings.TrimSpace(command)
	if command == "pwd" {
		return m.Dir
	}
	if m.variables["SHELL"] != nil && !slices.Contains(m.expanding, "SHELL") {
		m.requireShell(strings.Fields(m.lookup("SHELL")))
	}
	m.add(m.step(command, nil))
	program, rest := firstWord(command)
	switch {
	case command == "git rev-parse --show-toplevel":
		return m.repositoryRoot()
	case text.Among(program, "uname nproc whoami id") && !strings.ContainsAny(rest, ";|&`$\n"):
		return effect.NameHole
	case text.Among(program, "find ls") || strings.HasPrefix(command, "git ls-files"):
		return someFiles
	default:
		return effect.Hole
	}
}

func (m *makefile) repositoryRoot() string {
	for _, dir := range upwards(m.Dir) {
		if len(m.glob(dir, ".git")) > 0 {
			return dir
		}
	}
	return effect.Hole
}

func (m *makefile) holds(test, expanded string) bool {
	if !isSettled(expanded) {
		return m.choices.choose(test, 2) == 0
	}
	return strings.TrimSpace(expanded) != ""
}

func (m *makefile) logic(isOr bool, args []string) (result string) {
	for _, arg := range args {
		result = strings.TrimSpace(m.expand(arg))
		holds := m.holds(arg, result)
		if !holds {
			result = ""
		}
		if holds == isOr {
			break
		}
	}
	return result
}

// shadow keeps the named variables, and returns the function that puts them back.
func (m *makefile) shadow(names ...string) func() {
	saved := variables{}
	for _, name := range names {
		if values, ok := m.variables[name]; ok {
			saved[name] = values
		}
	}
	return func() {
		for _, name := range names {
			delete(m.variables, name)
		}
		maps.Copy(m.variables, saved)
	}
}

func (m *makefile) forEach(args []string) string {
	name := strings.TrimSpace(m.expand(args[0]))
	list := m.expand(args[1])
	if len(list)*len(args[2]) > maxTotalText {
		return effect.Hole
	}
	defer m.shadow(name)()
	return eachWord(list, func(word string) string {
		m.variables.set(name, word)
		return m.expand(args[2])
	})
}

func (m *makefile) call(args []string) string {
	for i := range args {
		args[i] = m.expand(args[i])
	}
	name := strings.TrimSpace(args[0])
	if m.variables[name] == nil {
		m.unclear("calls a Makefile function that is not defined")
		return effect.Hole
	}
	// An inner call does not see the outer one's further arguments.
	args = append(args, make([]string, 9)...)
	numbers := make([]string, len(args))
	for i := range args {
		numbers[i] = strconv.Itoa(i)
	}
	m.work += len(numbers)
	defer m.shadow(numbers...)()
	for i, arg := range args {
		m.variables.set(numbers[i], arg)
	}
	expanding := m.expanding
	defer func() { m.expanding = expanding }()
	m.expanding = nil
	return m.lookup(name)
}

func (m *makefile) existing(pattern string) string {
	if !isSettled(pattern) {
		return someFiles
	}
	if strings.HasPrefix(pattern, "~") {
		pattern = m.inHome(m.Dir, pattern)
	}
	const mostWildcards = 1000
	m.work += maxWork / mostWildcards
	files := strings.Join(m.glob(m.Dir, strings.ReplaceAll(pattern, "**", "*")), " ")
	if path.IsAbs(pattern) {
		return files
	}
	return eachWord(files, m.relative)
}

// textFunction applies a function that only rearranges text.
func textFunction(name string, args []string) string {
	last := args[len(args)-1]
	switch name {
	case "addprefix":
		return eachWord(last, func(word string) string { return args[0] + word })
	case "addsuffix":
		return eachWord(last, func(word string) string { return word + args[0] })
	case "strip":
		return strings.Join(strings.Fields(last), " ")
	case "sort":
		return strings.Join(slices.Compact(slices.Sorted(strings.FieldsSeq(last))), " ")
	}
	if len(args) > 1 && !isSettled(args[0]) {
		return effect.Hole
	}
	switch name {
	case "subst":
		if args[0] == "" {
			return last + args[1]
		}
		return strings.ReplaceAll(last, args[0], args[1])
	case "patsubst":
		return substitute(strings.TrimSpace(args[0]), args[1], last)
	case "filter", "filter-out":
		return filter(strings.Fields(args[0]), last, name == "filter")
	}
	if !isSettled(last) {
		return effect.Hole
	}
	return settledFunction(name, args)
}

func settledFunction(name string, args []string) string {
	last := args[len(args)-1]
	words := strings.Fields(last)
	switch name {
	case "findstring":
		if strings.Contains(last, args[0]) {
			return args[0]
		}
		return ""
	case "words":
		return strconv.Itoa(len(words))
	case "firstword":
		return wordRange(words, "1", "1")
	case "lastword":
		return strings.Join(words[max(len(words)-1, 0):], "")
	case "word":
		return wordRange(words, args[0], args[0])
	case "wordlist":
		return wordRange(words, args[0], args[1])
	case "suffix":
		return eachWord(last, path.Ext)
	case "basename":
		return eachWord(last, func(word string) string { return strings.TrimSuffix(word, path.Ext(word)) })
	case "notdir":
		return eachWord(last, func(word string) string { return word[strings.LastIndex(word, "/")+1:] })
	default: // dir
		return eachWord(last, func(word string) string {
			if dir, _ := path.Split(word); dir != "" {
				return dir
			}
			return "./"
		})
	}
}

func wordRange(words []string, from, to string) string {
	first, firstErr := strconv.Atoi(strings.TrimSpace(from))
	last, lastErr := strconv.Atoi(strings.TrimSpace(to))
	if firstErr != nil || lastErr != nil || first < 1 {
		return effect.Hole
	}
	if last = min(last, len(words)); first > last {
		return ""
	}
	return strings.Join(words[first-1:last], " ")
}

func filter(patterns []string, list string, keep bool) string {
	return eachWord(list, func(word string) string {
		matched := slices.ContainsFunc(patterns, func(pattern string) bool {
			_, ok := matchStem(pattern, word)
			return ok
		})
		if matched == keep || !isSettled(word) {
			return word
		}
		return ""
	})
}

func substitute(from, to, list string) string {
	return eachWord(list, func(word string) string {
		if stem, ok := matchStem(from, word); ok {
			return strings.Replace(to, "%", stem, 1)
		}
		return word
	})
}

func matchStem(pattern, word string) (string, bool) {
	prefix, suffix, hasStem := strings.Cut(pattern, "%")
	if !hasStem {
		return "", pattern == word
	}
	rest, hasPrefix := strings.CutPrefix(word, prefix)
	stem, hasSuffix := strings.CutSuffix(rest, suffix)
	return stem, hasPrefix && hasSuffix
}

func eachWord(list string, change func(string) string) string {
	var changed []string
	for word := range strings.FieldsSeq(list) {
		if word = change(word); word != "" {
			changed = append(changed, word)
		}
	}
	return strings.Join(changed, " ")
}
