// Package cmd reads command lines for the Windows command prompt.
package cmd

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/script"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

const (
	maxSteps = 500
	maxDepth = 16
	removers = "del erase rd rmdir deltree"
)

type reader struct {
	steps []lang.Step
	// piped says that the command being read takes its input from another.
	piped bool
}

// Read returns what a command line or batch file would do.
func Read(source lang.Source) []lang.Step {
	r := &reader{}
	expandsLate := strings.Contains(strings.ToLower(source.Text), "enabledelayedexpansion")
	if expandsLate || strings.Contains(source.Text, effect.Hole) {
		r.add(lang.Unknown("runs text that is only known once it runs"))
	}
	// cmd drops every carriage return, even inside a word.
	for rest := r.expand(strings.ReplaceAll(source.Text, "\r", "")); rest != ""; {
		rest = r.next(rest)
	}
	return r.steps
}

// Looks reports whether a line is meant for cmd rather than for a POSIX shell.
func Looks(line string) bool {
	if !script.StartsWithOneOf(line, removers+" format") {
		return false
	}
	words := strings.Fields(strings.ToLower(line))
	hasSwitch := slices.ContainsFunc(words[1:], func(word string) bool {
		return len(word) == 2 && word[0] == '/' && 'a' <= word[1] && word[1] <= 'z' || strings.HasPrefix(word, "/s/")
	})
	hasDrive := slices.ContainsFunc(words[1:], func(word string) bool {
		word = strings.Trim(word, `"`)
		isBareDrive := len(word) == 2 && word[1] == ':'
		return isBareDrive || startsAtDrive(word)
	})
	return hasSwitch || hasDrive
}

func (r *reader) add(step lang.Step) { r.steps = lang.Append(r.steps, step, maxSteps) }

// expand replaces each %NAME%, as cmd does before it looks at anything else.
func (r *reader) expand(text string) string {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(text, "%")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		name, after, closed := strings.Cut(rest, "%")
		if !closed || name == "" || strings.ContainsAny(name, " \n\"&|") {
			out.WriteString(effect.Hole)
			text = rest
			continue
		}
		value := Variable(name)
		if strings.EqualFold(name, "cd") {
			value = "."
		} else if value == effect.Hole && len(r.steps) < maxSteps {
			name, _, _ = strings.Cut(name, ":")
			r.add(lang.Step{Action: effect.Reveal, Target: strings.ToUpper(name)})
		}
		out.WriteString(value)
		text = after
	}
}

// next reads one command with its redirections, and returns the text after it.
func (r *reader) next(s string) (rest string) {
	var words []string
	for {
		if s = strings.TrimLeft(s, " \t,;"); s == "" || startsWithAny(s, "&|()\r\n") {
			break
		}
		operator := strings.TrimLeft(s, "012")
		if digits := len(s) - len(operator); digits < 2 && startsWithAny(operator, "<>") {
			s = r.redirect(operator)
			continue
		}
		var word string
		word, s = scanWord(s)
		words = append(words, word)
		// A bracket opens a block only where a command could start.
		takesText := text.Among(strings.ToLower(strings.TrimLeft(words[0], "@")), "echo rem")
		for takesText && startsWithAny(strings.TrimLeft(s, " "), "()") {
			s = strings.TrimLeft(s, " ")[1:]
		}
	}
	r.command(words, 0)
	if strings.HasPrefix(s, "||") {
		r.piped = false
		return s[2:]
	}
	r.piped = strings.HasPrefix(s, "|") || r.piped && len(words) == 0
	return s[min(1, len(s)):]
}

func startsWithAny(s, characters string) bool {
	return s != "" && strings.IndexByte(characters, s[0]) >= 0
}

func scanWord(s string) (word, rest string) {
	var out strings.Builder
	i, quoted := 0, false
	for ; i < len(s) && s[i] != '\n' && (quoted || strings.IndexByte(" \t,;&|()<>\r", s[i]) < 0); i++ {
		switch {
		case s[i] == '"':
			quoted = !quoted
		case s[i] == '^' && !quoted && i+1 < len(s):
			if i++; s[i] != '\n' {
				out.WriteByte(s[i])
			}
		default:
			out.WriteByte(s[i])
		}
	}
	return out.String(), s[i:]
}

func (r *reader) redirect(s string) (rest string) {
	action := effect.Write
	if s[0] == '<' {
		action, r.piped = effect.Read, true
	} else if strings.HasPrefix(s, ">>") {
		action, s = effect.Append, s[1:]
	}
	if len(s) > 2 && s[1] == '&' {
		return s[3:]
	}
	target, rest := scanWord(strings.TrimLeft(s[1:], " \t"))
	if !strings.EqualFold(target, "nul") {
		r.add(FileStep(action, target, false))
	}
	return rest
}

