package analyze

import (
	"path"
	"strings"
	"unicode/utf8"

	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
)

// holdsOnlySettings reports whether a file is a .env in which no value runs on over several lines, as a key may.
func (a *analyzer) holdsOnlySettings(file string) bool {
	if !place.IsEnvFile(path.Base(file)) || !effect.Known(file) {
		return false
	}
	for _, v := range a.files.Versions(file) {
		if v.Err != nil || !v.Known() || !utf8.ValidString(v.Text) {
			return false
		}
		for line := range strings.Lines(strings.TrimPrefix(v.Text, "\ufeff")) {
			line = strings.TrimSpace(line)
			_, value, assigns := strings.Cut(line, "=")
			if line != "" && line[0] != '#' && (!assigns || opensQuote(strings.TrimSpace(value))) {
				return false
			}
		}
	}
	return true
}

func opensQuote(value string) bool {
	return value != "" && strings.ContainsAny(value[:1], "\"'`") && !strings.Contains(value[1:], value[:1])
}

// narrowSettings works out how much of its secret input a filter leaves in its output: only the
// names, only some settings that it names, or whole lines still.
func (c *command) narrowSettings(output shell.Data) shell.Data {
	if !output.Flow.Has(effect.FromSecret) {
		return output
	}
	if c.input.Is.Has(shell.Settings) && c.KeepsOnlyNames() {
		return shell.Unknown()
	}
	if place.IsEnvFile(path.Base(c.input.Origin)) && c.input.Is.Has(shell.Settings|shell.Copy) && c.PicksByName() {
		output.Picked = true
	}
	if c.KeepsLinesWhole() {
		output.Is |= c.input.Is & shell.Settings
	}
	return output
}
