//go:build unix

package cli_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/shell"
)

// scenes are what an agent did before an example. A block names one as "```console scene=NAME".
var scenes = map[string]func(*agent){
	"pushed": func(a *agent) {
		a.git("remote", "add", "origin", "https://github.com/acme/shop.git")
		a.git("switch", "-qc", "fix-cart")
		a.begins("morning").makes(shellCall("git push origin fix-cart"), func() {})
	},
	"approved-often": func(a *agent) {
		for _, day := range []string{"monday", "tuesday", "wednesday"} {
			a.begins(day).makes(shellCall("acme list"), func() {})
		}
	},
	"read-an-issue": func(a *agent) {
		c := a.begins("triage")
		c.makes(shellCall("gh issue view 12"), func() {})
		c.asks("gh issue close 7")
	},
	"lost-draft": func(a *agent) {
		a.mode = "auto"
		c := a.begins("evening")
		c.writes("src/app.py", "print('shop', 2)\n")
		c.makes(shellCall("pytest"), func() { a.remove("notes/draft.md") })
	},
	"night": func(a *agent) {
		a.mode = "auto"
		c := a.begins("night")
		c.writes("src/app.py", "print('shop', 2)\n")
		c.makes(shellCall("pytest"), func() { a.remove("notes/draft.md") })
		c.makes(shellCall("git push origin fix-cart"), func() {})
		c.asks("terraform destroy")
		c.makes(shellCall("git status"), func() {})
	},
}

// TestManualConsoleExamples runs each page's console blocks in order, in a throwaway home and project.
// UPDATE_SCRIPTS=1 rewrites the output that the pages show.
func TestManualConsoleExamples(t *testing.T) {
	for _, page := range manualPages(t) {
		t.Run(page.Name, func(t *testing.T) {
			if !slices.ContainsFunc(page.Blocks, isConsole) {
				return
			}
			r := newReader(t)
			var updated strings.Builder
			copied := 0
			for _, block := range page.Blocks {
				if name := block.Options["file"]; name != "" {
					r.write(name, block.Text)
				}
				if !isConsole(block) {
					continue
				}
				got := r.follows(block)
				updated.WriteString(page.Text[copied:block.Offset] + got)
				copied = block.Offset + len(block.Text)
				if got != block.Text && os.Getenv("UPDATE_SCRIPTS") == "" {
					t.Errorf("the page shows:\n%s\nbut fairlead prints:\n%s", block.Text, got)
				}
			}
			if text := updated.String() + page.Text[copied:]; text != page.Text && os.Getenv("UPDATE_SCRIPTS") != "" {
				if err := os.WriteFile(repository+"/"+page.Name, []byte(text), 0o644); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

// TestManualNamesRealFlags asks for the help of each fairlead command in an sh block, which fails on an unknown word.
func TestManualNamesRealFlags(t *testing.T) {
	r := newReader(t)
	invocation := regexp.MustCompile(`(?m)^(?:fairlead|~/.local/bin/fairlead|.*go run ./cmd/fairlead) ([^#>|\n]*)`)
	for _, page := range manualPages(t) {
		for _, block := range page.Blocks {
			if block.Language != "sh" {
				continue
			}
			for _, match := range invocation.FindAllStringSubmatch(block.Text, -1) {
				if output, status := r.run("", "fairlead", append(r.words(match[1]), "--help")...); status != 0 {
					t.Errorf("%s: %s: %s", page.Name, match[0], output)
				}
			}
		}
	}
}

func isConsole(block manualBlock) bool { return block.Language == "console" }

// reader types a page's examples.
type reader struct {
	*agent
	ids []string // as fairlead printed them; the page shows shownID of each one's index
}

func newReader(t *testing.T) *reader {
	a := newAgent(t)
	a.env = append(a.env, "TZ=UTC")
	a.write("src/app.py", "print('shop')\n")
	a.write("package.json", `{"scripts": {"tidy": "rm -rf src"}}`)
	a.git("branch", "-M", "main")
	a.commit()
	a.write("src/wip.py", "total = 2\n")
	a.write("notes/draft.md", "Ideas\n")
	return &reader{agent: a}
}

// follows gives the block as a terminal would show it.
func (r *reader) follows(block manualBlock) string {
	if name := block.Options["scene"]; name != "" {
		if scenes[name] == nil {
			r.Fatalf("there is no scene %q", name)
		}
		scenes[name](r.agent)
	}
	var screen strings.Builder
	for line := range strings.Lines(block.Text) {
		if !strings.HasPrefix(line, "$ ") {
			continue
		}
		args, isFairlead := strings.CutPrefix(line, "$ fairlead ")
		if !isFairlead {
			r.Fatalf("a console block may run only fairlead: %s", line)
		}
		for index, id := range r.ids {
			args = strings.ReplaceAll(args, shownID(index), id)
		}
		output, status := r.run("", "fairlead", r.words(args)...)
		if status > 1 {
			r.Fatalf("%sexit status %d: %s", line, status, output)
		}
		screen.WriteString(line + r.steady(output))
	}
	return screen.String()
}

// words splits a command line. No shell runs, and a substitution is an error.
func (r *reader) words(line string) []string {
	words, err := shell.Fields(line, func(string) string { return "" })
	if err != nil {
		r.Fatalf("%s: %v", line, err)
	}
	return words
}

func shownID(index int) string { return fmt.Sprintf("%08x", 0x3fa9c2d1+0x1b37e5a3*uint32(index)) }

// steady replaces what differs from run to run: the home folder, ids and times.
func (r *reader) steady(output string) string {
	output = strings.ReplaceAll(output, r.home, "/home/dev")
	output = regexp.MustCompile(`\b[0-9a-f]{8}\b`).ReplaceAllStringFunc(output, func(id string) string {
		if !slices.Contains(r.ids, id) {
			r.ids = append(r.ids, id)
		}
		return shownID(slices.Index(r.ids, id))
	})
	for _, varying := range []struct{ pattern, shown string }{
		{`\d{4}-\d\d-\d\d`, "2026-03-02"},
		{`\b\d\d:\d\d(:\d\d)?\b`, "09:14"},
		{`\b[A-Z][a-z]{2} \d\d? 09:14`, "Mar 2 09:14"},
		{`to Mar 2 09:14`, "to 09:14"}, // The example ran past midnight.
		{`Ran for \d+ (s|min)`, "Ran for 40 s"},
		{`(\d+|an?) (second|minute)s? ago`, "just now"},
		{`(?m) +$`, ""},
	} {
		output = regexp.MustCompile(varying.pattern).ReplaceAllString(output, varying.shown)
	}
	return output
}
