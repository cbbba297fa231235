// Package xdg says where fairlead keeps its files.
package xdg

import "path"

// MachineConfig is the layer that the others cannot loosen.
const MachineConfig = "/etc/fairlead/config.yaml"

// ProjectConfig is the name of a project's file, at its root.
const ProjectConfig = ".fairlead.yaml"

// Environment is the part of a workspace that decides the folders.
type Environment interface {
	Getenv(name string) string
	Home() string
}

// ConfigDir is the folder of the user's configuration, or "" with no home.
func ConfigDir(env Environment) string { return dir(env, "XDG_CONFIG_HOME", ".config") }

// StateDir is the folder of the log, locks, snapshots and trust pins, or "" with no home.
func StateDir(env Environment) string { return dir(env, "XDG_STATE_HOME", ".local/state") }

func dir(env Environment, variable, fallback string) string {
	// The specification has a relative value ignored, which also keeps a project from pointing it at itself.
	if base := env.Getenv(variable); path.IsAbs(base) {
		return path.Join(base, "fairlead")
	}
	if home := env.Home(); home != "" {
		return path.Join(home, fallback, "fairlead")
	}
	return ""
}
