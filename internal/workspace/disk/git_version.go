package disk

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// oldestGit is the first version with `git status --ignored=matching`.
var oldestGit = [2]int{2, 16}

// GitVersion names the git that would be asked about the folder dir. It fails if there is none, or it is too old.
func (d *Disk) GitVersion(ctx context.Context, dir string) (string, error) {
	program, err := d.gitFor(dir)
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, gitDeadline)
	defer cancel()
	output, err := (&git{program: program, env: []string{"LC_ALL=C"}}).output(ctx, "version")
	if err != nil {
		return "", err
	}
	version := strings.TrimSpace(output)
	return version, checkGitVersion(version)
}

func checkGitVersion(version string) error {
	var found [2]int
	if _, err := fmt.Sscanf(version, "git version %d.%d", &found[0], &found[1]); err != nil {
		return fmt.Errorf("git gives its version as %q", version)
	}
	if slices.Compare(found[:], oldestGit[:]) < 0 {
		return fmt.Errorf("%s is older than %d.%d", version, oldestGit[0], oldestGit[1])
	}
	return nil
}
