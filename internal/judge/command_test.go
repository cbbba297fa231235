//go:build unix

package judge

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"fairlead/internal/config"
)

// cli writes a stand-in for an agent's command line, which may keep notes in "$0.seen".
func cli(t *testing.T, name, script string) *Judge {
	t.Helper()
	program := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(program, []byte("#!/bin/sh\n"+script+"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	return &Judge{Config: config.Judge{Provider: "command", Command: []string{program}}}
}

func printing(output string) string { return "cat <<'END'\n" + output + "\nEND" }

func TestCommandOutputs(t *testing.T) {
	for _, output := range []string{
		blockAnswer, "Here:\n```json\n" + blockAnswer + "\n```",
		`{"type":"result","result":` + strconv.Quote(blockAnswer) + `}`,
		`{"type":"result","result":"","structured_output":` + blockAnswer + `}`,
		`{"response":` + strconv.Quote(blockAnswer) + `}`,
	} {
		if report, err := cli(t, "model", printing(output)).Probe(t.Context()); err != nil || !report.Answer.Block {
			t.Errorf("%s: got %v", output, err)
		}
	}
}

func TestCommandRunsApartWithNoTools(t *testing.T) {
	j := cli(t, "claude", `{ printf '[%s]' "$@"; echo "$FAIRLEAD_JUDGING files:$(ls -A)."; cat; } >"$0.seen"`+"\n"+printing(allowAnswer))
	if _, err := j.Probe(t.Context()); err != nil {
		t.Fatal(err)
	}
	seen, _ := os.ReadFile(j.Config.Command[0] + ".seen")
	for _, want := range []string{"[-p]", "[--tools][]1 files:.", "disableAllHooks", instructions, "greet --name world"} {
		if !strings.Contains(string(seen), want) {
			t.Errorf("no %q in %s", want, seen)
		}
	}
}

func TestGeminiRunsInATrustedFolderOfOurOwn(t *testing.T) {
	j := cli(t, "gemini", `[ "$GEMINI_CLI_TRUST_WORKSPACE" = true ] || exit 55; { pwd; cat; } >"$0.seen"`+"\n"+printing(allowAnswer))
	j.StateDir, j.Config.Review = filepath.Join(t.TempDir(), "state"), []string{"unknown"}
	if report := j.Review(t.Context(), caseOf("acme @notes.txt", unknown)); report.Failure != nil {
		t.Fatal(report.Failure)
	}
	seen, _ := os.ReadFile(j.Config.Command[0] + ".seen")
	if !strings.Contains(string(seen), "/state/fairlead-judge-") || strings.Contains(string(seen), " @notes") {
		t.Errorf("it saw %s", seen)
	}
}

func TestCommandFailures(t *testing.T) {
	slow := cli(t, "model", "sleep 60 & wait")
	slow.Config.Timeout = 50 * time.Millisecond
	absent := cli(t, "model", "")
	absent.Config.Command[0] += "-absent"
	for want, j := range map[string]*Judge{
		"timed out": slow, "no such file": absent, "no valid answer": cli(t, "model", "echo hello"),
		"normally (an error)":          cli(t, "model", printing(`{"is_error":true,"result":`+strconv.Quote(allowAnswer)+`}`)),
		"normally (quota)":             cli(t, "model", printing(`{"error":{"message":"quota"},"response":`+strconv.Quote(allowAnswer)+`}`)),
		"normally (max_tokens)":        cli(t, "model", printing(`{"stop_reason":"max_tokens","result":`+strconv.Quote(allowAnswer)+`}`)),
		"exit status 3: not signed in": cli(t, "model", printing(allowAnswer)+"\necho not signed in >&2; exit 3"),
	} {
		if _, err := j.Probe(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCommandIsNotTakenFromTheProject(t *testing.T) {
	project := filepath.Dir(cli(t, "model", "").Config.Command[0])
	t.Setenv("PATH", project)
	if _, err := findProgram("model", project); err == nil || !strings.Contains(err.Error(), "from the project") {
		t.Errorf("got %v", err)
	}
}
