package wire

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestAbridge(t *testing.T) {
	long := `{"a":"head` + strings.Repeat(`x\u0041\"\\`, 1000) + `tail","b":"short"}`
	object, err := Parse(Abridge(strings.NewReader(long), 8, 100))
	if a := object.String("a"); err != nil || !strings.HasPrefix(a, "head") || !strings.HasSuffix(a, "tail") || object.String("b") != "short" {
		t.Errorf("got %q, %v", object, err)
	}
	if got := Abridge(strings.NewReader("["+strings.Repeat("1,", 100)+"1]"), 8, 100); got != "" {
		t.Errorf("text with no long string was abridged to %q", got)
	}
}

func FuzzAbridge(f *testing.F) {
	f.Add(`{"a":"0123456789\u00e9\\\"0123456789\\u0123456789","b":["\n\n\n\n\n\n\n\n"]}`, uint8(2))
	f.Fuzz(func(t *testing.T, data string, keep uint8) {
		if whole := Abridge(strings.NewReader(data), len(data)+1, len(data)); whole != data {
			t.Errorf("short strings were changed: %q", whole)
		}
		if got := Abridge(strings.NewReader(data), int(keep)+2, len(data)); json.Valid([]byte(data)) && !json.Valid([]byte(got)) {
			t.Errorf("no longer JSON: %q", got)
		}
	})
}
