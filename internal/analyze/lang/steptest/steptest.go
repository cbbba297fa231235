// Package steptest checks a reader against a table of sources and the steps expected of them.
package steptest

import (
	"slices"
	"strings"
	"testing"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
)

// Case is a source and its steps as [Spell] writes them. In the source, "…" is
// unknown text and "№" an unknown number or name.
type Case struct{ Code, Want string }

// Run reads each case with the settings of base.
func Run(t *testing.T, read lang.Reader, base lang.Source, cases []Case) {
	t.Helper()
	for _, c := range cases {
		base.Text = withHoles(c.Code)
		if steps := read(base); Spell(steps) != c.Want {
			t.Errorf("%s\n got: %s\nwant: %s\n%+v", c.Code, Spell(steps), c.Want, steps)
		}
	}
}

// Fuzz checks that every input yields well-formed steps, and the same ones each time.
func Fuzz(f *testing.F, read lang.Reader, seeds []Case) {
	f.Helper()
	for _, c := range seeds {
		f.Add(withHoles(c.Code))
	}
	f.Fuzz(func(t *testing.T, code string) {
		steps := read(lang.Source{Text: code})
		for _, step := range steps {
			if spell(step) == "" {
				t.Errorf("a step does nothing: %+v", step)
			}
		}
		if again := read(lang.Source{Text: code}); Spell(again) != Spell(steps) {
			t.Errorf("first %s, then %s", Spell(steps), Spell(again))
		}
	})
}

// Spell writes steps on one line, leaving out notes and repeats.
func Spell(steps []lang.Step) string {
	var words []string
	for _, step := range steps {
		if word := spell(step); !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return strings.NewReplacer(effect.Hole, "…", effect.NameHole, "№").Replace(strings.Join(words, "; "))
}

func withHoles(code string) string {
	return strings.NewReplacer("…", effect.Hole, "№", effect.NameHole).Replace(code)
}

func spell(step lang.Step) string {
	var words []string
	add := func(holds bool, word string) {
		if holds {
			words = append(words, word)
		}
	}
	add(step.Action != "", string(step.Action))
	add(step.Recursive, "-r")
	add(step.Glob, "glob")
	add(step.Target != "", step.Target)
	add(step.To != "", "to "+step.To)
	add(step.Shell != "", "$ "+step.Shell)
	add(step.Argv != nil, "["+strings.Join(step.Argv, ",")+"]")
	add(step.Chdir != "", "cd "+step.Chdir)
	add(step.Dir != "", "in "+step.Dir)
	if step.Code != nil {
		words = append(words, step.Code.Language+": "+step.Code.Text+step.Code.File)
	}
	return strings.Join(words, " ")
}
