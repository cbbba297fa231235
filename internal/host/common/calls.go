// Package common holds what the packages of several hosts would each repeat.
package common

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

// KindOf finds an event among a host's subscriptions. One with no name is taken to want a verdict.
func KindOf(subscriptions []host.Subscription, name string) host.Kind {
	if name == "" {
		return host.BeforeTool
	}
	for _, subscription := range subscriptions {
		// A host that runs another's hooks may spell the events in its own way.
		if strings.EqualFold(subscription.Name, strings.ReplaceAll(name, "_", "")) {
			return subscription.Kind
		}
	}
	return host.Other
}

// OriginOf reads the "source" of a conversation's first event.
func OriginOf(source string) host.Origin {
	switch source {
	case "clear":
		return host.Cleared
	case "resume":
		return host.Resumed
	case "fork":
		return host.Forked
	default:
		return host.Fresh
	}
}

// Command makes a call of a tool that uses the system's own shell.
func Command(call *effect.Call, system workspace.OS, input wire.Object, key string) (err error) {
	call.Kind = effect.Shell
	if system == workspace.Windows {
		call.Kind = effect.PowerShell
	}
	call.Command, err = input.Require(key)
	return err
}

// File makes a call of a tool that touches the one path under key.
func File(call *effect.Call, action effect.Action, input wire.Object, key string) error {
	path, err := input.Require(key)
	call.Kind, call.Files = effect.FileTool, []effect.FileAccess{{Action: action, Path: filepath.ToSlash(path)}}
	return err
}

// Files pairs each path that is not empty with the action.
func Files(action effect.Action, paths ...string) []effect.FileAccess {
	var files []effect.FileAccess
	for _, path := range paths {
		if path != "" {
			files = append(files, effect.FileAccess{Action: action, Path: filepath.ToSlash(path)})
		}
	}
	return files
}

// WriteAction tells emptying a file from giving it the content under key.
func WriteAction(input wire.Object, key string) effect.Action {
	if input.Raw(key) == `""` {
		return effect.Empty
	}
	return effect.Write
}

// MCPName names a server's tool in one way for all hosts, so that one configuration covers them.
func MCPName(server, tool string) string { return "mcp__" + server + "__" + tool }

// MCP makes a call of a server's tool.
func MCP(call *effect.Call, server, tool string) {
	call.Kind, call.Tool = effect.MCP, MCPName(server, tool)
}

// AddPathForms gives a call the other paths that its host may take each of its paths for.
func AddPathForms(call *effect.Call, forms func(path string) []string) {
	for _, file := range call.Files {
		given := file.Path
		for _, file.Path = range forms(given) {
			if file.Path != given && file.Path != "" {
				call.Files = append(call.Files, file)
			}
		}
	}
}

// Patch makes a call of every file in an apply_patch document. The tools accept
// a header with spaces around it, so a line that could be one counts as one.
func Patch(call *effect.Call, patch string) error {
	call.Kind = effect.FileTool
	updated := ""
	for line := range strings.Lines(patch) {
		header, path, _ := strings.Cut(strings.TrimSpace(line), ":")
		path = filepath.ToSlash(strings.TrimSpace(path))
		switch header {
		case "*** Add File":
			call.Files = append(call.Files, Files(effect.Write, path)...)
		case "*** Delete File":
			call.Files = append(call.Files, Files(effect.Delete, path)...)
		case "*** Update File":
			call.Files, updated = append(call.Files, Files(effect.Edit, path)...), path
		case "*** Move to":
			move := effect.FileAccess{Action: effect.Move, Path: cmp.Or(updated, path), To: path}
			call.Files = append(call.Files, move)
		}
	}
	if len(call.Files) == 0 {
		return errors.New("has a patch that names no file")
	}
	return nil
}

// AddedText is the lines that a patch adds.
func AddedText(patch string) string {
	var added strings.Builder
	for line := range strings.Lines(patch) {
		if text, ok := strings.CutPrefix(line, "+"); ok {
			added.WriteString(text)
		}
	}
	return added.String()
}

// Within resolves a directory that may be relative to another, or empty.
func Within(base, dir string) string {
	if !filepath.IsAbs(dir) && !strings.HasPrefix(dir, "/") {
		dir = filepath.Join(base, dir)
	}
	return filepath.ToSlash(dir)
}

// Below is the directory that a tool asked for, or else the payload's own as it is.
func Below(cwd, asked string) string {
	if asked == "" {
		return filepath.ToSlash(cwd)
	}
	return Within(cwd, asked)
}
