package audit

import (
	"slices"

	"fairlead/internal/effect"
	"fairlead/internal/text/redact"
	"fairlead/internal/text/wire"
)

// mostResources keeps the entry of a call with thousands of files small.
const mostResources = 20

// touched is a resource and what is done to it.
type touched struct {
	action effect.Action
	effect.Resource
}

// SetResources fills in what a call's effects are done to. The files that a command only reads are left out.
func (e *Entry) SetResources(call *effect.Call, analysis *effect.Analysis) {
	for i := range analysis.Effects {
		one := touched{analysis.Effects[i].Action, analysis.Effects[i].Resource()}
		isTool := call.Kind == effect.MCP
		if isTool && one.Type == effect.PathResource && e.Subject() == "" {
			e.Path = effect.Show(one.Name)
		}
		matters := one.Name != "" && (isTool || !one.action.Nature().Harmless)
		if matters && len(e.resources) < mostResources && !slices.Contains(e.resources, one) {
			e.resources = append(e.resources, one)
		}
	}
}

func (e *Entry) writeResources(w *wire.Writer) {
	w.Objects("resources", len(e.resources), func(i int) {
		one := &e.resources[i]
		w.String("action", string(one.action))
		w.String("type", string(one.Type))
		w.String("name", short(redact.Text(effect.Show(one.Name))))
		w.String("member", short(redact.Text(effect.Show(one.Member))))
	})
}
