package claude

import (
	"fairlead/internal/effect"
	"fairlead/internal/host/common"
	"fairlead/internal/text/wire"
)

// ownAct fills in a call of one of the client's tools that do more than keep its books. It reports whether it was one.
func ownAct(call *effect.Call, input wire.Object) bool {
	switch call.Tool {
	case "EnterWorktree":
		call.Act = effect.Act{Action: effect.GitLocal}
	case "ExitWorktree":
		call.Act = common.LeaveWorktree(input)
	case "Artifact":
		artifact(call, input)
	case "Projects":
		projects(call, input)
	case "RemoteTrigger":
		call.Act = remoteTrigger(input.String("action"))
	case "CronCreate":
		call.Act = common.Schedule(input)
	case "Agent", "Task":
		if input.String("isolation") == "remote" {
			call.Act = effect.Act{Action: effect.RunAgent, Note: "starts an agent in the cloud"}
		}
	}
	return call.Act.Action != ""
}

func artifact(call *effect.Call, input wire.Object) {
	switch input.String("action") {
	case "list", "list_types", "list_assets", "status", "watch", "unwatch", "pin", "unpin":
		call.Act = effect.Act{Action: effect.Query}
	case "read", "read_asset":
		call.Act = effect.Act{Action: effect.QueryContent, Note: "reads a page that others may have written"}
		call.Files = common.Files(effect.Create, input.String("out_dir"))
	case "delete_asset":
		call.Act = effect.Act{Action: effect.Destroy, Note: "deletes a file from a published page"}
	default:
		call.Act = effect.Act{Action: effect.Remote, Note: "uploads to claude.ai"}
		if common.MayBeTrue(input, "force") {
			call.Act = effect.Act{Action: effect.Destroy, Note: "discards a newer version of a published page"}
		}
		call.Files = common.Files(effect.Read, append(input.Strings("file_paths"), input.String("file_path"))...)
	}
}

func projects(call *effect.Call, input wire.Object) {
	switch input.String("method") {
	case "project_info", "project_memory_list":
		call.Act = effect.Act{Action: effect.Query}
	case "project_read", "project_search", "project_memory_read":
		call.Act = effect.Act{Action: effect.QueryContent, Note: "reads documents that others may have written"}
	case "project_delete":
		call.Act = effect.Act{Action: effect.Destroy, Note: "deletes a document from a project on claude.ai"}
	default:
		call.Act = effect.Act{Action: effect.Remote, Note: "uploads to a project on claude.ai"}
		call.Files = common.Files(effect.Read, input.String("local_path"))
	}
}

func remoteTrigger(action string) effect.Act {
	switch action {
	case "list", "get", "list_runs":
		return effect.Act{Action: effect.Query}
	case "get_run_log":
		return effect.Act{Action: effect.QueryContent, Note: "reads what another agent saw"}
	default:
		return effect.Act{Action: effect.Remote, Note: "changes or starts an agent that runs in the cloud"}
	}
}
