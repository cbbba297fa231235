// Package hook takes one event from a host to its answer:
//
//	payload -> event -> facts -> package guard -> answer -> checkpoint, journal, history, log
//
// Only the event before a tool call gets a verdict. The others add to the conversation's journal.
package hook

import (
	"cmp"
	"io"
	"time"

	"fairlead/internal/config"
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/store/history"
	"fairlead/internal/store/unread"
	"fairlead/internal/text/wire"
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
	// fault is what is wrong with the payload.
	fault error
	// borrowed says that the event came by another host's entry.
	borrowed bool
	guard    *guard.Guard
	journal  journal
	// details add members to the log entry.
	details []func(*wire.Writer)
	// historyStore is opened on first use.
	historyStore *history.Store
}

// Answer reads one event and returns the text for stdout, which is empty for silence.
// It has no error, because hosts let a call through when its hook fails.
func (h *Hook) Answer(stdin io.Reader) []byte {
	answer, _ := h.answer(stdin, func() {})
	return answer
}

// answer calls nothingWaits once the event is known not to be a tool call that waits for a verdict.
// The refusal is a denial's reason, for a host that wants it with an exit status as well.
func (h *Hook) answer(stdin io.Reader, nothingWaits func()) (stdout []byte, refusal string) {
	t := &turn{Hook: h, event: host.Event{Name: h.EventName}, now: time.Now()}
	t.journal.turn = t
	defer t.closeHistory()
	answer := t.handle(stdin, nothingWaits)
	if answer.IsEmpty() {
		return nil, ""
	}
	if answer.Reply == guard.Deny {
		if _, ok := t.Host.(host.StatusReader); ok {
			refusal = answer.Reason
		}
	}
	return t.Host.Encode(&t.event, answer), refusal
}

func (t *turn) handle(stdin io.Reader, nothingWaits func()) (answer host.Answer) {
	defer func() {
		if cause := recover(); cause != nil && t.wantsVerdict() {
			answer = t.afterPanic(guard.PanicNote(cause))
		}
	}()
	entry := t.Host.Name()
	if t.fault = t.decode(stdin); !t.wantsVerdict() {
		nothingWaits()
	}
	if t.fault != nil {
		unread.Note(t.Workspace, entry, unread.Event{At: t.now, Cause: t.fault.Error()})
	}
	if refusal, inside := t.insideJudge(); inside {
		return refusal
	}
	if t.answeredElsewhere() {
		return host.Answer{}
	}
	if t.event.Parent != "" {
		// A subagent is tied to its parent at once, before it starts one of its own.
		t.journal.open()
	}
	switch t.event.Kind {
	case host.BeforeTool, host.Approval:
		return t.beforeTool()
	case host.AfterTool:
		return t.afterTool()
	case host.Prompt:
		t.journal.prompt()
		t.checkpointTurn()
	case host.Start:
		t.journal.start()
		t.expireSnapshots()
	case host.Other:
		if _, ok := t.Host.(host.Watcher); ok {
			t.loadGuard(t.Workspace)
			t.journal.catchUp()
		}
	}
	return host.Answer{}
}

func (t *turn) wantsVerdict() bool {
	return t.event.Kind == host.BeforeTool || t.event.Kind == host.Approval
}

func (t *turn) loadGuard(ws workspace.Workspace) {
	call := &t.event.Call
	t.guard = guard.New(ws, guard.Options{StartDir: cmp.Or(call.StartDir, call.Dir), ConfigFile: t.ConfigFile, WriteCache: true})
}

// afterPanic uses nothing that may have been the cause: no configuration, no state and no log.
func (t *turn) afterPanic(note string) host.Answer {
	plain := guard.Guard{Workspace: t.Workspace, Config: config.Default()}
	agent := &guard.Agent{CanAsk: t.Host.Abilities(&t.event, config.Hosts{}).Ask}
	return forHost(plain.Decide(&t.event.Call, &guard.Facts{Fault: note, Agent: agent}).Answer)
}

func forHost(answer guard.Answer) host.Answer {
	return host.Answer{Reply: answer.Reply, Reason: answer.Reason, Advice: answer.Advice}
}
