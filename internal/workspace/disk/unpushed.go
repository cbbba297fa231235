package disk

import (
	"context"
	"path"
	"slices"
	"strings"
)

// Unpushed implements [workspace.Workspace].
func (d *Disk) Unpushed(root string, revisions []string) (files []string, err error) {
	// A merge is shown by what it changes beyond its parents, so that merging origin's own work adds nothing.
	question := []string{
		"log", "--format=", "--no-show-signature", "--name-only", "-z", "--no-renames", "--no-ext-diff", "--no-textconv", "--cc",
		"--ignore-missing", "--not", "--remotes=origin", "--not", "--end-of-options",
	}
	err = d.withinBudget(func(ctx context.Context) error {
		g, err := d.findAndOpenGit(ctx, root)
		if err == nil {
			files, err = g.run(ctx, slices.Concat(question, revisions, []string{"--"})...)
		}
		return err
	})
	for i, name := range files {
		files[i] = path.Join(root, strings.TrimLeft(name, "\n"))
	}
	return files, err
}
