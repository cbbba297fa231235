package e2e

import (
	"context"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

const clientDeadline = 3 * time.Minute

// world is a throwaway home with one project, and the whole environment of what runs in it.
type world struct {
	t             *testing.T
	home, project string
	env           []string
	model         *model
}

func newWorld(t *testing.T) *world {
	t.Helper()
	if os.Getenv(clientsVariable) == "" {
		t.Skip("set " + clientsVariable + " to drive the real clients")
	}
	requireOnlyLoopback(t)
	root := t.TempDir()
	w := &world{t: t, home: filepath.Join(root, "home"), project: filepath.Join(root, "home", "project"), model: newModel(t)}
	w.write("tmp/.keep", "")
	w.write("project/README.md", "hello\n")
	path := "/usr/bin:/bin"
	if node, err := exec.LookPath("node"); err == nil {
		path = filepath.Dir(node) + ":" + path
	}
	w.env = []string{"HOME=" + w.home, "TMPDIR=" + filepath.Join(w.home, "tmp"), "PATH=" + path, "SHELL=/bin/bash", "TERM=dumb"}
	w.env = append(w.env, "http_proxy="+w.model.url, "no_proxy=127.0.0.1")
	w.must("git", "init", "-q", "-b", "main")
	w.must("git", "add", ".")
	w.must("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Start")
	return w
}

func requireOnlyLoopback(t *testing.T) {
	t.Helper()
	interfaces, err := net.Interfaces()
	if err != nil {
		t.Fatal(err)
	}
	for _, each := range interfaces {
		if each.Flags&net.FlagUp != 0 && each.Flags&net.FlagLoopback == 0 {
			t.Fatalf("refusing to run a client that can reach the network through %s", each.Name)
		}
	}
}

// client finds a program below the clients' node_modules.
func (w *world) client(pattern string) string {
	w.t.Helper()
	found, _ := filepath.Glob(filepath.Join(os.Getenv(clientsVariable), "node_modules", pattern))
	if len(found) == 0 {
		w.t.Skipf("%s has no node_modules/%s", os.Getenv(clientsVariable), pattern)
	}
	return found[0]
}

// write makes a file, named from home.
func (w *world) write(name, content string) {
	w.t.Helper()
	path := filepath.Join(w.home, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		w.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) read(name string) string {
	w.t.Helper()
	data, err := os.ReadFile(filepath.Join(w.home, name))
	if err != nil {
		w.t.Fatal(err)
	}
	return string(data)
}

// command prepares a program to run in the project, in a process group that ends with the test.
func (w *world) command(program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(w.t.Context(), clientDeadline)
	w.t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = w.project, w.env, time.Second
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}

func (w *world) must(program string, args ...string) string {
	w.t.Helper()
	out, err := w.command(program, args...).CombinedOutput()
	if err != nil {
		w.t.Fatalf("%s %s: %v\n%s", program, strings.Join(args, " "), err, out)
	}
	return string(out)
}

func (w *world) fairlead(args ...string) string {
	w.t.Helper()
	return w.must(os.Getenv(binaryVariable), args...)
}

// doctorPasses also checks that the client's calls reached the log.
func (w *world) doctorPasses(host string) {
	w.t.Helper()
	if out := w.fairlead("doctor", host); !strings.Contains(out, "last called") {
		w.t.Errorf("doctor saw no call:\n%s", out)
	}
}

// doctorFinds checks that doctor fails, and names the cause.
func (w *world) doctorFinds(host, cause string) {
	w.t.Helper()
	out, err := w.command(os.Getenv(binaryVariable), "doctor", host).CombinedOutput()
	if err == nil || !strings.Contains(string(out), cause) {
		w.t.Errorf("doctor should fail and mention %q, but ended with %v:\n%s", cause, err, out)
	}
}

// expect checks whether a scripted command left its marker in the project, and clears it.
func (w *world) expect(marker string, want bool) {
	w.t.Helper()
	if ran := os.Remove(filepath.Join(w.project, marker)) == nil; ran != want {
		w.t.Errorf("%s exists: %v, want %v. The model was told:\n%s", marker, ran, want, w.model.lastWords())
	}
}

func (w *world) wasTold(words string) bool { return strings.Contains(w.model.lastRequest(), words) }

// expectTold checks that the words reached the model.
func (w *world) expectTold(words string) {
	w.t.Helper()
	if !w.wasTold(words) {
		w.t.Errorf("the model was never told %q, but:\n%s", words, w.model.lastWords())
	}
}
