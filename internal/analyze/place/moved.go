package place

import (
	"path"
	"strings"
)

// movers pairs each variable that moves a file or folder with where that is otherwise, below home.
const movers = "CLAUDE_CONFIG_DIR=.claude CODEX_HOME=.codex COPILOT_HOME=.copilot GEMINI_CLI_HOME=. " +
	"GEMINI_CLI_TRUSTED_FOLDERS_PATH=.gemini/trustedfolders.json GEMINI_CLI_SYSTEM_SETTINGS_PATH=.gemini/settings.json " +
	"GEMINI_CLI_SYSTEM_DEFAULTS_PATH=.gemini/settings.json " +
	"XDG_CONFIG_HOME=.config XDG_DATA_HOME=.local/share XDG_CACHE_HOME=.cache ZDOTDIR=. GIT_CONFIG_GLOBAL=.gitconfig " +
	"GNUPGHOME=.gnupg PASSWORD_STORE_DIR=.password-store SOPS_AGE_KEY_FILE=.config/sops KUBECONFIG=.kube/config " +
	"AWS_SHARED_CREDENTIALS_FILE=.aws/credentials AZURE_CONFIG_DIR=.azure CLOUDSDK_CONFIG=.config/gcloud " +
	"GOOGLE_APPLICATION_CREDENTIALS=.config/gcloud/key DOCKER_CONFIG=.docker GH_CONFIG_DIR=.config/gh CARGO_HOME=.cargo " +
	"GRADLE_USER_HOME=.gradle NPM_CONFIG_USERCONFIG=.npmrc HF_HOME=.cache/huggingface"

// move says that what is at from, in lower case, counts as being at to, below home.
type move struct{ from, to string }

func (m *Map) moves() []move {
	if m.moved != nil {
		return m.moved
	}
	m.moved = []move{}
	for mover := range strings.FieldsSeq(movers) {
		variable, usual, _ := strings.Cut(mover, "=")
		values := []string{m.ws.Getenv(variable)}
		if variable == "KUBECONFIG" && !HasDrive(values[0]) {
			values = strings.Split(values[0], ":")
		}
		for _, value := range values {
			// /dev/null is how a tool is told to read no such file.
			if value != "" && !Within(value, "/dev") {
				value = m.absolute(value)
				m.moved = append(m.moved,
					move{strings.ToLower(value), usual}, move{strings.ToLower(m.options.Resolve(value)), usual})
			}
		}
	}
	return m.moved
}

// homeNames lists the paths below home, in lower case, that a file stands for: its own in anyone's home, its
// usual one if a variable has moved it, and those that Linux has for the folders of macOS and Windows.
func (m *Map) homeNames(file string) (names []string) {
	if inHome, ok := m.inAnyHome(file); ok {
		names = append(names, inHome)
		for _, folder := range [...]string{"library/application support/", "library/preferences/", "appdata/roaming/"} {
			if rest, ok := strings.CutPrefix(inHome, folder); ok {
				names = append(names, ".config/"+rest, ".local/share/"+rest)
			}
		}
	}
	lower := strings.ToLower(file)
	for _, moved := range m.moves() {
		if Within(lower, moved.from) {
			names = append(names, path.Join(moved.to, lower[len(moved.from):]))
		}
	}
	return names
}

// withoutDataVolume gives the usual name of a path on macOS's data volume, where all that is not the system also shows.
func withoutDataVolume(file string) string {
	const volume = "/system/volumes/data"
	if len(file) < len(volume) || !Within(strings.ToLower(file[:min(len(file), len(volume)+1)]), volume) {
		return file
	}
	return path.Join("/", file[len(volume):])
}
