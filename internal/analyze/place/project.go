package place

import (
	"path"
	"strings"

	"fairlead/internal/catalog/builtin"
	"fairlead/internal/workspace"
)

// ProjectRoot is the git repository that holds dir, or dir itself where there
// is none. It is "" where that would be the root, home or a system folder.
func ProjectRoot(ws workspace.Workspace, dir string) string {
	if root := Repository(ws, dir); canBeProject(ws.Home(), root) {
		return root
	}
	if canBeProject(ws.Home(), dir) {
		return dir
	}
	return ""
}

// Repository is the nearest working tree at or above dir, or "".
func Repository(ws workspace.Workspace, dir string) string {
	for ; dir != "/" && dir != "." && dir != ""; dir = path.Dir(dir) {
		if ws.Lstat(dir+"/.git").Type != workspace.Missing {
			return dir
		}
	}
	return ""
}

func canBeProject(home, dir string) bool {
	if !workspace.IsAbs(dir) || workspace.Within(home, dir) {
		return false
	}
	lower := strings.ToLower(dir)
	isShared := isVital(lower) || isTempRoot(lower) || isExactly(lower, builtin.Places.HoldsProjects)
	isSystems := spellings{file: lower}.in(builtin.Places.NeverProject)
	return !isShared && !isSystems
}

// LongestRecord bounds the files of one line in which git notes a path or a reference.
const LongestRecord = 4096

// TreeFolder is where git keeps what belongs to the working tree at root alone, such as its HEAD.
func TreeFolder(ws workspace.Workspace, root string) string {
	record, err := ws.ReadFile(root+"/.git", LongestRecord)
	if err != nil {
		return root + "/.git"
	}
	return workspace.Join(root, strings.TrimSpace(strings.TrimPrefix(record, "gitdir:")))
}

// GitFolder is where the working tree at root keeps its settings. A linked tree shares that of the main one.
func GitFolder(ws workspace.Workspace, root string) string {
	own := TreeFolder(ws, root)
	if own != root+"/.git" && path.Base(path.Dir(own)) == "worktrees" {
		return path.Dir(path.Dir(own))
	}
	return own
}

// Worktrees lists the other working trees of the repository at root, from git's own records.
func Worktrees(ws workspace.Workspace, root string) []string {
	const mostWorktrees = 1000
	var trees []string
	common := root + "/.git"
	if own := TreeFolder(ws, root); own != common {
		if path.Base(path.Dir(own)) != "worktrees" {
			return nil
		}
		if common = path.Dir(path.Dir(own)); path.Base(common) == ".git" {
			trees = append(trees, path.Dir(common))
		}
	}
	entries, _ := ws.ReadDir(common+"/worktrees", mostWorktrees)
	for _, entry := range entries {
		folder := common + "/worktrees/" + entry.Name
		if record, err := ws.ReadFile(folder+"/gitdir", LongestRecord); err == nil {
			// A record counts only while the tree that it names is one.
			if link := workspace.Join(folder, strings.TrimSpace(record)); path.Base(link) == ".git" && ws.Lstat(link).Type == workspace.File {
				trees = append(trees, path.Dir(link))
			}
		}
	}
	return trees
}
