// Package scan finds the commands in Markdown files and classifies them. It runs none of them.
package scan

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/parser"

	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/view/class"
)

// maxFileSize is the largest document that is read.
const maxFileSize = 16 << 20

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
	document, err := g.Workspace.ReadFile(file, maxFileSize)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	snippets, outline := extract(markdownParser(), document)
	purpose := purposeOf(strings.TrimPrefix(file, dir))
	if purpose == record {
		// Its sentences mention many commands that nobody is asked to run.
		snippets = slices.DeleteFunc(snippets, func(s snippet) bool {
			return s.setting == inSentence && !isImperative(s.lead)
		})
	}
	s := &scanner{
		guard: g, dir: dir, file: file, purpose: purpose,
		outline: outline, shownFiles: sync.OnceValue(outline.shownFiles), gravest: map[int]int{},
	}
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
	guard      *guard.Guard
	dir, file  string
	purpose    purpose
	outline    *outline
	shownFiles func() string
	trail      trail
	findings   []Finding
	// gravest maps each silencing comment to the gravest finding that it covers.
	gravest map[int]int
}

func (s *scanner) scanBlock(snippets []snippet) {
	amongCommands := mostlyCommands(snippets)
	var scene scene
	s.trail.inBlock = nil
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
		finding.Rating = forReader(s.guard, snip.text, finding.Rating)
		if snip.dialect == posix && snip.setting != inSentence {
			scene.rejudge(s, &finding)
		}
		if !finding.Rating.Template {
			finding.MissingTask = s.missingTask(snip, result)
		}
		s.trail.follow(snip, result)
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
