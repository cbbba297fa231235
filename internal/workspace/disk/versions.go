package disk

import (
	"context"
	"strings"
)

// Versions gives the commit that the working tree at root is on, which is ""
// before the first, and the blob that is staged for each file at or below the paths.
func (d *Disk) Versions(ctx context.Context, root string, paths []string) (head string, staged map[string]string, err error) {
	g, err := d.findAndOpenGit(ctx, root)
	if err != nil {
		return "", nil, err
	}
	records, err := g.run(ctx, append([]string{"ls-files", "--stage", "-z", "--"}, pathspecs(root, paths)...)...)
	if err != nil {
		return "", nil, err
	}
	staged = make(map[string]string, len(records))
	for _, record := range records {
		about, name, _ := strings.Cut(record, "\t")
		if fields := strings.Fields(about); len(fields) > 1 {
			staged[root+"/"+name] = fields[1]
		}
	}
	return g.latestCommit(ctx, "HEAD", "--"), staged, nil
}

// Held reports whether the file had a blob as its content in a commit or in one of its ancestors.
func (d *Disk) Held(ctx context.Context, root, commit, file, blob string) bool {
	g, err := d.findAndOpenGit(ctx, root)
	if err != nil {
		return false
	}
	args := []string{"--find-object=" + blob, "--end-of-options", commit, "--"}
	return g.latestCommit(ctx, append(args, pathspecs(root, []string{file})...)...) != ""
}

func (d *Disk) findAndOpenGit(ctx context.Context, root string) (*git, error) {
	program, err := findGit(gitFolders(), d.untrustedFolders(root))
	if err != nil {
		return nil, err
	}
	return d.openGit(ctx, program, root)
}

func (g *git) latestCommit(ctx context.Context, args ...string) string {
	records, err := g.run(ctx, append([]string{"log", "-1", "-z", "--format=%H", "--no-show-signature", "--no-patch"}, args...)...)
	if err != nil || len(records) == 0 {
		return ""
	}
	return records[0]
}
