package learn

import (
	"cmp"
	"slices"
	"strconv"

	"fairlead/internal/cli/parallel"
	"fairlead/internal/guard"
	"fairlead/internal/hook"
	"fairlead/internal/host"
	"fairlead/internal/policy"
	"fairlead/internal/workspace"
)

// Prompts is what the hook would have said in past conversations. Its JSON form is public.
type Prompts struct {
	Conversations int `json:"conversations"`
	// Calls counts those of every tool.
	Calls int `json:"calls"`
	// Prompts are fairlead's own. Refused counts its denials, and its asks with nobody there to answer.
	Prompts int `json:"prompts"`
	Refused int `json:"refused"`
	// LeftToAgent counts the objections that were left to the agent's own prompt.
	LeftToAgent int `json:"left_to_agent"`
	// PromptReasons has the most frequent first. Each decision is "ask", "deny", or "silent" for what was left.
	PromptReasons []Reason `json:"prompt_reasons"`
}

// Player plays past conversations to the hook.
type Player struct {
	Workspace workspace.Workspace
	// Mode takes the place of the modes that were recorded, unless it is "".
	Mode string
	// Progress is told of each call that has been played, from any goroutine.
	Progress func()
}

// Play has the person approve each prompt, unless the call was stopped at the time.
func (p Player) Play(past *Past, guards Guards) Prompts {
	answers := make([][]ruling, len(past.conversations))
	parallel.For(len(answers), func(i int) { answers[i] = p.play(past.conversations[i], guards) })

	var prompts Prompts
	reasons := reasonCounts{}
	for _, conversation := range answers {
		if prompts.Calls += len(conversation); len(conversation) > 0 {
			prompts.Conversations++
		}
		for _, answer := range conversation {
			if answer.rule == nil {
				continue
			}
			switch answer.decision {
			case policy.Ask:
				prompts.Prompts++
				reasons.add(answer, guard.Ask.String(), 1)
			case policy.Deny:
				prompts.Refused++
				reasons.add(answer, guard.Deny.String(), 1)
			case policy.Allow:
				prompts.LeftToAgent++
				reasons.add(answer, guard.Silence.String(), 1)
			}
		}
	}
	prompts.PromptReasons = reasons.reasons()
	return prompts
}

// play gives a ruling for each call that counts. It has a rule if the person was troubled or the call was refused.
func (p Player) play(c *conversation, guards Guards) (answers []ruling) {
	calls := slices.Clone(c.calls)
	// Subagents have transcripts of their own.
	if !slices.ContainsFunc(calls, func(call *pastCall) bool { return call.Time.IsZero() }) {
		slices.SortStableFunc(calls, func(a, b *pastCall) int { return a.Time.Compare(b.Time) })
	}
	rehearsal := hook.Rehearse(c.host, p.Workspace, guards)
	for i, call := range calls {
		event := host.Event{
			Call: call.Call, CallID: strconv.Itoa(i), Typed: call.Typed, Output: call.Output, Found: call.Found,
			Task: call.Task, Failed: call.Failed,
		}
		event.SetMode(c.host, cmp.Or(p.Mode, call.Mode))
		event.Unattended = event.Unattended || p.Mode == "" && call.unattended
		if call.Typed != "" {
			rehearsal.Prompt(&event, call.Time)
		}
		result := rehearsal.Before(&event, call.Time)
		answer := answerOf(result)
		wasStopped := call.Outcome == host.Rejected || call.Outcome == host.Blocked
		if !wasStopped && answer.decision != policy.Deny {
			rehearsal.After(&event, call.Time)
		}
		if p.Progress(); call.counts {
			answers = append(answers, answer)
		}
	}
	return answers
}

func answerOf(result *guard.Result) ruling {
	switch answer := &result.Answer; {
	case answer.Reply == guard.Ask && answer.Prompts:
		return rulingOf(result, answer.Spoken, policy.Ask)
	case answer.Spoken != nil:
		return rulingOf(result, answer.Spoken, policy.Deny)
	case answer.Prompts:
		return rulingOf(result, result.Verdict.Lead(nil), policy.Allow)
	default:
		return ruling{}
	}
}
