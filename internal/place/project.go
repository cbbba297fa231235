package place

import (
	"path"

	"fairlead/internal/workspace"
)

// ProjectRoot is the git repository that holds dir, or dir itself where there
// is none. It is "" where that would be the root, home or a system folder.
func ProjectRoot(ws workspace.Workspace, dir string) string {
	if root := Repository(ws, dir); root != "" && canBeProject(ws, root) {
		return root
	}
	if canBeProject(ws, dir) {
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

func canBeProject(ws workspace.Workspace, dir string) bool {
	return dir != "" && dir != ws.Home() && path.Dir(dir) != "/"
}
