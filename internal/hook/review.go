package hook

import (
	"context"

	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/judge"
	"fairlead/internal/text/redact"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace/xdg"
)

const noTools = "This agent is acting as fairlead's judge (" + host.JudgingVariable + " is set), which may use no tools.\n" +
	"Answer from what the request says. [judge.no-tools]"

// insideJudge answers for an agent that the judge's command started. It keeps no state and starts no other judge.
func (t *turn) insideJudge() (answer host.Answer, inside bool) {
	inside = t.Workspace.Getenv(host.JudgingVariable) != ""
	if inside && t.wantsVerdict() {
		answer = host.Answer{Reply: guard.Deny, Reason: noTools}
	}
	return answer, inside
}

// reviewer is the judge, with this event's conversation and deadline.
type reviewer struct{ *turn }

// Review implements [guard.Reviewer].
func (r reviewer) Review(result *guard.Result) guard.Review {
	j := judge.Judge{Config: r.guard.Config.Judge, Getenv: r.Workspace.Getenv}
	if !j.IsOn() {
		return guard.Review{}
	}
	j.StateDir = xdg.StateDir(r.Workspace)
	// The analysis may have waited for git, and the host will not wait for ever.
	ctx, cancel := context.WithDeadline(context.Background(), r.now.Add(reviewEndsBy))
	defer cancel()
	report := j.Review(ctx, judge.CaseOf(result, r.recentMessages))
	if report == nil {
		return guard.Review{}
	}
	r.details = append(r.details, func(w *wire.Writer) { w.Object("judge", func() { writeReport(w, report) }) })
	return report.Review
}

func (r reviewer) recentMessages() (messages []judge.Message) {
	const count = 10
	if transcriptReader, ok := r.Host.(host.TranscriptReader); ok && r.event.Transcript != "" {
		for _, message := range transcriptReader.Recent(r.event.Transcript, count) {
			messages = append(messages, judge.Message{FromUser: message.FromPerson, Text: message.Text})
		}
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
