package hook

import (
	"context"

	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/text/wire"
	"fairlead/internal/view/risk"
)

const noTools = "This agent is acting as fairlead's judge (" + host.JudgingVariable + " is set), which may use no tools.\n" +
	"Answer from what the request says. [judge.no-tools]"

// Reviewer may change a case's verdict and risk. It returns a note for the
// reason and members for the log, or nothing if no review was due.
type Reviewer func(context.Context, *Case) (note string, log func(*wire.Writer))

// Case is a call that the rules have spoken on.
type Case struct {
	Guard  *guard.Guard
	Result *guard.Result
	Risk   *risk.Assessment
	// Recent reads the latest messages of the person and the agent.
	Recent func() []host.Message
}

// insideJudge answers for an agent that the judge's command started. It keeps no state and starts no other judge.
func (t *turn) insideJudge() (answer host.Answer, inside bool) {
	inside = t.Workspace.Getenv(host.JudgingVariable) != ""
	if inside && t.wantsVerdict() {
		answer = host.Answer{Reply: host.Deny, Reason: noTools}
	}
	return answer, inside
}

func (t *turn) mayReview() bool {
	return t.guard != nil && (t.guard.Config.Judge.Provider != "" || len(t.guard.Config.Judge.Review) > 0)
}

// review lets the judge change the verdict and the risk, if the call is due for that.
func (t *turn) review(result *guard.Result) {
	if !t.mayReview() {
		return
	}
	// The analysis may have waited for git, and the host will not wait for ever.
	ctx, cancel := context.WithDeadline(context.Background(), t.now.Add(reviewEndsBy))
	defer cancel()
	note, log := t.reviewer(ctx, &Case{Guard: t.guard, Result: result, Risk: &t.risk, Recent: t.recentMessages})
	if log != nil {
		t.judgeNote, t.details = note, append(t.details, log)
	}
}

func (t *turn) recentMessages() []host.Message {
	const count = 10
	historian, ok := t.Host.(host.Historian)
	if !ok || t.event.Transcript == "" {
		return nil
	}
	return historian.Recent(t.event.Transcript, count)
}
