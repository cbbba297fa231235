package hook

import (
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/policy"
	"fairlead/internal/store/audit"
	"fairlead/internal/text/redact"
	"fairlead/internal/text/wire"
	"fairlead/internal/view/risk"
	"fairlead/internal/view/taint"
)

func (t *turn) log() *audit.Log { return audit.Open(t.Workspace, t.guard.Config.Log) }

// record logs a decision. A log that cannot be written never changes one.
func (t *turn) record(result *guard.Result) {
	reply := result.Answer.Reply
	// The event before an approval has already logged the call.
	if t.event.Kind == host.Approval && reply != guard.Grant {
		return
	}
	entry := audit.Entry{
		Time: t.now, Host: t.Host.Name(), Conversation: t.event.Conversation, CallID: t.callID(), Mode: t.event.Mode,
		Decision: result.Verdict.Decision().String(), Answer: reply.String(),
		Taint:       taint.Combine(result.Steps).String(),
		ParseFailed: result.Analysis.Any(effect.Unparsed) || result.Analysis.Any(effect.Fault),
		Details:     append([]func(*wire.Writer){func(w *wire.Writer) { writeRisk(w, &result.Risk) }}, t.details...),
	}
	if entry.Unattended = t.event.Unattended; reply != guard.Deny {
		entry.Watched = t.watch(result.Analysis)
	}
	entry.SetCall(result.Call)
	entry.SetResources(result.Call, result.Analysis)
	lead := result.Answer.Spoken
	if lead == nil {
		lead = result.Verdict.Lead(nil)
	}
	if lead != nil {
		entry.Rule, entry.Reason = lead.Rule.ID, policy.Reason(redact.Analysis(result.Analysis), lead)
	}
	_ = t.log().Write(&entry)
}

func writeRisk(w *wire.Writer, a *risk.Assessment) {
	w.Object("risk", func() {
		w.Int("uniqueness", int64(a.Uniqueness))
		w.Int("complexity", int64(a.Complexity))
		w.Int("irreversibility", int64(a.Irreversibility))
		w.Int("consequences", int64(a.Consequences))
		w.Int("confidence", int64(a.Confidence))
		w.String("environment", string(a.Environment))
		w.String("overall", string(a.Overall))
		w.String("strategy", string(a.Strategy))
		w.String("note", a.Note)
	})
}
