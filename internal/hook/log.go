package hook

import (
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/policy"
	"fairlead/internal/store/audit"
	"fairlead/internal/text/redact"
	"fairlead/internal/view/taint"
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
		entry.Rule, entry.Reason = lead.Rule.ID, policy.Reason(redact.Analysis(result.Analysis), lead)
	}
	_ = t.log().Write(&entry)
}
