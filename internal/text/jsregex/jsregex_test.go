package jsregex

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

var matchCases = []struct {
	pattern, text string
	want          bool
}{
	{`^acme\s+inbox`, "acme  inbox list", true},
	{`^acme\s+inbox`, "x acme inbox", false},
	{`ssh\s`, "cat x | ssh host", true},
	{`^a|b`, "cb", true},
	{`^ab?c`, "ac", true},
	{`^aé?c`, "ac", true},
	{`ab{0}c`, "ac", true},
	{`a{,2}`, "a{,2}", true},
	{`git push(?!.*--dry-run)`, "git push origin", true},
	{`git push(?!.*--dry-run)`, "git push origin --dry-run", false},
	{`(?<!no-)verify`, "--no-verify", false},
	{`(?<=git\s+)push`, "git   push", true},
	{`^(["']).*\1$`, `"a'`, false},
	{`^(?<quote>["']).*\k<quote>$`, `'a'`, true},
	{`\brm\b`, "form", false},
	{`(?i:drop) table`, "DROP table", true},
	{`(?i:drop) table`, "DROP TABLE", false},
	{`a$`, "a\n", false},
	{`a.b`, "a\nb", false},
	{`a[^]b`, "a\nb", true},
	{`a[]`, "a", false},
	{`^[\w-.]+$`, "a-b.c", true},
	{`\x41\u0042\103\cJ\/`, "ABC\n/", true},
	{`^(a*)*$`, "aaa", true},
	{`^(a|ab)+?c`, "abac", true},
	{`^.*end$`, strings.Repeat("x", 100_000) + "end", true},
}

func TestMatch(t *testing.T) {
	for _, c := range matchCases {
		if got, err := Match(c.pattern, c.text); got != c.want || err != nil {
			t.Errorf("Match(%q, %.40q) = %v, %v; want %v", c.pattern, c.text, got, err, c.want)
		}
	}
}

func TestMatchStartAnchorsEveryChoice(t *testing.T) {
	if got, _ := MatchStart(`a|b`, "cb"); got {
		t.Error("matched past the start")
	}
	if got, _ := MatchStart(`a|b`, "bc"); !got {
		t.Error("missed the second choice")
	}
}

func TestCheckRefuses(t *testing.T) {
	for _, pattern := range []string{`(`, `)`, `[a`, `*a`, `a**`, `^*`, `a\`, `[z-a]`, `a{2,1}`, `(?i)a`, `(?<a`, strings.Repeat("(", 500)} {
		if Check(pattern) == nil {
			t.Errorf("Check(%.20q) found nothing", pattern)
		}
	}
}

func TestBacktrackingIsBounded(t *testing.T) {
	for pattern, text := range map[string]string{
		`^(a+)+$`:      strings.Repeat("a", 60) + "!",
		`^(?!(a+)+$)`:  strings.Repeat("a", 60) + "!",
		`^(ab)*$`:      strings.Repeat("ab", 100_000),
		`(){99999999}`: "",
	} {
		if got, err := Match(pattern, text); got || !errors.Is(err, ErrTooCostly) {
			t.Errorf("Match(%q) = %v, %v", pattern, got, err)
		}
	}
}

func TestAgreesWithTheStandardLibrary(t *testing.T) {
	pieces := strings.Fields(`a b ab . \s \w \b ^ $ [ab] [^a] (a|b) (?:ab|a) (a*) | * + ? *? {2} {1,2}`)
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from []string) (joined string) {
		for range random.IntN(6) {
			joined += from[random.IntN(len(from))]
		}
		return joined
	}
	for range 5000 {
		pattern, text := pick(pieces), pick([]string{"a", "b", " ", "é"})
		reference, err := regexp.Compile(pattern)
		if err != nil || Check(pattern) != nil {
			continue
		}
		if got, _ := Match(pattern, text); got != reference.MatchString(text) {
			t.Fatalf("Match(%q, %q) = %v", pattern, text, got)
		}
	}
}

func FuzzMatch(f *testing.F) {
	for _, c := range matchCases[:len(matchCases)-1] {
		f.Add(c.pattern, c.text)
	}
	f.Fuzz(func(t *testing.T, pattern, text string) {
		prog, err := parse(pattern)
		if err != nil {
			return
		}
		want, err := prog.search(text, false)
		if got, _ := Match(pattern, text); err == nil && got != want {
			t.Errorf("the literal shortcut changed the answer to %v", got)
		}
	})
}
