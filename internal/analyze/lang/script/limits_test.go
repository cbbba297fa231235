package script_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/javascript"
	"fairlead/internal/analyze/lang/python"
	"fairlead/internal/effect"
)

// Whatever limit a source reaches, the delete at its end is found or the code is not understood.
func TestLimitsNeverHideAStep(t *testing.T) {
	var aliases strings.Builder
	for i := 200; i > 0; i-- {
		fmt.Fprintf(&aliases, "v%d = v%d\n", i, i-1)
	}
	sources := map[string]string{
		"deep brackets":        strings.Repeat("([", 5000) + strings.Repeat("])", 5000),
		"open brackets":        strings.Repeat("(", 20000),
		"long sum":             "x = 'a'" + strings.Repeat(" + 'a'", 20000),
		"long chain":           "x = 'a'" + strings.Repeat(".split()", 10000),
		"doubling text":        "x = 'a'\n" + strings.Repeat("x = x + x\n", 200),
		"list in itself":       "x = [1]\nx = [x, x]\nprint(x)",
		"aliases backward":     aliases.String() + "v0 = 1",
		"many steps":           strings.Repeat("open('a'); fs.readFileSync('a')\n", 2000),
		"shared targets":       strings.Repeat("--", 60) + "x",
		"shared in a function": "f = (a) => " + strings.Repeat("a[", 50) + "a" + strings.Repeat("]++", 50),
		"huge":                 strings.Repeat("x = 1\n", 100000),
	}
	readers := map[string]lang.Reader{"import os; os.remove('last')": python.Read, "fs.rmSync('last')": javascript.Read}
	for name, source := range sources {
		for last, read := range readers {
			steps := read(lang.Source{Text: source + "\n" + last})
			if !slices.ContainsFunc(steps, func(s lang.Step) bool {
				return s.Target == "last" || s.Action == effect.UnknownCode || s.Action == effect.Limit
			}) {
				t.Errorf("%s before %s: got %d steps, none of them the delete or unknown", name, last, len(steps))
			}
		}
	}
}

func BenchmarkEdit(b *testing.B) {
	source := lang.Source{Text: "from pathlib import Path\np = Path('src') / 'app.py'\np.write_text(p.read_text().replace('a', 'b'))"}
	for b.Loop() {
		python.Read(source)
	}
}
