package hook

import (
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/policy"
	"fairlead/internal/store/history"
	"fairlead/internal/text/redact"
	"fairlead/internal/workspace/xdg"
)

// history is nil for a call that is not a command, and where there is no state folder.
// A history that cannot be written never changes a decision.
func (t *turn) history() *history.Store {
	if t.historyStore == nil && t.event.Call.Kind.RunsCommands() {
		if dir := xdg.StateDir(t.Workspace); dir != "" {
			t.historyStore = history.Open(dir)
		}
	}
	return t.historyStore
}

func (t *turn) closeHistory() {
	if t.historyStore != nil {
		_ = t.historyStore.Close()
	}
}

func (t *turn) historyID() history.CallID { return history.Identify(t.event.Conversation, t.callID()) }

// beginHistory notes a command that may now run, and whether the person is being asked about it.
func (t *turn) beginHistory(result *guard.Result) {
	store := t.history()
	if store == nil || result.Answer.Reply == guard.Deny || t.event.Kind != host.BeforeTool {
		return
	}
	var ask *history.Ask
	// No entry would have saved a prompt of the lock's.
	if command := result.Call.Command; !result.Locked() && result.Answer.Prompts && redact.Text(command) == command {
		ask = &history.Ask{
			Time: t.now, Project: result.Analysis.Project, Dir: result.Call.Dir, Command: command,
			Branches: string(policy.SideBranches(result.Analysis)),
			Prod:     result.Analysis.MayChangeProd(),
		}
	}
	_ = store.Begin(t.historyID(), result.Analysis, ask)
}

func (t *turn) finishHistory() {
	store := t.history()
	if store == nil {
		return
	}
	outcome := history.Succeeded
	if t.event.Failed {
		outcome = history.Failed
	} else if t.event.Background || t.event.NoStatus {
		outcome = history.Ran
	}
	_ = store.Finish(t.historyID(), outcome)
}
