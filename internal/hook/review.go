package hook

import (
	"context"

	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/judge"
	"fairlead/internal/redact"
	"fairlead/internal/wire"
	"fairlead/internal/xdg"
)

const noTools = "This agent is acting as fairlead's judge (" + judge.InsideVariable + " is set), which may use no tools.\n" +
	"Answer from what the request says. [judge.no-tools]"

// insideJudge answers for an agent that the judge's command started. It keeps no state and starts no other judge.
func (t *turn) insideJudge() (answer host.Answer, inside bool) {
	inside = t.Workspace.Getenv(judge.InsideVariable) != ""
	if inside && t.wantsVerdict() {
		answer = host.Answer{Reply: host.Deny, Reason: noTools}
	}
	return answer, inside
}

// review lets the judge change the verdict and the risk, if the call is due for that.
func (t *turn) review(result *guard.Result) {
	settings := t.guard.Config.Judge
	if settings.Provider == "" && len(settings.Review) == 0 {
		return
	}
	j := judge.Judge{Config: settings, Getenv: t.Workspace.Getenv, StateDir: xdg.StateDir(t.Workspace)}
	// The analysis may have waited for git, and the host will not wait for ever.
	ctx, cancel := context.WithDeadline(context.Background(), t.now.Add(reviewEndsBy))
	defer cancel()
	report := j.Review(ctx, &judge.Case{
		Call: result.Call, Analysis: result.Analysis, Verdict: &result.Verdict, Risk: &t.risk, Conversation: t.recentMessages,
	})
	if report != nil {
		t.judgeNote = report.Note
		t.details = append(t.details, func(w *wire.Writer) { w.Object("judge", func() { writeReport(w, report) }) })
	}
}

func (t *turn) recentMessages() []judge.Message {
	const count = 10
	historian, ok := t.Host.(host.Historian)
	if !ok || t.event.Transcript == "" {
		return nil
	}
	var messages []judge.Message
	for _, message := range historian.Recent(t.event.Transcript, count) {
		messages = append(messages, judge.Message{FromUser: message.FromPerson, Text: message.Text})
	}
	return messages
}

func writeReport(w *wire.Writer, report *judge.Report) {
	review := make([]string, len(report.Categories))
	for i, category := range report.Categories {
		review[i] = string(category)
	}
	w.Strings("review", review)
	w.String("model", report.Model)
	w.Int("latency_ms", report.Latency.Milliseconds())
	w.Int("input_tokens", int64(report.InputTokens))
	w.Int("output_tokens", int64(report.OutputTokens))
	w.Flag("cached", report.Cached)
	if report.Failure != nil {
		w.String("error", redact.Text(report.Failure.Error()))
		w.String("fallback", report.Fallback)
		return
	}
	decision := "allow"
	if report.Answer.Block {
		decision = "block"
	}
	w.String("decision", decision)
	w.String("category", report.Answer.Category)
	w.String("reason", redact.Text(report.Answer.Reason))
}
