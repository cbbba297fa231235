package setup

import (
	"slices"

	"github.com/tidwall/gjson"
)

// ManagedOnly finds the settings, common to Claude Code and Copilot CLI, by which an administrator shuts
// out other people's hooks. A plugin's hooks pass one of them. A value that is not understood counts as set.
func ManagedOnly(managed []string, dialect Dialect, host string, fromPlugin bool) (problems []Problem) {
	isSet := func(value gjson.Result) bool {
		return value.Exists() && value.Type != gjson.False && value.Type != gjson.Null
	}
	if only, file := Setting(managed, dialect, "allowManagedHooksOnly"); isSet(only) {
		problems = append(problems, ShutOut(file, "allowManagedHooksOnly", host))
	}
	if fromPlugin {
		return problems
	}
	const strict = "strictPluginOnlyCustomization"
	// The lists of all files add up.
	for _, file := range managed {
		locked, _ := Setting([]string{file}, dialect, strict)
		namesHooks := slices.ContainsFunc(locked.Array(), func(item gjson.Result) bool { return item.Str == "hooks" })
		if locksAll := isSet(locked) && !locked.IsArray(); locksAll || namesHooks {
			return append(problems, ShutOut(file, strict, host))
		}
	}
	return problems
}

// ShutOut is the problem of an administrator's setting under which a person's own hooks do not run.
func ShutOut(file, setting, host string) Problem {
	return Problem{
		What: "only managed hooks run, because of " + setting + " in " + file,
		Fix:  "Ask the administrator to add the entries from `fairlead install " + host + " --dry-run` to the managed settings.",
	}
}
