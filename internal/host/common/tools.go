package common

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

// Tool says how to read the input of one of a host's tools. Names and keys are lists, between blanks.
// A table of them holds only constants, so it costs nothing at start-up.
type Tool struct {
	Names string
	Kind  effect.CallKind
	// Action is what a FileTool does to its path, or what an Acting tool does, as Note words it.
	Action effect.Action
	Note   string
	// Subject names the member with the command, path, address, query or patch. The first that is present counts.
	Subject string
	// Dir names the member with a command's directory, and Glob the one that narrows a search or a listing.
	Dir, Glob string
	// Patch says that the subject is an apply_patch document.
	Patch bool
}

// CallOf reads a call by a host's table of tools. It leaves in Dir what the model asked for, which may be relative.
func CallOf(tools []Tool, system workspace.OS, name string, input wire.Object) (effect.Call, error) {
	call := effect.Call{Tool: name}
	if name == "" {
		return call, errors.New("names no tool")
	}
	at := slices.IndexFunc(tools, func(t Tool) bool { return text.Among(name, t.Names) })
	if at >= 0 {
		err := tools[at].read(&call, system, input)
		return call, err
	}
	if strings.HasPrefix(name, "mcp__") {
		call.Kind = effect.MCP
	}
	OtherTool(&call, input)
	return call, nil
}

func (t *Tool) read(call *effect.Call, system workspace.OS, input wire.Object) (err error) {
	key, dir, glob := firstKey(input, t.Subject), firstKey(input, t.Dir), firstKey(input, t.Glob)
	call.Kind, call.Dir, call.Glob = t.Kind, input.String(dir), input.String(glob)
	switch {
	case t.Patch:
		err = Patch(call, input.String(key))
	case t.Kind == effect.Shell:
		err = Command(call, system, input, key)
	case t.Kind == effect.PowerShell:
		call.Command, err = input.Require(key)
	case t.Action == effect.List:
		call.Files = Files(effect.List, cmp.Or(input.String(key), "."))
	case t.Kind == effect.FileTool && t.Action == effect.Write:
		err = File(call, WriteAction(input, "content"), input, key)
	case t.Kind == effect.FileTool:
		err = File(call, t.Action, input, key)
	case t.Kind == effect.Search:
		mode := input.String("output_mode")
		call.Pattern, call.NamesOnly = input.String(firstKey(input, "pattern query")), mode != "" && mode != "content"
		call.Files, err = Files(effect.Read, input.String(key)), input.CheckStrings(key, glob)
	case t.Kind == effect.WebFetch:
		if call.URLs = texts(input, key); len(call.URLs) == 0 {
			err = errors.New("has no " + key)
		}
	case t.Kind == effect.WebSearch:
		call.Pattern = input.String(key)
	case t.Kind == effect.Acting:
		call.Act = effect.Act{Action: t.Action, Note: t.Note}
		call.Files = Files(effect.Read, texts(input, t.Subject)...)
	}
	return cmp.Or(err, input.CheckStrings(dir))
}

// firstKey is the first of the keys that is present, or else the first of all.
func firstKey(input wire.Object, keys string) string {
	for key := range strings.FieldsSeq(keys) {
		if input.Has(key) {
			return key
		}
	}
	key, _, _ := strings.Cut(keys, " ")
	return key
}

// texts lists what the members hold, whether each is one string or several.
func texts(input wire.Object, keys string) (all []string) {
	for key := range strings.FieldsSeq(keys) {
		for _, value := range append(input.Strings(key), input.String(key)) {
			if value != "" {
				all = append(all, value)
			}
		}
	}
	return all
}

// NewText is what a file tool would write, under any of the names that the hosts give it.
func NewText(input wire.Object) string {
	all := texts(input, contentKeys+" "+editKeys)
	for _, edit := range append(input.Objects("edits"), input.Objects("replacements")...) {
		all = append(all, texts(edit, editKeys)...)
	}
	for _, patch := range texts(input, patchKeys) {
		all = append(all, AddedText(patch))
	}
	return strings.Join(all, "\n")
}

// MayBeTrue counts anything but a plain "no", since clients coerce some strings.
func MayBeTrue(input wire.Object, key string) bool {
	return input.Has(key) && input.Raw(key) != "false"
}

// LeaveWorktree is the act of a tool that leaves a git working tree. The clients refuse to remove
// one that holds work, unless told to discard it.
func LeaveWorktree(input wire.Object) effect.Act {
	switch {
	case input.String("action") == "keep":
		return effect.Act{}
	case MayBeTrue(input, "discard_changes"):
		const note = "removes a working tree and its branch, with any work in them"
		return effect.Act{Action: effect.DiscardWork, Note: note}
	default:
		return effect.Act{Action: effect.GitLocal}
	}
}

// Schedule is the act of a tool that sets a prompt to run later. Only a durable one outlives the conversation.
func Schedule(input wire.Object) effect.Act {
	if MayBeTrue(input, "durable") {
		return effect.Act{Action: effect.Startup, Note: "schedules a prompt that later conversations will run"}
	}
	return effect.Act{}
}
