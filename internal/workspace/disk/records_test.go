package disk

import (
	"slices"
	"strings"
	"testing"

	"fairlead/internal/workspace"
)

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
