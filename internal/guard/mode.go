package guard

import (
	"cmp"

	"fairlead/internal/config"
)

// The values of a [config.Mode].
const (
	grantAll   = "all"
	grantTests = "tests"
	grantReads = "reads"
	grantNone  = "none"

	askAll      = "all"
	askKnown    = "known"
	askCritical = "critical"
)

// UnattendedMode is the name under `modes:` for any mode with nobody attending.
const UnattendedMode = "unattended"

// Modes names those that have behaviour built in.
func Modes() []string {
	return []string{"default", "acceptEdits", "plan", "auto", "bypassPermissions", "dontAsk", UnattendedMode}
}

// modeOf says what is granted and which built-in asks are spoken for an agent.
func modeOf(agent *Agent, overrides map[string]config.Mode) config.Mode {
	mode := builtInMode(agent.Mode)
	unattended := agent.Unattended && agent.Mode != ""
	if unattended && mode.Grant != grantNone {
		mode.Ask = askCritical
	}
	if unattended && mode.Grant == grantAll {
		// Here silence is a refusal, and an agent that cannot run the tests cannot work.
		mode.Grant = grantTests
	}
	mode = overridden(mode, overrides[agent.Mode])
	if unattended {
		mode = overridden(mode, overrides[UnattendedMode])
	}
	return mode
}

func overridden(mode, by config.Mode) config.Mode {
	return config.Mode{Grant: cmp.Or(by.Grant, mode.Grant), Ask: cmp.Or(by.Ask, mode.Ask)}
}

func builtInMode(name string) config.Mode {
	switch name {
	case "":
		return config.Mode{Grant: grantAll, Ask: askAll}
	case "default", "acceptEdits":
		// The unknown is left to the host, whose own prompt alone offers "don't ask again".
		return config.Mode{Grant: grantAll, Ask: askKnown}
	case "plan":
		return config.Mode{Grant: grantReads, Ask: askKnown}
	case "auto", "bypassPermissions":
		// A grant would skip the host's own check, and the person chose not to be prompted.
		return config.Mode{Grant: grantReads, Ask: askCritical}
	case "dontAsk":
		return config.Mode{Grant: grantNone, Ask: askCritical}
	default:
		// Nothing is known of what a new mode does with silence.
		return config.Mode{Grant: grantReads, Ask: askAll}
	}
}

// promptsOnSilence picks the modes in which the agent asks the person about a call that nothing has allowed.
func promptsOnSilence(mode string) bool {
	return mode == "default" || mode == "acceptEdits" || mode == "plan"
}
