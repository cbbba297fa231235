// Package gemini speaks Gemini CLI's hook protocol, and reads its settings and transcripts.
package gemini

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"
	"unicode"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

const (
	beforeTool = "BeforeTool"
	shellTool  = "run_shell_command"
	// maxAddresses is far more than the client fetches in one call.
	maxAddresses = 200
)

// Host is Gemini CLI.
type Host struct{}

var subscriptions = [...]host.Subscription{
	{Name: beforeTool, Kind: host.BeforeTool},
	{Name: "AfterTool", Kind: host.AfterTool},
	{Name: "BeforeAgent", Kind: host.Prompt},
	{Name: "SessionStart", Kind: host.Start},
}

// Name implements [host.Host].
func (Host) Name() string { return "gemini" }

// Subscriptions implements [host.Host].
func (Host) Subscriptions() []host.Subscription { return subscriptions[:] }

// Abilities implements [host.Host]. An "allow" skips no prompt. An "ask" hangs a
// headless run, and nothing tells a hook whether the run is one.
func (Host) Abilities(_ *host.Event, optIn config.Hosts) host.Abilities {
	return host.Abilities{Ask: optIn.GeminiAsk}
}

// Decode implements [host.Host].
func (Host) Decode(payload wire.Object, env host.Environment, event *host.Event) error {
	event.Name = payload.String("hook_event_name")
	event.Kind = common.KindOf(subscriptions[:], event.Name)
	event.Conversation = payload.String("session_id")
	event.Transcript = payload.String("transcript_path")

	var err error
	switch event.Kind {
	case host.BeforeTool, host.AfterTool:
		err = decodeTool(payload, env.OS(), event)
	case host.Prompt:
		event.Typed = payload.String("prompt")
	case host.Start:
		event.Origin = common.OriginOf(payload.String("source"))
	case host.Approval, host.Other:
	}
	common.Place(&event.Call, payload.String("cwd"))
	return cmp.Or(err, payload.CheckStrings("hook_event_name", "session_id", "cwd"))
}

func decodeTool(payload wire.Object, system workspace.OS, event *host.Event) error {
	tool, err := payload.Require("tool_name")
	if err != nil {
		return err
	}
	input := payload.Object("tool_input")
	// The shell tool's text names an exit code only if it is not zero.
	response := payload.Object("tool_response")
	exitedBadly := tool == shellTool && strings.Contains(response.String("llmContent"), "\nExit Code: ")
	event.Failed = response.Has("error") || exitedBadly
	event.Background = input.Bool("is_background")
	event.NewText = func() string { return input.String("content") + input.String("new_string") }
	if server := payload.Object("mcp_context"); server != nil {
		common.MCP(&event.Call, server.String("server_name"), server.String("tool_name"))
	} else {
		event.Call, err = callOf(system, tool, input)
	}
	event.Call.Input, event.Output = effect.Input(payload.Raw("tool_input")), host.Output(payload.Raw("tool_response"))
	switch tool {
	case shellTool:
		event.Task = backgroundProcess(response.String("llmContent"))
	case "google_web_search":
		event.Found = sources(response.String("llmContent"), event.Call.Pattern)
	}
	return err
}

// backgroundProcess reads only how the text opens, since the command's own output follows.
func backgroundProcess(text string) string {
	text = strings.TrimPrefix(text, "<untrusted_context>\n")
	openings := [...]string{"Command is running in background. PID: ", "Command moved to background (PID: "}
	for _, opening := range openings {
		if strings.HasPrefix(text, opening) {
			return common.WordAfter(text, opening)
		}
	}
	return ""
}

// sources reads the list that ends a search's text: "[1] Title (address)". The text also repeats the query.
func sources(text, query string) (addresses []string) {
	at := strings.LastIndex(text, "\n\nSources:\n")
	if at < 0 {
		return nil
	}
	for line := range strings.Lines(text[at:]) {
		address, closed := strings.CutSuffix(strings.TrimSpace(line[strings.LastIndex(line, " (")+1:]), ")")
		isSource := strings.HasPrefix(line, "[") && closed && strings.HasPrefix(address, "(http")
		if isSource && !strings.Contains(query, address[1:]) {
			addresses = append(addresses, address[1:])
		}
	}
	return addresses
}

