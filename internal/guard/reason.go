package guard

import (
	"fmt"
	"path"
	"strconv"
	"strings"

	"fairlead/internal/config"
	"fairlead/internal/policy"
	"fairlead/internal/text"
)

// Reason words one of the result's findings for a person, in at most three lines.
func (r *Result) Reason(finding *policy.Finding) string {
	reason := policy.Reason(r.Analysis, finding)
	if finding.Rule.ID == policy.BrokenConfigID || finding.Rule == &policy.LockSetupChange {
		return reason
	}
	warning := ""
	if warnings := r.guard.Config.Warnings; len(warnings) > 0 {
		warning = "Ignored: " + strings.Replace(warnings[0].Error()+".", "?.", "?", 1)
	}
	return policy.WithNotes(reason, warning, r.lastWord(finding))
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
	}
	if r.trustNote != "" {
		return r.trustNote
	}
	line := r.lineThatAllows()
	if line == "" || finding.Decision != policy.Ask {
		return ""
	}
	file := config.UserFile(r.guard.Workspace)
	if file == "" {
		return ""
	}
	return text.Neutral("To always allow it, add to " + r.fromHome(file) + ": " + line)
}

func (r *Result) lineThatAllows() string {
	if remedy, found := policy.RemedyFor(r.Analysis, r.Verdict); found {
		return remedy.Line()
	}
	// A hidden folder holds a program's settings, and one right under home holds too much.
	root := r.fromHome(policy.FolderOfEdit(r.Analysis, r.Verdict))
	if strings.HasPrefix(root, "~/") && strings.Count(root, "/") > 1 && !strings.Contains(root, "/.") {
		return "project_roots: [" + strconv.Quote(root) + "]"
	}
	return ""
}

func (r *Result) fromHome(file string) string {
	if inHome, ok := strings.CutPrefix(file, r.guard.Workspace.Home()+"/"); ok {
		return "~/" + inHome
	}
	return file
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
