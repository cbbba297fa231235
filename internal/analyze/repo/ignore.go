package repo

import (
	"path"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Ignores reports whether git's usual ignore files leave out a file of the working tree at root. Git itself cannot be
// asked, since the call may write the file, or the rule, before it stages. Read returns "" for a file that is missing.
func Ignores(root, home, file string, read func(file string) string) bool {
	type list struct{ dir, patterns string }
	lists := []list{
		{root, read(home + "/.config/git/ignore")}, {root, read(home + "/.gitignore_global")},
		{root, read(root + "/.git/info/exclude")},
	}
	at := root
	for name := range strings.SplitSeq(strings.TrimPrefix(file, root+"/"), "/") {
		lists = append(lists, list{at, read(at + "/.gitignore")})
		at += "/" + name
		ignored := false
		for _, l := range lists {
			for line := range strings.Lines(l.patterns) {
				pattern, keeps := strings.CutPrefix(strings.TrimSpace(line), "!")
				if matchesIgnore(pattern, strings.TrimPrefix(at, l.dir+"/"), at != file) {
					ignored = !keeps
				}
			}
		}
		// Nothing below an ignored folder can be taken back in.
		if ignored {
			return true
		}
	}
	return false
}

func matchesIgnore(pattern, relative string, isFolder bool) bool {
	pattern, onlyFolders := strings.CutSuffix(pattern, "/")
	if pattern == "" || pattern[0] == '#' || onlyFolders && !isFolder {
		return false
	}
	if !strings.Contains(pattern, "/") {
		relative = path.Base(relative)
	}
	// To git, dir/** is what is inside, and not the folder.
	if strings.HasSuffix(pattern, "/**") {
		pattern += "/*"
	}
	return doublestar.MatchUnvalidated(strings.TrimPrefix(pattern, "/"), relative)
}
