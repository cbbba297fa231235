package analyze

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/grammar"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/analyze/site"
	"fairlead/internal/effect"
)

// conclude adds what can be told only once the whole call has been walked.
func (a *analyzer) conclude(call *effect.Call) {
	for i := range len(a.analysis.Effects) {
		switch e := a.analysis.Effects[i]; e.Action {
		case effect.Unknown, effect.RunProject:
			a.guessDestruction(&e)
		case effect.Signal:
			a.findSharedProcess(e.Part)
			a.findEverything(e.Part)
		case effect.Service:
			a.findEverything(e.Part)
		case effect.Remote:
			if e.Operation == effect.AnyRequest && isProtectionEndpoint(e.Target) {
				a.Report(e.Part, effect.SkipProtection, "changes a branch's protection")
			}
		default:
		}
	}
	a.judgeServed()
	for i := range a.analysis.Effects {
		e := &a.analysis.Effects[i]
		e.Private = e.Private || a.analysis.Parts[e.Part].QueriesThere
	}
	survey := site.Survey{Analysis: a.analysis, Options: a.options.Sites, Workspace: a.ws, Files: a.files}
	if call.Kind == effect.MCP {
		survey.Tool = call.Tool
	}
	survey.Run()
}

func isProtectionEndpoint(endpoint string) bool {
	_, branch, _ := strings.Cut(endpoint, "/branches/")
	return strings.Contains(branch, "/protection") || strings.Contains(endpoint, "/rulesets/")
}

// ranThere records what the command that a part runs on another machine, or in a container, amounts to.
func (a *analyzer) ranThere(index int, there *effect.Analysis) {
	part := &a.analysis.Parts[index]
	part.RunsThere, part.ChangesThere = true, part.ChangesThere || slices.ContainsFunc(there.Effects, leavesATrace)
	for _, e := range there.Effects {
		part.QueriesThere = part.QueriesThere || e.Resource().Type == effect.DatabaseResource
		// What is pointed at production from there is a change in production, whatever that machine is called.
		if e.ChangesProd() || e.Action == effect.RunOnDatabase {
			carried := effect.Effect{Action: effect.Remote, Part: index, Site: e.Site}
			if carried.Note = "runs `" + there.Parts[e.Part].Text + "` there"; e.Action == effect.RunOnDatabase {
				carried.Action, carried.Target = e.Action, e.Target
			}
			a.add(carried)
		}
	}
}

// leavesATrace counts what is not understood as a change.
func leavesATrace(e effect.Effect) bool {
	isScratch := e.ChangesFile() && e.Place.Has(effect.Temp)
	isOnlyAWayIn := e.Action == effect.Elevate || e.Action == effect.Interactive ||
		e.Action == effect.Service && e.Site != nil && !e.Site.Changed
	return !e.OnlyLooks() && !isScratch && !isOnlyAWayIn
}

// branches lists those that may be checked out for an invocation, if a rule needs them.
func (a *analyzer) branches(inv *shell.Invocation) []string {
	if !a.options.FindBranches || inv.State.Dir() == "" {
		return nil
	}
	return a.git.Command(&grammar.Command{Invocation: inv, Files: a.files}).Branches()
}
