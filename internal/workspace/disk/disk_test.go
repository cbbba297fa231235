//go:build unix

package disk

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"syscall"
	"testing"

	"fairlead/internal/workspace"
	"fairlead/internal/workspace/fake"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func tempDir(t *testing.T) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	return dir
}

func write(t *testing.T, name, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(name), 0o700))
	must(t, os.WriteFile(name, []byte(content), 0o700))
}

// The fake stands in for the disk in most tests, so both answer the same questions here.
func TestFilesOnDiskAndFake(t *testing.T) {
	dir := tempDir(t)
	described := fake.New().Special(dir + "/fifo")
	must(t, syscall.Mkfifo(dir+"/fifo", 0o600))
	for name, content := range map[string]string{"/sub/b": "hello", "/sub/a": ""} {
		write(t, dir+name, content)
		described.File(dir+name, content)
	}
	for name, target := range map[string]string{"/link": "sub", "/loop": "loop", "/to-fifo": dir + "/fifo"} {
		must(t, os.Symlink(target, dir+name))
		described.Symlink(dir+name, target)
	}

	for name, ws := range map[string]workspace.Workspace{"disk": New(), "cached": NewCached(), "fake": described} {
		t.Run(name, func(t *testing.T) {
			checkLstat(t, ws, dir)
			checkReadFile(t, ws, dir)
			checkReadDir(t, ws, dir)
			if target, err := ws.Readlink(dir + "/link"); target != "sub" || err != nil {
				t.Errorf("Readlink = %q, %v", target, err)
			}
		})
	}
}

func checkLstat(t *testing.T, ws workspace.Workspace, dir string) {
	t.Helper()
	for name, want := range map[string]workspace.Type{
		"/sub": workspace.Dir, "/link": workspace.Symlink, "/link/b": workspace.File, "/fifo": workspace.Special,
		"/loop/x": workspace.Special, "/none": workspace.Missing, "/sub/b/c": workspace.Missing, "/a\x00b": workspace.Missing,
	} {
		if got := ws.Lstat(dir + name).Type; got != want {
			t.Errorf("Lstat(%q) = %v, want %v", name, got, want)
		}
	}
}

func checkReadFile(t *testing.T, ws workspace.Workspace, dir string) {
	t.Helper()
	for _, c := range []struct {
		name  string
		limit int
		want  string
		err   error
	}{
		{"/link/b", 5, "hello", nil},
		{"/sub/b", math.MaxInt, "hello", nil},
		{"/sub/b", 4, "hell", workspace.ErrTooLarge},
		{"/sub/a", 4, "", nil},
		{"/sub", 4, "", workspace.ErrNotRegular},
		{"/fifo", 4, "", workspace.ErrNotRegular},
		{"/to-fifo", 4, "", workspace.ErrNotRegular},
		{"/none", 4, "", workspace.ErrNotFound},
	} {
		if got, err := ws.ReadFile(dir+c.name, c.limit); got != c.want || !errors.Is(err, c.err) {
			t.Errorf("ReadFile(%q, %d) = %q, %v; want %q, %v", c.name, c.limit, got, err, c.want, c.err)
		}
	}
	if _, err := ws.ReadFile(dir+"/loop", 4); err == nil {
		t.Error("a symlink loop was read")
	}
}

func checkReadDir(t *testing.T, ws workspace.Workspace, dir string) {
	t.Helper()
	want := []workspace.Entry{{Name: "a", Type: workspace.File}, {Name: "b", Type: workspace.File}}
	for _, limit := range []int{2, math.MaxInt} {
		if got, err := ws.ReadDir(dir+"/link", limit); !reflect.DeepEqual(got, want) || err != nil {
			t.Errorf("ReadDir(%d) = %v, %v", limit, got, err)
		}
	}
	if got, err := ws.ReadDir(dir+"/sub", 1); len(got) != 1 || !errors.Is(err, workspace.ErrTooLarge) {
		t.Errorf("ReadDir past the limit = %v, %v", got, err)
	}
	if _, err := ws.ReadDir(dir+"/fifo", 1); !errors.Is(err, workspace.ErrNotFound) {
		t.Errorf("ReadDir of a FIFO: %v", err)
	}
}

func TestHome(t *testing.T) {
	for value, want := range map[string]string{"": "", "relative": "", "/home/dev/": "/home/dev"} {
		t.Setenv("HOME", value)
		if got := New().Home(); got != want {
			t.Errorf("HOME=%q: got %q, want %q", value, got, want)
		}
	}
}

func TestCachedRemembersUntilTold(t *testing.T) {
	file, cached := tempDir(t)+"/file", NewCached()
	cached.Lstat(file)
	write(t, file, "new")
	if cached.Lstat(file).Type != workspace.Missing {
		t.Error("the answer was not remembered")
	}
	cached.Forget()
	if cached.Lstat(file).Type != workspace.File {
		t.Error("the answer was not forgotten")
	}
}

func TestCachedListsAFolderWithinEachLimit(t *testing.T) {
	dir := tempDir(t)
	for _, name := range []string{"/a", "/b", "/c"} {
		write(t, dir+name, "")
	}
	for _, limits := range [][]int{{1, 2, 3, 4}, {4, 3, 2, 1}} {
		cached := NewCached()
		for _, limit := range limits {
			entries, err := cached.ReadDir(dir, limit)
			if len(entries) != min(limit, 3) || errors.Is(err, workspace.ErrTooLarge) != (limit < 3) {
				t.Errorf("with a limit of %d: got %v, %v", limit, entries, err)
			}
		}
	}
}

func TestCachedHasTheEnvironment(t *testing.T) {
	t.Setenv("FAIRLEAD_TEST", "a=b")
	cached := NewCached()
	if got := cached.Getenv("FAIRLEAD_TEST"); got != "a=b" || cached.Home() != New().Home() {
		t.Errorf("got %q, and the home %q", got, cached.Home())
	}
}
