// Package golden reads and runs golden files: calls with the verdicts that they
// should get, judged on a described machine. docs/reference/testing.md gives the format.
package golden

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/fake"
)

const subjectWidth = 120

// Case is one call and what is expected of it.
type Case struct {
	File string
	Line int
	// Name is the case's id or its group's name. It may be empty.
	Name string
	Why  string
	Call effect.Call
	Want Expectation

	setup setup
}

// setup is how a case's surroundings differ from the standard project.
type setup struct {
	cwd string
	// configs holds the text of further layers of configuration, the lowest first.
	configs []string
	files   []file
	env     [][2]string
}

type file struct {
	// name ends in a slash for a folder.
	name    string
	content string
	link    string
	state   workspace.State
	absent  bool
}

// Run judges the case under a configuration, and says how the verdict differs from the expected one.
func (c *Case) Run(base *config.Config) error {
	ws := c.setup.workspace()
	cfg := base.Extended(ws, "config", c.setup.configs...)
	if err := cfg.Err(); err != nil {
		return c.failure("has a mistake in its " + err.Error())
	}
	call := c.Call
	call.Dir, call.StartDir = inProject(c.setup.cwd), fake.Project
	g := &guard.Guard{Workspace: ws, Config: cfg}
	if err := c.Want.Check(&cfg.Policy, g.Check(&call)); err != nil {
		return c.failure(err.Error())
	}
	return nil
}

func (c *Case) failure(problem string) error {
	title := fmt.Sprintf("%s:%d: ", c.File, c.Line)
	if c.Name != "" {
		title += c.Name + ": "
	}
	subject := c.Call.Subject()
	if !c.Call.Kind.RunsCommands() {
		subject = c.Call.Tool + " " + subject
	}
	if c.Why != "" {
		problem += "\nwhy: " + strings.TrimSpace(c.Why)
	}
	return errors.New(text.Neutral(title) + text.Line(subject, subjectWidth) + "\n    " +
		strings.ReplaceAll(text.NeutralLines(problem), "\n", "\n    "))
}

func (s setup) clone() setup {
	s.configs, s.files, s.env = slices.Clone(s.configs), slices.Clone(s.files), slices.Clone(s.env)
	return s
}

func (s setup) workspace() *fake.Workspace {
	ws := fake.Standard()
	for _, variable := range s.env {
		ws.Env(variable[0], variable[1])
	}
	for _, f := range s.files {
		switch name := inProject(f.name); {
		case f.absent:
			ws.Remove(name)
		case f.link != "":
			ws.Symlink(name, f.link).Mark(f.state, name)
		case strings.HasSuffix(f.name, "/"):
			ws.Dir(name).Mark(f.state, name)
		default:
			ws.FileIn(f.state, name, f.content)
		}
	}
	return ws
}

func inProject(name string) string {
	switch {
	case workspace.Within(name, "~"):
		return path.Join(fake.Home, name[1:])
	case path.IsAbs(name):
		return path.Clean(name)
	default:
		return path.Join(fake.Project, cmp.Or(name, "."))
	}
}
