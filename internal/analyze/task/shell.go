package task

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/text"
)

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
	isInstalled := dir == "" || text.Among(dir, "/bin/ /usr/bin/ /usr/local/bin/ /opt/homebrew/bin/")
	if !isInstalled || !text.Among(name, "sh bash zsh dash ksh ash") {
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

func quote(word string) string {
	needsQuotes := func(c rune) bool { return !isNameRune(c) && !strings.ContainsRune("-./:=@%+,", c) }
	if word != "" && !strings.ContainsFunc(word, needsQuotes) {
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
