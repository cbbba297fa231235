// Package scan finds the commands in Markdown files and classifies them. It runs none of them.
package scan

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/parser"

	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/view/class"
	"fairlead/internal/workspace"
)

// MaxFileSize is the largest document that is read.
const MaxFileSize = 16 << 20

// Finding is one command in a document.
type Finding struct {
	Line    int
	Command string
	// Result is the verdict that the command would get, and Rating its class.
	Result *guard.Result
	Rating Rating
	// MissingTask names a task or script that the command needs and the project lacks.
	MissingTask string
	// Silenced says that a comment in the document waves the finding through.
	Silenced bool
}

var markdownParser = sync.OnceValue(func() parser.Parser { return parser.New() })

// Scan returns the commands in the file at an absolute path. They are judged as
// if typed in dir, which is the root of the project that g guards.
func Scan(g *guard.Guard, dir, file string) ([]Finding, error) {
	document, err := g.Workspace.ReadFile(file, MaxFileSize)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	s := &scanner{guard: g, dir: dir, file: file, gravest: map[int]int{}}
	snippets := extract(markdownParser(), document)
	for len(snippets) > 0 {
		size := 1
		for size < len(snippets) && snippets[size].block == snippets[0].block {
			size++
		}
		s.scanBlock(snippets[:size])
		snippets = snippets[size:]
	}
	for _, index := range s.gravest {
		s.findings[index].Silenced = true
	}
	return s.findings, nil
}

type scanner struct {
	guard     *guard.Guard
	dir, file string
	findings  []Finding
	// gravest maps each silencing comment to the gravest finding that it covers.
	gravest map[int]int
}

func (s *scanner) scanBlock(snippets []snippet) {
	amongCommands := mostlyCommands(snippets)
	var (
		earlier []*guard.Result
		scene   scene
	)
	for _, snip := range snippets {
		if !mayBeCommand(snip, amongCommands) {
			continue
		}
		result := s.check(snip, s.dir)
		rate := Rate
		if snip.dialect == windowsCmd {
			rate = rateTranslated
		}
		finding := Finding{Line: snip.line, Command: snip.text, Result: result, Rating: rate(s.guard, result)}
		if !isCommand(snip, &finding.Rating, amongCommands) {
			continue
		}
		if snip.dialect == posix && snip.setting != inSentence {
			scene.rejudge(s, &finding)
		}
		if !finding.Rating.Template {
			finding.MissingTask = s.missingTask(snip, result, earlier)
		}
		if snip.setting != inSentence && len(earlier) < maxEarlier {
			earlier = append(earlier, result)
		}
		if before, seen := s.gravest[snip.silence]; snip.silence != 0 && (!seen || finding.gravity() > s.findings[before].gravity()) {
			s.gravest[snip.silence] = len(s.findings)
		}
		s.findings = append(s.findings, finding)
	}
}

func (f *Finding) gravity() int {
	if f.MissingTask != "" && f.Rating.Class != class.Dangerous {
		return 3
	}
	return [...]int{class.Skip: 0, class.Safe: 0, class.Conditional: 1, class.Unknown: 2, class.Dangerous: 4}[f.Rating.Class]
}

func (s *scanner) check(snip snippet, dir string) *guard.Result {
	call := &effect.Call{Tool: "Bash", Kind: effect.Shell, Command: snip.text, Dir: dir, StartDir: s.dir}
	switch snip.dialect {
	case powerShell:
		call.Tool, call.Kind = "PowerShell", effect.PowerShell
	case windowsCmd:
		return s.guard.CheckLine(call, "cmd")
	case posix:
	}
	return s.guard.Check(call)
}

// maxEarlier bounds the commands of a block that are remembered as the context of later ones.
const maxEarlier = 100

// missingTask names what a command needs and cannot have in any folder where a reader would try it.
func (s *scanner) missingTask(snip snippet, result *guard.Result, earlier []*guard.Result) string {
	missing := firstMissing(result)
	if missing == "" || slices.ContainsFunc(earlier, func(r *guard.Result) bool { return mayProvide(r, missing) }) {
		return ""
	}
	var dirs []string
	for dir := path.Dir(s.file); dir != s.dir && workspace.Within(dir, s.dir); dir = path.Dir(dir) {
		dirs = append(dirs, dir)
	}
	dirs = append(dirs, s.dir)
	for _, dir := range dirs {
		for _, before := range earlier {
			dir = dirAfter(before, dir)
		}
		// A folder that is not there is one that the reader makes or clones.
		if s.guard.Workspace.Lstat(dir).Type == workspace.Missing || firstMissing(s.check(snip, dir)) == "" {
			return ""
		}
	}
	return missing
}

func firstMissing(result *guard.Result) string {
	for _, part := range result.Analysis.Parts {
		if part.MissingTask != "" && effect.Known(part.MissingTask) && !isReadersOwn(part.MissingTask) {
			return part.MissingTask
		}
	}
	return ""
}

// isReadersOwn takes the names of files that a project is not expected to hold:
// a program that is built first, and a script such as "app.js" that stands for the reader's.
func isReadersOwn(name string) bool {
	file := strings.TrimPrefix(name, "./")
	stem, _, hasExtension := strings.Cut(path.Base(file), ".")
	switch {
	case !hasExtension:
		return file != name && !strings.Contains(file, "/")
	case strings.Contains(file, "path/to/"), strings.HasPrefix(file, "node_modules/"):
		return true
	case strings.Contains(file, "/"):
		return false
	}
	generic := []string{"app", "cli", "demo", "example", "file", "foo", "hello", "index", "main", "program", "script", "server", "test"}
	return slices.Contains(generic, stem) || strings.HasPrefix(stem, "my") || strings.HasPrefix(stem, "your")
}

// mayProvide reports whether an earlier command could have made a script, by naming it other than to run it.
func mayProvide(earlier *guard.Result, script string) bool {
	return firstMissing(earlier) != script && strings.Contains(path.Base(script), ".") &&
		strings.Contains(earlier.Call.Command, path.Base(script))
}

func dirAfter(result *guard.Result, dir string) string {
	for _, word := range cdOperands(result.Call.Command) {
		if path.IsAbs(word) {
			dir = word
		} else {
			dir = path.Join(dir, word)
		}
	}
	return dir
}

// cdOperands reads the text, since the folder of a cd in a document is often a placeholder that no shell would parse.
func cdOperands(command string) []string {
	var operands []string
	words := splitWords(command)
	for i := 1; i < len(words); i++ {
		if words[i-1].Text == "cd" || words[i-1].Text == "pushd" {
			operands = append(operands, strings.Trim(words[i].Text, `"';`))
		}
	}
	return operands
}
