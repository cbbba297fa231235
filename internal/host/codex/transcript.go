package codex

import (
	"cmp"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/tidwall/gjson"

	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/host/common"
	"fairlead/internal/host/setup"
	"fairlead/internal/text/lines"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

const homeVariable = "CODEX_HOME"

// Transcripts implements [host.TranscriptReader].
func (Host) Transcripts(env host.Environment) []string {
	root := cmp.Or(filepath.ToSlash(env.Getenv(homeVariable)), env.Home()+"/.codex")
	archived := common.FilesBelow(root+"/archived_sessions", "*.jsonl")
	return append(common.FilesBelow(root+"/sessions", "*.jsonl"), archived...)
}

// completedItem is the item of a row that reports one, or nil. Other rows mix injected context into the messages.
func completedItem(row wire.Object) wire.Object {
	payload := row.Object("payload")
	if row.String("type") == "event_msg" && payload.String("type") == "item_completed" {
		return payload.Object("item")
	}
	return nil
}

// header is the first row's account of the conversation.
func header(transcript string) wire.Object {
	return common.FirstRow(transcript).Object("payload")
}

// Recent implements [host.TranscriptReader].
func (Host) Recent(transcript string, count int) []host.Message {
	return common.Recent(transcript, count, messageReader(transcript))
}

// messageReader reads the messages in the rows of one transcript.
func messageReader(transcript string) func(row wire.Object) host.Message {
	// A subagent's source is an object, and its "user" is the model that started it.
	delegated := header(transcript).Object("source") != nil
	return func(row wire.Object) host.Message {
		switch item := completedItem(row); item.String("type") {
		case "UserMessage":
			return host.Message{FromPerson: !delegated, Text: common.Text(item, "content")}
		case "AgentMessage":
			return host.Message{Text: common.Text(item, "content")}
		}
		return host.Message{}
	}
}

// ForkedFrom implements [host.Forker].
func (Host) ForkedFrom(transcript, _ string) string {
	return header(transcript).String("forked_from_id")
}

// UnhookedCalls implements [host.Watcher]. The vendor runs web searches itself, and no hook fires.
func (Host) UnhookedCalls(_ workspace.OS, transcript string, offset int64) (calls []effect.Call, next int64) {
	next, _ = lines.Forward(transcript, offset, func(line string) {
		if !strings.Contains(line, `"WebSearch"`) && !strings.Contains(line, `"web_search_call"`) {
			return
		}
		row, _ := wire.Parse(line)
		if search := searchOf(row); search != nil {
			calls = append(calls, searchCall(search))
		}
	})
	return calls, next
}

// searchOf accepts both of the rows that record a search, as older clients write only one.
func searchOf(row wire.Object) wire.Object {
	if item := completedItem(row); item.String("type") == "WebSearch" {
		return item
	}
	if payload := row.Object("payload"); payload.String("type") == "web_search_call" {
		return payload
	}
	return nil
}

func searchCall(search wire.Object) effect.Call {
	action := search.Object("action")
	query := cmp.Or(search.String("query"), action.String("query"), action.String("url"))
	return effect.Call{Tool: "web_search", Kind: effect.WebSearch, Pattern: query}
}

// Calls implements [host.TranscriptReader].
func (Host) Calls(system workspace.OS, transcript string, visit func(host.PastCall)) error {
	past := pastCalls{common.PastCalls{MessageOf: messageReader(transcript)}, system}
	return past.Read(transcript, past.read, visit)
}

type pastCalls struct {
	common.PastCalls
	system workspace.OS
}

// read takes a call from the model's request, which exists even if the call was
// stopped, or else from its completed item, which is all that a scripted call leaves.
func (h *pastCalls) read(row wire.Object) {
	payload, when := row.Object("payload"), row.String("timestamp")
	if search := searchOf(row); search != nil {
		h.Add(host.PastCall{Call: searchCall(search), ID: search.String("id"), Outcome: host.Ran}, when)
		return
	}
	id := payload.String("call_id")
	switch cmp.Or(payload.String("type"), row.String("type")) {
	case "session_meta":
		h.Conversation = cmp.Or(h.Conversation, payload.String("session_id"), payload.String("id"))
		h.StartDir = cmp.Or(h.StartDir, payload.String("cwd"))
	case "function_call", "custom_tool_call":
		if call, ok := requestedCall(h.system, payload); ok {
			h.Add(host.PastCall{Call: call, ID: id}, when)
		}
	case "function_call_output", "custom_tool_call_output":
		h.Settle(id, outcomeOf(common.Text(payload, "output")))
	case "item_completed":
		item := payload.Object("item")
		if call, ok := completedCall(item); ok {
			h.Add(host.PastCall{Call: call, ID: item.String("id"), Outcome: host.Ran}, when)
		}
		if item.String("status") == "declined" {
			h.Settle(item.String("id"), host.Rejected)
		}
	}
}

func requestedCall(system workspace.OS, request wire.Object) (call effect.Call, ok bool) {
	input, _ := wire.Parse(request.String("arguments"))
	var err error
	switch name, namespace := request.String("name"), request.String("namespace"); {
	case strings.HasPrefix(namespace, "mcp__"):
		common.MCP(&call, strings.Trim(namespace[len("mcp"):], "_"), name)
	case name == "exec":
		// The hook never sees this script, only the calls that it makes.
		return call, false
	case name == patchTool:
		call.Tool = name
		err = common.Patch(&call, cmp.Or(request.String("input"), input.String("input")))
	case name == "exec_command":
		call, err = callOf(system, "Bash", input, "cmd")
	case name == "shell_command":
		call, err = callOf(system, "Bash", input, "command")
	case name == "shell":
		call = shellCall(input.Strings("command"))
	default:
		call, err = callOf(system, name, input, "")
	}
	call.Dir, call.Input = input.String("workdir"), effect.Input(request.String("arguments"))
	return call, err == nil
}

func completedCall(item wire.Object) (call effect.Call, ok bool) {
	switch item.String("type") {
	case "CommandExecution":
		call = shellCall(item.Strings("command"))
		call.Dir = pathOf(item.String("cwd"))
	case "McpToolCall":
		common.MCP(&call, item.String("server"), item.String("tool"))
		call.Input = effect.Input(item.Raw("arguments"))
	case "FileChange":
		call = effect.Call{Tool: patchTool, Kind: effect.FileTool, Files: changedFiles(item.Raw("changes"))}
	}
	return call, call.Tool != ""
}

// pathOf takes a path or a file URL.
func pathOf(location string) string {
	escaped, ok := strings.CutPrefix(location, "file://")
	if !ok {
		return location
	}
	if path, err := url.PathUnescape(escaped); err == nil {
		return path
	}
	return escaped
}

func changedFiles(changes string) (files []effect.FileAccess) {
	for path, change := range gjson.Parse(changes).ForEach {
		to := filepath.ToSlash(change.Get("move_path").Str)
		file := effect.FileAccess{Action: effect.Edit, Path: filepath.ToSlash(path.Str), To: to}
		switch kind := change.Get("type").Str; {
		case kind == "add":
			file.Action = effect.Write
		case kind == "delete":
			file.Action = effect.Delete
		case file.To != "":
			file.Action = effect.Move
		}
		files = append(files, file)
	}
	return files
}

// shellCall recovers the command line from the arguments that ran it.
func shellCall(argv []string) effect.Call {
	call := effect.Call{Tool: "Bash", Kind: effect.Shell}
	if len(argv) == 3 && strings.HasSuffix(argv[0], "sh") && (argv[1] == "-lc" || argv[1] == "-c") {
		call.Command = argv[2]
		return call
	}
	call.Command = setup.ShellLine(argv)
	return call
}

func outcomeOf(output string) host.Outcome {
	switch first, _, _ := strings.Cut(output, "\n"); {
	case strings.Contains(first, "rejected by user"):
		return host.Rejected
	case strings.Contains(first, "blocked by"), strings.Contains(first, "Rejected("):
		return host.Blocked
	default:
		return host.Ran
	}
}
