//go:build unix

package setup

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestApplyKeepsLinkModeAndBackup(t *testing.T) {
	const original = `{"z":1}`
	agent, m := testAgent(t, Dialect{}, original)
	target := agent.File
	must(t, os.Chmod(target, 0o640))
	agent.File = filepath.Join(m.Home, "agent", "settings.json")
	must(t, os.Mkdir(filepath.Dir(agent.File), 0o700))
	must(t, os.Symlink("../settings.json", agent.File))

	installed := applied(t)(agent.Install(m, binary))
	if _, err := os.Readlink(agent.File); err != nil {
		t.Errorf("the link is gone: %v", err)
	}
	for path, want := range map[string]string{target: installed, agent.File + ".fairlead.bak": original} {
		got, err := os.ReadFile(path)
		must(t, err)
		if info, _ := os.Stat(path); string(got) != want || info.Mode().Perm() != 0o640 {
			t.Errorf("%s has mode %v and %q", path, info.Mode(), got)
		}
	}

	must(t, os.Remove(target))
	applied(t)(agent.Install(m, binary))
	if !exists(target) {
		t.Error("a dangling link's target was not created")
	}
}

func TestApplyRefuses(t *testing.T) {
	for cause, spoil := range map[string]func(path string) error{
		"read-only":          func(path string) error { return os.Chmod(path, 0o444) },
		"changed while":      func(path string) error { return os.WriteFile(path, []byte(`{"new":1}`), 0o600) },
		"not a regular file": func(path string) error { _ = os.Remove(path); return syscall.Mkfifo(path, 0o600) },
		"too many levels":    func(path string) error { _ = os.Remove(path); return os.Symlink(path, path) },
		"cannot back up":     func(path string) error { return os.MkdirAll(path+".fairlead.bak/x", 0o700) },
	} {
		agent, m := testAgent(t, Dialect{}, "{}")
		change, err := agent.Install(m, binary)
		must(t, err)
		must(t, spoil(agent.File))
		if err := change.Apply(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
		if hooks, _ := agent.Hooks(m, agent.File); len(hooks) > 0 {
			t.Errorf("%s: the file was written", cause)
		}
	}
}

func TestStableBinary(t *testing.T) {
	const own = ".local/bin/fairlead"
	for _, c := range []struct{ running, link, marker, want string }{
		{running: "go/bin/fairlead", want: "go/bin/fairlead"},
		{running: "go/bin/fairlead", marker: ".git", want: "go/bin/fairlead"},
		{running: own, want: own},
		{running: "tools/fairlead", want: "tools/fairlead"},
		{running: "brew/Cellar/fairlead/1.2.0/bin/fairlead", link: "brew/bin/fairlead", marker: "brew/.git", want: "brew/bin/fairlead"},
		{running: "pkgs/1.2.0/bin/fairlead", link: "tools/fairlead", want: "tools/fairlead"},
		{running: "pkgs/1.2.0/bin/fairlead", want: own},
		{running: ".cache/go-build/ab/fairlead", want: own},
		{running: "clone/bin/fairlead", marker: "clone/go.mod", link: "tools/fairlead", want: own},
		{running: "../bin/fairlead", want: own},
		{running: "Downloads/fairlead", want: own},
		{running: "go/bin/renamed", want: own},
	} {
		root := t.TempDir()
		at := func(name string) string { return filepath.Join(root, "home", name) }
		write(t, at("tools/other"), "")
		write(t, at(c.running), "program")
		if c.marker != "" {
			write(t, at(c.marker), "")
		}
		if c.link != "" {
			must(t, os.MkdirAll(filepath.Dir(at(c.link)), 0o700))
			must(t, os.Symlink(at(c.running), at(c.link)))
		}
		m := Machine{Home: at(""), Getenv: func(name string) string { return map[string]string{"PATH": at("tools"), "TMPDIR": root}[name] }}
		got := StableBinary(m, at(c.running))
		must(t, got.Place())
		if !sameFile(filepath.Dir(got.Path), filepath.Dir(at(c.want))) || !Runnable(got.Path) {
			t.Errorf("%+v: got %+v", c, got)
		}
		if again := StableBinary(m, at(c.running)); again.Source != "" {
			t.Errorf("%s would be copied again", c.running)
		}
	}
}
