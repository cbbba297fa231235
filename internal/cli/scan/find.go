package scan

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
)

const maxFolderEntries = 1 << 20

// Find lists the Markdown files in a folder and below it, less those that git
// would ignore. A file stands for itself, whatever its name. What could be listed
// is returned along with any error.
func Find(ws workspace.Workspace, name string) ([]string, error) {
	switch ws.Lstat(name).Type {
	case workspace.Missing:
		return nil, fmt.Errorf("%s: %w", name, workspace.ErrNotFound)
	case workspace.Dir:
	default:
		// It may be a symlink to a folder.
		if _, err := ws.ReadDir(name, 0); err != nil && !errors.Is(err, workspace.ErrTooLarge) {
			return []string{name}, nil
		}
	}
	f := &finder{ws: ws}
	f.walk(name, rulesAbove(ws, name))
	return f.files, errors.Join(f.errs...)
}

// rulesAbove gathers the rules that reach a folder from the rest of its repository.
func rulesAbove(ws workspace.Workspace, dir string) ignoreRules {
	root := place.Repository(ws, dir)
	if root == "" {
		return nil
	}
	rules := ignoreRules{}.with(ws, root, root+"/.git/info/exclude")
	at := root
	for name := range strings.FieldsFuncSeq(dir[len(root):], func(r rune) bool { return r == '/' }) {
		rules = rules.with(ws, at, at+"/.gitignore")
		at += "/" + name
	}
	return rules
}

// isIgnored reports whether git would ignore a file below root, as it does what is built or downloaded.
func isIgnored(ws workspace.Workspace, root, file string) bool {
	for name := file; name != root && workspace.Within(name, root); name = path.Dir(name) {
		if rulesAbove(ws, name).ignores(name, name != file) {
			return true
		}
	}
	return false
}

type finder struct {
	ws    workspace.Workspace
	files []string
	errs  []error
}

// walk does not follow symlinks to folders, so the system's limit on a path bounds its depth.
func (f *finder) walk(dir string, rules ignoreRules) {
	entries, err := f.ws.ReadDir(dir, maxFolderEntries)
	if err != nil {
		f.errs = append(f.errs, fmt.Errorf("%s: %w", dir, err))
	}
	for _, entry := range entries {
		if entry.Name == ".gitignore" {
			rules = rules.with(f.ws, dir, path.Join(dir, entry.Name))
		}
	}
	for _, entry := range entries {
		name := path.Join(dir, entry.Name)
		switch entry.Type {
		case workspace.Dir:
			if entry.Name != ".git" && entry.Name != "node_modules" && !rules.ignores(name, true) {
				f.walk(name, rules)
			}
		case workspace.File, workspace.Symlink:
			if isMarkdown(name) && !rules.ignores(name, false) && (entry.Type == workspace.File || f.leadsToFile(name)) {
				f.files = append(f.files, name)
			}
		case workspace.Missing, workspace.Special:
		}
	}
}

func (f *finder) leadsToFile(link string) bool {
	_, err := f.ws.ReadFile(link, 0)
	return err == nil || errors.Is(err, workspace.ErrTooLarge)
}

func isMarkdown(name string) bool {
	return text.Among(strings.ToLower(path.Ext(name)), ".md .markdown .mdx .mdown .mkd")
}
