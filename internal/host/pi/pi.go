// Package pi guards the pi coding agent through an extension, and reads its settings and transcripts.
package pi

import (
	"strings"
	"unicode"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

// Host is pi.
type Host struct{}

var tools = [...]common.Tool{
	{Names: "bash", Kind: effect.Shell, Subject: "command"},
	{Names: "powershell", Kind: effect.PowerShell, Subject: "command"},
	{Names: "read", Kind: effect.FileTool, Action: effect.Read, Subject: "path"},
	{Names: "write", Kind: effect.FileTool, Action: effect.Write, Subject: "path"},
	{Names: "edit", Kind: effect.FileTool, Action: effect.Edit, Subject: "path"},
	{Names: "find ls", Kind: effect.FileTool, Action: effect.List, Subject: "path", Glob: "pattern"},
	{Names: "grep", Kind: effect.Search, Subject: "path", Glob: "glob"},
	// The client has no web tools. These are the names that extensions give theirs.
	{Names: "web_search websearch", Kind: effect.WebSearch, Subject: "query"},
	// Each call that a codemode script makes is judged by itself.
	{Names: "codemode tool_search", Kind: effect.Bookkeeping},
}

// Name implements [host.Host].
func (Host) Name() string { return "pi" }

// Subscriptions implements [host.Host].
func (Host) Subscriptions() []host.Subscription { return common.Subscriptions[:] }

// Abilities implements [host.Host]. The extension shows the prompt itself, and the client has none to skip.
func (Host) Abilities(event *host.Event, _ config.Hosts) host.Abilities {
	return host.Abilities{Ask: !event.Unattended}
}

// Decode implements [host.Host].
func (Host) Decode(payload wire.Object, env host.Environment, event *host.Event) error {
	event.Mode, event.Unattended = mode, !payload.Bool("attended")
	return common.Decode(payload, env.OS(), common.Subscriptions[:], callOf, event)
}

// mode is what it means to have chosen an agent that never prompts.
const mode = "bypassPermissions"

func callOf(system workspace.OS, tool string, input wire.Object) (effect.Call, error) {
	call, err := common.CallOf(tools[:], system, tool, input)
	common.AddPathForms(&call, normalised)
	return call, err
}

// normalised is a path as the client opens it: without a leading @, and with plain blanks for other kinds.
func normalised(path string) []string {
	return []string{strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Zs, r) {
			return ' '
		}
		return r
	}, strings.TrimPrefix(path, "@"))}
}

// Encode implements [host.Host].
func (Host) Encode(event *host.Event, answer host.Answer) []byte { return common.Encode(event, answer) }
