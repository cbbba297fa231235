package guard

import (
	"fmt"
	"path"
	"strings"

	"fairlead/internal/config"
	"fairlead/internal/policy"
)

// Reason words one of the result's findings for a person, in at most three lines.
func (r *Result) Reason(finding *policy.Finding) string {
	return policy.WithNotes(policy.Reason(r.Analysis, finding), r.configurationNotes(finding)...)
}

// configurationNotes say how the configuration bears on an objection.
func (r *Result) configurationNotes(finding *policy.Finding) []string {
	if finding.Rule.ID == policy.BrokenConfigID || finding.Rule == &policy.LockSetupChange {
		return nil
	}
	warning := ""
	if warnings := r.guard.Config.Warnings; len(warnings) > 0 {
		warning = "Ignored: " + strings.Replace(warnings[0].Error()+".", "?.", "?", 1)
	}
	return []string{warning, r.lastWord(finding)}
}

// lastWord says what about the configuration matters most to this objection.
func (r *Result) lastWord(finding *policy.Finding) string {
	switch broken := r.guard.Config.Policy.Broken; {
	case broken != "":
		return "This file is ignored until it is fixed: " + broken
	case finding.Floor:
		return "This machine's configuration insists on it."
	case finding.Rule.Layer == policy.LockLayer:
		return ""
	default:
		return r.trustNote
	}
}

// untrusted says what the project's file would do.
func untrusted(cfg *config.Config, verb string) string {
	file, _ := cfg.File(policy.ProjectLayer)
	return fmt.Sprintf("The project's %s would %s this, but is untrusted; review it with `fairlead trust`.", path.Base(file.Path), verb)
}

func verb(decision policy.Decision) string {
	if decision == policy.Ask {
		return "ask about"
	}
	return decision.String()
}
