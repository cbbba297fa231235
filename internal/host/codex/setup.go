package codex

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"

	"fairlead/internal/host/common"
	"fairlead/internal/host/setup"
)

const projectFile = ".codex/hooks.json"

// trustStep is left to the person: writing the trust ourselves would go round the review that Codex reserves for them.
const trustStep = "Start `codex` and trust fairlead's hooks when it asks, or under /hooks. Until then Codex skips them without a word."

// Setup implements [setup.Provider].
func (h Host) Setup(m setup.Machine) *setup.Agent {
	folder := m.Folder(homeVariable, ".codex")
	return &setup.Agent{
		Name: h.Name(), Title: "Codex CLI",
		Folder: folder, File: filepath.Join(folder, "hooks.json"), OtherFiles: m.ProjectFiles(projectFile),
		ProjectFile: projectFile,
		Events:      common.Events(subscriptions[:]),
		Entry:       common.Entry,
		Obstacles:   func(hooks []setup.Hook) []setup.Problem { return obstacles(m, folder, hooks) },
		Probe:       common.Probe("Bash"), DecisionPath: common.DecisionPath,
	}
}

// settings is what matters here in a config.toml.
type settings struct {
	Features featureSwitches
	// These two count only in requirements.toml.
	RequiredFeatures featureSwitches `toml:"feature_requirements"`
	ManagedHooksOnly bool            `toml:"allow_managed_hooks_only"`

	Projects map[string]struct {
		TrustLevel string `toml:"trust_level"`
	}
	Hooks struct {
		State map[string]hookState
	}
}

type hookState struct {
	TrustedHash string `toml:"trusted_hash"`
	Enabled     *bool
}

func readSettings(file string) (s settings, err error) {
	data, err := setup.ReadFile(file)
	if err == nil {
		err = toml.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &s)
	}
	return s, err
}

func obstacles(m setup.Machine, folder string, hooks []setup.Hook) (problems []setup.Problem) {
	read := func(file string) layer {
		s, err := readSettings(file)
		if err != nil {
			problems = append(problems, setup.Problem{What: fmt.Sprintf("cannot parse %s: %v", file, err), Fix: "Correct the file."})
		}
		return layer{file, s}
	}
	system, own := m.Root+"/etc/codex/", read(filepath.Join(folder, "config.toml"))
	layers := []layer{read(system + "config.toml"), own}
	for _, file := range append(m.ProjectFiles(".codex/config.toml"), system+"managed_config.toml") {
		layers = append(layers, read(file))
	}
	required := read(system + "requirements.toml")
	file := setup.FileOf(hooks, filepath.Join(folder, "hooks.json"))
	if filepath.Dir(file) != folder {
		problems = append(problems, untrustedProject(file, own)...)
	}
	return slices.Concat(problems, switches(layers, required), voidingEntry(file), untrusted(hooks, own.Hooks.State, own.file))
}

func untrusted(hooks []setup.Hook, states map[string]hookState, file string) (problems []setup.Problem) {
	var unseen, disabled []string
	for _, hook := range hooks {
		switch state := stateOf(hook, states); {
		case state.Enabled != nil && !*state.Enabled:
			disabled = append(disabled, hook.Event)
		case state.TrustedHash != trustHash(hook):
			unseen = append(unseen, hook.Event)
		}
	}
	if len(unseen) > 0 {
		what := "not trusted, or changed since it was trusted: " + strings.Join(unseen, ", ")
		problems = append(problems, setup.Problem{What: what, Fix: trustStep})
	}
	if len(disabled) > 0 {
		what := "disabled under [hooks.state] in " + file + ": " + strings.Join(disabled, ", ")
		problems = append(problems, setup.Problem{What: what, Fix: "Start `codex` and enable fairlead's hooks under /hooks."})
	}
	return problems
}

// stateOf also tries the folder's real path, which is how Codex names one that CODEX_HOME gives.
func stateOf(hook setup.Hook, states map[string]hookState) hookState {
	position := fmt.Sprintf(":%s:%d:%d", snakeCase(hook.Event), hook.Group, hook.Index)
	if state, ok := states[hook.File+position]; ok {
		return state
	}
	folder, _ := filepath.EvalSymlinks(filepath.Dir(hook.File))
	return states[filepath.Join(folder, filepath.Base(hook.File))+position]
}

// trustHash is the digest under which Codex remembers a handler: that of its
// event, matcher and settings, as JSON with sorted keys and the defaults filled in.
func trustHash(hook setup.Hook) string {
	const defaultTimeout = 600
	// The fields are in the order of their keys.
	type handler struct {
		Async         bool    `json:"async"`
		Command       string  `json:"command"`
		StatusMessage *string `json:"statusMessage,omitempty"`
		Timeout       int64   `json:"timeout"`
		Type          string  `json:"type"`
	}
	own := handler{
		Async: hook.Handler.Get("async").Bool(), Command: hook.Command, Type: "command",
		Timeout: cmp.Or(hook.Handler.Get("timeout").Int(), defaultTimeout),
	}
	if message := hook.Handler.Get("statusMessage"); message.Exists() {
		own.StatusMessage = &message.Str
	}
	identity := struct {
		Event   string    `json:"event_name"`
		Hooks   []handler `json:"hooks"`
		Matcher string    `json:"matcher,omitempty"`
	}{snakeCase(hook.Event), []handler{own}, hook.Matcher}
	var canonical bytes.Buffer
	encoder := json.NewEncoder(&canonical)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(identity)
	return fmt.Sprintf("sha256:%x", sha256.Sum256(bytes.TrimSpace(canonical.Bytes())))
}

func snakeCase(name string) string {
	var out strings.Builder
	for i, r := range name {
		if i > 0 && unicode.IsUpper(r) {
			out.WriteByte('_')
		}
		out.WriteRune(unicode.ToLower(r))
	}
	return out.String()
}
