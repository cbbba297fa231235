//go:build unix

package disk

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"fairlead/internal/workspace"
)

type states = map[string]workspace.State

func runGit(t *testing.T, dir string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "git", append([]string{"-c", "user.name=dev", "-c", "user.email=dev@example.com"}, args...)...)
	cmd.Dir, cmd.Env = dir, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + os.Getenv("HOME"), "GIT_CONFIG_NOSYSTEM=1"}
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("git %v: %v\n%s", args, err, out)
	}
}

func commit(t *testing.T, root string, files ...string) {
	t.Helper()
	for _, file := range files {
		write(t, root+"/"+file, "old\n")
	}
	runGit(t, root, "init")
	runGit(t, root, "add", "-A")
	runGit(t, root, "commit", "-m", "Start")
}

func newRepository(t *testing.T, files ...string) string {
	t.Helper()
	t.Setenv("HOME", tempDir(t))
	t.Setenv("XDG_CONFIG_HOME", "")
	root := tempDir(t)
	write(t, root+"/.gitignore", "build/\n*.log\n")
	commit(t, root, files...)
	return root
}

func expectChanges(t *testing.T, root string, want states, names ...string) {
	t.Helper()
	var paths []string
	for _, name := range names {
		paths = append(paths, strings.TrimSuffix(root+"/"+name, "/."))
	}
	for _, ws := range []workspace.Workspace{New(), NewCached()} {
		changes, err := ws.Changes(root, paths)
		must(t, err)
		got := states{}
		for _, change := range changes {
			got[strings.TrimPrefix(change.Path, root+"/")] = change.State
		}
		if !maps.Equal(got, want) {
			t.Errorf("%T about %.60s: got %v, want %v", ws, fmt.Sprint(names), got, want)
		}
	}
}

func TestOneQuestionDoesNotSpoilTheNext(t *testing.T) {
	root, cached := newRepository(t, "clean"), NewCached()
	names := []string{"a", "b", "c"}
	for _, name := range names {
		write(t, root+"/"+name, "new text\n")
	}
	for _, name := range names {
		changes, err := cached.Changes(root, []string{root + "/" + name})
		if must(t, err); len(changes) != 1 || changes[0].Path != root+"/"+name {
			t.Errorf("about %s: got %v", name, changes)
		}
	}
}

func TestChanges(t *testing.T) {
	root := newRepository(t, "src/clean", "src/edited", "gone", "assumed", "skipped", "unstaged", "a*", "ab")
	runGit(t, root, "update-index", "--assume-unchanged", "assumed")
	runGit(t, root, "update-index", "--skip-worktree", "skipped")
	runGit(t, root, "rm", "--cached", "unstaged")
	must(t, os.Remove(root+"/gone"))
	for _, file := range []string{"src/edited", "ab", "staged", "notes/new\nline", "notes/x.log", "build/deep/out.o", "logs/a.log"} {
		write(t, root+"/"+file, "new text\n")
	}
	runGit(t, root, "add", "staged")
	t.Setenv("GIT_DIR", "/nowhere")

	expectChanges(t, root, states{
		"src/edited": workspace.Modified, "ab": workspace.Modified, "staged": workspace.Modified,
		"assumed": workspace.Modified, "skipped": workspace.Modified, "gone": workspace.Removed,
		"unstaged": workspace.Untracked, "notes/new\nline": workspace.Untracked,
		"notes/x.log": workspace.Ignored, "build": workspace.Ignored, "logs/a.log": workspace.Ignored,
	}, ".")
	expectChanges(t, root, states{}, "src/clean", "a*", "missing", ":(top)")
	expectChanges(t, root, states{"src/edited": workspace.Modified}, "src")
	expectChanges(t, root, states{"build": workspace.Ignored}, "build/deep/out.o")
	expectChanges(t, root, states{"notes/new\nline": workspace.Untracked}, "notes/new\nline")

	many := []string{"staged"}
	for i := range 2 * maxPathspecs {
		many = append(many, fmt.Sprint("src/", i))
	}
	expectChanges(t, root, states{"staged": workspace.Modified}, many...)
}

func addSubmodule(t *testing.T, root, name string) {
	t.Helper()
	origin := tempDir(t)
	commit(t, origin, "file", "other")
	runGit(t, root, "-c", "protocol.file.allow=always", "submodule", "add", origin, name)
	runGit(t, root, "commit", "-m", "Add a submodule")
}

