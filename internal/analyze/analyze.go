// Package analyze works out what a call would do.
package analyze

import (
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// Options are the facts that configuration and the conversation add to an analysis.
type Options struct {
	// ProjectRoots are further folders that count as the project. A leading ~ is home.
	ProjectRoots []string
	// NotSecret holds globs, relative to the project unless they start with / or ~, that are exempt from the secret places.
	NotSecret []string
	// Hosts are listed in addition to the built-in ones. "*.example.com" covers subdomains.
	Hosts []string
	// GuardFiles are further absolute paths that count as guard places, such as a --config file.
	GuardFiles []string
	// StateFiles are further absolute paths that count as fairlead's state, such as a moved log.
	StateFiles []string
	// Programs are compiled catalogs that are consulted, in order, before the built-in one.
	Programs []string
	// Created reports whether this conversation created the file at a path. It may be nil.
	Created func(path string) bool
}

// Call returns the effects of a call. It runs nothing.
func Call(call *effect.Call, _ workspace.Workspace, _ Options) *effect.Analysis {
	return effect.Failed(effect.Unknown, call.Subject(), "")
}
