// Package guard is the path of a call:
//
//	call + facts -> effects -> findings -> answer
//
// The rules speak first. The machine's floor, earlier approvals, the lock and the judge each add an opinion,
// and the answer is worked out once from all of them. The hook, check, replay and the Go API all come this way, and
// differ only in the [Facts] that they supply.
package guard

import (
	"fmt"

	"fairlead/internal/analyze"
	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/view/risk"
	"fairlead/internal/view/taint"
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

// Result is a call with all that was found out about it. Nothing changes it once it is returned.
type Result struct {
	Call     *effect.Call
	Analysis *effect.Analysis
	// Verdict holds the findings of every voice.
	Verdict policy.Verdict
	// Steps are the pieces of the call that matter to the lock.
	Steps []taint.Step
	// Risk is rated only where the facts hold evidence for it.
	Risk risk.Assessment
	// Answer is worked out only where the facts name an agent.
	Answer Answer

	guard *Guard
	// trustNote says how trusting the project's file would change the rules' verdict.
	trustNote string
	lock      lockOpinion
	review    Review
}

// Check judges a call by the rules alone.
func (g *Guard) Check(call *effect.Call) *Result { return g.Decide(call, &Facts{}) }

// Fault is the result for a call that could not be examined. The note completes "The call ...".
func (g *Guard) Fault(call *effect.Call, note string) *Result {
	return g.Decide(call, &Facts{Fault: note})
}

// CheckLine is [Guard.Check] for a command in another language than the shell's, such as "sql" or "cmd".
func (g *Guard) CheckLine(call *effect.Call, language string) *Result {
	return g.Decide(call, &Facts{Language: language})
}

// Decide takes a call from its effects to its answer.
func (g *Guard) Decide(call *effect.Call, facts *Facts) *Result {
	r := g.byRules(call, facts)
	r.Steps = taint.Steps(r.Call, r.Analysis, &g.Config.Taint)
	if facts.Evidence != nil {
		// The risk is rated by the rules' verdict alone, so that the log agrees with `check`.
		r.Risk = risk.Assess(facts.Evidence(r))
	}
	if facts.Journal != nil && facts.Agent != nil {
		r.lock = r.consultLock(facts)
		r.Verdict = r.Verdict.With(r.approvalOpinion(facts.Journal), r.lock.Opinion)
	}
	if facts.Judge != nil {
		r.review = facts.Judge.Review(r)
		r.Verdict, r.Risk = r.Verdict.With(r.review.Opinion), r.Risk.With(r.review.Dimensions)
	}
	if facts.Agent != nil {
		r.Answer = r.answer(facts)
	}
	return r
}

// analyze finds a call's effects, with what a configuration says about places, hostnames and programs.
func (g *Guard) analyze(call *effect.Call, cfg *config.Config, facts *Facts) (analysis *effect.Analysis) {
	defer func() {
		if cause := recover(); cause != nil {
			analysis = effect.Failed(effect.Fault, call.Subject(), PanicNote(cause))
		}
	}()
	options := cfg.Analysis
	options.HookSetupFiles, options.StateFiles = g.Config.Analysis.HookSetupFiles, g.Config.Analysis.StateFiles
	options.Others, options.Work = facts.Others, facts.Journal
	if facts.Language != "" {
		return analyze.Line(call, facts.Language, g.Workspace, options)
	}
	analysis = analyze.Call(call, g.Workspace, options)
	unlist(analysis, cfg.Unlisted)
	return analysis
}

// PanicNote is the [Facts.Fault] for what recover returned.
func PanicNote(cause any) string { return fmt.Sprint("made fairlead panic: ", cause) }
