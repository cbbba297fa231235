// Package relay serves the hosts that run no hook commands and load JavaScript instead. A plugin of ours
// sends their events to the binary in Claude Code's shape, and blocks a call if that fails.
package relay

import (
	_ "embed" // for the script

	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/host/setup"
)

//go:embed relay.js
var script string

// Subscriptions are the events that every plugin sends.
var Subscriptions = [...]host.Subscription{
	{Name: common.BeforeTool, Kind: host.BeforeTool},
	{Name: common.AfterTool, Kind: host.AfterTool},
	{Name: common.AfterFailure, Kind: host.AfterTool},
	{Name: common.Prompt, Kind: host.Prompt},
	{Name: common.Start, Kind: host.Start},
}

// Complete fills in what all such agents share, given the JavaScript that joins the relay to the agent's own events.
func Complete(agent *setup.Agent, handlers string) *setup.Agent {
	agent.Script, agent.Events, agent.Entry = script+handlers, common.Events(Subscriptions[:]), common.Entry
	agent.Probe, agent.DecisionPath = common.Probe("bash"), common.DecisionPath
	return agent
}
