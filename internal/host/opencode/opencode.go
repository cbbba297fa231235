// Package opencode guards OpenCode through a plugin.
package opencode

import (
	_ "embed" // for the plugin
	"path/filepath"
	"strings"
	"unicode"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/host/relay"
	"fairlead/internal/host/setup"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

//go:embed plugin.js
var plugin string

// Host is OpenCode.
type Host struct{}

var tools = [...]common.Tool{
	{Names: "bash", Kind: effect.Shell, Subject: "command", Dir: "workdir"},
	{Names: "read", Kind: effect.FileTool, Action: effect.Read, Subject: "filePath"},
	{Names: "write", Kind: effect.FileTool, Action: effect.Write, Subject: "filePath"},
	{Names: "edit multiedit", Kind: effect.FileTool, Action: effect.Edit, Subject: "filePath"},
	{Names: "apply_patch patch", Patch: true, Subject: "patchText"},
	{Names: "glob list", Kind: effect.FileTool, Action: effect.List, Subject: "path", Glob: "pattern"},
	{Names: "grep", Kind: effect.Search, Subject: "path", Glob: "include"},
	{Names: "webfetch", Kind: effect.WebFetch, Subject: "url"},
	{Names: "websearch codesearch", Kind: effect.WebSearch, Subject: "query"},
	{Names: "list_mcp_resources list_mcp_resource_templates read_mcp_resource", Kind: effect.MCP},
	{Names: "task skill todowrite todoread question lsp plan_enter plan_exit invalid", Kind: effect.Bookkeeping},
}

// Name implements [host.Host].
func (Host) Name() string { return "opencode" }

// Subscriptions implements [host.Host].
func (Host) Subscriptions() []host.Subscription { return common.Subscriptions[:] }

// Abilities implements [host.Host]. A plugin can refuse a call, but has no way to raise a prompt.
func (Host) Abilities(*host.Event, config.Hosts) host.Abilities { return host.Abilities{} }

// Decode implements [host.Host].
func (Host) Decode(payload wire.Object, env host.Environment, event *host.Event) error {
	read := func(system workspace.OS, tool string, input wire.Object) (effect.Call, error) {
		call, err := common.CallOf(tools[:], system, tool, input)
		if name := mcpName(tool, payload.Strings("mcp_servers")); name != "" && call.Kind == effect.OtherTool {
			return common.CallOf(nil, system, name, input)
		}
		return call, err
	}
	err := common.Decode(payload, env.OS(), common.Subscriptions[:], read, event)
	// A subagent's prompt was written by the model that started it.
	if event.Parent = payload.String("parent_id"); event.Parent != "" {
		event.Typed = ""
	}
	return err
}

// mcpName reads a name such as server_tool. The longest server's name that fits counts.
func mcpName(tool string, servers []string) (name string) {
	longest := 0
	for _, server := range servers {
		spelled := strings.Map(func(r rune) rune {
			if r == '-' || r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
				return r
			}
			return '_'
		}, server)
		if rest, ok := strings.CutPrefix(tool, spelled+"_"); ok && len(spelled) > longest {
			name, longest = common.MCPName(spelled, rest), len(spelled)
		}
	}
	return name
}

// Encode implements [host.Host].
func (Host) Encode(event *host.Event, answer host.Answer) []byte { return common.Encode(event, answer) }

// Setup implements [setup.Provider].
func (h Host) Setup(m setup.Machine) *setup.Agent {
	folder := filepath.Join(m.Folder("XDG_CONFIG_HOME", ".config"), "opencode")
	return relay.Complete(&setup.Agent{
		Name: h.Name(), Title: "OpenCode",
		Folder: folder, File: filepath.Join(folder, "plugins", "fairlead.js"),
		OtherFiles: m.ProjectFiles(".opencode/plugins/fairlead.js"),
		Obstacles: func([]setup.Hook) []setup.Problem {
			if pure := strings.ToLower(m.Getenv("OPENCODE_PURE")); pure == "1" || pure == "true" {
				return []setup.Problem{setup.SwitchedOff("the environment", "OPENCODE_PURE")}
			}
			return nil
		},
	}, plugin)
}
