package fairlead_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// The core learns about the machine only through workspace.Workspace. That is
// what lets tests describe a machine, and what keeps an analysis from running anything.
func TestCoreIsPure(t *testing.T) {
	pure := []string{"effect", "catalog", "analyze", "policy", "text/wild", "text/jsregex", "workspace/fake"}
	forbidden := []string{"os", "net", "syscall", "io/ioutil", "golang.org/x/sys", "fairlead/internal/workspace/disk", "fairlead/internal/store/state"}
	onlyParse := []string{"net/url", "net/netip"}

	checked := 0
	err := filepath.WalkDir("internal", func(name string, _ fs.DirEntry, err error) error {
		inner := strings.TrimPrefix(filepath.ToSlash(name), "internal/")
		if err != nil || !isUnder(inner, pure) || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil || file.Name.Name == "main" { // A generator is no part of the core.
			return err
		}
		checked++
		for _, spec := range file.Imports {
			if path, _ := strconv.Unquote(spec.Path.Value); isUnder(path, forbidden) && !slices.Contains(onlyParse, path) {
				t.Errorf("%s imports %s", name, path)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d files: %v", checked, err)
	}
}

func isUnder(path string, roots []string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", root+"/") })
}

// folders are those of internal/, in the order of docs/reference/architecture.md.
// Each imports only from those before it.
var folders = []string{
	"effect", "workspace", "text", "catalog", "analyze", "policy", "view", "store", "config", "guard", "host", "judge", "hook", "cli",
}

func rankOf(pathBelowInternal string) int {
	folder, _, _ := strings.Cut(pathBelowInternal, "/")
	return slices.Index(folders, folder)
}

func TestImportsPointOneWay(t *testing.T) {
	checked := 0
	err := filepath.WalkDir("internal", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		own := rankOf(strings.TrimPrefix(filepath.ToSlash(name), "internal/"))
		if own < 0 {
			t.Errorf("%s is in none of the folders", name)
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		checked++
		for _, spec := range file.Imports {
			path, _ := strconv.Unquote(spec.Path.Value)
			if inner, ours := strings.CutPrefix(path, "fairlead/internal/"); ours && rankOf(inner) > own {
				t.Errorf("%s imports %s, which comes after it", name, path)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d files: %v", checked, err)
	}
}
