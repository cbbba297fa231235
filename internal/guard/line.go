package guard

import (
	"fmt"

	"fairlead/internal/analyze"
	"fairlead/internal/effect"
)

// CheckLine is [Guard.Check] for a command in another language than the shell's, such as "sql" or "cmd".
func (g *Guard) CheckLine(call *effect.Call, language string) (result *Result) {
	defer func() {
		if cause := recover(); cause != nil {
			result = g.Fault(call, fmt.Sprint("made fairlead panic: ", cause))
		}
	}()
	return g.judge(call, analyze.Line(call, language, g.Workspace, g.Config.Analysis))
}
