// Package judging joins the model judge to the hook. It stands apart so that
// package hook does not import net/http; package early says why that matters.
package judging

import (
	"context"

	"fairlead/internal/hook"
	"fairlead/internal/judge"
	"fairlead/internal/text/redact"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace/xdg"
)

// Review is a [hook.Reviewer].
func Review(ctx context.Context, c *hook.Case) (note string, log func(*wire.Writer)) {
	j := judge.Judge{Config: c.Guard.Config.Judge, Getenv: c.Guard.Workspace.Getenv, StateDir: xdg.StateDir(c.Guard.Workspace)}
	conversation := func() (messages []judge.Message) {
		for _, message := range c.Recent() {
			messages = append(messages, judge.Message{FromUser: message.FromPerson, Text: message.Text})
		}
		return messages
	}
	report := j.Review(ctx, &judge.Case{
		Call: c.Result.Call, Analysis: c.Result.Analysis, Verdict: &c.Result.Verdict, Risk: c.Risk, Conversation: conversation,
	})
	if report == nil {
		return "", nil
	}
	return report.Note, func(w *wire.Writer) { w.Object("judge", func() { writeReport(w, report) }) }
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
