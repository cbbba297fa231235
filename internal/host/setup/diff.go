package setup

import (
	"slices"
	"strings"

	"fairlead/internal/text"
	"fairlead/internal/text/redact"
)

// Lines shows the change as the stretch of lines that goes and the one that comes.
// Settings hold API keys, which are redacted.
func (c *Change) Lines() []string {
	before, after := splitLines(c.Before), splitLines(c.After)
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	return slices.Concat(marked("- ", before), marked("+ ", after))
}

func splitLines(data []byte) []string {
	return slices.Collect(strings.Lines(text.Decode(string(data))))
}

func marked(mark string, lines []string) []string {
	out := make([]string, len(lines))
	for i, line := range lines {
		out[i] = mark + redact.Text(strings.TrimSuffix(line, "\n"))
	}
	return out
}
