package config

import (
	"fairlead/internal/policy"
	"fairlead/internal/workspace"
)

// Extended is c's layers as they would apply in the home of ws, with one more
// trusted layer for each source, all below the machine's. The name is for messages.
func (c *Config) Extended(ws workspace.Workspace, name string, sources ...string) *Config {
	l := &loader{ws: ws}
	var machine []*layer
	for _, each := range c.layers {
		if held := *each; held.Layer == policy.MachineLayer {
			machine = append(machine, &held)
		} else {
			l.layers = append(l.layers, &held)
		}
	}
	for _, source := range sources {
		added := &layer{File: File{Layer: policy.FlagLayer, Path: name, Trusted: true, Source: source}}
		l.compile(added)
		l.layers = append(l.layers, added)
	}
	l.layers = append(l.layers, machine...)
	return l.finish()
}
