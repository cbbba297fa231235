package wire

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestParseNamesTheCause(t *testing.T) {
	for input, want := range map[string]string{
		" \n":                      "empty",
		`{"a":"b`:                  "cut short",
		`{"a":1} {"a":2}`:          "not valid",
		`[1]`:                      "not a JSON object",
		strings.Repeat("[", 1<<20): "nested",
	} {
		if _, err := Parse(input); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%.20q): %v, want %q", input, err, want)
		}
	}
}

func TestMembers(t *testing.T) {
	brackets := strings.Repeat(`[\"`, 2*MaxDepth)
	o, err := Parse("\ufeff" + `{"cmd":"first","c\u006dd":"last","gone":"x","gone":null,"n":7,"in":{"ok":true},"list":["a",1,"b"],"text":"` + brackets + `"}`)
	if err != nil {
		t.Fatal(err)
	}
	if o.String("cmd") != "last" || o.Has("gone") {
		t.Errorf("the last of two members must count: %v", o[:4])
	}
	if o.Int("n") != 7 || o.String("n") != "" || !o.Object("in").Bool("ok") || !slices.Equal(o.Strings("list"), []string{"a", "b"}) {
		t.Errorf("wrong values in %v", o[:7])
	}
	if _, err := o.Require("n"); err == nil {
		t.Error("a number passed for a string")
	}
}

func TestWriterLeavesOutEmptyValues(t *testing.T) {
	var w Writer
	w.String("empty", "")
	w.Object("o", func() {
		w.Flag("no", false)
		w.String("s", "a>b\x1b{")
		w.Strings("none", nil)
		w.Bool("b", false)
	})
	w.Objects("list", 2, func(i int) { w.Int("i", int64(i)) })
	if got, want := string(w.Line()), `{"o":{"s":"a>b\u001b{","b":false},"list":[{},{"i":1}]}`+"\n"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzAgreesWithStandardLibrary(f *testing.F) {
	for _, seed := range []string{`{"a":"x","a":"\u00e9\ud83d\ude00\n"}`, `{"a":{"a":[]}}`, "\xff\u2028", `{"a":"\\"}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		var w Writer
		w.String("a", input)
		var written map[string]string
		if err := json.Unmarshal(w.Line(), &written); err != nil || written["a"] != string([]rune(input)) {
			t.Fatalf("wrote %s for %q: %v", w.Line(), input, err)
		}

		var members map[string]json.RawMessage
		var want string
		if json.Unmarshal([]byte(input), &members) != nil || json.Unmarshal(members["a"], &want) != nil ||
			len(input) > MaxDepth || strings.ContainsRune(want, utf8.RuneError) {
			return
		}
		if o, err := Parse(input); err != nil || o.String("a") != want {
			t.Fatalf("read %q from %s, want %q: %v", o.String("a"), input, want, err)
		}
	})
}
