package analyze

import (
	"strings"

	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/text/redact"
)

// nameObjects records what the command works on, and fills the gaps in its entry's note.
func (c *command) nameObjects() {
	// No prompt about the project's own code names its operands.
	onlyRuns := c.Does == "" || c.Does == string(effect.Check) || c.Does == string(effect.Build)
	if onlyRuns && len(c.Added) == 0 && c.Note == "" {
		return
	}
	part := &c.a.analysis.Parts[c.Part]
	objects := c.Objects()
	if len(objects) == 0 && !strings.Contains(c.Note, "<") {
		return
	}
	written := redact.Text(part.Text)
	for _, object := range objects {
		// A setting is named without its value.
		name, _, hasValue := strings.Cut(object, "=")
		if isFitToShow(name, written) {
			part.Objects = append(part.Objects, name)
		}
		// A package may be called anything, but elsewhere the next word could be the credential itself.
		if !hasValue && !strings.HasPrefix(c.Does, "install") && redact.NamesCredential(name) {
			break
		}
	}
	c.Note = catalog.FillNote(c.Note, part.Objects, func(flag string) string {
		if value := part.FlagValue(flag); isFitToShow(value, written) {
			return value
		}
		return ""
	})
}

// isFitToShow wants a name rather than prose, spelled out in the redacted command: a variable may hold a credential.
func isFitToShow(word, written string) bool {
	const longestName = 100
	isName := word != "" && len(word) <= longestName && !strings.ContainsAny(word, " \t\n`")
	return isName && effect.Known(word) && strings.Contains(written, word)
}
