package codex

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/tidwall/gjson"

	"fairlead/internal/host/setup"
	"fairlead/internal/text"
)

// featureSwitches holds the feature under its name and its older one. Where both are set, the name wins.
type featureSwitches struct {
	Hooks      *bool
	CodexHooks *bool `toml:"codex_hooks"`
}

// layer is the settings of one file.
type layer struct {
	file string
	settings
}

// switchedOff finds whether the feature is off once the layers, given the lowest first, are merged key by key.
func switchedOff(layers []layer) (problems []setup.Problem, isSet bool) {
	for _, key := range []string{"hooks", "codex_hooks"} {
		for _, l := range slices.Backward(layers) {
			on := cmp.Or(l.Features.Hooks, l.RequiredFeatures.Hooks)
			if key == "codex_hooks" {
				on = cmp.Or(l.Features.CodexHooks, l.RequiredFeatures.CodexHooks)
			}
			switch {
			case on == nil:
			case *on:
				return nil, true
			default:
				return []setup.Problem{setup.SwitchedOff(l.file, key+" = false under [features]")}, true
			}
		}
	}
	return nil, false
}

// switches applies the administrator's requirements, which no other layer can override.
func switches(layers []layer, required layer) []setup.Problem {
	problems, isPinned := switchedOff([]layer{required})
	if !isPinned {
		problems, _ = switchedOff(layers)
	}
	if required.ManagedHooksOnly {
		problems = append(problems, setup.ShutOut(required.file, "allow_managed_hooks_only", "codex"))
	}
	return problems
}

// untrustedProject reports a project's hooks file in a project that Codex loads nothing from.
func untrustedProject(file string, own layer) []setup.Problem {
	project := filepath.Dir(filepath.Dir(file))
	resolved, _ := filepath.EvalSymlinks(project)
	if own.Projects[project].TrustLevel == "trusted" || own.Projects[resolved].TrustLevel == "trusted" {
		return nil
	}
	return []setup.Problem{{
		What: project + " is not trusted in " + own.file + ", so its hooks do not run",
		Fix:  "Start `codex` in that folder and trust it when asked.",
	}}
}

// voidingEntry finds what makes Codex drop a whole hooks file, even in somebody else's entry.
func voidingEntry(file string) []setup.Problem {
	voided := func(cause string) []setup.Problem {
		return []setup.Problem{{What: file + " has " + cause + ", so Codex ignores the whole file", Fix: "Correct or remove that."}}
	}
	document, _ := setup.ReadJSON(file, setup.Dialect{})
	for key := range document.ForEach {
		if !text.Among(key.Str, "hooks description") {
			return voided("the unknown key " + key.Raw)
		}
	}
	for event, entries := range document.Get("hooks").ForEach {
		for _, handler := range entries.Get("#.hooks|@flatten").Array() {
			kind, timeout := handler.Get("type").Str, handler.Get("timeout")
			if !text.Among(kind, "command mcp_tool prompt agent") {
				return voided(fmt.Sprintf("a %s hook of the unknown type %q", event.Str, kind))
			}
			if timeout.Type != gjson.Null && timeout.Raw != fmt.Sprint(timeout.Uint()) {
				return voided(fmt.Sprintf("a %s hook whose timeout is not a whole number", event.Str))
			}
		}
	}
	return nil
}
