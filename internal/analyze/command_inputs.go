package analyze

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

func (c *command) readInputs() {
	hasDestination := slices.ContainsFunc(c.Args, func(arg catalog.Arg) bool {
		return arg.Role == catalog.Dest || arg.Role == catalog.DestDir
	})
	for _, arg := range c.Args {
		switch word := c.Word(arg); {
		case c.isRemotePath(arg):
		case arg.Role == catalog.List:
			c.a.read(c.access(), effect.List, word)
		case arg.Role == catalog.Load, arg.Role == catalog.Manifest,
			arg.Role == catalog.Read && c.Traits.Has(catalog.Quiet):
			c.load(word)
		case arg.Role == catalog.Read, arg.Role == catalog.Copy && !hasDestination:
			c.take(c.a.read(c.access(), effect.Read, word))
			c.foreign = c.foreign || c.Performs(effect.Build) && !c.isProjects(word)
		case arg.Role == catalog.Plugin:
			c.plugin(word)
		case arg.Role == catalog.Revision:
			c.revision(word)
		case arg.Role == catalog.GitSetting:
			key, value, _ := strings.Cut(arg.Text, "=")
			c.gitSetting(key, value)
		}
	}
	if c.inputs == 0 && !c.Traits.Has(catalog.Quiet) {
		c.input = c.Stdin
	}
}

func (c *command) take(content shell.Data) {
	if c.inputs++; c.inputs == 1 {
		c.input = content
		return
	}
	if content.Text == effect.Hole && strings.HasSuffix(c.input.Text, effect.Hole+effect.Hole) {
		// A third hole in a row says no more than two, and the text would grow with each file.
		c.input.Text = strings.TrimSuffix(c.input.Text, effect.Hole)
	}
	settings := c.input.Is & content.Is & shell.Settings
	c.input = shell.Join([]shell.Data{c.input, content}, "")
	c.input.Is = c.input.Is&^(shell.Copy|shell.Settings) | settings
}

// load keeps where a file came from, so that an unpacked download stays one, but not its secrets.
func (c *command) load(word shell.Data) {
	content := c.a.read(c.access(), effect.Load, word)
	if c.a.files.HasChanges() && content.Text == "" {
		content, _, _ = c.a.files.Written(c.a.locate(c.Dir(), word.Text, true).Real)
	}
	if foreign := content.Flow & effect.FromForeign; foreign != 0 {
		c.take(shell.Data{Text: effect.Hole, Flow: foreign})
	}
	c.foreign = c.foreign || c.Performs(effect.Build) && !c.isProjects(word)
}

func (c *command) isProjects(word shell.Data) bool {
	return c.a.places.Location(c.a.locate(c.Dir(), word.Text, true).Real) == effect.Project
}

func (c *command) plugin(word shell.Data) {
	at := c.a.locate(c.Dir(), word.Text, true)
	content, _, _ := c.a.files.Written(at.Real)
	if strings.Contains(word.Text, "://") {
		content.Flow |= effect.FromDownload
	}
	isElsewhere := word.Pipe != nil || !c.isProjects(word) || strings.Contains(at.Real, effect.Hole)
	if c.a.runsForeignCode(c.Part, content) || isElsewhere && word.Text != "/dev/null" {
		c.foreign = true
		c.a.add(effect.Effect{
			Action: effect.UnknownCode, Part: c.Part, Target: at.Real,
			Note: "loads code from outside the project: " + at.Spelled,
		})
	}
}
