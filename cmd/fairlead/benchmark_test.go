//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

// bench is a throwaway home with a small repository, the hook and an empty Go program.
type bench struct {
	*testing.B
	home, project, hook, empty string
}

func newBench(b *testing.B) *bench {
	b.Helper()
	root := b.TempDir()
	w := &bench{B: b, home: root + "/home", project: root + "/home/project", hook: root + "/fairlead", empty: root + "/empty"}
	if err := os.MkdirAll(w.project, 0o700); err != nil {
		b.Fatal(err)
	}
	if err := os.WriteFile(w.project+"/empty.go", []byte("package main\n\nfunc main() {}\n"), 0o600); err != nil {
		b.Fatal(err)
	}
	for _, words := range [][]string{
		{"go", "build", "-o", w.hook, "."}, {"go", "build", "-o", w.empty, w.project + "/empty.go"}, {"git", "init", "-q", w.project},
	} {
		cmd := exec.Command(words[0], words[1:]...)
		cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
		if out, err := cmd.CombinedOutput(); err != nil {
			b.Fatalf("%q: %v: %s", words, err, out)
		}
	}
	return w
}

func (w *bench) event(name, conversation string, call fields) string {
	call["hook_event_name"], call["session_id"], call["cwd"], call["permission_mode"] = name, conversation, w.project, "default"
	data, _ := json.Marshal(call)
	return string(data)
}

// run times a process from its start to its exit.
func (w *bench) run(program, event string) time.Duration {
	cmd := exec.Command(program, "hook", "claude")
	cmd.Dir, cmd.Env, cmd.Stdin = w.project, []string{"HOME=" + w.home, "PATH=" + os.Getenv("PATH")}, strings.NewReader(event)
	started := time.Now()
	if err := cmd.Run(); err != nil {
		w.Fatal(err)
	}
	return time.Since(started)
}

// compare runs the hook and the empty program in turn, so that both meet the same load, and reports their medians.
func (w *bench) compare(name, event string) {
	w.Run(name, func(b *testing.B) {
		var hook, empty []time.Duration
		for b.Loop() {
			hook, empty = append(hook, w.run(w.hook, event)), append(empty, w.run(w.empty, event))
		}
		slices.Sort(hook)
		slices.Sort(empty)
		b.ReportMetric(float64(hook[len(hook)/2]), "ns/op")
		b.ReportMetric(float64(hook[len(hook)/2])/float64(empty[len(empty)/2]), "x-empty")
	})
}

func BenchmarkWholeProcess(b *testing.B) {
	w := newBench(b)
	for _, c := range [][2]string{
		{"read", "grep -rn TODO . | head -n 20"}, {"checkpoint", "go test ./..."}, {"prompt", "git push origin main"},
	} {
		w.compare(c[0], w.event("PreToolUse", "a", bash(c[1])))
	}
}

// BenchmarkLongConversation times a call that an earlier approval covers, early in a conversation and after 10,000
// calls, each of which adds an approval or an address to the journal.
func BenchmarkLongConversation(b *testing.B) {
	w, calls := newBench(b), 0
	request := func(number int) fields { return bash(fmt.Sprintf("curl https://site%d.example/", number)) }
	for _, length := range []int{10, 1000, 10_000} {
		for ; calls < length; calls++ {
			call := request(calls)
			if calls%2 == 0 {
				call = search()
			}
			call["tool_use_id"] = fmt.Sprint("call", calls)
			w.run(w.hook, w.event("PreToolUse", "long", call))
			call["tool_response"] = fields{"results": []fields{{"content": []fields{{"url": fmt.Sprint("https://a.example/", calls)}}}}}
			w.run(w.hook, w.event("PostToolUse", "long", call))
		}
		w.compare(fmt.Sprint(length, "-calls"), w.event("PreToolUse", "long", request(calls-1)))
	}
}
