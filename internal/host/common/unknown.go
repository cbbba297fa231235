package common

import (
	"cmp"
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text/wire"
)

// The names that agents give to the members of a tool's input. They are matched exactly, and in order of preference.
// The looser lists in catalog/words.yaml are for MCP servers, where "source" or "script" may be a path or a command.
const (
	commandKeys = "command commands cmd command_line commandLine CommandLine"
	dirKeys     = "cwd Cwd workdir working_directory workingDirectory directory dir_path"
	pathKeys    = "file_path filePath path paths file_paths filePaths files notebook_path target_file TargetFile " +
		"absolute_path AbsolutePath input_path inputPath input_image_paths"
	contentKeys = "content contents file_text"
	editKeys    = "new_string newString new_str new_text newText new_source code newCode"
	patchKeys   = "input patch patchText"
)

// OtherTool reads what it can from the input of a tool that no table names. Hosts add tools and
// rename them, so one that carries a command, a path or an address is judged by that.
func OtherTool(call *effect.Call, input wire.Object) {
	if call.Kind != effect.OtherTool {
		return
	}
	call.Command, call.URLs = carriedCommand(input), texts(input, "url urls")
	name, paths := call.Tool, texts(input, pathKeys)
	// Beside a path, one word such as "view" or "insert" picks what an editor does.
	if len(paths) > 0 && strings.Trim(call.Command, "abcdefghijklmnopqrstuvwxyz_") == "" {
		name, call.Command = cmp.Or(call.Command, name), ""
	}
	if call.Command != "" {
		call.Dir = input.String(firstKey(input, dirKeys))
	}
	call.Files = Files(guessAction(name, input), paths...)
	for _, patch := range texts(input, patchKeys) {
		var patched effect.Call
		if Patch(&patched, patch) == nil {
			call.Files = append(call.Files, patched.Files...)
		}
	}
}

// carriedCommand takes a list under "commands" for so many command lines, and any other list for one command's words.
func carriedCommand(input wire.Object) string {
	key := firstKey(input, commandKeys)
	if key == "commands" || input.IsString(key) {
		return strings.Join(texts(input, key), "\n")
	}
	words := input.Strings(key)
	for i, word := range words {
		words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return strings.Join(words, " ")
}

func guessAction(tool string, input wire.Object) effect.Action {
	tool = strings.ToLower(tool)
	says := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(tool, word) })
	}
	switch {
	case says("delete", "remove", "trash", "unlink"):
		return effect.Delete
	case input.Has(firstKey(input, contentKeys)):
		return WriteAction(input, firstKey(input, contentKeys))
	case input.Has(firstKey(input, editKeys)), says("write", "edit", "create", "replace", "append", "insert", "save"):
		return effect.Edit
	case says("list", "glob"), tool == "ls":
		return effect.List
	default:
		return effect.Read
	}
}
