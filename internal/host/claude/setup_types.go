package claude

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"fairlead/internal/host/setup"
)

// settingTypes lists the types of the settings that people write by hand. The
// client drops a whole file, hooks and all, over one value of the wrong type.
// A star in a path stands for each element.
var settingTypes = [...]struct{ want, paths string }{
	{"an object", `env permissions statusLine sandbox enabledPlugins hooks`},
	{"a list", `permissions.allow permissions.ask permissions.deny permissions.additionalDirectories
		availableModels companyAnnouncements sandbox.excludedCommands`},
	{"a string", `model outputStyle language agent apiKeyHelper awsAuthRefresh awsCredentialExport otelHeadersHelper plansDirectory
		permissions.defaultMode permissions.additionalDirectories.* statusLine.type statusLine.command`},
	{"a number", `cleanupPeriodDays statusLine.padding`},
	{"true or false", `disableAllHooks includeCoAuthoredBy includeGitInstructions alwaysThinkingEnabled enableAllProjectMcpServers
		respectGitignore spinnerTipsEnabled skipWebFetchPreflight autoMemoryEnabled fastMode promptSuggestionEnabled
		skipDangerousModePermissionPrompt syntaxHighlightingDisabled sandbox.enabled sandbox.autoAllowBashIfSandboxed`},
	{"a list", `hooks.PreToolUse.*.hooks hooks.PreToolUse.*.hooks.*.args`},
	{"a string", `hooks.PreToolUse.*.matcher hooks.PreToolUse.*.hooks.*.type hooks.PreToolUse.*.hooks.*.command`},
	{"a number", `hooks.PreToolUse.*.hooks.*.timeout`},
}

func typeProblems(file string) (problems []setup.Problem) {
	settings, _ := setup.ReadJSON(file, dialect)
	modes := []string{"default", "manual", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"}
	if mode := settings.Get("permissions.defaultMode"); mode.Type == gjson.String && !slices.Contains(modes, mode.Str) {
		problems = append(problems, dropsFile(file, "permissions.defaultMode", mode.Raw, "one of "+strings.Join(modes, ", ")))
	}
	for _, rule := range settingTypes {
		for path := range strings.FieldsSeq(rule.paths) {
			visitSetting(settings, nil, strings.Split(path, "."), func(where []string, value gjson.Result) {
				if typeName(value) != rule.want {
					problems = append(problems, dropsFile(file, strings.Join(where, "."), typeName(value), rule.want))
				}
			})
		}
	}
	return problems
}

func dropsFile(file, setting, got, want string) setup.Problem {
	return setup.Problem{
		What: setting + " in " + file + " is " + got + ", so Claude Code ignores the whole file",
		Fix:  "Make it " + want + ". `claude doctor` lists any others.",
	}
}

func visitSetting(value gjson.Result, where, rest []string, visit func([]string, gjson.Result)) {
	if len(rest) == 0 {
		visit(where, value)
		return
	}
	if value.Type != gjson.JSON {
		return
	}
	for key, child := range value.ForEach {
		if rest[0] == "*" || rest[0] == key.Str {
			visitSetting(child, append(slices.Clip(where), key.String()), rest[1:], visit)
		}
	}
}

func typeName(value gjson.Result) string {
	switch {
	case value.IsObject():
		return "an object"
	case value.IsArray():
		return "a list"
	case value.IsBool():
		return "true or false"
	case value.Type == gjson.String:
		return "a string"
	case value.Type == gjson.Number:
		return "a number"
	default:
		return "null"
	}
}
