package common

import (
	"path/filepath"
	"strings"

	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/text/wire"
)

// MCPFiles finds the paths that an MCP tool for files is given, so that it meets
// the same rules as a host's own. Such a tool is known only by its name.
func MCPFiles(call *effect.Call, input wire.Object) {
	if call.Kind != effect.MCP {
		return
	}
	name := catalog.ToolName(call.Tool)
	if uri := input.String("uri"); name.Holds("resource") && strings.HasPrefix(uri, "file:") {
		call.URLs = []string{uri}
	}
	action := name.FileAction(input.IsString("source") && input.IsString("destination"))
	// A forge's tools name files in a repository elsewhere.
	if action == "" || input.Has("repo") || input.Has("project_id") {
		return
	}
	if action == effect.Move {
		call.Files = []effect.FileAccess{{Action: action, Path: input.String("source"), To: input.String("destination")}}
		return
	}
	for _, path := range append(input.Strings("paths"), input.String("path"), input.String("file_path"), input.String("filePath")) {
		if path != "" {
			call.Files = append(call.Files, effect.FileAccess{Action: action, Path: filepath.ToSlash(path)})
		}
	}
}
