package workspace

import (
	"path"
	"testing"
)

func TestJoin(t *testing.T) {
	for _, c := range []struct {
		join            func(dir, file string) string
		dir, file, want string
	}{
		{Join, "/a", "b/../c", "/a/c"},
		{Join, "/a", `C:\b\..\..\c`, "C:/c"},
		{Join, "C:/a", "../../b", "C:/b"},
		{Join, "/a", "c:d", "/a/c:d"},
		{Linux.Join, "/a", `C:\b`, `/a/C:\b`},
		{Linux.Join, "/a", "", "/a"},
		{MacOS.Join, "/a", "/b/", "/b"},
		{Windows.Join, `C:\a`, `b\c`, "C:/a/b/c"},
		{Windows.Join, `C:\a`, `D:\b`, "D:/b"},
		{Windows.Join, `C:\a`, `\\server\share\b`, "//server/share/b"},
	} {
		if got := c.join(c.dir, c.file); got != c.want {
			t.Errorf("%q from %q is %q, want %q", c.file, c.dir, got, c.want)
		}
	}
}

func TestParentIsDirForCleanPaths(t *testing.T) {
	for _, file := range []string{"/", "/a", "/a/b", "C:", "C:/a", ".", "..", "../..", "a", "a/b"} {
		if got := Parent(file); got != path.Dir(file) {
			t.Errorf("%s: got %s, want %s", file, got, path.Dir(file))
		}
	}
}
