// Package relay serves the hosts that run no hook commands and load JavaScript instead. A plugin of ours
// sends their events to the binary in Claude Code's shape, and blocks a call if that fails.
package relay

import (
	_ "embed" // for the script

	"fairlead/internal/host/common"
	"fairlead/internal/host/setup"
)

//go:embed relay.js
var script string

// Complete fills in what all such agents share, given the JavaScript that joins the relay to the agent's own events.
func Complete(agent *setup.Agent, handlers string) *setup.Agent {
	agent.Script, agent.Events, agent.Entry = script+handlers, common.Events(common.Subscriptions[:]), common.Entry
	agent.Probe, agent.DecisionPath = common.Probe("bash"), common.DecisionPath
	return agent
}
