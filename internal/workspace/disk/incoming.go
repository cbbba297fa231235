package disk

import (
	"context"
	"path"
	"slices"

	"fairlead/internal/workspace"
)

// Incoming implements [workspace.Workspace].
func (d *Disk) Incoming(root string, source workspace.Source) (files []string, err error) {
	var question []string
	revision := source.Revision
	switch source.Use {
	case workspace.Checkout:
		question = []string{"diff-index", "--cached", "--diff-filter=D"}
	case workspace.Switch:
		question, revision = []string{"diff", "--diff-filter=A"}, "HEAD.."+revision
	case workspace.Merge:
		question, revision = []string{"diff", "--diff-filter=AMT"}, "HEAD..."+revision
	case workspace.Replay:
		question = []string{"log", "--no-walk", "--format=", "--no-show-signature", "--diff-filter=AMT"}
	case workspace.Revert:
		question = []string{"log", "--no-walk", "--format=", "--no-show-signature", "--diff-filter=DMT"}
	case workspace.Wander:
		question = []string{"log", "--all", "--max-count=300", "--format=", "--no-show-signature", "--diff-filter=AD"}
	}
	err = d.withinBudget(func(ctx context.Context) error {
		g, err := d.findAndOpenGit(ctx, root)
		if err != nil {
			return err
		}
		files, err = g.run(ctx, append(question,
			"--name-only", "-z", "--no-renames", "--no-ext-diff", "--ignore-submodules=all",
			"--end-of-options", revision, "--")...)
		return err
	})
	files = slices.DeleteFunc(files, func(name string) bool { return name == "" })
	for i, name := range files {
		files[i] = path.Join(root, name)
	}
	return files, err
}
