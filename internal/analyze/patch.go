package analyze

import (
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// patch judges the files that a unified diff names, where its text is known.
func (c *command) patch() {
	if c.Has("--dry-run", "--check", "--stat", "--numstat", "--summary", "--cached") && !c.Has("--apply") {
		return
	}
	diffs := []shell.Data{c.Stdin}
	if file := c.Stdin.File; file != "" {
		diffs = append(diffs, c.a.contents(file)...)
	}
	for _, word := range c.wordsOf(catalog.Load) {
		diffs = append(diffs, c.a.contents(c.a.locate(c.dir, word.Text, true).real)...)
	}
	for _, diff := range diffs {
		if diff.Is.Has(shell.Changes) && c.Has("-R", "--reverse") != diff.Is.Has(shell.Reversed) {
			c.discardAll(effect.Effect{Action: effect.DiscardWork, Part: c.Part})
		}
		old := ""
		for line := range strings.Lines(diff.Text) {
			if name, ok := strings.CutPrefix(line, "--- "); ok {
				old = patchedName(name)
			} else if name, ok := strings.CutPrefix(line, "+++ "); ok && patchedName(name) == "/dev/null" {
				c.a.alter(c.access, effect.Delete, shell.Text(old))
			} else if ok {
				c.a.write(c.access, effect.Edit, shell.Text(patchedName(name)), diff.Derive(effect.Hole))
			}
		}
	}
}

func (a *analyzer) contents(file string) (contents []shell.Data) {
	for _, v := range a.files.versions(file) {
		contents = append(contents, v.Data)
	}
	return contents
}

func patchedName(header string) string {
	name, _, _ := strings.Cut(strings.TrimSpace(header), "\t")
	return strings.TrimPrefix(strings.TrimPrefix(strings.Trim(name, `"`), "a/"), "b/")
}
