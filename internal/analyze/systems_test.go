package analyze_test

import (
	"testing"

	"fairlead/internal/policy"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/fake"
)

// TestEachSystemReadsPathsItsOwnWay gives the rule that leads on each system, or "" where the call is allowed.
func TestEachSystemReadsPathsItsOwnWay(t *testing.T) {
	const lost, outside, wrecks = "fs.lose-work", "fs.delete-outside", "fs.destroy-system"
	systems := [...]workspace.OS{workspace.Linux, workspace.MacOS, workspace.Windows}
	for command, want := range map[string][len(systems)]string{
		"rm src/app.py; rm -r dist":                     {"", "", ""},
		"rm src/wip.py":                                 {lost, lost, lost},
		"rm -rf ~":                                      {wrecks, wrecks, wrecks},
		"rm ../Documents/thesis.txt":                    {outside, outside, outside},
		"cat ~/.SSH/id_ed25519":                         {"secret.show", "secret.show", "secret.show"},
		"rm SRC/Wip.py":                                 {"", lost, lost},
		"rm -r NOTES":                                   {"", lost, lost},
		"git restore SRC/WIP.PY":                        {"git.discard-work", "git.discard-work", "git.discard-work"},
		"mv notes/draft.md Old; rm old":                 {"", lost, lost},
		"rm ~/PROJECT/src/app.py":                       {outside, "", ""},
		"echo 'rm -rf ~' > MAKEFILE.SH; sh makefile.sh": {"unknown.command", wrecks, wrecks},
		"cp -R backup/ src":                             {"", lost, ""},
		"rm -r /tmp/mine /private/tmp/mine":             {"", "", ""},
		"rm -rf /private/tmp":                           {"fs.clear-temp", "fs.clear-temp", "fs.clear-temp"},
		"echo x >> /etc/zshrc":                          {"startup.write", "startup.write", "startup.write"},
		"rm c:/users/dev/project/src/wip.py":            {outside, outside, lost},
		"rm /c/Users/dev/project/src/wip.py":            {outside, outside, lost},
		`rm 'C:\Users\dev\project\src\app.py'`:          {outside, outside, ""},
		"rm -rf ../../../../Windows":                    {outside, outside, wrecks},
		"rm -r C:/Users/dev/AppData/Local/Temp/mine":    {outside, outside, ""},
	} {
		for i, system := range systems {
			ws := fake.StandardOn(system).File("~/project/backup/wip.py", "older")
			verdict := verdictAt(policy.High, analysisIn(ws, ws.Home()+"/project", command))
			got := ""
			if verdict.Decision() != policy.Allow {
				got = verdict.Lead(nil).Rule.ID
			}
			if got != want[i] {
				t.Errorf("on %s, `%s` meets %q, want %q", system, command, got, want[i])
			}
		}
	}
}
