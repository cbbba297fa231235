// Package fairlead judges an AI agent's tool calls before they run. It works out
// what a call would do, without running it, and answers allow, ask or deny.
//
// A [Guard] has the same rules and reads the same configuration files as "fairlead
// check". It changes no state, follows no conversation and asks no model.
package fairlead

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/host/claude"
	"fairlead/internal/policy"
	"fairlead/internal/workspace/disk"
)

// Decision is the answer to a call.
type Decision string

// The decisions.
const (
	// Allow means that the call is understood in full and that no rule objects.
	Allow Decision = "allow"
	// Ask means that a person should decide.
	Ask Decision = "ask"
	// Deny means that the call should not run.
	Deny Decision = "deny"
)

// Options say where a guard works and which configuration applies.
type Options struct {
	// Dir is where the agent was started, which decides the project. Empty means the current directory.
	Dir string
	// ConfigFile is one more configuration file, applied above the user's and the project's.
	ConfigFile string
	// Level is "critical", "high" or "strict". Empty keeps the configured safety level.
	Level string
}

// Call is a tool call that an agent wants to make: either Command, or Tool with Input.
type Call struct {
	// Command is a command line for a POSIX shell.
	Command string
	// Tool and Input are a tool's name and its JSON input, as Claude Code spells
	// them: "Read" and {"file_path": ".env"}.
	Tool  string
	Input json.RawMessage
	// Dir is where the call runs. Empty means the guard's own directory, and a relative one starts there.
	Dir string
}

// Verdict is what a guard makes of a call.
type Verdict struct {
	Decision Decision
	// Rule is the stable id of the rule that objects, and Reason says why. Both are empty for [Allow].
	Rule   string
	Reason string
	// Effects is what the call would do.
	Effects []Effect
}

// Effect is one thing that a call would do.
type Effect struct {
	// Kind is a word such as "read", "write", "delete", "run", "fetch" or "unknown". More may be added.
	Kind string
	// Target is the path, host, package or program concerned, if there is one. An ellipsis stands for unknown text.
	Target string
}

// Guard judges the calls of one project. It is safe for concurrent use.
type Guard struct {
	dir    string
	loaded *guard.Guard
}

// New reads the configuration and returns a guard, which does not see later
// changes to it. A configuration file that cannot be used is an error.
func New(options Options) (*Guard, error) {
	var (
		inner guard.Options
		err   error
	)
	if inner.StartDir, err = disk.Abs(options.Dir); err != nil {
		return nil, err
	}
	if options.ConfigFile != "" {
		if inner.ConfigFile, err = disk.Abs(options.ConfigFile); err != nil {
			return nil, err
		}
	}
	if options.Level != "" {
		var ok bool
		if inner.Level, ok = policy.ParseLevel(options.Level); !ok {
			return nil, fmt.Errorf("unknown level %q: use critical, high or strict", options.Level)
		}
	}
	loaded := guard.New(disk.New(), inner)
	if broken := loaded.Config.Policy.Broken; broken != "" {
		return nil, errors.New(broken)
	}
	return &Guard{dir: inner.StartDir, loaded: loaded}, nil
}

// Check judges a call against the files as they are now. A call that cannot be
// examined, such as one with malformed input, is never allowed.
func (g *Guard) Check(call Call) Verdict {
	// Each call gets a workspace of its own, and with it a fresh allowance of time for git.
	inner := *g.loaded
	inner.Workspace = disk.New()

	converted, err := convert(call)
	converted.Dir, converted.StartDir = disk.OS.Join(g.dir, call.Dir), g.dir
	if err != nil {
		return verdictOf(inner.Fault(&converted, "could not be examined: "+err.Error()))
	}
	return verdictOf(inner.Check(&converted))
}

func convert(call Call) (effect.Call, error) {
	switch tool := cmp.Or(call.Tool, "Bash"); {
	case tool == "Bash" && len(call.Input) == 0:
		return effect.Call{Tool: tool, Kind: effect.Shell, Command: call.Command}, nil
	case call.Command != "":
		return effect.Call{}, errors.New("give either Command, or Tool and Input")
	default:
		return claude.Call(tool, string(call.Input))
	}
}

func verdictOf(result *guard.Result) Verdict {
	verdict := Verdict{Decision: Decision(result.Verdict.Decision().String())}
	if lead := result.Verdict.Lead(nil); lead != nil {
		verdict.Rule, verdict.Reason = lead.Rule.ID, result.Reason(lead)
	}
	for _, e := range result.Analysis.Effects {
		verdict.Effects = append(verdict.Effects, Effect{Kind: e.Kind(), Target: effect.Show(e.Target)})
	}
	return verdict
}
