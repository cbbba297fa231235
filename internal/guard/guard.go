// Package guard joins configuration, analysis and policy. Every command that
// judges a call goes through it, and it changes no state.
package guard

import (
	"fmt"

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

// Options say which configuration applies.
type Options struct {
	// StartDir is where the agent was started, which decides the project.
	StartDir string
	// ConfigFile is one more trusted layer, above the project's.
	ConfigFile string
	// Level overrides the safety level, unless it is None.
	Level policy.Level
}

// New loads the configuration that applies.
func New(ws workspace.Workspace, options Options) *Guard {
	cfg := config.Default()
	if options.Level != policy.None {
		cfg.Policy.Level = options.Level
	}
	return &Guard{Workspace: ws, Config: cfg}
}

// Result is a call with all that was found out about it.
type Result struct {
	Call     *effect.Call
	Analysis *effect.Analysis
	Verdict  policy.Verdict
}

// Check judges a call.
func (g *Guard) Check(call *effect.Call) (result *Result) {
	defer func() {
		if cause := recover(); cause != nil {
			result = g.Fault(call, fmt.Sprint("made fairlead panic: ", cause))
		}
	}()
	analysis := analyze.Call(call, g.Workspace, g.Config.Analysis)
	return &Result{Call: call, Analysis: analysis, Verdict: g.Config.Policy.Evaluate(call, analysis)}
}

// Fault is the result for a call that could not be examined.
func (g *Guard) Fault(call *effect.Call, note string) *Result {
	analysis := effect.Failed(effect.Fault, call.Subject(), note)
	return &Result{Call: call, Analysis: analysis, Verdict: g.Config.Policy.Evaluate(call, analysis)}
}

// Reason words one of the result's findings for a person.
func (r *Result) Reason(finding *policy.Finding) string {
	return policy.Reason(r.Analysis, finding)
}
