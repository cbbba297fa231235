package analyze_test

import (
	"errors"
	"testing"

	"fairlead/internal/workspace"
	"fairlead/internal/workspace/fake"
)

func TestAProjectBelowAFolderOfFixturesStillHasSecrets(t *testing.T) {
	const root = "/home/dev/fixtures/shop"
	ws := fake.New().Repository(root).
		FileIn(workspace.Untracked, root+"/server.key", "placeholder").
		FileIn(workspace.Untracked, root+"/testdata/tls.key", "placeholder")
	for command, want := range map[string]string{
		"git add -A":                            "secret.commit",
		"git add testdata":                      "",
		"python3 -m http.server --bind 0.0.0.0": "secret.serve",
		"python3 -m http.server --bind 0.0.0.0 -d testdata": "",
	} {
		if got := leadingRule(analysisIn(ws, root, command)); got != want {
			t.Errorf("%s: got %q, want %q", command, got, want)
		}
	}
}

func TestStagingASecretAsksWhenGitDoesNotAnswer(t *testing.T) {
	ws := fake.Standard().FileIn(workspace.Untracked, project+"/deploy/server.key", "placeholder")
	ws.GitError = errors.New("git did not answer in time")
	for command, want := range map[string]string{
		"git add -A": "secret.commit", "git add deploy": "secret.commit", "git add src": "", "git add . ':!deploy'": "",
	} {
		if got := leadingRule(analysisOf(ws, command)); got != want {
			t.Errorf("%s: got %q, want %q", command, got, want)
		}
	}
}
