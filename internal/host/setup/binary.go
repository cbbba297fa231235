package setup

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"fairlead/internal/store/state"
)

const programMode = 0o755

// Binary is the program that agents are told to run.
type Binary struct {
	// Path stays valid after an upgrade, a reboot and the deletion of a clone.
	Path string
	// Source is the running program, if it has to be copied to Path.
	Source string
}

// StableBinary decides by which path the running program is registered.
func StableBinary(m Machine, running string) Binary {
	if resolved, err := filepath.EvalSymlinks(running); err == nil {
		running = resolved
	}
	own := filepath.Join(m.Home, ".local", "bin", programName())
	// Homebrew's own folder is a git repository, so it must not be taken for a clone.
	if prefix, _, ok := strings.Cut(strings.Replace(running, "/Caskroom/", "/Cellar/", 1), "/Cellar/"); ok {
		for _, link := range []string{prefix + "/bin/fairlead", prefix + "/opt/fairlead/bin/fairlead"} {
			if sameFile(link, running) {
				return Binary{Path: link}
			}
		}
	}
	if !m.isScratch(running) {
		for _, candidate := range m.namesFor(running, own) {
			if sameFile(candidate, running) && isOurName(candidate) && !m.isScratch(candidate) && !isVersioned(candidate, m.Home) {
				return Binary{Path: candidate}
			}
		}
	}
	if sameContent(own, running) {
		return Binary{Path: own}
	}
	return Binary{Path: own, Source: running}
}

// namesFor lists the paths by which an installed program may be known.
func (m Machine) namesFor(running, own string) []string {
	names := []string{own}
	for _, dir := range filepath.SplitList(m.Getenv("PATH")) {
		if filepath.IsAbs(dir) {
			names = append(names, filepath.Join(dir, programName()))
		}
	}
	if filepath.Base(filepath.Dir(running)) == "bin" {
		names = append(names, running)
	}
	return names
}

// isScratch reports whether a file is in a temporary folder, a cache or a clone.
func (m Machine) isScratch(file string) bool {
	temporary := []string{"/tmp", "/var/tmp", "/private/tmp", "/var/folders", "/private/var/folders", "/dev/shm"}
	for _, name := range []string{"TMPDIR", "TEMP", "GOTMPDIR", "GOCACHE"} {
		temporary = append(temporary, filepath.Clean(m.Getenv(name)))
	}
	// Home ends the search: it may be a repository of dotfiles, and is never temporary.
	for dir := filepath.Dir(file); dir != filepath.Dir(dir) && !sameFile(dir, m.Home); dir = filepath.Dir(dir) {
		name := filepath.Base(dir)
		if slices.Contains(temporary, dir) || strings.HasPrefix(name, "go-build") || name == ".cache" || name == "Downloads" ||
			exists(filepath.Join(dir, ".git")) || exists(filepath.Join(dir, "go.mod")) {
			return true
		}
	}
	return false
}

// isVersioned reports whether a folder on the path is named for a release, which an upgrade removes.
func isVersioned(file, home string) bool {
	dir := strings.TrimPrefix(filepath.Dir(file), home)
	for i := 1; i+1 < len(dir); i++ {
		if dir[i] == '.' && isDigit(dir[i-1]) && isDigit(dir[i+1]) {
			return true
		}
	}
	return strings.HasPrefix(dir, "/nix/store/")
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// Place copies the program, if it has to be. A hook that is running keeps the old file.
func (b Binary) Place() error {
	if b.Source == "" {
		return nil
	}
	program, err := os.ReadFile(b.Source)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(b.Path), programMode)
	}
	if err == nil {
		err = state.WriteDurably(b.Path, program, programMode)
	}
	if err != nil {
		return fmt.Errorf("cannot copy fairlead to %s: %w", b.Path, err)
	}
	return nil
}

// OnPath reports whether a person can run the program by its name.
func (b Binary) OnPath(m Machine) bool {
	return slices.ContainsFunc(filepath.SplitList(m.Getenv("PATH")), func(dir string) bool {
		return filepath.Clean(dir) == filepath.Dir(b.Path) || sameFile(filepath.Join(dir, programName()), b.Path)
	})
}

func programName() string {
	if runtime.GOOS == "windows" {
		return "fairlead.exe"
	}
	return "fairlead"
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// sameContent reports whether installed is a runnable copy of running, and not a link to it.
func sameContent(installed, running string) bool {
	info, err := os.Lstat(installed)
	if err != nil || !info.Mode().IsRegular() || !Runnable(installed) {
		return false
	}
	have, errHave := os.ReadFile(installed)
	want, errWant := os.ReadFile(running)
	return errHave == nil && errWant == nil && bytes.Equal(have, want)
}

// Runnable reports whether path is a file that can be executed.
func Runnable(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && (info.Mode()&0o111 != 0 || runtime.GOOS == "windows")
}
