package common

import (
	"path/filepath"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text/wire"
)

// MCPFiles finds the paths that an MCP tool for files is given, so that it meets
// the same rules as a host's own. Such a tool is known only by its name.
func MCPFiles(call *effect.Call, input wire.Object) {
	name := strings.ToLower(call.Tool)
	says := func(words string) bool {
		for word := range strings.FieldsSeq(words) {
			if strings.Contains(name[strings.LastIndex(name, "__")+1:], word) {
				return true
			}
		}
		return false
	}
	if uri := input.String("uri"); call.Kind == effect.MCP && says("resource") && strings.HasPrefix(uri, "file:") {
		call.URLs = []string{uri}
	}
	// A forge's tools name files in a repository elsewhere.
	if call.Kind != effect.MCP || !says("file director folder") && !strings.Contains(name, "filesystem") || input.Has("repo") || input.Has("project_id") {
		return
	}
	action := effect.List
	switch {
	case says("delete remove"):
		action = effect.Delete
	case says("write edit create append update replace save"):
		action = effect.Edit
	case says("move rename") && input.IsString("source") && input.IsString("destination"):
		call.Files = []effect.FileAccess{{Action: effect.Move, Path: input.String("source"), To: input.String("destination")}}
		return
	case says("read content view open upload"):
		action = effect.Read
	}
	for _, path := range append(input.Strings("paths"), input.String("path"), input.String("file_path"), input.String("filePath")) {
		if path != "" {
			call.Files = append(call.Files, effect.FileAccess{Action: action, Path: filepath.ToSlash(path)})
		}
	}
}
