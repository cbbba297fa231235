package scan

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/syntax"
)

const (
	// joinBudget bounds the bytes that are parsed to find where a block's commands end.
	joinBudget = 4 << 20
	// maxParsed and maxOpeners keep the parser's recursion shallow. Past them a command counts as complete.
	maxParsed  = 64 << 10
	maxOpeners = 1000
)

var promptPattern = sync.OnceValue(func() *regexp.Regexp {
	const (
		environment = `(?:\([\w.-]+\) ?)?`
		login       = `(?:\[[^\]]+@[^\]]+\] ?|[\w.-]+@[\w.-]+(?:[: ]\S*)? ?)`
		folder      = `(?:[~/][\w./-]* ?|bash-[\d.]+)`
	)
	return regexp.MustCompile(`^(?:(PS(?: [^>]*)?> ?)|([A-Z]:\\[^>]*> ?)|` +
		environment + `(?:` + login + `[$#%>]|` + folder + `?\$|➜  \S+(?: git:\(\S+\))?(?: ✗)?|[%❯➜]|\$>)(?:\s+|$))`)
})

// cutPrompt removes a shell's prompt from the start of a line.
func cutPrompt(line string) (command string, shell dialect, found bool) {
	line = strings.TrimSpace(strings.Replace(line, "\u00a0", " ", 1))
	if !strings.ContainsAny(line, "$#%>❯➜") {
		return line, posix, false
	}
	match := promptPattern().FindStringSubmatch(line)
	switch {
	case match == nil:
		return line, posix, false
	case match[1] != "":
		shell = powerShell
	case match[2] != "":
		shell = windowsCmd
	}
	return line[len(match[0]):], shell, true
}

// splitter cuts a block into commands.
type splitter struct {
	kind  blockKind
	lines []sourceLine
	spent int
	// inOutput says that a prompt was seen, so that lines without one are output.
	inOutput bool
	// arrowPrompts says that the block opens with "> ", which is otherwise output or a continuation.
	arrowPrompts bool
}

// splitBlock returns the commands and the comment lines of a block.
func splitBlock(lines []sourceLine, kind blockKind) []snippet {
	s := &splitter{kind: kind, lines: lines}
	if first := slices.IndexFunc(lines, func(l sourceLine) bool { return strings.TrimSpace(l.text) != "" }); first >= 0 {
		s.arrowPrompts = strings.HasPrefix(strings.TrimSpace(lines[first].text), "> ")
	}
	var snippets []snippet
	for len(s.lines) > 0 {
		next, ok := s.start()
		s.lines = s.lines[1:]
		if ok {
			next.text = strings.TrimSpace(s.complete(next))
			snippets = append(snippets, next)
		}
	}
	return snippets
}

// start reads the first line as the start of a command, if it is one.
func (s *splitter) start() (snippet, bool) {
	command, shell, prompted := cutPrompt(s.lines[0].text)
	next := snippet{line: s.lines[0].number, text: command, setting: s.kind.setting, dialect: max(shell, s.kind.dialect)}
	afterHash, hashed := strings.CutPrefix(command, "# ")
	afterArrow, arrowed := strings.CutPrefix(command, "> ")
	switch {
	case prompted:
		next.setting, s.inOutput = afterPrompt, true
	case hashed && s.kind.session && !strings.HasPrefix(afterHash, silencer):
		// Root's prompt or a comment: what follows has to look like a command.
		next.text, next.setting = afterHash, inSentence
	case arrowed && s.arrowPrompts:
		next.text, s.inOutput = afterArrow, true
	case strings.HasPrefix(command, "#"):
	case s.inOutput || s.kind.promptsOnly:
		return next, false
	case s.kind.session:
		next.setting = inPlainBlock
	}
	return next, next.text != ""
}

// complete takes the lines that a command goes on over: continuations, heredocs, loops and open quotes.
func (s *splitter) complete(first snippet) string {
	if strings.HasPrefix(first.text, "#") {
		return first.text
	}
	if first.dialect != posix {
		return s.completeWindows(first)
	}
	// An apostrophe in prose, or the corner of a drawn tree, must not swallow the commands after it.
	open, delimiter := isOpen(first.text)
	if !open || isProse(first.text) || first.text[0] == '`' {
		return first.text
	}
	var joined strings.Builder
	joined.WriteString(first.text)
	for i := 0; i < len(s.lines) && s.spent < joinBudget; i++ {
		line := s.lines[i].text
		if first.setting == afterPrompt {
			if strings.HasPrefix(line, "$ ") && delimiter == "" {
				break
			}
			line = strings.TrimPrefix(line, "> ")
		}
		joined.WriteString("\n" + line)
		if s.spent += len(line) + 1; delimiter != "" && strings.TrimSpace(line) != delimiter {
			continue
		}
		s.spent += joined.Len()
		if open, delimiter = isOpen(joined.String()); !open || i == len(s.lines)-1 && strings.HasSuffix(first.text, `\`) {
			s.lines = s.lines[i+1:]
			return joined.String()
		}
	}
	return first.text
}

func (s *splitter) completeWindows(first snippet) string {
	joined := first.text
	for len(s.lines) > 0 && len(joined) < maxParsed {
		open := strings.HasSuffix(joined, "^")
		if first.dialect == powerShell {
			open = strings.HasSuffix(joined, "`") || strings.HasSuffix(joined, "|") || strings.Count(joined, "{") > strings.Count(joined, "}")
		}
		if !open {
			break
		}
		joined += "\n" + strings.TrimSpace(s.lines[0].text)
		s.lines = s.lines[1:]
	}
	return joined
}

// isOpen reports whether a shell would wait for another line, and for which if it is in a heredoc.
func isOpen(command string) (open bool, delimiter string) {
	if trailing := len(command) - len(strings.TrimRight(command, `\`)); trailing%2 == 1 {
		return true, ""
	}
	if len(command) > maxParsed || strings.Count(command, "(")+strings.Count(command, "{") > maxOpeners {
		return false, ""
	}
	source := fillPlaceholders(command) + "\n"
	if strings.Contains(source, "<<") {
		// Bash lets the end of input close a heredoc. This dialect does not.
		_, err := syntax.NewParser(syntax.Variant(syntax.LangMirBSDKorn)).Parse(strings.NewReader(source), "")
		if _, quoted, unclosed := strings.Cut(fmt.Sprint(err), "unclosed here-document "); unclosed {
			delimiter, _ = strconv.Unquote(quoted)
			return true, delimiter
		}
	}
	_, err := syntax.NewParser().Parse(strings.NewReader(source), "")
	return syntax.IsIncomplete(err), ""
}

// cutComment separates a command from the comment at its end.
func cutComment(command string) (code, comment string) {
	lastLine := strings.LastIndexByte(command, '\n') + 1
	words := splitWords(command[lastLine:])
	for _, word := range words {
		if strings.HasPrefix(word.Text, "#") {
			at := lastLine + word.At
			return strings.TrimSpace(command[:at]), command[at+1:]
		}
	}
	return command, ""
}
