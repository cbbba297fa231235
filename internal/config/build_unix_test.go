//go:build unix

package config

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fairlead/internal/workspace"
	"fairlead/internal/workspace/disk"
)

type installedAt struct {
	workspace.Workspace
	program string
}

func (i installedAt) Executable() string { return i.program }

func TestAnotherBuildOfTheSameSizeAndDateMissesTheCache(t *testing.T) {
	file := realHome(t, longFile())
	ws := installedAt{disk.New(), filepath.Join(t.TempDir(), "fairlead")}
	install := func(build string) {
		write(t, ws.program+".new", build)
		packaged := time.Unix(1e9, 0)
		same(t, os.Chtimes(ws.program+".new", packaged, packaged), nil)
		same(t, os.Rename(ws.program+".new", ws.program), nil)
	}
	isCachedAfterLoad := func() bool {
		Load(ws, Options{WriteCache: true})
		return (&cache{ws: ws}).load(file, longFile()).exists()
	}
	same(t, isCachedAfterLoad(), false)
	install("one")
	same(t, isCachedAfterLoad(), true)
	install("two")
	same(t, (&cache{ws: ws}).load(file, longFile()).exists(), false)
}
