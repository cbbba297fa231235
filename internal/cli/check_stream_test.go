package cli

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
)

// startStream runs check --jsonl in an empty project, with pipes for its input and output.
func startStream(t *testing.T) (project string, cases io.WriteCloser, answers *bufio.Scanner) {
	t.Helper()
	project = t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	input, cases := io.Pipe()
	written, output := io.Pipe()
	root := Tree()
	root.SetArgs([]string{"check", "--jsonl", "--cwd", project})
	root.SetIn(input)
	root.SetOut(output)
	go func() { output.CloseWithError(root.Execute()) }()
	t.Cleanup(func() { _ = cases.Close() })
	return project, cases, bufio.NewScanner(written)
}

func TestStreamAnswersEachCaseAsFilesAreThen(t *testing.T) {
	project, cases, answers := startStream(t)
	for _, want := range []string{`"decision":"allow"`, `"rule":"fs.lose-work"`} {
		fmt.Fprintln(cases, `{"command": "rm draft.txt"}`)
		if !answers.Scan() || !strings.Contains(answers.Text(), want) {
			t.Fatalf("got %s, want %s", answers.Text(), want)
		}
		if err := os.WriteFile(project+"/draft.txt", []byte("Ideas"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func BenchmarkStream(b *testing.B) {
	b.Setenv("XDG_CONFIG_HOME", b.TempDir())
	b.Setenv("XDG_STATE_HOME", b.TempDir())
	commands := []string{"git status && git diff --stat | tail -5", "npm test 2>&1 | head -50", "git push origin main", "acme sync --all"}
	var cases bytes.Buffer
	for i := range b.N {
		fmt.Fprintf(&cases, "{\"command\": %q}\n", commands[i%len(commands)])
	}
	root := Tree()
	root.SetArgs([]string{"check", "--jsonl", "--cwd", b.TempDir()})
	root.SetIn(&cases)
	root.SetOut(io.Discard)
	b.ResetTimer()
	_ = root.Execute() // Some of the cases ask.
}

func TestStreamKeepsItsOrder(t *testing.T) {
	const count = 10 * casesPerBatch
	_, cases, answers := startStream(t)
	all := []byte("\ufeff")
	for i := range count {
		all = fmt.Appendf(all, "{\"id\": %d, \"command\": \"ls\"}\r\n", i)
	}
	go func() { _, _ = cases.Write(all) }()
	for i := range count {
		if want := fmt.Sprintf(`{"id":%d,"decision":"allow"`, i); !answers.Scan() || !strings.HasPrefix(answers.Text(), want) {
			t.Fatalf("got %s, want %s", answers.Text(), want)
		}
	}
}
