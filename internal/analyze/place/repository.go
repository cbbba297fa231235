package place

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/workspace"
)

// provenGitFolder is the folder that all working trees of root's repository share, or "". A linked
// tree has one only if the repository's own record names that tree, since anyone can write a .git file.
func provenGitFolder(ws workspace.Workspace, root string) string {
	if ws.Lstat(root+"/.git").Type == workspace.Dir {
		return root + "/.git"
	}
	own := TreeFolder(ws, root)
	back, err := ws.ReadFile(own+"/gitdir", LongestRecord)
	if err != nil || path.Base(path.Dir(own)) != "worktrees" || workspace.Join(own, strings.TrimSpace(back)) != root+"/.git" {
		return ""
	}
	return path.Dir(path.Dir(own))
}

// SameRepository lists the folders that provably belong to the repository at root: its
// git folder first, then its other working trees. root must hold no symlink.
func SameRepository(ws workspace.Workspace, root string) []string {
	shared := provenGitFolder(ws, root)
	if shared == "" {
		return nil
	}
	return append([]string{shared}, slices.DeleteFunc(Worktrees(ws, root), func(tree string) bool {
		return tree == root || provenGitFolder(ws, tree) != shared
	})...)
}
