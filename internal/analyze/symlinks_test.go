package analyze_test

import (
	"strings"
	"testing"

	"fairlead/internal/workspace/fake"
)

func TestSymlinksAreFollowedHoweverLongTheirTargets(t *testing.T) {
	detour := func(steps int) string { return strings.Repeat("src/../", steps) }
	ws := fake.Standard().
		Symlink(project+"/far", detour(60)+"papers").
		Symlink(project+"/far-keys", detour(60)+"keys").
		Symlink(project+"/hop1", detour(500)+"hop2").
		Symlink(project+"/hop2", detour(500)+"hop3").
		Symlink(project+"/hop3", detour(500)+"keys").
		Symlink(project+"/loop", project+"/loop")
	for command, want := range map[string]string{
		"rm -r far/":                       "fs.delete-outside",
		"echo > far/thesis.txt":            "fs.overwrite-outside",
		"cat far-keys/known":               "secret.show",
		"cat hop1/known":                   "obscured.limit",
		"rm -r " + detour(583) + "papers/": "fs.delete-outside",
		"cat loop":                         "",
		"ln -s " + detour(60) + "papers new && rm -r new/": "fs.delete-outside",
	} {
		if got := leadingRule(analysisOf(ws, command)); got != want {
			t.Errorf("%.40s: got %q, want %q", command, got, want)
		}
	}
}
