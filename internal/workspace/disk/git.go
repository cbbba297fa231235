package disk

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fairlead/internal/workspace"
)

const (
	maxGitOutput  = 64 << 20
	maxConfigSize = 1 << 20
	// pipeGrace is how long a stopped git's children may keep its output open.
	pipeGrace = 200 * time.Millisecond
)

var errNoGit = errors.New("git is not installed outside the project and the temporary folders")

// git runs read-only commands in one working tree, and none of that tree's programs.
type git struct {
	program string
	root    string
	options []string
	env     []string
	// lossyFilters names the filters that may keep part of a file out of git.
	lossyFilters []string
}

func (d *Disk) findAndOpenGit(ctx context.Context, root string) (*git, error) {
	program, err := d.gitFor(root)
	if err != nil {
		return nil, err
	}
	return d.openGit(ctx, program, root)
}

// gitFor finds the git that may be asked about a folder.
func (d *Disk) gitFor(dir string) (program string, err error) {
	return findGit(gitFolders(), d.untrustedFolders(dir))
}

func (d *Disk) openGit(ctx context.Context, program, root string) (*git, error) {
	g := &git{
		program: program,
		root:    root,
		options: []string{
			"--no-optional-locks", "--no-pager", "--work-tree=" + root,
			"-c", "core.fsmonitor=", "-c", "core.untrackedCache=false", "-c", "core.hooksPath=" + os.DevNull,
		},
		env: []string{
			"LC_ALL=C", "PATH=/usr/bin:/bin", "GIT_CONFIG_NOSYSTEM=1", "GIT_TERMINAL_PROMPT=0",
			"GIT_CEILING_DIRECTORIES=" + path.Dir(root),
			// A partial clone fetches what it lacks, through programs that its configuration names.
			"GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=",
		},
	}
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "USERPROFILE", "SYSTEMROOT"} {
		if value := os.Getenv(name); filepath.IsAbs(value) {
			g.env = append(g.env, name+"="+value)
		}
	}
	// This comes first: in a repository that git refuses, it would list none of the filters.
	g.options = append(g.options, g.safeDirectoryOptions(ctx)...)
	if d.mayHaveFilters(root) {
		return g, g.disableFilters(ctx)
	}
	return g, nil
}

// mayHaveFilters saves a process where the configuration plainly defines no filter.
func (d *Disk) mayHaveFilters(root string) bool {
	if OS == workspace.Windows || d.Lstat(root+"/.git/config").Type != workspace.File ||
		d.Lstat(root+"/.git/commondir").Type != workspace.Missing {
		return true
	}
	for _, file := range []string{
		root + "/.git/config", root + "/.git/config.worktree",
		d.Home() + "/.gitconfig", d.Home() + "/.config/git/config", os.Getenv("XDG_CONFIG_HOME") + "/git/config",
	} {
		config, err := d.ReadFile(file, maxConfigSize)
		if err != nil && !errors.Is(err, workspace.ErrNotFound) {
			return true
		}
		if config = strings.ToLower(config); strings.Contains(config, "filter") || strings.Contains(config, "include") {
			return true
		}
	}
	return false
}

// disableFilters blanks each filter by name, since git has no switch for all of
// them. A filtered file whose timestamp has changed then counts as modified.
func (g *git) disableFilters(ctx context.Context) error {
	keys, err := g.run(ctx, "config", "--list", "--name-only", "-z")
	if err != nil {
		return err
	}
	for _, key := range keys {
		if !strings.HasPrefix(key, "filter.") {
			continue
		}
		if strings.Contains(key, "=") {
			return fmt.Errorf("git's setting %q cannot be switched off", key)
		}
		g.options = append(g.options, "-c", key+"=")
		if name, lossy := cleaningFilter(key); lossy {
			g.lossyFilters = append(g.lossyFilters, name)
		}
	}
	return nil
}

// run returns the NUL-terminated records that a subcommand prints.
func (g *git) run(ctx context.Context, args ...string) ([]string, error) {
	output, err := g.output(ctx, args...)
	if err != nil {
		return nil, err
	}
	records := strings.Split(output, "\x00")
	return records[:len(records)-1], nil
}

func (g *git) output(ctx context.Context, args ...string) (string, error) {
	var stdout, stderr boundedBuffer
	cmd := g.command(ctx, args)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	err := cmd.Run()
	switch {
	case ctx.Err() != nil:
		return "", errGitTooSlow
	case err != nil:
		return "", fmt.Errorf("git %s: %w: %s", args[0], err, stderr.firstLine())
	case strings.Contains(stderr.data.String(), "could not open directory"):
		// Git carries on, and its silence about that folder would pass for proof.
		return "", fmt.Errorf("git %s: %s", args[0], stderr.firstLine())
	}
	return stdout.data.String(), nil
}

func (g *git) command(ctx context.Context, args []string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, g.program, slices.Concat(g.options, args)...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = g.root, g.env, pipeGrace
	EndWithChildren(cmd)
	return cmd
}

type boundedBuffer struct{ data bytes.Buffer }

func (b *boundedBuffer) firstLine() string {
	line, _, _ := strings.Cut(b.data.String(), "\n")
	return line
}

func (b *boundedBuffer) Write(p []byte) (int, error) {
	if b.data.Len()+len(p) > maxGitOutput {
		return 0, workspace.ErrTooLarge
	}
	return b.data.Write(p)
}

// usualGitFolders come before PATH, which a project can set.
const usualGitFolders = "/opt/homebrew/bin:/usr/local/bin:/usr/bin"

func gitFolders() []string {
	folders := filepath.SplitList(os.Getenv("PATH"))
	if OS == workspace.Windows {
		return folders
	}
	return append(filepath.SplitList(usualGitFolders), folders...)
}

// untrustedFolders are those that a project or an agent writes to freely.
func (d *Disk) untrustedFolders(root string) []string {
	folders := []string{
		root, os.Getenv("CLAUDE_PROJECT_DIR"), os.TempDir(),
		"/tmp", "/var/tmp", "/private/tmp", "/var/folders", "/dev/shm",
	}
	for dir := root; dir != path.Dir(dir); dir = path.Dir(dir) {
		if dir != d.Home() && d.Lstat(dir+"/.git").Type != workspace.Missing {
			folders = append(folders, dir)
		}
	}
	return folders
}

func findGit(folders, untrusted []string) (string, error) {
	var barred []string
	for _, folder := range untrusted {
		if resolved, err := filepath.EvalSymlinks(folder); err == nil && filepath.IsAbs(resolved) {
			barred = append(barred, filepath.ToSlash(folder), filepath.ToSlash(resolved))
		}
	}
	isBarred := func(file string) bool {
		return slices.ContainsFunc(barred, func(dir string) bool { return workspace.Within(filepath.ToSlash(file), dir) })
	}
	for _, folder := range folders {
		if !filepath.IsAbs(folder) {
			continue
		}
		program, err := exec.LookPath(filepath.Join(folder, "git"))
		if err != nil || isBarred(program) {
			continue
		}
		if resolved, err := filepath.EvalSymlinks(program); err == nil && !isBarred(resolved) {
			return program, nil
		}
	}
	return "", errNoGit
}