func (r *reader) command(words []string, depth int) {
	if len(words) == 0 || strings.HasPrefix(words[0], ":") {
		return
	}
	// Switches need no space in front: `rd/s/q x`.
	name, attached, hasAttached := strings.Cut(strings.ToLower(strings.TrimLeft(words[0], "@")), "/")
	args := words[1:]
	if hasAttached {
		args = append([]string{"/" + attached}, args...)
	}
	switches, operands := splitSwitches(args)
	if r.files(name, switches, operands) {
		return
	}
	switch name {
	case "echo", "echo.", "rem", "cls", "ver", "vol", "title", "exit", "setlocal", "endlocal", "where", "hostname":
	case "cd", "chdir", "pushd":
		if dir := Path(strings.Join(operands, " ")); dir != "" {
			r.add(lang.Step{Chdir: dir})
		}
	case "set":
		r.set(strings.Join(args, " "))
	case "format", "format.com":
		r.add(lang.Step{Action: effect.Disk, Note: "formats a drive"})
	case "call":
		if len(args) > 0 && depth < maxDepth && !strings.ContainsAny(strings.Join(args, ""), "^"+effect.Hole) {
			r.command(args, depth+1)
			return
		}
		fallthrough
	case "if", "else", "for", "do", "start", "forfiles":
		r.add(lang.Unknown("uses cmd's " + name + ", which is not followed"))
		at := slices.IndexFunc(args, func(word string) bool {
			word = strings.ToLower(strings.TrimLeft(word, "@"))
			isBatchFile := text.Among(path.Ext(word), ".bat .cmd") && name == "start"
			return isBatchFile || text.Among(word, removers+" call format move runas cmd powershell")
		})
		if at >= 0 && depth < maxDepth {
			r.command(args[at:], depth+1)
		}
	default:
		if r.piped {
			r.add(lang.Unknown("gives a program input that is not followed"))
		}
		program := strings.TrimLeft(words[0], "@")
		step := Program(append([]string{program}, words[1:]...))
		// Unlike other shells, cmd looks in the current folder first.
		step.Batch = Path(program)
		r.add(step)
	}
}

func splitSwitches(args []string) (switches, operands []string) {
	for _, arg := range args {
		if !strings.HasPrefix(arg, "/") {
			operands = append(operands, arg)
			continue
		}
		pieces := strings.Split(strings.ToLower(arg[1:]), "/")
		isFileName := func(piece string) bool { return len(piece) > 2 && !strings.Contains(piece, ":") }
		if arg == "/" || slices.ContainsFunc(pieces, isFileName) {
			operands = append(operands, arg)
		} else {
			switches = append(switches, pieces...)
		}
	}
	return switches, operands
}

// files handles the commands that work on files, and reports whether this is one.
func (r *reader) files(name string, switches, operands []string) bool {
	recursive := slices.Contains(switches, "s") || name == "deltree"
	each := func(action effect.Action, targets []string) {
		for _, target := range targets {
			r.add(FileStep(action, target, recursive))
		}
	}
	if text.Among(name, removers) {
		r.remove(name, operands, recursive)
		return true
	}
	switch name {
	case "dir", "tree":
		each(effect.List, operands)
	case "type", "more", "fc":
		each(effect.Read, operands)
	case "find", "findstr":
		if !slices.ContainsFunc(switches, func(s string) bool { return strings.Contains(s, ":") }) {
			operands = operands[min(1, len(operands)):]
		} else if slices.ContainsFunc(switches, func(s string) bool { return strings.Contains(s, ":") && s[0] != 'c' }) {
			r.add(lang.Unknown("takes its files from a list"))
		}
		each(effect.Read, operands)
	case "md", "mkdir":
		each(effect.Create, operands)
	case "copy", "move", "ren", "rename":
		r.transfer(name, operands)
	default:
		return false
	}
	return true
}

func (r *reader) remove(name string, targets []string, recursive bool) {
	if len(targets) == 0 && recursive {
		r.add(lang.Step{Action: effect.Destroy, Note: "deletes a whole tree of files"})
	} else if len(targets) == 0 {
		r.add(lang.Unknown("deletes files that it does not name"))
	}
	for _, target := range targets {
		// Given a folder, del empties it.
		step := FileStep(effect.Delete, target, true)
		r.add(step)
		dir, file := path.Split(step.Target)
		hasExtension := strings.Contains(file, ".") && strings.Trim(file, ".") != ""
		if recursive && hasExtension && text.Among(name, "del erase") {
			// With /s, it looks for the name in every folder below.
			step.Target, step.Glob = dir+"**/"+file, true
			r.add(step)
		}
	}
}

func (r *reader) transfer(name string, operands []string) {
	isOneToOne := len(operands) == 2 && !strings.Contains(operands[0], "+") && operands[1] != ""
	if !isOneToOne || strings.HasPrefix(Path(operands[1]), "//") {
		r.add(lang.Unknown("copies or moves files in a way that is not followed"))
		return
	}
	step := FileStep(effect.Move, operands[0], false)
	if name == "copy" {
		step = FileStep(effect.Read, operands[0], false)
	}
	if step.Target != "" {
		step.To = Path(operands[1])
	}
	if strings.HasPrefix(name, "ren") {
		step.To = path.Join(path.Dir(step.Target), step.To)
	}
	r.add(step)
}

func (r *reader) set(argument string) {
	if strings.Contains(argument, "=") {
		r.add(lang.Unknown("sets a variable for the commands that follow"))
	} else {
		// It lists every variable whose name starts so.
		r.add(lang.Step{Action: effect.Reveal})
	}
}
