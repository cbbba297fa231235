package lines

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func write(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "lines")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func backward(t *testing.T, path string, window int64) (got []string) {
	t.Helper()
	if err := Backward(path, window, func(line string) bool { got = append(got, line); return true }); err != nil {
		t.Fatal(err)
	}
	slices.Reverse(got)
	return got
}

func forward(t *testing.T, path string, offset int64) (got []string, next int64) {
	t.Helper()
	next, err := Forward(path, offset, func(line string) { got = append(got, line) })
	if err != nil {
		t.Fatal(err)
	}
	return got, next
}

func TestBothWaysAcrossChunks(t *testing.T) {
	for _, length := range []int{1, chunk - 2, chunk - 1, chunk, chunk + 1, 5 * chunk} {
		want := []string{"a", strings.Repeat("b", length), "c", strings.Repeat("d", length)}
		for _, ending := range []string{"", "\n"} {
			path := write(t, "\n"+strings.Join(want, "\r\n")+ending)
			if got, _ := forward(t, path, 0); !slices.Equal(got, want) {
				t.Errorf("forward, length %d: %d lines", length, len(got))
			}
			if got := backward(t, path, 1<<30); !slices.Equal(got, want) {
				t.Errorf("backward, length %d: %d lines", length, len(got))
			}
		}
	}
}

func TestWindowDropsTheLineThatItCuts(t *testing.T) {
	if got := backward(t, write(t, "first\nsecond\nthird\n"), 9); !slices.Equal(got, []string{"third"}) {
		t.Errorf("got %q", got)
	}
}

func TestOffsets(t *testing.T) {
	path := write(t, "one\ntwo\nhal")
	if got, next := forward(t, path, 4); !slices.Equal(got, []string{"two", "hal"}) || next != 8 {
		t.Errorf("got %q, then %d: an unfinished line must be read again", got, next)
	}
	if got, _ := forward(t, path, 99); len(got) != 3 {
		t.Errorf("got %q: a file that shrank must be read from its start", got)
	}
}

func TestOnlyRegularFiles(t *testing.T) {
	if _, err := Forward(t.TempDir(), 0, func(string) {}); err == nil {
		t.Error("read a folder")
	}
}

func TestBackwardPassesOverAnOverlongLine(t *testing.T) {
	for _, length := range []int{MaxLine + 1, 2*MaxLine + 3*chunk} {
		long := strings.Repeat("x", length)
		if got := backward(t, write(t, long+"\na\n"+long+"\nb\n"), 1<<30); !slices.Equal(got, []string{"a", "b"}) {
			t.Errorf("length %d: %d lines", length, len(got))
		}
	}
}

func FuzzBothWaysAgree(f *testing.F) {
	f.Add("a\r\n\n b\nc", uint8(3))
	f.Fuzz(func(t *testing.T, content string, shift uint8) {
		// The padding puts the edge of a chunk inside the content.
		path := write(t, content+strings.Repeat("x", chunk-int(shift)))
		if want, _ := forward(t, path, 0); !slices.Equal(backward(t, path, 1<<30), want) {
			t.Error("the two ways read different lines")
		}
	})
}
