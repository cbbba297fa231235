package disk

import (
	"context"
	"os"
	"slices"
	"strings"
)

// safeDirectoryOptions passes on safe.directory, without which git refuses a repository of another user, as a
// container's often is. It may be set in the system's file or the environment, which are otherwise kept from git.
func (g *git) safeDirectoryOptions(ctx context.Context) []string {
	if isOwn(g.root) && isOwn(g.root+"/.git") {
		return nil
	}
	// It is asked from outside any repository, whose own say does not count.
	outside := git{program: g.program, root: "/", env: []string{"GIT_DIR=" + os.DevNull}}
	for _, variable := range os.Environ() {
		if strings.HasPrefix(variable, "GIT_CONFIG_") {
			outside.env = append(outside.env, variable)
		}
	}
	outside.env = append(outside.env, slices.DeleteFunc(slices.Clone(g.env), func(variable string) bool {
		return strings.HasPrefix(variable, "GIT_CONFIG_")
	})...)
	// With nothing set this fails, and git's refusal stands.
	folders, _ := outside.run(ctx, "config", "-z", "--get-all", "safe.directory")
	var options []string
	for _, folder := range folders {
		options = append(options, "-c", "safe.directory="+folder)
	}
	return options
}
