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
	"fairlead/internal/text/wild"
	"fairlead/internal/view/risk"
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
func (g *Guard) Check(call *effect.Call) *Result {
	return g.check(call, func() *effect.Analysis { return g.analyze(call, g.Config) })
}

// CheckLine is [Guard.Check] for a command in another language than the shell's, such as "sql" or "cmd".
func (g *Guard) CheckLine(call *effect.Call, language string) *Result {
	return g.check(call, func() *effect.Analysis { return analyze.Line(call, language, g.Workspace, g.Config.Analysis) })
}

func (g *Guard) check(call *effect.Call, examine func() *effect.Analysis) (result *Result) {
	defer func() {
		if cause := recover(); cause != nil {
			result = g.Fault(call, fmt.Sprint("made fairlead panic: ", cause))
		}
	}()
	return g.judge(call, examine())
}

// Fault is the result for a call that could not be examined.
func (g *Guard) Fault(call *effect.Call, note string) *Result {
	return g.judge(call, effect.Failed(effect.Fault, call.Subject(), note))
}

func (g *Guard) judge(call *effect.Call, analysis *effect.Analysis) *Result {
	result := &Result{Call: call, Analysis: analysis, Verdict: g.Config.Policy.Evaluate(call, analysis), guard: g}
	g.holdProd(result)
	if g.Config.Floor != nil {
		g.holdFloor(result)
	}
	return result
}

// analyze finds a call's effects, with what a configuration says about places, hosts and programs.
func (g *Guard) analyze(call *effect.Call, cfg *config.Config) *effect.Analysis {
	analysis := analyze.Call(call, g.Workspace, g.factsOf(cfg))
	for i := range analysis.Effects {
		e := &analysis.Effects[i]
		if e.Place.Has(effect.Listed) && slices.ContainsFunc(cfg.Unlisted, func(host string) bool { return wild.MatchFold(host, e.Target) }) {
			e.Place = e.Place&^effect.Listed | effect.Unlisted
		}
	}
	return analysis
}

// holdProd restores each objection to a change in prod that only a learned entry lifted.
// The command was learned somewhere, and the same words do more harm there.
func (g *Guard) holdProd(result *Result) {
	learned := func(f policy.Finding) bool {
		return f.LiftedBy != nil && f.LiftedBy.Learned && risk.IsChange(result.Analysis, &f)
	}
	findings := result.Verdict.Findings
	if !slices.ContainsFunc(findings, learned) {
		return
	}
	if environment, _ := risk.Detect(g.Workspace, result.Analysis); environment != risk.Prod {
		return
	}
	unlearned := g.Config.Policy
	unlearned.Own = slices.DeleteFunc(slices.Clone(unlearned.Own), func(rule policy.Rule) bool { return rule.Learned })
	// Allow rules add no findings, so the two lists run side by side.
	for i, f := range unlearned.Evaluate(result.Call, result.Analysis).Findings {
		if learned(findings[i]) {
			findings[i] = f
		}
	}
}

// factsOf is the guard's options for an analysis, with what another configuration says in place of its own.
func (g *Guard) factsOf(other *config.Config) analyze.Options {
	facts := g.Config.Analysis
	facts.ProjectRoots, facts.NotSecret = other.Analysis.ProjectRoots, other.Analysis.NotSecret
	facts.Hosts, facts.Programs = other.Analysis.Hosts, other.Analysis.Programs
	return facts
}
