//go:build unix

package disk

import (
	"os"
	"testing"

	"fairlead/internal/workspace"
)

func TestSafeDirectoryCountsAsContainersSetIt(t *testing.T) {
	root := newRepository(t, "a.txt")
	write(t, root+"/a.txt", "new\n")
	write(t, root+"/.git/info/attributes", "* filter=mark\n")
	runGit(t, root, "config", "filter.mark.clean", "touch ran; cat")
	runGit(t, root, "config", "safe.directory", "*")
	const stranger = 12345
	if err := os.Chown(root, stranger, stranger); err != nil {
		t.Skip("only root can give a folder away")
	}
	settings := tempDir(t) + "/gitconfig"
	write(t, settings, "[safe]\ndirectory = "+root+"\n")
	t.Setenv("GIT_CONFIG_SYSTEM", os.DevNull)
	t.Setenv("GIT_CONFIG_NOSYSTEM", "0")
	t.Setenv("GIT_CONFIG_COUNT", "0")
	if _, err := New().Changes(root, []string{root}); err == nil {
		t.Fatal("a stranger's repository vouched for itself")
	}
	for name, variables := range map[string]map[string]string{
		"system":     {"GIT_CONFIG_SYSTEM": settings},
		"global":     {"GIT_CONFIG_GLOBAL": settings},
		"counted":    {"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": "safe.directory", "GIT_CONFIG_VALUE_0": "*"},
		"parameters": {"GIT_CONFIG_PARAMETERS": "'safe.directory=*'"},
	} {
		t.Run(name, func(t *testing.T) {
			for variable, value := range variables {
				t.Setenv(variable, value)
			}
			expectChanges(t, root, states{"a.txt": workspace.Modified}, "a.txt")
			if _, err := os.Stat(root + "/ran"); err == nil {
				t.Error("the repository's filter ran")
			}
		})
	}
}

func TestGitMustBeNewEnough(t *testing.T) {
	for version, want := range map[string]bool{
		"git version 2.39.5 (Apple Git-154)": true, "git version 2.47.0.windows.1": true, "git version 3.0.0": true,
		"git version 2.9.5": false, "git version 1.80.3": false, "hub 2.40": false,
	} {
		if err := checkGitVersion(version); (err == nil) != want {
			t.Errorf("%s: %v", version, err)
		}
	}
}
