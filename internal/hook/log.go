package hook

import (
	"slices"

	"fairlead/internal/audit"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/policy"
	"fairlead/internal/redact"
	"fairlead/internal/taint"
)

func (t *turn) log() *audit.Log { return audit.Open(t.Workspace, t.guard.Config.Log) }

// record logs a decision. A log that cannot be written never changes one.
func (t *turn) record(result *guard.Result, category taint.Category, reply host.Reply, spoken *policy.Finding) {
	// The event before an approval has already logged the call.
	if t.event.Kind == host.Approval && reply != host.Grant {
		return
	}
	entry := audit.Entry{
		Time: t.now, Host: t.Host.Name(), Conversation: t.event.Conversation, CallID: t.callID(), Mode: t.event.Mode,
		Decision: result.Verdict.Decision().String(), Answer: reply.String(), Taint: category.String(),
		ParseFailed: result.Analysis.Any(effect.Unparsed) || result.Analysis.Any(effect.Fault),
		Details:     t.details,
	}
	entry.SetCall(result.Call)
	lead := spoken
	if lead == nil {
		lead = result.Verdict.Lead(nil)
	}
	if lead != nil {
		entry.Rule, entry.Reason = lead.Rule.ID, policy.Reason(redacted(result.Analysis), lead)
	}
	_ = t.log().Write(&entry)
}

// redacted is an analysis to word stored text from. A reason shortens what it
// quotes, and a credential that was cut short could no longer be recognised.
func redacted(analysis *effect.Analysis) *effect.Analysis {
	clean := *analysis
	clean.Parts = slices.Clone(analysis.Parts)
	for i := range clean.Parts {
		clean.Parts[i].Text = redact.Text(clean.Parts[i].Text)
	}
	return &clean
}
