package analyze

import (
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// Line returns the effects of a call's command when it is read in another
// language, such as "sql" or "cmd". Documents hold such lines; agents' shells do not.
func Line(call *effect.Call, language string, ws workspace.Workspace, options Options) *effect.Analysis {
	dir := workspace.Join("/", call.Dir)
	a := newAnalyzer(ws, options, workspace.Join(dir, call.StartDir), call.ExtraDirs)
	inv := &shell.Invocation{Text: call.Command, State: shell.NewState(dir), PipedFrom: -1}
	inv.Part = a.Begin(inv)
	a.Show(inv, a.runInline(inv, language, shell.Text(call.Command), nil))
	// The line is a command in its own right, and not code inside one.
	a.analysis.Parts[inv.Part].InlineCode = false
	return a.finish(call)
}
