package effect

import "strings"

// Text that is only partly known stays a string, with a private-use character
// where the unknown piece goes. Such a character in the input itself is merely
// taken for unknown text, which never loosens a verdict.
const (
	// Hole stands for any text at all.
	Hole = "\uE000"
	// NameHole stands for a number or a plain name: no slash, no leading dash or dot.
	NameHole = "\uE001"
)

// Known reports whether text has no hole of either kind.
func Known(text string) bool {
	// Both holes start with this byte, which ordinary text lacks.
	return strings.IndexByte(text, Hole[0]) < 0 || !strings.Contains(text, Hole) && !strings.Contains(text, NameHole)
}

// Show spells holes as an ellipsis, for people.
func Show(text string) string {
	if Known(text) {
		return text
	}
	return strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(text, Hole, "…"), NameHole, "…"), "………", "…")
}
