package yamledit

import (
	"strings"
	"testing"
)

var merges = []struct{ name, source, addition, want string }{
	{"empty", "", "a: 1", "a: 1\n"},
	{"comments only", "# one\n\n# two", "a: 1", "# one\n\n# two\na: 1\n"},
	{"nothing new", "a:   [x]  # odd", "a: [x]", "a:   [x]  # odd"},
	{"block list", "a:\n    b:\n    - x # why\n\n# next\nc:   1\n", "a: {b: [x, z]}", "a:\n    b:\n    - x # why\n    - z\n\n# next\nc:   1\n"},
	{"new key inside", "a:\n  b: 1\n\n# next\nc: 1\n", "a: {d: 2}\ne: 3", "a:\n  b: 1\n  d: 2\n\n# next\nc: 1\ne: 3\n"},
	{"inner and outer at the end", "a:\n  b: 1\n", "c: 3\na: {d: 2}", "a:\n  b: 1\n  d: 2\nc: 3\n"},
	{"flow", "# head\na: {b: [x]} # why\n\nc:   1\n", "a: {b: [z]}", "# head\na: {b: [x, z]} # why\n\nc:   1\n"},
	{"scalar", "a: 1 # why\n\nb: 2\n", "a: 3", "a: 3 # why\n\nb: 2\n"},
	{"blank section", "a:\n  # - old\nb: 2\n", "a:\n- x", "a:\n  - x\n  # - old\nb: 2\n"},
	{"one value for a list", "a: x\n", "a: [z]", "a:\n  - x\n  - z\n"},
	{"alias", "a: &l [x]\n\nb: *l\n", "b: [z]", "a: &l [x]\n\nb: [x, z]\n"},
	{"text that looks like a comment", "a:\n  b: |\n    # text\n", "a: {c: 1}", "a:\n  b: |\n    # text\n  c: 1\n"},
	{"JSON", "{\n\t\"a\": [\"<x>\"], \"n\": 1}", "a: ['2']", "{\n  \"a\": [\n    \"<x>\",\n    \"2\"\n  ],\n  \"n\": 1\n}\n"},
}

func TestMerge(t *testing.T) {
	for _, c := range merges {
		addition, _ := parse(c.addition)
		if got, err := Merge(c.source, addition.Content[0]); got != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}

func TestRemove(t *testing.T) {
	for source, want := range map[string]string{
		"a:\n  b:\n    - x\n    # why\n    - z\n\nc: 1\n": "a:\n  b:\n    # why\n    - z\n\nc: 1\n",
		"a:\n  b:\n    - x\n\n# next\nc: 1\n":             "a:\n  b: []\n\n# next\nc: 1\n",
		"a: {b: [x, z]} # why\n":                          "a: {b: [z]} # why\n",
		"a: {c:   [x]}":                                   "a: {c:   [x]}",
	} {
		if got, err := Remove(source, []string{"a", "b"}, "x"); got != want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", source, got, err, want)
		}
	}
}

func FuzzAddedTextStaysText(f *testing.F) {
	for i, c := range merges {
		f.Add(i, c.source)
	}
	f.Fuzz(func(t *testing.T, which int, entry string) {
		entry = strings.ToValidUTF8(entry, "")
		got, err := Merge(merges[uint(which)%uint(len(merges))].source, Nest([]string{"new"}, List(String(entry))))
		if err != nil {
			t.Fatal(err)
		}
		document, err := parse(got)
		if err != nil || !Equal(Get(document.Content[0], "new"), List(String(entry))) {
			t.Errorf("%q does not hold %q: %v", got, entry, err)
		}
	})
}
