// Package droid speaks Factory Droid's hook protocol, and reads its settings and transcripts.
package droid

import (
	"cmp"
	"path/filepath"
	"strings"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

const shellTool = "Execute"

// Host is Factory Droid.
type Host struct{}

var subscriptions = [...]host.Subscription{
	{Name: common.BeforeTool, Kind: host.BeforeTool},
	{Name: common.AfterTool, Kind: host.AfterTool},
	{Name: common.Prompt, Kind: host.Prompt},
	{Name: common.Start, Kind: host.Start},
}

var tools = [...]common.Tool{
	{Names: shellTool, Kind: effect.Shell, Subject: "command"},
	{Names: "Read", Kind: effect.FileTool, Action: effect.Read, Subject: "file_path"},
	{Names: "Create", Kind: effect.FileTool, Action: effect.Write, Subject: "file_path"},
	{Names: "Edit MultiEdit", Kind: effect.FileTool, Action: effect.Edit, Subject: "file_path"},
	{Names: "ApplyPatch", Patch: true, Subject: "input patch"},
	{Names: "LS Glob", Kind: effect.FileTool, Action: effect.List, Subject: "directory_path folder"},
	{Names: "Grep", Kind: effect.Search, Subject: "path", Glob: "glob_pattern"},
	{Names: "FetchUrl", Kind: effect.WebFetch, Subject: "url"},
	{Names: "WebSearch", Kind: effect.WebSearch, Subject: "query"},
	{
		Names: "Task TaskOutput TaskStop TodoWrite Skill ToolSearch AskUser ExitSpecMode UpgradeSessionModel",
		Kind:  effect.Bookkeeping,
	},
}

// Name implements [host.Host].
func (Host) Name() string { return "droid" }

// Subscriptions implements [host.Host].
func (Host) Subscriptions() []host.Subscription { return subscriptions[:] }

// Abilities implements [host.Host]. With nobody attending the client runs a call that a hook asks about,
// and no payload says whether somebody is.
func (Host) Abilities(*host.Event, config.Hosts) host.Abilities { return host.Abilities{Grant: true} }

// Decode implements [host.Host].
func (Host) Decode(payload wire.Object, env host.Environment, event *host.Event) error {
	err := common.Decode(payload, env.OS(), subscriptions[:], callOf, event)
	event.Call.StartDir = cmp.Or(filepath.ToSlash(env.Getenv("FACTORY_PROJECT_DIR")), event.Call.StartDir)
	event.Mode = modeOf(payload.String("permission_mode"))
	if event.Background = common.MayBeTrue(payload.Object("tool_input"), "fireAndForget"); event.Background {
		event.Task = common.WordAfter(event.Output.Text(), "(PID: ")
	}
	return err
}

func modeOf(mode string) string {
	switch {
	case mode == "off":
		return "default"
	case mode == "spec":
		return "plan"
	case strings.HasPrefix(mode, "auto-"):
		return "auto"
	default:
		return mode
	}
}

func callOf(system workspace.OS, tool string, input wire.Object) (effect.Call, error) {
	if server, name, ok := strings.Cut(tool, "___"); ok {
		tool = common.MCPName(server, name)
	}
	return common.CallOf(tools[:], system, tool, input)
}

// Encode implements [host.Host].
func (Host) Encode(event *host.Event, answer host.Answer) []byte { return common.Encode(event, answer) }
