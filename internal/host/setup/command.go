package setup

import (
	"path"
	"path/filepath"
	"strings"

	"github.com/tidwall/gjson"
	"mvdan.cc/sh/v3/syntax"
)

// maxCommand bounds the shell parser's work on other people's hooks.
const maxCommand = 8192

// Hook is one of fairlead's entries in an agent's settings.
type Hook struct {
	File, Event string
	// Group and Index number the entry in its event's list, and the handler in the entry.
	Group, Index int
	Matcher      string
	Handler      gjson.Result
	// Command is the command line, as a shell would be given it.
	Command string
	// Program and Host are the words around "hook".
	Program, Host string
	// Options is the --config that the person added, as they quoted it.
	Options string
	// Launched says that the entry looks for the program when it runs, as a project's does.
	Launched bool
}

// recognise reads a handler, and reports whether it runs "fairlead hook".
func recognise(handler gjson.Result, home string) (Hook, bool) {
	hook := Hook{Handler: handler, Command: handler.Get("command").Str}
	if hook.Command == "" {
		hook.Command = handler.Get("bash").Str
	}
	if args := handler.Get("args"); args.IsArray() {
		words := []string{hook.Command}
		for _, arg := range args.Array() {
			words = append(words, arg.String())
		}
		hook.Command = ShellLine(words)
	}
	var line string
	line, hook.Launched = withoutLauncher(hook.Command)
	words := commandWords(line)
	if len(words) < 3 || words[1].Lit() != "hook" {
		return hook, false
	}
	for i, word := range words {
		if flag, _, joined := strings.Cut(literal(word.Parts, home), "="); flag == "--config" && (joined || i+1 < len(words)) {
			if !joined {
				i++
			}
			hook.Options = " " + line[word.Pos().Offset():words[i].End().Offset()]
		}
	}
	hook.Program, hook.Host = literal(words[0].Parts, home), literal(words[2].Parts, home)
	if rest, ok := strings.CutPrefix(hook.Program, "~/"); ok {
		hook.Program = filepath.Join(home, rest)
	}
	return hook, isOurName(hook.Program)
}

func isOurName(program string) bool {
	return strings.HasPrefix(path.Base(filepath.ToSlash(program)), "fairlead")
}

// commandWords returns the words of a line that is one command, with or without
// "|| exit N". Anything more is the person's own script and is left alone.
func commandWords(line string) []*syntax.Word {
	if len(line) > maxCommand {
		return nil
	}
	file, err := syntax.NewParser().Parse(strings.NewReader(line), "")
	if err != nil || len(file.Stmts) != 1 {
		return nil
	}
	command := file.Stmts[0].Cmd
	if list, ok := command.(*syntax.BinaryCmd); ok && list.Op == syntax.OrStmt {
		if words := wordsOf(list.Y.Cmd); len(words) > 0 && words[0].Lit() == "exit" {
			command = list.X.Cmd
		}
	}
	return wordsOf(command)
}

func wordsOf(command syntax.Command) []*syntax.Word {
	if call, ok := command.(*syntax.CallExpr); ok {
		return call.Args
	}
	return nil
}

func literal(parts []syntax.WordPart, home string) string {
	var out strings.Builder
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			out.WriteString(strings.NewReplacer(`\ `, " ", `\'`, "'").Replace(part.Value))
		case *syntax.SglQuoted:
			out.WriteString(part.Value)
		case *syntax.DblQuoted:
			out.WriteString(literal(part.Parts, home))
		case *syntax.ParamExp:
			if part.Param != nil && part.Param.Value == "HOME" {
				out.WriteString(home)
			}
		}
	}
	return out.String()
}

// ShellQuote makes text one word for a POSIX shell.
func ShellQuote(word string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-+:@"
	if word != "" && strings.Trim(word, plain) == "" {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// ShellLine is the command line that a POSIX shell splits into these words.
func ShellLine(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = ShellQuote(word)
	}
	return strings.Join(quoted, " ")
}

// commandLine is one string rather than a program with "args", which a client
// that does not know that key would drop, and then run no hook at all.
func (a *Agent) commandLine(binary string) string {
	return ShellQuote(filepath.ToSlash(binary)) + " hook " + a.Name
}
