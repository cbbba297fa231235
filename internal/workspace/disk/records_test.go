package disk

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fairlead/internal/workspace"
)

func TestManyPathsAreAskedAboutByTheirFolders(t *testing.T) {
	paths := []string{"/r/top"}
	for i := range maxPathspecs {
		paths = append(paths, fmt.Sprint("/r/src/a/", i), fmt.Sprint("/r/src/b/", i))
	}
	var got []string
	for _, spec := range pathspecs("/r", paths) {
		_, name, _ := strings.Cut(spec, ")")
		got = append(got, name)
	}
	if want := []string{"src/a", "src/b", "top"}; !slices.Equal(got, want) {
		t.Errorf("git is asked about %q, want %q", got, want)
	}
	kept := touching([]workspace.Change{{Path: "/r/src"}, {Path: "/r/src/a/1/x"}, {Path: "/r/src/a/other"}, {Path: "/r/top"}, {Path: "/r/topic"}}, paths)
	if want := []workspace.Change{{Path: "/r/src"}, {Path: "/r/src/a/1/x"}, {Path: "/r/top"}}; !slices.Equal(kept, want) {
		t.Errorf("kept %v, want %v", kept, want)
	}
}

func FuzzGitRecords(f *testing.F) {
	f.Add(" M a\x00D  b\x00?? b\x00!! c/\x00h 100644 1f 0\td\x00H 160000 2e 0\te")
	f.Fuzz(func(t *testing.T, output string) {
		records := strings.Split(output, "\x00")
		changes := parseStatus("/r", records)
		for _, change := range changes {
			gone := workspace.Change{Path: change.Path, State: workspace.Removed}
			if change != gone && slices.Contains(changes, gone) {
				t.Errorf("%q is both there and gone", change.Path)
			}
		}
		if unwatched, submodules := parseIndex("/r", records); len(unwatched)+len(submodules) > len(records) {
			t.Errorf("%d records gave %q and %q", len(records), unwatched, submodules)
		}
	})
}
