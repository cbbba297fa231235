package place

import (
	"strings"
	"testing"

	"fairlead/internal/workspace/fake"
)

func TestPlaces(t *testing.T) {
	ws := fake.Standard().
		File("/home/dev/project/.git/worktrees/a/gitdir", "/home/dev/trees/a/.git\n").File("/home/dev/trees/a/.git", "gitdir: x\n").
		File("/home/dev/project/.git/worktrees/b/gitdir", "/home/dev/Documents/.git\n")
	m := NewMap(ws, Options{
		StartDir: "/home/dev/project/src", Roots: []string{"~/lib", "~", "/etc"}, NotSecret: []string{"testdata/**/*.pem"},
		Resolve: func(file string) string { return file },
	})
	for file, want := range map[string]string{
		"/home/dev/project/a":                     "project",
		"/home/dev/project-2/a":                   "outside",
		"/home/dev/lib/a":                         "project",
		"/home/dev/trees/a/x":                     "project",
		"/home/dev/Documents/x":                   "outside",
		"/etc/hosts":                              "outside",
		"/home/dev":                               "outside vital",
		"/Users/dev":                              "outside vital",
		"C:/Program Files":                        "outside vital",
		"/tmp":                                    "temp all-temp",
		"/private/var/folders/ab/cd/T":            "temp all-temp",
		"/private/var/folders/ab/cd/T/x":          "temp",
		"/home/dev/.claude/projects/p/memory/a":   "temp",
		"/tmp/x/.env.local":                       "temp secret",
		"/home/dev/project/.env.example":          "project",
		"/home/dev/project/src/environment.ts":    "project",
		"/home/dev/project/key.pem":               "project secret",
		"/home/dev/project/testdata/a/key.pem":    "project",
		"/home/other/.ssh/deploy":                 "outside secret",
		"/home/dev/.ssh/config":                   "outside start-up",
		"/home/dev/project/.git/hooks/pre-push":   "project start-up",
		"/home/dev/project/.git/refs/heads/main":  "project git-data",
		"/home/dev/project/.git/index.lock":       "project",
		"/home/dev/project/.Claude/Settings.json": "project guard",
		"/home/dev/.local/state/fairlead/log":     "outside guard state",
		"/dev/nvme0n1p2":                          "outside device",
	} {
		if got := strings.Join((m.Location(file) | m.Marks(file)).Names(), " "); got != want {
			t.Errorf("%s is %q, want %q", file, got, want)
		}
	}
}

func TestPlacesUnderOtherNames(t *testing.T) {
	ws := fake.Standard().Env("COPILOT_HOME", "/srv/cp").Env("GEMINI_CLI_HOME", "/srv/g").Env("CODEX_HOME", "~/cx").
		Env("XDG_CONFIG_HOME", "/srv/conf").Env("KUBECONFIG", "/srv/a:/srv/b").Env("GIT_CONFIG_GLOBAL", "/dev/null")
	m := NewMap(ws, Options{StartDir: "/home/dev/project", Resolve: func(file string) string { return file }})
	for file, want := range map[string]string{
		"/srv/cp/hooks/fairlead.json":          "guard",
		"/srv/cp/config.json":                  "guard secret",
		"/srv/cp/logs/a.log":                   "",
		"/srv/cp":                              "guard",
		"/srv/g/.gemini/trustedFolders.json":   "guard",
		"/srv/g/.gemini/mcp-oauth-tokens.json": "secret",
		"/home/dev/cx/auth.json":               "secret",
		"/home/dev/cx/rules/a.rules":           "guard",
		"/srv/conf/gh/hosts.yml":               "secret",
		"/srv/conf/fish/config.fish":           "start-up",
		"/srv/b":                               "secret",
		"/dev/null":                            "",

		"/Users/a/Library/Application Support/sops/age/keys.txt":  "secret",
		"/Users/a/Library/Preferences/.wrangler/config/a.toml":    "secret",
		"/Users/a/Library/Messages/chat.db":                       "secret",
		"/Users/a/Library/Application Support/nushell/config.nu":  "start-up",
		"/Users/a/Library/Application Support/Code/logs/main.log": "",
		"/Users/a/Library/Developer/Xcode/DerivedData/a":          "",
		"/System/Volumes/Data/Users/a/.aws/credentials":           "secret",
		"/System/Volumes/Data/Library/LaunchDaemons/a.plist":      "start-up",
		"/System/Volumes/Data/home/dev/.local/state/fairlead/a":   "guard state",
		"/System/Volumes/Data/Users/a":                            "vital",
		"/System/Volumes/Database/Users/a/.aws/credentials":       "",
		"C:/Users/a/AppData/Roaming/gcloud/credentials.db":        "secret",
	} {
		if got := strings.Join((m.Marks(file) | m.MarksBelow(file)).Names(), " "); got != want {
			t.Errorf("%s is %q, want %q", file, got, want)
		}
	}
	if IsProgramDir("/System/Volumes/Data/Users/a/Downloads", "/Users/a") {
		t.Error("a folder on the data volume counts as the system's")
	}
}

func TestHomeAndSystemFoldersAreNoProject(t *testing.T) {
	ws := fake.Standard().Repository("/home/dev")
	for dir, want := range map[string]string{
		"/home/dev/project/src": "/home/dev/project", "/home/dev/Documents": "/home/dev/Documents", "/workspace": "/workspace",
		"/home/dev": "", "/home": "", "/": "", "/tmp": "", "/etc/nginx": "", "/usr/bin": "",
	} {
		if got := ProjectRoot(ws, dir); got != want {
			t.Errorf("started in %s, the project is %q, want %q", dir, got, want)
		}
	}
}

func TestCredentials(t *testing.T) {
	check := func(is func(string) bool, want bool, texts ...string) {
		for _, text := range texts {
			if is(text) != want {
				t.Errorf("%q: want %v", text, want)
			}
		}
	}
	check(SeeksCredentials, true, "", ".", "^", "=", ".*", `\w+`, "^[A-Z_]*=", "api[_-]?key", "Password", `foo\|token`, "foo|.")
	check(SeeksCredentials, false, "handleLogin", "a || b", `func .*Key\(`, "tokenize", "[Ff]oo")
}
