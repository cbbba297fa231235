// Package guard joins configuration, analysis and policy. Every command that
// judges a call goes through it, and it changes no state.
package guard

import (
	"fmt"
	"slices"

	"fairlead/internal/analyze"
	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/workspace"
)

// Guard judges the calls of one project. It is safe for concurrent use.
type Guard struct {
	Workspace workspace.Workspace
	Config    *config.Config
}

// Options say which configuration applies. Only the hook sets WriteCache.
type Options = config.Options

// New loads the configuration that applies. A broken file is listed in Config.Problems, and makes all but reading ask.
func New(ws workspace.Workspace, options Options) *Guard {
	return &Guard{Workspace: ws, Config: config.Load(ws, options)}
}

// Result is a call with all that was found out about it.
type Result struct {
	Call     *effect.Call
	Analysis *effect.Analysis
	Verdict  policy.Verdict

	guard *Guard
}

// Check judges a call.
func (g *Guard) Check(call *effect.Call) (result *Result) {
	defer func() {
		if cause := recover(); cause != nil {
			result = g.Fault(call, fmt.Sprint("made fairlead panic: ", cause))
		}
	}()
	return g.judge(call, analyze.Call(call, g.Workspace, g.Config.Analysis))
}

// Fault is the result for a call that could not be examined.
func (g *Guard) Fault(call *effect.Call, note string) *Result {
	return g.judge(call, effect.Failed(effect.Fault, call.Subject(), note))
}

func (g *Guard) judge(call *effect.Call, analysis *effect.Analysis) *Result {
	result := &Result{Call: call, Analysis: analysis, Verdict: g.Config.Policy.Evaluate(call, analysis), guard: g}
	if g.Config.Floor != nil {
		g.holdFloor(result)
	}
	return result
}

// holdFloor restores every objection that the machine's file asks for. It judges
// the call under that file alone, so that no key of another layer can get round it.
func (g *Guard) holdFloor(result *Result) {
	floor, analysis := g.Config.Floor, result.Analysis
	if !sameFacts(&floor.Analysis, &g.Config.Analysis) && !analysis.Any(effect.Fault) {
		analysis = analyze.Call(result.Call, g.Workspace, g.factsOf(floor))
	}
	for _, f := range floor.Policy.Evaluate(result.Call, analysis).Findings {
		if f.Decision == policy.Allow || !f.Chosen {
			continue
		}
		f.Floor = true
		at := slices.IndexFunc(result.Verdict.Findings, func(held policy.Finding) bool {
			return held.Rule.ID == f.Rule.ID && held.Rule.Layer == f.Rule.Layer && held.Effect == f.Effect && held.Part == f.Part
		})
		switch {
		case at < 0:
			f.Reason, f.Effect, f.Part = policy.Reason(analysis, &f), -1, -1
			result.Verdict.Findings = append(result.Verdict.Findings, f)
		case result.Verdict.Findings[at].Decision <= f.Decision:
			result.Verdict.Findings[at] = f
		}
	}
}

func sameFacts(a, b *analyze.Options) bool {
	return slices.Equal(a.ProjectRoots, b.ProjectRoots) && slices.Equal(a.NotSecret, b.NotSecret) &&
		slices.Equal(a.Hosts, b.Hosts) && slices.Equal(a.Programs, b.Programs)
}

// factsOf is the guard's options for an analysis, with what another configuration says in place of its own.
func (g *Guard) factsOf(other *config.Config) analyze.Options {
	facts := g.Config.Analysis
	facts.ProjectRoots, facts.NotSecret = other.Analysis.ProjectRoots, other.Analysis.NotSecret
	facts.Hosts, facts.Programs = other.Analysis.Hosts, other.Analysis.Programs
	return facts
}
