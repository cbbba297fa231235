package script

import (
	"strings"

	"fairlead/internal/text"
)

// StartsWithOneOf reports whether the first word of a line, in lower case, is among the words. It reads no further.
func StartsWithOneOf(line, words string) bool {
	for first := range strings.FieldsSeq(line) {
		return text.Among(strings.ToLower(first), words)
	}
	return false
}
