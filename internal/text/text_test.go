package text

import (
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"
)

func FuzzShownTextIsInert(f *testing.F) {
	f.Add("a\x1b[2J\r\n\u009b\u202e\xff b", uint8(10))
	f.Fuzz(func(t *testing.T, s string, width uint8) {
		limit := int(width) + 1
		line := Line(s, limit)
		for _, shown := range []string{Neutral(s), line} {
			if !utf8.ValidString(shown) || strings.ContainsFunc(shown, IsActive) {
				t.Errorf("shown as %q", shown)
			}
		}
		if utf8.RuneCountInString(line) > limit {
			t.Errorf("%q is longer than %d", line, limit)
		}
	})
}

func FuzzDecode(f *testing.F) {
	f.Add("caf\u00e9 \U0001F600\nb\n")
	f.Add("\xfe\xff\x00a\xd8")
	f.Fuzz(func(t *testing.T, s string) {
		clean := Decode("a" + s)
		if !utf8.ValidString(clean) || strings.Contains(clean, "\r") {
			t.Fatalf("decoded to %q", clean)
		}
		saved := "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n")
		var little, big []byte
		for _, unit := range utf16.Encode([]rune(saved)) {
			little, big = append(little, byte(unit), byte(unit>>8)), append(big, byte(unit>>8), byte(unit))
		}
		for _, variant := range []string{saved, string(little), string(big)} {
			if got := Decode(variant); got != clean {
				t.Errorf("%q decoded to %q, want %q", variant, got, clean)
			}
		}
	})
}

func TestAmongTakesOnlyWholeWords(t *testing.T) {
	const words = "gitk git\n\tgo g++"
	for word, want := range map[string]bool{"git": true, "go": true, "g++": true, "g": false, "it": false, "": false, "gitk git": false} {
		if Among(word, words) != want {
			t.Errorf("Among(%q) is not %v", word, want)
		}
	}
}
