// Package hook takes one event from a host to its answer:
//
//	payload -> event -> verdict -> risk -> lock -> judge -> fit to the host and its mode -> strategy -> history, log
//
// Each stage has a file of its own. The other events only add to what is remembered of the conversation.
package hook

import (
	"cmp"
	"fmt"
	"io"
	"runtime"
	"time"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/policy"
	"fairlead/internal/store/conversation"
	"fairlead/internal/store/history"
	"fairlead/internal/text/wire"
	"fairlead/internal/view/risk"
	"fairlead/internal/view/taint"
	"fairlead/internal/workspace"
)

// Hook answers the events of one host.
type Hook struct {
	Host      host.Host
	Workspace workspace.Workspace
	// ConfigFile is one more trusted layer of configuration.
	ConfigFile string
	// EventName is for hosts whose payloads do not name their event.
	EventName string
}

// turn is the handling of one event.
type turn struct {
	*Hook
	event host.Event
	now   time.Time
	// fault is what is wrong with the payload, and panicked what went wrong in reading it.
	fault    error
	panicked any
	guard    *guard.Guard
	reviewer Reviewer
	// lockFinding is the lock's objection to an outward call, if it has one.
	lockFinding *policy.Finding
	risk        risk.Assessment
	// judgeNote says what came of a review, for a reason that is not the judge's own.
	judgeNote string
	// details add members to the log entry.
	details []func(*wire.Writer)

	// These are read on first use.
	permissions   *host.Permissions
	conversation  *conversation.Conversation
	recentlyTyped []string
	historyStore  *history.Store
}

// Pending is an event that has been read and not yet answered.
type Pending struct{ turn }

// Read reads one event, and the configuration if it wants a verdict.
func (h *Hook) Read(stdin io.Reader) (p *Pending) {
	p = &Pending{turn{Hook: h, event: host.Event{Name: h.EventName}, now: time.Now()}}
	defer func() { p.panicked = recover() }()
	if p.fault = p.decode(stdin); p.wantsVerdict() {
		p.loadGuard(h.Workspace)
	}
	return p
}

// WantsVerdict reports whether a tool call waits for the answer.
func (p *Pending) WantsVerdict() bool { return p.wantsVerdict() }

// NeedsReviewer reports whether [Pending.Answer] may call its reviewer, which can be nil otherwise.
func (p *Pending) NeedsReviewer() bool { return p.mayReview() }

// Answer returns the text for stdout, which is empty for silence.
// It has no error, because hosts let a call through when its hook fails.
func (p *Pending) Answer(reviewer Reviewer) []byte {
	p.reviewer = reviewer
	defer p.closeHistory()
	answer := p.answer()
	if answer.Reply == host.Silence {
		return nil
	}
	return p.Host.Encode(&p.event, answer)
}

func (t *turn) answer() (answer host.Answer) {
	if t.panicked != nil {
		return t.afterPanic(t.panicked)
	}
	defer func() {
		if cause := recover(); cause != nil {
			answer = t.afterPanic(cause)
		}
	}()
	if refusal, inside := t.insideJudge(); inside {
		return refusal
	}
	if t.event.Parent != "" {
		// A subagent is tied to its parent at once, before it starts one of its own.
		t.memory()
	}
	switch t.event.Kind {
	case host.BeforeTool, host.Approval:
		return t.beforeTool()
	case host.AfterTool:
		t.afterTool(t.fault)
		t.finishHistory()
	case host.Prompt:
		t.prompt()
	case host.Start:
		t.start()
		t.expireSnapshots()
	case host.Other:
		if _, ok := t.Host.(host.Watcher); ok {
			t.loadGuard(t.Workspace)
			t.catchUp()
		}
	}
	return host.Answer{}
}

func (t *turn) wantsVerdict() bool {
	return t.event.Kind == host.BeforeTool || t.event.Kind == host.Approval
}

func (t *turn) beforeTool() host.Answer {
	result := t.check(t.fault)
	t.assess(result)
	steps := t.stepsOf(result)
	approvals := t.applyLock(result, steps)
	t.review(result)

	fitting := t.fitting(result)
	answer, spoken := fitting.fit(result)
	if t.expect(result, steps, answer.Reply, approvals) {
		answer, spoken = fitting.fit(result)
	}
	if t.lockFinding != nil && spoken.Rule.Layer != policy.LockLayer && spoken.Decision == t.lockFinding.Decision {
		answer.Reason = policy.WithNotes(answer.Reason, t.lockNotes()...)
	}
	t.applyStrategy(result, spoken, &answer)
	t.beginHistory(result, answer.Reply)
	t.record(result, taint.Combine(steps), answer.Reply, spoken)
	return answer
}

func (t *turn) loadGuard(ws workspace.Workspace) {
	call := &t.event.Call
	t.guard = guard.New(ws, guard.Options{StartDir: cmp.Or(call.StartDir, call.Dir), ConfigFile: t.ConfigFile, WriteCache: true})
	t.guard.Config.Analysis.Created = t.created
}

func (t *turn) fitting(result *guard.Result) fitting {
	abilities := t.Host.Abilities(&t.event, t.guard.Config.Hosts)
	// Nothing is granted on Windows until the analysis has been tested there.
	abilities.Grant = abilities.Grant && !t.event.LeavesSandbox && runtime.GOOS != "windows"
	return fitting{
		mode:       modeOf(&t.event, t.guard.Config.Modes),
		abilities:  abilities,
		hostAllows: t.hostAllows(result),
	}
}

// afterPanic uses nothing that may have been the cause: no configuration, no state and no log.
func (t *turn) afterPanic(cause any) host.Answer {
	if !t.wantsVerdict() {
		return host.Answer{}
	}
	call, plain := &t.event.Call, policy.Default()
	analysis := effect.Failed(effect.Fault, call.Subject(), fmt.Sprint("made fairlead panic: ", cause))
	result := &guard.Result{Call: call, Analysis: analysis, Verdict: plain.Evaluate(call, analysis)}
	answer, _ := fitting{abilities: t.Host.Abilities(&t.event, config.Hosts{})}.fit(result)
	return answer
}
