package place

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/workspace"
)

// gitFolder is the folder that all working trees of root's repository share, or "". A linked
// tree has one only if the repository's own record names that tree, since anyone can write a .git file.
func gitFolder(ws workspace.Workspace, root string) string {
	const longestRecord = 4096
	if ws.Lstat(root+"/.git").Type == workspace.Dir {
		return root + "/.git"
	}
	link, _ := ws.ReadFile(root+"/.git", longestRecord)
	own := workspace.Join(root, strings.TrimSpace(strings.TrimPrefix(link, "gitdir:")))
	back, err := ws.ReadFile(own+"/gitdir", longestRecord)
	if err != nil || path.Base(path.Dir(own)) != "worktrees" || workspace.Join(own, strings.TrimSpace(back)) != root+"/.git" {
		return ""
	}
	return path.Dir(path.Dir(own))
}

// SameRepository lists the folders that provably belong to the repository at root: its
// git folder first, then its other working trees. root must hold no symlink.
func SameRepository(ws workspace.Workspace, root string) []string {
	shared := gitFolder(ws, root)
	if shared == "" {
		return nil
	}
	return append([]string{shared}, slices.DeleteFunc(Worktrees(ws, root), func(tree string) bool {
		return tree == root || gitFolder(ws, tree) != shared
	})...)
}
