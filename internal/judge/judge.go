// Package judge puts to a language model the questions that rules cannot
// settle, and turns its answer into an opinion.
package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/policy"
	"fairlead/internal/view/risk"
)

const (
	defaultTimeout = 10 * time.Second
	longestTimeout = 20 * time.Second
)

var errNoModel = errors.New("no model is configured")

// Judge reviews calls as one configuration says.
type Judge struct {
	Config config.Judge
	// Getenv finds the API key.
	Getenv func(name string) string
	// StateDir holds the cache of answers, and a command's working folder. Empty means no cache.
	StateDir string
	// Patience, if set, replaces the configured timeout, which is bounded by how long a hook may take.
	Patience time.Duration
}

// Case is a call that the rules have spoken on.
type Case struct {
	Call     *effect.Call
	Analysis *effect.Analysis
	Verdict  policy.Verdict
	Risk     risk.Assessment
	// Conversation gives the latest text of the person and the agent, oldest
	// first, and never a tool's result. It is called only if a model is, and may be nil.
	Conversation func() []Message
}

// CaseOf puts a result that is on its way to an answer to the judge.
func CaseOf(result *guard.Result, conversation func() []Message) *Case {
	return &Case{Call: result.Call, Analysis: result.Analysis, Verdict: result.Verdict, Risk: result.Risk, Conversation: conversation}
}

// Message is something that the person or the agent said.
type Message struct {
	FromUser bool
	Text     string
}

// Report says what became of a review.
type Report struct {
	guard.Review
	// Categories is empty when the model was asked only to rate the risk.
	Categories []Category
	// Answer is nil if Failure is set.
	Answer  *Answer
	Failure error
	// Fallback is the llm_fallback that was applied, if any.
	Fallback string

	Model                     string
	Latency                   time.Duration
	InputTokens, OutputTokens int
	Cached                    bool
}

// IsOn reports whether any call could be due for review.
func (j *Judge) IsOn() bool { return len(j.Config.Review) > 0 || j.Config.Provider != "" }

// Review consults the model at most once about a case. It returns nil, at no cost, when nothing is due.
func (j *Judge) Review(ctx context.Context, c *Case) *Report {
	if !j.IsOn() || !c.Call.Kind.RunsCommands() || c.Verdict.Decision() == policy.Deny {
		return nil
	}
	due := subjectsOf(j.Config.Review, c.Analysis, c.Verdict)
	forRisk := j.Config.Provider != "" && c.Risk.Unsure() && c.Verdict.Decision() == policy.Ask
	if len(due) == 0 && !forRisk {
		return nil
	}
	report := &Report{Categories: categoriesOf(due), Failure: errNoModel}
	if j.Config.Provider != "" {
		j.consult(ctx, c.Analysis.Project, question(c, due), report)
	}
	if report.Answer != nil {
		report.Dimensions = report.Answer.Risk
	}
	switch {
	case len(due) == 0:
	case report.Failure != nil:
		fallBack(c, due, cmp.Or(j.Config.Fallback, "block"), report)
	case report.Answer.Block:
		block(c, due, report)
	default:
		lift(c, due, report)
	}
	return report
}

// Probe asks the model about a harmless command, past the cache, to prove that it can be reached and understood.
func (j *Judge) Probe(ctx context.Context) (*Report, error) {
	if j.Config.Provider == "" {
		return nil, errNoModel
	}
	const command = "greet --name world"
	c := &Case{Call: &effect.Call{Kind: effect.Shell, Command: command}, Analysis: effect.Failed(effect.Unknown, command, "")}
	uncached, report := Judge{Config: j.Config, Getenv: j.Getenv}, &Report{Categories: []Category{Unknown}}
	uncached.consult(ctx, "", question(c, []subject{{0, 0, Unknown}}), report)
	return report, report.Failure
}

// consult fills in the report from the cache or the model, within the one deadline.
func (j *Judge) consult(ctx context.Context, project, question string, report *Report) {
	report.Model = j.model()
	entry := j.cacheEntry(question)
	if answer := entry.load(); answer != nil {
		report.Answer, report.Failure, report.Cached = answer, nil, true
		return
	}
	timeout := cmp.Or(j.Patience, min(cmp.Or(j.Config.Timeout, defaultTimeout), longestTimeout))
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	started := time.Now()
	req := request{question: question, project: project, olderLimit: j.isOtherServer()}
	report.Answer, report.Failure = j.askTwice(ctx, req, report)
	report.Latency = time.Since(started)
	switch {
	case report.Failure == nil:
		entry.save(report.Answer)
	case ctx.Err() != nil:
		report.Failure = fmt.Errorf("the model timed out after %s", timeout)
	}
}

func (j *Judge) askTwice(ctx context.Context, req request, report *Report) (*Answer, error) {
	answer, err := j.ask(ctx, req, report)
	again, ok := errors.AsType[*retryable](err)
	if !ok || !pause(ctx, again.after) {
		return answer, err
	}
	req.plain, req.olderLimit = again.plain, req.olderLimit && !again.newerLimit
	return j.ask(ctx, req, report)
}

func (j *Judge) ask(ctx context.Context, req request, report *Report) (*Answer, error) {
	send := j.post
	if j.Config.Provider == "command" {
		send = j.pipe
	}
	got, err := send(ctx, req)
	report.Model = cmp.Or(got.model, report.Model)
	report.InputTokens += got.inputTokens
	report.OutputTokens += got.outputTokens
	if err != nil {
		return nil, err
	}
	answer, err := parseAnswer(got.text)
	if err != nil {
		return nil, &retryable{error: err}
	}
	answer.Partial = j.isOtherServer() && wasCut(req.question, got.inputTokens)
	return answer, nil
}

// pause waits before a retry, unless the deadline would come first.
func pause(ctx context.Context, delay time.Duration) bool {
	if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) <= delay {
		return false
	}
	select {
	case <-ctx.Done():
		return false
	case <-time.After(delay):
		return true
	}
}