func TestChangesInNestedRepositories(t *testing.T) {
	root := newRepository(t)
	addSubmodule(t, root, "libs/sub")
	expectChanges(t, root, states{}, ".")

	commit(t, root+"/clone", "file", "other")
	write(t, root+"/libs/sub/file", "new text\n")
	write(t, root+"/clone/file", "new text\n")
	expectChanges(t, root, states{"libs/sub/file": workspace.Modified}, "libs")
	expectChanges(t, root, states{"libs/sub/file": workspace.Modified}, "libs/sub/file")
	expectChanges(t, root, states{"clone": workspace.Untracked}, "clone")
	expectChanges(t, root, states{"clone/file": workspace.Modified}, "clone/file", "clone/other")
}

func TestChangesRunsNothingAndWritesNothing(t *testing.T) {
	for _, where := range []string{"repository", "included", "user", "submodule"} {
		t.Run(where, func(t *testing.T) {
			root := newRepository(t, "file")
			tree, gitDir := root, root+"/.git"
			if where == "submodule" {
				addSubmodule(t, root, "sub")
				tree, gitDir = root+"/sub", root+"/.git/modules/sub"
			}
			config := gitDir + "/config"
			switch where {
			case "included":
				runGit(t, root, "config", "include.path", "more")
				config = gitDir + "/more"
			case "user":
				config = os.Getenv("HOME") + "/.gitconfig"
			}
			marker := tempDir(t) + "/ran"
			program := gitDir + "/hooks/post-index-change"
			write(t, program, "#!/bin/sh\ntouch '"+marker+"'\n")
			write(t, gitDir+"/info/attributes", "file filter=My.Filter\n")
			for key, value := range map[string]string{
				"core.fsmonitor": program, "filter.My.Filter.clean": program, "filter.My.Filter.process": program, "filter.My.Filter.required": "true",
			} {
				runGit(t, root, "config", "--file", config, key, value)
			}
			// With the same size and a new timestamp, git has to look at the content.
			must(t, os.Chtimes(tree+"/file", time.Time{}, time.Now().Add(-time.Hour)))
			before, err := os.ReadFile(gitDir + "/index")
			must(t, err)

			expectChanges(t, root, states{}, ".")
			if _, err := os.Stat(marker); err == nil {
				t.Error("git ran a configured program")
			}
			if after, _ := os.ReadFile(gitDir + "/index"); string(after) != string(before) {
				t.Error("git rewrote the index")
			}
		})
	}
}

func TestChangesFailsWithoutProof(t *testing.T) {
	root := newRepository(t, "sub/file")
	if _, err := New().Changes(root+"/sub", []string{root + "/sub/file"}); err == nil {
		t.Error("a folder that is no repository gave an answer")
	}
	if _, err := New().Changes(root, []string{"/etc"}); err == nil {
		t.Error("a path outside the tree gave an answer")
	}
	spent := New()
	spent.gitSpent.Store(int64(gitBudget))
	if _, err := spent.Changes(root, []string{root}); !errors.Is(err, errGitTooSlow) {
		t.Errorf("with the budget spent: %v", err)
	}
}

func TestHangingGitIsStopped(t *testing.T) {
	root := newRepository(t)
	program := tempDir(t) + "/git"
	write(t, program, "#!/bin/sh\nsleep 3600\n")
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := New().changes(ctx, program, root, []string{root}, 0); !errors.Is(err, errGitTooSlow) {
		t.Errorf("got %v", err)
	}
}

func TestGitIsNeverTakenFromUntrustedFolders(t *testing.T) {
	dir := tempDir(t)
	t.Chdir(dir)
	for _, folder := range []string{"project/bin", "relative", "trusted"} {
		write(t, dir+"/"+folder+"/git", "#!/bin/sh\n")
	}
	must(t, os.Symlink(dir+"/project/bin", dir+"/link"))
	folders := []string{"", "relative", dir + "/project/bin", dir + "/link"}
	if program, err := findGit(folders, []string{dir + "/project"}); !errors.Is(err, errNoGit) {
		t.Errorf("found %s", program)
	}
	folders = append(folders, dir+"/trusted")
	if program, _ := findGit(folders, []string{dir + "/project", ""}); program != dir+"/trusted/git" {
		t.Errorf("found %q", program)
	}
	if program, err := findGit(folders, New().untrustedFolders("/elsewhere")); !errors.Is(err, errNoGit) {
		t.Errorf("found %s in a temporary folder", program)
	}
}
