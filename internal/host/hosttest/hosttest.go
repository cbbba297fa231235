// Package hosttest helps to test a host's package.
package hosttest

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

// Home is an environment on Linux with that home folder and no variables.
type Home string

// Getenv implements [host.Environment].
func (Home) Getenv(string) string { return "" }

// Home implements [host.Environment].
func (h Home) Home() string { return string(h) }

// OS implements [host.Environment].
func (Home) OS() workspace.OS { return workspace.Linux }

// Decode puts a payload to a host.
func Decode(h host.Host, payload string) (event host.Event, err error) {
	object, err := wire.Parse(payload)
	if err == nil {
		err = h.Decode(object, Home("/home/dev"), &event)
	}
	return event, err
}

// Summary is a call on one line, without its directories.
func Summary(call effect.Call) string {
	kinds := map[effect.CallKind]string{
		effect.OtherTool: "other", effect.Shell: "shell", effect.PowerShell: "powershell", effect.FileTool: "file",
		effect.Search: "search", effect.WebFetch: "fetch", effect.WebSearch: "websearch", effect.MCP: call.Tool,
		effect.Bookkeeping: "bookkeeping",
		effect.Acting:      string(call.Act.Action),
	}
	actions := map[effect.Action]string{
		effect.List: "list", effect.Read: "read", effect.Write: "write", effect.Edit: "edit",
		effect.Empty: "empty", effect.Delete: "delete", effect.Move: "move",
	}
	words := append([]string{kinds[call.Kind], call.Command, call.Pattern, call.Glob}, call.URLs...)
	for _, file := range call.Files {
		words = append(words, actions[file.Action], file.Path, file.To)
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

// Calls checks the [Summary] of each payload's call. "error" stands for a payload that is refused.
func Calls(t *testing.T, h host.Host, cases map[string]string) {
	t.Helper()
	for payload, want := range cases {
		event, err := Decode(h, payload)
		got := Summary(event.Call)
		if err != nil {
			got = "error"
		}
		if got != want {
			t.Errorf("%s\ngot  %s (%v)\nwant %s", payload, got, err, want)
		}
	}
}

// Fuzz checks that no payload panics a host, and that a shell tool's denial is always JSON.
func Fuzz(f *testing.F, h host.Host, seeds map[string]string) {
	f.Helper()
	for seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, payload string) {
		event, _ := Decode(h, payload)
		denial := h.Encode(&event, host.Answer{Reply: guard.Deny, Reason: "no: " + payload})
		if _, err := wire.Parse(string(denial)); err != nil {
			t.Fatal("the denial", err)
		}
	})
}

// Transcript writes rows to a file, named from a new home, and checks that the host finds it there.
func Transcript(t *testing.T, h host.TranscriptReader, name string, rows ...string) string {
	t.Helper()
	home := filepath.ToSlash(t.TempDir())
	path := home + "/" + name
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(strings.Join(rows, "\n")+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	Equal(t, h.Transcripts(Home(home)), []string{path})
	return path
}

// Past is a transcript's call in brief.
type Past struct {
	Summary, Dir string
	Outcome      host.Outcome
}

// PastCalls lists a transcript's calls.
func PastCalls(t *testing.T, h host.TranscriptReader, transcript string) (calls []Past) {
	t.Helper()
	err := h.Calls(workspace.Linux, transcript, func(past host.PastCall) {
		calls = append(calls, Past{Summary(past.Call), past.Call.Dir, past.Outcome})
	})
	if err != nil {
		t.Fatal(err)
	}
	return calls
}

// Equal compares deeply.
func Equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}