// callOf leaves in Dir the directory that the model asked for, which may be relative.
func callOf(system workspace.OS, tool string, input wire.Object) (effect.Call, error) {
	call := effect.Call{Tool: tool}
	var err error
	switch tool {
	case "":
		err = errors.New("names no tool")
	case shellTool:
		call.Dir, err = input.String("dir_path"), common.Command(&call, system, input, "command")
	case "read_file":
		err = common.File(&call, effect.Read, input, "file_path")
	case "write_file":
		err = common.File(&call, common.WriteAction(input, "content"), input, "file_path")
	case "replace":
		err = common.File(&call, effect.Edit, input, "file_path")
		// With no old text, the tool creates the file.
		call.Files[0].BySuffix = input.String("old_string") != ""
	case "read_many_files":
		readMany(&call, input.Strings("include"))
	case "list_directory", "glob":
		call.Kind, call.Glob = effect.FileTool, input.String("pattern")
		call.Files = common.Files(effect.List, cmp.Or(input.String("dir_path"), "."))
	case "grep_search", "search_file_content":
		call.Kind, call.Pattern, call.Glob = effect.Search, input.String("pattern"), input.String("include_pattern")
		call.Files, call.NamesOnly = common.Files(effect.Read, input.String("dir_path")), input.Bool("names_only")
	case "web_fetch":
		call.Kind, call.URLs = effect.WebFetch, addressesIn(input.String("url")+" "+input.String("prompt"))
		if len(call.URLs) == 0 {
			call.Kind, call.Pattern = effect.WebSearch, input.String("prompt")
		}
	case "google_web_search":
		call.Kind, call.Pattern = effect.WebSearch, input.String("query")
	default:
		otherTool(&call)
		common.OtherTool(&call, input)
		return call, nil
	}
	addRewrites(&call)
	return call, cmp.Or(err, input.CheckStrings("dir_path"))
}

// readMany takes paths and globs. Reading all that a glob matches is a search for anything.
func readMany(call *effect.Call, patterns []string) {
	call.Kind = effect.FileTool
	var globs []string
	for _, pattern := range patterns {
		pattern = strings.ReplaceAll(pattern, `\`, "/")
		if at := strings.IndexAny(pattern, "*?[{("); at >= 0 {
			call.Kind, globs = effect.Search, append(globs, path.Base(pattern))
			pattern = path.Dir(pattern[:at+1])
		}
		call.Files = append(call.Files, common.Files(effect.Read, pattern)...)
	}
	// The client ignores case, and reads patterns such as @(a|b), which narrow nothing here.
	if len(globs) == 1 && len(patterns) == 1 && !strings.ContainsAny(patterns[0], "(") {
		call.Glob = strings.ToLower(globs[0])
	}
}

func otherTool(call *effect.Call) {
	switch call.Tool {
	case "invoke_agent", "activate_skill", "ask_user", "complete_task",
		"enter_plan_mode", "exit_plan_mode", "get_internal_docs",
		"update_topic", "write_todos", "save_memory", "list_background_processes", "read_background_output":
		call.Kind = effect.Bookkeeping
	case "list_mcp_resources", "read_mcp_resource":
		call.Kind = effect.MCP
	}
	if strings.HasPrefix(call.Tool, "tracker_") {
		call.Kind = effect.Bookkeeping
	}
	// Without mcp_context, as in a transcript, the server's name is a guess.
	if name, ok := strings.CutPrefix(call.Tool, "mcp_"); ok {
		server, tool, _ := strings.Cut(name, "_")
		common.MCP(call, server, tool)
	}
}

// addressesIn finds the URLs in free text.
func addressesIn(prompt string) (urls []string) {
	for word := range strings.FieldsSeq(prompt) {
		// The client takes a whole word for a URL, and the service behind it may split one at punctuation.
		for _, piece := range append([]string{word}, strings.FieldsFunc(word, isBracket)...) {
			before, _, found := strings.Cut(piece, "://")
			if !found {
				continue
			}
			start := len(strings.TrimRightFunc(before, unicode.IsLetter))
			if url := strings.TrimRight(piece[start:], `.,;:!?)]>"'`+"`"); !slices.Contains(urls, url) {
				urls = append(urls, url)
			}
		}
		if len(urls) > maxAddresses {
			return append(urls, effect.Hole)
		}
	}
	return urls
}

func isBracket(r rune) bool { return strings.ContainsRune(`,;()[]<>"'`+"`", r) }

// Encode implements [host.Host]. A prompt shows systemMessage, and not the reason.
func (Host) Encode(event *host.Event, answer host.Answer) []byte {
	if answer.Reply == guard.Silence {
		return common.Messages(event.Name, answer)
	}
	var w wire.Writer
	w.String("decision", answer.Reply.String())
	w.String("reason", answer.Reason)
	if answer.Reply == guard.Ask {
		w.String("systemMessage", answer.Reason)
	}
	return w.Line()
}
