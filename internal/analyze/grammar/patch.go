package grammar

import (
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// patch judges the files that a unified diff names, where its text is known.
func (c *Command) patch() {
	if c.Has("--dry-run", "--check", "--stat", "--numstat", "--summary", "--cached") && !c.Has("--apply") {
		return
	}
	diffs := []shell.Data{c.Stdin}
	if file := c.Stdin.File; file != "" {
		diffs = append(diffs, c.contents(file)...)
	}
	for _, word := range c.WordsOf(catalog.Load) {
		diffs = append(diffs, c.contents(c.Files.Locate(c.Dir(), word.Text, true).Real)...)
	}
	for _, diff := range diffs {
		if diff.Is.Has(shell.Changes) && c.Has("-R", "--reverse") != diff.Is.Has(shell.Reversed) {
			c.Host.Perform(effect.Effect{Action: effect.DiscardWork, Part: c.Part})
		}
		old := ""
		for line := range strings.Lines(diff.Text) {
			if name, ok := strings.CutPrefix(line, "--- "); ok {
				old = patchedName(name)
			} else if name, ok := strings.CutPrefix(line, "+++ "); ok && patchedName(name) == "/dev/null" {
				c.Host.Alter(effect.Delete, shell.Text(old))
			} else if ok {
				c.Host.Write(effect.Edit, shell.Text(patchedName(name)), diff.Derive(effect.Hole))
			}
		}
	}
}

func (c *Command) contents(file string) (contents []shell.Data) {
	for _, v := range c.Files.Versions(file) {
		contents = append(contents, v.Data)
	}
	return contents
}

func patchedName(header string) string {
	name, _, _ := strings.Cut(strings.TrimSpace(header), "\t")
	return strings.TrimPrefix(strings.TrimPrefix(strings.Trim(name, `"`), "a/"), "b/")
}
