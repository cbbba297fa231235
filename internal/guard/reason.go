package guard

import (
	"fmt"
	"path"
	"strings"

	"fairlead/internal/config"
	"fairlead/internal/policy"
	"fairlead/internal/text"
)

// Reason words one of the result's findings for a person, in at most three lines.
func (r *Result) Reason(finding *policy.Finding) string {
	reason := policy.Reason(r.Analysis, finding)
	if r.guard == nil || strings.Count(reason, "\n") > 1 {
		return reason
	}
	if last := r.lastLine(finding); last != "" {
		reason += "\n" + last
	}
	return reason
}

// lastLine says what about the configuration matters most to this objection.
func (r *Result) lastLine(finding *policy.Finding) string {
	broken := r.guard.Config.Policy.Broken
	switch {
	case finding.Rule.ID == policy.BrokenConfigID:
		return ""
	case broken != "":
		return "This file is ignored until it is fixed: " + broken
	case finding.Floor:
		return "This machine's configuration insists on it."
	}
	if note := r.TrustNote(); note != "" {
		return note
	}
	remedy, found := policy.RemedyFor(r.Analysis, r.Verdict)
	file := config.UserFile(r.guard.Workspace)
	if !found || finding.Decision != policy.Ask || file == "" {
		return ""
	}
	if inHome, ok := strings.CutPrefix(file, r.guard.Workspace.Home()+"/"); ok {
		file = "~/" + inHome
	}
	return text.Neutral("To always allow it, add to " + file + ": " + remedy.Line())
}

// TrustNote says how the rules' verdict would differ if the project's file were trusted, or is "" if it would not.
func (r *Result) TrustNote() string {
	if r.guard == nil {
		return ""
	}
	trusted := r.guard.Config.IfTrusted()
	if trusted == nil {
		return ""
	}
	trusted.Analysis = r.guard.factsOf(trusted)
	// The result's own verdict may hold the lock's and the judge's findings by now.
	now := r.guard.judge(r.Call, r.Analysis).Verdict.Decision()
	then := (&Guard{Workspace: r.guard.Workspace, Config: trusted}).Check(r.Call).Verdict.Decision()
	if now == then {
		return ""
	}
	file, _ := trusted.File(policy.ProjectLayer)
	return fmt.Sprintf("The project's %s would %s this, but is untrusted; review it with `fairlead trust`.", path.Base(file.Path), verb(then))
}

func verb(decision policy.Decision) string {
	if decision == policy.Ask {
		return "ask about"
	}
	return decision.String()
}
