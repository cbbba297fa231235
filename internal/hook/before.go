package hook

import (
	"errors"
	"sync"

	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/view/class"
	"fairlead/internal/view/risk"
	"fairlead/internal/workspace"
)

// beforeTool gathers the facts, has the guard decide, and then keeps what must be kept before the call runs.
func (t *turn) beforeTool() host.Answer {
	t.loadGuard(t.Workspace)
	result := t.guard.Decide(&t.event.Call, t.facts())
	answer := forHost(result.Answer)
	t.checkpoint(result, &answer)
	t.journal.expect(result)
	t.beginHistory(result)
	t.record(result)
	return answer
}

// conversationFacts are those that need nothing on disk but the journal.
func (t *turn) conversationFacts() *guard.Facts {
	return &guard.Facts{Agent: t.agent(), Journal: &t.journal, Now: t.now}
}

func (t *turn) facts() *guard.Facts {
	facts := t.conversationFacts()
	facts.Evidence, facts.Judge, facts.Others = t.evidence, reviewer{t}, t.othersWork
	if t.fault != nil {
		facts.Fault = "came in a payload that " + t.fault.Error()
		facts.Abridged = errors.Is(t.fault, errOversized) && t.event.Call.Kind.RunsCommands()
	}
	return facts
}

func (t *turn) agent() *guard.Agent {
	abilities := t.Host.Abilities(&t.event, t.guard.Config.Hosts)
	agent := &guard.Agent{
		Mode: t.event.Mode, Unattended: t.event.Unattended, NewText: t.event.NewText, CanAsk: abilities.Ask,
		// Nothing is granted on Windows until the analysis has been tested there.
		CanGrant: abilities.Grant && !t.event.LeavesSandbox && t.Workspace.OS() != workspace.Windows,
	}
	if permitter, ok := t.Host.(host.Permitter); ok {
		agent.Settings = sync.OnceValue(func() *guard.AgentSettings {
			settings := permitter.Permissions(t.Workspace, &t.event)
			return &settings
		})
	}
	return agent
}

func (t *turn) evidence(result *guard.Result) risk.Facts {
	facts := risk.Facts{Analysis: result.Analysis, Verdict: result.Verdict}
	if store := t.history(); store != nil {
		facts.Record = store.Record(result.Analysis)
	}
	if len(t.guard.Config.Knowledge) > 0 {
		facts.Knowledge = class.Of(result.Call, result.Analysis, result.Verdict, t.guard.Config.Knowledge).Match
	}
	return facts
}
