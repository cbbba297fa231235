package wild

import (
	"path"
	"strings"
	"testing"
)

func TestMatch(t *testing.T) {
	for pattern, texts := range map[string][2][]string{
		"*.go":        {{"a.go", ".go", "a/b.go"}, {"a.gox", "go"}},
		"a?c":         {{"abc", "aéc"}, {"ac", "abbc"}},
		"[a-c]x":      {{"bx"}, {"dx", "x"}},
		"[!a-c]x":     {{"dx"}, {"bx"}},
		"[]a]":        {{"]", "a"}, {"b"}},
		"[[:digit:]]": {{"7"}, {"a"}},
		"[":           {{"["}, {"a"}},
		`a\*`:         {{"a*"}, {"ab"}},
		"*a*b":        {{"aab", "xaxb"}, {"ba"}},
		"":            {{""}, {"a"}},
	} {
		for i, want := range []bool{true, false} {
			for _, text := range texts[i] {
				if Match(pattern, text) != want {
					t.Errorf("Match(%q, %q) is not %v", pattern, text, want)
				}
			}
		}
	}
}

func FuzzMatch(f *testing.F) {
	f.Add("*[a-c]?\\*", "xbz*")
	f.Add("[[:alpha:]", "[")
	f.Fuzz(func(t *testing.T, pattern, text string) {
		got := Match(pattern, text)
		if quoted := Quote(text); !Match(quoted, text) || Has(quoted) || Unquote(quoted) != text {
			t.Errorf("Quote(%q) = %q does not stand for it", text, quoted)
		}
		plain := strings.Trim(pattern+text, "abc*?.") == ""
		if want, _ := path.Match(pattern, text); plain && got != want {
			t.Errorf("Match(%q, %q) = %v, unlike path.Match", pattern, text, got)
		}
	})
}
